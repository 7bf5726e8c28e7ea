import re

from support import PROJECT


def example_in(page, language):
    return re.search(f"```{language}\n(.*?)```", (PROJECT / "docs" / page).read_text(encoding="utf-8"), re.S)[1]


def examples_in(page):
    return re.findall("```yaml\n(.*?)```", (PROJECT / "docs" / page).read_text(encoding="utf-8"), re.S)


def test_the_secret_file_of_the_manual_passes(desk):
    outcome = desk.run("check", desk.write("file.yaml", example_in("secret-files.md", "yaml")), "--strict")
    assert outcome.status == 0, outcome.output


def test_the_map_of_the_manual_passes(desk):
    assert desk.run("check", desk.write("map.yaml", examples_in("secret-files.md")[1]), "--strict").status == 0


def test_the_other_examples_of_the_manual_are_solvable(desk):
    file, pieces = examples_in("triggers.md")
    desk.document("contacts-components", pieces, "pieces.yaml")
    for text in (
        file,
        examples_in("secret-files.md")[2],
        "components: pieces.yaml\nevent: {tokens: {type: net, at: E5}}",
    ):
        assert desk.check("secret-file", text).codes == []
        assert desk.solve("secret-file", text).json["verdict"] == "solvable"


def test_the_record_of_the_manual_ends_in_a_capture(desk):
    file = desk.document("secret-file", "agents: [yellow, green, pink]")
    outcome = desk.run("replay", file, desk.write("game.txt", example_in("records.md", "text")), "--json")
    assert outcome.json["outcome"] == "agents", outcome.output
