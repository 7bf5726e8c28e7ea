"""Turns the fixes that findings carry into patches of their files' text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from playproof.authoring.editing import CannotEditError, Editor, as_yaml
from playproof.authoring.loading.file_names import is_inside
from playproof.authoring.loading.stock import CONTENT
from playproof.validators.diagnostics import Finding
from playproof.validators.edits import Fix, KeyEdit, Move, Put, Replace, Respell
from playproof.validators.source import Source, Span

_LINE = re.compile(r"(?=.|\n)(.*)\n?")
# An edit by key reads the whole file again, so a long file gets fewer: about this many characters' worth.
_CHARACTERS_EDITED, _FEWEST_EDITED = 60_000, 4


class Patch(NamedTuple):
    """Characters to put between two offsets."""

    start: int
    end: int
    text: str


# The edits by key that were worked out for each text. No value refers to its text, so both are forgotten together.
_worked_out: WeakKeyDictionary[Source, dict[str, list[Patch]]] = WeakKeyDictionary()


def patches_for(finding: Finding) -> list[tuple[Fix, list[Patch]]]:
    """The fixes that can be made, each with its patches in order. Stock content and tables are never changed."""
    return [(fix, patches) for fix in finding.fixes if _is_editable(fix.source) and (patches := _patches(fix))]


def patched(text: str, patches: Iterable[Patch]) -> str:
    parts, done = [], 0
    for patch in patches:
        parts += [text[done : patch.start], patch.text]
        done = patch.end
    return "".join(parts) + text[done:]


def changed_lines(source: Source, patches: Sequence[Patch]) -> Iterator[tuple[int, list[str], list[str]]]:
    """For each run of lines that the patches change: its first line's number, its lines, and those in their place."""
    runs: list[tuple[int, int, list[Patch]]] = []
    for patch in patches:
        start, end = (source.line(source.line_number(at)) for at in patch[:2])
        is_whole_lines = patch.start == start.start and patch.end == end.start and patch.text[-1:] in "\n"
        first, _, others = runs.pop() if runs and start.start <= runs[-1][1] else (start.start, 0, [])
        others.append(Patch(patch.start - first, patch.end - first, patch.text))
        runs.append((first, patch.end if is_whole_lines else end.end + 1, others))
    for first, stop, inner in runs:
        old = source.text[first:stop]
        yield source.line_number(first), re.findall(_LINE, old), re.findall(_LINE, patched(old, inner))


def _is_editable(source: Source) -> bool:
    return source.name.lower().endswith((".yaml", ".yml")) and not is_inside(Path(source.name), CONTENT)


def _patches(fix: Fix) -> list[Patch]:
    patches, by_key = list[Patch](), list[KeyEdit]()
    for edit in fix.edits:
        if isinstance(edit, Replace):
            patches.append(Patch(edit.span.start, edit.span.end, edit.text))
        elif isinstance(edit, Respell):
            patches += _respelt(*edit)
        else:
            by_key.append(edit)
    return _by_key(fix.source, by_key) if by_key else patches


def _respelt(span: Span, typed: str, meant: str) -> list[Patch]:
    """Nothing if it is not clear which word of a longer text is the one."""
    # Names are read whatever their case, and with a space, a dash or an underscore alike.
    word = r"[\s_-]+".join(map(re.escape, re.split(r"[\s_-]+", typed.strip())))
    if re.fullmatch(rf"""{word}|"{word}"|'{word}'""", span.text, re.IGNORECASE):
        return [Patch(span.start, span.end, as_yaml(meant))]
    is_tag = typed.startswith("<")
    # A word of its own, or else a part of one, as in `titel_fr`.
    patterns = [word] if is_tag else [rf"(?<!{joined}){word}(?!{joined})" for joined in (r"[\w-]", r"[^\W_]")]
    found = next(filter(None, ([*re.finditer(one, span.text, re.IGNORECASE)] for one in patterns)), [])
    if not re.fullmatch(r"[\w <>./-]+", meant) or (len(found) > 1 and not is_tag):
        return []
    return [Patch(span.start + one.start(), span.start + one.end(), meant) for one in found]


def _by_key(source: Source, edits: Sequence[KeyEdit]) -> list[Patch]:
    known, name = _worked_out.setdefault(source, {}), repr([e[1:] if isinstance(e, Move) else e for e in edits])
    if name not in known and len(known) < max(_FEWEST_EDITED, _CHARACTERS_EDITED // (len(source.text) + 1)):
        try:
            known[name] = [*differences(source.text, _edited(Editor(source.text), edits).text)]
        except CannotEditError:
            known[name] = []
    return known.get(name, [])


def _edited(editor: Editor, edits: Sequence[KeyEdit]) -> Editor:
    if any(isinstance(edit, Move) and editor.key_offset(edit.path) != edit.key.start for edit in edits):
        raise CannotEditError
    for edit in edits:
        if isinstance(edit, Put):
            editor = editor.set(*edit)
        else:
            editor = editor.move(edit.path, edit.to) if isinstance(edit, Move) else editor.delete(edit.path)
    return editor


def differences(old: str, new: str) -> Iterator[Patch]:
    """The patches, of whole lines, that make `new` of `old`."""
    before, after = (re.findall(r".*\n|.+", text) for text in (old, new))
    starts = [0, *accumulate(map(len, before))]
    for tag, start, stop, first, last in SequenceMatcher(None, before, after).get_opcodes():
        if tag != "equal":
            yield Patch(starts[start], starts[stop], "".join(after[first:last]))
