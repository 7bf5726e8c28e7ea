"""Puts new files in a folder, each linked to a local copy of its schema, and replaces nothing."""

import os
from collections.abc import Sequence
from pathlib import Path

from playproof.authoring import reference
from playproof.authoring.printing.output import EXISTS, not_written, write_files
from playproof.authoring.starters.drafts import Draft
from playproof.schemas.language import Language, Phrase


def write_drafts(drafts: Sequence[Draft], folder: Path, language: Language) -> list[Draft]:
    """Those that were written. The others were there already."""
    new = [draft for draft in drafts if not os.path.lexists(folder / draft.name)]
    if taken := next((draft for draft in drafts if draft.is_essential and draft not in new), None):
        fix = Phrase(
            "choose another folder, or rename that file; nothing was changed",
            "choisissez un autre dossier, ou renommez ce fichier ; rien n’a été modifié",
        )
        raise not_written(folder / taken.name, EXISTS, fix)
    contents = {draft.name: f"{reference.schema_comment(draft.kind)}\n{draft.text}".encode() for draft in new}
    for kind in dict.fromkeys(draft.kind for draft in new):
        if not os.path.lexists(folder / reference.schema_file(kind)):
            contents[reference.schema_file(kind)] = reference.json_schema(kind, language).encode()
    write_files(folder, contents, ())
    return new
