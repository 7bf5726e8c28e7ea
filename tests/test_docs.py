import re
import shlex
import shutil

import pytest
from support import PROJECT

PAGES = [PROJECT / "README.md", *sorted((PROJECT / "docs").rglob("*.md"))]


def anchors_of(text):
    return [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in re.findall(r"(?m)^#+ (.*)", text)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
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
    """`sh` blocks are typed, `diff` blocks are edits, and a `text` block quotes from the last command's output."""
    blocks = re.findall(r"```(sh|diff|text)\n(.*?)```", (PROJECT / "docs" / name).read_text(encoding="utf-8"), re.S)
    assert blocks
    for (sort, block), (_, following) in zip(blocks, [*blocks[1:], ("", "")], strict=True):
        lines = block.splitlines()
        if sort == "sh":
            for line in lines:
                program, *arguments = shlex.split(line)
                outcome = desk.run(*arguments)
                assert (program, outcome.status) == ("playproof", following.startswith("err")), outcome.output
        elif sort == "text":
            shown = outcome.output.replace("\\", "/").replace("\xa0", " ")
            assert [line for line in lines if line not in shown] == [], shown
        else:
            for old, new in zip(lines[::2], lines[1::2], strict=True):
                texts = {path: path.read_text(encoding="utf-8") for path in desk.folder.rglob("*.yaml")}
                (path,) = (path for path, text in texts.items() if text.splitlines().count(old[1:]) == 1)
                path.write_text(texts[path].replace(old[1:], new[1:]), encoding="utf-8")


def test_the_format_reference_has_each_key_with_its_values_and_no_heading_twice():
    pages = {page.stem: page.read_text(encoding="utf-8") for page in PAGES if page.parent.name == "formats"}
    assert "| `days` | whole number from 1 to 30 | **required** |" in pages["hex-map"]
    assert "| `hexes` | `pointy`, `flat` | `pointy` |" in pages["hex-map"]
    assert "| `doors` | list of door |" in pages["floor-plan"]
    for text in pages.values():
        anchors = anchors_of(text)[1:]
        assert len(set(anchors)) == len(anchors)
