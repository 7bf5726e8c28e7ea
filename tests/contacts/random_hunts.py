"""Random games over random teams and equipment, with what must hold of each. The benchmarks run many more."""

from dataclasses import replace
from random import Random

from playproof.authoring.catalogue import KINDS, stock_documents
from playproof.authoring.checking import Project
from playproof.authoring.kinds import reader_of
from playproof.engine.contacts.game import Hunt
from playproof.engine.contacts.secrets import possible_cells
from playproof.engine.core import records
from playproof.schemas.contacts.secret_file import Deal, Deals, Team


def stock_scenarios():
    documents = Project.open(KINDS, list(stock_documents("secret-file").values())).documents
    return [document.once(reader_of(document).read) for document in documents]


def random_hunt(scenarios, random):
    scenario = random.choice(scenarios)
    hands = {}
    for side, deal in scenario.file.equipment:
        draw = random.randint(0, 6)
        hands[side] = Deal(given=deal.given_cards, draw=draw, keep=random.randint(0, draw))
    team = Team(count=random.randint(1, 4), alien_chooses=random.random() < 0.5)
    file = scenario.file.model_copy(update={"agents": team, "equipment": Deals(**hands)})
    return Hunt.begin(
        replace(scenario, file=file), wins={"alien": random.randint(0, 1), "agents": random.randint(0, 1)}
    )


def pick(actions, random):
    """Each verb is as likely as another, or cards would drown among the moves."""
    verb = random.choice(sorted({action.verb for action in actions}))
    return random.choice([action for action in actions if action.verb == verb])


def play_and_check(scenarios, seed):
    random = Random(seed)
    return check_a_game(random_hunt(scenarios, random), random, seed)


def check_a_game(game, random, seed):
    state, played = game.copy(), []
    while state.outcome is None:
        played.append(pick(state.options(), random))
        state.apply(played[-1])
        cells = [pawn.cell for pawn in state.team if pawn.cell is not None]
        assert len(set(cells)) == len(cells) and state.day <= state.scenario.days and len(played) < 1000, seed
        if state.routes:
            assert possible_cells(state.view("agents")) >> state.alien & 1, seed
    again = records.proved(game, played)[1]
    assert again == state, seed
    return game, played, state.outcome
