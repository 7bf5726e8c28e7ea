"""The choices of one print job."""

from dataclasses import dataclass

from playproof.schemas.language import LANGUAGES, Language

# Width and height in millimetres.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
TARGETS = ("pack",)


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    target: str = "pack"
    paper: str = "a4"
    language: Language | None = None
    # For a document that names no language: the one that its designer reads messages in.
    fallback_language: Language = "en"
    notes: bool = False
    draft: bool = False

    def __post_init__(self) -> None:
        choices = {"target": TARGETS, "paper": tuple(PAPERS), "language": (None, *LANGUAGES)}
        for name, allowed in choices.items():
            if getattr(self, name) not in allowed:
                raise ValueError(f"{name} must be one of {allowed}")
