"""Every stock Secret File's label, at both levels of play."""

import json
import subprocess
from typing import Any

from benchmarks.measuring import PLAYPROOF, Bench
from playproof.authoring import load
from playproof.authoring.balancing.studies import rate_of
from playproof.authoring.balancing.wording import with_interval
from playproof.authoring.catalogue import stock_documents

_KEYS = ("favours", "favours_among_experts")


def _share(level: dict[str, Any]) -> str:
    alien, agents = (round(level["outcomes"][side]["rate"] * level["games"]) for side in ("alien", "agents"))
    return f"{with_interval(rate_of(alien, alien + agents)).en} in {level['games']:,} games"


def run(bench: Bench) -> None:
    """A label is missed if `balance` contests it. A lean that differs from it by less than chance is only named."""
    for name, path in stock_documents("secret-file").items():
        command = [PLAYPROOF, "balance", name, "--bots", "both", "--json"]
        casual = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
        written: Any = load(path).data
        leans = casual["skill"]["leans"]
        contested = [one for one in casual["diagnostics"] if one["code"] == "label-disagrees"]
        bench.row(
            f"`{name}`: the Alien's share of wins",
            f"`casual`: {_share(casual)}, leans `{leans['casual']}`",
            f"`expert`: {_share(casual['expert'])}, leans `{leans['expert']}`",
            ", ".join(f"`{key}: {written[key]}`" for key in _KEYS if key in written),
            "favours" in written and not contested,
        )
