"""What the tests share: a folder to work in as a designer would, and ways to read what comes out of it."""

import io
import json
import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

import pypdfium2
from click.testing import CliRunner
from ruamel.yaml import YAML

from playproof.authoring.commands.main import cli

PROJECT = Path(__file__).parent.parent
BASES = Path(__file__).parent / "bases"
POINTS_PER_MM = 72 / 25.4


def completed(kind, text=""):
    """`text`, then the keys that it lacks of the smallest valid document of `kind`. Its lines keep their numbers."""
    text = textwrap.dedent(text).strip("\n")
    base = re.split(r"(?m)^(?=\w)", (BASES / f"{kind}.yaml").read_text(encoding="utf-8"))
    given = set(re.findall(r"(?m)^([\w-]+) ?:", text.lower()))
    rest = "".join(entry for entry in base if entry.partition(":")[0] not in given)
    return f"{text}\n{rest}" if text else rest


def read_yaml(text, typed=True):
    """As another program would read it."""
    return YAML(typ="safe" if typed else "base", pure=True).load(text)


def dump_yaml(values):
    yaml, text = YAML(typ="safe"), io.StringIO()
    yaml.default_flow_style = False
    yaml.dump(values, text)
    return text.getvalue()


@dataclass
class Outcome:
    status: int
    output: str

    @property
    def json(self):
        return json.loads(self.output)

    @property
    def diagnostics(self):
        return self.json["diagnostics"]

    @property
    def found(self):
        return [(diagnostic["code"], diagnostic["line"]) for diagnostic in self.diagnostics]

    @property
    def codes(self):
        return [code for code, _ in self.found]

    @property
    def only(self):
        """The one diagnostic, with its message and help together under `words`."""
        (diagnostic,) = self.diagnostics
        return {**diagnostic, "words": f"{diagnostic['message']} | {diagnostic['help']}"}


@dataclass
class Desk:
    """The working folder."""

    folder: Path

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
        return name

    def document(self, kind, text="", name="example.yaml"):
        return self.write(name, completed(kind, text).encode())

    def run(self, *args, env=None):
        result = CliRunner().invoke(cli, [str(arg) for arg in args], env=env, catch_exceptions=False)
        return Outcome(result.exit_code, result.stdout if "--json" in args else result.output)

    def check(self, kind, text="", *args):
        return self.run("check", self.document(kind, text), "--json", *args)

    def solve(self, kind, text="", *args):
        return self.run("solve", self.document(kind, text), "--json", *args)

    def export(self, kind, text="", *args):
        return self.run("export", self.document(kind, text), "-o", "out", "--json", *args)

    def pages(self, name="out/pack.pdf"):
        return list(pypdfium2.PdfDocument((self.folder / name).read_bytes()))

    def printed(self, name="out/pack.pdf"):
        """All the text of a PDF, with each run of white space as one space."""
        return " ".join(page_text(page) for page in self.pages(name))

    def snapshot(self, name="."):
        return {path: path.is_dir() or path.read_bytes() for path in (self.folder / name).rglob("*")}


def page_text(page):
    return " ".join(page.get_textpage().get_text_range().split())
