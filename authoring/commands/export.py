"""`playproof export`."""

import re
import sys
from pathlib import Path
from typing import Any

import click

from playproof.authoring import results
from playproof.authoring.catalogue import KINDS
from playproof.authoring.commands import options, terminal
from playproof.authoring.commands.check import print_wins
from playproof.authoring.printing.options import BACKS, SHOPS, TARGETS, PrintOptions, shop_named
from playproof.engine.core.bots import STRENGTHS
from playproof.schemas.language import Phrase
from playproof.schemas.measures import length
from playproof.validators.rules import files

_MOST_FILES_NAMED = 8


class _ShopChoice(click.Choice[str]):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return super().convert(shop_named(str(value)), param, ctx)


def _millimetres(context: click.Context, option: click.Parameter, value: str) -> float:
    try:
        return length(value)
    except ValueError:
        problem = Phrase("--{option} takes millimetres, such as {example}", "--{option} attend des mm, tel {example}")
        name = str(option.name).replace("_", "-")
        example = {"offset": "1.5,-0.5", "cell-size": "38"}.get(name, "3")
        raise options.refuse(problem(option=name, example=example)) from None


def _optional_mm(context: click.Context, option: click.Parameter, value: str | None) -> float | None:
    return None if value is None else _millimetres(context, option, value)


def _offset(context: click.Context, option: click.Parameter, value: str) -> tuple[float, float]:
    right, _, down = value.partition(";" if ";" in value else ",")
    # In French, `1,5` is also one and a half.
    if re.fullmatch(r"[-+]?[0-9]+,[1-9][0-9]*", value):
        note = Phrase(
            "note: --offset={x},{y} means {x} mm right and {y} mm down. For {x}.{y} mm right, write --offset={x}.{y},0",
            "note : --offset={x},{y} vaut {x} mm à droite et {y} mm en bas. "
            "Pour {x},{y} mm à droite, écrivez --offset={x}.{y},0",
        )
        options.tell(note(x=right, y=down), err=True)
    return _millimetres(context, option, right), _millimetres(
        context, option, "" if value.count(",") > 1 and ";" not in value else down
    )


@click.command()
@click.argument("path", type=options.DocumentPath())
@click.option("-o", "--output", required=True, type=click.Path(path_type=Path), help="The folder to write into.")
@click.option("--target", type=options.choice(*TARGETS), default="pack", show_default=True, help="What to make.")
@options.paper
@options.printed_language
@click.option("--notes", is_flag=True, help="Also write notes.pdf, for the designer alone: it shows how to win.")
@click.option("--draft", is_flag=True, help="Print an unsolvable, overflowing or unfinished design, as a draft.")
@options.components
@click.option(
    "--backs", type=options.choice(*BACKS), help="How to print backs. By default duplex, if the cards have any."
)
@click.option(
    "--offset", metavar="X,Y", default="0,0", callback=_offset, help="Move duplex backs right and down, in mm."
)
@click.option("--calibration", is_flag=True, help="Also write calibration.pdf, which measures that offset.")
@click.option("--bleed", metavar="MM", default="0", callback=_millimetres, help="Bleed round each card on home sheets.")
@click.option("--cell-size", metavar="MM", callback=_optional_mm, help="The width of a cell of burncycle's room tiles.")
@click.option("--low-ink", is_flag=True, help="Print the cards' coloured shapes as outlines.")
@click.option(
    "--only", metavar="CARDS", multiple=True, help="Print only these cards: ids, titles or numbers, as Rope,4-6."
)
@click.option("--shop", type=_ShopChoice(SHOPS, case_sensitive=False), help="The print shop, for --target shop.")
@click.option("--base-url", metavar="URL", help="Where you will upload the sheets, for --target tts.")
@click.option("--balance", metavar="GAMES", type=int, help="Let bots play so many games, and quote them in the post.")
@click.option("--bots", type=options.choice(*STRENGTHS), help="Their strength, for --balance. By default, casual.")
@click.option(
    "--since",
    metavar="ZIP",
    type=click.Path(path_type=Path),
    help="Print only what has changed since this earlier source.zip.",
)
@click.option("--playtest", is_flag=True, help="Add a one-page form for the players' feedback.")
@options.strict
@options.as_json
@options.root
@options.lang
def export(path: Path, output: Path, strict: bool, as_json: bool, root: Path | None, **choices: Any) -> None:
    """Check a file or a folder, then write what to print and to share."""
    from playproof.authoring.printing.exporting import export_project

    language = options.language()
    exported = export_project(KINDS, path, output, root, strict, PrintOptions(fallback_language=language, **choices))
    written = [str(file) for file in exported.files]
    if as_json:
        terminal.print_json({**results.report_json(bool(written), exported.findings, language), "files": written})
    else:
        outside = [found for found in exported.findings if found.rule is files.PACKED_FROM_OUTSIDE]
        terminal.print_findings([found for found in exported.findings if found not in outside], language)
        # One by one, so that no number of other warnings can push them out of sight.
        for found in outside:
            terminal.print_findings([found], language)
        print_wins(exported.documents)
        pictures = [file for file in written if file.endswith(".png")] if written[_MOST_FILES_NAMED:] else []
        for file in sorted({*written} - {*pictures}, key=written.index):
            options.tell(terminal.WROTE(file=file))
        if pictures:
            many = Phrase("wrote {n} pictures in {folder}", "écrit : {n} images dans {folder}")
            options.tell(many(n=len(pictures), folder=output / choices["target"]))
        for note in exported.notes:
            options.tell(note)
        if not written:
            failure = Phrase("{found}: nothing was written", "{found} : rien n’a été écrit")
            options.tell(failure(found=terminal.tally(exported.findings)), fg="red", bold=True)
    sys.exit(0 if written else 1)
