"""Lists what programs and documents can rely on, one fact a line, so that two releases can be compared.

Run on a release's commit, with a folder's name, it freezes that release there.
"""

import dataclasses
import inspect
import json
import os
import shutil
import sys
import tempfile
from pathlib import Path

import click
from click.testing import CliRunner

from playproof import authoring
from playproof.authoring.commands.main import cli

# Each is run in a copy of the frozen examples.
JSON_COMMANDS = [
    "list",
    "check first-deck/field-gear.yaml",
    "check broken.yaml",
    "solve broken.yaml",
    "solve first-secret-file/spare-parts.yaml",
    "solve first-burncycle-mission/cuttings.yaml --players 2",
    "solve dark-agent-new-card/night-train.yaml --players 2",
    "replay salad-days empty.txt",
    "export first-deck -o out --target cards",
    "balance broken.yaml",
    "balance salad-days --games 20 --jobs 1",
    "balance small-print --games 2 --players 1",
    "balance open-city --games 2",
    "balance salad-days twitchers --games 4",
    "tune salad-days --target alien=20% --games 300 --jobs 1",
]
# A mission's `places` are those of its lost games, so it is played by bots that lose.
MORE_OPTIONS = {"balance small-print --games 2 --players 1": ["--bots", "random"]}
# Objects whose keys are data, such as cells or the lengths of games.
KEYED_BY_DATA = {"games", "causes", "outcomes", "difference", "bots"}
KEYED_TWICE = {"by", "places", "odds"}


def run(*args):
    return CliRunner().invoke(cli, [str(arg) for arg in args], catch_exceptions=False).stdout


def commands():
    context = click.Context(cli)
    for name, command in [("", cli), *((name, cli.get_command(context, name)) for name in cli.list_commands(context))]:
        arguments = [param for param in command.params if isinstance(param, click.Argument)]
        for place, argument in enumerate(arguments):
            yield f"playproof {name}: argument {place + 1} takes {'several values' if argument.nargs < 0 else 'one'}"
        for option in (param for param in command.params if isinstance(param, click.Option)):
            for flag in (*option.opts, *option.secondary_opts):
                yield f"playproof {name} {flag}: {0 if option.is_flag else option.nargs} values"
                yield from (f"playproof {name} {flag} {choice}" for choice in getattr(option.type, "choices", ()))
        yield f"playproof {name}: needs {[param.name for param in command.params if param.required]}"


def python_api():
    from playproof.authoring.printing.options import PrintOptions

    for name in authoring.__all__:
        parameters = inspect.signature(getattr(authoring, name)).parameters.values()
        for place, parameter in enumerate(parameters):
            where = "by name" if parameter.kind in (parameter.KEYWORD_ONLY, parameter.VAR_KEYWORD) else f"at {place}"
            default = "" if parameter.default is parameter.empty else f" = {parameter.default!r}"
            yield f"python {name}: {parameter.name}{default}, {where}"
        yield f"python {name}: needs {[one.name for one in parameters if one.default is one.empty]}"
    yield from (f"python export: {option.name} = {option.default!r}" for option in dataclasses.fields(PrintOptions))


def json_fields(examples):
    with tempfile.TemporaryDirectory() as scratch:
        before = Path.cwd()
        os.chdir(shutil.copytree(examples, Path(scratch) / "examples"))
        try:
            Path("broken.yaml").write_text("kind: secret-file\n")
            Path("empty.txt").write_text("")
            printed = {
                command: json.loads(run(*command.split(), *MORE_OPTIONS.get(command, ()), "--json"))
                for command in JSON_COMMANDS
            }
        finally:
            os.chdir(before)
    for command, report in printed.items():
        yield from (f"{command} --json: {field}" for field in _fields(report, "", 0))


def _fields(value, path, data_levels):
    if isinstance(value, list):
        yield f"{path} is a list"
        # Which proposals have warnings depends on the bots.
        for item in [] if path == ".proposals[].diagnostics" else value:
            yield from _fields(item, f"{path}[]", 0)
    elif isinstance(value, dict):
        for key, item in value.items():
            levels = data_levels - 1 if data_levels else (key in KEYED_BY_DATA) + 2 * (key in KEYED_TWICE)
            yield from _fields(item, f"{path}.{'*' if data_levels else key}", levels)
    else:
        yield f"{path} is {'a number' if type(value) in (int, float) else type(value).__name__}"


def codes():
    """`allow` lists name them."""
    from playproof.validators.rules import all_rules

    return (f"code {code}: {rule.severity}" for code, rule in all_rules().items())


def stock():
    listed = json.loads(run("list", "--json"))
    yield from (f"stock {one['kind']} {one['name']}" for one in listed["documents"])
    yield from (f"stock {one['kind']} {one['key']} {one['name']}" for one in listed["pieces"])


def surface(examples):
    return sorted({*commands(), *python_api(), *json_fields(examples), *codes(), *stock()})


def scenarios(folder):
    kinds = ("secret-file", "burncycle-mission", "theatre")
    return [path for path in sorted(folder.rglob("*.yaml")) if authoring.load(path, root=folder).kind in kinds]


def freeze(folder):
    project = Path(authoring.__file__).parent.parent
    shutil.copytree(project / "examples", folder / "examples")
    shutil.copytree(project / "content", folder / "content", ignore=shutil.ignore_patterns("starters", "*.py*", "__*"))
    for scenario in scenarios(folder):
        scenario.with_suffix(".txt").write_text(authoring.solve(scenario).record, encoding="utf-8")
    (folder / "surface.txt").write_text("\n".join(surface(folder / "examples")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    freeze(Path(sys.argv[1]).resolve())
