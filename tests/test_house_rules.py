"""House rules are printed as written, and every result says that they were not played."""

import pytest

from playproof import authoring

RULES = """
house_rules:
  - "Whoever sneezes _loses_ a #turn."
  - {en: No talking., fr: On ne parle pas.}
rounds: 2
"""
TEXTS = ["Whoever sneezes _loses_ a #turn.", "No talking."]
CAVEAT = "2 house rules were not played"


def test_a_verdict_lists_them(desk):
    assert desk.solve("theatre", RULES).json["not_played"] == TEXTS
    assert authoring.solve("example.yaml", lang="fr").not_played[1] == "On ne parle pas."
    for command in ("solve", "check"):
        assert "house rule, not played: No talking." in desk.run(command, "example.yaml").output
    assert desk.solve("theatre").json["not_played"] == []


def test_the_pack_prints_them_and_the_notes_and_the_post_say_that_they_were_not_played(desk):
    assert desk.export("theatre", RULES, "--notes").status == 0
    assert all(text in desk.printed() for text in TEXTS)
    assert CAVEAT in desk.printed("out/notes.pdf")
    assert f"Safe House: {CAVEAT}" in (desk.folder / "out/bgg.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("command", [("balance", "--games", 4), ("tune", "--target", "blue=50%", "--games", 100)])
def test_the_bots_reports_say_so(desk, command):
    args = (command[0], desk.document("theatre", RULES), *command[1:], "--jobs", 1)
    assert CAVEAT in desk.run(*args).output
    assert desk.run(*args, "--json").json["not_played"] == TEXTS


def test_the_balance_charts_say_so(desk):
    desk.run("balance", desk.document("theatre", RULES), "--games", 4, "--jobs", 1, "--pdf", "charts.pdf")
    assert CAVEAT in desk.printed("charts.pdf")


def test_a_scenario_that_only_a_house_rule_could_make_winnable_still_prints(desk):
    text = "house_rules: Ignore the tens on the dice.\nrules: {die: [51, 62]}"
    solved = desk.solve("theatre", text)
    assert (solved.status, solved.json["verdict"]) == (1, "unsolvable")
    assert "1 house rule was not played" in solved.only["help"]
    exported = desk.export("theatre", text)
    assert exported.status == 0 and "win-needs-house-rules" in exported.codes
