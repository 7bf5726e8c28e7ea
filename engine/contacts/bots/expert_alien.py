"""The expert Alien: it searches its camps and its cards up to the next morning, and judges how it would then stand."""

from collections import deque
from collections.abc import Mapping
from copy import copy
from math import exp, log
from random import Random

from playproof.engine.contacts.bots.agents import CasualAgents
from playproof.engine.contacts.bots.alien import Candidates, CasualAlien, Temper, threats_on
from playproof.engine.contacts.bots.expert_belief import SKILLED, SharpBelief, ThoroughBelief
from playproof.engine.contacts.bots.mission_guide import MissionGuide, any_cell
from playproof.engine.contacts.days import AfterMoving, AlienTurn, coming_move
from playproof.engine.contacts.set_up import Start
from playproof.engine.contacts.table import END, Table
from playproof.engine.core.actions import Action
from playproof.engine.core.board import Mask, holds
from playproof.engine.core.bots import Bot, Options
from playproof.engine.core.tree_search import TreeSearch

_STEPS_FOR_A_CAMP, _STEPS_FOR_A_CARD = 400, 120
_CAMPS_SEARCHED, _STARTS_SEARCHED, _CARDS_SEARCHED = 12, 6, 3
# What each thing adds to the log-odds of a win, from a logistic fit to bots' games of the stock Secret Files.
_AT_FIRST, _A_CARD, _STILL_ASKED, _WITHIN_REACH_ONLY = 0.7, 0.2, -0.45, -0.36
# The same for the logarithms of the choice of camps, of the days left, and of the Agents' belief in the true camp.
_CHOICE, _DAYS_LEFT, _SUSPICION = 0.23, -1.26, -0.12
_NEEDS_LUCK, _NO_HOPE = -0.7, -5
# A few imagined games can miss a danger, so a camp within the Agents' reach is marked down even if it survives them.
_WITHIN_REACH = 0.9
# The fit above measures the choice of camps with this one.
_WARY = Temper(progress=4, day_to_spare=3, catchable=0.01, scannable=0.5)
_BOLD = Temper(progress=5, day_to_spare=2, catchable=0.3, scannable=0.8)


class _Scout(CasualAlien):
    """The guide of the search. It also lists camps, and judges a position."""

    temper = _WARY
    most_plays = 6
    is_thorough = True

    def moves(self, view: Table, first: Action) -> list[Action]:
        """`first`, which is its own choice, and moves to other camps from which it can win, as varied as may be."""
        self.temper = _BOLD
        prospect = self._prospect(view, threats_on(view, view.announced))
        self.temper = _WARY
        found, left = [first], ~(1 << first.cells[-1])
        # The odds of one camp of each group. They fall each time that the group gives one.
        odds = {group: group.odds / group.cells.bit_count() for group in prospect.candidates}
        for _ in range(2 * _CAMPS_SEARCHED):
            groups = [group for group in odds if group.cells & left]
            if not groups or len(found) == _CAMPS_SEARCHED:
                break
            group = max(groups, key=odds.__getitem__)
            camp = any_cell(group.cells & left, self.random)
            odds[group], left = odds[group] / 1.6, left & ~(1 << camp)
            found += filter(None, [self._sure_move(view, prospect, 1 << camp)])
        return found

    def _choice(self, view: Table) -> tuple[list[Candidates], int]:
        """The camps that leave hope, and how many guides saw none before one did."""
        self._catch_up(view)
        for hopeless, guide in enumerate(self._guides):
            self.guide, self._stage = guide, self._stages[hopeless]
            if groups := self._prospect(view, threats_on(view)).candidates:
                break
        return groups, hopeless

    def chance_of_winning(self, view: Table, suspicion: float) -> float:
        """At the start of its turn. `suspicion` is the chance that the Agents give to the cell that it is on."""
        groups, hopeless = self._choice(view)
        odds = _AT_FIRST + _A_CARD * len(view.hands["alien"]) + _NEEDS_LUCK * hopeless
        odds += _DAYS_LEFT * log(view.scenario.days - view.day + 1) + _SUSPICION * log(max(suspicion, 0.005))
        if groups:
            asked = self.guide.automaton.distance(self.guide.automaton.blurred(self._stage))
            reach = threats_on(view).catches
            safely = min((group.camps.left for group in groups if not group.cells & reach), default=asked)
            odds += _CHOICE * log(sum(group.odds for group in groups)) + _STILL_ASKED * min(asked, 9)
            odds += _WITHIN_REACH_ONLY * min(safely - min(group.camps.left for group in groups), 3)
        else:
            odds += _NO_HOPE
        return 1 / (1 + exp(-odds))


