"""The keys that every kind of document has."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from pydantic import Field, field_validator

from playproof.schemas import limits
from playproof.schemas.language import Language, Phrase
from playproof.schemas.model import ConflictError, KeyPath, Model
from playproof.schemas.values import Keyword, Line, Many, Name, Text, Words

FORMAT = 1


class Reference(NamedTuple):
    """A path or a stock name, found at `at`, that must lead to a document of one of `kinds`."""

    at: KeyPath
    target: str
    kinds: tuple[str, ...]


CARD_IMAGE = "A PNG, JPEG or SVG picture for its card, in place of the icon."
IN_BOX = (
    "Whether the players own this piece. If so, a pack names it, and does not print it. Left out, as its file says."
)
ComponentFiles = Annotated[Many[Line], Field(max_length=limits.COMPONENT_FILES)]


def component_references(targets: ComponentFiles, kind: str) -> Iterator[Reference]:
    return (Reference(("components", index), target, (kind,)) for index, target in enumerate(targets))


class DocumentModel(Model):
    kind: str = Field(description="What sort of document this is.")
    format: int = Field(FORMAT, ge=1, description="The version of the file format.")
    language: Annotated[Language, Keyword()] | None = Field(None, description="The language of the printed labels.")
    author: Line | None = Field(None, description="Who made it. Goes on the cover and in the BGG post.")
    version: Line | None = Field(
        None, description="Your own version number. Goes on the cover, on every piece and in the BGG post."
    )
    licence: Line | None = Field(None, description="What others may do with it. Goes on the cover and in the BGG post.")
    allow: Words[Name] = Field((), description="The codes of warnings that you accept on purpose.")

    @field_validator("format")
    @classmethod
    def _is_not_from_the_future(cls, version: int) -> int:
        if version > FORMAT:
            raise ConflictError(
                Phrase(
                    "this file is in format {version}, and this playproof reads up to format {known}",
                    "ce fichier est au format {version}, et ce playproof lit jusqu’au format {known}",
                )(version=version, known=FORMAT),
                Phrase(
                    "update playproof; for a version number of your own, use `version:`",
                    "mettez playproof à jour ; pour votre propre numéro de version, utilisez `version:`",
                ),
            )
        return version

    def references(self) -> Iterator[Reference]:
        return iter(())


class ScenarioModel(DocumentModel):
    """The base of each game's scenario. Deriving from it is all that `house_rules` needs."""

    house_rules: Many[Text] = Field(
        (), max_length=limits.HOUSE_RULES, description="Rules in your own words. They are printed, and never played."
    )


class ComponentsModel(DocumentModel):
    """Each game has a kind of document that adds to its stock components, or replaces them by name."""

    name: Text | None = Field(None, description="The title of this set, when it is printed by itself.")
