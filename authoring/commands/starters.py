"""`playproof new` and `playproof list`."""

import random
import re
import sys
from pathlib import Path

import click

from playproof.authoring.catalogue import KINDS, stock_documents
from playproof.authoring.commands import options, terminal
from playproof.authoring.inventory import pieces, titles
from playproof.authoring.kinds import Size
from playproof.authoring.loading.workspace import SUFFIXES
from playproof.authoring.starters import (
    Draft,
    copies_of,
    floor_above,
    gathering,
    starter_path,
    with_fresh_board,
    write_drafts,
)
from playproof.schemas.language import OR, Phrase, listed, quoted, say
from playproof.validators.diagnostics import MistakeError, suggestion


def _stock_names(context: click.Context, _: click.Parameter, typed: str) -> list[str]:
    # While an option waits for its value, click has not yet read the arguments.
    words = [context.params.get("kind"), *context.args]
    kinds = [kind for kind in KINDS if kind in words] or KINDS
    return [name for name in stock_documents(*kinds) if name.startswith(typed)]


@click.command()
@click.argument("kind", type=options.choice(*KINDS), metavar="KIND")
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
@click.option("--from", "stock", metavar="NAME", shell_complete=_stock_names, help="Copy this stock document.")
@click.option("--seed", type=click.IntRange(min=0), metavar="N", help="Draw a fresh map or floor from this number.")
@click.option("--size", metavar="COLUMNSxROWS", help="The size of a fresh map or floor, such as 12x10.")
@click.option(
    "--above",
    "below",
    type=options.DocumentPath(),
    metavar="FLOOR",
    help="Draw the floor over this one, with the same size and safe zones.",
)
@options.lang
def new(kind: str, folder: Path, stock: str | None, seed: int | None, size: str | None, below: Path | None) -> None:
    """Write a commented starter into a folder. No file is ever replaced.

    KIND is secret-file, hex-map or contacts-components (1ers Contacts), burncycle-mission or floor-plan (burncycle),
    theatre (Dark Agent), deck or pack. With --from, it may be any kind that `playproof list` shows.
    """

    language, is_fresh = options.language(), seed is not None or size is not None
    if stock is not None and is_fresh:
        clash = Phrase(
            "--from copies, while --seed and --size draw something new: choose one or the other",
            "--from copie, tandis que --seed et --size dessinent du neuf : choisissez l’un ou l’autre",
        )
        raise options.refuse(clash)
    if folder.suffix.lower() in SUFFIXES:
        problem = Phrase(
            "`new` takes a folder, and names the files itself: write {folder}",
            "`new` attend un dossier, et nomme lui-même les fichiers : écrivez {folder}",
        )
        raise options.refuse(problem(folder=quoted(folder.with_suffix(""), longest=200)))
    seed = random.randrange(10_000) if seed is None else seed
    try:
        if below:
            _check_above(kind, below, is_alone=stock is None and size is None)
            drafts = [floor_above(KINDS, below, seed, language)]
        else:
            model = _starter(kind) if stock is None else _in_stock(kind, stock)
            drafts = gathering(KINDS, copies_of(KINDS, model), folder)
            drafts = _redrawn(drafts, seed, size) if is_fresh else drafts
        written = write_drafts(KINDS, drafts, folder, language)
    except MistakeError as mistake:
        terminal.print_findings([mistake.finding], language)
        sys.exit(1)
    for draft in drafts:
        kept = Phrase("kept {file}, which was there already", "conservé : {file}, qui existait déjà")
        options.tell((terminal.WROTE if draft in written else kept)(file=folder / draft.name))
    if below:
        use = Phrase(
            "To play on it, add this line after the other `floors` of your mission:",
            "Pour y jouer, ajoutez cette ligne à la suite des autres étages (`floors`) de votre mission :",
        )
        options.tell(use)
        click.echo(f"  - plan: {drafts[0].name}")
    _tell_next_steps(kind, folder)


def _check_above(kind: str, below: Path, is_alone: bool) -> None:
    stacked = [name for name, other in KINDS.items() if other.generator and other.generator.upstairs]
    if kind not in stacked:
        problem = Phrase("--above draws a floor: write `new {kind}`", "--above dessine un étage : écrivez `new {kind}`")
        raise options.refuse(problem(kind=stacked[0]))
    if not is_alone:
        problem = Phrase(
            "--above draws a new floor of the same size as the one below: leave out --from and --size",
            "--above dessine un nouvel étage de la taille de celui du dessous : retirez --from et --size",
        )
        raise options.refuse(problem)
    if below.is_dir():
        problem = Phrase(
            "--above takes the file of the floor below, such as {file}",
            "--above attend le fichier de l’étage du dessous, par exemple {file}",
        )
        raise options.refuse(problem(file=quoted(below / f"{kind}.yaml", longest=200)))


def _starter(kind: str) -> Path:

    if path := starter_path(kind, options.language()):
        return path
    problem = Phrase(
        "this kind starts from a copy: add --from and {names}", "ce type part d’une copie : ajoutez --from et {names}"
    )
    raise options.refuse(problem(names=listed(map(quoted, stock_documents(kind)), OR)))


