"""Says where a key belongs when the models know it at another place, and moves it there."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from playproof.authoring.loading.sorts import field_of, is_list, model_in, sort_at, sort_under
from playproof.schemas.language import OR, Phrase, listed, quoted
from playproof.schemas.model import KeyPath, Model, NotAValueError, canonical_key
from playproof.validators.edits import Fix, Move, Put
from playproof.validators.source import Span
from playproof.validators.tree import Node

_DEEPEST, _MOST_HOMES = 3, 4


class Advice(NamedTuple):
    help: Phrase
    # The mappings that the key may go into.
    homes: list[KeyPath]


def where_it_belongs(tree: Node, root: type[Model], path: KeyPath, model: type[Model]) -> tuple[Phrase, list[Fix]]:
    """For the key at `path`, which `model` lacks. If no place is known for it, the help lists the keys of `model`."""
    advice = (
        _further_in(tree, path, model)
        or _further_out(tree, root, path)
        or _under_an_absent_key(tree, path, model)
        or _further_away(tree, root, path)
        or _keys_here(tree.at(*path[:-1]), model)
    )
    return advice.help, [_move(tree, root, path, home) for home in advice.homes]


def _move(tree: Node, root: type[Model], path: KeyPath, home: KeyPath) -> Fix:
    key, node = tree.key_span(*path), _written(tree, home)
    title = Phrase("move it into {place}", "la déplacer dans {place}")(place=_named(home))
    if not home:
        title = Phrase("move it to the top level", "la déplacer au premier niveau")
    # A shorthand is first written out, to make room.
    keys = _short_for(node, sort_at(root, home)) if node and not isinstance(node.value, dict) else {}
    move = Move(key, path, (*home, path[-1]))
    return Fix(title, key.source, (Put(home, keys), move) if keys else (move,))


def _named(home: KeyPath) -> str:
    return " → ".join(f"`{step}`" for step in home if isinstance(step, str))


def _written(tree: Node, path: KeyPath) -> Node | None:
    trail = tree.trail(path)
    is_written = sum(isinstance(step, str) for step, _ in trail) == sum(isinstance(step, str) for step in path)
    return tree.at(*path) if is_written else None


def _further_in(tree: Node, path: KeyPath, model: type[Model]) -> Advice | None:
    """For a key of one of its neighbours, the nearest above it first."""
    parent, typed = tree.at(*path[:-1]), str(path[-1])
    assert isinstance(parent.value, dict)
    span = parent.keys[typed]
    places = {key: parent.keys[key].start for key in parent.value if key in parent.keys}
    for key in sorted(places, key=lambda key: (places[key] > span.start, abs(places[key] - span.start))):
        sort, home = sort_under(model, key), parent.value[key]
        last = [len(home.value) - 1] if is_list(sort) and isinstance(home.value, list) and home.value else []
        if not _claims(home.at(*last), sort, typed, span):
            continue
        homes: list[KeyPath] = [(*path[:-1], key, *last)]
        if last or (isinstance(home.value, dict) and not home.span.text.startswith("{")):
            fix = Phrase(
                "it goes inside `{key}`: line it up with the keys there",
                "sa place est dans `{key}` : alignez-la sur les clés qui s’y trouvent",
            )
            return Advice(fix(key=key), homes)
        return Advice(_inside(key, {**_entries(home, sort), typed: _brief(parent.value[typed])}), homes)
    return None


def _further_out(tree: Node, root: type[Model], path: KeyPath) -> Advice | None:
    typed, span = str(path[-1]), tree.key_span(*path)
    for depth in reversed(range(len(path) - 1)):
        above, key = path[:depth], path[depth]
        if isinstance(key, str) and _claims(tree.at(*above), sort_at(root, above), typed, span):
            fix = Phrase("it goes beside `{key}`, not inside it", "sa place est à côté de `{key}`, et non dedans")
            return Advice(fix(key=key), [above])
    return None


def _under_an_absent_key(tree: Node, path: KeyPath, model: type[Model]) -> Advice | None:
    """If only one of them has it."""
    parent, typed = tree.at(*path[:-1]), str(path[-1])
    keys = [key for key in model.known_keys() if field_of(sort_under(model, key), typed) and not parent.find_key(key)]
    if len(keys) != 1:
        return None
    return Advice(_inside(keys[0], {typed: _brief(parent.at(typed))}), [(*path[:-1], keys[0])])


def _further_away(tree: Node, root: type[Model], path: KeyPath) -> Advice | None:
    """The nearest places that lack the key, down any other branch. Too many of them would be no help."""
    typed = str(path[-1])
    for above in (path[:depth] for depth in reversed(range(len(path)))):
        level = [above]
        for _ in range(_DEEPEST):
            level = [inner for place in level for inner in _mappings_in(tree, root, place)]
            homes = [home for home in level if field_of(sort_at(root, home), typed)]
            if homes := [home for home in homes if not _written(tree, (*home, typed))]:
                fix = Phrase("it goes inside {places}", "sa place est dans {places}")
                return Advice(fix(places=listed(map(_named, homes), OR)), homes) if not homes[_MOST_HOMES:] else None
    return None


def _mappings_in(tree: Node, root: type[Model], path: KeyPath) -> Iterator[KeyPath]:
    """Those just under `path` that are written, or that mean nothing while they are empty."""
    sort = sort_at(root, path)
    model = None if is_list(sort) else model_in(sort)
    for key in model.known_keys() if model else ():
        field, inner = field_of(model, key), sort_under(model, key)
        is_mapping = not is_list(inner) and (its_model := model_in(inner)) and not its_model.is_text
        if is_mapping and field and (field.default_factory or _written(tree, (*path, key))):
            yield (*path, key)


def _keys_here(parent: Node, model: type[Model]) -> Advice:
    fix = Phrase("the keys here are {keys}", "les clés possibles sont {keys}")
    if not parent.span.text.startswith("{"):
        fix = Phrase("check its indentation; ", "vérifiez son décalage ; ") + fix
    return Advice(fix(keys=listed(map(quoted, model.known_keys()), OR)), [])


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


def _entries(node: Node, sort: Any) -> dict[str, str]:
    """The keys that `node` has, or that it is short for."""
    if isinstance(node.value, dict):
        return {key: _brief(item) for key, item in node.value.items()}
    return dict.fromkeys(_short_for(node, sort), _brief(node))


def _short_for(node: Node, sort: Any) -> dict[str, object]:
    model = model_in(sort)
    try:
        keys = model.from_shorthand(node.plain()) if model and node.value else None
    except NotAValueError:
        return {}
    return keys if isinstance(keys, dict) else {}


def _brief(node: Node) -> str:
    text = node.span.text
    fits_in_braces = text.startswith(("[", "{", '"', "'")) or (isinstance(node.value, str) and "," not in text)
    return text if fits_in_braces and len(text) < 30 and "\n" not in text else "…"
