"""The warnings about a theatre that can be set up."""

from typing import NamedTuple

from playproof.engine.dark_agent.captures import defence
from playproof.engine.dark_agent.obstacles import Bounds, Obstacle, bounds_of, can_jam
from playproof.engine.dark_agent.scenario import Scenario
from playproof.engine.dark_agent.words import COLOURS
from playproof.schemas import nouns
from playproof.schemas.language import Phrase, counted, listed, quoted
from playproof.validators.dark_agent import codes
from playproof.validators.dark_agent.own_rules import review_own_rules
from playproof.validators.dark_agent.theatres import Operation
from playproof.validators.diagnostics import Finding, Rule
from playproof.validators.source import Span


class Flaw(NamedTuple):
    rule: Rule
    span: Span
    problem: Phrase
    fix: Phrase


def review_theatre(operation: Operation, verdict: Finding | None) -> None:
    """What an unsolvable verdict has already explained is not said again."""
    told = {verdict.span, *(label.span for label in verdict.related)} if verdict and verdict.is_error else set()
    findings, scenarios = operation.document.findings, operation.scenarios
    _check_equipment(operation)
    if jammed := [players for players, scenario in scenarios.items() if can_jam(scenario)]:
        span = operation.where(("neutral_satellites", str(jammed[0])), ("rules", "satellites"))
        findings.append(codes.JAMMED.at(span, players=operation.at_counts(jammed)))
    if not operation.first.has_unmodelled_help:
        _check_seats(operation)
    review_own_rules(operation.own, scenarios[max(scenarios)])
    flaws: dict[Flaw, list[int]] = {}
    for players, scenario in scenarios.items():
        bounds = bounds_of(scenario)
        for flaw in dict.fromkeys(explain(operation, bounds, obstacle) for obstacle in bounds.obstacles):
            flaws.setdefault(flaw, []).append(players)
    for (rule, span, problem, fix), counts in flaws.items():
        if span not in told:
            findings.append(rule.at(span, problem=operation.at_counts(counts) + problem, fix=fix))


def explain(operation: Operation, bounds: Bounds, obstacle: Obstacle) -> Flaw:
    scenario = bounds.scenario
    if obstacle.cause == "unbeaten":
        return _unbeaten(operation, bounds, obstacle.card)
    span, cell = operation.grid.spans[obstacle.cell], scenario.position(obstacle.cell)
    if obstacle.cause == "unseen":
        problem = Phrase(
            "the objective on {cell} can never be spotted: satellites see {depth}, and in {rounds} it gets no nearer "
            "than row {row}",
            "l’objectif en {cell} ne peut jamais être repéré : les satellites voient {depth}, et en {rounds} il "
            "n’approche pas plus que la rangée {row}",
        )(
            cell=cell,
            depth=counted(bounds.depth, nouns.ROW),
            rounds=counted(scenario.rounds, nouns.ROUND),
            row=cell.row + 1 - bounds.rotations,
        )
        fix = Phrase(
            "move it to row {row} or above, or give the players a super-satellite",
            "remontez-le en rangée {row} ou plus haut, ou donnez un super-satellite aux joueurs",
        )
        return Flaw(codes.UNSEEN, span, problem, fix(row=bounds.depth + bounds.rotations))
    problem = Phrase(
        "the objective on {cell} is guarded for good from {guards}",
        "l’objectif en {cell} est gardé pour toujours depuis {guards}",
    )(cell=cell, guards=listed(map(scenario.position, obstacle.guards)))
    fix = Phrase(
        "move it away, or use a card such as `explosive` or `jet-pack`",
        "éloignez-le, ou mettez en jeu une carte comme `explosive` ou `jet-pack`",
    )
    return Flaw(codes.GUARDED, span, problem, fix)


def _unbeaten(operation: Operation, bounds: Bounds, card: str) -> Flaw:
    piece = bounds.scenario.pieces[card]
    if bounds.is_immune(piece):
        source = operation.catalogue.cards[piece.key].sources["invulnerable"]
        span = source.span("cards", piece.key, "invulnerable")
        problem = Phrase("{name} can never be captured: it is invulnerable", "{name} est invulnérable, donc imprenable")
        fix = Phrase("remove `invulnerable`", "retirez `invulnerable`")
        return Flaw(codes.UNBEATEN, span, problem(name=quoted(piece.key)), fix)
    if bounds.attack is None:
        span = operation.where(("decks", "agents"))
        problem = Phrase("no agent can ever attack an objective", "aucun agent ne peut jamais attaquer un objectif")
        fix = Phrase("give the players agents, and `A` cells", "donnez aux joueurs des agents, et des cases `A`")
    elif not bounds.objectives_a_turn:
        span = operation.where(("rules", "satellites"))
        problem = Phrase(
            "one satellite can't spot both an agent and an objective",
            "un seul satellite ne peut pas repérer à la fois un agent et un objectif",
        )
        fix = Phrase("give each player two satellites or more", "donnez au moins deux satellites à chaque joueur")
    else:
        span = operation.where(("rules", "die"), ("rules", "capture"), ("decks", "agents"))
        problem = Phrase(
            "an objective of {dice} takes an attack of {needed}, and no attack can pass {best}",
            "un objectif à {dice} demande une attaque de {needed}, et aucune ne peut dépasser {best}",
        )(dice=counted(piece.dice, nouns.DIE), needed=bounds.needed(piece), best=bounds.attack)
        fix = Phrase(
            "use stronger agents, cards that add to the attack, or a die with lower faces",
            "prenez des agents plus forts, des cartes qui augmentent l’attaque, ou un dé aux faces plus basses",
        )
    return Flaw(codes.UNBEATEN, span, problem, fix)


