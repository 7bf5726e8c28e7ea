"""A mission as people play it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from random import Random
from typing import Any

from playproof.authoring.games.burncycle import account
from playproof.authoring.games.burncycle.network_picture import ips_and_pings, network_scene
from playproof.authoring.games.burncycle.printing.plan_picture import (
    CELL,
    CHIP_COLOURS,
    GREEN,
    TRAIL_COLOURS,
    PlanPicture,
)
from playproof.authoring.games.burncycle.printing.printouts import print_mission
from playproof.authoring.playing.hands import BACK
from playproof.authoring.playing.tabletop import (
    Chip,
    Gauge,
    Held,
    Move,
    Panel,
    Picture,
    Tabletop,
    Words,
    counter_gauges,
)
from playproof.authoring.preview.boards import SET_UP, Layer, Scene, square
from playproof.authoring.printing.icons import icon_svg
from playproof.authoring.printing.palette import AMBER, BLUE, INK, MUTED, RED, WHITE
from playproof.authoring.printing.svg import svg_disc, svg_text
from playproof.engine.burncycle.floor import Floor, Sight
from playproof.engine.burncycle.game import Infiltration
from playproof.engine.burncycle.planner import bot_for
from playproof.engine.burncycle.planner.routes import Routes
from playproof.engine.burncycle.rules.awareness import sight
from playproof.engine.burncycle.table import MOST_ENERGY, OFF, Robot, Table
from playproof.engine.core.actions import Action
from playproof.engine.core.board import Cell
from playproof.engine.core.bots import Bot, Strength
from playproof.schemas.language import NOTHING, Language, Phrase, counted, joined, say

_ON_THE_NETWORK = ("ip", "remove", "swap-ping")


def scene_of(floor: Floor) -> Scene:
    def about(cell: Cell) -> Phrase:
        if cell in floor.room_at:
            return floor.room_at[cell].name
        return Phrase("outside", "extérieur") if cell in floor.outside else Phrase("corridor", "couloir")

    cells = {
        str(at): square(at.column * CELL, at.row * CELL, about(cell)) for cell, at in floor.board.positions.items()
    }
    return Scene(PlanPicture(floor).svg(), cells)


def sight_layers(floor: Floor, sights: Iterable[Sight]) -> list[Layer]:
    cells = sorted({cell for seen, _ in sights for cell in seen})
    name = Phrase("What guards see", "Ce que voient les gardes")
    return [Layer("sight", name, RED, dict.fromkeys(floor.names[cell] for cell in cells))]


def _colours(table: Table) -> list[str]:
    return [*list(TRAIL_COLOURS)[: len(table.agents)], MUTED, *[GREEN] * len(table.captives)]


def position(tables: Sequence[Infiltration], language: Language) -> str:
    """All that lies on the floor on the last of `tables`, with each robot's trail through them."""
    table = tables[-1]
    picture, pawns = PlanPicture(table.floor), ""
    for door in sorted(table.unlocked | table.broken):
        picture.mark_door(door, GREEN)
    for cell in sorted((table.floor.terminals - table.terminals) | (table.floor.caches - table.caches)):
        x, y = picture.centre(cell)
        picture.overlays.append(f'<g opacity=".8">{svg_disc(x, y, 34, WHITE)}</g>{icon_svg("check", x, y, 30, MUTED)}')
    tokens = [("star", GREEN, table.mainframes), ("gear", RED, table.level.action_cells)]
    tokens += [
        ("flag", BLUE, frozenset(table.markers.values())),
        ("circle", AMBER, frozenset(at for _, at in table.tokens)),
    ]
    for icon, colour, cells in tokens:
        for cell in sorted(cells & table.floor.names.keys()):
            picture.mark(cell, icon, colour)
    for robot, colour in zip(table.robots, _colours(table), strict=True):
        earlier = (
            one.robots[robot.number] for one in tables if one.storey == table.storey and one.robots[robot.number :]
        )
        if trail := [one.cell for one in earlier if one.cell >= 0]:
            x, y = picture.centre(trail[-1])
            initials = "".join(filter(str.isalnum, say(table.title(robot.name), language)))[:2]
            pawns += svg_disc(x, y, 34, colour if robot.energy else WHITE, INK, 4)
            pawns += svg_text(initials, x, y, 38, WHITE if robot.energy else colour)
            picture.trail(trail, colour)
        if robot.token is not None:
            x, y = picture.centre(robot.token)
            pawns += svg_disc(x + 28, y - 28, 20, RED, colour, 6) + icon_svg("eye", x + 28, y - 28, 24, WHITE)
    for guard in table.guards:
        picture.guard(guard.cell, guard.facing, guard.level)
        for icon, is_there in (("key", guard.key), ("flag", guard.markers), ("bolt", guard.stunned)):
            if is_there:
                picture.mark(guard.cell, icon, AMBER)
    return picture.overlay + pawns


