"""The export of packs, beside that of the first release on the same files."""

import compileall
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.measuring import PROJECT, RELEASE, RELEASED, Bench, unpack_release

# Both versions start alike, each from its own tree.
_EXPORT = """
import sys
from pathlib import Path
tree = Path(sys.argv.pop(1))
if tree.parent.parent.name == "build":
    sys.path.insert(0, str(tree.parent))
from playproof.authoring.commands import entry
assert Path(entry.__file__).is_relative_to(tree / "authoring")
entry.main()
"""
_PACKS = {
    "three Secret Files on one map": ("contacts/secret-files", "salad-days", "some-assembly-required", "the-march"),
    "a burncycle mission": ("burncycle/missions", "any-other-business"),
    "a Dark Agent theatre": ("dark-agent/theatres", "open-city"),
}


def run(bench: Bench) -> None:
    unpack_release()
    compileall.compile_dir(RELEASED, quiet=2)
    with tempfile.TemporaryDirectory() as scratch:
        for job, (folder, *names) in _PACKS.items():
            files = [Path(shutil.copy(RELEASED / "content" / folder / f"{name}.yaml", scratch)).name for name in names]
            (pack := Path(scratch, "pack.yaml")).write_text(
                f"kind: pack\nname: Evenings\nversion: 1\ncontents: {files}"
            )
            # In turns, so that whatever else the machine does slows both alike.
            turns = [[_seconds(bench, tree, pack, scratch) for tree in (PROJECT, RELEASED)] for _ in range(bench.runs)]
            ours, theirs = map(median, zip(*turns, strict=True))
            beside = f"{theirs:.2f} s at {RELEASE}"
            bench.row(f"export a pack of {job}", f"{ours:.2f} s", beside, "no slower", ours <= theirs, bench.runs)
        seconds = median(
            _seconds(bench, PROJECT, PROJECT / "examples/last-bus-home", scratch) for _ in range(bench.runs)
        )
        bench.row("export the example campaign, with every start proved", f"{seconds:.2f} s", "", runs=bench.runs)


def _seconds(bench: Bench, tree: Path, source: Path, scratch: str) -> float:
    command = [sys.executable, "-P", "-c", _EXPORT, tree, "export", source, "-o", Path(scratch, "out")]
    return bench.cost(command, runs=1).seconds
