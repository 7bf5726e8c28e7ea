"""Tries the proofs and then the planner at each player count, and puts the verdict in a designer's words."""

from dataclasses import dataclass, field, replace

from playproof.engine.burncycle import words
from playproof.engine.burncycle.journal import Journal, Round, robot_name
from playproof.engine.burncycle.proofs import Survey
from playproof.engine.burncycle.reach import Route, Tour, tours
from playproof.engine.burncycle.scenario import Scenario
from playproof.engine.burncycle.solver import Search, search
from playproof.engine.core import progress
from playproof.engine.core.verdicts import Budget, Verdict
from playproof.schemas import nouns
from playproof.schemas.burncycle.components import title_of
from playproof.schemas.burncycle.mission import Mission
from playproof.schemas.language import COLON, NOTHING, SEMICOLON, Phrase, counted, joined, listed
from playproof.validators.burncycle import reasons
from playproof.validators.burncycle.missions import Heist
from playproof.validators.burncycle.setbacks import undecided
from playproof.validators.diagnostics import Finding
from playproof.validators.document import Document
from playproof.validators.solution import Proof, SolveOptions

# For all of a mission's player counts together.
PLANNER_STEPS = 32_000


@dataclass
class Answer:
    """For one player count."""

    scenario: Scenario
    tours: list[list[Tour]]
    refutation: Finding | None = None
    search: Search = field(default_factory=Search)

    @property
    def verdict(self) -> Verdict:
        return "unsolvable" if self.refutation else "solvable" if self.search.record else "undecided"

    @property
    def journal(self) -> Journal | None:
        return self.search.journal


def survey(document: Document[Mission], scenario: Scenario) -> Answer:
    surveys = [Survey(scenario, index) for index in range(len(scenario.levels))]
    obstacle = next(filter(None, map(Survey.obstacle, surveys)), None)
    refutation = reasons.unsolvable(document, scenario, obstacle) if obstacle else None
    return Answer(scenario, [list(tours(level)) for level in scenario.levels], refutation)


def prove(document: Document[Mission], heist: Heist, options: SolveOptions) -> tuple[Proof, list[Answer]]:
    counts = [options.players] if options.players else heist.mission.player_counts
    largest = heist.scenario(counts[-1])
    guesses = _guesses(largest)
    assumed = _assumed(largest) + guesses
    answers = [survey(document, heist.scenario(players)) for players in counts]
    if finding := next((answer.refutation for answer in answers if answer.refutation), None):
        finding = replace(finding, help=finding.help + guesses)
        return Proof("unsolvable", finding.message, assumed, finding, facts=_facts(answers)), answers
    with progress.task(Phrase("Playing the mission", "La mission se joue"), PLANNER_STEPS) as advance:
        searches = search([answer.scenario for answer in answers], Budget(PLANNER_STEPS, options.seconds), advance)
    for answer, found in zip(answers, searches, strict=True):
        answer.search = found
    if lost := [answer for answer in answers if not answer.search.record]:
        finding = undecided(document, [(answer.scenario, answer.search.losses) for answer in lost])
        return Proof("undecided", finding.message, assumed, finding, facts=_facts(answers)), answers
    first = answers[0]
    return Proof(
        "solvable", _wins(answers), assumed, None, first.search.record, account(first), _facts(answers)
    ), answers


def _assumed(scenario: Scenario) -> Phrase:
    dice = scenario.kit.dice
    return Phrase(
        "{difficulty} difficulty; captain {captain}; threat card {card}, which ends at {limit}; "
        "agents from {agents}, with {module} as command module; dice: basic {basic}, advanced {advanced}, "
        "elite {elite}, burncycle {cycle}, inspection {inspection}",
        "difficulté {difficulty} ; capitaine {captain} ; carte Menace {card}, qui finit à {limit} ; "
        "agents pris parmi {agents}, avec {module} en module de commande ; dés : Basique {basic}, Avancé {advanced}, "
        "Élite {elite}, burncycle {cycle}, Inspection {inspection}",
    )(
        difficulty=words.DIFFICULTIES[scenario.difficulty],
        captain=title_of(scenario.captain_name, scenario.captain.name),
        card=title_of(scenario.threat_name, scenario.threat_card.name),
        limit=scenario.threat_card.limit,
        agents=listed(robot_name(scenario, index) for index in range(scenario.players)),
        module=robot_name(scenario, scenario.players),
        basic=" ".join(dice.basic),
        advanced=" ".join(dice.advanced),
        elite=" ".join(dice.elite),
        cycle=" ".join(dice.burncycle),
        inspection=" ".join(dice.inspection),
    )


