"""A workbook's numbers, times and styled texts, as their cells show them in each language."""

import datetime
import operator
import re
from collections.abc import Iterable
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction
from itertools import groupby
from typing import Self

from playproof.schemas.language import NOTHING, Phrase

# Round the digits: quoted or escaped text, a currency, a colour, padding, or a sign that needs no escape.
_LITERAL = r'"([^"]*)"|\\(.)|\[\$([^\]-]*)(?:-[^\]]*)?\]|\[\w+\]|[_*].'
_AROUND = rf"(?:{_LITERAL}|[-+ ()%$€£:–—−×])*"
_SECTION = re.compile(
    rf"(?P<before>{_AROUND})(?:(?P<general>General|@)|(?P<fraction>(?P<mixed>[#0]\\? )?\?+/(?P<under>\?{{1,3}}))"
    rf"|(?P<whole>[#0?,]*[#0?])(?:\.(?P<zeros>0*)(?P<hashes>[#?]*))?)?(?P<after>{_AROUND})"
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=)(-?\d+\.?\d*)\]")
_TESTS = {"<=": operator.le, ">=": operator.ge, "<>": operator.ne, "<": operator.lt, ">": operator.gt, "=": operator.eq}
_CLOCK_WORD = re.compile(rf"\[(?:h+|m+|s+)\]|{_LITERAL}|am/pm|y+|m+|d+|h+|s+|.", re.IGNORECASE)
# Spreadsheets show these as the computer's own settings say, so no order of day and month is the right one.
_LOCAL_DATES = ("mm-dd-yy", "m/d/yy h:mm")
_LONGEST_FORMAT = 255
# As many as a spreadsheet shows of a number that has no format.
_GENERAL_DECIMALS = 9
_FRENCH_MARKS = str.maketrans(".,", ",\u00a0")


class Formatted(str):
    """A cell's bare value, which is counted and checked, with the form in which it is printed."""

    shown: Phrase
    # False if its format could not be followed, so that it is printed bare.
    is_as_shown: bool

    def __new__(cls, value: str, shown: Phrase = NOTHING, is_as_shown: bool = True) -> Self:
        text = super().__new__(cls, value)
        text.shown, text.is_as_shown = shown, is_as_shown
        return text


def _sections(number_format: str) -> list[str]:
    return re.findall(r'((?:"[^"]*"|\\.|[^;])*);', number_format[:_LONGEST_FORMAT] + ";")


def _literal(text: str) -> str:
    return re.sub(_LITERAL, lambda found: "".join(found.groups("")), text)


def _section_for(value: float, sections: list[str]) -> tuple[str, bool]:
    """The section that shows a number, and whether it is the one for negative numbers."""
    tests = [_CONDITION.search(section) for section in sections[:3]]
    if not any(tests):
        index = 1 if value < 0 and sections[1:] else 2 if value == 0 and sections[2:] else 0
        return sections[index], index == 1
    for index, (section, test) in enumerate(zip(sections, tests, strict=False)):
        if _TESTS[test[1]](value, float(test[2])) if test else index != 1 or value < 0 or not sections[2:]:
            return _CONDITION.sub("", section), index == 1
    return "General", False


def number_cell(value: float, number_format: str) -> str:
    if isinstance(value, bool):
        return Formatted(bare := str(value).upper(), Phrase(bare, "VRAI" if value else "FAUX"))
    bare = f"{value:.15g}"
    if number_format == "General" and value == int(value):
        return bare
    typed, is_for_negatives = _section_for(value, _sections(number_format))
    is_percent = "%" in re.sub(_LITERAL, "", typed)
    number = Decimal(bare) * (100 if is_percent else 1)
    if is_percent:
        bare = f"{value * 100:.12g}%"
    elif re.fullmatch("00+", number_format) and value == int(value):
        bare = bare.zfill(len(number_format))
    if not (section := _SECTION.fullmatch(typed)):
        return Formatted(bare, Phrase(bare, bare.translate(_FRENCH_MARKS)), is_as_shown=False)
    digits, before, after = _digits(abs(number), section), _literal(section["before"]), _literal(section["after"])
    # A red number keeps its minus, since its colour is lost.
    is_signed = is_for_negatives and re.search("[-−–(]", before + after)
    sign = "-" if value < 0 and not is_signed and digits.strip("0.") else ""
    forms = (f"{sign}{before}{form}{after}".strip() for form in (digits, digits.translate(_FRENCH_MARKS)))
    return Formatted(bare, Phrase(*(form.replace(" ", "\u00a0") if digits else form for form in forms)))