def _in_stock(kind: str, typed: str) -> Path:
    name = "-".join(typed.lower().removesuffix(".yaml").split())
    if path := stock_documents(kind).get(name):
        return path
    if other := next((other for other in KINDS if name in stock_documents(other)), None):
        fix = Phrase("write `new {kind}`", "écrivez `new {kind}`")(kind=other)
    else:
        fix = suggestion(name, stock_documents(kind))
    problem = Phrase("{name} is not a stock {kind}: {fix}", "{name} n’est pas un {kind} fourni : {fix}")
    raise options.refuse(problem(name=quoted(typed), kind=quoted(kind), fix=fix))


def _redrawn(drafts: list[Draft], seed: int, typed_size: str | None) -> list[Draft]:

    board = next((draft for draft in drafts if KINDS[draft.kind].generator), None)
    if not board or not (generator := KINDS[board.kind].generator):
        problem = Phrase(
            "--seed and --size draw a map or a floor, and this starter has neither",
            "--seed et --size dessinent un plateau ou un étage, et ce modèle n’a ni l’un ni l’autre",
        )
        raise options.refuse(problem)
    least, most = generator.shortest_side, generator.longest_side
    sides = re.fullmatch(
        r"\s*([0-9]{1,9})(?:\s*[xX×*,]\s*([0-9]{1,9}))?\s*", str(generator.usual) if typed_size is None else typed_size
    )
    size = Size(int(sides[1]), int(sides[2] or sides[1])) if sides else None
    if not size or min(size) < least or max(size) > most:
        problem = Phrase(
            "--size takes columns and rows, each from {least} to {most}, such as {usual}",
            "--size attend des colonnes et des rangées, de {least} à {most} chacune, par exemple {usual}",
        )
        raise options.refuse(problem(least=least, most=most, usual=generator.usual))
    if fresh := with_fresh_board(KINDS, drafts, board, size, seed, options.language()):
        return fresh
    problem = Phrase(
        "nothing drawn from seed {seed} passes the checks at {size}: try another seed, or a size nearer {usual}",
        "rien de ce que donne la graine {seed} en {size} ne convient : changez-en, ou rapprochez-vous de {usual}",
    )
    raise options.refuse(problem(seed=seed, size=size, usual=generator.usual))


def _tell_next_steps(kind: str, folder: Path) -> None:
    def typed(path: Path) -> str:
        # Double quotes are the ones that every shell knows, on Windows too.
        return str(path) if re.fullmatch(r"[\w./\\:-]+", str(path)) else f'"{path}"'

    options.tell(
        Phrase("Change what you like in a text editor, then:", "Modifiez à votre goût dans un éditeur, puis :")
    )
    flag = " --lang fr" if options.language() == "fr" else ""
    click.echo(f"  playproof check {typed(folder)}{flag}")
    if KINDS[kind].printer:
        click.echo(f"  playproof export {typed(folder)} -o {typed(folder / 'out')}{flag}")


@click.command("list")
@click.argument("kind", type=options.choice(*KINDS), metavar="[KIND]", required=False)
@options.as_json
@options.lang
def list_stock(kind: str | None, as_json: bool) -> None:
    """Show the stock scenarios, maps and components.

    With a KIND, show only those. For a kind of components, such as contacts-components, that names every piece;
    for layout, every icon.
    """

    language = options.language()
    kinds = [kind] if kind else [name for name in KINDS if KINDS[name].stock]
    if as_json:
        stock = [
            {"kind": sort, "name": name, "title": say(title, language)}
            for sort in kinds
            for name, title in titles(KINDS[sort]).items()
        ]
        parts = [
            {"kind": sort, "key": key, "name": name, "title": say(piece.title, language)}
            for sort in kinds
            for key, shelf in pieces(KINDS[sort]).items()
            for name, piece in shelf.items()
        ]
        terminal.print_json({"documents": stock, "pieces": parts})
        return
    for sort in kinds:
        _print_shelf(sort, titles(KINDS[sort]))
    for key, shelf in pieces(KINDS[kind]).items() if kind else ():
        _print_shelf(f"{key}:", {name: piece.label for name, piece in shelf.items()})
    if kind and not titles(KINDS[kind]):
        options.tell(
            Phrase("None is in stock: playproof new {kind} DIR", "Aucun n’est fourni : playproof new {kind} DOSSIER")(
                kind=kind
            )
        )
    else:
        options.tell(
            Phrase(
                "To copy a document: playproof new KIND DIR --from NAME",
                "Pour copier un document : playproof new TYPE DOSSIER --from NOM",
            )
        )


def _print_shelf(heading: str, entries: dict[str, Phrase]) -> None:
    if entries:
        click.secho(heading, bold=True)
        for name, title in entries.items():
            click.echo(f"  {name:<24} {say(title, options.language())}".rstrip())
        click.echo()
