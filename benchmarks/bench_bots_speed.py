"""The `casual` bots beside those of the first release: their speed, and their strength when the two meet."""

import json
import os
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import geometric_mean
from typing import Any

from benchmarks.measuring import PEERS, PROJECT, RELEASE, RELEASED, Bench, unpack_release
from playproof.engine.contacts.game import Hunt
from playproof.engine.core.actions import Action
from playproof.engine.core.bots import Options, playing
from tests.contacts.bot_games import Rate, bots, stock

OTHER_GAMES = {
    "burncycle": ("content/burncycle/missions/any-other-business.yaml", 30),
    "Dark Agent": ("content/dark-agent/theatres/open-city.yaml", 10),
}


class Version:
    """One version of playproof, in a process of its own."""

    def __init__(self, tree: Path, *found_in: Path) -> None:
        paths = os.pathsep.join(map(str, (*found_in, tree / "tests")))
        command, pipe = [sys.executable, "-P", str(PEERS / "bot_player.py")], subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, env=os.environ | {"PYTHONPATH": paths})
        if not Path(self.ask("source")).is_relative_to(tree / "authoring"):
            raise RuntimeError(f"playproof was not imported from {tree}")

    def send(self, *request: object) -> None:
        assert self.process.stdin
        self.process.stdin.write(json.dumps(request).encode() + b"\n")
        self.process.stdin.flush()

    def answer(self) -> Any:
        assert self.process.stdout
        return json.loads(self.process.stdout.readline())

    def ask(self, *request: object) -> Any:
        self.send(*request)
        return self.answer()


@dataclass
class ReleasedBot:
    """The release's bot. It follows the game on its own table, from the lines of the record."""

    version: Version
    unsent: list[str] = field(default_factory=list)

    def choose(self, view: Hunt, options: Options) -> Action:
        played, self.unsent = self.unsent, []
        return view.read(self.version.ask("choose", played))


def both_versions() -> tuple[Version, Version, list[str]]:
    """Today's and the release's, and the Secret Files that both have."""
    unpack_release()
    names = sorted(path.stem for path in (RELEASED / "content/contacts/secret-files").glob("*.yaml"))
    return Version(PROJECT), Version(RELEASED, RELEASED.parent), names


def run(bench: Bench, games: int = 1000, meetings: int = 200) -> None:
    """`games` is what `balance` plays. Both it and `meetings` are for each Secret File."""
    today, released, names = both_versions()

    def side_by_side(*request: object) -> tuple[Any, Any]:
        """At the same time, so that whatever else the machine does slows both alike."""
        today.send(*request)
        return released.ask(*request), today.answer()

    with today.process, released.process:
        ratios, among_themselves = [], Counter[str]()
        for name in names:
            (before, old_ends), (now, ends) = side_by_side("pace", name, games)
            ratios.append(before / now)
            among_themselves.update(old_ends)
            drawn, old_drawn = (one.get("neither", 0) / games for one in (ends, old_ends))
            ours = f"{games / now:.0f}, {ratios[-1]:.1f} times as many; {drawn:.0%} won by neither"
            beside = f"{RELEASE}: {games / before:.0f}; {old_drawn:.0%}"
            bench.row(f"`{name}`: `casual` games per CPU second, over {games}", ours, beside)
        mean = geometric_mean(ratios)
        bench.row("Their geometric mean", f"{mean:.2f} times as many", RELEASE, "2 times", mean >= 2)
        for title, (path, share) in OTHER_GAMES.items():
            count = max(1, games // share)
            before, now = side_by_side("balance", str(RELEASED / path), count)
            job = f"{title}, `{Path(path).stem}`: `casual` games per CPU second, over {count}"
            bench.row(job, f"{count / now:.1f}, {before / now:.1f} times as many", f"{RELEASE}: {count / before:.1f}")
        for seat, other in (("alien", "agents"), ("agents", "alien")):
            wins = sum(meeting(released, other, name, seed) == seat for name in names for seed in range(meetings))
            new, old = Rate.of(wins, meetings * len(names)), Rate.of(among_themselves[seat], among_themselves.total())
            job = f"Wins of the `casual` {seat} against the release's, over {meetings * len(names)} games"
            bench.row(job, new, f"{RELEASE}: {old}", "no weaker", new.high >= old.low)


def meeting(released: Version, its_seat: str, name: str, seed: int, level: str = "casual") -> str | None:
    """The outcome of a game in which the release's bot takes one seat."""
    table, theirs = Hunt.begin(stock(name)), ReleasedBot(released)
    released.ask("begin", name, its_seat, seed, level)
    for action in playing(table, bots(seed, level, level) | {its_seat: theirs}, Random(seed)):
        theirs.unsent.append(table.line(action))
    return table.outcome
