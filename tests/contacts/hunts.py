"""Games typed as records, on a map that is easy to count on.

  A B C D E F G H I
1 . . . . . . . . c
2  . . . . . . . . .
3 . f f . . . . . .
4  c . . c . . m . .
5 . . . . . . . . .
6  . l l . . . . . .
7 . . . . . . . . c
"""

import re
from pathlib import Path

from playproof.authoring.catalogue import KINDS
from playproof.authoring.checking import Project
from playproof.authoring.kinds import reader_of
from playproof.engine.contacts.secrets import possible_cells
from playproof.engine.core import records

GRID = re.findall(r"(?m)^ *\d (.*)$", __doc__)
MAP = "days: 6\ngrid: |\n" + "".join(f"  {row}\n" for row in GRID) + "zones: |\n" + "  AAABBBCCC\n" * 7
CITIES = ("D4", "A4", "I1", "I7")


def write_file(desk, text, board=MAP):
    desk.document("hex-map", board, "range.yaml")
    return desk.document("secret-file", f"map: range.yaml\n{text}")


def game_of(desk, text, settings="", board=MAP):
    project = Project.open(KINDS, [Path(write_file(desk, text, board))])
    project.read()
    assert not [finding.message.en for finding in project.findings() if finding.is_error]
    return reader_of(project.documents[0]).game(project.documents[0], records.Record.parse(settings))


def play(game, lines):
    """The state after `lines`, which have `/` between them, or the problem with the last one."""
    record = records.Record.parse(lines.replace("/", "\n"))
    try:
        return records.replay(game, record)
    except records.RefusedLineError as refusal:
        assert refusal.line == record.actions[-1], f"{refusal.line}: {refusal.cause.problem.en}"
        assert refusal.cause.problem.fr and refusal.cause.fix.en
        return refusal.cause.problem.en


def hunt(desk, team, start, lines, alien="", agents="", more=""):
    """The team stands on D4, A4, I1 and I7, in that order, and each side holds the cards that are named."""
    cards = f"equipment: {{alien: {{given: [{alien}]}}, agents: {{given: [{agents}]}}}}"
    game = game_of(desk, f"agents: [{team}]\n{cards}\n{more}")
    placed = "/".join(f"deploy {name} {city}" for name, city in zip(team.split(", "), CITIES, strict=False))
    return play(game, f"start {start}/{placed}/{lines}")


def result(state):
    """In a word, or the problem with the last line."""
    if isinstance(state, str):
        return state
    return "captured" if state.outcome == "agents" else "detected" if state.detections else "nothing"


def possible(state):
    return state.scenario.board.names(possible_cells(state.view("agents")))
