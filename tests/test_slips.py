"""The slips that newcomers make, and how they are told."""

import re

import pytest
from support import completed

from playproof.authoring.catalogue import KINDS
from playproof.validators.glossary import glossary

GOAL = "mission:\n  text: a\n  goal:\n    all:\n"
OBJECTIVE = "floors:\n  - plan: {plan}\n    objectives:\n      - text: a\n        goal: {goal}"


@pytest.mark.parametrize(
    ("text", "code", "place", "words"),
    [
        # A word processor's dashes.
        (GOAL + "      – camp: {zone: A}\n        count: 2", "yaml-syntax", (5, 7), "`–` is not the dash"),
        (GOAL + "      •\t{camp: {zone: A}, count: 2}", "yaml-syntax", (5, 7), "`•` is not the dash"),
        (GOAL + "      -\u00a0camp: {zone: A}\n        count: 2", "yaml-syntax", (5, 7), "no-break space"),
        (GOAL + "      - camp: {zone: A}\n      — camp: {zone: B}", "yaml-syntax", (6, 7), "keyboard's `-`"),
        ("agents:\n- yellow\n– green", "yaml-syntax", (3, 1), "keyboard's `-`"),
        ("agents:\n  – yellow\n  – green", "unknown-name", (2, 3), "keyboard's `-`"),
        ("event:\n  start:\n    cells:\n      • E5", "invalid-value", (4, 7), "keyboard's `-`"),
        # The line before the one where the parser stops.
        (GOAL + "      - camp: {zone: A}\n    count: 2\n      - camp: {zone: B}", "yaml-syntax", (6, 5), "cuts a list"),
        (GOAL + "      - never: a\n  by_day: 2\n  count: 2\n\n      - never: b", "yaml-syntax", (6, 3), "cuts a list"),
        # Commas between braces.
        ("event: {start: {cells: D4, E5, E6}}", "unknown-key", (1, 28), "`cells: [D4, E5, E6]`"),
        ("event: {start: {terrain: city, forest, zone: A}}", "unknown-key", (1, 32), "`terrain: [city, forest]`"),
        ("event: {start: {cells: D4, zone A}}", "unknown-key", (1, 28), "needs a colon"),
        ("title: {en: Tide, fr, Marée}", "unknown-key", (1, 23), "needs a colon"),
        ("event: {tokens: {type: sheep, route: D4, E4}}", "unknown-key", (1, 42), "`route: [D4, E4]`"),
        # The number that was typed.
        ("event: {rules: {days: 7 jours}}", "invalid-value", (1, 23), "`days: 7`"),
        ("event: {rules: {days: Huit}}", "invalid-value", (1, 23), "`days: 8`"),
        ("event: {rules: {days: [7]}}", "invalid-value", (1, 23), "`days: 7`"),
        ("event: {rules: {days: 45}}", "invalid-value", (1, 23), "`days: 30`"),
        ("event: {rules: {days: –3}}", "invalid-value", (1, 23), "at least 1, found `-3`"),
        # A key at the wrong level.
        (GOAL + "      - {camp: {zone: A}, terrain: city}", "unknown-key", (5, 27), "`camp: {zone: A, terrain: city}`"),
        (GOAL + "      - camp: {zone: A, by_day: 3}", "unknown-key", (5, 25), "beside `camp`"),
        ("event:\n  text: a\nrules: {days: 7}", "unknown-key", (3, 1), "inside `event`: line it up"),
        ("event: {days: 7}", "unknown-key", (1, 9), "`rules: {days: 7}`"),
        ("agents: 2\nalien_chooses: true", "unknown-key", (2, 1), "`agents: {count: 2, alien_chooses: true}`"),
        ("mission:\n  text: a\ngoal: {camp: {zone: A}}", "unknown-key", (3, 1), "inside `mission`"),
        ("mission:\n  goal:\n    camp: {zone: A}\n    text: a", "unknown-key", (4, 5), "beside `goal`"),
        # French.
        ("agents: [Jaune, green]", "unknown-name", (1, 10), "did you mean `yellow`"),
        ("event: {start: {terrain: forets}}", "unknown-name", (1, 26), "did you mean `forest`"),
        ("event: {tokens: {type: soucoupe, at: E5}}", "unknown-name", (1, 24), "did you mean `saucer`"),
        ("favours: personne", "unknown-name", (1, 10), "did you mean `neither`"),
        ("Évènement: {text: a}", "unknown-key", (1, 1), "did you mean `event`"),
        ("mission: {text: a, goal: {dans l’ordre: {camp: {zone: A}}}}", "unknown-key", (1, 27), "mean `in_order`"),
    ],
)
def test_a_slip_in_a_secret_file_is_told_once_with_its_own_fix(desk, text, code, place, words):
    errors = [found for found in desk.check("secret-file", text).diagnostics if found["severity"] == "error"]
    assert [(found["code"], (found["line"], found["column"])) for found in errors] == [(code, place)]
    assert words in f"{errors[0]['message']} | {errors[0]['help']}"


