import pytest
from burncycle.tabletop import Stage, game_of

PLAN = """
    icons: {tech: A2}
    posts:
      - {at: G1, facing: south, number: 1}
      - {at: C9, facing: east, number: 2}
      - {at: L5, facing: west, number: 3}
    rooms:
      - {name: Hall, area: D3-G5, doors: [D4 west, G5 east], terminals: [G3, F3], caches: [E3, E5], hiding: D5,
         objectives: F4, inspection: 1, reserve: [physical, utility],
         posts: [{at: G4, facing: east, order: B}, {at: F5, facing: south, order: A}]}
      - {name: Stairs, area: I7-J8, doors: I7 west, safe: true}
"""


@pytest.fixture
def stage(desk):
    """Makes a `Stage` on one small floor, with the mission's keys and components that are given."""

    def make(mission="", components="", settings="", goal="{caches: 2}", setup="{}"):
        desk.document("floor-plan", PLAN, "plan.yaml")
        desk.document("floor-plan", PLAN + "    floor: 2", "upper.yaml")
        desk.document("burncycle-components", components, "box.yaml")
        storey = f"{{plan: plan.yaml, setup: {setup}, objectives: {{text: Do it., goal: {goal}, reward: 2}}}}"
        text = f"components: box.yaml\nfloors: [{storey}, {{plan: upper.yaml}}]\n{mission}"
        return Stage(game_of(desk.document("burncycle-mission", text), settings))

    return make
