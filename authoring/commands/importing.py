"""`playproof import`."""

import re
import sys
from pathlib import Path

import click

from playproof.authoring import results
from playproof.authoring.catalogue import IMPORTERS, KINDS
from playproof.authoring.checking import Project
from playproof.authoring.commands import options, terminal
from playproof.schemas.language import COLON, Phrase, quoted
from playproof.validators.diagnostics import MistakeError, suggestion

_PAIR = re.compile(r"\s*([0-9]{1,10}(?:\s*,\s*[0-9]{1,10})*)\s*=\s*(\S.*)")


def _pairs(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> dict[int, str]:
    from playproof.authoring.importers.tiled_files import GID_BITS

    terrains: dict[int, str] = {}
    for pair in given:
        if not (found := _PAIR.fullmatch(pair)):
            problem = Phrase(
                "--tile takes a tile's number and a terrain, such as 3=forest, and not {pair}",
                "--tile attend un numéro de tuile et un terrain, tel 3=forest, et non {pair}",
            )
            raise options.refuse(problem(pair=quoted(pair)))
        for gid in (int(number) & GID_BITS for number in found[1].split(",")):
            if terrains.setdefault(gid, found[2]).lower() != found[2].lower():
                twice = Phrase("--tile gives tile {gid} two terrains", "--tile donne deux terrains à la tuile {gid}")
                raise options.refuse(twice(gid=gid))
    return terrains


@click.command("import")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("-o", "--output", required=True, type=click.Path(path_type=Path), help="The YAML file to create.")
@click.option(
    "--tile", "tiles", metavar="GID=TERRAIN", multiple=True, callback=_pairs, help="What a tile is, such as 3=forest."
)
@click.option("--other", metavar="TERRAIN", help="What every tile is that has no terrain of its own.")
@options.as_json
@options.root
@options.lang
def import_map(
    file: Path, output: Path, tiles: dict[int, str], other: str | None, as_json: bool, root: Path | None
) -> None:
    """Turn a Tiled map into a hex map or a floor plan."""
    from playproof.authoring.importers.tiled import import_tiled
    from playproof.authoring.importers.tiled_maps import Choices, UnknownTerrainError

    language, written = options.language(), []
    if output.is_dir():
        output /= f"{file.stem}.yaml"
    try:
        remarks = import_tiled(KINDS, IMPORTERS, file, output, root, Choices(tiles, other), language)
    except UnknownTerrainError as error:
        problem = Phrase(
            "{word} is not a terrain of this sort of map", "{word} n’est pas un terrain de ce type de carte"
        )
        raise options.refuse(problem(word=quoted(error.word)) + COLON + suggestion(error.word, error.known)) from None
    except MistakeError as mistake:
        findings = [mistake.finding]
    else:
        findings, written = [], [str(output)]
        for remark in remarks:
            options.tell(remark, fg="yellow", err=True)
    if as_json:
        terminal.print_json({**results.report_json(bool(written), findings, language), "files": written})
    else:
        terminal.print_findings(findings, language)
        if written:
            options.tell(terminal.WROTE(file=output))
            _say_what_is_left(output)
    sys.exit(0 if written else 1)


def _say_what_is_left(output: Path) -> None:
    project = Project.open(KINDS, [output])
    project.review()
    if findings := project.findings():
        left = Phrase(
            "`playproof check` shows what is left to do: {found}", "`playproof check` dira ce qui reste : {found}"
        )
        options.tell(left(found=terminal.tally(findings)), fg="yellow")
