"""The one table of games. Only the commands and the Python API read it, and they hand it down."""

from pathlib import Path

from playproof.authoring import common_kinds
from playproof.authoring.games.burncycle.definition import BURNCYCLE
from playproof.authoring.games.contacts.definition import CONTACTS
from playproof.authoring.games.dark_agent.definition import DARK_AGENT
from playproof.authoring.loading.stock import stock_files

GAMES = (CONTACTS, BURNCYCLE, DARK_AGENT)

KINDS = {kind.name: kind for kind in (*(kind for game in GAMES for kind in game.kinds), *common_kinds.KINDS)}
IMPORTERS = {importer.orientation: importer for game in GAMES for importer in game.importers}


def stock_documents(*kinds: str) -> dict[str, Path]:
    return stock_files(*(KINDS[kind].stock for kind in kinds))
