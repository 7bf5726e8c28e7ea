"""Card markup: `**bold**`, `*italic*`, line breaks and `<icon>`. Nothing else is markup."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from playproof.authoring.printing.icons import TAG
from playproof.schemas.values import canonical_name

_STARS = re.compile(r"\*+")
# What an icon counts as, when words are measured.
_ICON = "\ufffc"
# A line may break at a space, after a dash or a slash that a letter follows, and anywhere in Chinese or Japanese.
_WORD = re.compile(r"(?:[^ \n\u200b\u2e80-\u9fff–—/-]|[–—/-](?![^\W\d]))+[–—/-]?")


class Run(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False
    font: str = ""


def parse(text: str, icons: Container[str]) -> list[Run]:
    runs = []
    for run in _emphasised(text) if "*" in text else [Run(text)]:
        start = 0
        for tag in TAG.finditer(run.text):
            if (name := canonical_name(tag[1])) in icons:
                runs += [run._replace(text=run.text[start : tag.start()]), run._replace(text=name, icon=True)]
                start = tag.end()
        runs.append(run._replace(text=run.text[start:]))
    return [run for run in runs if run.text]


def _emphasised(text: str) -> Iterator[Run]:
    start, bold, italic = 0, False, False
    for at, width in sorted(_paired_stars(text)):
        yield Run(text[start:at], bold, italic)
        start, bold, italic = at + width, bold ^ (width == 2), italic ^ (width == 1)
    yield Run(text[start:])


def _paired_stars(text: str) -> Iterator[tuple[int, int]]:
    """Where each mark that has a partner starts, and its width. The stars of `5 * 2` and `2*3*4` have none."""
    opened: dict[int, int] = {}
    for stars in _STARS.finditer(text):
        at, end = stars.span()
        before, after = text[at - 1 : at] or " ", text[end : end + 1] or " "
        if end - at == 1 and before.isalnum() and after.isalnum() and not opened:
            continue
        for width in {1: [1], 2: [2], 3: [2, 1]}.get(end - at, []):
            if width in opened and not before.isspace():
                yield from ((opened.pop(width), width), (at, width))
            elif not after.isspace():
                opened[width] = at
            at += width


def glued(runs: Sequence[Run]) -> list[Run]:
    """With a word joiner wherever an icon touches a word or another icon, so that no line breaks there."""
    joined = list(runs[:1])
    for before, run in pairwise(runs):
        touch = (before.icon or not before.text[-1].isspace()) and (run.icon or not run.text[0].isspace())
        joined += [Run("\u2060"), run] if touch and (before.icon or run.icon) else [run]
    return joined


def plain(runs: Sequence[Run]) -> str:
    return "".join(_ICON if run.icon else run.text for run in runs)


def long_words(runs: Sequence[Run], letters: float) -> list[Run]:
    """The words of more than so many letters, one to a line."""
    words = []
    for word in _WORD.finditer(plain(runs)):
        if len(word[0]) > letters:
            words += [*_between(runs, *word.span()), Run("\n")]
    return words


def _between(runs: Sequence[Run], start: int, end: int) -> Iterator[Run]:
    for run in runs:
        length = 1 if run.icon else len(run.text)
        if start < length and end > 0:
            yield run if run.icon else run._replace(text=run.text[max(start, 0) : end])
        start, end = start - length, end - length
