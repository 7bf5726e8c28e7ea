"""playproof's Python API: the names below. Every other module and name is private, and may change."""

from playproof.authoring.api import balance, check, export, load, solve
from playproof.authoring.results import Balance, Diagnostic, Loaded, Rate, Report, Solution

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
    "solve",
]