class BurncycleTabletop(Tabletop[Infiltration]):
    @cached_property
    def _drawn(self) -> Any:
        return lru_cache(maxsize=8)(lambda draw, what: draw(what))

    @staticmethod
    def bot(table: Infiltration, seat: str, strength: Strength, random: Random) -> Bot:
        return bot_for(strength, Routes(table.scenario), random)

    def seat_name(self, seat: str) -> Phrase:
        return Phrase("The team", "L’équipe")

    def rules(self, table: Infiltration) -> Iterator[tuple[Words, Words]]:
        for level in table.scenario.levels:
            floor = Phrase("Floor {n}", "Étage {n}")(n=level.floor.number)
            yield from ((floor, task.aim.text.phrase) for task in level.tasks)
            if level.needs_safety:
                yield (
                    floor,
                    Phrase(
                        "Then end a turn with every robot in a safe zone.",
                        "Puis finissez un tour avec tous les robots en zone sécurisée.",
                    ),
                )
        yield from self.special_rules(print_mission)

    def chapter(self, table: Infiltration) -> Phrase:
        floor = Phrase(", floor {n}", ", étage {n}")(n=table.floor.number) if table.scenario.levels[1:] else ""
        return Phrase("Round {n}", "Manche {n}")(n=table.round) + floor if table.round else SET_UP

    def closing(self, last: Move[Infiltration]) -> Infiltration:
        return last.after if last.after.storey == last.before.storey else last.before

    def told(self, move: Move[Infiltration], seat: str | None) -> Iterator[Phrase]:
        return account.told(move)

    def pictures(self, view: Infiltration, recent: Sequence[Move[Infiltration]]) -> list[Picture]:
        watched = sight_layers(view.floor, (sight(view, guard) for guard in view.guards))
        overlay = position([*(move.before for move in recent), view], self.press.language)
        guards = {view.cell_name(guard.cell): guard.name for guard in view.guards}
        network = self._drawn(network_scene, view.scenario.web)
        return [
            Picture(self._drawn(scene_of, view.floor), overlay, watched, cards=guards),
            Picture(network, ips_and_pings(view, _colours(view)), title=Phrase("The network", "Le réseau")),
        ]

    def panels(self, view: Infiltration) -> Iterator[Panel]:
        scenario = view.scenario
        gauges = [Gauge(Phrase("Threat", "Menace"), view.threat, scenario.threat_card.limit)]
        gauges.append(Gauge(Phrase("CEO level", "Niveau du PDG"), view.ceo_level))
        gauges += counter_gauges(view.triggers, view.tracks)
        tasks = zip(view.level.tasks, view.stages, strict=False)
        aims = [Chip(task.aim.text.phrase, state="done" * task.automaton.is_met(stage)) for task, stage in tasks]
        threat_side = scenario.threat_name + BACK * (scenario.difficulty == "simplified")
        cards = [
            Held(threat_side, scenario.threat_name),
            Held(scenario.captain_name, view.title(scenario.captain_name)),
        ]
        yield Panel(Phrase("The mission", "La mission"), INK, gauges, aims, cards)
        cycle = []
        for at, slot in enumerate(view.cycle):
            chip_name = Phrase("inactive", "inactif") if slot == OFF else view.title(slot.chip)
            about = Phrase("degraded", "dégradé") if slot.degraded else NOTHING
            state = "spent" if slot.degraded else "next" if view.active is not None and at == view.next_slot() else ""
            cycle.append(
                Chip(
                    joined([at + 1, chip_name], " "),
                    CHIP_COLOURS.get(slot.chip, RED if slot.chip == "captain" else MUTED),
                    state,
                    about,
                )
            )
        dice = [Chip(counted(count, noun)) for count, noun in zip(view.pool, account.DICE, strict=True) if count]
        yield Panel(Phrase("The burncycle", "Le burncycle"), INK, chips=[*cycle, *dice])
        for robot, colour in zip(view.robots, _colours(view), strict=True):
            yield _robot(view, robot, colour)

    def prompt(self, view: Infiltration, begun: Action | None) -> Phrase:
        return account.prompt(view)

    def words(self, view: Infiltration, action: Action) -> Phrase:
        return account.button(view, action)

    def spots(self, view: Infiltration, action: Action) -> Sequence[str]:
        return action.names[-1:] if action.verb in _ON_THE_NETWORK else super().spots(view, action)

    def actor(self, view: Infiltration, action: Action) -> tuple[str, str | None]:
        cell = next((robot.cell for robot in view.robots if robot.name == action.piece), -1)
        return action.piece, view.floor.names.get(cell)

    def cell_at(self, view: Infiltration, spot: str) -> Cell | None:
        return view.floor.cell_named.get(spot)

    def refusal(self, table: Infiltration, action: Action) -> Phrase:
        """Any other is told in the notation of records."""
        return super().refusal(table, action) if action.verb == "step" else NOTHING


def _robot(table: Infiltration, robot: Robot, colour: str) -> Panel:
    gauges = [Gauge(Phrase("Energy", "Énergie"), robot.energy, MOST_ENERGY)]
    if robot.side:
        gauges.append(Gauge(Phrase("Network level", "Niveau Réseau"), robot.network_level))
    chips = [
        Chip(table.title(chip), CHIP_COLOURS[chip], about=Phrase("in reserve", "en réserve")) for chip in robot.reserve
    ]
    chips += [
        Chip(counted(count, noun))
        for count, noun in zip((robot.advanced, robot.elite), account.DICE[1:], strict=True)
        if count
    ]
    chips += [Chip(table.title(name)) for name in (*sorted(robot.abilities), *["key"] * robot.keys, *robot.markers)]
    states = {Phrase("Detected", "Repéré"): robot.detected, Phrase("Banned", "Banni"): robot.banned}
    chips += [Chip(name, RED) for name, holds in states.items() if holds]
    cards = [] if robot in table.captives else [Held(robot.name + BACK * (not robot.side), table.title(robot.name))]
    cards += [Held(one.name, table.title(one.name), one.deck == "mods" and not one.installed) for one in robot.items]
    cards += [Held(name, table.title(name)) for name in (*robot.network_cards, robot.imperative) if name]
    return Panel(table.title(robot.name), colour, gauges, chips, cards, table.active == robot.number)