def _digits(number: Decimal, section: re.Match[str]) -> str:
    if section["fraction"]:
        share = Fraction(number).limit_denominator(10 ** len(section["under"]) - 1)
        whole_part = int(share) if section["mixed"] else 0
        return " ".join(str(part) for part in (whole_part, share - whole_part) if part) or "0"
    if not (section["general"] or section["whole"]):
        return ""
    whole, least = section["whole"] or "0", len(section["zeros"] or "")
    most = least + len(section["hashes"] or "") if section["whole"] else _GENERAL_DECIMALS
    with localcontext(rounding=ROUND_HALF_UP):
        units, _, decimals = f"{number:{',' if ',' in whole else ''}.{most}f}".partition(".")
    return f"{units.lstrip('0').zfill(whole.count('0'))}.{decimals.rstrip('0').ljust(least, '0')}".removesuffix(".")


def time_cell(value: datetime.datetime | datetime.time | datetime.timedelta, number_format: str) -> str:
    bare = value.isoformat(" ").removesuffix(" 00:00:00") if isinstance(value, datetime.datetime) else str(value)
    if number_format in _LOCAL_DATES:
        return bare
    if isinstance(value, datetime.timedelta):
        seconds = round(value.total_seconds())
    else:
        seconds = (value.hour * 60 + value.minute) * 60 + value.second
    words = [found[0] for found in _CLOCK_WORD.finditer(_sections(number_format)[0])]
    units = {
        index: word.strip("[]")[0].lower() for index, word in enumerate(words) if re.match(r"(?i)\[?[ymdhs]+\]?$", word)
    }
    hours = seconds // 3600 % 24
    parts = {"h": (hours - 1) % 12 + 1 if "am/pm" in map(str.lower, words) else hours, "s": seconds % 60}
    if isinstance(value, datetime.datetime):
        parts |= {"y": value.year, "m": value.month, "d": value.day}
    shown, order = [_literal(word) for word in words], ["", *units.values(), ""]
    for rank, (index, unit) in enumerate(units.items(), 1):
        width = len(words[index].strip("[]"))
        number = parts.get(unit)
        if words[index].startswith("["):
            number = seconds // {"h": 3600, "m": 60, "s": 1}.get(unit, 1)
        elif unit == "m" and (order[rank - 1] == "h" or order[rank + 1] == "s"):
            number = seconds // 60 % 60
        # The names of days and months depend on the computer's language.
        if number is None or seconds < 0 or (width > 2 and unit != "y") or "0" in words:
            return Formatted(bare, Phrase(bare, bare), is_as_shown=False)
        shown[index] = f"{number % 100 if unit == 'y' and width < 3 else number:0{width}}"
    text = re.sub("(?i)am/pm", "AM" if hours < 12 else "PM", "".join(shown)).strip()
    return Formatted(bare, Phrase(text, text))


def text_cell(runs: Iterable[tuple[str, bool, bool]], number_format: str) -> str:
    """Each run is a text, and whether it is bold and italic. Those are given the marks of a card's text."""
    bare = marked = ""
    for (bold, italic), alike in groupby(runs, lambda run: run[1:]):
        text, stars = "".join(run[0] for run in alike), "*" * (2 * bold + italic)
        bare += text
        if stars and (words := text.strip()):
            before, _, after = text.partition(words)
            # A star between two letters would be read as "times".
            joiner = "\u2060" if (marked + before)[-1:].strip() else ""
            text = f"{before}{joiner}{stars}{words}{stars}{after}"
        marked += text
    section = next(iter(_sections(number_format)[3:]), number_format if ";" not in number_format else "@")
    if (found := _SECTION.fullmatch(section)) and (found["general"] == "@" or not section):
        marked = _literal(found["before"]) + (marked if section else "") + _literal(found["after"])
    return bare if marked == bare else Formatted(bare.strip(), Phrase(marked.strip(), marked.strip()))
