"""Plays the vocabulary of cards."""

from playproof.engine.burncycle.rules import burncycle, guards, network
from playproof.engine.burncycle.rules.asking import Flow, choose
from playproof.engine.burncycle.rules.awareness import detect, look, notice_robots
from playproof.engine.burncycle.rules.dice import MOST_BASIC_DICE
from playproof.engine.burncycle.rules.inventory import draw_item
from playproof.engine.burncycle.rules.moving import unlock
from playproof.engine.burncycle.rules.objectives import gain_energy
from playproof.engine.burncycle.rules.table import Robot, Table
from playproof.engine.burncycle.rules.threat import advance_threat, draw_imperative, lose_energy
from playproof.schemas.burncycle.effects import Effect


def _change_energy(table: Table, robots: list[Robot], energy: int) -> Flow[None]:
    for robot in robots:
        if energy < 0:
            yield from lose_energy(table, robot, -energy)
        else:
            yield from gain_energy(table, robot, energy)


def play_effect(table: Table, effect: Effect, *robots: Robot) -> Flow[None]:
    floor = table.floor
    yield from _change_energy(table, list(robots), effect.energy)
    yield from _change_energy(table, table.agents, effect.team_energy)
    table.pool = (min(MOST_BASIC_DICE, table.pool[0] + effect.dice), *table.pool[1:])
    for robot in robots:
        robot.keys += effect.keys
        if effect.chip:
            burncycle.take_chip(table, robot, effect.chip)
        if effect.draw == "imperative":
            yield from draw_imperative(table, robot)
        elif effect.draw:
            yield from draw_item(table, robot, "mods" if effect.draw == "mod" else "equipment", effect.look_at)
    for _ in range(effect.unlock):
        if locked := sorted(floor.doors - table.unlocked):
            unlock(table, (yield from choose("unlock", {f"unlock {floor.door_name(door)}": door for door in locked})))
    if effect.lock_doors:
        table.unlocked = frozenset()
    for robot in robots:
        if effect.vanish:
            robot.token, robot.detected = None, False
            yield from notice_robots(table)
        if effect.alarm:
            yield from detect(table, robot)
        robot.network_level = network.clamped(robot.network_level + effect.network_level)
    table.ceo_level = network.clamped(table.ceo_level + effect.ceo_level)
    for _ in range(effect.pings):
        network.add_ping(table)
    for _ in range(min(-effect.pings, len(table.pings))):
        network.remove_ping(table, (yield from choose("ping", {f"remove {ping}": ping for ping in table.pings})))
    for _ in range(effect.guards_advance):
        yield from guards.advance_all(table)
    for post in floor.posts:
        if post.number == effect.reinforce and table.is_free(post.cell):
            yield from guards.place_guard(table, post.cell, post.facing, floor.number)
            yield from look(table)
    for _ in range(effect.degrade):
        yield from burncycle.degrade(table)
    yield from advance_threat(table, effect.threat)
