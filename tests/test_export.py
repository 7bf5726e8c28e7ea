"""Packs: what is in them, and what a failed export leaves."""

import shutil
import zipfile
from pathlib import Path

import pytest
from support import POINTS_PER_MM, PROJECT, page_text

SECRETS = """
    title: Low Tide
    author: A. Designer
    version: 1.10
    licence: CC BY 4.0
    favours: agents
    agents: {named: [red], count: 3, alien_chooses: yes}
    equipment: {alien: {draw: 3, keep: 2}}
    logbook: Secret logbook.
    event:
      text: Secret event.
      rules: {days: 5, alien_steps: 6}
      start: {zone: a}
      tokens: [{type: stargate, at: [A8, I2]}, {type: saucer, name: wreck, at: E5}]
    mission: {text: Secret mission., goal: {camp: {token: wreck}, by_day: 4}}
    """


def test_the_sheet_says_all_that_the_file_does(desk):
    assert desk.export("secret-file", SECRETS).status == 0
    sheet = page_text(desk.pages()[1])
    for phrase in [
        "Heron Valley, 5 days",
        "Red, 1 chosen by the Alien and 1 chosen by the team",
        "draw 3, keep 2",
        "the Agents",
        "Secret logbook.",
        "Secret event.",
        "Secret mission.",
        "The game lasts 5 days.",
        "the Alien has 6 steps",
        "must start in zone A",
        "Stargate: place on A8 and I2.",
        "By day 4, camp on the Saucer (wreck)",
    ]:
        assert phrase in sheet
    assert "By A. Designer · Version 1.10 · Licence: CC BY 4.0" in page_text(desk.pages()[0])


def test_the_cover_the_contents_and_the_post_give_nothing_away(desk):
    desk.export("secret-file", SECRETS)
    post = (desk.folder / "out/bgg.txt").read_text(encoding="utf-8")
    for public in (post, page_text(desk.pages()[0])):
        assert "Low Tide" in public and "A. Designer" in public
        assert not [word for word in ("logbook", "Secret event", "Secret mission", "wreck", "E5") if word in public]


def test_notes_are_apart_and_show_the_win(desk):
    desk.export("secret-file", SECRETS, "--notes")
    camps = desk.solve("secret-file", SECRETS).json["camps"]
    assert f"Start: {camps[0]}" in desk.printed("out/notes.pdf")
    assert "Winning starts" in desk.printed("out/notes.pdf") and "Winning starts" not in desk.printed()


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_every_page_is_of_the_chosen_paper_and_the_board_has_every_cell(desk, paper, size):
    desk.export("secret-file", "map: three-rivers", "--paper", paper)
    for page in desk.pages():
        assert sorted(side / POINTS_PER_MM for side in page.get_size()) == pytest.approx(size, abs=0.1)
    board = "".join(map(page_text, desk.pages()[2:6])).replace(" ", "")
    assert all(f"{column}{row}" in board for column in "ABCDEFGHIJKLM" for row in range(1, 12))


@pytest.mark.parametrize(
    ("text", "args", "heading"),
    [
        ("", [], "LOGBOOK"),
        ("language: fr", [], "JOURNAL DE BORD"),
        ("language: fr", ["--language", "en"], "LOGBOOK"),
        ("language: en", ["--lang", "fr"], "LOGBOOK"),
        ("", ["--lang", "fr"], "JOURNAL DE BORD"),
    ],
)
def test_the_language_of_the_labels(desk, text, args, heading):
    desk.export("secret-file", text, *args)
    assert heading.replace(" ", "") in desk.printed().replace(" ", "")


def test_a_users_text_stays_text(desk):
    nasty = '#read("job.json") $x$ _b_ <a> [url=x] \\ @r {0} &amp;'
    assert desk.export("secret-file", f"title: '{nasty}'\nlogbook: '{nasty}'").status == 0
    assert desk.printed().replace(" ", "").count(nasty.replace(" ", "")) >= 3
    post = (desk.folder / "out/bgg.txt").read_text(encoding="utf-8")
    assert "<" not in post and "[url" not in post


