"""Every game that the Agents could not tell from the true one, found by playing them all side by side."""

from itertools import islice, starmap

from contacts.random_hunts import pick

from playproof.engine.contacts.game import Hunt
from playproof.engine.contacts.secrets import possible_cells
from playproof.engine.core.board import mask_of

MOST_TWINS = 500


def whole_actions(state, begun=None):
    """With every route, where `options` has one to each cell."""
    for choice in state.choices(begun):
        if choice.is_whole:
            yield choice.action
        else:
            yield from (action for action in whole_actions(state, choice.action) if action != choice.action)


def is_secret(state, action):
    if action.verb == "place":
        return state.question.index in state.scenario.tokens_hidden_from("agents")
    return action.verb in ("start", "move")


def in_plain_sight(state):
    """What is on the table or has been said. It is read off the true game, and owes nothing to `view`."""
    return (
        (state.day, state.turn, state.outcome, state.ending, state.team, state.detections, state.is_spared),
        shown_by_triggers(state),
        (state.clues, state.on_agents),
    )


def shown_by_triggers(state):
    scenario, hidden = state.scenario, state.scenario.tokens_hidden_from("agents")
    counters = scenario.triggers.values(state.changes.tracks)
    return (
        {name: value for name, value in counters.items() if not scenario.triggers.counters[name].secret},
        [mark for mark in state.changes.marks if mark.token not in hidden],
        [(report.moment, report.seen.said, report.seen.counters, report.seen.survives) for report in state.reports],
    )


def after(state, action):
    state = state.copy()
    state.play(action)
    return state


def side_by_side(scenario, random, is_remembered=lambda state: state.routes):
    """Plays a random game, and yields it with its twins after each action, until they are too many.

    Twins that agree on what `is_remembered` of their past, and on all their other secrets, are kept once.
    """
    true = Hunt.begin(scenario)
    twins = [true]
    while not true.outcome:
        # A game that goes on has more to tell.
        for _ in range(4):
            action = pick(true.options(), random)
            if action.verb == "move":
                action = random.choice([other for other in islice(whole_actions(true), 200) if other.verb == "move"])
            if not (following := after(true, action)).outcome:
                break
        if is_secret(true, action):
            legal = ((one, own) for one in twins for own in whole_actions(one) if own.verb == action.verb)
        else:
            legal = ((one, action) for one in twins if not one.why_not(action))
        if len(turns := list(islice(legal, MOST_TWINS))) == MOST_TWINS:
            return
        true, seen = following, in_plain_sight(following)
        alike = (one for one in starmap(after, turns) if in_plain_sight(one) == seen)
        twins = list({(is_remembered(one), one.changes, one.carried, one.placement): one for one in alike}.values())
        if true.routes and not true.outcome:
            yield true, twins


def deduced_and_true(true, twins):
    names = true.scenario.board.names
    return set(names(possible_cells(true.view("agents")))), set(names(mask_of(twin.alien for twin in twins)))
