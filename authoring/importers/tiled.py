"""Imports a Tiled map: its orientation says which of our documents it becomes."""

import os
from collections.abc import Mapping
from pathlib import Path

from playproof.authoring.games import Importer
from playproof.authoring.importers.tiled_maps import Choices, TiledMap
from playproof.authoring.kinds import Kinds
from playproof.authoring.printing.output import EXISTS, not_written
from playproof.authoring.starters import Draft, write_drafts
from playproof.schemas.language import Language, Phrase, quoted, say


def import_tiled(
    kinds: Kinds,
    importers: Mapping[str, Importer],
    path: Path,
    output: Path,
    root: Path | None,
    choices: Choices,
    language: Language,
) -> list[Phrase]:
    """Gives what the designer should know of the result."""
    if os.path.lexists(output):
        fix = Phrase("give -o another name: import never overwrites", "donnez un autre nom à -o : import n’écrase rien")
        raise not_written(output, EXISTS, fix)
    tiled = TiledMap(path, root)
    if tiled.file.orientation not in importers:
        problem = Phrase(
            "this map is isometric or slanted ({orientation}), which no game here is",
            "cette carte est isométrique ou oblique ({orientation}), ce qu’aucun de ces jeux n’est",
        )
        fix = Phrase(
            "in Tiled's map properties, set the orientation to Hexagonal, or to Orthogonal for a floor plan",
            "dans les propriétés de la carte, choisissez l’orientation Hexagonale, ou Orthogonale pour un plan d’étage",
        )
        raise tiled.refusal(problem(orientation=quoted(tiled.file.orientation)), fix)
    _, kind, write = importers[tiled.file.orientation]
    text = "".join(f"{say(line, language)}\n" for line in (f"kind: {kind}", *write(tiled, choices)))
    write_drafts(kinds, [Draft(output.name, kind, text, is_essential=True)], output.parent, language)
    taken = Phrase(". Its tiles were taken for {other}.", ". Ses tuiles ont été prises pour {other}.")
    return [trouble + taken(other=quoted(choices.other)) for trouble in tiled.troubles]
