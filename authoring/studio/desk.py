"""Answers the studio's tabs. Requests are taken one at a time, away from the thread that serves the page."""

import asyncio
import itertools
import random
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from playproof.authoring import starters
from playproof.authoring.balancing.options import BalanceOptions, Target
from playproof.authoring.checking import Project
from playproof.authoring.editing import CannotEditError, Editor
from playproof.authoring.fixing import Change
from playproof.authoring.kinds import kind_of
from playproof.authoring.loading.file_names import is_inside
from playproof.authoring.loading.reading import system_failure
from playproof.authoring.loading.workspace import SUFFIXES
from playproof.authoring.preview.pages import page_picture, page_sizes
from playproof.authoring.preview.passes import Job
from playproof.authoring.studio import errands, gallery
from playproof.authoring.studio.canvas import Canvas, Gesture, Tool
from playproof.authoring.studio.errands import Errand
from playproof.authoring.studio.folder import Folder, stamp_of
from playproof.authoring.studio.suggestions import Suggester
from playproof.authoring.usage import OptionError
from playproof.schemas import limits
from playproof.schemas.language import Phrase, say
from playproof.validators.diagnostics import MistakeError
from playproof.validators.document import Document
from playproof.validators.source import Source

Json = dict[str, Any]
Short = Annotated[str, Field(max_length=500)]
Shift = Annotated[float, Field(ge=-10_000, le=10_000)]
_STALE = Phrase(
    "the file has changed since: here it is as it stands", "le fichier a changé depuis : le voici tel qu’il est"
)
_BY_HAND = Phrase(
    "the way that this is written lets it be changed only in the text",
    "tel que c’est écrit, cela ne se modifie que dans le texte",
)


class Choices(BaseModel):
    """What the forms of balance, tune and export send."""

    model_config = ConfigDict(extra="forbid")

    games: int | None = None
    bots: Short = "casual"
    target: Short = "pack"
    paper: Short = "a4"
    language: Literal["en", "fr"] | None = None
    components: Short = "new"
    backs: Short | None = None
    shop: Short | None = None
    low_ink: bool = False
    notes: bool = False
    draft: bool = False
    playtest: bool = False


class StudioRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    do: Literal[
        "open", "save", "draw", "undo", "redo", "fix", "suggest", "gallery", "new", "go-up",
        "balance", "tune", "export", "errand", "stop", "apply",
    ]  # fmt: skip
    file: Short = ""
    view: Annotated[int, Field(ge=0)] = 0
    # That of the text which the page last had from the file.
    stamp: Short = ""
    text: Annotated[str, Field(max_length=limits.STUDIO_CHARACTERS)] = ""
    # A tool, a fix, or what to start from.
    name: Short = ""
    number: Annotated[int, Field(ge=0)] = 0
    spots: Annotated[list[Short], Field(max_length=limits.BOARD_CELLS)] = []
    side: Annotated[int, Field(ge=0, le=3)] = 0
    shift: tuple[Shift, Shift, Shift, Shift] = (0, 0, 0, 0)
    choices: Choices = Choices()


