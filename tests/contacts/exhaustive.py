"""Random small Secret Files, and their answers by playing out every game. It shares no code with the product.

The rules are written again here from docs/secret-files.md and docs/contacts-rulings.md, in the plainest way.
"""

from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import islice, product
from typing import NamedTuple

TERRAIN = {".": "field", "f": "forest", "c": "city", "l": "lake"}
COSTS = {"field": 1, "forest": 2, "city": 3}
MOST_GAMES = 2500
DIE = (-2, -1, 0, 1, 2)
VERBS = ("camp", "cross", "fetch", "deliver", "detected")
COMBINATORS = ("all", "any", "in_order", "never")
EVENTS = ("none", "stargate", "bike", "hut", "saucer", "terrain", "slow", "closed", "die", "camp_again")
# Equipment, then Mission cards: one of the Alien's and one of the Agents'.
CARDS = ("none", "b03", "b10", "b11", "b12", "hermit", "curfew")
HERMIT = {"never": {"camp": {"terrain": "field", "near": {"of": {"terrain": "city"}}}}}


def name(cell):
    return f"{chr(65 + cell[0])}{cell[1] + 1}"


class Day(NamedTuple):
    camp: tuple
    entered: frozenset = frozenset()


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
        return board, file

    @property
    def equipment(self):
        return frozenset(card for card in self.cards if card.startswith("b"))

    def around(self, cell):
        line, along = cell if self.flat else cell[::-1]
        lean = 1 if (line % 2 == 1) != self.odd else -1
        near = [(line, along - 1), (line, along + 1)]
        near += [(line + step, along + shift) for step in (-1, 1) for shift in (0, lean)]
        return [pair if self.flat else pair[::-1] for pair in near]

    def has(self, event, day):
        return event in self.events and day >= self.turning_day

    def terrain(self, cell, day):
        symbol = self.rows[cell[1]][cell[0]]
        return "field" if self.has("terrain", day) and symbol in "fl" else TERRAIN[symbol]

    def costs(self, day, swims):
        costs = dict(COSTS)
        if "curfew" in self.cards:
            costs["city"] = 4
        if self.has("closed", day):
            costs.pop(self.closed, None)
        if "hermit" in self.cards:
            costs["forest"] = 1
        if swims:
            costs["lake"] = 1
        return {cell: costs[self.terrain(cell, day)] for cell in self.cells if self.terrain(cell, day) in costs}

    def is_in(self, cell, where, day, tokens):
        if "near" in where:
            near = (other for other in [cell, *self.around(cell)] if other in self.cells)
            if not any(self.is_in(other, where["near"]["of"], day, tokens) for other in near):
                return False
        return (
            ("cells" not in where or name(cell) in where["cells"])
            and ("terrain" not in where or self.terrain(cell, day) == where["terrain"])
            and ("token" not in where or cell in tokens[where["token"]])
        )

    def met(self, goal, game, tokens, after=0):
        """The day on which `goal` is met when only the days past `after` count, or None."""
        if "detected" in goal:
            huts = tokens.get("hut", ())
            seen = sum(day.camp in [hut, *self.around(hut)] for day in game[1:] for hut in huts)
            return after if seen <= goal["detected"]["at_most"] else None
        if "never" in goal:
            return after if self.met(goal["never"], game, tokens) is None else None
        if "in_order" in goal:
            for part in goal["in_order"]:
                after = None if after is None else self.met(part, game, tokens, after)
            return after
        if parts := goal.get("all") or goal.get("any"):
            days = [self.met(part, game, tokens, after) for part in parts]
            done = [day for day in days if day is not None]
            return min(done, default=None) if "any" in goal else max(done) if len(done) == len(days) else None
        counted = set()
        for day in range(after + 1, len(game)):
            if day > goal.get("by_day", day) or day != goal.get("on_day", day):
                continue
            camp, earlier = game[day].camp, {past.camp for past in game[1:day]}
            if "fetch" in goal:
                counted |= ({camp} & set(tokens[goal["fetch"]])) - earlier
            elif "deliver" in goal:
                if self.is_in(camp, goal["deliver"]["to"], day, tokens):
                    counted = {camp, *earlier} & set(tokens[goal["deliver"]["token"]])
            else:
                cells = [camp] if "camp" in goal else game[day].entered
                counted |= {cell for cell in cells if self.is_in(cell, goal.get("camp") or goal["cross"], day, tokens)}
            if len(counted) >= goal.get("count", 1):
                return day
        return None

    def answer(self):
        """The winning starts and the earliest day, or None if there are too many games to play out quickly."""
        goal = {"all": [self.goal, *[HERMIT] * ("hermit" in self.cards)]}
        ends = self.tokens.get("stargate", [])
        twins, routes_count = dict(zip(ends, ends[::-1], strict=True)), "cross" in str(goal)

        costs_on = cache(self.costs)

        @cache
        def moves(cell, steps, day, swims):
            costs, found = costs_on(day, swims), set()
            for step in self.around(cell):
                end = twins.get(step, step)
                if step in costs and end in costs and costs[step] <= steps:
                    entered = frozenset([step, end] * routes_count)
                    onward = moves(end, steps - costs[step], day, swims)
                    found |= {Day(end, entered), *(Day(last, entered | more) for last, more in onward)}
            return found

        def next_days(game, hand):
            day, camps = len(game), [past.camp for past in game]
            rolls = DIE if "die" in self.events and day == self.turning_day else [0]
            for card, roll in product([None, *hand], rolls):
                left = hand - {card}
                steps = (9 if card == "b03" else self.steps) + roll - self.has("slow", day)
                steps += 2 * any(bike in camps[1:] for bike in self.tokens.get("bike", ()))
                swims = card == "b10" or "b11" in self.equipment - left
                barred = camps[-1:] if card == "b12" or self.has("camp_again", day) else camps
                for move in moves(camps[-1], max(1, steps), day, swims):
                    if move.camp not in barred:
                        yield (*game, move), left

        starts, days = set(), set()
        for saucer in self.tokens.get("saucer", [None]):
            tokens = {**self.tokens, "saucer": [saucer]}
            games = {((Day(cell),), self.equipment) for cell in self.cells if self.cells[cell] in ("field", "forest")}
            for today in range(1, self.days + 1):
                longer = list(islice((more for game, hand in games for more in next_days(game, hand)), MOST_GAMES))
                if len(longer) == MOST_GAMES:
                    return None
                games = set(longer)
                judged = {game for game, _ in games} if self.ends_game or today == self.days else ()
                won = {game: day for game in judged if (day := self.met(goal, game, tokens)) is not None}
                starts |= {name(game[0].camp) for game in won}
                days |= {today if self.ends_game else day for day in won.values()}
                games = {(game, hand) for game, hand in games if game not in won}
        return sorted(starts), min(days, default=None)
