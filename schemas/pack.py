"""The `pack` document: scenarios, maps and decks that are shared together."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from playproof.schemas import limits
from playproof.schemas.document import DocumentModel, Reference
from playproof.schemas.values import Keyword, Line, Many, Text

# In the place of a reference's kinds: any that can be printed, except a pack.
PRINTABLE: tuple[str, ...] = ()


class Bundle(DocumentModel):
    """Several documents printed as one PDF, with one cover and one post."""

    stand_ins: ClassVar[Mapping[str, object]] = {"name": "?", "contents": ["?"]}

    kind: Annotated[Literal["pack"], Keyword()] = Field(description="What sort of document this is.")
    name: Text = Field(description="The title on the cover.")
    description: Text | None = Field(None, description="A few words for the contents page and the post.")
    cover: Line | None = Field(None, description="A PNG, JPEG or SVG picture for the cover.")
    contents: Many[Line] = Field(
        min_length=1, max_length=limits.PACK_PARTS, description="Files or stock names, in the order of their pages."
    )
    credits: Many[Text] = Field((), description="Lines of thanks, such as who drew the pictures.")

    def references(self) -> Iterator[Reference]:
        for index, target in enumerate(self.contents):
            yield Reference(("contents", index), target, PRINTABLE)
