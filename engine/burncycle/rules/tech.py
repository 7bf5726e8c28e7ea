"""The tech actions: terminals and network cards."""

from itertools import permutations

from playproof.engine.burncycle.rules import dice
from playproof.engine.burncycle.rules.asking import Flow, choose, discard, draw
from playproof.engine.burncycle.rules.effects import play_effect
from playproof.engine.burncycle.rules.objectives import happened
from playproof.engine.burncycle.rules.table import Robot, Table, without
from playproof.engine.burncycle.rules.threat import conduct

MOST_NETWORK_CARDS = 3


def terminal(table: Table, robot: Robot, optimised: bool) -> Flow[None]:
    is_mainframe = robot.cell in table.mainframes
    table.terminals -= {robot.cell}
    table.mainframes -= {robot.cell}
    if name := (yield from draw(table, "terminals")):
        discard(table, "terminals", name)
        options = table.scenario.kit.terminals[name].options
        picks = [pick for size in range(1, 2 + optimised) for pick in permutations(range(len(options)), size)]
        # Points go to the options in the order that they are named.
        lines = {" ".join(["option", *(str(at + 1) for at in pick)]): pick for pick in picks}
        chosen = [options[at] for at in (yield from choose("option", lines, name, is_mainframe))]
        points = wanted = sum(option.cost for option in chosen)
        if not is_mainframe:
            points = yield from dice.test(table, "terminal", [robot], wanted=wanted)
        for option in chosen:
            if option.cost <= points:
                points -= option.cost
                yield from play_effect(table, option.effect, robot)
    yield from conduct(table, robot, "terminal")
    yield from happened(table, "terminals", robot)


def network_card(table: Table) -> Flow[None]:
    agent = table.agent
    if name := (yield from draw(table, "network_cards")):
        agent.network_cards += (name,)
    if len(agent.network_cards) > MOST_NETWORK_CARDS:
        spare = yield from choose("discard", {f"discard {card}": card for card in agent.network_cards})
        agent.network_cards = without(agent.network_cards, spare)
        discard(table, "network_cards", spare)
    yield from conduct(table, agent, "network-card")
