"""The catalogue: every rule's code, wording, reason and examples, in English and French."""

import importlib
import pkgutil
from functools import cache

from playproof.validators.diagnostics import Rule


@cache
def families() -> dict[str, list[Rule]]:
    """The rules of each module here, under the first line of its docstring."""
    modules = [importlib.import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__)]
    return {
        (module.__doc__ or "").split("\n")[0].rstrip("."): [r for r in vars(module).values() if isinstance(r, Rule)]
        for module in modules
    }


def all_rules() -> dict[str, Rule]:
    return {rule.code: rule for family in families().values() for rule in family}
