"""`export --since`: keeps only the pieces that an earlier version did not print, and says what to do with them.

Pieces are compared as they would be printed. So a comment, a new order or the version's own stamp changes nothing.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import is_dataclass, replace
from typing import Any, NamedTuple

from playproof.authoring.printing.cards.marks import Face, Lettering
from playproof.authoring.printing.cards.sheets import CardSection, card_sections
from playproof.authoring.printing.packs import Pack, Update, with_pooled_pages
from playproof.authoring.printing.press import Press, Section, bytes_of
from playproof.schemas.language import Phrase, joined

_MOST_LINES = 60
_CARD = Phrase("card “{name}”", "carte « {name} »")
_NOTHING_NEW = Phrase("Nothing needs printing again.", "Rien n’est à réimprimer.")


class _Printed(NamedTuple):
    """One copy of a card, a token or a whole section: what it is called, and all that it shows."""

    name: str
    content: Hashable


def only_what_changed(pack: Pack, press: Press, old: Pack, old_press: Press) -> Pack:
    before = Counter(piece for section in old.printout.sections for piece, _ in _pieces(section, old_press))
    owned = Counter(piece.content for piece in before.elements() if _looks_alike(press, old_press))
    sections, fresh, reused = [], Counter[str](), Counter[Hashable]()
    for section in pack.printout.sections:
        kept = []
        for piece, source in _pieces(section, press):
            if reused[piece.content] < owned[piece.content]:
                reused[piece.content] += 1
            else:
                fresh[piece.name] += 1
                kept.append(source)
        sections += _with_only(section, kept, press) if kept else []
    gone = Counter[str]()
    for piece in before.elements():
        reused[piece.content] -= 1
        gone[piece.name] += reused[piece.content] < 0
    heading = Phrase("Changes since the last version", "Changements depuis la dernière version")
    if old_press.version:
        heading = Phrase("Changes since version {n}", "Changements depuis la version {n}")(n=old_press.version)
    update = Update(heading, _lines(fresh, gone) or [_NOTHING_NEW])
    return replace(pack, printout=replace(pack.printout, sections=with_pooled_pages(sections, press)), update=update)


def _looks_alike(press: Press, old_press: Press) -> bool:
    """Whether the colours and fonts are still there. No piece records them, and any may show them."""
    fonts = {bytes_of(font) for font in press.fonts}
    return press.look == old_press.look and fonts.issuperset(old_press.fonts)


def _pieces(section: Section, press: Press) -> Iterator[tuple[_Printed, Any]]:
    """Each with what `_with_only` needs to print it."""
    if isinstance(section, CardSection):
        card_set = section.cards
        cards = card_set.with_backs() if card_set.has_backs else card_set.cards
        icons = {key: _content(icon, press) for key, icon in card_set.painter.icons.items()}
        for card in cards:
            name = press.say(_CARD(name=card.name or card.number))
            shown = card_set.size, _drawn(card.front, icons), _drawn(card.back, icons)
            yield from [(_Printed(name, shown), card)] * card.copies
    elif section.pieces:
        for piece in section.pieces:
            yield _Printed(press.say(piece.name), _content([section.template, piece.data], press)), piece
    else:
        yield _Printed(press.say(section.title), _content(section, press)), section


def _drawn(face: Face, icons: Mapping[str, Hashable]) -> Hashable:
    """A face with its icons' pictures in place of their keys, which tell where they were found."""
    marks = []
    for mark in face:
        detail: object = icons[mark.detail] if isinstance(mark.detail, str) else mark.detail
        if isinstance(detail, Lettering):
            runs = tuple(icons[run.text] if run.icon else run for run in detail.runs)
            detail = runs, detail._replace(runs=(), long_words=())
        marks.append((mark._replace(detail=""), detail))
    return tuple(marks)


def _content(value: object, press: Press) -> Hashable:
    """A section's data without its slots, which only say where to report an overflow."""
    if isinstance(value, Phrase):
        return press.say(value)
    if isinstance(value, Section):
        return value.template, _content(value.data, press)
    if isinstance(value, Mapping):
        return tuple((key, _content(part, press)) for key, part in value.items() if not str(key).endswith("slot"))
    if isinstance(value, list | tuple):
        return tuple(_content(part, press) for part in value)
    return _content(vars(value), press) if is_dataclass(value) else value


def _with_only(section: Section, kept: Sequence[Any], press: Press) -> list[Section]:
    if isinstance(section, CardSection):
        copies = Counter(map(id, kept))
        cards = {id(card): card._replace(copies=copies[id(card)]) for card in kept}
        return card_sections(replace(section.cards, cards=list(cards.values())), press)
    return [replace(section, data={**section.data, **section.lay_out(kept)})] if section.pieces else [section]


def _lines(fresh: Counter[str], gone: Counter[str]) -> list[Phrase]:
    steps = {
        Phrase("to replace", "à remplacer"): fresh & gone,
        Phrase("to add", "à ajouter"): fresh - gone,
        Phrase("to take out", "à retirer"): gone - fresh,
    }
    lines = [
        joined([name[:1].upper(), name[1:], f" × {count}" * (count > 1), " (", verb, ")"], "")
        for verb, names in steps.items()
        for name, count in names.items()
    ]
    if lines[_MOST_LINES:]:
        lines[_MOST_LINES - 1 :] = [Phrase("And {n} more", "Et {n} autres")(n=len(lines) - _MOST_LINES + 1)]
    return lines
