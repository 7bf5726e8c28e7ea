"""Diagnostics as the workflow commands of GitHub Actions."""

import os
from collections.abc import Sequence
from pathlib import Path

import click

from playproof.authoring import results
from playproof.authoring.commands.terminal import HELP, harmless
from playproof.schemas.language import Language, say
from playproof.validators.diagnostics import Finding

_IN_MESSAGE = str.maketrans({"%": "%25", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def print_annotations(findings: Sequence[Finding], language: Language) -> None:
    for found in results.diagnostics(findings, language):
        place = {"file": _in_repository(found.file), "line": found.line, "col": found.column, "title": found.code}
        properties = ",".join(f"{key}={harmless(str(value)).translate(_IN_PROPERTY)}" for key, value in place.items())
        message = f"{found.message}\n{say(HELP, language)}{found.help}"
        click.echo(f"::{found.severity} {properties}::{harmless(message).translate(_IN_MESSAGE)}")


def _in_repository(file: str) -> str:
    """GitHub counts paths from the top of the repository, wherever the step runs."""
    path, top = Path(file).resolve(), Path(os.environ.get("GITHUB_WORKSPACE", ".")).resolve()
    return (path.relative_to(top) if path.is_relative_to(top) else path).as_posix()
