"""Checks of a designer's own terrains: where they are defined, and wherever a terrain is named."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from playproof.schemas.contacts.effects import Costs
from playproof.schemas.contacts.hex_map import NO_CELL, STOCK_TERRAINS, TERRAIN_SYMBOLS, OwnTerrain, OwnTerrainWord
from playproof.schemas.contacts.secret_file import SecretFile
from playproof.schemas.language import Phrase, quoted
from playproof.schemas.model import KeyPath, Model
from playproof.schemas.values import canonical_name
from playproof.validators.components import has_all_components, is_usable_name, own_components
from playproof.validators.contacts import codes
from playproof.validators.diagnostics import meant_by, suggestion
from playproof.validators.document import Document
from playproof.validators.rules import syntax, values
from playproof.validators.source import Span

# A record asks the Witness's question with these.
_QUESTION_WORDS = ("cells", "terrain", "zone", "token", "within")
_NOT_SYMBOLS = f"{NO_CELL},;|#"
_OR_DEFINE = Phrase(", or add it to `terrains`", ", ou ajoutez-le à `terrains`")


def check_definitions(document: Document[Any], at: KeyPath, terrains: Mapping[str, OwnTerrain]) -> None:
    """`at` leads to the `terrains` of a map, of an event or of a components file."""
    drawn = dict(TERRAIN_SYMBOLS)
    for name, terrain in terrains.items():
        if name in STOCK_TERRAINS:
            problem = Phrase("{name} is a terrain of the rulebook", "{name} est un terrain du livret")
            fix = Phrase(
                "give yours another name; `alien_costs` changes the cost of this one",
                "nommez le vôtre autrement ; `alien_costs` change le coût de celui-ci",
            )
            span = document.tree.key_span(*at, name)
            document.findings.append(values.CONFLICT.at(span, problem=problem(name=quoted(name)), fix=fix))
        is_usable_name(document, (*at, name), name in _QUESTION_WORDS)
        if terrain.symbol is None:
            continue
        symbol, fix = terrain.grid_symbol, Phrase("choose another, such as `s`", "prenez-en un autre, tel `s`")
        if document.model.kind != "hex-map":
            problem = Phrase("only a map has a `grid` to draw in", "seul un plan a un `grid` où dessiner")
            fix = Phrase(
                "remove `symbol`, or move this terrain to the map's `terrains`",
                "retirez `symbol`, ou déplacez ce terrain dans les `terrains` du plan",
            )
        elif len(terrain.symbol) != 1 or symbol in _NOT_SYMBOLS:
            problem = Phrase(
                "a symbol is one character, other than `-`, `,`, `;`, `|` and `#`",
                "un symbole est un seul caractère, autre que `-`, `,`, `;`, `|` et `#`",
            )
        elif drawn.setdefault(symbol, name) != name:
            problem = Phrase("{symbol} draws {other} already", "{symbol} dessine déjà {other}")
            problem = problem(symbol=quoted(symbol), other=quoted(drawn[symbol]))
        else:
            continue
        document.report(values.CONFLICT, (*at, name, "symbol"), problem=problem, fix=fix)
        document.tree.at(*at).damaged = True


def check_icons(
    document: Document[Any], at: KeyPath, terrains: Mapping[str, OwnTerrain], icons: Collection[str]
) -> None:
    for name, terrain in terrains.items():
        if terrain.icon:
            document.knows((*at, name, "icon"), terrain.icon, icons, Phrase("a stock icon", "une icône fournie"))


def terrains_of(file: Document[SecretFile]) -> dict[str, OwnTerrain]:
    """A scenario's own terrains: its map's, its components' and its event's, the later replacing the earlier."""
    holders = [*filter(None, [file.linked.get(("map",))]), *own_components(file)]
    defined = [*(holder.model.terrains for holder in holders), file.model.event.terrains]
    return {name: one for terrains in defined for name, one in terrains.items() if name not in STOCK_TERRAINS}


def check_scenario(file: Document[SecretFile]) -> None:
    """Every terrain that a Secret File or its components name must be defined in one of them, or on the map."""
    check_definitions(file, ("event", "terrains"), file.model.event.terrains)
    own, found = terrains_of(file), ("map",) in file.linked and has_all_components(file)
    is_whole = file.is_whole("event", "terrains") and all(one.is_whole("terrains") for one in file.linked.values())
    for holder in (file, *own_components(file)):
        holder.once(_scenarios).append(file)
        if is_whole:
            _check_words(holder, own, may_be_elsewhere=not found)


def check_lone_components(document: Document[Any]) -> None:
    """For a components file that no Secret File brings in. Its pieces may be meant for some map's own terrain."""
    if document.once(_scenarios):
        return
    own = document.model.terrains
    undefined = _check_words(document, own, may_be_elsewhere=True)
    for word, span in undefined.items() if document.is_whole("terrains") else ():
        document.findings.append(codes.UNDEFINED_TERRAIN.at(span, name=quoted(word)))


def _scenarios(_: Document[Any]) -> list[Document[SecretFile]]:
    """The Secret Files with which a document's terrains have been checked."""
    return []


def _check_words(document: Document[Any], own: Collection[str], may_be_elsewhere: bool) -> dict[str, Span]:
    """Reports each terrain that is not defined.

    If others `may_be_elsewhere`, it reports only what looks like a slip, and returns where the rest are first named.
    """
    known, unreported = [*STOCK_TERRAINS, *own], dict[str, Span]()
    for path, word, is_key in _own_words(document.model, ()):
        if word in known:
            continue
        meant = meant_by(word, known, 0.75 if may_be_elsewhere else 0.6)
        if may_be_elsewhere and not meant:
            unreported.setdefault(word, document.tree.key_span(*path) if is_key else document.tree.at(*path).span)
            continue
        node, fix = document.tree.at(*path), suggestion(word, known) + ("" if meant else _OR_DEFINE)
        if is_key:
            finding = values.UNKNOWN_KEY.at(document.tree.key_span(*path), key=quoted(path[-1]), fix=fix)
        else:
            key = next(step for step, _ in reversed(document.tree.trail(path)) if isinstance(step, str))
            what = Phrase("a choice for `{key}`", "un choix possible pour `{key}`")(key=key)
            typed = node.value if isinstance(node.value, str) and canonical_name(node.value) == word else word
            fix = syntax.PLAIN_DASH if node.is_pasted_list else fix
            finding = values.UNKNOWN_NAME.at(node.span, name=quoted(typed), what=what, fix=fix)
        document.findings += [finding] * all(
            (one.span, one.message) != (finding.span, finding.message) for one in document.findings
        )
    return unreported


def _own_words(value: object, at: KeyPath) -> Iterator[tuple[KeyPath, str, bool]]:
    """Each terrain in a model that is not the rulebook's: its path, its name, and whether it is written as a key."""
    if isinstance(value, OwnTerrainWord):
        yield at, value, False
    elif isinstance(value, Costs):
        yield from (((*at, key), canonical_name(key), True) for key in value.model_extra or ())
    elif isinstance(value, Model):
        for (name, item), key in zip(value, value.known_keys(), strict=True):
            yield from _own_words(item, (*at, key)) if name in value.model_fields_set else ()
    elif isinstance(value, dict | tuple):
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _own_words(item, (*at, step))