def _guesses(scenario: Scenario) -> Phrase:
    """Which stock pieces stood in for published ones, and which pieces are partly a guess. Each after a semicolon."""
    kit = scenario.kit
    in_use = {
        "captains": [scenario.captain_name],
        "threat_cards": [scenario.threat_name],
        "robots": scenario.team,
        "guards": [name for name, guard in kit.guards.items() if guard.count],
    }
    clauses, guessed = [], []
    for key, names in in_use.items():
        pieces = getattr(kit, key)
        for name in names:
            title = title_of(name, pieces[name].name)
            if played := getattr(pieces[name], "stand_in", None):
                words = Phrase("the stock {stock} stood in for {title}", "{stock} (pièce fournie) a remplacé {title}")
                clauses.append(words(stock=title_of(played, pieces[played].name), title=title))
            elif pieces[name].assumed:
                guessed.append(title)
    if guessed:
        words = Phrase("the values of {names} are partly guessed", "valeurs en partie supposées pour {names}")
        clauses.append(words(names=listed(guessed)))
    return joined([NOTHING, *clauses], SEMICOLON)


def _facts(answers: list[Answer]) -> dict[str, object]:
    def cost(route: Route | None) -> dict[str, int] | None:
        return {"strikes": route.strikes, "doors": route.doors, "steps": len(route.cells) - 1} if route else None

    def routes(answer: Answer) -> list[dict[str, object]]:
        return [
            {"floor": level.floor.number, "to": level.floor.names[tour.there.cells[-1]]}
            | {"there": cost(tour.there), "on_to_safety": cost(tour.onward)}
            for level, its_tours in zip(answer.scenario.levels, answer.tours, strict=True)
            for tour in its_tours
        ]

    return {
        "attempts": sum(answer.search.attempts for answer in answers),
        "by_players": [
            {
                "players": answer.scenario.players,
                "verdict": answer.verdict,
                "attempts": answer.search.attempts,
                "losses": [
                    {"floor": one.floor, "round": one.round, "cause": one.cause} for one in answer.search.losses
                ],
                "routes": routes(answer),
            }
            for answer in answers
        ],
    }


def _wins(answers: list[Answer]) -> Phrase:
    wins = [
        Phrase("with {players} at attempt {n}", "à {players} à la tentative {n}")(
            players=counted(answer.scenario.players, nouns.PLAYER), n=answer.search.attempts
        )
        for answer in answers
    ]
    return Phrase("the planner won {wins}", "le planificateur a gagné {wins}")(wins=listed(wins))


def round_line(scenario: Scenario, told: Round) -> Phrase:
    floor = scenario.levels[told.storey].floor
    walks = [
        robot_name(scenario, index) + f" {floor.names[start]}–{floor.names[end]}"
        for index, (start, end) in sorted(told.walks.items())
        if start != end
    ]
    when = Phrase("round {n}, floor {floor}, threat {threat}", "manche {n}, étage {floor}, menace {threat}")
    parts = [*([joined(walks, ", ")] if walks else []), *told.events]
    told_as = joined(parts, SEMICOLON) or Phrase("the team waits", "l’équipe attend")
    return when(n=told.number, floor=floor.number, threat=told.threat) + COLON + told_as


def account(answer: Answer) -> list[Phrase]:
    journal = answer.journal
    assert journal
    heading = Phrase("the win with {players}:", "la victoire à {players} :")
    lines = [round_line(answer.scenario, told) for told in journal.rounds]
    return [heading(players=counted(answer.scenario.players, nouns.PLAYER)), *lines]
