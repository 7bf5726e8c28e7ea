"""The answer to a small Secret File, found by playing out every game. It shares no code with the product.

The rules are written again here from the manual and the keys' descriptions, in the plainest way. It reads documents as
plain dictionaries, and has no Agent on the board.
"""

from functools import cache
from itertools import combinations, product
from typing import NamedTuple

TERRAIN = {".": "field", "f": "forest", "c": "city", "l": "lake", "m": "mountain"}
COSTS = {"field": 1, "forest": 2, "city": 3}
DIE = (-2, -1, 0, 1, 2)
# Clockwise from the top, in axial coordinates. Which way is up does not matter, since every face is tried.
DIRECTIONS = ((1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1))
# How many cells a shape has, and how many pairs of them touch.
SHAPES = {"cell": (1, 0), "pair": (2, 1), "triangle": (3, 3), "rhombus": (4, 5), "row": (4, 3), "flower": (7, 12)}
STOCK = {
    "tokens": {
        "stargate": {"jumps": True},
        "saucer": {},
        "hut": {"detects": 1},
        "demonstration": {"moves": 1},
        "bike": {"carried": True, "steps": 2},
        "part": {"carried": True},
        "egg": {"carried": True},
    },
    "equipment": {
        "b03": {"effect": {"alien_steps": 9}},
        "b10": {"effect": {"alien_costs": {"lake": 1}}},
        "b11": {"effect": {"alien_costs": {"lake": 1}}, "lasts": "game"},
        "b12": {"effect": {"camp_again": True}},
    },
    "mission_cards": {
        "hermit": {
            "goal": {"never": {"camp": {"terrain": "field", "near": {"of": {"terrain": "city"}}}}},
            "effect": {"alien_costs": {"forest": 1}},
        },
        "curfew": {"side": "agents", "effect": {"alien_costs": {"city": 4}}},
    },
}
ON_ITS_ROUTE = "on its route"


class TooManyGamesError(Exception):
    pass


def many(value):
    return [] if value is None else value if isinstance(value, list) else [value]


def spelt_out(value, key):
    return {key: value} if isinstance(value, str) else value


def leaves(goal):
    parts = [part for how in ("all", "any", "in_order", "never") for part in many(goal.get(how))]
    return [leaf for part in parts for leaf in leaves(part)] if parts else [goal]


class Token(NamedTuple):
    # Its place in `event.tokens`.
    entry: int
    cell: str
    face_up: bool = True


class Game(NamedTuple):
    tokens: frozenset
    cell: str = ""
    hand: frozenset = frozenset()
    counters: tuple = ()
    # One number for each firing of a trigger that has `times`.
    fired: tuple = ()
    # Each firing's (last day, number in `Rulebook.effects`) or (last day, cells, terrain), in the order fired.
    rules: tuple = ()
    terrain: tuple = ()
    played: frozenset = frozenset()
    carried: frozenset = frozenset()
    detections: int = 0
    winner: str = ""


