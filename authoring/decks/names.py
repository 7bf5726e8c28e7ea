"""What a header or a key of a card means."""

import re
from collections.abc import Collection

from playproof.schemas.language import LANGUAGES
from playproof.schemas.layout import field_name
from playproof.validators.diagnostics import nearest

COUNT, ID = "count", "id"
_COUNT_WORDS = {"count", "qty", "quantity", "quantité", "quantite"}
# Words that are never taken for a field, since they may mean something else, but that are worth a warning.
_LIKELY = {
    "title": ("name", "nom", "titre"),
    "subtitle": ("sous_titre",),
    "text": ("texte", "effect", "effet", "description", "rules"),
    "flavour": ("ambiance",),
    "colour": ("couleur",),
    "back": ("dos", "verso"),
}
# `Nb ex.` and `Nombre de cartes`, but not `Nombre de joueurs`, nor `Card number`.
_HOW_MANY = r"nombres?|nbre?s?|nb|qt[eé]?s?|qty|quantit(?:[eé]s?|y|ies)|count"
_OF_CARDS = r"exemplaires?|ex|copies|cartes|cards"
_LIKE_A_COUNT = re.compile(
    rf"({_HOW_MANY})|({_HOW_MANY}|number|num|no)( d| de| of)? ({_OF_CARDS})|(card|copy) ({_HOW_MANY})"
    r"|exemplaires?|copies"
)


def split_name(typed: str) -> tuple[str, str | None]:
    """`Title FR` is the field `title` in French, and `Qty` is `count`."""
    name = field_name(typed)
    base, _, suffix = name.rpartition("_")
    if base and suffix in LANGUAGES:
        return field_name(base), suffix
    return COUNT if name in _COUNT_WORDS else name, None


def likely_meant(name: str, unfilled: Collection[str]) -> str | None:
    if COUNT in unfilled and _LIKE_A_COUNT.fullmatch(" ".join(re.findall(r"[^\W_]+", name))):
        return COUNT
    translated = next((field for field in unfilled if name in _LIKELY.get(field, ())), None)
    return translated or nearest(name, [field for field in unfilled if field != ID], 0.75)


def surely_meant(name: str, unfilled: Collection[str]) -> str | None:
    swapped = next((field for field in unfilled if sorted(field) == sorted(name) and len(name) > 3), None)
    return swapped or nearest(name, unfilled, 0.85)
