"""What sort of value the models want at a place in a document."""

from functools import reduce
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from playproof.schemas.model import KeyPath, Model, canonical_key


def model_in(sort: Any) -> type[Model] | None:
    """The model of this sort of value or, for a list, of its items."""
    sort = _item_of(sort)
    return sort if isinstance(sort, type) and issubclass(sort, Model) else None


def field_of(sort: Any, key: str) -> FieldInfo | None:
    if not (model := model_in(sort)):
        return None
    # Until then, a field that names a later model has no type.
    model.model_rebuild()
    return dict(zip(model.known_keys(), model.model_fields.values(), strict=True)).get(canonical_key(key))


def sort_under(sort: Any, step: str | int) -> Any:
    """None where the models say nothing. One value may stand for a list, so a key passes through lists."""
    if isinstance(step, int):
        return _item_of(sort)
    if get_origin(sort) is dict:
        return _bare(get_args(sort)[1])
    return _bare(field.annotation) if (field := field_of(sort, step)) else None


def sort_at(model: type[Model], path: KeyPath) -> Any:
    return reduce(sort_under, path, model)


def is_list(sort: Any) -> bool:
    return get_origin(sort) is tuple


def _item_of(sort: Any) -> Any:
    return _bare(get_args(sort)[0]) if is_list(sort) else sort


def _bare(sort: Any) -> Any:
    """Without its annotations and its `| None`."""
    return _bare(get_args(sort)[0]) if get_origin(sort) in (Annotated, Union, UnionType) else sort
