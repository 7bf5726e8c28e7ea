"""Keys that are misspelt, in French, at the wrong level, or swallowed by the text above them."""

import re
from collections.abc import Iterator
from typing import Any

from playproof.authoring.loading.commas import BETWEEN_BRACES, CutValue
from playproof.authoring.loading.sorts import field_of, is_list, model_in, sort_at, sort_under
from playproof.schemas.language import OR, Phrase, listed, quoted
from playproof.schemas.model import KeyPath, Model, NotAValueError, canonical_key
from playproof.schemas.values import Text
from playproof.validators.diagnostics import Finding, did_you_mean, meant_by
from playproof.validators.rules import syntax, values
from playproof.validators.source import Span
from playproof.validators.tree import Node

# In lower case only: a sentence starts with a capital.
_KEY_IN_TEXT = re.compile(r"(?P<before>\S)\s*\n *(?P<key>[a-z_]+) ?:(?= *$| +(?P<value>.*))", re.MULTILINE)
_DATA = re.compile(r"[\[{|>].*|[\w.-]*\w *")


def unknown_key(tree: Node, root: type[Model], path: KeyPath, model: type[Model]) -> tuple[Finding | None, str | None]:
    """The finding, unless it would be an echo, and the key that was meant if that is clear."""
    parent, typed = tree.at(*path[:-1]), str(path[-1])
    assert isinstance(parent.value, dict)
    span, meant = parent.keys[typed], None
    is_bare = parent.value[typed].value is None
    # In `{at: A1, facing north}` it is a colon that is missing.
    if is_bare and (cut := CutValue.around(span)) and not field_of(model, cut.first_lost.partition(" ")[0]):
        parent.at(cut.key).damaged = True
        return cut.finding(values.UNKNOWN_KEY, sort_under(model, cut.key)) if cut.first_lost == typed else None, None
    if is_bare and parent.span.text.startswith("{"):
        fix = BETWEEN_BRACES
    elif meant := meant_by(typed, [key for key in model.known_keys() if parent.find_key(key) is None], cutoff=0.7):
        fix = did_you_mean(meant)
    else:
        fix = _further_in(parent, typed, model) or _further_out(tree, root, path) or _elsewhere(parent, typed, model)
    return values.UNKNOWN_KEY.at(span, key=quoted(typed), fix=fix), meant


def _elsewhere(parent: Node, typed: str, model: type[Model]) -> Phrase:
    """Under the only absent key that has it or, failing that, the keys that could stand here."""
    homes = [key for key in model.known_keys() if field_of(sort_under(model, key), typed) and not parent.find_key(key)]
    if len(homes) == 1:
        return _inside(homes[0], {typed: _brief(parent.at(typed))})
    fix = Phrase("the keys here are {keys}", "les clés possibles sont {keys}")
    if not parent.span.text.startswith("{"):
        fix = Phrase("check its indentation; ", "vérifiez son décalage ; ") + fix
    return fix(keys=listed(map(quoted, model.known_keys()), OR))


def _inside(key: str, entries: dict[str, str]) -> Phrase:
    written = ", ".join(f"{name}: {value}" for name, value in entries.items())
    fix = Phrase("it goes inside `{key}`: {fixed}", "sa place est dans `{key}` : {fixed}")
    return fix(key=key, fixed=quoted(f"{key}: {{{written}}}", longest=120))


def _claims(home: Node, sort: Any, typed: str, span: Span) -> bool:
    """Whether `home` lacks this key. If it needs it, it is not reported there again as missing."""
    if not (field := field_of(sort, typed)) or home.find_key(typed) is not None:
        return False
    if field.is_required():
        home.keys[canonical_key(typed)] = span
    return True


