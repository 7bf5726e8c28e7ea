"""People's games: the remarks at the top of a record that say who played it, on which version, and how it went."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from playproof.validators.document import Document

_NOTE = re.compile(r"(?im)^\ufeff?#[ \t]*(scenario|version|date|seat [\w-]+|help|result|camps|remark)[ \t]*:(.*)$")


def fingerprint(document: Document[Any]) -> str:
    """It changes with any value of a scenario or of the designer's files that it uses, but not with their comments."""
    values = [member.tree.plain() for member in document.family() if member is document or not member.stock]
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:8]


@dataclass(frozen=True)
class Notes:
    scenario: str = ""
    # The fingerprint, then the scenario's own `version` if it has one.
    version: str = ""
    date: str = ""
    # For each seat, `person` or a level of bot.
    seats: Mapping[str, str] = field(default_factory=dict)
    help: str = ""
    result: str = ""
    camps: str = ""
    remark: str = ""

    @classmethod
    def on(cls, document: Document[Any], helps: Iterable[str] = (), **notes: Any) -> "Notes":
        version = f"{fingerprint(document)} {document.model.version or ''}".strip()
        return cls(document.path.stem, version, help=", ".join(sorted(helps)), **notes)

    @classmethod
    def read(cls, record: str) -> "Notes":
        notes, seats = dict[str, str](), {}
        for typed, value in _NOTE.findall(record):
            key, _, seat = typed.lower().partition(" ")
            if seat:
                seats[seat] = value.strip().lower()
            else:
                notes[key] = f"{notes.get(key, '')}\n{value.strip()}".strip()
        return cls(**notes, seats=seats)

    def above(self, record: str) -> str:
        return "".join(f"# {key}: {line}\n" for key, value in self._pairs() for line in value.splitlines()) + record

    def _pairs(self) -> Iterator[tuple[str, str]]:
        for key, value in vars(self).items():
            yield from ((f"seat {seat}", who) for seat, who in value.items()) if key == "seats" else [(key, value)]
