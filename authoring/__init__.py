"""playproof's Python API: the names below. Every other module and name is private, and may change."""

import importlib

# Not from `typing`: until the command starts, Ctrl-C gives a traceback, so nothing slow is imported here.
TYPE_CHECKING = False

if TYPE_CHECKING:
    from playproof.authoring.api import balance, check, export, load, play, solve
    from playproof.authoring.results import Balance, Diagnostic, Loaded, Rate, Report, Solution
else:

    def __getattr__(name: str) -> object:
        """Loads the API on first use, so that the command, which lives in this package, starts without it."""
        if name not in __all__:
            raise AttributeError(name)
        return getattr(importlib.import_module(f"{__name__}.{'results' if name[0].isupper() else 'api'}"), name)


__all__ = [
    "Balance",
    "Diagnostic",
    "Loaded",
    "Rate",
    "Report",
    "Solution",
    "balance",
    "check",
    "export",
    "load",
    "play",
    "solve",
]