class Rulebook:
    def __init__(self, board, file, components):
        self.event, self.mission = file.get("event", {}), file["mission"]
        self.days = self.event.get("rules", {}).get("days", board["days"])
        self.ground, self.zones, self.axial = {}, {}, {}
        grid, zones = ([line.replace(" ", "") for line in board[key].splitlines()] for key in ("grid", "zones"))
        for row, column in product(range(len(grid)), range(len(grid[0]))):
            if grid[row][column] != "-":
                cell = f"{chr(65 + column)}{row + 1}"
                self.ground[cell], self.zones[cell] = TERRAIN[grid[row][column]], zones[row][column]
                line, along = (column, row) if board.get("hexes") == "flat" else (row, column)
                self.axial[cell] = (along - (line + (board.get("shifted") == "odd")) // 2, line)
        self.cell_at = {position: cell for cell, position in self.axial.items()}
        self.around = {cell: [other for other in self.ground if self.apart(cell, other) == 1] for cell in self.ground}
        self.pieces = pieces = {key: stock | components.get(key, {}) for key, stock in STOCK.items()}
        self.entries = many(self.event.get("tokens"))
        self.types = [pieces["tokens"][entry["type"]] for entry in self.entries]
        self.hand = many(file.get("equipment", {}).get("alien", {}).get("given"))
        dealt = file.get("mission_cards", {})
        given = [name for side in ("agents", "alien") for name in many(dealt.get(side, {}).get("given"))]
        self.missions = [pieces["mission_cards"][name] for name in given]
        own = {"stay_free": True} if self.mission["goal"] == "stay free" else self.mission["goal"]
        self.goal = {"all": [own, *(card["goal"] for card in self.missions if "goal" in card)]}
        self.leaves = leaves(self.goal)
        self.counters = self.event.get("counters", {})
        types = [pieces["tokens"][name] for name in dict.fromkeys(entry["type"] for entry in self.entries)]
        owners = [(None, owner) for owner in [self.event, *types, *self.missions]]
        owners += [(name, pieces["equipment"][name]) for name in self.hand]
        self.triggers = [(card, trigger) for card, owner in owners for trigger in many(owner.get("triggers"))]
        self.effects = [
            effect["rules"] for _, one in self.triggers for effect in many(one["then"]) if "rules" in effect
        ]
        self.changed_terrain = []
        self.fixed = Game(self.tokens_at([entry.get("at", ()) for entry in self.entries]))
        for change in many(self.event.get("changes")):
            if "terrain" in change:
                self.changed_terrain.append((change, self.select(change["terrain"]["of"], self.fixed, 0)))
        self.walks, self.apart = cache(self.walks), cache(self.apart)

    def spend(self, work):
        self.patience -= work
        if self.patience < 0:
            raise TooManyGamesError

    def apart(self, one, other):
        across, down = (a - b for a, b in zip(self.axial[one], self.axial[other], strict=True))
        return max(abs(across), abs(down), abs(across + down))

    def tokens_at(self, cells):
        routes = {Token(entry, ON_ITS_ROUTE) for entry, written in enumerate(self.entries) if "route" in written}
        return frozenset(Token(entry, cell) for entry, own in enumerate(cells) for cell in own) | routes

    def is_called(self, entry, names):
        return any(name in (self.entries[entry]["type"], self.entries[entry].get("name")) for name in many(names))

    def cell_of(self, token, day):
        if token.cell != ON_ITS_ROUTE:
            return token.cell
        route = self.entries[token.entry]["route"]
        return route[max(0, day - 1) * self.types[token.entry].get("moves", 0) % len(route)]

    def showing(self, game, day):
        """Each token that is face up: its entry, its type and its cell."""
        return [(one.entry, self.types[one.entry], self.cell_of(one, day)) for one in game.tokens if one.face_up]

    def blocked(self, game, day):
        return {cell for _, kind, cell in self.showing(game, day) if "alien" in many(kind.get("blocks"))}

    def holds_on(self, change, day):
        return change.get("from_day", 1) <= day <= change.get("to_day", day)

    def terrain(self, game, day):
        terrain = dict(self.ground)
        for change, cells in self.changed_terrain:
            if self.holds_on(change, day):
                terrain |= dict.fromkeys(cells, change["terrain"]["becomes"])
        for last_day, cells, becomes in game.terrain:
            if 0 < day <= last_day:
                terrain |= dict.fromkeys(cells, becomes)
        return terrain

    def select(self, where, game, day):
        """The cells of a place. Day 0 is the map as it is at the start."""
        cells = set(self.ground)
        for key, value in ({where: True} if isinstance(where, str) else where).items():
            if key == "cells":
                cells &= set(many(value))
            elif key in ("terrain", "zone"):
                kinds = self.zones if key == "zone" else self.terrain(game, day)
                cells = {cell for cell in cells if kinds[cell] in many(value)}
            elif key == "token":
                cells &= {cell for entry, _, cell in self.showing(game, day) if self.is_called(entry, value)}
            elif key == "near":
                near = spelt_out(value, "of")
                others = self.select(near["of"], game, day)
                cells = {cell for cell in cells if any(self.apart(cell, to) <= near.get("within", 1) for to in others)}
            elif key == "outside":
                cells -= self.select(value, game, day)
            else:
                edge = {cell for cell in cells if len(self.around[cell]) < 6}
                cells &= {"edge": edge, "here": {game.cell}, "anywhere": cells, "agents": set()}[key]
        return frozenset(cells)

    def in_force(self, game, day):
        for number, (card, trigger) in enumerate(self.triggers):
            if (card is None or card in game.played) and day in many(trigger.get("on_days", day)):
                when = trigger["when"]
                yield number, {when: "anywhere"} if isinstance(when, str) else when

    def react(self, game, day, first_day, raised):
        """Tries the triggers that one moment has raised. Their places are read as the moment found them."""
        before = game
        for number in raised:
            trigger = self.triggers[number][1]
            if game.winner or game.fired.count(number) == trigger.get("times"):
                continue
            if all(self.passes(test, game, before, day) for test in many(trigger.get("if"))):
                game = game._replace(fired=tuple(sorted(game.fired + (number,) * ("times" in trigger))))
                for effect in many(trigger["then"]):
                    game = self.carry_out(effect, game, first_day)
        return game

    def passes(self, test, game, before, day):
        if "alien" in test:
            return game.cell in self.select(test["alien"], before, day)
        if "carrying" in test:
            return any(self.is_called(entry, test["carrying"]) for entry, _ in game.carried)
        return test.get("at_least", 0) <= dict(game.counters)[test["counter"]] <= test.get("at_most", 99)

    def carry_out(self, effect, game, day):
        counters = dict(game.counters) | effect.get("set", {})
        for name, value in counters.items():
            counters[name] = max(0, min(value + effect.get("add", {}).get(name, 0), self.counters[name].get("max", 9)))
        game = game._replace(counters=tuple(counters.items()), winner=game.winner or effect.get("win", ""))
        last_day = min(self.days, day - 1 + effect.get("days", self.days))
        if day > self.days:
            return game
        if "rules" in effect:
            game = game._replace(rules=(*game.rules, (last_day, self.effects.index(effect["rules"]))))
        if "terrain" in effect:
            cells = self.select(effect["terrain"]["of"], game._replace(tokens=self.set_up), 0)
            game = game._replace(terrain=(*game.terrain, (last_day, cells, effect["terrain"]["becomes"])))
        if spread := spelt_out(effect.get("spread"), "terrain"):
            own = {"terrain": spread["terrain"]}
            cells = self.select({"near": {"of": own}, "outside": own}, game, day)
            cells &= self.select(spread.get("over", "anywhere"), game, day)
            game = game._replace(terrain=(*game.terrain, (last_day, cells, spread["terrain"])))
        for key in ("remove", "switch_off", "switch_on", "place"):
            if key in effect:
                game = self.change_tokens(key, spelt_out(effect[key], "token"), game, day)
        return game

    def change_tokens(self, key, which, game, day):
        cells = self.select(which.get("at", "here" if key == "place" else "anywhere"), game, day)
        tokens = set(game.tokens)
        for entry, written in enumerate(self.entries):
            if not self.is_called(entry, which["token"]):
                continue
            own = {token for token in tokens if token.entry == entry}
            if key == "place":
                new = {Token(entry, cell) for cell in cells - {token.cell for token in own}}
                owned = written.get("spare", 0) + sum(token.entry == entry for token in self.set_up)
                if "spare" in written and len(own | new) <= owned:
                    tokens |= new
            else:
                chosen = {token for token in own if self.cell_of(token, day) in cells}
                tokens -= chosen
                tokens |= {token._replace(face_up=key == "switch_on") for token in chosen if key != "remove"}
        return game._replace(tokens=frozenset(tokens))

    def drifts(self, game):
        """The game after each roll of the dice of the tokens that drift."""
        drifting = [entry for entry, kind in enumerate(self.types) if kind.get("drifts")]
        for directions in product(DIRECTIONS, repeat=len(drifting)):
            tokens = game.tokens
            for entry, (across, down) in zip(drifting, directions, strict=True):
                for _ in range(self.types[entry]["drifts"]):
                    own = {token for token in tokens if token.entry == entry}
                    positions = {token: self.axial[token.cell] for token in own}
                    moved = {token: self.cell_at.get((a + across, b + down)) for token, (a, b) in positions.items()}
                    if all(moved.values()):
                        tokens = tokens - own | {token._replace(cell=cell) for token, cell in moved.items()}
            yield game._replace(tokens=tokens)

    def rules_of_the_move(self, game, day, roll):
        """The Alien's steps, the cost of each cell that it may enter, and whether it may camp again."""
        effects = [self.event.get("rules", {})]
        effects += [change for change in many(self.event.get("changes")) if self.holds_on(change, day)]
        effects += [self.effects[number] for last_day, number in game.rules if day <= last_day]
        cards = [*self.missions, *(self.pieces["equipment"][name] for name in sorted(game.played))]
        steps, extra, costs, again = 5, roll, dict(COSTS), False
        for card in [*({"effect": effect} for effect in effects), *cards]:
            effect = card.get("effect", {})
            steps, extra = effect.get("alien_steps", steps), extra + effect.get("alien_extra_steps", 0)
            for terrain, cost in effect.get("alien_costs", {}).items():
                if terrain in costs or card.get("side") != "agents":
                    costs[terrain] = cost
            costs = {terrain: costs[terrain] for terrain in costs.keys() - many(effect.get("alien_cannot_enter"))}
            again |= effect.get("camp_again", False)
        loads = {self.entries[entry]["type"] for entry, _ in game.carried}
        extra += sum(self.pieces["tokens"][name].get("steps", 0) for name in loads)
        closed, terrain = self.blocked(game, day), self.terrain(game, day)
        open_cells = [(cell, costs[kind]) for cell, kind in terrain.items() if kind in costs and cell not in closed]
        return max(1, steps + extra), tuple(open_cells), again

    def walks(self, start, steps, costs, twins, watched):
        """Every route's last cell, the steps that it spends, and the `watched` cells that it enters."""
        costs, twins, found, unfinished = dict(costs), dict(twins), set(), [(start, 0, frozenset())]
        while unfinished:
            cell, spent, entered = unfinished.pop()
            for step in self.around[cell]:
                end = twins.get(step, step)
                if step in costs and end in costs and spent + costs[step] <= steps:
                    walk = (end, spent + costs[step], entered | watched & {step, end})
                    unfinished += [walk] * (walk not in found)
                    found.add(walk)
            self.spend(1)
        return found

    def moves(self, game, day, roll):
        """Each move: the game after its triggers, whether it may end on an old camp, and what the goals count."""
        steps, costs, again = self.rules_of_the_move(game, day, roll)
        showing, waiting = self.showing(game, day), list(self.in_force(game, day))
        gates = [(entry, cell) for entry, kind, cell in showing if kind.get("jumps")]
        twins = frozenset((one, other) for (a, one), (b, other) in product(gates, gates) if a == b and one != other)
        wishes = [*self.leaves, *(when for _, when in waiting)]
        wheres = [wish.get("camp") or wish.get("cross") or wish.get("deliver", {}).get("to") for wish in wishes]
        places = [self.select(where, game, day) if where else frozenset() for where in wheres]
        watched = frozenset().union(*(cells for wish, cells in zip(wishes, places, strict=True) if "cross" in wish))
        outcomes, walks = set(), self.walks(game.cell, steps, costs, twins, watched)
        self.spend(5 + len(walks))
        for camp, spent, entered in walks:
            if camp == game.cell:
                continue
            found = {(entry, camp) for entry, kind, cell in showing if kind.get("carried") and cell == camp}
            found -= game.carried
            detections = sum(self.apart(camp, cell) <= kind.get("detects", -1) for _, kind, cell in showing)
            detections *= not any(kind.get("hides") and cell == camp for _, kind, cell in showing)
            counted = []
            for wish, cells in zip(wishes, places, strict=True):
                if "fetch" in wish:
                    counted.append(frozenset(token for token in found if self.is_called(token[0], wish["fetch"])))
                elif "deliver" in wish:
                    load = (
                        token for token in game.carried | found if self.is_called(token[0], wish["deliver"]["token"])
                    )
                    counted.append(frozenset(load if camp in cells else ()))
                elif "steps" in wish or "detected" in wish:
                    counted.append(spent >= wish["steps"] if "steps" in wish else detections > 0)
                else:
                    counted.append(cells & (entered if "cross" in wish else {camp}))
            raised = tuple(number for (number, _), it in zip(waiting, counted[len(self.leaves) :], strict=True) if it)
            outcomes.add((camp, frozenset(found), detections, tuple(counted[: len(self.leaves)]), raised))
        for camp, found, detections, counted, raised in outcomes:
            after = game._replace(cell=camp, carried=game.carried | found)
            after = self.react(after._replace(detections=game.detections + detections), day, day + 1, raised)
            today = tuple(
                dict(after.counters)[leaf["counter"]] >= leaf["at_least"] if "counter" in leaf else it
                for leaf, it in zip(self.leaves, counted, strict=True)
            )
            yield after, again, today

    def next_day(self, game, day):
        lasting = frozenset(name for name in game.played if self.pieces["equipment"][name].get("lasts") == "game")
        rules, terrain = (tuple(one for one in firings if one[0] >= day) for firings in (game.rules, game.terrain))
        for woken in set(self.drifts(game._replace(played=lasting, rules=rules, terrain=terrain))):
            ready = self.react(
                woken, day, day, [number for number, when in self.in_force(woken, day) if "morning" in when]
            )
            if ready.winner:
                yield ready, True, None
                continue
            for card, roll in product([None, *game.hand], DIE if day in many(self.event.get("die")) else [0]):
                played = ready._replace(hand=game.hand - {card}, played=lasting | {card} - {None})
                yield from self.moves(played, day, roll)

    def has_shape(self, cells, shape):
        size, touching = SHAPES[shape]
        for chosen in combinations(cells, size):
            distances = [self.apart(one, other) for one, other in combinations(chosen, 2)]
            lines = zip(*((a, b, a + b) for a, b in map(self.axial.get, chosen)), strict=True)
            if distances.count(1) == touching and (shape != "row" or any(len(set(line)) == 1 for line in lines)):
                return True
        return False

    def met(self, goal, detections, diary, after=0):
        """The day on which `goal` is met when only the days past `after` count, or None.

        The diary has, for each day, what each simple goal may count.
        """
        if "stay_free" in goal:
            return after
        if "detected" in goal:
            return after if detections <= goal["detected"]["at_most"] else None
        if "never" in goal:
            return after if self.met(goal["never"], detections, diary) is None else None
        if "in_order" in goal:
            for part in goal["in_order"]:
                after = None if after is None else self.met(part, detections, diary, after)
            return after
        if parts := goal.get("all") or goal.get("any"):
            days = [self.met(part, detections, diary, after) for part in parts]
            done = [day for day in days if day is not None]
            return min(done, default=None) if "any" in goal else max(done) if len(done) == len(days) else None
        counted, leaf = frozenset(), self.leaves.index(goal)
        for day in range(after + 1, len(diary) + 1):
            if day <= goal.get("by_day", day) and day == goal.get("on_day", day):
                today = diary[day - 1][leaf]
                if "counter" in goal:
                    is_met = today
                else:
                    counted = today if "deliver" in goal else counted | today
                    is_met = (
                        self.has_shape(counted, goal["shape"])
                        if "shape" in goal
                        else len(counted) >= goal.get("count", 1)
                    )
                if is_met:
                    return day
        return None

    def set_ups(self):
        """The tokens, for each way in which they can be placed."""
        choices = [
            combinations(self.select(entry["among"], self.fixed, 0), entry.get("count", 1))
            if "by" in entry
            else [entry.get("at", ())]
            for entry in self.entries
        ]
        apart = (cells for cells in product(*choices) if len(set().union(*cells)) == sum(map(len, cells)))
        return map(self.tokens_at, apart)

    def answer(self, patience=5000):
        """The winning starts and the earliest day, or None if there are too many games to play out quickly."""
        self.patience = patience
        try:
            wins = {win for self.set_up in self.set_ups() for win in self.wins()}
        except TooManyGamesError:
            return None
        return sorted({start for start, _ in wins}), min((day for _, day in wins), default=None)

    def wins(self):
        counters = tuple((name, counter.get("start", 0)) for name, counter in self.counters.items())
        blank, ends_game = Game(self.set_up, "", frozenset(self.hand), counters), self.mission.get("ends_game")
        starts = self.select(self.event.get("start", "anywhere"), blank, 0)
        starts &= self.select({"terrain": ["field", "forest"]}, blank, 0) - self.blocked(blank, 0)
        next_day = cache(lambda game, day: set(self.next_day(game, day)))
        met = cache(lambda detections, diary: self.met(self.goal, detections, diary))
        lines = {(cell, frozenset([cell]), (), blank._replace(cell=cell)) for cell in starts}
        for today in range(1, self.days + 1):
            longer = set()
            for start, camps, diary, game in lines:
                for after, may_camp_again, counted in next_day(game, today):
                    if may_camp_again or after.cell not in camps:
                        longer.add((start, camps | {after.cell}, (*diary, counted) if counted else diary, after))
                self.spend(len(next_day(game, today)) / 5)
            lines = set()
            for start, camps, diary, game in longer:
                day = met(game.detections, diary) if ends_game or game.winner or today == self.days else None
                if game.winner == "alien" or (day is not None and not game.winner):
                    yield start, today if day is None or ends_game else day
                elif not game.winner:
                    lines.add((start, camps, diary, game))
