"""The game's own nouns."""

from playproof.schemas.contacts.hex_map import Terrain
from playproof.schemas.language import Phrase

DAY = Phrase("day", "jour")
HEX = Phrase("hex|hexes", "case")
AGENT = Phrase("Agent", "Agent")

TERRAIN: dict[Terrain, Phrase] = {
    "field": Phrase("field", "champ"),
    "forest": Phrase("forest", "forêt"),
    "city": Phrase("city|cities", "ville"),
    "lake": Phrase("lake", "lac"),
    "mountain": Phrase("mountain", "montagne"),
}
A_TERRAIN: dict[Terrain, Phrase] = {
    "field": Phrase("a field", "un champ"),
    "forest": Phrase("a forest", "une forêt"),
    "city": Phrase("a city", "une ville"),
    "lake": Phrase("a lake", "un lac"),
    "mountain": Phrase("a mountain", "une montagne"),
}
