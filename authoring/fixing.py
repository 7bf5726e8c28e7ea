"""The fixes of a finding as changes of whole files, and the making of those that are certain."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from playproof.authoring.checking import Project
from playproof.authoring.editing import save
from playproof.authoring.kinds import Kinds
from playproof.authoring.loading.reading import is_pipe_or_device
from playproof.authoring.patches import Patch, patched, patches_for
from playproof.schemas.language import Phrase
from playproof.validators.diagnostics import Finding
from playproof.validators.source import Source

# One mistake of syntax may hide the next, so `--fix` reads the files again after each round.
_MOST_ROUNDS, _CHARACTERS_REREAD = 200, 500_000


@dataclass(frozen=True)
class Change:
    """A file's whole text before and after a fix, as `editing.save` takes them."""

    title: Phrase
    path: Path
    old: str
    new: str
    is_certain: bool


def changes_for(finding: Finding) -> list[Change]:
    """The ways to fix a finding. Each stands alone: apply one, then check again."""
    return [
        Change(fix.title, Path(fix.source.name), fix.source.text, patched(fix.source.text, patches), fix.is_certain)
        for fix, patches in patches_for(finding)
    ]


class Mended(NamedTuple):
    """A file with all its certain fixes made, and the findings that they remove."""

    path: Path
    old: str
    new: str
    findings: list[Finding]

    def save(self) -> None:
        save(self.path, self.old, self.new)


def mend(kinds: Kinds, paths: Sequence[Path], root: Path | None) -> list[Mended]:
    """Makes the certain fixes in memory. They are all slips of syntax, so the files need only be loaded."""
    # What is piped in can be read only once, and never written.
    paths = [path for path in paths if not is_pipe_or_device(path)]
    mended, reread = dict[Path, Mended](), 0
    for _ in range(_MOST_ROUNDS):
        unsaved = {path: file.new for path, file in mended.items()}
        chosen = _certain(Project.open(kinds, paths, root, unsaved).findings())
        for source, (findings, patches) in chosen.items():
            path, new = Path(source.name), patched(source.text, patches)
            earlier = mended.get(path, Mended(path, source.text, new, []))
            mended[path] = earlier._replace(new=new, findings=earlier.findings + findings)
            reread += len(new)
        if not chosen or reread > _CHARACTERS_REREAD:
            break
    return list(mended.values())


def _certain(findings: Iterable[Finding]) -> dict[Source, tuple[list[Finding], list[Patch]]]:
    """For each file, the findings with a certain fix and their patches. One that overlaps another must wait."""
    chosen: dict[Source, tuple[list[Finding], list[Patch]]] = {}
    for finding in (finding for finding in findings if any(fix.is_certain for fix in finding.fixes)):
        for fix, patches in [pair for pair in patches_for(finding) if pair[0].is_certain][:1]:
            mended, taken = chosen.setdefault(fix.source, ([], []))
            if not taken or taken[-1].end <= patches[0].start:
                mended.append(finding)
                taken += patches
    return chosen
