"""Says in a designer's words what a model refused."""

from pydantic_core import ErrorDetails

from playproof.schemas.language import OR, Phrase, listed, quoted
from playproof.schemas.model import KEYS_EXPECTED, ConflictError, KeyPath, Model, NotAValueError, UnknownWordError
from playproof.validators.diagnostics import Finding, did_you_mean, nearest, suggestion
from playproof.validators.rules import values
from playproof.validators.tree import Node

# Keys are in English. These are what a French speaker tries first.
_FRENCH_KEYS = {
    "but": "goal",
    "carte": "map",
    "cartes": "cards",
    "cases": "cells",
    "colonnes": "columns",
    "color": "colour",
    "couleur": "colour",
    "feuille": "sheet",
    "maquette": "layout",
    "départ": "start",
    "grille": "grid",
    "jetons": "tokens",
    "journal": "logbook",
    "jours": "days",
    "nom": "name",
    "nombre": "count",
    "objectif": "goal",
    "plan": "map",
    "règles": "rules",
    "taille": "size",
}
BETWEEN_BRACES = Phrase(
    "between braces, a key needs a colon and a space after it, and text with a comma needs quotes",
    "entre accolades, une clé est suivie de deux-points et d’une espace, et un texte à virgule demande des guillemets",
)


def unknown_key(parent: Node, typed: str, model: type[Model]) -> tuple[Finding, str | None]:
    """The finding, and the key that was meant if that is clear."""
    assert isinstance(parent.value, dict)
    free = [key for key in model.known_keys() if parent.find_key(key) is None]
    translated = _FRENCH_KEYS.get(typed.lower())
    meant = translated if translated in free else nearest(typed, free, cutoff=0.7)
    if parent.value[typed].value is None and parent.span.text.startswith("{"):
        meant = None
        fix = BETWEEN_BRACES
    elif meant:
        fix = did_you_mean(meant)
    else:
        fix = Phrase(
            "check its indentation; the keys here are {keys}", "vérifiez son décalage ; les clés possibles sont {keys}"
        )(keys=listed(map(quoted, model.known_keys()), OR))
    return values.UNKNOWN_KEY.at(parent.keys[typed], key=quoted(typed), fix=fix), meant


def describe(tree: Node, error: ErrorDetails) -> Finding | None:
    """None where the error only echoes a mistake that has been reported."""
    path = error["loc"]
    if error["type"] == "missing":
        return _missing(tree, path)
    node, cause = tree.at(*path), error.get("ctx", {}).get("error")
    if node.damaged:
        return None
    if isinstance(cause, ConflictError):
        return values.CONFLICT.at(tree.at(*path, *cause.at).span, problem=cause.problem, fix=cause.fix)
    key = next((step for step in reversed(tree.trail(path)) if isinstance(step[0], str)), ("", node))[0]
    if isinstance(cause, UnknownWordError) and isinstance(error["input"], str):
        what = Phrase("a choice for `{key}`", "un choix possible pour `{key}`")(key=key)
        word = error["input"]
        return values.UNKNOWN_NAME.at(node.span, name=quoted(word), what=what, fix=suggestion(word, cause.choices))
    expected, example = _expected(error, cause)
    found = _found(error["input"] if isinstance(error["input"], str) else node.value)
    fix = (
        None
        if example
        else Phrase("write it by itself, with no key or bracket", "écrivez-le seul, sans clé ni crochet")
    )
    return values.INVALID_VALUE.at(node.span, expected=expected, found=found, example=f"{key}: {example}", help=fix)


def _missing(tree: Node, path: KeyPath) -> Finding | None:
    parent, key = tree.at(*path[:-1]), str(path[-1])
    if parent.find_key(key) is not None:
        return None if tree.at(*path).damaged else values.MISSING_KEY.at(tree.key_span(*path), key=key)
    return None if parent.has_dropped_keys else values.MISSING_KEY.at(tree.key_span(*path[:-1]), key=key)


def _expected(error: ErrorDetails, cause: object) -> tuple[Phrase, str]:
    bounds, sort = error.get("ctx", {}), error["type"]
    if isinstance(cause, NotAValueError):
        return cause.expected, cause.example
    if isinstance(cause, UnknownWordError):
        return listed(map(quoted, cause.choices), OR), cause.choices[0]
    if "ge" in bounds:
        return Phrase("at least {n}", "au moins {n}")(n=bounds["ge"]), str(bounds["ge"])
    if "le" in bounds:
        return Phrase("at most {n}, which is the limit", "au plus {n} (la limite)")(n=bounds["le"]), str(bounds["le"])
    if sort.startswith("int_"):
        return Phrase("a whole number", "un nombre entier"), "2"
    if sort in ("too_short", "too_long"):
        wanted = bounds.get("min_length", bounds.get("max_length"))
        phrase = Phrase("{n} or more items", "au moins {n} élément(s)")
        phrase = phrase if sort == "too_short" else Phrase("{n} items at most", "au plus {n} élément(s)")
        return phrase(n=wanted), "[…]"
    return KEYS_EXPECTED, "{…: …}"


def _found(value: object) -> Phrase | str:
    if isinstance(value, list):
        return Phrase("a list", "une liste") if value else Phrase("an empty list", "une liste vide")
    if isinstance(value, dict):
        return Phrase("keys", "des clés")
    return quoted(value) if value else Phrase("nothing", "rien")
