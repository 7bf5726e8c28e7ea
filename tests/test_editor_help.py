"""Schemas for editors, annotations for GitHub, and completion for shells."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
from click.testing import CliRunner
from support import completed, read_yaml

from playproof.authoring.commands.main import cli


def offered(schema, path):
    """The words that a schema names at a path of keys."""

    def forms(node):
        yield node
        target = [schema["$defs"][node["$ref"].rpartition("/")[2]]] if "$ref" in node else []
        for inner in (*target, *node.get("anyOf", ()), *([node["items"]] if "items" in node else ())):
            yield from forms(inner)

    found = list(forms(schema))
    for key in path.split("."):
        found = [form for node in found if key in node.get("properties", {}) for form in forms(node["properties"][key])]
    return {word for form in found for word in (*form.get("enum", ()), *form.get("properties", ()))}


def test_each_new_file_links_a_local_schema_that_it_meets(desk):
    desk.run("new", "pack", "mes idées")
    desk.run("new", "floor-plan", "mes idées", "--seed", "1")
    files = list(desk.folder.glob("mes idées/*.yaml"))
    assert len(files) == 5
    for path in files:
        text = path.read_text(encoding="utf-8")
        link = re.match(r"# yaml-language-server: \$schema=(\S+)\n", text)[1]
        schema = (path.parent / link).read_text(encoding="utf-8")
        assert all(target.startswith("#") for target in re.findall(r'"\$ref": "(.*)"', schema))
        jsonschema.validate(read_yaml(text), json.loads(schema))


@pytest.mark.parametrize(
    ("kind", "path", "wanted", "unwanted"),
    [
        ("secret-file", "agents", "turquoise", "b03"),
        ("secret-file", "agents.named", "yellow", "b03"),
        ("secret-file", "map", "heron-valley", "low-water"),
        ("secret-file", "equipment.alien.given", "b03", "a03"),
        ("secret-file", "equipment.agents.given", "a03", "b03"),
        ("secret-file", "mission_cards.alien.given", "botanist", "b03"),
        ("secret-file", "mission.goal.all.never.camp.near.of.token", "saucer", "forest"),
        ("secret-file", "mission.goal.camp.terrain", "forest", "saucer"),
        ("secret-file", "allow", "ambush", "unknown-name"),
        ("floor-plan", "rooms.tile", "canteen", "bolt"),
        ("burncycle-mission", "floors.plan", "halcyon-1", "small-print"),
        ("burncycle-mission", "agents", "bolt", "yellow"),
        ("theatre", "fixed", "prisoner", "yellow"),
        ("theatre", "decks.specials", "sentinel", "prisoner"),
        ("deck", "cards", "flavour", "cards"),
        ("pack", "contents", "open-city", "plain"),
    ],
)
def test_a_schema_offers_the_stock_names_that_fit(desk, kind, path, wanted, unwanted):
    words = offered(desk.run("schema", kind).json, path)
    assert wanted in words and unwanted not in words


def test_a_designers_own_names_stay_valid(desk):
    text = "agents: [gold, Yellow]\nmap: mine.yaml\nequipment: {alien: {given: [moss, 7]}}"
    jsonschema.validate(read_yaml(completed("secret-file", text)), desk.run("schema", "secret-file").json)


def test_schema_saves_a_fresh_copy_and_gives_the_line_that_links_it(desk):
    desk.write("here/.playproof/secret-file.schema.json", "{}")
    link = desk.run("schema", "secret-file", "-o", "here", "--lang", "fr").output.rpartition("$schema=")[2].strip()
    assert "Col des Corbeaux" in (desk.folder / "here" / link).read_text(encoding="utf-8")
    assert desk.run("schema", "deck", "-o", desk.write("a-file", "mine")).status == 1


def test_github_annotations_are_escaped_and_count_paths_from_the_repository(desk):
    name = desk.document("secret-file", 'agents: [yellow, "5%\\n::error::x"]', "a, b/été.yaml")
    outcome = desk.run("check", name, "--format", "github", env={"GITHUB_WORKSPACE": str(desk.folder.parent)})
    annotation, summary = outcome.output.splitlines()
    assert annotation.startswith(
        f"::error file={desk.folder.name}/a%2C b/été.yaml,line=1,col=18,title=unknown-name::`5%25"
    )
    assert "%0Ahelp: " in annotation and (outcome.status, summary) == (1, "1 document checked: 1 error")


def test_github_warnings_fail_only_when_strict(desk):
    args = "check", desk.document("secret-file", "agents: [yellow, green, pink, red]"), "--format", "github"
    outcome = desk.run(*args, env={"GITHUB_WORKSPACE": None})
    assert outcome.status == 0 and outcome.output.startswith("::warning file=example.yaml,line=1,")
    assert (desk.run(*args, "--strict").status, desk.run(*args, "--json").status) == (1, 2)


@pytest.mark.parametrize(
    ("typed", "completions"),
    [
        ("ne", ["plain,new"]),
        ("new the", ["plain,theatre"]),
        ("new hex-map here --from he", ["plain,heron-valley"]),
        ("explain ambu", ["plain,ambush"]),
        ("export x --paper l", ["plain,letter"]),
        ("check low-", ["plain,low-water"]),
        ("check gull", ["file,gull"]),
        ("check /no/such/**", ["file,/no/such/**"]),
    ],
)
def test_tab_completes(desk, typed, completions):
    desk.write("gulls.yaml", "")
    env = {"COMP_WORDS": f"playproof {typed}", "COMP_CWORD": str(len(typed.split()))}
    result = CliRunner().invoke(cli, prog_name="playproof", env={**env, "_PLAYPROOF_COMPLETE": "bash_complete"})
    assert result.output.splitlines() == completions


def installed_command():
    return shutil.which("playproof", path=Path(sys.executable).parent)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a recent bash")
def test_the_documented_line_makes_bash_complete(desk):
    script = """eval "$(_PLAYPROOF_COMPLETE=bash_source playproof)"
        COMP_WORDS=(playproof new secr); COMP_CWORD=2; _playproof_completion playproof; echo "${COMPREPLY[@]}" """
    env = {**os.environ, "PATH": f"{Path(installed_command()).parent}:{os.environ['PATH']}"}
    assert subprocess.check_output(["bash", "-c", script], env=env, text=True) == "secret-file\n"


def test_a_windows_code_page_and_a_folder_beyond_it(desk):
    env = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    output = subprocess.check_output([installed_command(), "new", "deck", "été 東京", "--lang", "fr"], env=env)
    assert 'playproof check "été ??"' in output.decode("cp1252")
    assert "Jour de marché" in (desk.folder / "été 東京/deck.yaml").read_text(encoding="utf-8")
