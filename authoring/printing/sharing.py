"""The files that go with a pack when it is shared: a BoardGameGeek post, and the sources."""

import os
import zipfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from playproof.authoring import completions
from playproof.authoring.kinds import kinds_of
from playproof.authoring.printing import emphasis
from playproof.authoring.printing.cards.markup import Run
from playproof.authoring.printing.packs import Pack
from playproof.authoring.printing.press import Press, bytes_of
from playproof.schemas.language import COLON, Language, Phrase
from playproof.validators.document import Document

# BGG documents no escape for its brackets, and drops the rest of a post after a `<`.
_LOOK_ALIKES = str.maketrans({"[": "［", "]": "］", "<": "＜"})


def bgg_post(pack: Pack, press: Press, figures: Iterable[Phrase]) -> bytes:
    """`figures` are the lines about balance, and about what was not played."""

    def safe(text: Phrase | str) -> str:
        return "".join(map(_in_forum_code, emphasis.runs_of(" ".join(press.say(text).split()))))

    printout, episodes, colon = pack.printout, pack.printout.episodes, press.say(COLON)
    draft = safe(Phrase("(draft)", "(brouillon)")) if press.options.draft else ""
    files = Phrase(
        "Print pack.pdf at actual size. To change anything, unpack source.zip and export it with playproof.",
        "Imprimez pack.pdf en taille réelle. Pour le modifier, décompressez source.zip et exportez-le avec playproof.",
    )
    changes = []
    if pack.update:
        changes = [f"[b]{safe(pack.update.heading)}[/b]", *(f"• {safe(line)}" for line in pack.update.lines)]
        files = Phrase(
            "pack.pdf holds only these changes: print it at actual size. source.zip holds the whole new version.",
            "pack.pdf ne contient que ces changements : imprimez-le en taille réelle. source.zip contient tout.",
        )
    paragraphs = [
        f"[size=18][b]{safe(printout.title)}[/b][/size] {draft}".strip() + f"\n[i]{safe(printout.sort)}[/i]",
        safe(printout.description),
        *(f"[b]{safe(title)}[/b] ({safe(outline)})\n{safe(teaser)}".strip() for title, outline, teaser in episodes),
        "\n".join(f"• [b]{safe(label)}[/b]{colon}{safe(value)}" for label, value in printout.facts[len(episodes) :]),
        safe(pack.from_box),
        "\n".join(map(safe, figures)),
        "\n".join(changes),
        safe(files),
        "\n".join(safe(line) for line in (*pack.credits, pack.notice) if line),
    ]
    return ("\n\n".join(filter(None, paragraphs)) + "\n").encode()


def _in_forum_code(run: Run) -> str:
    """The forum has none of our icons, so each is named."""
    words = f"({run.text})" if run.icon else run.text.translate(_LOOK_ALIKES)
    words = f"[i]{words}[/i]" if run.italic else words
    return f"[b]{words}[/b]" if run.bold else words


def write_source_archive(
    archive: Path, sources: Iterable[Path], documents: Iterable[Document[Any]], language: Language
) -> None:
    """The files as they lie relative to each other, so that their references and their links for editors hold."""
    contents: dict[Path, Path | bytes] = {_absolute(source): source for source in sources}
    top = Path(os.path.commonpath([path.parent for path in contents]))
    for document in documents:
        kind, path = document.model.kind, _absolute(document.path)
        schema = path.parent / completions.schema_file(kind)
        if path in contents and schema not in contents and completions.schema_comment(kind) in document.source.text:
            contents[schema] = completions.json_schema(kinds_of(document), kind, language).encode()
    with zipfile.ZipFile(archive, "w") as packed:
        for path, content in sorted(contents.items()):
            # A fixed date and system give the same bytes everywhere.
            entry = zipfile.ZipInfo(path.relative_to(top).as_posix(), date_time=(1980, 1, 1, 0, 0, 0))
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            packed.writestr(entry, bytes_of(content), zipfile.ZIP_DEFLATED)


def _absolute(path: Path) -> Path:
    return Path(os.path.abspath(path))  # noqa: PTH100 (links keep their own names)
