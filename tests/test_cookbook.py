"""Each recipe of the cookbook, put in the smallest scenario of its game, is checked, played by bots and printed."""

import re

import pytest
from support import PROJECT

KINDS = {"1ers Contacts": "secret-file", "burncycle": "burncycle-mission", "Dark Agent": "theatre"}
COOKBOOK = (PROJECT / "docs" / "cookbook.md").read_text(encoding="utf-8")
RECIPES = [
    pytest.param(KINDS[game], re.findall(r"```yaml\n(.*?)```", recipe, re.S), id=recipe.partition("\n")[0])
    for game, section in re.findall(r"(?ms)^## (.*?)$(.*?)(?=^## |\Z)", COOKBOOK)
    for recipe in section.split("\n### ")[1:]
]


@pytest.mark.parametrize(("kind", "blocks"), RECIPES)
def test_recipe(desk, kind, blocks):
    scenario, *pieces = blocks
    for text in pieces:
        desk.write("pieces.yaml", text)
    file = desk.document(kind, scenario)
    exported = desk.run("export", file, "-o", "out", "--json")
    assert exported.status == 0 and not {"undecided", "trigger-never-fires"} & set(exported.codes), exported.output
    assert desk.run("balance", file, "--games", "2", "--jobs", "1", "--json").json["games"] == 2