def _check_equipment(operation: Operation) -> None:
    scenario = operation.scenarios[max(operation.scenarios)]
    spare = len(scenario.decks["equipment"]) - len(scenario.dealt_cells("equipment"))
    settings = scenario.settings
    if settings.reshuffle or settings.satellites >= scenario.rounds:
        each, demand = settings.satellites, Phrase("one round can take {n}", "une seule manche peut en prendre {n}")
    else:
        each, demand = scenario.rounds, Phrase("one card a turn would take {n}", "une carte par tour en prendrait {n}")
    if spare < (wanted := each * scenario.players):
        found = codes.RUNS_DRY.at(
            operation.where(("decks", "equipment"), ("rules", "reshuffle"), ("copies",)),
            players=operation.at_counts([scenario.players]),
            spare=counted(spare, nouns.CARD),
            demand=demand(n=wanted),
            missing=counted(wanted - spare, nouns.CARD),
        )
        operation.document.findings.append(found)


def _check_seats(operation: Operation) -> None:
    stuck: dict[Flaw, dict[int, list[int]]] = {}
    for players, scenario in operation.scenarios.items():
        for seat in range(players):
            if flaw := _why_no_attack(operation, scenario, seat):
                stuck.setdefault(flaw, {}).setdefault(players, []).append(seat)
    for (rule, span, cause, fix), by_count in stuck.items():
        seats = listed(COLOURS[seat] for seat in sorted(set().union(*by_count.values())))
        found = rule.at(span, players=operation.at_counts(by_count), seats=seats, cause=cause, fix=fix)
        operation.document.findings.append(found)


def _why_no_attack(operation: Operation, scenario: Scenario, seat: int) -> Flaw | None:
    """With what the seat has at the start: its first agent, its satellites and its super-satellite tokens."""
    cells, bare = scenario.start_cells(seat), Bounds(scenario, helpers=(), rounds=1)
    if not scenario.agents[seat]:
        span = operation.where(("decks", "agents"), ("copies",))
        cause = Phrase("the players have no agents", "les joueurs n’ont aucun agent")
        fix = Phrase("put an agent in `agents` under `decks`", "mettez un agent dans `agents`, sous `decks`")
    elif not cells:
        span = operation.where()
        cause = Phrase("the grid has no cell left for its agent", "la grille n’a plus de case pour son agent")
        fix = Phrase("draw an `A` for each player", "dessinez un `A` par joueur")
    elif scenario.settings.satellites < 2:
        span = operation.where(("rules", "satellites"))
        cause = Phrase("an attack takes two satellites", "une attaque demande deux satellites")
        fix = Phrase("give each player two or more", "donnez-en au moins deux à chaque joueur")
    elif deep := [cell for cell in cells if not bare.sees(cell)]:
        span = operation.grid.spans[deep[0]]
        cause = Phrase("no satellite sees as far as {cell}", "aucun satellite ne voit jusqu’en {cell}")
        cause = cause(cell=scenario.position(deep[0]))
        fix = Phrase("move this cell to row {row} or above", "remontez cette case en rangée {row} ou plus haut")
        fix = fix(row=bare.depth)
    elif (level := scenario.pieces[scenario.agents[seat][0]].level) < (needed := _easiest_target(scenario, bare, seat)):
        span = operation.where(("rules", "die"), ("rules", "capture"), ("decks", "agents"))
        cause = Phrase(
            "its agent attacks at {level}, and the easiest target takes {needed}",
            "son agent attaque à {level}, et la cible la plus facile demande {needed}",
        )(level=level, needed=needed)
        fix = Phrase("start with a stronger agent, or add a weaker target", "renforcez cet agent, ou ajoutez une cible")
    else:
        return None
    return Flaw(codes.NO_ATTACK, span, cause, fix)


def _easiest_target(scenario: Scenario, bare: Bounds, seat: int) -> int:
    targets = [piece for cell in range(len(scenario.zones)) for piece in bare.occupants(cell) if piece.owner != seat]
    dice = min((piece.dice for piece in targets if piece.dice and not bare.is_immune(piece)), default=1)
    return defence(scenario.settings, [min(scenario.settings.die)] * dice)
