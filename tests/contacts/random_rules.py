"""Random small Secret Files with counters and triggers, as plain dictionaries."""

import json
from pathlib import Path

from contacts.exhaustive import COSTS, TERRAIN, spelt_out
from contacts.puzzles import CARDS, COMBINATORS, name

from playproof.authoring.catalogue import KINDS
from playproof.authoring.checking import Project
from playproof.authoring.kinds import reader_of

WHENS = ("morning", "camp", "cross", "fetch", "steps", "detected")
EFFECTS = ("add", "set", "rules", "terrain", "spread", "win", "place", "remove", "switch_off", "switch_on")
GOALS = ("camp", "cross", "fetch", "deliver", "detected", "counter", "shape", "stay_free")
OWNERS = ("event", "tokens", "mission_cards", "equipment")
STOCK_TOKENS = ("stargate", "bike", "egg", "hut", "saucer")
OWN_TOKENS = {
    "anvil": {"carried": True, "steps": -1},
    "flag": {},
    "rock": {"blocks": "alien"},
    "patrol": {"blocks": "alien", "moves": 1},
    "comet": {"moves": 2},
    "bush": {"hides": True},
    "cloud": {"hides": True, "drifts": 1},
    "herd": {"blocks": "alien", "drifts": 1},
    "balloon": {"drifts": 2},
}
CARGO = ("egg", "bike", "anvil")
ON_TRIAL = "The trigger on trial."
PLACEABLE = ("flag", "rock", "hut", "bush")


def write(desk, documents):
    for path, document in zip(("map.yaml", "file.yaml", "own.yaml"), documents, strict=True):
        desk.write(path, json.dumps(document))
    return "file.yaml"


def scenario_of(desk, documents):
    """None if the checks refuse the file, as they do some that chance has written."""
    project = Project.open(KINDS, [Path(write(desk, documents))])
    project.read()
    if any(finding.is_error for finding in project.findings()):
        return None
    return project.documents[0].once(reader_of(project.documents[0]).read)


def stake_of(effect):
    key, value = next(iter(effect.items()))
    if key in ("terrain", "spread"):
        return {"terrain": value.get("becomes") or value["terrain"]}
    if key in ("place", "remove", "switch_off", "switch_on"):
        return {"token": spelt_out(value, "token")["token"]}
    return None


