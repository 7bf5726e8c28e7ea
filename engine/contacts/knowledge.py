"""Where the Alien may be, from all that the Agents have seen and been told.

Each state that the secrets may be in is followed apart, with the cells that fit it, and is dropped when the referee
would have shown the Agents something else. So a silence tells as much as an announcement. The true cell is always in
the result. So may be a few that are excluded only by the rule against camping twice on a cell, or by hidden tokens
that could lie in too many ways to follow.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Literal, NamedTuple

from playproof.engine.contacts import placements
from playproof.engine.contacts.referee import Changes, Moment, Referee, Seen, token_names
from playproof.engine.contacts.relevance import relevant
from playproof.engine.contacts.scenario import Placement, Scenario
from playproof.engine.contacts.walking import MoveRules
from playproof.engine.core.board import Mask, cells_in, holds, union

# Up to this many possible camps, each is followed by itself, which rules out staying put.
_FEW = 6


class Clue(NamedTuple):
    """Something that the Agents have learnt about one day's move."""

    # "spent" holds the possible numbers of steps as bits. "crossed" is one cell, and "avoided" many.
    about: Literal["camped", "crossed", "avoided", "spent"]
    day: int
    cells: Mask
    # For "crossed": cells of which that one was the first to be entered.
    first_of: Mask = 0


class SeenMove(NamedTuple):
    """What everyone could see of one move."""

    rules: MoveRules
    closed: Mask
    occupied: Mask


class Report(NamedTuple):
    """What everyone could see of the triggers of one moment."""

    moment: Moment
    seen: Seen


class Secrets(NamedTuple):
    """One state that the secrets may be in. The referee's scenario has the hidden tokens."""

    referee: Referee
    changes: Changes
    carried: Mask


Suspects = dict[Secrets, Mask]


def possible_cells(
    scenario: Scenario,
    placement: Placement,
    moves: Sequence[SeenMove],
    clues: Sequence[Clue],
    reports: Sequence[Report],
) -> list[Mask]:
    """By day. Of `placement`, it uses the tokens that the Agents know, but for those that a view has left out."""
    hidden = scenario.tokens_hidden_from("agents")
    known = tuple((index, cells) for index, cells in placement if cells and index not in hidden)
    past = _Past(scenario.placed(known).changed(()), tuple(moves), tuple(clues), tuple(reports))
    suspects, found = _suspects(past.up_to(len(moves)))
    for report in (report for report in reports if report.moment.day > len(moves)):
        suspects = _after(suspects, report)
    return [*found[:-1], union(suspects.values())]


class _Past(NamedTuple):
    known: Scenario
    moves: tuple[SeenMove, ...]
    clues: tuple[Clue, ...]
    reports: tuple[Report, ...]

    def up_to(self, day: int) -> "_Past":
        clues = [clue for clue in self.clues if clue.day <= day]
        reports = [report for report in self.reports if report.moment.day <= day]
        return _Past(self.known, self.moves[:day], tuple(clues), tuple(reports))


# Most questions add only to the latest day, so the days before it are found again here.
@lru_cache(maxsize=64)
def _suspects(past: _Past) -> tuple[Suspects, list[Mask]]:
    """At the end of the last day of `past`, with the possible camps of each day."""
    day, camped = len(past.moves), -1
    told, shown = [one for one in past.clues if one.day == day], [one for one in past.reports if one.moment.day == day]
    for clue in told:
        camped &= clue.cells if clue.about == "camped" or (clue.about == "crossed" and not day) else -1
        camped &= ~clue.cells if clue.about == "avoided" else -1
    if not day:
        start = Changes(past.known.triggers.start)
        suspects = {Secrets(referee, start, 0): referee.scenario.starts & camped for referee in _referees(past.known)}
        return suspects, [union(suspects.values())]
    (suspects, found), move = _suspects(past.up_to(day - 1)), past.moves[-1]
    certain = 0 if move.rules.camp_again else union(cells for cells in found if cells.bit_count() == 1)
    for report in (report for report in shown if report.moment.time == "morning"):
        suspects = _after(suspects, report)
    moved = next((report for report in shown if report.moment.time == "move"), None)
    moment = moved.moment if moved else Moment(day, "move")
    suspects = _after_moving(suspects, moment, moved, move, told, camped & ~move.occupied & ~certain)
    for report in (report for report in shown if report.moment.time == "agents"):
        suspects = _after(suspects, report)
    return suspects, [*found, union(suspects.values())]


