"""Checks a project, builds its files aside, and moves them into place only if all is well."""

import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from playproof.authoring.checking import Project, is_readable
from playproof.authoring.kinds import Kinds, kind_of, kinds_of
from playproof.authoring.loading.file_names import is_inside
from playproof.authoring.loading.reading import cause_of
from playproof.authoring.loading.stock import CONTENT
from playproof.authoring.loading.workspace import unsuited
from playproof.authoring.printing import output, packs, sharing
from playproof.authoring.printing.cards.home import calibration, home_files, pdf_with_cards
from playproof.authoring.printing.cards.sheets import CardSection
from playproof.authoring.printing.feedback import feedback_form
from playproof.authoring.printing.fitting import check_printing
from playproof.authoring.printing.options import PrintOptions
from playproof.authoring.printing.output import not_written, write_files
from playproof.authoring.printing.press import Press
from playproof.authoring.printing.typesetter import Typesetter, typesetting
from playproof.engine.core.flow import Table
from playproof.engine.core.records import Record
from playproof.schemas.language import COLON, Language, Phrase, joined, listed, quoted
from playproof.validators import house_rules
from playproof.validators.diagnostics import Finding, MistakeError
from playproof.validators.document import Document
from playproof.validators.rules import cards, files
from playproof.validators.source import Source, Span

_COVER_PPI = 150
# Each of these has a folder of its name, whose files depend on the cards.
_TARGETS_WITH_A_FOLDER = ("shop", "tts")


@dataclass(frozen=True)
class Exported:
    documents: list[Document[Any]]
    findings: list[Finding]
    # Empty if the export failed.
    files: list[Path] = field(default_factory=list)

    @property
    def notes(self) -> list[Phrase]:
        """What is worth knowing about the decks that were printed, though it may be no mistake."""
        if not (decks := [document for document in self.documents if document.model.kind == "deck" and self.files]):
            return []
        from playproof.authoring.decks.reading import read_deck

        return [joined([deck.path.name, note], COLON) for deck in decks if (note := deck.sound(read_deck).note)]


def export_project(
    kinds: Kinds, path: Path, folder: Path, root: Path | None, strict: bool, options: PrintOptions
) -> Exported:
    project = Project.open(kinds, [path], root)
    project.keep_packs()
    project.review()
    if options.target == "tts" and not options.base_url:
        options = replace(options, base_url=(folder.resolve() / "tts").as_uri())

    def is_at_fault() -> bool:
        faults = [found for found in project.findings() if not (options.draft and found.rule.allowed_in_a_draft)]
        return any(strict or found.is_error for found in faults)

    printable = project.printable
    if is_at_fault():
        for document in printable:
            if all(map(is_readable, document.family())):
                check_printing(document, options, translations=False)
        return Exported(project.everything, project.findings())
    try:
        with tempfile.TemporaryDirectory(prefix="playproof-") as scratch:
            built: dict[str, Path] = {}
            for name, content in _files(project, printable, path, options):
                kept = built.setdefault(name, Path(scratch, str(len(built))))
                if isinstance(content, bytes):
                    kept.write_bytes(content)
                else:
                    content.replace(kept)
            if is_at_fault():
                return Exported(project.everything, project.findings())
            written, warnings = _publish(
                folder, built, [*_sources(project), *filter(None, [options.since])], options.target
            )
        if options.target == "pack":
            warnings += _packed_from_outside(_sources(project), path)
        return Exported(project.everything, [*project.findings(), *warnings], written)
    except MistakeError as mistake:
        return Exported(project.everything, [*project.findings(), mistake.finding])
    except OSError as error:
        # `write_files` reports on the output itself, so this is the temporary folder, unless a file is named.
        place = Path(error.filename or tempfile.tempdir or folder)
        return Exported(project.everything, [*project.findings(), not_written(place, cause_of(error)).finding])


def _sources(project: Project) -> list[Path]:
    """Without the stock files that they refer to, which come with playproof."""
    own = [document for document in project.everything if not document.stock or document in project.outermost]
    return [path for document in own for path in (document.path, *document.assets.values())]


def _packed_from_outside(sources: list[Path], given: Path) -> list[Finding]:
    """A warning for each source that lies outside the folder that was given. No document's `allow` can hide it."""
    folder = given if given.is_dir() else given.parent
    outside = {path.resolve() for path in sources if not is_inside(path, folder) and not is_inside(path, CONTENT)}
    return [
        files.PACKED_FROM_OUTSIDE.at(Span(Source(str(path))), file=f"`{path}`", folder=quoted(folder, 200))
        for path in sorted(outside)
    ]


def _publish(
    folder: Path, built: dict[str, Path], sources: list[Path], target: str
) -> tuple[list[Path], list[Finding]]:
    if target not in _TARGETS_WITH_A_FOLDER:
        return write_files(folder, built, sources), []
    ledger = f"{target}/{output.LEDGER}"
    stale = output.find_leftovers(folder, folder / ledger, built)
    write_files(folder, {**built, ledger: output.ledger_of(built)}, sources, remove=stale.untouched)
    warnings = [files.LEFT_OVER.at(Span(Source(str(path))), file=quoted(path.name)) for path in stale.edited]
    return [folder / name for name in built], warnings


