"""Carries the cards' markup to every other text: bold, italics and icons on pages, and none in a PDF's title.

A text stays one string, so templates treat it as any other. Each styled word is put between two of Unicode's
noncharacters, which `emphasised` in templates/style.typ then draws.
"""

import re

from playproof.authoring.printing.cards import markup
from playproof.authoring.printing.icons import stock_icons

_OPENERS = {(True, False): "\ufdd0", (False, True): "\ufdd1", (True, True): "\ufdd2"}
_ICON, _END = "\ufdd3", "\ufdd4"
_MARKS = re.compile("[\ufdd0-\ufdd4]")
_WORD = re.compile(r"[^ \n]+")


def runs_of(text: str) -> list[markup.Run]:
    return markup.parse(text, stock_icons()) if "*" in text or "<" in text else [markup.Run(text)]


def marked(text: str, icons: set[str]) -> str:
    """The text as templates take it. Adds the icons that it shows to `icons`."""
    parts = []
    for run in runs_of(_MARKS.sub("", text)):
        if run.icon:
            icons.add(run.text)
            parts.append(f"{_ICON}{run.text}{_END}")
        elif opener := _OPENERS.get((run.bold, run.italic)):
            parts.append(_WORD.sub(rf"{opener}\g<0>{_END}", run.text))
        else:
            parts.append(run.text)
    return "".join(parts)


def unmarked(text: str) -> str:
    """The words alone."""
    return " ".join("".join(run.text for run in runs_of(_MARKS.sub("", text)) if not run.icon).split())
