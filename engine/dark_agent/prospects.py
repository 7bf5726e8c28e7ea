"""The points that a seat can expect from a table: its lead, what it holds, and the attacks open to it."""

from functools import cache

from playproof.engine.dark_agent import captures
from playproof.engine.dark_agent.odds import capture_odds
from playproof.engine.dark_agent.scenario import EMPTY, NOBODY, Scenario, Settings
from playproof.engine.dark_agent.spotting import has_perk
from playproof.engine.dark_agent.table import Table

# In points, with several rounds still to play. They fade to nothing by the last one.
_A_LEVEL, _A_TOKEN, _A_POWER, _A_CARD = 0.8, 1.2, 1.5, 0.6
_CARDS = {"reinforce": 1.2, "snipe": 0.9, "boost": 0.8}
_FADING_ROUNDS = 3


@cache
def _odds(settings: Settings, dice: int, attack: int) -> float:
    return float(capture_odds(settings, dice, attack))


class Prospects:
    def __init__(self, scenario: Scenario, seat: int, round_: int) -> None:
        self.scenario, self.seat = scenario, seat
        self.future = future = min(1, (scenario.rounds - round_) / _FADING_ROUNDS)
        # A point that one rival loses is worth less, the more rivals there are.
        self.spite = 1 / (scenario.players - 1)
        # By piece, what it is worth to this seat that it stands on the theatre. EMPTY finds the last item.
        self.standing = [
            (piece.points + future * _A_LEVEL * piece.level) * (1 if piece.owner == seat else -self.spite)
            if piece.owner != NOBODY
            else 0.0
            for piece in scenario.pieces
        ] + [0.0]

    def worth(self, table: Table) -> float:
        """Up to a constant, which is the same for all tables of one turn before its next roll."""
        pieces, seat = self.scenario.pieces, self.seat
        held = sum(_CARDS.get(pieces[card].effect, _A_CARD) for card in table.hands[seat])
        held += _A_TOKEN * (table.supers[seat] + (table.double_agent == seat and table.token_heir is None))
        worth = sum(map(self.standing.__getitem__, table.grid)) + self.future * held
        going_on = 1.0
        for gain, odds, _ in self.attacks(table):
            worth += going_on * gain
            going_on *= odds
        return worth

    def attacks(self, table: Table) -> list[tuple[float, float, int]]:
        """The expected gain, the odds and the cell of each attack worth making, in the order to make them."""
        scenario, found = self.scenario, []
        for cell in table.spotted if table.active else ():
            if captures.why_not_attack(scenario, table, cell) is None:
                odds = self._odds_at(table, cell)
                gain = odds * (self.prize(table, cell) + self._unguarded(table, cell)) - (1 - odds) * self._stake(table)
                if gain > 0:
                    found.append((gain, odds, cell))
        # A failure ends the turn, so a safe attack goes before a rich one.
        return sorted(found, key=lambda attack: -attack[0] / (1.01 - attack[1]))

    def prize(self, table: Table, cell: int) -> float:
        piece, settings = self.scenario.pieces[table.grid[cell]], self.scenario.settings
        if piece.type == "objective":
            bonus = 0 if table.bonus_holder == self.seat else settings.last_objective_bonus
            return piece.points + bonus * (1 - self.future / 2) + self.future * _A_POWER
        is_scored = piece.type != "agent" or settings.captured_agents == "scored"
        return piece.points * is_scored - self.standing[table.grid[cell]]

    def _odds_at(self, table: Table, cell: int) -> float:
        scenario = self.scenario
        return _odds(
            scenario.settings, captures.dice_of(scenario, table, cell), captures.attack_on(scenario, table, cell)
        )

    def _unguarded(self, table: Table, guard: int) -> float:
        """What is gained by the attacks on spotted objectives that only this figure prevents."""
        scenario, gain = self.scenario, 0.0
        for cell in scenario.neighbours[guard]:
            is_objective = cell in table.spotted and scenario.roles[self.seat][table.grid[cell]] == "objective"
            if is_objective and captures.guards_of(scenario, table, cell) == [guard]:
                odds = self._odds_at(table, cell)
                gain += max(0, odds * self.prize(table, cell) - (1 - odds) * self._stake(table))
        return gain

    def _stake(self, table: Table) -> float:
        """What a failure sends back to the player's board."""
        scenario, recalls = self.scenario, self.scenario.settings.failure_recalls
        if recalls == "none" or has_perk(scenario, table, "protect"):
            return 0
        agents = [index for cell in table.active if (index := table.grid[cell]) != EMPTY]
        exposed = [max(0, self.standing[index]) for index in agents if not scenario.pieces[index].invulnerable]
        return sum(exposed) if recalls == "all" else max(exposed, default=0)
