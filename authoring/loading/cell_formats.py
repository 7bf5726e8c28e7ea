"""A workbook's numbers and truth values, as their cells show them in each language."""

import re
from decimal import ROUND_HALF_UP, Decimal, localcontext
from typing import Self

from playproof.schemas.language import NOTHING, Phrase

# Round the digits: quoted or escaped text, a currency, a colour, padding, or a sign that needs no escape.
_LITERAL = r'"([^"]*)"|\\(.)|\[\$([^\]-]*)(?:-[^\]]*)?\]|\[\w+\]|[_*].'
_AROUND = rf"(?:{_LITERAL}|[-+ ()%$€£])*"
_SECTION = re.compile(
    rf"(?P<before>{_AROUND})(?:General|(?P<whole>[#0,]*[#0])(?:\.(?P<zeros>0*)(?P<hashes>#*))?)(?P<after>{_AROUND})"
)
_LONGEST_FORMAT = 255
# As many as a spreadsheet shows of a number that has no format.
_GENERAL_DECIMALS = 9
_FRENCH_MARKS = str.maketrans(".,", ",\u00a0")


class Formatted(str):
    """A cell's bare value, which is counted and checked, with the form in which it is printed."""

    shown: Phrase

    def __new__(cls, value: str, shown: Phrase = NOTHING) -> Self:
        text = super().__new__(cls, value)
        text.shown = shown
        return text


def number_cell(value: float, number_format: str) -> str:
    if isinstance(value, bool):
        return Formatted(bare := str(value).upper(), Phrase(bare, "VRAI" if value else "FAUX"))
    bare = f"{value:.15g}"
    if number_format == "General" and value == int(value):
        return bare
    is_percent = "%" in re.sub(_LITERAL, "", number_format[:_LONGEST_FORMAT])
    number = Decimal(bare) * (100 if is_percent else 1)
    if is_percent:
        bare = f"{value * 100:.12g}%"
    elif re.fullmatch("00+", number_format) and value == int(value):
        bare = bare.zfill(len(number_format))
    # The sections are for positive numbers, negative ones and zero.
    sections = number_format[:_LONGEST_FORMAT].split(";")
    index = 1 if value < 0 and sections[1:] else 2 if value == 0 and sections[2:] else 0
    if not (section := _SECTION.fullmatch(sections[index])):
        return Formatted(bare, Phrase(bare, bare.translate(_FRENCH_MARKS)))
    digits = _digits(abs(number), section)
    before, after = (
        re.sub(_LITERAL, lambda found: "".join(found.groups("")), section[side]) for side in ("before", "after")
    )
    # A red number keeps its minus, since its colour is lost.
    is_signed = index == 1 and re.search("[-−–(]", before + after)
    sign = "-" if value < 0 and not is_signed and digits.strip("0.") else ""
    forms = (f"{sign}{before}{form}{after}".strip() for form in (digits, digits.translate(_FRENCH_MARKS)))
    return Formatted(bare, Phrase(*(form.replace(" ", "\u00a0") for form in forms)))


def _digits(number: Decimal, section: re.Match[str]) -> str:
    whole, least = section["whole"] or "0", len(section["zeros"] or "")
    most = least + len(section["hashes"] or "") if section["whole"] else _GENERAL_DECIMALS
    with localcontext(rounding=ROUND_HALF_UP):
        units, _, decimals = f"{number:{',' if ',' in whole else ''}.{most}f}".partition(".")
    return f"{units.zfill(whole.count('0'))}.{decimals.rstrip('0').ljust(least, '0')}".removesuffix(".")
