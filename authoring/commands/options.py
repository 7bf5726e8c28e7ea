"""Arguments and options that several commands take."""

import os
from collections.abc import Sequence
from itertools import pairwise, takewhile
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, cast

import click

from playproof.authoring.catalogue import KINDS, stock_documents
from playproof.authoring.kinds import reader_of
from playproof.authoring.loading.file_names import documents_under
from playproof.authoring.loading.workspace import SUFFIXES
from playproof.authoring.printing.options import COMPONENTS, PAPERS
from playproof.schemas.language import LANGUAGES, NOTHING, OR, SEMICOLON, Language, Phrase, listed, quoted, say
from playproof.validators.diagnostics import did_you_mean, nearest

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

_LANGUAGE_VARIABLE = "PLAYPROOF_LANG"


def language_asked(args: Sequence[str]) -> Language:
    """Read ahead of click, which may show help or refuse the line before it gets to `--lang`."""
    if "_PLAYPROOF_COMPLETE" in os.environ:
        args = os.environ.get("COMP_WORDS", "").split()
    words = [part for word in takewhile("--".__ne__, args) for part in word.split("=", 1)]
    asked = [os.environ.get(_LANGUAGE_VARIABLE, ""), *(value for flag, value in pairwise(words) if flag == "--lang")]
    return next((known for word in reversed(asked) for known in LANGUAGES if word.lower() == known), "en")


def _choose_language(context: click.Context, _: click.Parameter, language: str | None) -> None:
    # `--lang` may stand before the command's name or after it, and either beats the environment.
    if context.get_parameter_source("lang") is click.core.ParameterSource.COMMANDLINE or "lang" not in context.meta:
        context.meta["lang"] = language or "en"


def language() -> Language:
    return cast(Language, click.get_current_context().meta.get("lang", "en"))


def tell(message: Phrase, **style: Any) -> None:
    click.secho(say(message, language()), **style)


class _Refusal(click.UsageError):
    """Without click's own lines about usage: the message says what to do."""

    def show(self, file: IO[Any] | None = None) -> None:
        click.echo(self.message, file, err=True)


def refuse(message: Phrase) -> click.UsageError:
    return _Refusal(say(Phrase("error: ", "erreur : ") + message, language()))


class DocumentPath(click.Path):
    """A path that exists, or the name of a stock document.

    A folder of that name comes first only if it holds documents: what `-o small-print` wrote hides nothing.
    """

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        path = Path(super().convert(value, param, ctx))  # type: ignore[arg-type]
        stock = None if path.is_file() else stock_documents(*KINDS).get(str(value).lower())
        if stock and not any(documents_under(path, SUFFIXES)):
            return stock
        if path.exists():
            return path
        missing = Phrase("there is no file or folder {path}", "il n’y a ni fichier ni dossier {path}")
        raise refuse(missing(path=quoted(value, longest=200)) + _instead_of(path))

    def shell_complete(self, ctx: click.Context, param: click.Parameter, incomplete: str) -> "list[CompletionItem]":
        """A shell completes either files or our words, so stock names come only when no file starts that way."""
        from click.shell_completion import CompletionItem

        names = [name for name in stock_documents(*KINDS) if incomplete and name.startswith(incomplete)]
        if names and not any(Path().glob(f"{incomplete}*")):
            return list(map(CompletionItem, names))
        return super().shell_complete(ctx, param, incomplete)


class ScenarioPath(DocumentPath):
    """One scenario: its file, its stock name, or a folder that holds no other."""

    # Whether a folder of several scenarios may stand for its pack.
    takes_packs = False

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        if not (path := super().convert(value, param, ctx)).is_dir():
            return path
        from playproof.authoring.checking import Project

        project = Project.open(KINDS, [path])
        found = [document.path for document in project.documents if reader_of(document).solver]
        if self.takes_packs and len(found) != 1:
            found = [document.path for document in project.documents if document.model.kind == "pack"] or found
        # A file that can't be loaded may be the scenario that was meant.
        found += dict.fromkeys(Path(failure.span.source.name) for failure in project.failures if failure.is_error)
        if len(found) == 1 and found[0].is_file():
            return found[0]
        problem = Phrase("{folder} holds no scenario", "{folder} ne contient aucun scénario")
        if len(found) > 1:
            problem = Phrase("name one scenario of {folder}: {files}", "indiquez un scénario de {folder} : {files}")
        raise refuse(problem(folder=quoted(path, longest=200), files=listed(found, OR, most=6)))


class ScenarioOrPackPath(ScenarioPath):
    takes_packs = True


def _instead_of(missing: Path) -> Phrase:
    try:
        neighbours = [path.name for path in missing.parent.iterdir()]
    except (OSError, ValueError):
        return NOTHING
    if any(name.startswith(f"{missing.name} ") for name in neighbours):
        return SEMICOLON + Phrase(
            'put "quotes" around a name that has a space', 'mettez entre "guillemets" un nom qui contient une espace'
        )
    if close := nearest(missing.name, neighbours, 0.7):
        return SEMICOLON + did_you_mean(str(missing.parent / close))
    close = nearest(str(missing), stock_documents(*KINDS), 0.8)
    return SEMICOLON + did_you_mean(close) if close else NOTHING


def choice(*words: str) -> click.Choice[str]:
    return click.Choice(words, case_sensitive=False)


lang = click.option(
    "--lang",
    type=choice(*LANGUAGES),
    envvar=_LANGUAGE_VARIABLE,
    is_eager=True,
    expose_value=False,
    callback=_choose_language,
    help="The language of messages. PLAYPROOF_LANG sets it for good.",
)
root = click.option(
    "--root",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A wider folder that references may lead into.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, and nothing else, on standard output.")
strict = click.option("--strict", is_flag=True, help="Fail on warnings too.")
paper = click.option("--paper", type=choice(*PAPERS), default="a4", show_default=True, help="The size of the sheets.")
printed_language = click.option(
    "--language", type=choice(*LANGUAGES), help="The printed language, if not the document's own."
)
components = click.option(
    "--components",
    type=choice(*COMPONENTS),
    default="new",
    show_default=True,
    help="Only the components that are new in a scenario, or all that it uses.",
)