@pytest.mark.parametrize(
    ("kind", "text", "code", "words"),
    [
        ("layout", "front: [{text: a, x: 5,5, y: 5}]", "unknown-key", "`x: 5.5`"),
        ("layout", "front: [{text: a, x: 4 pouces}]", "invalid-value", "`x: 4`"),
        ("layout", "recto: [{text: a}]", "unknown-key", "`front`"),
        ("layout", "front: [{text: a, align: gauche}]", "unknown-name", "`left`"),
        ("theatre", "fixed: {sentinel: C3, E3, F3}", "invalid-value", "`sentinel: [C3, E3, F3]`"),
        ("floor-plan", "doors: [B2 ouest]", "unknown-name", "mean `B2 west`"),
        ("floor-plan", "posts: [{at: B2, facing: nord}]", "unknown-name", "mean `north`"),
    ],
)
def test_other_kinds_get_the_same_help(desk, kind, text, code, words):
    assert any(found["code"] == code and words in found["help"] for found in desk.check(kind, text).diagnostics)


@pytest.mark.parametrize("quote", "\"'")
@pytest.mark.parametrize(
    ("text", "place"),
    [
        ('title: "Letters: Home\nauthor: Me\nevent:\n  text: "It rains: stay in."', (1, 8)),
        ('title: "Tide\nlogbook: l"Alien est là', (1, 8)),
        ('title: "Tide\nlogbook: ""\nauthor: "Me"', (1, 8)),
        ('title: "Tide\n# Not "Ebb"\nauthor: Me', (1, 8)),
        ('title: "Tide\nmap: maps\\quarry.yaml', (1, 8)),
        ('title: "Tide\nlogbook: |\n  They said "run".', (1, 8)),
        ('author: "Me"\n"title: Tide\nlogbook: "Lost"', (2, 1)),
        ('event:\n  text: "Rain\nlogbook: "Lost"', (2, 9)),
        ('agents:\n  - "yellow\n  - "green"', (2, 5)),
        ('title: {en: "Tide, fr: Marée}\nlogbook: "Lost"', (1, 13)),
        ('title: {en: "Tide,\n        fr: "Marée"}', (1, 13)),
        ('agents: [\n  "yellow,\n  "green",\n]', (2, 3)),
    ],
)
def test_an_open_quote_is_blamed_and_not_the_one_that_closes_it(desk, text, place, quote):
    found = desk.check("secret-file", text.replace('"', quote)).only
    assert (found["message"], (found["line"], found["column"])) == ("this quote is not closed", place)


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("agents: [yellow, green\nlogbook: Lost", (1, 9)),
        ("agents: [yellow,\nlogbook: |\n  Lost", (1, 9)),
        ("agents: [yellow,\nevent:\n  tokens:\n    - {type: sheep}", (1, 9)),
        ("event: {text: Rain,\nlogbook: >\n  Lost", (1, 8)),
        ("event: {text: Rain,\nlogbook: {en: Lost: again}", (1, 8)),
        ("event: {start: {cells: [D4, E5}}\nlogbook: Lost", (1, 24)),
        (GOAL + "      - {camp: {zone: A},\n      - {camp: {zone: B}}", (5, 9)),
        ("event:\n  tokens: [\n    {type: sheep,\n    {type: saucer},\n  ]", (3, 5)),
    ],
)
def test_an_open_bracket_is_blamed_and_not_a_later_line(desk, text, place):
    found = desk.check("secret-file", text).only
    assert (found["line"], found["column"]) == place and "not closed" in found["message"]


def test_a_quote_closed_by_accident_in_good_yaml_is_a_warning(desk):
    found = desk.check("secret-file", "title: 'Tide\nauthor: Me\nevent: the Agents'").only
    assert (found["code"], found["line"], found["column"]) == ("key-in-text", 1, 8)
    assert "only closed on line 3, so `author:`" in found["message"]


@pytest.mark.parametrize("text", ['logbook: "Day one.\n  Note: lost."', "event: {\n  text: Rain\n}"])
def test_a_value_of_several_lines_is_not_blamed_for_a_later_mistake(desk, text):
    outcome = desk.check("secret-file", f"{text}\ntitle: Attention : danger")
    assert outcome.found == [("needs-quotes", text.count("\n") + 2)]


