"""playproof's Python API: the names below. Every other module and name is private, and may change."""

from playproof.authoring.api import check, export, load, solve
from playproof.authoring.results import Diagnostic, Loaded, Report, Solution

__all__ = ["Diagnostic", "Loaded", "Report", "Solution", "check", "export", "load", "solve"]
