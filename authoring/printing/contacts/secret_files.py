"""A Secret File's pages: the sheet that folds, its board, and the designer's notes."""

from collections.abc import Iterator

from playproof.authoring.printing.contacts import boards
from playproof.authoring.printing.contacts.map_picture import INK, MapPicture
from playproof.authoring.printing.icons import icon_curves
from playproof.authoring.printing.press import Press, Printout, Section
from playproof.engine.contacts import words
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.solver import Answer
from playproof.schemas.language import COLON, Phrase, counted, joined, listed
from playproof.schemas.model import KeyPath
from playproof.schemas.secret_file import Deal, SecretFile
from playproof.schemas.values import Text
from playproof.validators.contacts import goal_words
from playproof.validators.document import Document
from playproof.validators.solution import Proof

_TOKEN_COLOURS = ("#7a3fb0", "#c8402f", "#1f7f86", "#b5651d", "#b0357f")
_GREEN = "#1f8a5b"
_FAVOURS = {
    "alien": Phrase("the Alien", "l’Alien"),
    "agents": Phrase("the Agents", "les Agents"),
    "neither": Phrase("neither side", "aucun camp"),
}


def print_secret_file(
    document: Document[SecretFile], scenario: Scenario, proof: Proof, answer: Answer, press: Press
) -> Printout:
    map_document = document.linked["map",]
    title = press.text(document, ("title",), scenario.file.title)
    map_name = press.text(map_document, ("name",), map_document.model.name)
    facts = _outside(scenario, map_name)
    art = boards.cover_art(scenario.landscape, press)
    sort = Phrase("A Secret File for {game}", "Un Secret File pour {game}")(game=boards.GAME)
    sheet = _folded_sheet(document, scenario, title, facts, art, press)
    printout = Printout(title, sort, [sheet], facts, art, games=[boards.GAME])
    if not press.measuring:
        printout.sections += [
            boards.board_section(_with_tokens(scenario), map_name, scenario.days, scenario.components.rules, press),
            boards.tracking_section(_with_tokens(scenario), map_name, scenario.days, press),
        ]
    if press.options.notes:
        printout.notes.append(_notes(scenario, title, proof, answer, press))
    return printout


def _outside(scenario: Scenario, map_name: str) -> list[tuple[Phrase, Phrase | str]]:
    file, team = scenario.file, scenario.file.agents
    members: list[Phrase] = [scenario.components.agents[name].name.phrase for name in team.named]
    if team.alien_chooses:
        members.append(Phrase("1 that the Alien chooses", "1 choisi par l’Alien"))
    if free := team.size - len(members):
        members.append(Phrase("{n} of the team's choice", "{n} au choix de l’équipe")(n=free))
    facts: list[tuple[Phrase, Phrase | str]] = [
        (Phrase("Map", "Plan"), joined([map_name, counted(scenario.days, words.DAY)], ", ")),
        (Phrase("Agents", "Agents"), listed(members)),
        (Phrase("Agents' equipment", "Équipement Agents"), _deal(file.equipment.agents)),
        (Phrase("Alien's equipment", "Équipement Alien"), _deal(file.equipment.alien)),
    ]
    return [*facts, (Phrase("Favours", "Avantage"), _FAVOURS[file.favours])] if file.favours else facts


def _deal(deal: Deal) -> Phrase:
    if not deal.draw:
        return Phrase("none", "aucun")
    return Phrase("draw {draw}, keep {keep}", "piochez-en {draw}, gardez-en {keep}")(draw=deal.draw, keep=deal.kept)


def _event_rules(document: Document[SecretFile], scenario: Scenario, press: Press) -> Iterator[Phrase]:
    event = scenario.file.event
    if event.rules.days:
        yield Phrase("The game lasts {days}.", "La partie dure {days}.")(days=counted(scenario.days, words.DAY))
    if event.rules.alien_steps:
        steps = counted(scenario.steps, words.STEP)
        yield Phrase("The Alien has {steps} a day.", "L’Alien a {steps} par jour.")(steps=steps)
    if event.start:
        start = Phrase("The Alien starts on {place}.", "Départ de l’Alien : {place}.")
        yield start(place=goal_words.place(scenario, event.start))
    for index, token in enumerate(event.tokens):
        token_type = scenario.components.tokens[token.type]
        name = press.text(document, ("event", "tokens", index, "name"), token.name)
        line = token_type.name.phrase.capitalised() + (f" ({name})" if name else "") + COLON + listed(token.at) + "."
        if token_type.jumps:
            line += Phrase(
                " The Alien who enters one end comes out at the other, and may walk on.",
                " L’Alien qui entre d’un côté ressort de l’autre, et peut continuer.",
            )
        yield line