def test_two_decimal_commas_are_not_a_repeated_key(desk):
    found = desk.check("layout", "front: [{text: a, x: 2,5, y: 7,5}]").diagnostics
    assert [one["help"].rpartition(": `")[2] for one in found] == ["x: 2.5`", "y: 7.5`"]


def test_a_count_becomes_a_key_when_another_joins_it(desk):
    plan = desk.document("floor-plan", name="plan.yaml")
    found = desk.check("burncycle-mission", OBJECTIVE.format(plan=plan, goal="{terminals: 1, room: Lab}")).diagnostics
    assert [one["help"] for one in found if one["code"] == "unknown-key"] == [
        "it goes inside `terminals`: `terminals: {count: 1, room: Lab}`"
    ]


def test_reading_goes_on_after_a_bullet(desk):
    text = GOAL + "      • camp: {zone: A}\n      • camp: {terrain: ctiy}"
    assert desk.check("secret-file", text).found == [("yaml-syntax", 5), ("yaml-syntax", 6), ("unknown-name", 6)]


def test_the_line_above_a_misaligned_one_is_shown_too(desk):
    desk.document("secret-file", "event:\n    text: Fog\n  # Shorter.\n  rules: {days: 3}")
    output = desk.run("check", "example.yaml").output
    assert "example.yaml:4:3" in output and "2 |     text: Fog" in output


@pytest.mark.parametrize("minus", "–−—")
def test_a_typeset_minus_is_a_minus_in_a_number_and_stays_in_text(desk, minus):
    text = "title: {0}1\nevent: {{rules: {{alien_extra_steps: {0}1}}}}"
    assert desk.solve("secret-file", text.format(minus)) == desk.solve("secret-file", text.format("-"))
    assert desk.solve("secret-file", text.format(minus)) != desk.solve("secret-file")
    assert desk.export("secret-file", text.format(minus)).status == 0
    assert f"[b]{minus}1[/b]" in (desk.folder / "out/bgg.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("logbook: >\n  Lost\n  event:\n    text: Rain.\n    rules:\n      alien_steps: 1", (3, 3)),
        ("logbook: |\n  Lost.\n\n   author: Zoé Müller", (4, 4)),
        ("event:\n  text: >-\n    Rain\n    rules: {alien_steps: 1}", (4, 5)),
        ("logbook:\n  en: >\n    Lost.\n    fr: >\n      Perdu.", (4, 5)),
    ],
)
def test_a_key_swallowed_by_the_text_above_it_is_a_warning(desk, text, place):
    outcome = desk.check("secret-file", text)
    warned = [(found["line"], found["column"]) for found in outcome.diagnostics if found["code"] == "key-in-text"]
    assert (outcome.status, warned) == (0, [place])


def test_solve_warns_of_a_swallowed_key_unless_it_is_allowed(desk):
    text = "logbook: >\n  We are lost.\n  event:\n    alien_steps: 1"
    outcome = desk.solve("secret-file", text)
    assert (outcome.status, outcome.json["verdict"], outcome.found) == (0, "solvable", [("key-in-text", 3)])
    assert "`event:` is read as part of the text" in desk.run("solve", "example.yaml").output
    assert desk.solve("secret-file", f"{text}\nallow: key-in-text").found == []


def test_a_swallowed_key_that_is_required_is_one_error(desk):
    found = desk.check("secret-file", "mission:\n  text: >\n    Go.\n    goal:\n      camp: {zone: A}").only
    assert found["code"] == "missing-key" and "lines up with `text:`" in found["help"]


@pytest.mark.parametrize(
    "text",
    [
        "logbook: >\n  Day one.\n  Mission: find the cheese\n  Event: rain.\n  Author: unknown",
        "logbook: >\n  They all fear one\n  event: the fall of the moon.",
        "logbook: |\n  Day one.\n  mission: cheese\n  weather: rain",
        "logbook: |\n  — Qui va là ?\n  – Moi : personne.\n  • du fromage",
        "logbook:\n  — Qui va là ?\n  — Personne.",
    ],
)
def test_prose_is_left_alone(desk, text):
    assert desk.check("secret-file", text).diagnostics == []


def test_the_glossary_translates_only_words_that_documents_use(desk):
    schemas = "".join(desk.run("schema", kind).output for kind in KINDS).replace("_", "-")
    assert set(glossary()) - set(re.findall(r'"([a-z-]+)"', schemas)) == set()


@pytest.mark.parametrize(("lang", "limit"), [("en", "10,000 cells"), ("fr", "10\u00a0000 cases")])
def test_big_numbers_are_written_as_each_language_does(desk, lang, limit):
    desk.write("a.yaml", completed("hex-map", "grid: |\n" + f"  {'. ' * 101}\n" * 100))
    assert limit in desk.run("check", "a.yaml", "--json", "--lang", lang).only["message"]
