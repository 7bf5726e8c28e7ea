import re

from support import PROJECT


def example_in(page, language):
    return re.search(f"```{language}\n(.*?)```", (PROJECT / "docs" / page).read_text(encoding="utf-8"), re.S)[1]


def test_the_secret_file_of_the_manual_passes(desk):
    outcome = desk.run("check", desk.write("file.yaml", example_in("secret-files.md", "yaml")), "--strict")
    assert outcome.status == 0, outcome.output


def test_the_record_of_the_manual_ends_in_a_capture(desk):
    file = desk.document("secret-file", "agents: [yellow, green, pink]")
    outcome = desk.run("replay", file, desk.write("game.txt", example_in("records.md", "text")), "--json")
    assert outcome.json["outcome"] == "agents", outcome.output
