"""Puts help pages and click's own messages in French."""

import gettext
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from typing import TypeVar

import click

from playproof.authoring import translations

AnyCommand = TypeVar("AnyCommand", bound=click.Command)
Translate = Callable[[str], str]

# Such as `DIR`, or both words of `COLUMNSxROWS`.
_PLACEHOLDER = re.compile(r"[A-Z]{2,}(?: [A-Z]{2,})*")


@contextmanager
def click_in_french() -> Iterator[None]:
    """click asks gettext's global domain at each message, and that takes its language from the environment alone."""
    domain, language = gettext.textdomain(), os.environ.get("LANGUAGE")
    gettext.bindtextdomain(translations.DOMAIN, translations.FOLDER)
    gettext.textdomain(translations.DOMAIN)
    os.environ["LANGUAGE"] = "fr"
    try:
        yield
    finally:
        gettext.textdomain(domain)
        if language is None:
            del os.environ["LANGUAGE"]
        else:
            os.environ["LANGUAGE"] = language


def reworded(original: AnyCommand, translate: Translate = translations.french) -> AnyCommand:
    """A copy, so that the next run in this process may be in English."""
    command = copy(original)
    command.help, command.short_help, command.epilog = (
        text and translate(text) for text in (command.help, command.short_help, command.epilog)
    )
    command.params = [_parameter(parameter, click.Context(original), translate) for parameter in command.params]
    if isinstance(command, click.Group):
        command.subcommand_metavar = _placeholders(command.subcommand_metavar, translate)
    return command


def _parameter(original: click.Parameter, context: click.Context, translate: Translate) -> click.Parameter:
    parameter = copy(original)
    if isinstance(parameter, click.Option):
        parameter.help = parameter.help and translate(parameter.help)
        if parameter.is_flag:
            return parameter
    parameter.metavar = _placeholders(original.make_metavar(context), translate)
    if isinstance(parameter.type, click.types.IntParamType | click.types.FloatParamType):
        # click names the type when it refuses a value.
        parameter.type = copy(parameter.type)
        parameter.type.name = translate(parameter.type.name.upper()).lower()
    return parameter


def _placeholders(metavar: str, translate: Translate) -> str:
    return _PLACEHOLDER.sub(lambda word: translate(word[0]), metavar)
