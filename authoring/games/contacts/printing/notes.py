"""The designer's notes, which show secrets: the winning line, and each flaw."""

from collections.abc import Sequence

from playproof.authoring.games.contacts.printing.map_picture import MapPicture
from playproof.authoring.games.contacts.printing.secret_files import counters_on, print_secret_file
from playproof.authoring.games.contacts.printing.set_up_map import with_tokens
from playproof.authoring.games.contacts.reading import flaws_of, proved
from playproof.authoring.printing.notes import notes_page
from playproof.authoring.printing.palette import GREEN, RED
from playproof.authoring.printing.press import Press, Printout, Section
from playproof.engine.contacts.plans import AgentsPlan
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.solver import Answer
from playproof.schemas.contacts.secret_file import SecretFile
from playproof.schemas.language import Phrase
from playproof.validators.contacts.design import Flaw
from playproof.validators.contacts.solvability import winning_line
from playproof.validators.document import Document
from playproof.validators.solution import Proof

_PATROLS = Phrase(
    "Each pawn shows where an Agent starts or, with a number, the first day that it ends on that cell.",
    "Chaque pion montre le départ d’un Agent ou, avec un numéro, le premier jour qu’il finit sur cette case.",
)


def _washed(scenario: Scenario, day: int = 0) -> MapPicture:
    picture = with_tokens(scenario, day, all_of_them=True)
    picture.pale, picture.name_size = True, 16
    return picture


def print_with_notes(document: Document[SecretFile], press: Press) -> Printout:
    printout = print_secret_file(document, press)
    if press.options.notes:
        printout.notes += _designers_notes(printout.title, *document.once(proved), document.once(flaws_of), press)
    return printout


def _designers_notes(title: str, proof: Proof, answer: Answer, flaws: Sequence[Flaw], press: Press) -> list[Section]:
    table = answer.win.table if answer.win else None
    changed_by = table.day if table and table.scenario.marks else 0
    picture = _washed(table.scenario if table else answer.cases[0].scenario, changed_by)
    picture.dot(answer.winning_starts, GREEN)
    picture.routes(answer.win.table.routes if answer.win else ())
    caption = Phrase(
        "Green ticks are winning starts. Numbers are the camps of one quickest win. Assumed: {assumed}.",
        "Coches vertes : les départs gagnants. Les numéros sont les campements d’une victoire au plus tôt. "
        "Hypothèses : {assumed}.",
    )(assumed=proof.assumed)
    lines = [line.capitalised() for line in proof.account]
    if changed_by:
        as_on = Phrase(" Terrain and tokens are as on day {day}.", " Terrain et pions sont ceux du jour {day}.")
        caption += as_on(day=changed_by)
    if table and table.scenario.triggers.counters:
        lines.append(Phrase("Counters at the end. ", "Compteurs à la fin. ") + counters_on(table, table.day))
    pages = [notes_page(title, proof.reason, press.picture(picture.svg()), caption, lines)]
    for flaw in flaws:
        picture, finding = _washed(flaw.scenario), flaw.finding
        picture.highlight(flaw.cells, RED)
        if flaw.plans and isinstance(flaw.plans[0], AgentsPlan):
            _draw_patrols(picture, flaw.scenario, flaw.plans[0])
        picture.routes(flaw.win.table.routes if flaw.win else ())
        lines = [line.capitalised() for line in (finding.help + ".", *(winning_line(flaw.win) if flaw.win else ()))]
        if flaw.plans and not flaw.win:
            lines.append(_PATROLS)
        heading, lead = f"{title} · {finding.rule.code}", finding.message
        pages.append(notes_page(heading, lead, press.picture(picture.svg()), finding.rule.why, lines))
    return pages


def _draw_patrols(picture: MapPicture, scenario: Scenario, plan: AgentsPlan) -> None:
    """Each Agent that the plan counts on: its city, then where it ends each day until its last duty."""
    for patrol in (patrol for patrol in plan.patrols if patrol.on_duty):
        colour, turns = scenario.catalogue.agents[patrol.agent].colour, patrol.on_duty
        picture.trail(cells := [turn.cell for turn in turns], colour)
        for cell in dict.fromkeys(cells):
            picture.token(cell, "pawn", colour, str(cells.index(cell) or ""))
        for day, turn in enumerate(turns):
            if turn.verb == "block":
                picture.token(turn.aim[0], "barrier", colour, str(day))
