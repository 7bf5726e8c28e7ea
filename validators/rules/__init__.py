"""The catalogue: every rule's code, wording, reason and examples, in English and French."""

import importlib
import pkgutil
from functools import cache
from pathlib import Path

from playproof.validators.diagnostics import Rule

_VALIDATORS = Path(__file__).parent.parent


@cache
def families() -> dict[str, list[Rule]]:
    """The rules of each module here, then of each game's `codes.py`, under the first line of the module's docstring."""
    shared = [f"{__name__}.{found.name}" for found in pkgutil.iter_modules(__path__)]
    games = [f"playproof.validators.{path.parent.name}.codes" for path in sorted(_VALIDATORS.glob("*/codes.py"))]
    modules = map(importlib.import_module, (*shared, *games))
    return {
        (module.__doc__ or "").split("\n")[0].rstrip("."): [r for r in vars(module).values() if isinstance(r, Rule)]
        for module in modules
    }


def all_rules() -> dict[str, Rule]:
    return {rule.code: rule for family in families().values() for rule in family}
