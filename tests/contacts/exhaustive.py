"""Random small Secret Files, and their answers by playing out every game. It shares no code with the product."""

from dataclasses import dataclass

COSTS = {".": 1, "f": 2, "c": 3}
TERRAIN = {"field": ".", "forest": "f", "city": "c"}


def name(cell):
    return f"{chr(65 + cell[0])}{cell[1] + 1}"


@dataclass
class Puzzle:
    rows: list
    flat: bool
    odd: bool
    days: int
    steps: int
    gates: dict
    goal: dict

    @classmethod
    def random(cls, chance):
        columns, height = chance.choice([(3, 3), (4, 2), (4, 3), (2, 4)])
        rows = [[chance.choice(".....fflc-") for _ in range(columns)] for _ in range(height)]
        rows[chance.randrange(height)][chance.randrange(columns)] = "c"
        flat, odd = chance.random() < 0.5, chance.random() < 0.5
        puzzle = cls(rows, flat, odd, chance.randint(1, 4), chance.randint(1, 4), {}, {})
        open_cells = [cell for cell, symbol in puzzle.cells.items() if symbol in COSTS]
        if len(open_cells) > 1 and chance.random() < 0.4:
            one, other = chance.sample(open_cells, 2)
            puzzle.gates = {one: other, other: one}
        puzzle.goal = puzzle.random_goal(chance, 3)
        # Every route is a move of its own where crossing counts, so those games must be shorter.
        puzzle.steps = min(puzzle.steps, {1: 4, 2: 3, 3: 2, 4: 1}[puzzle.days] + 2 * ("cross" not in str(puzzle.goal)))
        return puzzle

    def random_goal(self, chance, depth):
        verb = chance.choice(["camp", "cross"] + (["all", "any", "in_order", "in_order", "never"] if depth else []))
        if verb == "never":
            return {verb: self.random_goal(chance, depth - 1)}
        if verb not in ("camp", "cross"):
            return {verb: [self.random_goal(chance, depth - 1) for _ in range(chance.randint(1, 2) + (depth == 3))]}
        if chance.random() < 0.05:
            return {"detected": {"at_most": 0}}
        cells = [name(cell) for cell in chance.choices(list(self.cells), k=chance.randint(1, 5))]
        goal = {verb: chance.choice([{"cells": cells}, {"terrain": chance.choice(["field", "field", "forest"])}])}
        for key, odds in (("count", 0.4), ("by_day", 0.15), ("on_day", 0.1)):
            if chance.random() < odds:
                goal[key] = chance.randint(1, 3)
        return goal

    @property
    def cells(self):
        return {(c, r): symbol for r, row in enumerate(self.rows) for c, symbol in enumerate(row) if symbol != "-"}

    def documents(self):
        tokens = [{"type": "stargate", "at": [name(gate) for gate in self.gates]}] if self.gates else []
        board = {
            "kind": "hex-map",
            "name": "Random",
            "days": self.days,
            "hexes": "flat" if self.flat else "pointy",
            "shifted": "odd" if self.odd else "even",
            "grid": "\n".join(map("".join, self.rows)),
            "zones": "\n".join("A" * len(row) for row in self.rows),
        }
        file = {
            "kind": "secret-file",
            "title": "Random",
            "map": "map.yaml",
            "agents": 1,
            "logbook": "None.",
            "event": {"rules": {"alien_steps": self.steps}, "tokens": tokens},
            "mission": {"text": "None.", "goal": self.goal},
        }
        return board, file

    def around(self, cell):
        line, along = cell if self.flat else cell[::-1]
        lean = 1 if (line % 2 == 1) != self.odd else -1
        near = [(line, along - 1), (line, along + 1)]
        near += [(line + step, along + shift) for step in (-1, 1) for shift in (0, lean)]
        return [pair if self.flat else pair[::-1] for pair in near]

    def moves(self, cell, steps, cells):
        """Each move, as its last cell and all the cells that it enters."""
        found = set()
        for step in self.around(cell):
            if (cost := COSTS.get(cells.get(step), 99)) <= steps:
                end = self.gates.get(step, step)
                entered = frozenset([step, end])
                found |= {
                    (end, entered),
                    *((last, entered | more) for last, more in self.moves(end, steps - cost, cells)),
                }
        return found

    def met(self, goal, game, after=0):
        """The day on which `goal` is met when only the days past `after` count, or None."""
        if "detected" in goal:
            return after
        if "never" in goal:
            return after if self.met(goal["never"], game) is None else None
        if "in_order" in goal:
            for part in goal["in_order"]:
                after = None if after is None else self.met(part, game, after)
            return after
        if parts := goal.get("all") or goal.get("any"):
            days = [self.met(part, game, after) for part in parts]
            done = [day for day in days if day is not None]
            return min(done, default=None) if "any" in goal else max(done) if len(done) == len(days) else None
        where, counted = goal.get("camp") or goal["cross"], set()
        for day in range(after + 1, len(game)):
            if day <= goal.get("by_day", day) and day == goal.get("on_day", day):
                for column, row in [game[day][0]] if "camp" in goal else game[day][1]:
                    if name((column, row)) in where.get("cells", ()) or self.rows[row][column] == TERRAIN.get(
                        where.get("terrain")
                    ):
                        counted.add((column, row))
            if len(counted) >= goal.get("count", 1):
                return day
        return None

    def answer(self):
        """The winning starts and the earliest day."""
        cells = self.cells
        moves = {cell: self.moves(cell, self.steps, cells) for cell in cells}
        if "cross" not in str(self.goal):
            moves = {cell: {(end, frozenset()) for end, _ in found} for cell, found in moves.items()}
        games = [[(cell, frozenset())] for cell, symbol in cells.items() if symbol in ".f"]
        starts, days = set(), set()
        while games:
            game = games.pop()
            camps = [camp for camp, _ in game]
            if len(game) <= self.days:
                games += [[*game, move] for move in moves[camps[-1]] if move[0] not in camps]
            elif (day := self.met(self.goal, game)) is not None:
                starts.add(name(camps[0]))
                days.add(day)
        return sorted(starts), min(days, default=None)
