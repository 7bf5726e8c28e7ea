"""Writes a hexagonal Tiled map as a `hex-map`."""

from collections.abc import Iterator, Mapping
from string import ascii_uppercase, digits

from playproof.authoring.importers.tiled_files import GID_BITS, Layer
from playproof.authoring.importers.tiled_maps import Choices, TiledMap, Vocabulary, as_yaml
from playproof.schemas.cells import Position
from playproof.schemas.contacts.hex_map import NO_CELL, TERRAIN_SYMBOLS, usual_days
from playproof.schemas.language import Phrase, listed, quoted

TERRAINS = Vocabulary(
    {
        "field": (".", "fields", "champ"),
        "forest": ("f", "forests", "forêt"),
        "city": ("c", "cities", "ville"),
        "lake": ("l", "lakes", "lac"),
        "mountain": ("m", "mountains", "montagne"),
        "none": (NO_CELL, "aucun"),
    }
)
_SYMBOLS = {"none": NO_CELL, **{str(terrain): symbol for symbol, terrain in TERRAIN_SYMBOLS.items()}}
_ZONE_NAMES = list(ascii_uppercase + digits)
_BANDS = 3


def hex_map(tiled: TiledMap, choices: Choices) -> Iterator[Phrase | str]:
    topmost: dict[Position, int] = {}
    zone_tiles: dict[Position, int] = {}
    layers = [(layer, tiles) for layer, tiles in tiled.layers if tiles and (layer.visible or _holds_zones(layer))]
    tiled.require_on_grid(layer for layer, _ in layers)
    _refuse_terrain_objects(tiled, choices)
    for layer, tiles in layers:
        (zone_tiles if _holds_zones(layer) else topmost).update((at, gid & GID_BITS) for at, gid in tiles.items())
    meanings = tiled.meanings(topmost.items(), TERRAINS, choices)
    cells = {at: symbol for at, gid in topmost.items() if (symbol := _SYMBOLS[meanings[gid]]) != NO_CELL}
    if not cells:
        raise tiled.refusal(
            Phrase("no cell of this map has a terrain", "aucune case de cette carte n’a de terrain"),
            Phrase("paint the terrain on a visible tile layer", "peignez le terrain sur un calque de tuiles visible"),
        )
    is_flat = tiled.file.staggeraxis == "x"
    # Tiled counts lines from 0, and an infinite map may start on any of them.
    first_is_shifted = (tiled.origin.column if is_flat else tiled.origin.row) % 2 == (tiled.file.staggerindex == "odd")

    def drawing(key: str, symbols: Mapping[Position, str]) -> Iterator[str]:
        # YAML takes its margin from the first line, unless it is told.
        yield f"{key}: |{'2' * (first_is_shifted and not is_flat)}"
        for row in range(tiled.rows):
            margin = " " * (2 + (not is_flat and row % 2 != first_is_shifted))
            yield margin + " ".join(symbols.get(Position(column, row), NO_CELL) for column in range(tiled.columns))

    days = tiled.file.properties.get("days")
    yield f"name: {as_yaml(tiled.name)}"
    yield f"days: {as_yaml(days) if days else usual_days(len(cells))}"
    yield f"hexes: {'flat' if is_flat else 'pointy'}"
    yield f"shifted: {'odd' if first_is_shifted else 'even'}"
    yield Phrase(
        "# . field   f forest   c city   l lake   m mountain   - no cell",
        "# . champ   f forêt   c ville   l lac   m montagne   - pas de case",
    )
    yield from drawing("grid", cells)
    if not zone_tiles:
        yield Phrase("# Three bands to start from: redraw them.", "# Trois bandes pour commencer : redessinez-les.")
    yield from drawing("zones", _painted_zones(tiled, cells, zone_tiles) if zone_tiles else _bands(cells))


def _holds_zones(layer: Layer) -> bool:
    return layer.name.strip().lower() in ("zones", "zone")


def _refuse_terrain_objects(tiled: TiledMap, choices: Choices) -> None:
    """Other objects are labels and ornaments."""
    words = (
        TERRAINS.of_part(thing) or choices.tiles.get(thing.gid & GID_BITS) or TERRAINS.of_part(tiled.tile(thing.gid))
        for _, thing, *_ in tiled.objects()
    )
    if terrains := dict.fromkeys(filter(None, words)):
        problem = Phrase(
            "a hex map takes its terrain from tile layers, and some objects stand for {terrains}",
            "une carte à hexagones tire son terrain des calques de tuiles, or des objets représentent {terrains}",
        )
        fix = Phrase(
            "paint those cells on a tile layer, and hide the objects",
            "peignez ces cases sur un calque de tuiles, et masquez les objets",
        )
        raise tiled.refusal(problem(terrains=listed(map(quoted, terrains))), fix)


def _bands(cells: Mapping[Position, str]) -> dict[Position, str]:
    """Across the longer side."""
    lines = [sorted({at[axis] for at in cells}) for axis in (0, 1)]
    axis = int(len(lines[1]) > len(lines[0]))
    zones = {
        line: _ZONE_NAMES[index * _BANDS // max(len(lines[axis]), _BANDS)] for index, line in enumerate(lines[axis])
    }
    return {at: zones[at[axis]] for at in cells}


def _painted_zones(
    tiled: TiledMap, cells: Mapping[Position, str], tiles: Mapping[Position, int]
) -> dict[Position, str]:
    """Tiles that say the same thing are one zone. Those that name no letter take the free ones in order."""
    if bare := sorted((at for at in cells if at not in tiles), key=lambda at: at[::-1]):
        raise tiled.refusal(
            Phrase("the layer of zones has no tile on {cells}", "le calque des zones n’a pas de tuile en {cells}")(
                cells=listed(bare, most=8)
            ),
            Phrase("paint a zone on every cell that has a terrain", "peignez une zone sur chaque case de terrain"),
        )
    labels = {
        gid: (tiled.tile(gid).properties.get("zone") or tiled.tile(gid).class_ or f"tile {gid}").upper()
        for gid in sorted({tiles[at] for at in cells})
    }
    names = {label: label.removeprefix("ZONE").strip(" -_") for label in labels.values()}
    free = [name for name in _ZONE_NAMES if name not in names.values()]
    unnamed = [label for label, name in names.items() if name not in _ZONE_NAMES]
    if len(unnamed) > len(free):
        raise tiled.refusal(
            Phrase("this map has more than {n} zones", "cette carte a plus de {n} zones")(n=len(_ZONE_NAMES)),
            Phrase("paint each zone with a single tile", "peignez chaque zone avec une seule tuile"),
        )
    names |= zip(unnamed, free, strict=False)
    return {at: names[labels[tiles[at]]] for at in cells}
