"""Rewrites the files that are made from the models and the rules. A test fails when they are stale."""

from pathlib import Path

from playproof.authoring import reference
from playproof.authoring.kinds import KINDS

PROJECT = Path(__file__).parent.parent


def generated() -> dict[Path, str]:
    schemas = {PROJECT / "schemas" / "json" / f"{kind}.json": reference.json_schema(kind) for kind in KINDS}
    return {**schemas, PROJECT / "docs" / "rules.md": reference.rules_page()}


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8", newline="\n")
