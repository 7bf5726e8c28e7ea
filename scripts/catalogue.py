"""Keeps the French catalogue in step with the commands' help and the reference's texts, and compiles it."""

import re
from collections.abc import Iterator

import click
from babel.messages import Catalog, Message, mofile, pofile

from playproof.authoring import completions, translations
from playproof.authoring.catalogue import KINDS
from playproof.authoring.commands.main import cli
from playproof.authoring.commands.rewording import reworded
from playproof.validators import rules

SOURCE = translations.FOLDER / "fr.po"
COMPILED = translations.FOLDER / "fr" / "LC_MESSAGES" / f"{translations.DOMAIN}.mo"
# Marks the entries that are click's own messages. Most of click's can't come up here, and are left out.
FROM_CLICK = "click"


def our_texts() -> dict[str, str]:
    """Each English text, with the first place that shows it."""
    places: dict[str, str] = {}
    for place, text in (*_help_texts(), *_descriptions(), *_headings()):
        places.setdefault(translations.unwrapped(text), place)
    return places


def _help_texts() -> Iterator[tuple[str, str]]:
    for name, command in {"playproof": cli, **{name: cli.declared(name) for name in cli.names}}.items():
        yield from ((f"{name} --help", text) for text in _shown_by(command))


def _shown_by(command: click.Command) -> list[str]:
    texts = []

    def note(text: str) -> str:
        texts.append(text)
        return text

    reworded(command, note)
    return texts


def _descriptions() -> Iterator[tuple[str, str]]:
    for kind in KINDS:
        for path, part in completions.parts(completions.described_schema(KINDS[kind])):
            if "description" in part:
                yield f"{kind} {'.'.join(path).rpartition('__')[2]}".strip(), part["description"]


def _headings() -> Iterator[tuple[str, str]]:
    for kind in KINDS:
        definitions = completions.described_schema(KINDS[kind]).get("$defs", ())
        yield from ((f"{kind}, a heading", completions.heading_of(name)) for name in definitions)
    yield from (("rules, a heading", family) for family in rules.families())


def read() -> Catalog:
    with SOURCE.open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def entries(catalogue: Catalog) -> list[Message]:
    return [entry for entry in catalogue if entry.id]


def untranslated(catalogue: Catalog) -> list[Message]:
    return [entry for entry in entries(catalogue) if entry.fuzzy or not all(forms(entry.string))]


def forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """The singular, and the plural if there is one."""
    return [text] if isinstance(text, str) else list(text or [""])


def typeset(text: str) -> str:
    """The catalogue is typed with plain spaces, but no line may break before a colon or inside « »."""
    return re.sub(r" (?=[:;?!»])|(?<=«) ", "\N{NO-BREAK SPACE}", text)


def update() -> list[Message]:
    """Returns what is left to translate. A reworded text keeps its old French, marked `fuzzy` until it is reread."""
    catalogue, wanted = read(), Catalog()
    for entry in entries(catalogue):
        if FROM_CLICK in entry.auto_comments:
            wanted.add(entry.id, auto_comments=[FROM_CLICK])
    for text, place in our_texts().items():
        wanted.add(text, auto_comments=[place])
    catalogue.update(wanted, update_creation_date=False)
    with SOURCE.open("wb") as file:
        pofile.write_po(file, catalogue, width=120, ignore_obsolete=True)
    for entry in entries(catalogue):
        texts = tuple(map(typeset, forms(entry.string)))
        entry.string = texts if entry.pluralizable else texts[0]
    with COMPILED.open("wb") as file:
        mofile.write_mo(file, catalogue)
    return untranslated(catalogue)


if __name__ == "__main__":
    for left in update():
        print(f"to translate in {SOURCE}: {left.id!r}")
