"""Says why a Secret File can't be won, at the lines to change."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from playproof.engine.contacts import missions, words
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.solver import Case, can_meet
from playproof.engine.core import goals
from playproof.engine.core.board import cells_in, union
from playproof.engine.core.goals import Tally
from playproof.engine.core.verdicts import Budget, OutOfBudgetError
from playproof.schemas import nouns
from playproof.schemas.contacts.goal import Goal
from playproof.schemas.contacts.triggers import Consequence
from playproof.schemas.language import Phrase, counted, listed
from playproof.schemas.model import KeyPath
from playproof.validators.contacts.goal_words import counter_name, in_words, place

# Where to point, and what to say there.
Remark = tuple[KeyPath, Phrase]


@dataclass
class Reasons:
    # All unsolvable.
    cases: list[Case]
    budget: Budget

    @property
    def scenario(self) -> Scenario:
        return self.cases[0].scenario

    @cached_property
    def models(self) -> dict[KeyPath, Goal]:
        tops = missions.alien_goals(self.scenario, self.scenario.given_missions)
        return {path: goal for at, top in tops for path, goal in top.walk(at)}

    @cached_property
    def effects(self) -> list[Consequence]:
        """Those of the triggers that the solver played."""
        written = self.scenario.triggers.written
        return [effect for index in self.cases[0].mobility.referee.triggers for effect in written[index].then]

    def remarks(self, conflict: list[KeyPath]) -> list[Remark]:
        """The first one gives the reason; the others point at the rest of the conflict."""
        if not conflict:
            return [self._no_whole_game()]
        *others, last = conflict
        if not others:
            return [(last, self._alone(last))]
        if last[-2] == "any" and all(path[:-1] == last[:-1] for path in others):
            return [(path, self._alone(path)) for path in (last, *others)]
        reason = Phrase("it can't {deed} as well as {rest}", "il ne peut pas à la fois {rest} et {deed}")
        reason = reason(deed=self._deed(last), rest=listed(map(self._deed, others)))
        if len(others) > 2 or any("any" in path for path in conflict):
            reason = Phrase(
                "the {n} marked parts leave it no way", "les {n} passages marqués ne lui laissent aucune issue"
            )
            reason = reason(n=len(conflict))
        elif len(others) == 1 and (far := self._far_apart(others[0], last)):
            reason += far
        return [(last, reason), *((path, self._how_soon(path)) for path in others)]

    def _no_whole_game(self) -> Remark:
        event = self.scenario.file.event
        start: KeyPath = ("event", "start") if event.start else ("map",)
        if not any(case.scenario.starts for case in self.cases):
            return start, Phrase("there is no field or forest to start on", "il n’y a ni champ ni forêt d’où partir")
        if any(effect.win == "agents" for effect in self.effects):
            return ("event", "triggers"), Phrase(
                "in every game, a trigger makes the Agents win or it is left with no legal move",
                "dans toute partie, un déclencheur fait gagner les Agents ou il ne peut plus bouger",
            )
        if self.effects:
            return ("event", "triggers"), Phrase(
                "from every start, some day finds it with no legal move",
                "d’où qu’il parte, vient un jour où il ne peut plus bouger",
            )
        reason = Phrase(
            "from every start it runs out of new cells to camp on: {days} need {camps} different camps",
            "d’où qu’il parte, il manque de nouvelles cases où camper : {days} demandent {camps} campements différents",
        )(days=counted(self.scenario.days, words.DAY), camps=self.scenario.days + 1)
        changed: list[KeyPath] = [("event", "rules", key) for key in event.rules.given("days", "alien_steps")]
        return (*changed, start)[0], reason

    def _deed(self, path: KeyPath) -> Phrase:
        deed = in_words(self.scenario, self.models[path])
        return Phrase("manage to {deed}", "{deed}")(deed=deed) if self.models[path].never else deed

    def _tally(self, case: Case, path: KeyPath) -> Tally | None:
        return next((part for part in goals.demands(case.goal) if part.at == path and isinstance(part, Tally)), None)

    def _alone(self, path: KeyPath) -> Phrase:
        model, deed = self.models[path], in_words(self.scenario, self.models[path])
        no_game = Phrase("no whole game lets it {deed}", "aucune partie entière ne lui permet de {deed}")(deed=deed)
        if not (tally := self._tally(self.cases[0], path)):
            return no_game
        days = sum(map(model.counts_on, range(self.scenario.days + 1)))
        if not days:
            return Phrase("no day of the game counts for this", "aucun jour de la partie ne compte pour ceci")
        if model.counter and (reason := self._counter_is_stuck(model.counter, tally.least)):
            return reason
        if len(self.cases) == 1 and model.shape and not tally.shapes:
            return Phrase("no cells of this sort make that shape", "aucune case de cette sorte ne forme cette figure")
        if len(self.cases) == 1 and not (model.shape or model.counter) and (reason := self._too_few_cells(tally)):
            return reason
        if tally.event in (missions.Happening.CAMP, missions.Happening.FETCH) and days < tally.count:
            reason = Phrase(
                "it camps once a day, and has {days} for this", "il campe une fois par jour, et n’a que {days}"
            )
            return reason(days=counted(days, words.DAY))
        if model.given("by_day", "on_day") and (day := self._earliest(path, any_day=True)):
            reason = Phrase(
                "it can't {deed}: the earliest is day {day}", "il ne peut pas {deed} : au mieux le jour {day}"
            )
            if day > (model.by_day or model.on_day or 0):
                return reason(deed=deed, day=day)
        if self.effects or model.counter:
            return no_game
        return Phrase(
            "no start lets it {deed} and still move to a new cell every day",
            "aucun départ ne lui permet de {deed} tout en gagnant chaque jour une nouvelle case",
        )(deed=deed)

    def _counter_is_stuck(self, name: str, wanted: int) -> Phrase | None:
        counter, title = self.scenario.triggers.counters[name], counter_name(self.scenario, name)
        if wanted > counter.max:
            return Phrase("{name} stops at its `max`, {n}", "{name} s’arrête à son `max`, {n}")(
                name=title, n=counter.max
            )
        if counter.start < wanted and not any(one.add.get(name, 0) > 0 or one.set.get(name) for one in self.effects):
            return Phrase(
                "no trigger that it can set off raises {name}", "aucun déclencheur à sa portée ne fait monter {name}"
            )(name=title)
        return None

    def _too_few_cells(self, tally: Tally) -> Phrase | None:
        cells, mobility, landscape = union(tally.targets), self.cases[0].mobility, self.scenario.landscape
        if not cells:
            return Phrase("no cell of the map fits this", "aucune case du plan ne correspond")
        if not cells & (mobility.open_cells | self.scenario.standable):
            terrains = dict.fromkeys(landscape.look(landscape.terrain_at(cell)).one for cell in cells_in(cells))
            return Phrase("it can't enter {terrain} ({cells})", "il ne peut pas entrer sur {terrain} ({cells})")(
                terrain=listed(terrains, Phrase(" or ", " ni sur ")), cells=listed(landscape.board.names(cells), most=4)
            )
        if (reachable := (cells & mobility.in_play).bit_count()) < tally.count:
            return Phrase(
                "it can reach {found} of this sort, and needs {count}",
                "il peut atteindre {found} de cette sorte, et il lui en faut {count}",
            )(found=counted(reachable, nouns.CELL), count=tally.count)
        return None

    def _earliest(self, path: KeyPath, any_day: bool = False) -> int | None:
        def by_itself(case: Case) -> Tally:
            tally = self._tally(case, path)
            assert tally
            return replace(tally, targets=(0, *[union(tally.targets)] * self.scenario.days)) if any_day else tally

        with suppress(OutOfBudgetError):
            days = range(1, self.scenario.days + 1) if self._tally(self.cases[0], path) else ()
            return next((day for day in days if can_meet(self.cases, by_itself, self.budget, day)), None)
        return None

    def _how_soon(self, path: KeyPath) -> Phrase:
        if (day := self._earliest(path) or 0) > 1:
            return Phrase("by itself, this can't be met before day {day}", "seul, ceci demande jusqu’au jour {day}")(
                day=day
            )
        return Phrase("this is part of the conflict", "ceci fait partie du conflit")

    def _far_apart(self, one: KeyPath, other: KeyPath) -> Phrase | None:
        here, there, case = self.models[one].camp, self.models[other].camp, self.cases[0]
        if (
            not (here and there)
            or len(self.cases) > 1
            or self.scenario.file.event.changes
            or self.effects
            or self.scenario.drifting
        ):
            return None
        spread = enumerate(case.mobility.spreading(self.scenario.select(here)), 1)
        days = next((days for days, cells in spread if cells & self.scenario.select(there)), None)
        places = {"here": place(self.scenario, here), "there": place(self.scenario, there)}
        if days is None:
            return Phrase(
                ": it can't get from {here} to {there} in a whole game",
                " : une partie entière ne suffit pas entre {here} et {there}",
            )(**places)
        far = Phrase(": {there} is {n} days from {here}", " : il y a {n} jours entre {here} et {there}")
        return far(n=days, **places) if days > 1 else None
