"""burncycle behind the shared interface. docs/burncycle-rules.md gives its rules and its notation.

A team of robots works its way up a building. Each player's turn spends the chips of the burncycle on actions; then
the corporation's guards and pings move, and the threat grows. The team sees the whole table, and wins or loses as one.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Self

from playproof.engine.burncycle import words
from playproof.engine.burncycle.own_rules import AllTests
from playproof.engine.burncycle.rules import objectives, own_rules
from playproof.engine.burncycle.rules.awareness import sight
from playproof.engine.burncycle.rules.effects import reactions
from playproof.engine.burncycle.rules.questions import Decision, Question
from playproof.engine.burncycle.rules.set_up import set_up
from playproof.engine.burncycle.scenario import Scenario
from playproof.engine.burncycle.table import OFF, OFF_BOARD, TEAM, WON, Happening, Table
from playproof.engine.core.actions import Action, Refusal, RefusedError, Throws
from playproof.engine.core.board import Cell
from playproof.engine.core.flow import Event, Piece, Scene
from playproof.schemas.burncycle.components import title_of
from playproof.schemas.burncycle.rooms import SIDES
from playproof.schemas.burncycle.triggers import Consequence
from playproof.schemas.language import OR, Phrase, counted, listed, quoted, verbatim

# A record's format says whether the stock pieces that it names are those of the errata.
RECORD_FORMAT, FORMAT_BEFORE_ERRATA = "2", "1"
_FIRST_WORDS = {key: verb.notation.split()[0] for key, verb in words.VERBS.items()}


def _after_triggers(table: Table) -> None:
    table.unheard, table.overdue = table.overdue, ()
    objectives.review(table)


@dataclass
class Infiltration(Table):
    verbs = words.VERBS
    record_format: str = RECORD_FORMAT

    @classmethod
    def begin(cls, scenario: Scenario, record_format: str = RECORD_FORMAT) -> Self:
        table = cls(scenario, record_format=record_format, steps=(set_up,))
        table.settle()
        return table

    @property
    def seats(self) -> Sequence[str]:
        return (TEAM,)

    @property
    def settings(self) -> Mapping[str, str]:
        scenario = self.scenario
        return {"format": self.record_format, "players": str(scenario.players), "difficulty": scenario.difficulty}

    @property
    def topic(self) -> str:
        """What the game waits for, as a key of `words.TOPICS`. It is empty once the game is over."""
        return question.topic if isinstance(question := self.question, Question) else ""

    def happen(self, event: Event) -> None:
        super().happen(event)
        if self.level.is_watchful:
            self.then(objectives.review)
        self.then(*reactions(self, event))
        if self.is_reacting and event.kind == Happening.OBJECTIVE_MET:
            self.overdue += (event,)

    def hear(self, events: Sequence[Event]) -> None:
        waiting = len(self.steps)
        super().hear(events)
        if tries := len(self.steps) - waiting:
            self.steps = (*self.steps[:tries], _after_triggers, *self.steps[tries:])

    def raises(self, index: int, event: Event) -> bool:
        return own_rules.raises(self, self.triggers.written[index], event)

    def passes(self, condition: AllTests, event: Event) -> bool:
        self.concerned = own_rules.concerned(self, self.triggers.written[condition.reaction], event)
        return bool(self.concerned)

    def carry_out(self, index: int, effect: Consequence, event: Event) -> None:
        own_rules.carry_out(self, effect, event)

    def cell_name(self, cell: Cell) -> str:
        return self.floor.names[cell]

    def title(self, name: str) -> Phrase | str:
        kit = self.scenario.kit
        piles = (
            kit.robots,
            kit.equipment,
            kit.mods,
            kit.network_cards,
            kit.imperatives,
            kit.terminals,
            kit.guards,
            kit.captains,
            self.scenario.captives,
            {key: action for key, (_, action) in self.triggers.actions.items()},
        )
        titles = (title_of(name, pile[name].name) for pile in piles if name in pile)
        return next(titles, Phrase(name, words.PLAIN[name]) if name in words.PLAIN else name)

    def read(self, text: str) -> Action:
        """Takes any letter case, commas or spaces, and short forms. A line that is no option is refused here."""
        verb, *rest = re.sub(r"[,;]", " ", text.lower()).split() or [text]
        if verb not in _FIRST_WORDS.values():
            close = get_close_matches(verb[:50], _FIRST_WORDS.values(), n=1)
            raise RefusedError(words.NOT_A_VERB(verb=quoted(verb), close=quoted(close[0] if close else "move")))
        rest = self._completed(verb, rest)
        if verb != "step" or len(rest) <= 2:
            return self._option([verb, *rest], text)
        if not self.floor.cell_named.keys() >= set(rest[1:]):
            # Some word is no cell. An earlier step may be wrong too, and the first to be wrong is refused.
            table = self.copy()
            for cell in rest[1:]:
                table.play(table._option([verb, rest[0], cell]))
        return Action(verb, rest[0], (), tuple(self.floor.cell_named[cell] for cell in rest[1:]))

    def _completed(self, verb: str, rest: list[str]) -> list[str]:
        floor = self.floor
        if isinstance(options := self.options(), Throws):
            if len(rest) == len(options.dice):
                pairs = zip(rest, options.dice, strict=True)
                return [f"{face}r" if face not in faces and f"{face}r" in faces else face for face, faces in pairs]
        elif verb == "dice":
            return rest + ["0"] * (3 - len(rest))
        elif verb == "step":
            return rest[:1] + [cell.upper() for cell in rest[1:]]
        elif verb == "unlock":
            for door in floor.doors:
                if rest in ([floor.names[at].lower(), SIDES[floor.facing(at, to)]] for at, to in (door, door[::-1])):
                    return floor.door_name(door).lower().split()
        return rest

    def _option(self, typed: list[str], verbatim_line: str = "") -> Action:
        """The option with these words or, since a card's name may hold a comma, with this very line."""
        options, line, other = self.options(), " ".join(typed).lower(), verbatim_line.lower()
        if isinstance(options, Throws):
            options = [throw] if (throw := Action(typed[0], "", tuple(typed[1:]))) in options else []
        for option in options:
            may_fit = _FIRST_WORDS[option.verb] == typed[0] and " ".join(option.names) in f"{line} {other}"
            if may_fit and self.line(option).lower() in (line, other):
                return option
        raise RefusedError(self._refusal(*typed), words.WRITE(lines=self._some_lines(typed[0])))

    def why_not(self, action: Action) -> Refusal | None:
        is_legal = action in (question.menu if isinstance(question := self.question, Decision) else self.options())
        return None if is_legal else self._refusal(*self.line(action).split())

    def _refusal(self, verb: str, *rest: str) -> Refusal:
        if self.outcome:
            return self.game_over()
        if not (self.topic == verb == "step" and len(rest) == 2):
            return words.NOT_NOW(line=quoted(" ".join([verb, *rest])), what=words.TOPICS[self.topic])
        floor, (name, cell) = self.floor, rest
        if not (robot := next((robot for robot in self.actors if robot.name == name), None)):
            return words.NOT_ITS_TURN(name=quoted(name))
        if not (way := next((way for way in floor.exits[robot.cell] if floor.names[way.to] == cell), None)):
            reason = words.NO_WAY
        elif not self.is_open(way):
            reason = words.LOCKED if way.edge in floor.doors else words.WALL
        else:
            reason = words.TOO_FEW_POINTS if self.is_free(way.to) else words.TAKEN
        return reason(name=name, here=floor.names[robot.cell], cell=cell, left=counted(self.points, words.POINT))

    def hint(self, refused: Action) -> Phrase:
        return words.WRITE(lines=self._some_lines(_FIRST_WORDS[refused.verb]))

    def _some_lines(self, first_word: str = "") -> Phrase:
        """Some of the lines that can come next: those that start with `first_word`, or else one of each verb."""
        if isinstance(options := self.options(), Throws):
            return verbatim("`roll " + " ".join(f"({' / '.join(dict.fromkeys(die))})" for die in options.dice) + "`")
        shown = list(dict.fromkeys(options))
        firsts = {_FIRST_WORDS[option.verb]: option for option in reversed(shown)}
        if first_word in firsts:
            shown = [option for option in shown if _FIRST_WORDS[option.verb] == first_word]
        elif len(shown) > 9 and len(firsts) > 1:
            shown = [option for option in shown if option in firsts.values()]
        return listed((quoted(self.line(option)) for option in shown), OR, most=12)

    def game_over(self) -> Refusal:
        return words.GAME_OVER(how=self.summary())

    def summary(self) -> Phrase:
        when = words.WHEN(floor=self.floor.number, round=self.round, threat=self.threat)
        if not self.outcome:
            return words.GOES_ON(when=when, what=words.TOPICS[self.topic] + " (" + self._some_lines() + ")")
        return (
            words.WINS(when=when)
            if self.outcome == WON
            else words.LOSES(when=when, cause=words.CAUSES[str(self.cause)])
        )

    def scene(self) -> Scene:
        floor, tasks = self.floor, list(zip(self.level.tasks, self.stages, strict=True))
        stands = [("robot", one.name, one.cell) for one in self.robots if one.cell != OFF_BOARD]
        stands += [("awareness", one.name, one.token) for one in self.robots if one.token is not None]
        stands += [("guard" if one.level else "captain", one.name, one.cell) for one in self.guards]
        stands += [("marker", name, cell) for name, cell in self.markers.items()]
        stands += [("marker", name, guard.cell) for guard in self.guards for name in guard.markers]
        stands += [("token", name, cell) for name, cell in sorted(self.tokens)]
        stands += [("done", name, cell) for name, storey, cell in self.feats if storey == self.storey]
        for sort, edges in (("unlocked", self.unlocked), ("breach", self.broken)):
            stands += [(sort, side, cell) for cell, side in map(floor.door_place, sorted(edges))]
        tracks = {key.replace("_", "-"): getattr(self, key) for key in ("round", "threat", "ceo_level", "points")}
        tracks |= {"floor": floor.number, "tracker": self.tracker + 1, "turns": self.turns}
        tracks |= dict(zip(("basic-dice", "advanced-dice", "elite-dice"), self.pool, strict=True))
        tracks |= {f"supply-{chip}": left for chip, left in self.supply.items()}
        tracks |= {f"objective-{n}": int(task.automaton.is_met(stage)) for n, (task, stage) in enumerate(tasks, 1)}
        tracks |= {f"counter-{name}": value for name, value in self.triggers.values(self.tracks).items()}
        cards: dict[str, Sequence[str]] = {
            "burncycle": ["degraded-" * (slot.degraded and slot != OFF) + slot.chip for slot in self.cycle],
            "active": [] if self.active is None else [self.agent.name],
            "rolled": [face for _, face in self.rolled],
            "pings": list(map(str, self.pings)),
            "keypads": [f"{floor.door_name(door)} {card}" for door, card in self.keypads.items()],
        }
        for deck, pile in self.draw_piles.items():
            key = deck.replace("_", "-")
            cards |= {f"deck-{key}": [""] * len(pile), f"discards-{key}": self.discards[deck]}
        for robot in self.robots:
            for key in ("energy", "keys", "advanced", "elite", "network_level", "detected", "banned"):
                tracks[f"{robot.name}-{key.replace('_', '-')}"] = int(getattr(robot, key))
            tracks[f"{robot.name}-access"] = robot.access + 1
            tracks |= {f"{robot.name}-uses-{n}": item.uses for n, item in enumerate(robot.items, 1)}
            held = {"reserve": robot.reserve, "allotment": robot.allotment, "abilities": sorted(robot.abilities)}
            held |= {"markers": robot.markers, "network-cards": robot.network_cards}
            held |= {
                "items": [one.name for one in robot.items],
                "installed": [one.name for one in robot.items if one.installed],
            }
            held |= {
                key: [str(one)] if one else [] for key, one in (("imperative", robot.imperative), ("ip", robot.ip))
            }
            cards |= {f"{robot.name}-{key}": pile for key, pile in held.items()}
        areas = {key: getattr(self, key) for key in ("terminals", "mainframes", "caches", "uninspected")}
        areas["watched"] = {cell for guard in self.guards for cell in sight(self, guard).cells}
        areas |= {key: {one.cell for one in self.guards if getattr(one, key)} for key in ("stunned", "key")}
        areas |= {f"facing-{side}": {one.cell for one in self.guards if SIDES[one.facing] == side} for side in SIDES}
        return Scene(
            [Piece(sort, name, floor.names[cell]) for sort, name, cell in stands],
            tracks,
            cards,
            {key: [floor.names[cell] for cell in sorted(cells)] for key, cells in areas.items()},
        )
