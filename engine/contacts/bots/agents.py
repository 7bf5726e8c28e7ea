"""The casual Agents: each in turn takes the move and the skill that look best today, the scanners first."""

from collections.abc import Callable, Sequence
from copy import copy
from functools import lru_cache
from operator import itemgetter
from typing import TYPE_CHECKING, Self

from playproof.engine.contacts import cards
from playproof.engine.contacts.agents import MoveAgent, UseSkill, abilities_of, skills_on
from playproof.engine.contacts.areas import CompiledSkill
from playproof.engine.contacts.bots.belief import Belief, Stack
from playproof.engine.contacts.bots.certain_capture import certain_capture
from playproof.engine.contacts.bots.errands import Errands
from playproof.engine.contacts.bots.mission_guide import MissionGuide, guide_for
from playproof.engine.contacts.bots.player import Player, some_of, strength_of
from playproof.engine.contacts.bots.repertoire import (
    Option,
    distances_from,
    legal_options,
    options_near,
    repertoire,
    repertoire_from,
)
from playproof.engine.contacts.catalogue import Catalogue
from playproof.engine.contacts.days import AgentsTurn
from playproof.engine.contacts.set_up import Deploy
from playproof.engine.contacts.table import END, Table
from playproof.engine.core.actions import Action
from playproof.engine.core.board import Cell, Mask, cells_in, holds, union
from playproof.engine.core.bots import Options
from playproof.engine.core.flow import Step

if TYPE_CHECKING:
    from playproof.schemas.contacts.components import Card

# Worths are in chances of a capture.
_HALVING_THE_FIELD = 0.06
_NEEDED_DETECTION = 0.3
_NEEDED_VISIT = 0.15
_HEX_NEARER = 0.008
_SLOWING_THE_ALIEN = 0.03
_TOO_GOOD_TO_KEEP = 0.25
# It wins for nobody. The belief is rough, so even a slight risk of it must outweigh a chance of a detection.
_CAPTURE_TOO_SOON = -3.0
# Of the flights and routes that search the likeliest cell.
_ROUTES_COMPARED = 14
_TURN = AgentsTurn, MoveAgent, UseSkill
# The search for a certain capture has already counted on what these can tell.
_NO_NEWS = frozenset(("to", "becomes", "capture", "pass", "block"))


@lru_cache(maxsize=16)
def _capturers(catalogue: Catalogue) -> set[str]:
    return {name for name, agent in catalogue.agents.items() if any(skill.capture for skill in agent.skills)}


