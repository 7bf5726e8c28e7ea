"""Small random Secret Files, and a search of every game in which one side follows a plan. It trusts only the rules."""

import json
from copy import copy
from pathlib import Path
from random import Random

from playproof.authoring.catalogue import KINDS
from playproof.authoring.checking import Project
from playproof.authoring.games.contacts.reading import read_scenario
from playproof.engine.contacts import flaws, solver
from playproof.engine.contacts.agents_plans import may_draw_an_escape
from playproof.engine.contacts.bots import bot_for
from playproof.engine.contacts.bots.planned import PlannedBot, set_up
from playproof.engine.contacts.days import AlienTurn
from playproof.engine.contacts.game import Hunt
from playproof.engine.core.bots import playing
from playproof.engine.core.verdicts import Budget, OutOfBudgetError

CELLS = [f"{column}{row}" for column in "ABCDEF" for row in (1, 2, 3)]
AGENTS = ["yellow", "green", "brown", "orange", "pink", "blue", "red", "black", "white", "turquoise", "grey"]


def random_file(random):
    """The text of a map, and the keys of a Secret File."""
    terrain = dict(zip(CELLS, random.choices(".fml", [9, 2, random.choice([1, 5]), 1], k=len(CELLS)), strict=True))
    terrain |= dict.fromkeys(random.sample(CELLS[: random.choice([6, 18])], 2), "c")
    grid = "\n  ".join(" ".join(terrain[f"{column}{row}"] for column in "ABCDEF") for row in (1, 2, 3))
    days, land = random.randint(2, 3), [cell for cell in CELLS if terrain[cell] in ".f"] or CELLS

    def place(most=2):
        return {"cells": random.sample(land, min(len(land), random.randint(1, most)))}

    def part(verbs):
        return {random.choice(verbs): place(3)} | random.choice([{}, {}, {"on_day": random.randint(1, days)}])

    def goal(verbs):
        how = random.choice(["all", "any", "in_order", "never", None, None, None])
        if how == "never":
            return {
                "all": [
                    part(verbs),
                    {"never": random.choice([part(verbs), {"detect": 1} if "visit" in verbs else part(verbs)])},
                ]
            }
        return {how: [part(verbs), part(verbs)]} if how else part(verbs)

    tokens = [
        {"type": "demonstration", "route": random.choices(land, k=3)},
        {"type": "demonstration", "at": place(4)["cells"]},
        {"type": "hut", "at": place(1)["cells"]},
        {"type": "stargate", "at": random.choices(land, k=2)},
        {
            "type": random.choice(["bike", "demonstration"]),
            "by": random.choice(["alien", "agents", "chance"]),
            "among": place(),
        },
    ]
    events = ["morning", "camp", "detected", {"camp": place()}, {"visit": place()}, {"cross": place()}]
    effects = [
        {"win": "alien"},
        {"win": "agents"},
        {"rules": {random.choice(["agent_extra_steps", "alien_extra_steps"]): random.choice([-1, 1])}},
        {"rules": {random.choice(["no_move", "no_skill", "through_agents", "moves_twice"]): True}},
        {"terrain": {"of": {"cells": random.sample(CELLS, 2)}, "becomes": random.choice(["mountain", "field"])}},
    ]
    triggers = [{"when": random.choice(events), "then": random.choice(effects)} for _ in range(3)]
    triggers.append({"when": "captured", "then": {"survive": True}, "times": 1})
    event = {"rules": {"alien_steps": random.randint(1, 3)} | random.choice([{}, {"alien_costs": {"mountain": 1}}])}
    extras = {
        "tokens": [random.choice(tokens)],
        "triggers": [random.choice(triggers)],
        "die": [random.randint(1, days)],
    }
    event |= {key: value for key, value in extras.items() if random.random() < (0.15 if key == "die" else 0.4)}
    team = random.sample(AGENTS, random.randint(1, 2))
    mission = random.choice([goal(["camp", "camp", "cross"])] * 4 + [{"detected": {"at_most": 0}}, "stay free"])
    if random.random() < 0.1:
        mission = {"all": [{"camp": place(5)}, {"detected": {"at_most": 0}}]}
    keys = {
        "agents": random.choice([team] * 5 + [1, {"count": 1, "alien_chooses": True}]),
        "event": event,
        "mission": {"text": "a", "goal": mission, "ends_game": mission != "stay free" and random.random() < 0.3},
    }
    if random.random() < 0.4:
        side, letter = random.choice([("alien", "b"), ("agents", "a")])
        keys["equipment"] = {
            side: random.choice([{"given": f"{letter}{random.randint(1, 12):02}"}] * 5 + [{"draw": 1}])
        }
    if random.random() < 0.1:
        keys["mission_cards"] = {random.choice(["alien", "agents"]): {"draw": 1}}
    if random.random() < 0.25:
        own = random.choice(
            [goal(["visit"])] * 3 + [{"detect": random.randint(2, 5)}, {"visit": {"terrain": "mountain"}}]
        )
        own = {"never": own} if random.random() < 0.1 else own
        keys["agents_mission"] = {"text": "a", "goal": own, "ends_game": random.random() < 0.6}
    return f"kind: hex-map\nname: a\ndays: {days}\ngrid: |\n  {grid}\nzones: |\n" + "  A A A B B B\n" * 3, keys


