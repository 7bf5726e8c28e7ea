"""The one table of games. Only the commands and the Python API read it, and they hand it down."""

from playproof.authoring import common_kinds
from playproof.authoring.games.burncycle.definition import BURNCYCLE
from playproof.authoring.games.contacts.definition import CONTACTS
from playproof.authoring.games.dark_agent.definition import DARK_AGENT

GAMES = (CONTACTS, BURNCYCLE, DARK_AGENT)

KINDS = {kind.name: kind for kind in (*(kind for game in GAMES for kind in game.kinds), *common_kinds.KINDS)}
IMPORTERS = {importer.orientation: importer for game in GAMES for importer in game.importers}
GENERATORS = {name: kind.generator for name, kind in KINDS.items() if kind.generator}
