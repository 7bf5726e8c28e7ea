"""Between braces a comma ends a value, so what follows it in `{x: 5,5}` or `{at: C3, E3}` is read as a key."""

import json
import re
from typing import Any, NamedTuple

from playproof.authoring.loading.sorts import is_list
from playproof.schemas.language import Phrase, quoted
from playproof.schemas.values import Text
from playproof.validators.diagnostics import Finding, Rule
from playproof.validators.edits import retyped, write
from playproof.validators.source import Span

BETWEEN_BRACES = Phrase(
    "between braces, a key needs a colon and a space after it, and text with a comma needs quotes",
    "entre accolades, une clé est suivie de deux-points et d’une espace, et un texte à virgule demande des guillemets",
)
_ITEM = r"[^:,{}\[\]\n]+"
_CUT_VALUE = re.compile(rf"\b(?P<key>[\w-]+) ?: +(?P<value>{_ITEM}(?P<lost>(?:,{_ITEM}(?=[,}}]))+))")
_REACH = 300


class CutValue(NamedTuple):
    key: str
    # As it was typed, commas and all.
    span: Span
    # The part that was taken for a key.
    stray: Span

    @classmethod
    def around(cls, stray: Span) -> "CutValue | None":
        text = stray.source.text
        for found in _CUT_VALUE.finditer(text, max(0, stray.start - _REACH), stray.end + _REACH):
            if found.start("lost") < stray.start < found.end():
                start = found.start("value")
                return cls(found["key"], Span(stray.source, start, start + len(found["value"].rstrip())), stray)
        return None

    @property
    def value(self) -> str:
        return self.span.text

    @property
    def first_lost(self) -> str:
        """The mistake is told there, and not again at each later comma."""
        return self.value.split(",")[1].strip()

    @property
    def is_decimal(self) -> bool:
        return bool(re.fullmatch(r"[^\w\s]?\d+,\d+[^,.]{0,7}", self.value))

    def finding(self, rule: Rule, sort: Any) -> Finding:
        """`sort` is what the key before the comma takes."""
        fix, fixed = BETWEEN_BRACES, json.dumps(self.value, ensure_ascii=False) if sort in (str, Text) else ""
        if is_list(sort):
            fix = Phrase("put square brackets around a list: {fixed}", "mettez la liste entre crochets : {fixed}")
            fixed = f"[{self.value}]"
        elif sort is float and self.is_decimal:
            fix = Phrase("write the number with a point: {fixed}", "écrivez le nombre avec un point : {fixed}")
            fixed = self.value.replace(",", ".")
        entry = f"{self.key}: {fixed}"
        fixes = (retyped(write(entry), self.span, fixed),) if fixed else ()
        problem = Phrase(
            "between braces a comma ends a value, so {stray} is cut off from {key}",
            "entre accolades, une virgule termine la valeur : {stray} est donc séparé de {key}",
        )
        problem = problem(stray=quoted(self.stray.text), key=quoted(self.key))
        return Finding(rule, self.stray, problem, fix(fixed=quoted(entry)), fixes=fixes)
