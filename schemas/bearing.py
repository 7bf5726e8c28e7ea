"""Marks that say how an effect bears on a proof that a scenario can't be won.

Mark an effect's field on the outside of its type, as in `threat: Annotated[int | None, Bearing.HINDERS_IF_POSITIVE]`.
A field with no mark counts as one that could help, so a new effect can't make a proof wrong.
"""

from enum import Enum, auto

from playproof.schemas.model import KeyPath, Model
from playproof.schemas.triggers import Consequence


class Bearing(Enum):
    # It never brings a win within reach of the proofs' bounds: it hinders the players, or changes nothing for them.
    HINDERS = auto()
    HINDERS_IF_POSITIVE = auto()
    HINDERS_IF_NEGATIVE = auto()
    # The proofs allow for all the help that it can give.
    MODELLED = auto()
    # Its value is a model, and the marks of the fields written in it decide.
    BY_PARTS = auto()


def unmodelled_help(*effects: Model) -> list[KeyPath]:
    """The effects that could help the players and that no proof allows for, each as its index and then its keys.

    Give it a trigger's `then`. Changes to counters are not listed: they only decide which triggers fire, and a proof
    must grant that any trigger does. A game whose goals read counters has to allow for that itself.
    """
    return [(index, *path) for index, effect in enumerate(effects) for path in _helping(effect)]


def _helping(effect: Model) -> list[KeyPath]:
    skipped = (*Consequence.model_fields, *effect.options) if isinstance(effect, Consequence) else ()
    found: list[KeyPath] = []
    for name, field in type(effect).model_fields.items():
        if name in skipped or name not in effect.model_fields_set:
            continue
        key, value = field.alias or name, getattr(effect, name)
        match next((mark for mark in field.metadata if isinstance(mark, Bearing)), None):
            case Bearing.BY_PARTS:
                found += [(key, *path) for path in _helping(value)]
            case Bearing.HINDERS_IF_POSITIVE if value >= 0:
                pass
            case Bearing.HINDERS_IF_NEGATIVE if value <= 0:
                pass
            case Bearing.HINDERS | Bearing.MODELLED:
                pass
            case _:
                found.append((key,))
    return found