@lru_cache(maxsize=64)
def _referees(known: Scenario) -> list[Referee]:
    """One for each way in which the hidden tokens that matter may lie."""
    written, hidden = known.triggers.written, known.tokens_hidden_from(None)
    hidden = [index for index in hidden if index not in dict(known.placement)]
    names = {name for trigger in written for name in token_names(trigger)}
    names |= {
        name for _, where in (known.file.event.start.walk(()) if known.file.event.start else ()) for name in where.token
    }
    followed: list[int] = []
    # Those that bear on the Alien's start and steps come first. The limit on a file's placements makes room for them.
    for index in sorted(hidden, key=lambda index: index not in relevant(known.placed(())).tokens):
        token, kind = known.tokens[index]
        matters = not token.spare and (kind.steps or any(map(token.is_called, names)))
        if matters and placements.count(known, [*followed, index]) <= placements.MOST_PLACEMENTS:
            followed.append(index)
    lost = [index for index in hidden if index not in followed]
    doubtful = [
        number
        for number, trigger in enumerate(written)
        if any(known.tokens[index][0].is_called(name) for index in lost for name in token_names(trigger, False))
    ]
    tokens = [index for index in range(len(known.tokens)) if index not in lost]
    anywhere = tuple((index, known.placing_area(index)) for index in lost if known.tokens[index][0].by)
    return [
        Referee(known.placed(placed + anywhere), range(len(written)), tokens, known.triggers.counters, True, doubtful)
        for placed in placements.completed(known, known.placement, followed, followed)
    ]


def _keep(
    found: Suspects, secrets: Secrets, moment: Moment, report: Report | None, cells: Mask, raised: list[int]
) -> None:
    """Adds to `found` what the moment leads to from those cells, wherever it fits the report."""
    referee = secrets.referee
    cargo = referee.cargo | referee.scenario.heavy_cargo
    if cells and referee.is_idle and not (report or cells & cargo):
        found[secrets] = found.get(secrets, 0) | cells
        return
    doubtful = [index for index, _ in referee.waiting(moment) if index in referee.doubtful]
    dividers = [1 << cell for cell in cells_in(cargo & ~secrets.carried)] if moment.time == "move" else []
    for guess in (guess for size in range(len(doubtful) + 1) for guess in combinations(doubtful, size)):
        for part, reaction in referee.reactions(
            secrets.changes, secrets.carried, moment, cells, [*raised, *guess], dividers
        ):
            if not report or reaction.seen == report.seen:
                after = Secrets(referee, reaction.changes, reaction.carried & cargo)
                found[after] = found.get(after, 0) | part


def _after(suspects: Suspects, report: Report) -> Suspects:
    found: Suspects = {}
    for secrets, cells in suspects.items():
        if not (report.moment.rolls or any(secrets.referee.waiting(report.moment))):
            return suspects
        _keep(found, secrets, report.moment, report, cells, [])
    return found


def _after_moving(
    suspects: Suspects, moment: Moment, report: Report | None, move: SeenMove, told: list[Clue], camped: Mask
) -> Suspects:
    found: Suspects = {}
    for secrets, origins in suspects.items():
        by_raised: dict[tuple[int, ...], Mask] = {}
        for raised, ends in _moves(secrets, moment, move, told, origins):
            by_raised[raised] = by_raised.get(raised, 0) | ends & camped
        for raised, ends in by_raised.items():
            _keep(found, secrets, moment, report, ends, list(raised))
    return found


def _moves(
    secrets: Secrets, moment: Moment, move: SeenMove, told: list[Clue], origins: Mask
) -> Iterator[tuple[tuple[int, ...], Mask]]:
    """Where the routes that fit the clues can end, with the `cross` and `steps` triggers that each one raises."""
    referee, board = secrets.referee, secrets.referee.scenario.changed(secrets.changes.marks)
    walk = board.walk(moment.day, move.rules, board.steps_from(secrets.carried))
    closed = move.closed | union(clue.cells for clue in told if clue.about == "avoided")
    waiting = [(index, trigger.when) for index, trigger in referee.waiting(moment) if index not in referee.doubtful]
    crossing = [(index, referee.place(board, when.cross, index, moment)) for index, when in waiting if when.cross]
    crossed = [clue.cells for clue in told if clue.about == "crossed"]
    heeds_steps = any(clue.about == "spent" for clue in told) or any(when.steps for _, when in waiting)
    for group in [1 << cell for cell in cells_in(origins)] if origins.bit_count() <= _FEW else [origins]:
        elsewhere = ~group if group.bit_count() == 1 else -1
        if not (crossing or crossed or heeds_steps):
            yield (), walk.reach(group, closed) & elsewhere
            continue
        watched = [*(cells for _, cells in crossing), *crossed]
        for spent, wave in enumerate(walk.without(closed).waves_through(group, watched)):
            fits = spent and all(holds(clue.cells, spent) for clue in told if clue.about == "spent")
            for entered, ends in wave.items() if fits else ():
                if (entered >> len(crossing)).bit_count() == len(crossed):
                    raised = [index for bit, (index, _) in enumerate(crossing) if holds(entered, bit)]
                    raised += [index for index, when in waiting if when.steps and spent >= when.steps]
                    yield tuple(raised), ends & elsewhere