class Desk:
    def __init__(self, job: Job, fixes: Callable[[], Mapping[str, Change]]) -> None:
        self._job, self._fixes, self._folder = job, fixes, Folder(job.path, job.path / "out")
        self._suggester, self._thread = Suggester(job.kinds, job.language), ThreadPoolExecutor(1)
        # It tells this folder's drafts from another's, in the browser.
        self.name = stamp_of(ascii(job.path.resolve()))
        self._errands: dict[str, Errand] = {}
        # The canvas that was last drawn, and the texts that it was drawn from.
        self._drawn: tuple[object, dict[Path, str], Document[Any] | None, Canvas | None] = None, {}, None, None

    def close(self) -> None:
        for errand in self._errands.values():
            errand.is_stopped = True
        self._thread.shutdown(cancel_futures=True)

    async def answer(self, request: StudioRequest) -> tuple[bool, Json]:
        answer = await asyncio.wrap_future(self._thread.submit(self.reply, request))
        if (outcome := answer.get("errand", {}).get("outcome")) and (pdf := self._outcome("balance").pdf):
            outcome["pages"] = len(await page_sizes(pdf)) * (answer["errand"]["name"] == "balance")
        return "refusal" not in answer, answer

    def reply(self, request: StudioRequest) -> Json:
        try:
            if more := self._aside_from_the_files(request):
                return more
            file = self._change(request) or request.file
            return self._opened(file, request.view)
        except OSError as error:
            refusal = {"refusal": system_failure(error)}
        except (OptionError, MistakeError, CannotEditError) as error:
            reason = error.problem if isinstance(error, OptionError) else _BY_HAND
            refusal = {"refusal": (error.finding.message if isinstance(error, MistakeError) else reason) + "."}
        try:
            return self._opened(request.file, request.view) | refusal
        except (OptionError, MistakeError, OSError):
            return {"files": self._folder.names(), **refusal}

    def _outcome(self, name: str) -> errands.Outcome:
        return (self._errands[name].outcome if name in self._errands else None) or errands.Outcome()

    async def chart(self, index: int) -> bytes | None:
        pdf = self._outcome("balance").pdf
        return await page_picture(pdf, index) if pdf and index < len(await page_sizes(pdf)) else None

    def exported_pdf(self, index: int) -> bytes | None:
        for path in self._outcome("export").files[index : index + 1]:
            with suppress(OSError):
                return path.read_bytes() if path.suffix == ".pdf" and is_inside(path, self._folder.path) else None
        return None

    async def exhibit(self, name: str) -> str:
        job = self._job
        found = gallery.exhibits(job.kinds, job.language).get(name)
        drawn = found and self._thread.submit(gallery.picture_of, job.kinds, found, job.language)
        return await asyncio.wrap_future(drawn) if drawn else ""

    def _aside_from_the_files(self, request: StudioRequest) -> Json:
        job = self._job
        if request.do == "suggest":
            text, offset = request.text, request.number
            return {"suggestions": self._suggester.at(text, offset), "about": self._suggester.about(text, offset)}
        if request.do == "gallery":
            shown = gallery.exhibits(job.kinds, job.language)
            return {"gallery": [(name, exhibit.shelf, exhibit.title) for name, exhibit in shown.items()]}
        if request.do in ("balance", "tune", "export"):
            if any(not errand.outcome for errand in self._errands.values()):
                raise OptionError(Phrase("another job is still running", "un autre travail est encore en cours"))
            name = "export" if request.do == "export" else "balance"
            self._errands[name] = Errand(name, self._work(request))
        elif request.do in ("errand", "stop"):
            name = request.name
        else:
            return {}
        if not (errand := self._errands.get(name)):
            return {"errand": {}}
        errand.is_stopped |= request.do == "stop"
        return {"errand": errand.shown(job)}

    def _work(self, request: StudioRequest) -> Callable[[], errands.Outcome]:
        job, folder, choices = self._job, self._folder, request.choices
        path = folder.file(request.file) if request.file or request.do != "export" else folder.path
        if request.do == "export":
            if not is_inside(folder.output, folder.path):
                raise OptionError(Phrase("`out` leads out of this folder", "`out` mène hors de ce dossier"))
            options = replace(job.options, **choices.model_dump(exclude={"games", "bots"}), balance=choices.games)
            return partial(errands.export, job, path, folder.output, options)
        playing = BalanceOptions(games=choices.games, bots=choices.bots, jobs=errands.JOBS)
        if request.do == "tune":
            return partial(errands.tune, job, path, Target.parse(choices.target), playing)
        return partial(errands.balance, job, path, playing)

    def _change(self, request: StudioRequest) -> str | None:
        """Gives the file to show next, if that is another."""
        folder = self._folder
        if request.do in ("save", "draw"):
            path = folder.file(request.file)
            old = folder.read(path) if path.exists() else None
            if request.stamp != (stamp_of(old) if old is not None else ""):
                raise OptionError(_STALE)
            if request.do == "save":
                folder.write({path: (old, Source.typed("", request.text).text)}, is_typed=True)
            else:
                self._draw(path, request)
        elif request.do == "undo" and folder.done:
            folder.undo()
        elif request.do == "redo" and folder.undone:
            folder.redo()
        elif request.do == "fix":
            if not (fix := self._fixes().get(request.name)):
                raise OptionError(_STALE)
            folder.write({fix.path: (fix.old, fix.new)})
        elif request.do == "apply":
            if request.number >= len(proposals := self._outcome("balance").proposals):
                raise OptionError(_STALE)
            _, path, before, after = proposals[request.number]
            folder.write({path: (before, after)})
        elif request.do == "new":
            return self._start_from(request.name)
        elif request.do == "go-up":
            job, below = self._job, folder.file(request.file)
            draft = starters.floor_above(job.kinds, below, random.randrange(10_000), job.language)
            starters.write_drafts(job.kinds, [draft], below.parent, job.language)
            return folder.name_of(below.with_name(draft.name))
        return None

    def _start_from(self, name: str) -> str:
        job = self._job
        if not (exhibit := gallery.exhibits(job.kinds, job.language).get(name)):
            raise OptionError(_STALE)
        drafts = starters.gathering(job.kinds, starters.copies_of(job.kinds, exhibit.path), job.path)
        starters.write_drafts(job.kinds, drafts, job.path, job.language)
        return drafts[0].name

    def _canvas(
        self, path: Path, view: int, unsaved: Mapping[Path, str] = {}
    ) -> tuple[Document[Any] | None, Canvas | None]:
        """A brush stroke needs it before and after. The second is the first of the next stroke, so it is kept."""
        key, texts, document, canvas = self._drawn
        if key == (path, view) and not unsaved and all(_text_of(file) == text for file, text in texts.items()):
            return document, canvas
        job, canvas = self._job, None
        project = Project.open(job.kinds, [path], job.path, unsaved)
        document = project.documents[0] if project.documents else None
        if document and (draw := kind_of(document).canvas) and not (canvas := draw(document, (), view, job.language)):
            # It may be seen only through another document, as a layout is through a deck.
            project = Project.open(job.kinds, [path, job.path], job.root, unsaved)
            canvas = draw(document := project.documents[0], project.documents, view, job.language)
        own = [one for one in project.everything if not one.stock]
        # Tables, pictures and missing files are not followed, so what depends on them is drawn each time.
        is_kept = document and not document.has_errors and not any(one.assets for one in own)
        self._drawn = is_kept and (path, view), {one.path: one.source.text for one in own}, document, canvas
        return document, canvas

    def _draw(self, path: Path, request: StudioRequest) -> None:
        document, canvas = self._canvas(path, request.view)
        tool = next((tool for tool in canvas.tools if self._key(tool) == request.name), None) if canvas else None
        is_on_the_picture = canvas and set(request.spots) <= canvas.scene.cells.keys()
        if not (document and canvas and tool and is_on_the_picture and (request.spots or tool.gesture == "button")):
            raise OptionError(_STALE)
        old, target = tool.document.source.text, tool.document.path
        new = tool.edit(
            Editor.of(tool.document) or Editor(old), Gesture(request.spots, request.side, request.shift)
        ).text
        texts: dict[Path, tuple[str | None, str]] = {target: (old, new)}
        if tool.document.stock and new != old:
            names = (path.with_name(f"{target.stem}{f'-{n}' if n else ''}.yaml") for n in itertools.count())
            copy, holder = next(name for name in names if not name.exists()), document.source.text
            if (
                tool.document.path not in (one.path for one in document.linked.values())
                and canvas.named_at in document.linked
            ):
                raise CannotEditError
            texts = {copy: (None, new), path: (holder, Editor(holder).set(canvas.named_at, copy.name).text)}
        if new == old:
            return
        before = _refused(document, canvas)
        after, _ = self._canvas(path, request.view, {file: text for file, (_, text) in texts.items()})
        if after and (brought_on := [found for found in _refused(after, canvas) if found not in before]):
            raise OptionError(brought_on[0])
        self._folder.write(texts)

    def _key(self, tool: Tool) -> str:
        return f"{say(tool.group, 'en')}/{say(tool.name, 'en')}"

    def _opened(self, name: str, view: int) -> Json:
        folder = self._folder
        names = folder.names()
        shown: Json = {"files": names, "can_undo": bool(folder.done), "can_redo": bool(folder.undone)}
        if not (name := name if name in names else self._first(names)):
            return shown
        text = folder.read(path := folder.file(name))
        document, canvas = self._canvas(path, view) if path.suffix.lower() in SUFFIXES else (None, None)
        generator = kind_of(document).generator if document else None
        shown["can_go_up"] = bool(generator and generator.upstairs)
        drawn = canvas and {
            "scene": canvas.scene,
            "overlay": canvas.overlay,
            "views": canvas.views,
            "tools": [
                {"key": self._key(tool)}
                | {key: getattr(tool, key) for key in ("group", "name", "gesture", "swatch", "holds")}
                for tool in canvas.tools
            ],
            "places": [
                (span.start, span.end, spots) for span, spots in canvas.places.items() if span.source.text == text
            ],
        }
        return shown | {"file": name, "path": str(path), "text": text, "stamp": stamp_of(text), "canvas": drawn}

    def _first(self, names: list[str]) -> str:
        """The file to show when none is asked for: a scenario or a deck, rather than its parts."""
        documents = Project.open(self._job.kinds, [self._job.path], self._job.root).documents if names else []
        ranked = sorted(
            documents, key=lambda one: (not kind_of(one).tabletop, not (kind_of(one).canvas and one.linked))
        )
        return next((name for one in ranked if (name := self._folder.name_of(one.path)) in names), "".join(names[:1]))


def _text_of(path: Path) -> str | None:
    try:
        return Source.typed("", path.read_text(encoding="utf-8")).text
    except (OSError, UnicodeError):
        return None


def _refused(document: Document[Any], canvas: Canvas) -> list[Phrase]:
    return [found.message for member in document.family() for found in member.findings if found.rule in canvas.refused]
