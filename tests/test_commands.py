"""Exit statuses, languages, the look of a diagnostic, and the Python API."""

import json

import pytest

import playproof.authoring as api

LAKE = "mission: {text: a, goal: {camp: {cells: F3}}}"
CROWD = "agents: [yellow, green, pink, red]\nmission: {text: Go., goal: {camp: {terrain: forest}}}"


def test_a_diagnostic_shows_its_line_and_marks_the_span(desk):
    desk.document("secret-file", "agents: [yellow, gren]")
    assert desk.run("check", "example.yaml").output == (
        "error[unknown-name]: `gren` is not an Agent\n"
        " --> example.yaml:1:18\n"
        "  |\n"
        "1 | agents: [yellow, gren]\n"
        "  |                  ^^^^\n"
        "  = help: did you mean `green`?\n"
        "  = fix: write `green`\n"
        "1 - agents: [yellow, gren]\n"
        "1 + agents: [yellow, green]\n"
        "\n"
        "1 document checked: 1 error\n"
    )


def test_a_file_cannot_send_escapes_to_the_terminal(desk):
    desk.document("secret-file", 'favours: "\\e]0;owned\\a"')
    output = desk.run("check", "example.yaml").output
    assert "owned" in output and "\x1b" not in output and "\x07" not in output


@pytest.mark.parametrize(
    ("args", "env", "word"),
    [
        (["check", "--lang", "FR"], {}, "avertissement"),
        (["--lang", "fr", "check"], {"PLAYPROOF_LANG": "en"}, "avertissement"),
        (["check"], {"PLAYPROOF_LANG": "fr"}, "avertissement"),
        (["check", "--lang", "en"], {"PLAYPROOF_LANG": "fr"}, "warning"),
    ],
)
def test_the_language_comes_from_the_flag_then_the_environment(desk, args, env, word):
    assert f"{word}[too-many-agents]" in desk.run(*args, desk.document("secret-file", CROWD), env=env).output


def test_warnings_pass_unless_strict_and_can_be_allowed(desk):
    assert desk.check("secret-file", CROWD).json["ok"]
    assert desk.check("secret-file", CROWD, "--strict").status == 1
    assert desk.check("secret-file", CROWD + "\nallow: too-many-agents", "--strict").json["diagnostics"] == []


def test_solve_prints_a_line_for_each_file_and_a_fault_beats_undecided(desk):
    desk.document("secret-file", name="fine.yaml")
    desk.document("secret-file", "agents: [nobody]", "broken.yaml")
    desk.document("hex-map", name="map.yaml")
    outcome = desk.run("solve", "fine.yaml", "broken.yaml", "map.yaml", "--json", "--seconds", "0")
    lines = [json.loads(line) for line in outcome.output.splitlines()]
    assert [(line["file"], line["verdict"], line["diagnostics"][0]["code"]) for line in lines] == [
        ("fine.yaml", "undecided", "mission-undecided"),
        ("broken.yaml", None, "unknown-name"),
        ("map.yaml", None, "wrong-kind"),
    ]
    assert outcome.status == 1
    assert desk.run("solve", "fine.yaml", "--seconds", "0").status == 3


@pytest.mark.parametrize(
    "args",
    [
        ["check"],
        ["check", "absent.yaml"],
        ["schema", "novel"],
        ["export", "example.yaml"],
        ["solve", "example.yaml", "example.yaml", "--record", "win.txt"],
        ["solve", "example.yaml", "--record", "example.yaml"],
    ],
)
def test_wrong_usage_is_status_2(desk, args):
    desk.document("secret-file")
    assert desk.run(*args).status == 2


@pytest.mark.parametrize(
    ("typed", "hint"),
    [
        ("Mes", ' ; mettez entre "guillemets" un nom qui contient une espace'),
        ("marée.yaml", " ; vouliez-vous dire `marée.yaml.txt` ?"),
        ("heron-vally", " ; vouliez-vous dire `heron-valley` ?"),
        ("nulle/part", ""),
    ],
)
def test_a_path_that_is_not_there_gets_a_hint_all_in_one_language(desk, typed, hint):
    desk.write("Mes jeux/a.yaml", "")
    desk.write("marée.yaml.txt", "")
    assert (
        desk.run("check", typed, "--lang", "fr").output == f"erreur : il n’y a ni fichier ni dossier `{typed}`{hint}\n"
    )


def test_french_headers_get_the_whole_line_that_maps_them(desk):
    desk.write("cartes.csv", "Titre;Texte;Couleur;Icône;Quantité\nÉpée;Frappe;rouge;sword;2\n")
    line = desk.check("deck", "cards: cartes.csv").only["help"].split("`")[-2]
    assert desk.export("deck", f"cards: cartes.csv\n{line}", "--strict", "--target", "cards").status == 0
    assert desk.printed("out/cards.pdf").count("Frappe") == 2


def test_the_python_api(desk):
    name = desk.document("secret-file")
    assert (api.load(name).kind, api.load(name).data["title"]) == ("secret-file", "Low Tide")
    assert api.check(name).ok
    solution = api.solve(name)
    assert (solution.verdict, solution.facts["earliest_day"]) == ("solvable", 1)
    assert "start " in solution.record
    assert api.export(name, "out", paper="letter").files[0].name == "pack.pdf"
    desk.document("secret-file", LAKE)
    assert [found.code for found in api.export(name, "out", lang="fr").diagnostics] == ["mission-unsolvable"]
    with pytest.raises(ValueError, match="paper"):
        api.export(name, "out", paper="a3")


@pytest.mark.parametrize(
    "args",
    [
        ["check", "salad-days"],
        ["solve", "salad-days"],
        ["solve", "heron-valley"],
        ["balance", "salad-days", "--games", "2", "--jobs", "1"],
    ],
)
def test_the_terminal_calls_a_stock_document_by_its_name(desk, args):
    output = desk.run(*args).output
    assert args[1] in output and ".yaml" not in output


def test_an_earlier_export_does_not_hide_a_stock_name(desk):
    for command in (["export", "-o", "salad-days"], ["export", "-o", "salad-days"], ["check"], ["solve"]):
        assert desk.run(*command, "salad-days").status == 0
    assert desk.run("replay", "salad-days", desk.write("empty.txt", "")).status == 0
    assert api.play("salad-days").choices()
    assert desk.run("check", "./salad-days", "--json").codes == ["no-document"]


def test_a_folder_of_documents_comes_before_the_stock_name_that_it_bears(desk):
    desk.document("secret-file", "agents: [yellow, gren]", "salad-days/mine.yaml")
    assert desk.run("check", "salad-days", "--json").codes == ["unknown-name"]
