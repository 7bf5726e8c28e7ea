"""Warnings about a Secret File that can be won, but would make a poor game."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from playproof.engine.contacts import flaws, placements
from playproof.engine.contacts.agents_plans import may_draw_an_escape
from playproof.engine.contacts.plans import AlienPlan, Plan
from playproof.engine.contacts.scenario import Placement, Scenario
from playproof.engine.contacts.solver import Answer, Case, Win, replayed
from playproof.engine.core import goals
from playproof.engine.core.board import Mask, mask_of, union
from playproof.engine.core.goals import Tally
from playproof.engine.core.verdicts import Budget, OutOfBudgetError
from playproof.schemas.contacts.secret_file import GOAL_PATH, SecretFile
from playproof.schemas.language import NOTHING, OR, Phrase, listed
from playproof.validators.changed_models import fix_to
from playproof.validators.contacts import codes
from playproof.validators.contacts.plan_words import MOST_CELLS_NAMED, plan_in_words
from playproof.validators.contacts.remedies import AGENTS_GOAL_PATH, remedy
from playproof.validators.contacts.solvability import placed_in_words
from playproof.validators.contacts.unplayed import Unplayed
from playproof.validators.diagnostics import Finding, Rule
from playproof.validators.document import Document
from playproof.validators.house_rules import house_rules_of
from playproof.validators.source import Span

_STEPS_FOR_EACH_CHECK = 60_000
_TELLING_STARTS = 2
_RULES = {
    rule.code: rule
    for rule in (codes.AMBUSH, codes.BLOCKADE, codes.RUSH, codes.REFUGE, codes.HEAD_START, codes.FREE_RIDE)
}
# The Agents' plan is a sure answer to a ride, and a goal that they win with needs no second warning.
_MAKES_MOOT = {"ambush": ["free-ride"], "blockade": ["free-ride"], "rush": ["free-ride", "agents-goal-always-met"]}


@dataclass(frozen=True)
class Flaw:
    """A warning, with what to draw for it."""

    finding: Finding
    scenario: Scenario
    cells: Mask
    win: Win | None = None
    # The plan behind it: one for each pick or placement that its side can't choose. The first is the one described.
    plans: tuple[Plan, ...] = ()


def find_flaws(document: Document[SecretFile], answer: Answer) -> list[Flaw]:
    """Only what is proved: a check is silent if it runs out of budget, or if a rule that it ignores could refute it."""
    scenario, found = answer.cases[0].scenario, list[Flaw]()
    if not (answer.win and flaws.is_settled(answer) and _is_as_written(document, scenario)) or house_rules_of(document):
        return found
    unplayed = Unplayed(scenario)
    checks = dict.fromkeys((_for_the_agents, _for_the_alien, _settled_goals), flaws.STEPS)
    for check, is_in_doubt in ((_giveaways, unplayed.may_help), (_foregone, unplayed.may_fail_a_sure_mission)):
        checks |= {} if is_in_doubt else {check: _STEPS_FOR_EACH_CHECK}
    for check, steps in checks.items():
        with suppress(OutOfBudgetError):
            found += check(document, answer.cases, Budget(steps))
    moot = {rule for flaw in found for rule in _MAKES_MOOT.get(flaw.finding.rule.code, ())}
    found = [flaw for flaw in found if flaw.finding.rule.code not in moot]
    return found + ([] if unplayed.may_help else list(_no_day_to_spare(document, answer, answer.win)))


def _is_as_written(document: Document[SecretFile], scenario: Scenario) -> bool:
    """A verdict does without the Agents' side of the file. A flaw needs it whole: a misspelt Agent is left out."""
    is_whole = all(document.is_whole(key) for key in ("agents", "agents_mission", "equipment"))
    return is_whole and scenario.file.agents == document.model.agents


def _setting(case: Case, placement: Placement) -> Phrase:
    """The tokens' cells, for a flaw that may be elsewhere when they are."""
    matter = placements.bearing(case.scenario)
    if not (placed := tuple(pair for pair in placement if pair[0] in matter)):
        return NOTHING
    return Phrase(" (with {tokens})", " (avec {tokens})")(tokens=placed_in_words(case.scenario, placed))


def _with_a_remedy(
    document: Document[SecretFile], rule: Rule, span: Span, cases: list[Case], cells: Mask, **values: object
) -> Finding:
    advice, fixes = rule.help, []
    if tried := remedy(cases, rule.code, cells):
        change, changed = tried
        fixes.append(fix_to(document, change, changed, cases[0].scenario.file))
        advice += Phrase(
            ". Tried: {change}, the mission can still be won and no such flaw is found",
            ". Essayé : {change}, la mission reste faisable et ce défaut n’est plus trouvé",
        )(change=change)
    return rule.at(span, advice, NOTHING, (), fixes, **values)


def _breached(
    document: Document[SecretFile], breach: flaws.Breach, cases: list[Case], span: Span, cells: Mask, **values: object
) -> Flaw:
    scenario, plan = breach.case.scenario, breach.plans[0]
    values |= {"plan": plan_in_words(scenario, plan), "setting": _setting(breach.case, plan.placement)}
    finding = _with_a_remedy(document, _RULES[breach.kind], span, cases, cells, **values)
    return Flaw(
        finding, scenario, cells, replayed(scenario, plan.line) if isinstance(plan, AlienPlan) else None, breach.plans
    )