def every_action(table, begun=None):
    """Every route of the Alien of up to three cells and, for a longer move, one to each camp."""
    yield from () if begun else table.options()
    for action, is_whole in table.choices(begun) if isinstance(table.question, AlienTurn) else ():
        yield from [action] if is_whole else every_action(table, action) if len(action.cells) < 3 else ()


def endings(table, bot, seen, chosen, most_tables):
    """The last table of every game against `bot`, with the set-up that `chosen` gives."""
    if table.outcome or bot.has_strayed:
        yield table, bot
        return
    key = (table.day, table.steps[0], len(table.steps), table.team, table.acted, table.placement, table.changes)
    key += (
        tuple(table.camps),
        table.carried,
        table.missions,
        table.drawn,
        table.announced,
        table.promised,
        table.played,
    )
    key += (table.detections, table.is_spared, table.on_agents, table.this_turn, table.next_move, table.swapped)
    key += (*table.hands.values(), *(goal.stage for goal in table.goals.values()), id(bot._replies))
    if key in seen or len(seen) >= most_tables:
        return
    seen.add(key)
    if table.turn == bot.seat:
        bot = copy(bot)
        actions = [bot.choose(table.view(bot.seat), table.options)]
    else:
        actions = [action] if (action := chosen(table)) else dict.fromkeys(every_action(table))
    for action in actions:
        (after := table.copy()).apply(action)
        yield from endings(after, bot, seen, chosen, most_tables)


def check_one(folder, seed, most_tables):
    """Each flaw of one random file: its kind, and whether every game was played. It fails if a game refutes one."""
    drawn, keys = random_file(Random(seed))
    Path(folder, "map.yaml").write_text(drawn, encoding="utf-8")
    head = {"kind": "secret-file", "title": "a", "logbook": "a", "map": "map.yaml"}
    (path := Path(folder, "file.yaml")).write_text(json.dumps(head | keys), encoding="utf-8")
    project = Project.open(KINDS, [path])
    project.read()
    if any(finding.is_error for finding in project.findings()):
        return []
    scenario, kinds = project.documents[0].once(read_scenario), []
    if not flaws.is_settled(answer := solver.solve(scenario, Budget())):
        return []
    try:
        breaches = [search(answer.cases, Budget(flaws.STEPS)) for search in (flaws.for_the_agents, flaws.for_the_alien)]
    except OutOfBudgetError:
        return []
    for kind, _, plans, _ in filter(None, breaches):
        if kind == "ambush" and may_draw_an_escape(scenario):
            continue
        bot, seen = PlannedBot(plans, Random(seed)), set()

        def chosen(table, bot=bot, plan=plans[0]):
            # A plan of the Agents is for one placement of the tokens that chance places.
            return set_up(plan, table) if bot.seat == "agents" and table.turn == "chance" else None

        for table, last in endings(Hunt.begin(scenario), bot, seen, chosen, most_tables):
            about = f"{seed} {kind}: {table.ending}, {table.camps}, {table.team}\n{drawn}{keys}\n{plans[0]}"[:2000]
            if bot.seat == "agents":
                # The Alien may have placed its tokens where it can't win at all.
                assert table.outcome != "alien" and not (last.has_strayed and last.plans), about
                assert kind != "rush" or table.outcome == "agents" or not last.plans, about
            else:
                assert table.outcome == "alien" or (kind == "free-ride" and table.ending in (None, "cornered")), about
        kinds.append((kind, len(seen) < most_tables))
    for is_met, wins_at_once, _ in flaws.settled_goals(answer.cases, Budget(flaws.STEPS)):
        kinds.append(("always met" if is_met else "impossible", False))
        for number in range(0 if scenario.file.mission_cards.agents.kept else 20):
            table, random = Hunt.begin(scenario), Random(number)
            for _ in playing(table, {"agents": bot_for("agents", "casual", random)} if number % 2 else {}, random):
                if any(event.kind == "visit" for _, event in table.history):
                    assert table.goals["agents at once" if wins_at_once else "agents"].is_met == is_met, (seed, keys)
    return kinds
