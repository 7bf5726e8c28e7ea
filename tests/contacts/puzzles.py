"""Random small Secret Files, as plain dictionaries."""

from dataclasses import dataclass, field
from functools import cached_property

from contacts.exhaustive import COSTS, TERRAIN

VERBS = ("camp", "cross", "fetch", "deliver", "detected")
COMBINATORS = ("all", "any", "in_order", "never")
EVENTS = ("none", "stargate", "bike", "hut", "saucer", "terrain", "slow", "closed", "die", "camp_again")
# Equipment, then Mission cards: one of the Alien's and one of the Agents'.
CARDS = ("none", "b03", "b10", "b11", "b12", "hermit", "curfew")


def name(cell):
    return f"{chr(65 + cell[0])}{cell[1] + 1}"


@dataclass(eq=False)
class Puzzle:
    rows: list
    flat: bool
    odd: bool
    days: int
    steps: int
    events: set
    cards: set
    ends_game: bool
    # The day of the roll, and the first day of each change.
    turning_day: int
    closed: str
    tokens: dict = field(default_factory=dict)
    goal: dict = field(default_factory=dict)

    @classmethod
    def random(cls, chance, verb, event, card):
        """A file that has this verb, event and card, and often a second event and card."""
        columns, height = chance.choice([(3, 3), (4, 2), (2, 4), (3, 2)])
        symbols = [*"c....", *chance.choices("..ffl-", k=columns * height - 5)]
        chance.shuffle(symbols)
        rows = [symbols[row * columns : (row + 1) * columns] for row in range(height)]
        events, cards = {event, chance.choice(EVENTS)}, {card, chance.choice([card, "b12", *CARDS])}
        days, flat, odd = chance.choice([1, 2, 3, 3, 4]), chance.random() < 0.5, chance.random() < 0.5
        closed = chance.choice(["city", "city", "forest", "lake"])
        ends_game = chance.random() < 0.3
        puzzle = cls(rows, flat, odd, days, chance.randint(1, 4), events, cards, ends_game, 1, closed)
        free = [cell for cell, terrain in puzzle.cells.items() if terrain in COSTS]
        chance.shuffle(free)
        wanted = {"stargate": 2, "bike": 1, "hut": 1, "saucer": 2}
        for kind in [event, "egg", *sorted(events - {event}), *["hut"] * (verb == "detected")]:
            count = chance.randint(1, 2) if kind == "egg" else wanted.get(kind, 0)
            if 0 < count <= len(free) and kind not in puzzle.tokens:
                puzzle.tokens[kind] = [free.pop() for _ in range(count)]
        puzzle.goal = puzzle.random_goal(chance, 2, verb)
        # Every route is a move of its own where crossing counts, so those games must be smaller.
        if "cross" in str(puzzle.goal):
            if "b03" in cards and len(puzzle.cells) > 6:
                return cls.random(chance, verb, event, card)
            is_fast = "b03" in cards or "bike" in puzzle.tokens or "die" in events
            puzzle.days = min(days, 3 - (is_fast or len(puzzle.cells) > 6))
            puzzle.steps = min(puzzle.steps, max(1, 5 - puzzle.days - 2 * is_fast))
            if "b03" in cards:
                puzzle.days = 1 + (len(puzzle.cells) < 6)
        elif len(puzzle.cells) > 6 and days == 4:
            puzzle.steps, puzzle.days = min(puzzle.steps, 2), 4 - ("b03" in cards or "die" in events)
        puzzle.turning_day = chance.randint(1, puzzle.days)
        return puzzle

    def random_goal(self, chance, depth, verb=None):
        """With a `verb`, its first part is of that verb."""
        how = chance.choice([None, None, "in_order", *COMBINATORS]) if depth else None
        if how == "never":
            return {how: self.random_goal(chance, depth - 1, verb)}
        if how:
            others = [self.random_goal(chance, depth - 1, chance.choice([verb, None])) for _ in range(depth)]
            return {how: [self.random_goal(chance, depth - 1, verb), *others[: chance.randint(1, 2)]]}
        verb = verb or chance.choice(["camp", "camp", *VERBS])
        if verb == "detected":
            return {verb: {"at_most": chance.randrange(3)}}
        cargo = chance.choice([kind for kind in ("egg", "egg", "bike") if kind in self.tokens])
        where = self.random_place(chance)
        goal = {verb: {"fetch": cargo, "deliver": {"token": cargo, "to": where}}.get(verb, where)}
        for key, odds, most in (
            ("count", 0.4, 2 + (verb in ("camp", "cross"))),
            ("by_day", 0.15, 3),
            ("on_day", 0.1, 3),
        ):
            if chance.random() < odds:
                goal[key] = chance.randint(1, most)
        return goal

    def random_place(self, chance):
        token = {"token": "saucer" if "saucer" in self.tokens else chance.choice(list(self.tokens))}
        cells = {"cells": [name(cell) for cell in chance.choices(list(self.cells), k=chance.randint(1, 4))]}
        terrain = {"terrain": chance.choice(["field", "field", "forest", "city", "lake"])}
        return chance.choice([cells, cells, terrain, token, {"near": {"of": token}}])

    @cached_property
    def cells(self):
        rows = enumerate(self.rows)
        return {(c, r): TERRAIN[symbol] for r, row in rows for c, symbol in enumerate(row) if symbol != "-"}

    def documents(self):
        board = {
            "kind": "hex-map",
            "name": "Random",
            "days": self.days,
            "hexes": "flat" if self.flat else "pointy",
            "shifted": "odd" if self.odd else "even",
            "grid": "\n".join(map("".join, self.rows)),
            "zones": "\n".join("A" * len(row) for row in self.rows),
        }
        tokens = [
            {"type": kind, "by": "alien", "among": {"cells": names}}
            if kind == "saucer"
            else {"type": kind, "at": names}
            for kind, cells in self.tokens.items()
            for names in [[name(cell) for cell in cells]]
        ]
        changes = {
            "terrain": {"terrain": {"of": {"terrain": ["forest", "lake"]}, "becomes": "field"}},
            "slow": {"alien_extra_steps": -1},
            "closed": {"alien_cannot_enter": self.closed},
            "camp_again": {"camp_again": True},
        }
        event = {
            "rules": {"alien_steps": self.steps},
            "tokens": tokens,
            "changes": [{"from_day": self.turning_day, **changes[key]} for key in changes if key in self.events],
            "die": [self.turning_day] * ("die" in self.events),
        }
        missions = {"alien": "hermit", "agents": "curfew"}
        file = {
            "kind": "secret-file",
            "title": "Random",
            "map": "map.yaml",
            "agents": 1,
            "equipment": {"alien": {"given": sorted(self.equipment)}},
            "mission_cards": {side: {"given": card} for side, card in missions.items() if card in self.cards},
            "logbook": "None.",
            "event": event,
            "mission": {"text": "None.", "goal": self.goal, "ends_game": self.ends_game},
        }
        return board, file, {}

    @property
    def equipment(self):
        return frozenset(card for card in self.cards if card.startswith("b"))
