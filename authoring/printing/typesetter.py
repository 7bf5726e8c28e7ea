"""Runs Typst. Its source is only ever our templates: users' text reaches it as JSON data."""

import itertools
import json
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import typst

from playproof.authoring.printing import emphasis, glyphs
from playproof.authoring.printing.cards.markup import Run
from playproof.authoring.printing.icons import curves_of
from playproof.authoring.printing.press import Press, Section, bytes_of, typeset
from playproof.schemas.language import Phrase
from playproof.validators.rules import printing

_HERE = Path(__file__).parent
_TEMPLATES = [*_HERE.glob("templates/*.typ"), *_HERE.parent.glob("games/*/templates/*.typ")]
_RUNS_REMEMBERED = 10


class Typesetter:
    def __init__(self, press: Press, folder: Path) -> None:
        self.press, self.folder = press, folder
        self._fonts = typst.Fonts(False, False, [str(glyphs.FONTS), str(folder / "fonts")])
        self.compiler, self._numbers = self._new_compiler(), itertools.count()

    def _new_compiler(self) -> typst.Compiler:
        return typst.Compiler(str(self.folder / "main.typ"), root=str(self.folder), font_paths=self._fonts)

    def pdf(self, sections: Sequence[Section], title: str = "") -> bytes:
        return _at_actual_size(self._compile(sections, title, format="pdf", timestamp=0, pdf_tags=False)[0])

    def pdf_file(self, sections: Sequence[Section], title: str) -> Path:
        """For a PDF that may be large. It lasts as long as the typesetter."""
        (path := self.folder / f"{next(self._numbers)}.pdf").write_bytes(self.pdf(sections, title))
        return path

    def pngs(self, sections: Sequence[Section], ppi: float) -> list[bytes]:
        return self._compile(sections, "", format="png", ppi=ppi)

    def measure(self, sections: Sequence[Section]) -> None:
        """Lays the pages out for the sake of what overflows."""
        self._hand_over(sections, "")
        self._report_overflows()

    def blank_pages(self) -> list[int]:
        """Where each section that was left blank starts, from 1, in what was typeset last."""
        return list(json.loads(self.compiler.query("<left-blank>", field="value")))

    def forget(self, keep_last: bool = False) -> None:
        """Frees the memory of what has been typeset, which Typst keeps until it has gone unused for ten runs."""
        self._hand_over([], "")
        # A compiler keeps every picture that it has read.
        self.compiler = self._new_compiler()
        for _ in range(_RUNS_REMEMBERED - 1 if keep_last else _RUNS_REMEMBERED + 1):
            self.compiler.compile(format="svg")

    def _compile(self, sections: Sequence[Section], title: str, **settings: Any) -> list[bytes]:
        self._hand_over(sections, title)
        pages, warnings = self.compiler.compile_with_warnings(**settings)
        # An unknown font is a mere warning to Typst, and a wrong page to us.
        if unknown := [warning.message for warning in warnings if "unknown font" in warning.message]:
            raise RuntimeError(unknown[0])
        assert pages
        self._report_overflows()
        return pages if isinstance(pages, list) else [pages]

    def _hand_over(self, sections: Sequence[Section], title: str) -> None:
        press = self.press
        for name, content in press.files.items():
            if not (path := self.folder / name).exists():
                path.write_bytes(bytes_of(content))
        icons: set[str] = set()
        job = {
            "title": emphasis.unmarked(title),
            "language": press.language,
            "paper": press.paper,
            "draft": Phrase("DRAFT", "BROUILLON") if press.options.draft else None,
            "sections": self._marked(sections, icons),
            "icons": curves_of(icons),
        }
        look = {"colours": press.look.colours, "fonts": press.look.fonts, "low-ink": press.options.low_ink}
        (self.folder / "look.json").write_text(json.dumps({**look, "version": _stamp(press)}), encoding="utf-8")
        (self.folder / "job.json").write_text(json.dumps(job, default=self._encode), encoding="utf-8")

    def _marked(self, value: object, icons: set[str]) -> object:
        """`value` as JSON holds it, with the markup of its texts read. That of cards has been read already."""
        if isinstance(value, str):
            return emphasis.marked(value, icons)
        if value is None or isinstance(value, int | float | Run):
            return value
        if isinstance(value, Section) and value.template == "cards":
            labels = {key: self._marked(getattr(value, key), icons) for key in ("template", "title", "advice")}
            return {**labels, "data": value.data}
        if isinstance(value, dict):
            return {key: self._marked(part, icons) for key, part in value.items()}
        if isinstance(value, list | tuple):
            return [self._marked(part, icons) for part in value]
        return self._marked(self._encode(value), icons)

    def _encode(self, value: object) -> object:
        if isinstance(value, Section):
            return {key: getattr(value, key) for key in ("template", "data", "title", "advice")}
        return typeset(self.press.say(value)) if isinstance(value, Phrase) else vars(value)

    def _report_overflows(self) -> None:
        worst: dict[int, float] = {}
        for overflow in json.loads(self.compiler.query("<overflow>", field="value")):
            worst[overflow["slot"]] = max(overflow["ratio"], worst.get(overflow["slot"], 0))
        for number, ratio in worst.items():
            slot = self.press.slots[number]
            cut = min(95, 5 + 5 * int(20 * (1 - 1 / ratio)))
            slot.document.findings.append(printing.OVERFLOW.at(slot.span, box=slot.box, cut=cut))
        if self.press.overlaps.watched:
            self.press.overlaps.measured(json.loads(self.compiler.query("<extent>", field="value")))


def _stamp(press: Press) -> str:
    """A print shop's cards go without: the only free place is outside its safe zone."""
    version = "" if press.options.target == "shop" else emphasis.unmarked(press.version)
    return "v" * version[:1].isdigit() + version


def _at_actual_size(pdf: bytes) -> bytes:
    """Asks viewers not to scale the pages when they print them, which Typst has no setting for.

    Typst writes the catalogue last, so only the address of the index that follows it changes. Loading pypdf for
    this would slow every small export.
    """
    before, preferences, after = pdf.rpartition(b"/ViewerPreferences<<")
    after, keyword, address = after.rpartition(b"startxref\n")
    setting = b"/PrintScaling/None"
    moved = int(address.split()[0]) + len(setting)
    return b"".join([before, preferences, setting, after, keyword, b"%d\n%%%%EOF" % moved])


@contextmanager
def typesetting(press: Press) -> Iterator[Typesetter]:
    """Typst's root is a fresh folder that holds copies, so that it can read nothing else."""
    # On Windows, a virus scanner may still hold one of them at the end.
    with tempfile.TemporaryDirectory(prefix="playproof-", ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch)
        for template in _TEMPLATES:
            shutil.copyfile(template, folder / template.name)
        (folder / "fonts").mkdir()
        for index, font in enumerate(press.fonts):
            (folder / "fonts" / f"{index}.otf").write_bytes(bytes_of(font))
        yield Typesetter(press, folder)
