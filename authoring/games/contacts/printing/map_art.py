"""Gathers a designer's pictures for a map: the one under its grid, and those of terrains and tokens."""

from collections.abc import Iterable, Mapping
from typing import Any

from playproof.authoring.games.contacts.printing.map_picture import HEX, HEX_MM, MapArt, MapPicture
from playproof.authoring.games.contacts.reading import drawn_map_of
from playproof.authoring.printing.art import own_picture, svg_link
from playproof.authoring.printing.cards.card import Place
from playproof.authoring.printing.press import Press
from playproof.schemas.contacts.hex_map import HexMap, OwnTerrain
from playproof.schemas.contacts.secret_file import SecretFile
from playproof.schemas.model import KeyPath
from playproof.validators.components import own_components
from playproof.validators.document import Document

# In mm. The first is a square that holds a hex either way up.
_TERRAIN, _TOKEN = HEX_MM * 1.16, 20


def map_art(document: Document[HexMap], press: Press) -> MapArt:
    """With `--low-ink` the pictures are checked, and the map is printed without them."""
    model = document.model
    width, height = [side * HEX_MM / HEX for side in MapPicture(drawn_map_of(document).landscape).ground_window[2:]]
    ground = own_picture(Place(document, ("image",)), model.image, press, width, height)
    terrains = {
        name: own_picture(Place(document, ("terrain_images", name)), target, press, _TERRAIN, _TERRAIN)
        for name, target in model.terrain_images.model_dump().items()
    }
    terrains |= _terrain_pictures(document, (), model.terrains, press)
    if press.options.low_ink:
        return MapArt()
    return MapArt(ground and svg_link(ground, press), _links(terrains, press))


def scenario_art(document: Document[SecretFile], press: Press) -> MapArt:
    """That of its map, with the terrains and tokens that its components and its event add or replace."""
    art, own = map_art(document.linked["map",], press), own_components(document)
    terrains: dict[str, str | None] = {}
    for holder in own:
        terrains |= _terrain_pictures(holder, (), holder.model.terrains, press)
    terrains |= _terrain_pictures(document, ("event",), document.model.event.terrains, press)
    links = {name: link for name, link in art.terrains.items() if name not in terrains}
    links |= {} if press.options.low_ink else _links(terrains, press)
    return MapArt(art.ground, links, _links(token_pictures(own, press), press))


def token_pictures(documents: Iterable[Document[Any]], press: Press) -> dict[str, str | None]:
    """The file of each type of token that those components define, as templates know it."""
    return {name: token_picture(document, name, press) for document in documents for name in document.model.tokens}


def token_picture(document: Document[Any], name: str, press: Press) -> str | None:
    place = Place(document, ("tokens", name, "image"))
    return own_picture(place, document.model.tokens[name].image, press, _TOKEN, _TOKEN)


def _terrain_pictures(
    document: Document[Any], at: KeyPath, terrains: Mapping[str, OwnTerrain], press: Press
) -> dict[str, str | None]:
    return {
        name: own_picture(Place(document, (*at, "terrains", name, "image")), terrain.image, press, _TERRAIN, _TERRAIN)
        for name, terrain in terrains.items()
    }


def _links(files: Mapping[str, str | None], press: Press) -> dict[str, str]:
    return {name: svg_link(file, press) for name, file in files.items() if file}
