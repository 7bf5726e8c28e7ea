"""Imports run one way, and no game imports another."""

import re

import pytest
from support import PROJECT

LAYERS = ["schemas", "engine", "validators", "authoring"]
GAMES = {
    "contacts": "contacts|secret_file|hex_map",
    "burncycle": "burncycle|floor_plan",
    "dark_agent": "dark_agent|theatre",
}


def imports_under(folder):
    for path in sorted((PROJECT / folder).rglob("*.py")):
        for module, names in re.findall(r"from playproof\.(\S+) import (\([^)]*\)|.*)", path.read_text("utf-8")):
            yield path.relative_to(PROJECT).as_posix(), module, names


def game_of(name):
    return next((game for game, words in GAMES.items() if re.search(rf"\b({words})", name)), None)


@pytest.mark.parametrize("layer", LAYERS)
def test_no_layer_imports_a_later_one_and_no_game_another(layer):
    found = list(imports_under(layer))
    later = LAYERS[LAYERS.index(layer) + 1 :]
    assert found and [(path, module) for path, module, _ in found if module.split(".")[0] in later] == []
    across = [
        (path, module)
        for path, module, names in found
        if game_of(path) and game_of(f"{module} {names}") not in (None, game_of(path))
    ]
    assert across == []


@pytest.mark.parametrize("folder", ["engine/core", "authoring/commands", "authoring/loading"])
def test_the_shared_parts_import_no_game(folder):
    assert [(path, module) for path, module, _ in imports_under(folder) if game_of(module)] == []