def _for_the_agents(document: Document[SecretFile], cases: list[Case], budget: Budget) -> Iterator[Flaw]:
    if not (breach := flaws.for_the_agents(cases, budget)):
        return
    case, cells, days = breach.case, union(breach.cells), [day for day, some in enumerate(breach.cells) if some]
    if breach.kind == "rush":
        has_goal = document.model.agents_mission and document.model.agents_mission.ends_game
        span = document.tree.key_span(*AGENTS_GOAL_PATH) if has_goal else document.span("agents")
        yield _breached(document, breach, cases, span, cells, day=len(breach.cells) - 1)
        return
    tallies = [part for part in goals.demands(case.goal) if isinstance(part, Tally) and union(part.targets) & cells]
    cause = min(tallies, key=lambda tally: union(tally.targets).bit_count(), default=None)
    span = document.span(*cause.at) if cause else document.tree.key_span(*GOAL_PATH)
    when = Phrase("on day {day}", "au jour {day}")
    if len(days) > 1:
        when = Phrase("on day {day} or later", "au jour {day} ou plus tard")
    unless = NOTHING
    if may_draw_an_escape(case.scenario):
        unless = Phrase(
            ", unless the Alien is dealt a card that holds them back",
            ", sauf si l’Alien reçoit une carte qui les retient",
        )
    names = listed(case.scenario.board.names(cells), OR, MOST_CELLS_NAMED)
    yield _breached(document, breach, cases, span, cells, places=names, when=when(day=days[0]), unless=unless)


def _for_the_alien(document: Document[SecretFile], cases: list[Case], budget: Budget) -> Iterator[Flaw]:
    if breach := flaws.for_the_alien(cases, budget):
        span = document.tree.key_span(*GOAL_PATH) if breach.kind == "head-start" else document.span("agents")
        yield _breached(document, breach, cases, span, union(breach.cells), day=len(breach.cells) - 1)


def _settled_goals(document: Document[SecretFile], cases: list[Case], budget: Budget) -> Iterator[Flaw]:
    scenario, own = cases[0].scenario, document.model.agents_mission
    for is_met, wins_at_once, cells in flaws.settled_goals(cases, budget):
        is_own = own and own.goal and own.ends_game == wins_at_once
        span = document.tree.key_span(*AGENTS_GOAL_PATH) if is_own else document.tree.key_span("mission_cards")
        rule, so = codes.AGENTS_FOREGONE if is_met else codes.AGENTS_HOPELESS, NOTHING
        if not wins_at_once:
            so = Phrase(", so no capture can win", ", donc aucune capture ne peut gagner")
        yield Flaw(_with_a_remedy(document, rule, span, cases, cells, so=so), scenario, cells)


def _giveaways(document: Document[SecretFile], cases: list[Case], budget: Budget) -> Iterator[Flaw]:
    won = [case for case in cases if case.win]
    scenario, board = won[0].scenario, won[0].scenario.board
    span = document.span("event", "start") if scenario.file.event.start else document.tree.key_span(*GOAL_PATH)
    allowed, winning = union(case.scenario.starts for case in won), union(case.winning_starts for case in won)
    for zone, cells in scenario.landscape.zones.items():
        if 0 < (winning & cells).bit_count() <= _TELLING_STARTS:
            starts = listed(board.names(winning & cells), OR)
            yield Flaw(codes.GIVEAWAY.at(span, zone=zone, cells=starts), scenario, winning & cells)
        elif allowed & cells and not winning & cells:
            starts = listed(board.names(allowed & cells), most=6)
            yield Flaw(codes.HOPELESS_ZONE.at(span, zone=zone, cells=starts), scenario, allowed & cells)


def _foregone(document: Document[SecretFile], cases: list[Case], budget: Budget) -> Iterator[Flaw]:
    won = [case for case in cases if case.win]
    scenario = won[0].scenario
    is_meant = any(goal.stay_free for _, goal in scenario.file.mission.goal.walk(GOAL_PATH))
    if not (scenario.file.mission.ends_game or is_meant) and flaws.cannot_be_failed(won, budget):
        tallies = (part for part in goals.demands(won[0].goal) if isinstance(part, Tally))
        cells = (union(union(tally.targets) for tally in tallies) or -1) & won[0].mobility.in_play
        names = listed(scenario.board.names(cells), most=6)
        yield Flaw(codes.FOREGONE.at(document.tree.key_span(*GOAL_PATH), cells=names), scenario, cells)


def _no_day_to_spare(document: Document[SecretFile], answer: Answer, win: Win) -> Iterator[Flaw]:
    scenario = win.table.scenario
    is_meant = any(goal.on_day == scenario.days for _, goal in scenario.file.mission.goal.walk(GOAL_PATH))
    if answer.earliest_day == scenario.days and not is_meant:
        camps = listed(map(scenario.board.name, win.line.camps))
        finding = codes.NO_SLACK.at(document.tree.key_span(*GOAL_PATH), day=scenario.days, cells=camps)
        yield Flaw(finding, scenario, mask_of(win.line.camps[1:]), win)
