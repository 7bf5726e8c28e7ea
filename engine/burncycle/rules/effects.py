"""Plays the vocabulary of cards, and says what else follows from each event."""

from typing import get_args

from playproof.engine.burncycle.floor import Edge, Floor
from playproof.engine.burncycle.rules import burncycle, guards, inventory, network
from playproof.engine.burncycle.rules.awareness import detect, notice_robots
from playproof.engine.burncycle.rules.dice import add_dice
from playproof.engine.burncycle.rules.moving import lock, unlock
from playproof.engine.burncycle.rules.objectives import count
from playproof.engine.burncycle.rules.questions import choose
from playproof.engine.burncycle.rules.threat import advance_threat, change_energy, draw_imperative, judge_conduct
from playproof.engine.burncycle.table import Happening, Step, Table
from playproof.engine.core.actions import Action
from playproof.engine.core.flow import Event, later
from playproof.schemas.burncycle.effects import Conduct, Effect

_CONDUCT = get_args(Conduct)


def reactions(table: Table, event: Event) -> list[Step]:
    """The steps that an event sets off, in order: objectives count it, and imperatives judge it."""
    conduct: list[Step] = [later(judge_conduct, event)] if event.kind in _CONDUCT else []
    match event.kind:
        case Happening.ENTER:
            return [later(count, event, verb) for verb in ("enter", "carry") if verb in table.level.verbs]
        case Happening.CARRY | Happening.SHUT_DOWN | Happening.ACTION:
            return [later(count, event, event.kind)]
        case Happening.REPAIR if table.captives:
            return [later(count, event, "repair"), *conduct]
        case Happening.ROUND_END:
            return [later(count, event, "hold")]
        case Happening.HUB:
            return [later(count, event, "hubs"), *conduct]
        case Happening.TERMINAL:
            return [*conduct, later(count, event, "terminals")]
        case Happening.CACHE:
            loot = later(inventory.draw_item, table.scenario.robots.index(event.piece), "equipment")
            return [later(count, event, "caches"), loot, *conduct]
        case Happening.DETECTED:
            alarm = [later(advance_threat, 1)] * event.amount * (table.scenario.difficulty == "hard")
            return [later(count, event, "detected"), *alarm, *conduct]
        case Happening.THREAT_EVENT if effect := table.scenario.threat_steps[event.amount].event:
            return [later(play_effect, effect, *range(table.scenario.players))]
    return conduct


def play_effect(table: Table, effect: Effect, *team: int) -> None:
    table.then(
        *(later(change_energy, who, effect.energy) for who in team),
        *(later(change_energy, agent.number, effect.team_energy) for agent in table.agents),
        later(add_dice, effect.dice),
        *(later(_equip, who, effect) for who in team),
        *[_unlock_a_door] * effect.unlock,
        *[later(lock, table.floor.walkable)] * effect.lock_doors,
        *(later(_change_awareness, who, effect) for who in team),
        later(network.change_level, None, effect.ceo_level),
        *[network.add_ping if effect.pings > 0 else _remove_a_ping] * abs(effect.pings),
        *[guards.advance_all] * effect.guards_advance,
        *(later(guards.reinforce, post) for post in table.floor.posts if post.number == effect.reinforce),
        *[burncycle.degrade] * effect.degrade,
        *[later(burncycle.switch_off, effect.switch_off_slot - 1)] * bool(effect.switch_off_slot),
        later(advance_threat, effect.threat),
    )


def _equip(table: Table, who: int, effect: Effect) -> None:
    inventory.add_keys(table, who, effect.keys)
    if effect.chip:
        table.take_chip(who, effect.chip)
    if effect.draw == "imperative":
        draw_imperative(table, who)
    elif effect.draw:
        inventory.draw_item(table, who, "mods" if effect.draw == "mod" else "equipment", effect.look_at)


def _change_awareness(table: Table, who: int, effect: Effect) -> None:
    if effect.vanish:
        table.change(who, token=None, detected=False)
    level = later(network.change_level, who, effect.network_level)
    table.then(*[notice_robots] * effect.vanish, *[later(detect, who)] * effect.alarm, level)


def unlocking(floor: Floor, door: Edge) -> Action:
    cell, side = floor.door_place(door)
    return Action("unlock", "", (side,), (cell,))


def _unlock_a_door(table: Table) -> None:
    if locked := sorted(table.floor.doors - table.unlocked):
        choose(table, "unlock", {unlocking(table.floor, door): later(unlock, door) for door in locked})


def _remove_a_ping(table: Table) -> None:
    if menu := {Action("remove", "", (str(ping),)): later(network.remove_ping, ping) for ping in table.pings}:
        choose(table, "ping", menu)