def _further_in(parent: Node, typed: str, model: type[Model]) -> Phrase | None:
    """For a key of one of its neighbours, the nearest above it first."""
    assert isinstance(parent.value, dict)
    span = parent.keys[typed]
    places = {key: parent.keys[key].start for key in parent.value if key in parent.keys}
    for key in sorted(places, key=lambda key: (places[key] > span.start, abs(places[key] - span.start))):
        sort, home = sort_under(model, key), parent.value[key]
        item = home.value[-1] if is_list(sort) and isinstance(home.value, list) and home.value else home
        if not _claims(item, sort, typed, span):
            continue
        if item is not home or (isinstance(home.value, dict) and not home.span.text.startswith("{")):
            fix = Phrase(
                "it goes inside `{key}`: line it up with the keys there",
                "sa place est dans `{key}` : alignez-la sur les clés qui s’y trouvent",
            )
            return fix(key=key)
        return _inside(key, {**_entries(home, sort), typed: _brief(parent.value[typed])})
    return None


def _entries(node: Node, sort: Any) -> dict[str, str]:
    """The keys that `node` has, or that it is short for."""
    if isinstance(node.value, dict):
        return {key: _brief(item) for key, item in node.value.items()}
    model = model_in(sort)
    try:
        keys = model.from_shorthand(node.plain()) if model and node.value else None
    except NotAValueError:
        return {}
    return dict.fromkeys(keys, _brief(node)) if isinstance(keys, dict) else {}


def _brief(node: Node) -> str:
    text = node.span.text
    fits_in_braces = text.startswith(("[", "{", '"', "'")) or (isinstance(node.value, str) and "," not in text)
    return text if fits_in_braces and len(text) < 30 and "\n" not in text else "…"


def _further_out(tree: Node, root: type[Model], path: KeyPath) -> Phrase | None:
    typed, span = str(path[-1]), tree.key_span(*path)
    for depth in reversed(range(len(path) - 1)):
        above, key = path[:depth], path[depth]
        if isinstance(key, str) and _claims(tree.at(*above), sort_at(root, above), typed, span):
            fix = Phrase("it goes beside `{key}`, not inside it", "sa place est à côté de `{key}`, et non dedans")
            return fix(key=key)
    return None


def keys_in_text(node: Node, root: type[Model], path: KeyPath = ()) -> Iterator[tuple[str, Finding]]:
    """The keys that `node`, at `path`, lacks and that a block of its text seems to hold: the first of each block."""
    for holder, text in node.value.items() if isinstance(node.value, dict) else ():
        for found in _KEY_IN_TEXT.finditer(text.span.source.text, *text.span[1:]) if text.style in ("|", ">") else ():
            key, value = found["key"], found["value"]
            # A sentence that runs over several lines may have any word at the start of one.
            is_prose = value and not _DATA.fullmatch(value) and found["before"] not in '.!?…»”"'
            if not is_prose and node.find_key(key) is None and _goes_beside_text(key, holder, sort_at(root, path)):
                span = Span(text.span.source, found.start("key"), found.end())
                yield key, syntax.KEY_IN_TEXT.at(span, key=key, holder=holder)
                break


def _goes_beside_text(key: str, holder: str, sort: Any) -> bool:
    """A drawing is not text: it reports its own stray lines."""
    return bool(field_of(sort, key)) and Text in (sort, sort_under(sort, holder))


def swallowed_keys(node: Node, root: type[Model], path: KeyPath = ()) -> Iterator[Finding]:
    """Those of a whole tree. The models are only looked at for a suspect line, as building them is slow."""
    yield from (finding for _, finding in keys_in_text(node, root, path))
    children: dict[Any, Node] = node.value if isinstance(node.value, dict) else {}
    for step, child in enumerate(node.value) if isinstance(node.value, list) else children.items():
        # Brackets hold no block; and the models know no key of a deck's cards, which are many.
        is_block = isinstance(child.value, dict | list) and child.span.text[:1] not in "[{"
        if is_block and (path or sort_under(root, step) is not str):
            yield from swallowed_keys(child, root, (*path, step))
