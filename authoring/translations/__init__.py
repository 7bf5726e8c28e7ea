"""The French of the texts that libraries take as plain strings: help pages, click's messages, keys' descriptions.

`fr.po` is keyed by the English text. `scripts/generate.py` adds new texts to it, and compiles it.
"""

import gettext
import re
from functools import cache
from pathlib import Path

DOMAIN = "playproof"
FOLDER = Path(__file__).parent


def unwrapped(text: str) -> str:
    """A text as the catalogue knows it, however its docstring is wrapped and indented."""
    return "\n\n".join(" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", text.strip()))


def french(text: str) -> str:
    return _catalogue().gettext(unwrapped(text))


@cache
def _catalogue() -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, FOLDER, ["fr"])
