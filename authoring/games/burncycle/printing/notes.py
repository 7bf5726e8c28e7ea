"""The designer's notes: what the guards see at the start, the shortest routes, and the planner's win."""

from collections.abc import Iterator

from playproof.authoring.games.burncycle.printing.plan_picture import TRAIL_COLOURS, PlanPicture
from playproof.authoring.games.burncycle.printing.plans import with_setup
from playproof.authoring.printing.notes import notes_page
from playproof.authoring.printing.palette import INK, MUTED, RED
from playproof.authoring.printing.press import Press, Section
from playproof.authoring.printing.svg import svg_document, svg_text
from playproof.engine.burncycle import words
from playproof.engine.burncycle.journal import Journal, robot_name
from playproof.engine.burncycle.reach import Route
from playproof.engine.burncycle.scenario import Scenario
from playproof.schemas import nouns
from playproof.schemas.language import COLON, Phrase, counted, joined, listed
from playproof.validators.burncycle.missions import keenest_range
from playproof.validators.burncycle.solvability import Answer, round_line
from playproof.validators.solution import Proof


def _page(title: str, lead: Phrase, svg: str, caption: Phrase, lines: list[Phrase], press: Press) -> Section:
    lines = [line.capitalised() for line in lines]
    return notes_page(title, lead, press.picture(svg), caption, lines, bookmark=joined([title, lead], COLON))


def notes(title: str, proof: Proof, answers: list[Answer], press: Press) -> Iterator[Section]:
    journals = [(answer, journal) for answer in answers if (journal := answer.journal)]
    caption = Phrase(
        "The threat after each round of the planner's wins: {key}. Assumed: {assumed}.",
        "La menace après chaque manche des victoires du planificateur : {key}. Hypothèses : {assumed}.",
    )
    key = [
        Phrase("{colour} for {players}", "{colour} à {players}")(
            colour=colour, players=counted(answer.scenario.players, nouns.PLAYER)
        )
        for (answer, _), colour in zip(journals, TRAIL_COLOURS.values(), strict=False)
    ]
    curves = _threat_curves(answers[0].scenario, [journal for _, journal in journals])
    yield _page(
        title,
        proof.reason,
        curves,
        caption(key=listed(key) or Phrase("none", "aucune"), assumed=proof.assumed),
        [],
        press,
    )
    for index in range(len(answers[0].scenario.levels)):
        yield _survey(title, answers[-1], index, press)
        yield from (_played(title, answer.scenario, journal, index, press) for answer, journal in journals[:1])


def _cost(route: Route) -> Phrase:
    steps = counted(len(route.cells) - 1, nouns.STEP)
    return listed([counted(route.strikes, words.STRIKE), counted(route.doors, words.DOOR), steps])


def _survey(title: str, answer: Answer, index: int, press: Press) -> Section:
    scenario, level = answer.scenario, answer.scenario.levels[index]
    picture, floor, lines = with_setup(level, press.options.low_ink), level.floor, []
    seen = [floor.sight(unit.cell, unit.facing, keenest_range(scenario, unit.level))[0] for unit in level.units]
    picture.shade(frozenset().union(*seen), RED)
    for number, tour in enumerate(answer.tours[index]):
        colour, name = list(TRAIL_COLOURS.items())[number % len(TRAIL_COLOURS)]
        picture.trail(
            [*tour.there.cells, *(tour.onward.cells[1:] if tour.onward else ())], colour, 14 * (number % 4) - 21
        )
        to: Phrase | str = floor.names[tour.there.cells[-1]]
        if tour.by is not None:
            to = Phrase("{to}, by the marker on {by}", "{to}, par le marqueur en {by}")(to=to, by=floor.names[tour.by])
        line = Phrase("{text} ({colour}) To {to}: {cost}.", "{text} ({colour}) Jusqu’en {to} : {cost}.")
        line = line(text=tour.task.aim.text.phrase, colour=name, to=to, cost=_cost(tour.there))
        onward = Phrase(" On to safety: {cost}.", " Puis à l’abri : {cost}.")
        lines.append(line + onward(cost=_cost(tour.onward)) if tour.onward and tour.onward.cells[1:] else line)
    for unit in level.units:
        picture.guard(unit.cell, unit.facing, unit.level)
    lead = Phrase("floor {n}: the shortest routes, with {players}", "étage {n} : les plus courts trajets, à {players}")
    caption = Phrase(
        "Red cells are those that security may see at the start, if the keenest guard of each level is drawn.",
        "En rouge, ce que la sécurité peut voir au départ, si l’on pioche le garde le plus vigilant de chaque niveau.",
    )
    return _page(
        title,
        lead(n=floor.number, players=counted(scenario.players, nouns.PLAYER)),
        picture.svg(),
        caption,
        lines,
        press,
    )


def _played(title: str, scenario: Scenario, journal: Journal, index: int, press: Press) -> Section:
    picture, key = PlanPicture(scenario.levels[index].floor, press.options.low_ink), []
    colours = [*list(TRAIL_COLOURS.items())[: scenario.players], (INK, Phrase("black", "noir"))]
    colours += [(MUTED, Phrase("grey", "gris"))] * len(scenario.captives)
    for robot, (trail, (colour, name)) in enumerate(zip(journal.trails[index], colours, strict=True)):
        if not trail:
            continue
        picture.trail(trail, colour, 12 * robot - 6 * scenario.players)
        key.append(joined([robot_name(scenario, robot), name], COLON))
    lead = Phrase(
        "floor {n}: the planner's win, with {players}", "étage {n} : la victoire du planificateur, à {players}"
    )
    lead = lead(n=picture.floor.number, players=counted(scenario.players, nouns.PLAYER))
    caption = Phrase("From the dot to the ring. {key}.", "Du point à l’anneau. {key}.")(key=joined(key, " · "))
    lines = [round_line(scenario, told) for told in journal.rounds if told.storey == index]
    return _page(title, lead, picture.svg(), caption, lines, press)


def _threat_curves(scenario: Scenario, journals: list[Journal]) -> str:
    width, height, limit = 900, 560, scenario.threat_card.limit
    rounds = max([5, *(len(journal.rounds) for journal in journals)])

    def point(round_number: int, threat: int) -> tuple[float, float]:
        return round(width * round_number / rounds, 1), round(height * (1 - threat / limit), 1)

    body = []
    for threat in dict.fromkeys([0, *(step.at for step in scenario.threat_steps), limit]):
        y, colour = point(0, threat)[1], RED if threat == limit else "#9aa3ad"
        body += [
            f'<path d="M0 {y}H{width}" stroke="{colour}" stroke-width="1.5"/>',
            svg_text(threat, -24, y, 22, colour),
        ]
    for number in range(1, rounds + 1, 1 + rounds // 25):
        body.append(svg_text(number, point(number, 0)[0], height + 24, 22, MUTED))
    for journal, colour in zip(journals, TRAIL_COLOURS, strict=False):
        points = [point(0, 0), *(point(told.number, told.threat) for told in journal.rounds)]
        line = " ".join(f"{x},{y}" for x, y in points)
        body.append(
            f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="4" stroke-linejoin="round"/>'
        )
        body += [f'<circle cx="{x}" cy="{y}" r="6" fill="{colour}"/>' for x, y in points[1:]]
    return svg_document((-50, -20, width + 75, height + 70), "".join(body))