class _PlainPursuers(CasualAgents):
    """The Agents as the Alien imagines them. They look all around, or it would fear only the likeliest cells."""

    most_near = 0

    def new_belief(self, guide: MissionGuide) -> ThoroughBelief:
        return ThoroughBelief(guide)


class _Pursuers(_PlainPursuers):
    """These guess as well as experts do, and play at a fraction of the cost."""

    most_options = 40

    def __init__(self, random: Random, expected: Temper) -> None:
        super().__init__(random)
        self._expected = expected

    def new_belief(self, guide: MissionGuide) -> SharpBelief:
        return SharpBelief(guide, self.random, self._expected)


class ExpertAlien(TreeSearch[Table]):
    def __init__(self, random: Random) -> None:
        super().__init__("alien", lambda _, random: CasualAlien(random), random, _STEPS_FOR_A_CAMP, _CARDS_SEARCHED)
        self._scout = _Scout(random)
        # They take turns in the imagined games, and are shown only what both sides know.
        self._pursuers = deque([_PlainPursuers(random)])
        self._today = 0
        self._reach: Mask = 0

    def choose(self, view: Table, options: Options) -> Action:
        action, is_moving = self._scout.choose(view.copy(), options), isinstance(view.question, AlienTurn)
        if not view.team or not (action.verb == "move" or isinstance(view.question, AfterMoving | Start)):
            return action
        self.steps = _STEPS_FOR_A_CARD if isinstance(view.question, AfterMoving) else _STEPS_FOR_A_CAMP
        if isinstance(view.question, Start):
            self._today = 1
            return self.best_action(view, self._scout.candidates(view, options, _STARTS_SEARCHED))
        if len(self._pursuers) == 1:
            # A sharp belief is too slow to work out in each imagined game, so these had to wait for the deployment.
            self._pursuers += (_Pursuers(self.random, expected) for expected in (_WARY, SKILLED))
        seen = self.guessed(view)
        seen.seen_moves += (coming_move(seen),) * is_moving
        for pursuers in self._pursuers:
            pursuers.follow(seen.view("agents"))
        self._today, self._reach = view.day, threats_on(view, view.announced).catches
        if is_moving:
            return self.best_action(view, self._scout.moves(view, action))
        plays = (action, END, *self._scout.candidates(view, options, _CARDS_SEARCHED))
        return self.best_action(view, list(dict.fromkeys(plays)))

    def guessed(self, view: Table) -> Table:
        """To play out cards that the Agents probably do not hold would cost more than it tells."""
        table = super().guessed(view)
        table.set_hand("agents", ())
        self._pursuers.rotate()
        return table

    def players(self, table: Table, random: Random) -> Mapping[str, Bot]:
        alien, agents = copy(self._scout), copy(self._pursuers[0])
        alien.random, agents.random = Random(random.random()), Random(random.random())
        return {"alien": alien, "agents": agents}

    def worth(self, table: Table, players: Mapping[str, Bot]) -> float | None:
        if table.outcome:
            worth = table.result("alien")
        elif table.day > self._today and isinstance(table.question, AlienTurn):
            scout, pursuers = players["alien"], players["agents"]
            assert isinstance(scout, _Scout) and isinstance(pursuers, CasualAgents)
            pursuers.follow(table.view("agents"))
            worth = scout.chance_of_winning(table.view("alien"), pursuers.chance(1 << table.alien))
        else:
            return None
        return worth * (_WITHIN_REACH if holds(self._reach, table.alien) else 1)
