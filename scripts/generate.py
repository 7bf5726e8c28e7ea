"""Rewrites the files that are made from the models, the rules and the commands. A test fails when they are stale."""

import runpy
from pathlib import Path

from playproof.authoring import format_pages, reference
from playproof.authoring.catalogue import KINDS

PROJECT = Path(__file__).parent.parent


def generated() -> dict[Path, str]:
    schemas = {PROJECT / "schemas" / "json" / f"{kind}.json": reference.json_schema(kind) for kind in KINDS}
    formats = {PROJECT / "docs" / "formats" / f"{kind}.md": format_pages.page(kind) for kind in KINDS}
    index = {PROJECT / "docs" / "formats" / "README.md": format_pages.index()}
    return {**schemas, **formats, **index, PROJECT / "docs" / "rules.md": reference.rules_page()}


if __name__ == "__main__":
    for path, text in generated().items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
    runpy.run_path(str(PROJECT / "scripts" / "catalogue.py"), run_name="__main__")