class RandomRules:
    """One file. Its trigger on trial has the given event, effect and owner, and its goal has the given verb."""

    sizes = ((3, 3), (4, 2), (2, 4), (3, 2))
    always, whens, effects = "c...f", WHENS, EFFECTS
    # The days and the Alien's steps to choose from, and the odds of each thing that was not asked for.
    lengths, speeds, clutter = (2, 3, 3, 3, 4), (1, 2, 2, 3), 1

    def __init__(self, chance, when=None, effect=None, goal=None, owner=None, token=None):
        self.chance = chance
        when, effect = when or chance.choice(self.whens), effect or chance.choice(self.effects)
        goal = goal or chance.choice(["camp", "counter", *GOALS])
        self.days = chance.choice(self.lengths)
        self.draw_the_map()
        self.tokens, self.counters = {}, {}
        # A place that the trigger on trial changes. The goal is often about it, or few triggers would matter.
        self.stake = None
        self.own = {"tokens": {}, "mission_cards": {}, "equipment": {}, "agents": {}}
        self.file = {"kind": "secret-file", "title": "Random", "map": "map.yaml", "components": "own.yaml"}
        self.file |= {"agents": 1, "logbook": "None.", "equipment": {}, "mission_cards": {}}
        self.event = {"rules": {"alien_steps": 2 if when == "steps" else chance.choice(self.speeds)}, "triggers": []}
        for kind in [*filter(None, [token]), *chance.sample([*STOCK_TOKENS, *OWN_TOKENS], self.extras())]:
            self.token(kind)
        first = self.trigger(when, effect) | {"text": ON_TRIAL}
        self.add_trigger(first, owner or chance.choice(["event", "event", *OWNERS]))
        if effect == "switch_on":
            switch = {"switch_off": stake_of(first["then"][0])["token"]}
            self.event["triggers"].insert(
                0, {"when": chance.choice(["morning", "morning", "camp"]), "times": 1, "then": switch}
            )
        for _ in range(self.extras()):
            self.add_trigger(self.trigger(), chance.choice(["event"] * 5 + list(OWNERS)))
        self.stake = stake_of(first["then"][0])
        goal = self.goal(chance.choice([0, 0, 1, 2]), goal)
        ends_game = goal != "stay free" and self.sometimes(0.25)
        self.file["mission"] = {"text": "None.", "goal": goal, "ends_game": ends_game}
        self.add_events_and_cards()

    def sometimes(self, odds):
        return self.chance.random() < odds

    def extras(self):
        return self.chance.choice([0, 1, 1, 2]) * self.sometimes(self.clutter)

    def draw_the_map(self):
        chance = self.chance
        columns, height = chance.choice(self.sizes)
        symbols = [*self.always, *chance.choices("....fflm-", k=columns * height - len(self.always))]
        chance.shuffle(symbols)
        rows = ["".join(symbols[row * columns : (row + 1) * columns]) for row in range(height)]
        self.board = {"kind": "hex-map", "name": "Random", "days": self.days, "grid": "\n".join(rows)}
        self.board |= {"hexes": chance.choice(["flat", "pointy"]), "shifted": chance.choice(["odd", "even"])}
        self.board["zones"] = "\n".join([("A" * (columns // 2)).ljust(columns, "B")] * height)
        cells = {name((c, r)): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol != "-"}
        self.cells = {cell: TERRAIN[symbol] for cell, symbol in cells.items()}
        self.zones = sorted({"AB"[ord(cell[0]) - 65 >= columns // 2] for cell in cells})
        self.free = [cell for cell, terrain in self.cells.items() if terrain in COSTS]
        chance.shuffle(self.free)

    def token(self, *kinds):
        """The name of a token of one of those types, which is added to the file if it has none."""
        chance = self.chance
        if there := [kind for kind in self.tokens if kind in kinds or not kinds]:
            return chance.choice(there)
        kind = chance.choice(kinds or [*STOCK_TOKENS, *OWN_TOKENS])
        own = OWN_TOKENS.get(kind, {})
        count = 2 if kind in ("stargate", "saucer") or "moves" in own else chance.randint(1, 2)
        if count > len(self.free):
            raise NoRoomError
        cells = [self.free.pop() for _ in range(count)]
        placed = {"by": "alien", "among": {"cells": cells}} if kind == "saucer" else {"at": cells}
        self.tokens[kind] = {"type": kind, **({"route": cells} if "moves" in own else placed)}
        if kind in OWN_TOKENS:
            self.own["tokens"][kind] = {"name": kind, **own}
        return kind

    def counter(self):
        counter = self.chance.choice(["noise", "noise", "noise", "fuel"])
        self.counters.setdefault(counter, {"start": self.chance.choice([0, 0, 1]), "max": self.chance.randint(2, 3)})
        return counter

    def some_cells(self):
        return {"cells": self.chance.sample(list(self.cells), self.chance.randint(1, 4))}

    def place(self, here=False):
        chance = self.chance
        if self.stake and not here and self.sometimes(0.7):
            return self.stake
        sorts = ["cells", "cells", "terrain", "terrain", "zone", "token", "token", "near", "outside", "edge"]
        match chance.choice(sorts + ["here", "near here"] * 4 * here):
            case "cells":
                return self.some_cells()
            case "terrain":
                return {"terrain": chance.choice(list(self.cells.values()))}
            case "zone":
                return {"zone": chance.choice(self.zones)}
            case "token":
                return {"token": self.token()}
            case "near":
                return {"near": {"of": self.place(here)}}
            case "outside":
                return {"outside": self.place(here)}
            case "edge":
                return chance.choice(["edge", "anywhere", {"outside": "edge"}])
            case "here":
                return "here"
        return {"near": "here", **({"outside": "here"} if self.sometimes(0.3) else {})}

    def rules(self):
        chance = self.chance
        terrain = chance.choice([*self.cells.values(), "lake"])
        return chance.choice(
            [
                {"alien_extra_steps": chance.choice([-2, -1, 1, 2])},
                {"alien_steps": chance.randint(1, 3)},
                {"alien_costs": {terrain: chance.randint(1, 3)}},
                {"alien_cannot_enter": [terrain]},
                {"camp_again": True},
            ]
        )

    def effect(self, key):
        chance = self.chance
        days = {"days": chance.randint(1, 2)} if self.sometimes(0.5) else {}
        match key:
            case "add":
                return {key: {self.counter(): chance.choice([1, 1, 1, 2, -1])}}
            case "set":
                return {key: {self.counter(): chance.randint(0, 2)}}
            case "rules":
                return {key: self.rules(), **days}
            case "terrain":
                return {key: {"of": self.place(here=True), "becomes": chance.choice([*TERRAIN.values()])}, **days}
            case "spread":
                over = {"over": self.place(here=True)} if self.sometimes(0.4) else {}
                return {key: {"terrain": chance.choice(list(self.cells.values())), **over}, **days}
            case "win":
                return {key: chance.choice(["alien", "agents"])}
        kind = self.token(*PLACEABLE) if key == "place" else self.token()
        if key == "place":
            self.tokens[kind]["spare"] = chance.randint(1, 2)
        return {key: {"token": kind, "at": self.place(here=True)} if self.sometimes(0.5) else kind}

    def when(self, event):
        if event == "detected":
            self.token("hut")
        if event == "fetch":
            return {event: self.token(*CARGO)}
        if event == "steps":
            return {event: self.chance.randint(2, max(self.speeds))}
        return {event: self.place()} if event in ("camp", "cross", "visit") else event

    def condition(self):
        chance = self.chance
        match chance.choice(["counter", "counter", "counter", "alien", "alien", "carrying"]):
            case "alien":
                return {"alien": self.place()}
            case "carrying":
                return {"carrying": self.token(*CARGO)}
        bounds = chance.choice([{"at_least": 1}, {"at_least": 2}, {"at_most": 1}, {"at_least": 1, "at_most": 1}])
        return {"counter": self.counter(), **bounds}

    def trigger(self, when=None, effect=None):
        chance = self.chance
        keys = [
            effect or chance.choice(["add", *self.effects]),
            *chance.sample(["add", "add", *self.effects], self.sometimes(0.4)),
        ]
        trigger = {"when": self.when(when or chance.choice(self.whens)), "then": [self.effect(key) for key in keys]}
        if self.sometimes(0.2 + 0.15 * self.clutter):
            trigger["if"] = [self.condition() for _ in range(chance.choice([1, 1, 2]))]
        if self.sometimes(0.25):
            trigger["on_days"] = sorted(chance.sample(range(1, self.days + 1), chance.randint(1, 2)))
        if self.sometimes(0.25):
            trigger["times"] = chance.randint(1, 2)
        return trigger

    def give(self, pile, side, card):
        self.file[pile].setdefault(side, {"given": []})["given"].append(card)

    def add_trigger(self, trigger, owner):
        if owner == "event":
            piece = self.event
        elif owner == "tokens":
            piece = self.own[owner][self.token(*OWN_TOKENS)]
        else:
            if not self.own[owner]:
                self.own[owner]["gadget" if owner == "equipment" else "oath"] = card = {"side": "alien", "name": "Own"}
                card |= {"lasts": "game"} if owner == "equipment" and self.sometimes(0.5) else {}
                self.give(owner, "alien", *self.own[owner])
            [piece] = self.own[owner].values()
        piece.setdefault("triggers", []).append(trigger)

    def goal(self, depth, verb=None):
        chance = self.chance
        if verb == "stay_free":
            return "stay free"
        if depth:
            how = chance.choice(["all", *COMBINATORS])
            if how == "never":
                return {"all": [{how: self.goal(depth - 1, verb)}, self.goal(0)]}
            return {how: chance.sample([self.goal(depth - 1, verb), self.goal(0)], 2)}
        verb = verb or chance.choice(["camp", "camp", "counter", *GOALS[:-1]])
        count = {"count": chance.randint(1, 2 + (verb in ("camp", "cross")))}
        match verb:
            case "detected":
                self.token("hut")
                return {verb: {"at_most": chance.randrange(3)}}
            case "counter":
                goal = {verb: self.counter(), "at_least": chance.randint(1, 2)}
            case "shape":
                shape = chance.choice(["pair", "pair", "triangle", "triangle", "rhombus", "row"])
                goal = {chance.choice(["camp", "cross"]): self.place(), "shape": shape}
            case "fetch":
                goal = {verb: self.token(*CARGO), **count}
            case "deliver":
                goal = {verb: {"token": self.token(*CARGO), "to": self.place()}}
            case _:
                goal = {verb: self.place(), **count}
        timing = chance.choice(["by_day", "on_day", "on_day", None, None, None, None])
        return goal | ({timing: chance.choice([1, 2, 2, self.days, self.days])} if timing else {})

    def add_events_and_cards(self):
        chance = self.chance
        for _ in range(self.extras() * self.sometimes(0.7)):
            first = chance.randint(1, self.days)
            terrain = {"terrain": {"of": self.some_cells(), "becomes": chance.choice([*TERRAIN.values()])}}
            change = {"from_day": first, "to_day": chance.randint(first, self.days)}
            self.event.setdefault("changes", []).append(change | (terrain if self.sometimes(0.4) else self.rules()))
        if self.sometimes(0.1 * self.clutter):
            self.event["die"] = [chance.randint(1, self.days)]
        if self.sometimes(0.3 * self.clutter) and (card := chance.choice(CARDS[1:])):
            pile = "equipment" if card.startswith("b") else "mission_cards"
            self.give(pile, "agents" if card == "curfew" else "alien", card)

    def documents(self):
        event = self.event | {"tokens": list(self.tokens.values()), "counters": self.counters}
        return self.board, self.file | {"event": event}, {"kind": "contacts-components", "name": "Own", **self.own}

    @classmethod
    def accepted(cls, desk, chance, **wishes):
        """The scenario of a file that the checks accept."""
        return next(filter(None, (scenario_of(desk, cls.drawn(chance, **wishes)) for _ in range(50))))

    @classmethod
    def drawn(cls, chance, **wishes):
        while True:
            try:
                return cls(chance, **wishes).documents()
            except NoRoomError:
                continue


class TightRules(RandomRules):
    """Two or three short moves and little else, so that one trigger often decides, and all is soon played out."""

    sizes, lengths, speeds, clutter = ((3, 2), (4, 2), (2, 4)), (2, 2, 3), (1, 2), 0.3

    def place(self, here=False):
        if self.stake and not here:
            return self.stake
        return self.chance.choice([self.some_cells(), self.some_cells(), super().place(here)])

    def goal(self, depth, verb=None):
        if verb == "camp":
            return {verb: self.place(), "on_day": self.days}
        return super().goal(depth * self.sometimes(0.3), verb)


class RandomHunt(RandomRules):
    """A file for games with Agents: it also has their events, announcements, and secret counters and tokens."""

    sizes, always = ((4, 3), (3, 4), (5, 2)), "cc...f"
    whens = (*WHENS, "camp", "visit", "captured")
    effects = (*EFFECTS, "add", "announce", "announce", "agent")

    def __init__(self, chance, team=None, secrets=("counters", "placed", "spare"), **wishes):
        super().__init__(chance, **wishes)
        self.file["agents"] = team or chance.choice(["yellow", "pink", "red", "orange", "purple", "black", "turquoise"])
        if not team and self.sometimes(0.25):
            when = chance.choice(self.whens)
            own = {"name": "Own", "move": 1, "skills": {"detect": {"scan": 1}}}
            self.own["agents"]["own"], self.file["agents"] = own, "own"
            own["triggers"] = [self.trigger(when, chance.choice(["agent", None]))]
        for counter in self.counters.values() if "counters" in secrets else ():
            counter["secret"] = self.sometimes(0.6)
        for kind, token in self.tokens.items():
            if kind in ("flag", "saucer", *CARGO) and self.sometimes(0.6):
                if "spare" in token and "spare" in secrets:
                    self.tokens[kind] = {"type": kind, "spare": token["spare"], "secret": True}
                elif "spare" not in token and "placed" in secrets:
                    among = {"cells": [*token.get("at", token.get("among", {}).get("cells")), *self.free[:2]]}
                    by = chance.choice(["alien", "chance", "agents"])
                    self.tokens[kind] = {"type": kind, "by": by, "among": among, "secret": True}

    def place(self, here=False):
        return (
            self.chance.choice(["agents", {"near": "agents"}]) if here and self.sometimes(0.1) else super().place(here)
        )

    def trigger(self, when=None, effect=None):
        when = when or self.chance.choice(self.whens)
        trigger = super().trigger(when, effect)
        if when == "captured" and self.sometimes(0.8):
            trigger["then"].append({"survive": True})
        return trigger

    def effect(self, key):
        chance = self.chance
        if key == "announce":
            earlier = {"camp": chance.choice(["zone", "terrain", "cell"]), "days_ago": 1}
            return {key: chance.choice(["zone", "terrain", "cell", earlier, earlier, {"counter": self.counter()}])}
        if key == "agent":
            change = chance.choice([{"no_move": True}, {"no_skill": True}, {"scan_range": -1}, {"moves_twice": True}])
            return {key: change, **({"days": 1} if self.sometimes(0.7) else {})}
        return super().effect(key)


class WideHunt(RandomHunt):
    """With room for two Agents and their cards."""

    sizes = ((6, 5), (7, 6))

    def __init__(self, chance, **wishes):
        super().__init__(chance, **wishes)
        self.board["days"] = self.days + 2
        self.event["rules"]["alien_steps"] += 2
        self.file["agents"] = {"named": self.file["agents"], "count": 2}
        self.own["equipment"]["snare"] = {"side": "agents", "name": "Snare", "triggers": [self.trigger("visit")]}
        self.give("equipment", "agents", "snare")
        for side in ("alien", "agents"):
            self.file["equipment"].setdefault(side, {})["draw"] = chance.randint(0, 2)


class NoRoomError(Exception):
    """The map has too few cells for the tokens."""