def test_the_source_archive_exports_to_the_same_bytes_elsewhere(desk):
    shutil.copytree(PROJECT / "examples/first-secret-file", "project/files")
    Path("project/files/millers-gap.yaml").rename("project/millers-gap.yaml")
    file = Path("project/files/spare-parts.yaml")
    file.write_bytes(file.read_bytes().replace(b"map: millers", b"map: ../millers"))
    assert desk.run("export", file, "-o", "first").status == 0
    zipfile.ZipFile("first/source.zip").extractall("unpacked")
    assert desk.run("export", "unpacked", "-o", "second").status == 0
    for name in ("pack.pdf", "cover.png", "bgg.txt", "source.zip"):
        assert Path("first", name).read_bytes() == Path("second", name).read_bytes()


def test_overflow_is_an_error_at_the_longest_text_and_a_draft_prints_it(desk):
    text = "author: Me\nlogbook: " + "The saucer is down again. " * 250
    assert desk.check("secret-file", text).found == [("text-overflow", 2)]
    assert desk.export("secret-file", text).status == 1 and not Path("out").exists()
    assert desk.export("secret-file", text, "--draft").status == 0
    assert all("DRAFT" in page_text(page) for page in desk.pages())


def test_check_measures_both_languages(desk):
    assert desk.check("secret-file", f"title:\n  en: Tide\n  fr: {'Marée' * 30}").found == [("text-overflow", 3)]


def test_a_missing_glyph_is_marked_where_it_was_typed(desk):
    found = desk.check("secret-file", "logbook: |\n  All is well.\n  Then 世 came.").only
    assert (found["code"], found["line"], found["column"]) == ("missing-glyph", 3, 8)


def test_a_draft_prints_the_unsolvable_but_not_the_broken(desk):
    assert desk.export("secret-file", "agents: [nobody]", "--draft").status == 1
    assert desk.export("secret-file", "mission: {text: a, goal: {camp: {cells: F3}}}", "--draft", "--notes").status == 0
    assert "(draft)" in Path("out/bgg.txt").read_text(encoding="utf-8")


def test_a_failed_export_leaves_the_output_as_it_was(desk):
    desk.write("out/mine.txt", "keep me")
    desk.export("secret-file")
    before = desk.snapshot("out")
    assert Path("out/mine.txt").read_text() == "keep me"
    assert desk.export("secret-file", "title: Other\nagents: 4", "--strict").status == 1
    assert desk.snapshot("out") == before


@pytest.mark.parametrize("fault", [PermissionError(13, "in use"), KeyboardInterrupt()])
def test_a_locked_file_or_an_interrupt_undoes_the_files_already_moved(desk, monkeypatch, fault):
    desk.export("secret-file")
    before, replace = desk.snapshot("out"), Path.replace

    def locked(path, target):
        if target.name == "bgg.txt":
            raise fault
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", locked)
    assert desk.export("secret-file", "title: Other").status == 1
    assert desk.snapshot("out") == before


def test_an_output_path_that_is_a_file_is_a_plain_error(desk):
    desk.write("out", "a file")
    assert desk.export("secret-file").codes == ["output-not-written"]


def test_a_map_prints_by_itself(desk):
    assert desk.export("hex-map", "hexes: flat").status == 0
    assert "Board: Paddock" in desk.printed()


def test_a_starters_link_for_editors_still_holds_in_the_source_archive(desk):
    desk.run("new", "secret-file", "mine")
    assert desk.run("export", "mine", "-o", "out").status == 0
    zipfile.ZipFile("out/source.zip").extractall("unpacked")
    for name in ("secret-file", "hex-map"):
        link = Path(f"unpacked/{name}.yaml").read_text(encoding="utf-8").splitlines()[0].partition("$schema=")[2]
        assert Path("unpacked", link).read_bytes() == Path("mine", link).read_bytes()


def test_the_file_names_its_tokens_and_the_board_counts_the_detections_that_the_goal_allows(desk):
    text = """
        event: {tokens: {type: hut, at: B2, name: watchtower}}
        mission: {text: a, goal: {all: [{camp: {zone: B}}, {detected: {at_most: 4}}]}}
    """
    assert desk.export("secret-file", text).status == 0
    board = " ".join(map(page_text, desk.pages()[1:4]))
    assert "(watchtower)" in board and "5+" in board and "3+" not in board


def test_the_systems_refusal_is_said_in_french(desk):
    desk.write("taken", "a file")
    refused = desk.run("export", desk.document("deck"), "-o", "taken/out", "--json", "--lang", "fr")
    assert refused.only["message"].endswith("un fichier occupe la place d’un dossier")