class CasualAgents(Player):
    # How many moves and aims are looked at, how many cards a day, and how many ways to play each.
    most_options = 16
    most_cards = most_plays = 1
    # In a plain hunt they look only at this many moves, those that end nearest to their guess. 0 is for no such limit.
    most_near = 6
    # With more possible cells than this, they don't look for a capture that can't fail, or for one that needs a card.
    most_swept, most_swept_by_card = 8, 4
    belief: Belief
    errands: Errands
    _has_begun = False
    _cards_weighed_on = _swept_in_vain_on = 0

    def __copy__(self) -> Self:
        """A bot that knows as much, and goes its own way from here. It shares `random`."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        if self._has_begun:
            twin.belief, twin.errands = copy(self.belief), copy(self.errands)
        return twin

    def new_belief(self, guide: MissionGuide) -> Belief:
        return Belief(guide)

    def follow(self, view: Table) -> None:
        if not self._has_begun:
            known = view.scenario.known_to(None, view.placement)
            self._has_begun, self.belief = True, self.new_belief(guide_for(known, view.missions))
            self.errands = Errands(known, view.missions)
        self.belief.follow(view)
        self.errands.follow(view)

    def play(self, table: Table, options: Options) -> Action:
        step = table.steps[0]
        if is_announcing := isinstance(step, cards.Announce):
            rehearsal = step.rehearsal(table)
            table.team, step = rehearsal.team, rehearsal.steps[0]
        if isinstance(step, Deploy):
            return self.random.choice(options())
        self.follow(table)
        if self.belief.possible.bit_count() <= self.most_swept and (sure := self._certain_capture(table)):
            return sure
        action = self._best_action(table, step, options)
        if self._swept_in_vain_on and (is_announcing or action.verb not in _NO_NEWS or table.scenario.has_own_rules):
            self._swept_in_vain_on = 0
        return action

    def _best_action(self, table: Table, step: Step, options: Options) -> Action:
        if isinstance(step, UseSkill):
            return self.best_use(table, step)[1]
        if isinstance(step, MoveAgent):
            return self._activation(table, step.slot)
        if isinstance(step, AgentsTurn):
            waiting = table.waiting
            if cards.may_still_play(table, "agents") and (card := self._card(table, waiting)):
                return card
            return self._activation(table, self.next_to_move(table, waiting)) if waiting else END
        if isinstance(step, cards.Ask):
            return self._question(table)
        return self.random.choice(options())

    def _certain_capture(self, table: Table) -> Action | None:
        step, possible, errands = table.steps[0], self.belief.possible, self.errands
        if errands.too_soon or errands.is_nearly_time or table.is_spared:
            return None
        if self._swept_in_vain_on == table.day and not self.is_thorough:
            return None
        # A detection can't spoil a capture.
        if not isinstance(step, _TURN) or (
            isinstance(step, UseSkill) and all(one.verb == "detect" for one in step.skills)
        ):
            return None
        sure = certain_capture(table, possible, with_cards=possible.bit_count() <= self.most_swept_by_card)
        self._swept_in_vain_on = 0 if sure else table.day
        return sure

    def next_to_move(self, table: Table, waiting: Sequence[int]) -> int:
        """Those who can only detect go first, so that those who can capture know more."""
        capturers = _capturers(table.scenario.catalogue)
        for slot in waiting:
            if table.team[slot].name not in capturers:
                return slot
        return waiting[0]

    def _activation(self, table: Table, slot: int) -> Action:
        pawn = table.team[slot]
        if pawn.lent and (forms := MoveAgent(slot).forms(table)):

            def worth(form: str) -> float:
                table.set_pawn(slot, pawn._replace(form=form))
                return self.ranked(table, slot)[0][0]

            return Action("becomes", pawn.name, (max(forms, key=worth),))
        ranked, abilities = self.ranked(table, slot), abilities_of(table, slot)
        if self.errands.too_soon or not abilities.carries:
            return Action("to", pawn.name, (), ranked[0][1].route)
        route = max(ranked, key=lambda move: move[0] + self._passengers_chance(table, move[1]))[1].route
        if len(route) == 2 and holds(table.agent_cells, route[0]):
            flights = MoveAgent(slot).flights(table, abilities, route[0], 1 << route[1])
            if lifts := [action for action in flights if action.verb == "carry"]:
                return max(lifts, key=lambda action: self.chance(1 << action.cells[2]))
        return Action("to", pawn.name, (), route)

    def _passengers_chance(self, table: Table, option: Option) -> float:
        """An Agent that is carried tries the cell where it is set down, beside the landing."""
        if len(option.route) < 2 or not holds(table.agent_cells, option.route[0]):
            return 0
        weights, scales = self.belief.weights, self.belief.scales
        beside = table.scenario.board.beside(1 << option.end)
        return scales.heaviest(weights & scales.stack(beside)) / weights.bit_count()

    def chance(self, cells: Mask) -> float:
        weights = self.belief.weights
        return (weights & self.belief.scales.stack(cells)).bit_count() / weights.bit_count()

    def _in_sight(self, table: Table) -> Stack:
        """The weights of the cells on which the Alien can be detected."""
        cover = table.scenario.cover(table.day)
        return self.belief.weights & ~self.belief.scales.stack(cover) if cover else self.belief.weights

    def ranked(self, table: Table, slot: int) -> list[tuple[float, Option]]:
        """The Agent's moves with their worth, the best first."""
        belief, errands = self.belief, self.errands
        weights, board = belief.weights, table.scenario.board
        possible, total, heaviest = belief.possible, weights.bit_count(), belief.scales.heaviest(weights)
        capture = (_CAPTURE_TOO_SOON if errands.too_soon else 1) / total
        halving = 2 * _HALVING_THE_FIELD / total
        detection = _NEEDED_DETECTION * errands.need_detections / total
        to_visit, to_avoid = errands.to_visit, errands.to_avoid
        lures = errands.lures(table, slot) if table.scenario.triggers.written else []
        abilities, here, random = abilities_of(table, slot), table.cell_of(slot), self.random
        if goals := to_visit | union(cells for cells, worth in lures if worth >= _NEEDED_VISIT) if lures else to_visit:
            heading = min(cells_in(goals), key=distances_from(board, here).__getitem__)
        elif self.most_near:
            heading = belief.best_guess(random, repertoire_from(abilities, here).catches)
        else:
            heading = belief.guess(random)
        lures += [(to_visit, _NEEDED_VISIT), (to_avoid, -1)] if to_visit or to_avoid else []
        if lures or errands.too_soon or not (self.most_near and abilities.moves):
            options = legal_options(table, slot, self.most_options, random.random())
        elif abilities.flies or abilities.route_matters:
            options = legal_options(table, slot, _ROUTES_COMPARED, random.random(), searching=1 << heading)
        else:
            ends = abilities.stops(here, table.barriers) & ~table.agent_cells
            options = options_near(abilities, ends, heading, self.most_near) or legal_options(table, slot)
        in_sight, distances = self._in_sight(table), distances_from(board, heading)
        nearer = _HEX_NEARER * (table.day < table.scenario.days)
        ranked = []
        for option in options:
            end, lands, catch, scan, worth = option.end, option.lands, option.catch, option.scan, 0.0
            if scan.size and scan.cells & possible:
                seen, most = (in_sight & scan.stack).bit_count(), scan.size * heaviest
                seen = seen if seen < most else most
                worth = halving * (seen if 2 * seen < total else total - seen) + detection * seen
            landed = weights & lands if len(option.route) > 1 or possible >> end & 1 else 0
            if catch.size and catch.cells & possible and (caught := weights & catch.stack):
                caught, most = (caught ^ caught & landed if landed else caught).bit_count(), catch.size * heaviest
                chance = capture * (caught if caught < most else most)
                worth = chance if chance > worth else worth
            worth += capture * landed.bit_count() - nearer * distances[end]
            for cells, more in lures:
                worth += more * (cells >> end & 1)
            ranked.append((worth, option))
        ranked.sort(key=itemgetter(0), reverse=True)
        return ranked

    def best_use(self, table: Table, step: UseSkill) -> tuple[float, Action]:
        best, verb, aimed = 0.0, "pass", tuple[Cell, ...]()
        for skill, aims in step.aims(table):
            if len(aims) > self.most_options:
                named = aims.covering(self.belief.guess(self.random))[: self.most_options] or [next(iter(aims))]
                areas = list(map(aims.__getitem__, named))
            else:
                named, areas = list(aims), list(aims.values())
            worths = self.worths(table, skill, areas)
            if worths and (worth := max(worths)) > best:
                best, verb, aimed = worth, skill.verb, named[worths.index(worth)]
        return best, Action(verb, table.team[step.slot].name, (), aimed)

    def worths(self, table: Table, skill: CompiledSkill, areas: list[Mask]) -> list[float]:
        if skill.verb == "block":
            return [_SLOWING_THE_ALIEN * self.chance(table.scenario.board.beside(area)) for area in areas]
        is_capture, possible, copies = skill.verb == "capture", self.belief.possible, self.belief.scales.copies
        if is_capture and self.errands.too_soon:
            return []
        total = self.belief.weights.bit_count()
        weights = self.belief.weights if is_capture else self._in_sight(table)
        chances = [(weights & area * copies).bit_count() / total if area & possible else 0.0 for area in areas]
        if is_capture:
            return chances
        # A dog also finds older tracks, and any detection may count against the Alien's mission.
        found = _NEEDED_DETECTION if self.errands.need_detections else 0.001
        tracks = 0.001 * skill.is_trail
        return [2 * _HALVING_THE_FIELD * min(chance, 1 - chance) + found * chance + tracks for chance in chances]

    def _question(self, table: Table) -> Action:
        landscape = table.landscape
        places: dict[tuple[str, ...], Mask] = {("zone", zone.lower()): cells for zone, cells in landscape.zones.items()}
        places |= {("terrain", terrain): cells for terrain, cells in landscape.terrain.items()}
        slot = self.random.randrange(len(table.team))
        if self.is_thorough and (near := self.belief.possible & repertoire(table, slot).catches):
            places[("cells", *(table.scenario.board.name(cell).lower() for cell in cells_in(near)))] = near
        return Action("ask", names=min(places, key=lambda words: abs(self.chance(places[words]) - 0.5)))

    def _card(self, table: Table, waiting: Sequence[int]) -> Action | None:
        """Cards are spread over the days that are left, unless a fine chance comes first."""
        hand, equipment = table.hands["agents"], table.scenario.catalogue.equipment
        is_opening = self._cards_weighed_on < table.day
        if waiting and not is_opening:
            return None
        self._cards_weighed_on = table.day
        is_due = self.random.random() * (table.scenario.days - table.day + 1) < len(hand)
        if waiting and not is_due:
            return None
        best, to_beat = None, 0.0 if is_due else _TOO_GOOD_TO_KEEP
        worths: dict[int, float] = {}

        def best_without(slot: int) -> float:
            if slot not in worths:
                worths[slot] = self.ranked(table, slot)[0][0]
            return worths[slot]

        timely = [name for name in hand if waiting or any(skill.capture for skill in equipment[name].use)]
        for name in some_of(timely, self.most_cards, self.random):
            for action in some_of(list(cards.uses(table, name, equipment[name])), self.most_plays, self.random):
                if (gain := self._gain(table, waiting, equipment[name], action, best_without)) > to_beat:
                    best, to_beat = action, gain
        return best

    def _gain(
        self, table: Table, waiting: Sequence[int], card: "Card", action: Action, best_without: Callable[[int], float]
    ) -> float:
        if card.question:
            return _HALVING_THE_FIELD
        slots = [slot for slot, pawn in enumerate(table.team) if pawn.name in action.names[1:]]
        if card.use:
            return self.best_use(table, UseSkill(slots[0], skills_on(table.scenario.catalogue, action.names[0])))[0]
        if card.effect and card.effect.changes_the_walk:
            return _SLOWING_THE_ALIEN * (table.day < table.scenario.days)
        if card.replace and not self.is_thorough:
            leaving, joining = (table.scenario.catalogue.agents[name] for name in action.names[1:])
            return _HEX_NEARER * (strength_of(joining) - strength_of(leaving))
        if not self.is_thorough and card.effect and card.effect.agent_extra_steps > 0 and not card.effect.no_skill:
            return _HEX_NEARER
        after = table.copy()
        cards.play(after, "agents", action)
        # A second move is a second chance that `ranked` does not see.
        twice = _HEX_NEARER * 3 * bool(card.effect and card.effect.moves_twice)
        changed = [slot for slot in slots or waiting if abilities_of(after, slot) is not abilities_of(table, slot)]
        return twice + sum(self.ranked(after, slot)[0][0] - best_without(slot) for slot in changed)
