"""Every stock Secret File's and mission's label, at both levels of play."""

import json
import subprocess
from collections.abc import Sequence
from typing import Any

from benchmarks.measuring import PLAYPROOF, Bench
from playproof.authoring import load
from playproof.authoring.balancing.studies import rate_of
from playproof.authoring.balancing.wording import with_interval
from playproof.authoring.catalogue import stock_documents

# By kind: the label's key, what is measured, and the outcomes that count, of which the first is the one measured.
_LABELS = {
    "secret-file": ("favours", "the Alien's share of wins", ("alien", "agents")),
    "burncycle-mission": ("challenge", "the team's wins", ("team", "corporation")),
}


def _share(level: dict[str, Any], outcomes: Sequence[str]) -> str:
    counts = [round(level["outcomes"][outcome]["rate"] * level["games"]) for outcome in outcomes]
    return f"{with_interval(rate_of(counts[0], sum(counts))).en} in {level['games']:,} games"


def run(bench: Bench) -> None:
    """A label is missed if `balance` contests it. A lean that differs from it by less than chance is only named."""
    for kind, (label, measure, outcomes) in _LABELS.items():
        for name, path in stock_documents(kind).items():
            command = [PLAYPROOF, "balance", name, "--bots", "both", "--json"]
            casual = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
            written: Any = load(path).data
            leans = casual["skill"]["leans"]
            contested = [one for one in casual["diagnostics"] if one["code"] == "label-disagrees"]
            bench.row(
                f"`{name}`: {measure}",
                f"`casual`: {_share(casual, outcomes)}, leans `{leans['casual']}`",
                f"`expert`: {_share(casual['expert'], outcomes)}, leans `{leans['expert']}`",
                ", ".join(f"`{key}: {written[key]}`" for key in (label, f"{label}_among_experts") if key in written),
                label in written and not contested,
            )
