"""The two promises: programs written against a release keep working, and what it saved opens whole.

Each folder here is a release, as it wrote itself. Nothing in one is ever edited.
"""

import json
from pathlib import Path

import pytest
from previewing import previewing
from released.surface import surface
from support import PROJECT

from playproof.authoring import load

RELEASES = sorted(listing.parent for listing in Path(__file__).parent.glob("*/surface.txt"))
RECORDS = [
    pytest.param(release, release / name, outcome, id=f"{release.name}/{name}")
    for release in RELEASES
    for name, outcome in json.loads((release / "outcomes.json").read_text()).items()
]


def each(pattern):
    found = [(release, path) for release in RELEASES for path in sorted(release.glob(pattern))]
    return pytest.mark.parametrize(("release", "path"), found, ids=[f"{one.name}/{path.name}" for one, path in found])


def changed_values(old, new, path=()):
    """Keys may be added, and nothing else."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [change for key in old for change in changed_values(old[key], new.get(key), (*path, key))]
    # The list of guesses grows with them.
    return [] if old == new or (path[-1] == "assumed" and set(old) <= set(new)) else [path]


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_commands_flags_functions_fields_codes_and_stock_names_remain(release):
    promised = set((release / "surface.txt").read_text(encoding="utf-8").splitlines())
    assert len(promised) > 800 and sorted(promised - set(surface(release / "examples"))) == []


@each("examples/*")
def test_examples_still_export(desk, release, path):
    exported = desk.run("export", path, "-o", "out", "--json")
    assert exported.status == 0 and desk.pages(), exported.output


@each("content/**/*.yaml")
def test_stock_keeps_its_values(release, path):
    today = load(PROJECT / path.relative_to(release))
    assert today.data and changed_values(load(path, root=release).data, today.data) == []


@pytest.mark.parametrize(("release", "record", "outcome"), RECORDS)
def test_records_replay_to_the_same_end(desk, release, record, outcome):
    scenario = record.with_name(record.name.split(".")[0] + ".yaml")
    replayed = desk.run("replay", scenario, record, "--root", release, "--json")
    assert replayed.json == {"ok": True, "diagnostics": [], "outcome": outcome}


def test_the_previews_routes_still_answer():
    with previewing(str(RELEASES[0] / "examples" / "first-secret-file")) as preview:
        assert {"version", "phase", "problems", "verdicts", "pages"} <= set(preview.settled())
        for route in ("/", "/words", "/state", "/boards", "/pack.pdf", "/pages/1"):
            assert preview.get(route).status == 200, route
