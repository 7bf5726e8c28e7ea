"""The things that more than one game counts, for `counted` and `inflected`."""

from playproof.schemas.language import Phrase

CARD = Phrase("card", "carte")
CELL = Phrase("cell", "case")
DIE = Phrase("die|dice", "dé")
PLAYER = Phrase("player", "joueur")
ROUND = Phrase("round", "manche")
ROW = Phrase("row", "rangée")
STEP = Phrase("step", "pas|pas")
TOKEN = Phrase("token", "pion")