def _statement(scenario: Scenario) -> list[dict[str, object]]:
    return [clause._asdict() for clause in goal_words.statement(scenario, scenario.file.mission.goal)]


def _folded_sheet(
    document: Document[SecretFile],
    scenario: Scenario,
    title: str,
    facts: list[tuple[Phrase, Phrase | str]],
    art: Section | None,
    press: Press,
) -> Section:
    file = scenario.file
    told: dict[KeyPath, Text | None] = {
        ("logbook",): file.logbook,
        ("event", "text"): file.event.text,
        ("mission", "text"): file.mission.text,
    }
    texts = {path: press.text(document, path, text) for path, text in told.items()}
    logbook, event, mission = texts.values()
    rules, statement = list(_event_rules(document, scenario, press)), _statement(scenario)
    # When the inside overflows, its longest part is the one to shorten.
    lengths = {path: len(text) + 60 * text.count("\n") for path, text in texts.items()}
    lengths |= {("mission", "goal"): 70 * len(statement), ("event", "tokens"): 70 * len(rules)}
    inside, outside = Phrase("the inside of the file", "l’intérieur du dossier"), Phrase("the cover", "la couverture")
    pawns = [scenario.components.agents[name].colour for name in file.agents.named]
    data = {
        "title": title,
        "title-slot": press.slot(document, ("title",), outside),
        "facts": facts,
        "facts-slot": press.slot(document.linked["map",], ("name",), outside),
        "pawns": [*pawns, *[None] * min(12, file.agents.size - len(pawns))],
        "art": art,
        "icons": {} if press.measuring else {name: icon_curves(name) for name in ("alien", "pawn")},
        "logbook": logbook,
        "event": event,
        "rules": rules,
        "mission": mission,
        "statement": statement,
        "inside-slot": press.slot(document, max(lengths, key=lengths.__getitem__), inside),
        "labels": {
            "stamp": Phrase("Top secret", "Top secret"),
            "logbook": Phrase("Logbook", "Journal de bord"),
            "event": Phrase("Event", "Événement"),
            "mission": Phrase("Special mission", "Mission spéciale"),
            "goal": Phrase("To win, stay free to the end and:", "Pour gagner, rester libre jusqu’au bout et :"),
            "fine-print": Phrase("The start camp does not count.", "Le campement de départ ne compte pas."),
            "opening": Phrase(
                "Set up as the front says. Then the Alien opens this file and reads it aloud.",
                "Suivez la mise en place du recto. Puis l’Alien ouvre ce dossier et le lit à voix haute.",
            ),
            "unofficial": Phrase("Unofficial, for {game}", "Non officiel, pour {game}")(game=boards.GAME),
        },
    }
    advice = Phrase(
        "Fold the top half behind without reading it, then close it like a book, with the title in front.",
        "Repliez la moitié haute vers l’arrière sans la lire, puis fermez comme un livre, titre devant.",
    )
    return Section("contacts-file", data, joined(["Secret File", title], COLON), advice)


def _with_tokens(scenario: Scenario) -> MapPicture:
    picture, tokens = MapPicture(scenario.landscape), scenario.file.event.tokens
    for index, token in enumerate(tokens):
        alike = [other for other in tokens if other.type == token.type]
        mark = str(alike.index(token) + 1) if len(alike) > 1 else ""
        icon, colour = scenario.components.tokens[token.type].icon, _TOKEN_COLOURS[index % len(_TOKEN_COLOURS)]
        for at in token.at:
            picture.token(scenario.board.cell_at[at], icon, colour, mark)
    return picture


def _notes(scenario: Scenario, title: str, proof: Proof, answer: Answer, press: Press) -> Section:
    picture = _with_tokens(scenario)
    picture.pale, picture.name_size = True, 16
    picture.dot(answer.winning_starts, _GREEN)
    if answer.win:
        picture.trail([cell for route in answer.win.state.routes for cell in route], INK)
        for day, camp in enumerate(answer.win.state.camps):
            picture.badge(camp, str(day), INK if day else _GREEN, radius=18)
    data = {
        "kicker": Phrase("Designer's notes: keep them from the players", "Notes de l’auteur : à cacher aux joueurs"),
        "title": title,
        "lead": proof.reason.capitalised() + ".",
        "picture": press.picture(picture.svg()),
        "caption": Phrase(
            "Green ticks are winning starts. Numbers are the camps of one quickest win. Assumed: {assumed}.",
            "Coches vertes : les départs gagnants. Les numéros sont les campements d’une victoire au plus tôt. "
            "Hypothèses : {assumed}.",
        )(assumed=proof.assumed),
        "lines": [line.capitalised() for line in proof.account],
    }
    return Section("notes", data, title)
