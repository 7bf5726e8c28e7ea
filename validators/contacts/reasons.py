"""Says why a Secret File can't be won, at the lines to change."""

from contextlib import suppress
from dataclasses import replace

from playproof.engine.contacts import words
from playproof.engine.contacts.conflicts import Demand
from playproof.engine.contacts.scenario import CAMP, Scenario
from playproof.engine.contacts.solver import can_meet
from playproof.engine.core import goals
from playproof.engine.core.board import Mask, cells_in, union
from playproof.engine.core.goals import Tally
from playproof.engine.core.verdicts import Budget, OutOfBudgetError
from playproof.schemas.contacts_goal import Goal
from playproof.schemas.language import Phrase, counted, listed
from playproof.schemas.model import KeyPath
from playproof.schemas.secret_file import GOAL_PATH
from playproof.validators.contacts.goal_words import in_words, place

# Where to point, and what to say there.
Remark = tuple[KeyPath, Phrase]


def no_whole_game(scenario: Scenario) -> Remark:
    file = scenario.file
    if not scenario.starts:
        reason = Phrase("there is no field or forest to start on", "il n’y a ni champ ni forêt d’où partir")
        return ("event", "start") if file.event.start else ("map",), reason
    reason = Phrase(
        "from every start it runs out of new cells to camp on: {days} need {camps} different camps",
        "d’où qu’il parte, il manque de nouvelles cases où camper : {days} demandent {camps} campements différents",
    )(days=counted(scenario.days, words.DAY), camps=scenario.days + 1)
    changed = [("event", "rules", key) for key in file.event.rules.given("days", "alien_steps")]
    return (*changed, ("event", "start") if file.event.start else ("map",))[0], reason


def remarks(scenario: Scenario, conflict: list[Demand], budget: Budget) -> list[Remark]:
    """The first one gives the reason; the others point at the rest of the conflict."""
    models = dict(scenario.file.mission.goal.walk(GOAL_PATH))
    *others, last = conflict
    if not others:
        return [(last.at, _alone(scenario, last, models[last.at], budget))]
    rest = listed(_as_a_deed(scenario, models[demand.at]) for demand in others)
    reason = Phrase("it can't {deed} as well as {rest}", "il ne peut pas à la fois {rest} et {deed}")
    reason = reason(deed=_as_a_deed(scenario, models[last.at]), rest=rest)
    if len(others) == 1 and (far := _far_apart(scenario, others[0], last, models)):
        reason += far
    return [(last.at, reason), *((demand.at, _how_soon(scenario, demand, budget)) for demand in others)]


def _as_a_deed(scenario: Scenario, goal: Goal) -> Phrase:
    if goal.never:
        return Phrase("manage to {deed}", "{deed}")(deed=in_words(scenario, goal))
    return in_words(scenario, goal)


def _alone(scenario: Scenario, demand: Demand, model: Goal, budget: Budget) -> Phrase:
    where, board = model.camp or model.cross, scenario.board
    if not where or not isinstance(demand, Tally):
        return Phrase("no whole game lets it {deed}", "aucune partie entière ne lui permet de {deed}")(
            deed=in_words(scenario, model)
        )
    cells, days = scenario.select(where), sum(map(bool, demand.targets))
    if not cells:
        return Phrase("no cell of the map fits this", "aucune case du plan ne correspond")
    if not cells & scenario.walks[0].open_cells:
        terrains = dict.fromkeys(words.A_TERRAIN[scenario.landscape.terrain_at(cell)] for cell in cells_in(cells))
        return Phrase("it can't enter {terrain} ({cells})", "il ne peut pas entrer sur {terrain} ({cells})")(
            terrain=listed(terrains, Phrase(" or ", " ni sur ")), cells=listed(board.names(cells), most=4)
        )
    if not days:
        return Phrase("no day of the game counts for this", "aucun jour de la partie ne compte pour ceci")
    if (reachable := cells & scenario.in_play).bit_count() < demand.count:
        return Phrase(
            "it can reach {found} of this sort, and needs {count}",
            "il peut atteindre {found} de cette sorte, et il lui en faut {count}",
        )(found=counted(reachable.bit_count(), words.CELL), count=demand.count)
    if demand.event == CAMP and days < demand.count:
        return Phrase("it camps once a day, and has {days} for this", "il campe une fois par jour, et n’a que {days}")(
            days=counted(days, words.DAY)
        )
    unhurried = replace(demand, targets=(0, *[cells] * scenario.days))
    if (model.by_day or model.on_day) and (day := _earliest(scenario, unhurried, budget)):
        return Phrase("it can't {deed}: the earliest is day {day}", "il ne peut pas {deed} : au mieux le jour {day}")(
            deed=in_words(scenario, model), day=day
        )
    return Phrase(
        "no start lets it {deed} and still move to a new cell every day",
        "aucun départ ne lui permet de {deed} tout en gagnant chaque jour une nouvelle case",
    )(deed=in_words(scenario, model))


def _earliest(scenario: Scenario, goal: goals.Goal, budget: Budget) -> int | None:
    with suppress(OutOfBudgetError):
        days = range(1, scenario.days + 1)
        return next((day for day in days if can_meet(scenario, goals.due_by(goal, day), budget)), None)
    return None


def _how_soon(scenario: Scenario, demand: Demand, budget: Budget) -> Phrase:
    if isinstance(demand, Tally) and (day := _earliest(scenario, demand, budget) or 0) > 1:
        return Phrase("by itself, this can't be met before day {day}", "seul, ceci demande jusqu’au jour {day}")(
            day=day
        )
    return Phrase("this is part of the conflict", "ceci fait partie du conflit")


def _far_apart(scenario: Scenario, one: Demand, other: Demand, models: dict[KeyPath, Goal]) -> Phrase | None:
    here, there = models[one.at].camp, models[other.at].camp
    if not (here and there and isinstance(one, Tally) and isinstance(other, Tally)):
        return None
    days = _days_between(scenario, union(one.targets), union(other.targets))
    places = {"here": place(scenario, here), "there": place(scenario, there)}
    if days is None:
        return Phrase(
            ": it can't get from {here} to {there} in a whole game",
            " : une partie entière ne suffit pas entre {here} et {there}",
        )(**places)
    if days > 1:
        return Phrase(": {there} is {n} days from {here}", " : il y a {n} jours entre {here} et {there}")(
            n=days, **places
        )
    return None


def _days_between(scenario: Scenario, origins: Mask, ends: Mask) -> int | None:
    for days, walk in enumerate(scenario.walks[1:], 1):
        if (origins := origins | walk.reach(origins)) & ends:
            return days
    return None
