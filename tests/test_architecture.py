"""The shape of the source, read from its syntax trees. Imports inside functions and under TYPE_CHECKING count too."""

import ast
import graphlib
import re
import subprocess
import sys

import pytest
from support import PROJECT

from playproof.authoring import catalogue

LAYERS = ["schemas", "engine", "validators", "authoring"]
GAMES = sorted(path.parent.name for path in PROJECT.glob("authoring/games/*/definition.py"))
TABLE = "authoring.catalogue"
TREES = {
    ".".join(path.relative_to(PROJECT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(path.read_bytes())
    for layer in LAYERS
    for path in (PROJECT / layer).rglob("*.py")
}


def imported_by(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "a relative import would escape these tests"
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        else:
            continue
        for name in (name.removeprefix("playproof.") for name in names if name.startswith("playproof.")):
            if (module := name if name in TREES else name.rpartition(".")[0]) in TREES:
                yield module


IMPORTS = {module: set(imported_by(tree)) for module, tree in TREES.items()}
EDGES = sorted((module, imported) for module in IMPORTS for imported in IMPORTS[module])


def home_of(module):
    """The game in one of whose homes the module lies, or None."""
    _, folder, *_ = [*module.replace("authoring.games.", "authoring.").split("."), None]
    return folder if folder in GAMES else None


def test_every_game_is_in_the_table_and_has_its_homes():
    assert {home_of(module) for module in IMPORTS[TABLE]} - {None} == set(GAMES) != set()
    assert {f"{layer}.{game}" for game in GAMES for layer in LAYERS[:3]} <= TREES.keys()


def test_layers_run_one_way():
    rank = {module: LAYERS.index(module.split(".")[0]) for module in TREES}
    assert [(module, imported) for module, imported in EDGES if rank[imported] > rank[module]] == []


def test_only_a_game_and_the_table_import_that_game():
    strays = [edge for edge in EDGES if home_of(edge[1]) not in (None, home_of(edge[0])) and edge[0] != TABLE]
    assert strays == []


def test_only_the_commands_and_the_api_read_the_table():
    readers = {module for module, imported in EDGES if imported == TABLE}
    assert {module for module in readers if not module.startswith("authoring.commands.")} == {
        "authoring.api",
        "authoring.jobs",
    }


def words_of_code(tree):
    """Names, and the strings that are one word. Sentences for people may speak of any game."""
    for node in ast.walk(tree):
        for field in ("id", "attr", "name", "arg", "value"):
            if isinstance(word := getattr(node, field, None), str) and " " not in word:
                yield word


def test_no_shared_code_names_a_game_or_one_of_its_kinds():
    kinds = [kind.name for game in catalogue.GAMES for kind in game.kinds]
    named = re.compile("|".join(re.sub("[-_]", "[-_]?", name) for name in (*GAMES, *kinds)), re.IGNORECASE)
    # The example of a shared code has to be a document of some kind.
    excused = (TABLE, "validators.rules.", "validators.diagnostics")
    shared = [module for module in TREES if not home_of(module) and not module.startswith(excused)]
    assert [(module, word) for module in shared for word in words_of_code(TREES[module]) if named.search(word)] == []


@pytest.mark.parametrize("layer", LAYERS)
def test_no_module_imports_itself_by_way_of_others(layer):
    """As layers run one way, a cycle would lie within one."""
    graphlib.TopologicalSorter({name: IMPORTS[name] for name in IMPORTS if name.startswith(layer)}).prepare()


def loaded_by(*command):
    script = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr));"
        f"from playproof.authoring.commands.main import cli; cli({command})"
    )
    return subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stderr.split()


def test_solving_loads_no_printer_and_of_other_games_only_their_definitions():
    loaded = loaded_by("solve", "salad-days")
    ours = {name.removeprefix("playproof.") for name in loaded} & TREES.keys()
    others = [f"authoring.games.{game}" for game in GAMES if game != "contacts"]
    assert {name for name in ours if home_of(name) not in (None, "contacts")} == {
        *others,
        *(f"{game}.definition" for game in others),
    }
    assert {name for name in ours if ".printing." in name} <= {"authoring.printing.options"}
    assert "typst" not in loaded


def test_checking_a_plain_secret_file_loads_nothing_that_draws_cards_or_opens_fonts():
    loaded = {name.removeprefix("playproof.") for name in loaded_by("check", "salad-days")}
    assert "typst" in loaded
    assert not loaded & {"schemas.layout", "authoring.printing.cards.faces", "fontTools.ttLib", "shapely"}
