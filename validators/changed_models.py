"""Finds the edits that make a document read as a changed copy of its model, such as one that a solver has tried."""

from collections.abc import Iterator
from typing import Any

from playproof.schemas.language import Phrase
from playproof.schemas.model import KeyPath, Model
from playproof.validators.document import Document
from playproof.validators.edits import Fix, Put, Remove
from playproof.validators.tree import Node


def fix_to(document: Document[Any], title: Phrase, changed: Model, original: Model) -> Fix:
    """`original` is the document's model as it was played, which may leave out a name that is not known."""
    edits = _edits(document.tree, (), original, changed)
    # A mapping that is emptied before it is filled again loses its layout.
    return Fix(title, document.source, tuple(sorted(edits, key=lambda edit: isinstance(edit, Remove))))


def _edits(node: Node | None, path: KeyPath, old: object, new: object) -> Iterator[Put | Remove]:
    """`node` is what is written at `path`, if anything is."""
    if old == new:
        return
    if new is None or new is False or new == ():
        yield Remove(path)
    elif isinstance(old, Model) and isinstance(new, Model):
        yield from _edits_of_keys(node if node and node.value is not None else None, path, old, new)
    elif node and type(old) is type(new) is tuple and isinstance(node.value, list) and len(node.value) == len(old):
        if len(old) == len(new):
            for index, item in enumerate(node.value):
                yield from _edits(item, (*path, index), old[index], new[index])
        else:
            yield Put(path, [node.value[old.index(item)].plain() if item in old else _plain(item) for item in new])
    elif node and type(old) is type(new) is tuple and len(old) == len(new) == 1:
        yield from _edits(node, path, old[0], new[0])
    else:
        yield Put(path, _plain(new))


def _edits_of_keys(node: Node | None, path: KeyPath, old: Model, new: Model) -> Iterator[Put | Remove]:
    before, after = _values(old), _values(new)
    changed = [key for key in after if before.get(key) != after[key]]
    if not node or isinstance(node.value, dict):
        for key in changed:
            inner = node.at(key) if node and node.find_key(key) else None
            yield from _edits(inner, (*path, key), before.get(key), after[key])
        return
    # A shorthand, as in `agents: 3`, stays one as long as only the key that it stands for changes.
    keys = old.from_shorthand(node.plain())
    if isinstance(keys, dict) and changed == [*keys] and after[changed[0]]:
        yield from _edits(node, path, before[changed[0]], after[changed[0]])
    else:
        yield Put(path, _plain(new))


def _values(model: Model, only_given: bool = False) -> dict[str, Any]:
    """By the keys that a designer writes."""
    keys = dict(zip(type(model).model_fields, model.known_keys(), strict=True))
    return {keys.get(name, name): value for name, value in model if not only_given or model.given(name)}


def _plain(value: object) -> object:
    if isinstance(value, Model):
        return {key: _plain(item) for key, item in _values(value, True).items() if item is not None and item != ()}
    if type(value) is tuple:
        return _plain(value[0]) if len(value) == 1 else [*map(_plain, value)]
    return value if isinstance(value, int) else str(value)
