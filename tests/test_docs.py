import re
import shlex
import shutil

import pytest
from studio.sitting_down import Studio
from support import PROJECT, read_yaml

PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").rglob("*.md"))]


def anchors_of(text):
    return [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in re.findall(r"(?m)^#+ (.*)", text)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(PROJECT).as_posix())
def test_links_lead_somewhere(page):
    def lands(target, anchor):
        path = page.parent / target if target else page
        return path.exists() and (not anchor or anchor in anchors_of(path.read_text(encoding="utf-8")))

    links = re.findall(r"\]\(([^)#:]*)(?:#([^)]*))?\)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not lands(*link)] == []


def test_the_python_example_runs(desk):
    shutil.copytree(PROJECT / "examples", "examples")
    for code in re.findall(r"```python\n(.*?)```", (PROJECT / "docs/python.md").read_text(encoding="utf-8"), re.S):
        exec(code, {})
    assert (desk.folder / "out/pack.pdf").exists()


@pytest.mark.parametrize("name", ["tutorial.md", "tutoriel.md", "starters.md", "sharing.md"])
def test_a_reader_who_follows_the_page_sees_what_it_says(desk, name):
    """`sh` blocks are typed, `diff` blocks are edits, and a `text` block quotes the last command, or the studio."""
    blocks = re.findall(r"```(sh|diff|text)\n(.*?)```", (PROJECT / "docs" / name).read_text(encoding="utf-8"), re.S)
    assert blocks
    studio = None
    for (sort, block), (_, following) in zip(blocks, [*blocks[1:], ("", "")], strict=True):
        lines = block.splitlines()
        if block.startswith("playproof studio"):
            (folder := desk.folder / shlex.split(block)[2]).mkdir()
            studio = Studio("secret-file", folder, "fr" if "--lang fr" in block else "en")
        elif sort == "sh":
            studio = None
            for line in lines:
                program, *arguments = shlex.split(line)
                outcome = desk.run(*arguments)
                assert (program, outcome.status) == ("playproof", following.startswith("err")), outcome.output
        elif sort == "text":
            shown = (studio.side_panel() if studio else outcome.output).replace("\\", "/").replace("\xa0", " ")
            assert [line for line in lines if line not in shown] == [], shown
        else:
            for old, new in re.findall(r"(?m)^-(.*)\n((?:\+.*\n)+)", block):
                texts = {path: path.read_text(encoding="utf-8") for path in desk.folder.rglob("*.yaml")}
                (path,) = (path for path, text in texts.items() if text.splitlines().count(old) == 1)
                path.write_text(texts[path].replace(f"{old}\n", re.sub(r"(?m)^\+", "", new)), encoding="utf-8")


def examples_in(name):
    return re.findall(r"```yaml\n(.*?)```", (PROJECT / "docs" / name).read_text(encoding="utf-8"), re.S)


def without_prose(value, key=None):
    """Only what is printed as it was typed may be translated."""
    if isinstance(value, dict):
        return {key: without_prose(inner, key) for key, inner in value.items()}
    if isinstance(value, list):
        return [without_prose(item, key) for item in value]
    return "…" if key in ("title", "name", "logbook", "text", "house_rules") else value


@pytest.mark.parametrize("name", ["secret-files.md", "cookbook.md"])
def test_a_french_guide_has_the_examples_of_the_english_one(name):
    english, french = ([without_prose(read_yaml(text)) for text in examples_in(page)] for page in (name, f"fr/{name}"))
    assert english and french == english


@pytest.mark.parametrize("name", ["secret-files.md", "fr/secret-files.md"])
def test_the_examples_of_the_guide_to_secret_files_have_no_error(desk, name):
    for text in examples_in(name):
        outcome = desk.check(read_yaml(text).get("kind", "secret-file"), text)
        assert outcome.status == 0, outcome.output


def test_the_format_reference_has_each_key_with_its_values_and_no_heading_twice():
    pages = {
        page.relative_to(PROJECT / "docs").as_posix().replace("formats/", "")[:-3]: page.read_text(encoding="utf-8")
        for page in PAGES
        if page.parent.name == "formats"
    }
    assert "| `days` | nombre entier de 1 à 30 | **obligatoire** | La durée" in pages["fr/hex-map"]
    assert "| `days` | whole number from 1 to 30 | **required** |" in pages["hex-map"]
    assert "| `hexes` | `pointy`, `flat` | `pointy` |" in pages["hex-map"]
    assert "| `doors` | list of door |" in pages["floor-plan"]
    for text in pages.values():
        anchors = anchors_of(text)[1:]
        assert len(set(anchors)) == len(anchors)