def _refusal(path: Path, problem: Phrase, fix: Phrase) -> MistakeError:
    return MistakeError(cards.CANNOT_PRINT.at(Span(Source(str(path))), problem=problem, fix=fix))


def _files(
    project: Project, printable: list[Document[Any]], path: Path, options: PrintOptions
) -> Iterator[tuple[str, bytes | Path]]:
    if not printable:
        problem = Phrase("there is nothing here to print by itself", "rien ici ne s’imprime seul")
        fix = Phrase("export the deck or the scenario that uses it", "exportez le paquet ou le scénario qui s’en sert")
        raise _refusal(path, problem, fix)
    press = Press(options, packs.language_of(printable, options))
    pack = packs.assemble(printable, path, press)
    if unmatched := [quoted(word) for word, has_matched in press.choices.items() if not has_matched]:
        problem = Phrase("--only names no card with {words}", "--only ne désigne aucune carte par {words}")
        fix = Phrase(
            "give a card's id, its title, or its number in the deck from 1, such as `--only Rope,4-6`",
            "donnez l’id d’une carte, son titre ou son rang dans le paquet, par exemple `--only Corde,4-6`",
        )
        raise _refusal(path, problem(words=listed(unmatched, most=8)), fix)
    if options.since:
        pack = _update(pack, press, printable[0], options.since)
    if options.playtest:
        pack = replace(pack, appendix=[feedback_form(printable, pack.printout.title, press)])
    with typesetting(press) as typesetter:
        if options.target == "pack":
            yield from _pack_files(project, pack, typesetter)
            archive = typesetter.folder / "source.zip"
            sharing.write_source_archive(archive, _sources(project), project.everything, press.language)
            yield "source.zip", archive
        else:
            yield from _card_files(pack, path, typesetter)
        if options.notes and pack.printout.notes:
            yield "notes.pdf", typesetter.pdf(pack.printout.notes, pack.printout.title)
        if options.calibration:
            yield "calibration.pdf", typesetter.pdf([calibration(press)])


def _update(pack: packs.Pack, press: Press, document: Document[Any], archive: Path) -> packs.Pack:
    from playproof.authoring.printing.earlier import earlier_pack
    from playproof.authoring.printing.updates import only_what_changed

    old, old_press = earlier_pack(kinds_of(document), archive, press)
    update = only_what_changed(pack, press, old, old_press)
    if update.printout.sections and press.version == old_press.version:
        document.findings.append(files.SAME_VERSION.at(document.tree.key_span("version")))
    return update


def _pack_files(project: Project, pack: packs.Pack, typesetter: Typesetter) -> Iterator[tuple[str, bytes | Path]]:
    yield "pack.pdf", pdf_with_cards(pack.sections(typesetter.press), pack.printout.title, typesetter)
    yield "cover.png", typesetter.pngs([pack.cover], _COVER_PPI)[0]
    figures = []
    if typesetter.press.options.balance:
        from playproof.authoring.balancing.summary import quoted_figures

        figures = quoted_figures(project, typesetter.press.options)
    caveats = [
        joined([document.model.title.phrase, caveat], COLON)
        for document in project.everything
        if (caveat := house_rules.caveat_sentence(document))
    ]
    yield "bgg.txt", sharing.bgg_post(pack, typesetter.press, [*figures, *caveats])


def _card_files(pack: packs.Pack, path: Path, typesetter: Typesetter) -> Iterator[tuple[str, bytes | Path]]:
    card_sets = [section.cards for section in pack.printout.sections if isinstance(section, CardSection)]
    if not card_sets and pack.update:
        fix = Phrase("leave out --since to print them all", "retirez --since pour toutes les imprimer")
        raise _refusal(path, Phrase("no card is new or changed", "aucune carte n’est nouvelle ni modifiée"), fix)
    if not card_sets:
        fix = Phrase(
            "a scenario prints only its new cards: try `--components all`, or leave out --target",
            "un scénario n’imprime que ses nouvelles cartes : essayez `--components all`, ou retirez --target",
        )
        raise _refusal(path, Phrase("there are no cards here", "il n’y a pas de cartes ici"), fix)
    if typesetter.press.options.target == "shop":
        from playproof.authoring.printing.cards.shop import shop_files

        return shop_files(card_sets, typesetter)
    if typesetter.press.options.target == "tts":
        from playproof.authoring.printing.cards.tabletop import tabletop_files

        return tabletop_files(card_sets, pack.printout.title, typesetter)
    return home_files(card_sets, pack.printout.title, typesetter)


def draw_record(
    document: Document[Any], start: Table, record: Record, pdf: Path, sources: Iterable[Path], language: Language
) -> None:
    """Draws a recorded game, for `replay --pdf`."""
    from playproof.authoring.playing.accounts import storyboard

    if not (tabletop := kind_of(document).tabletop):
        raise MistakeError(unsuited(document, lambda kind: kind.tabletop))
    press = Press(PrintOptions(), document.model.language or language)
    sections = storyboard(tabletop(document, press), start, record)
    if errors := [finding for finding in document.findings if finding.is_error]:
        raise MistakeError(errors[0])
    with typesetting(press) as typesetter:
        write_files(pdf.parent, {pdf.name: typesetter.pdf(sections)}, sources)
