"""Help pages, click's messages and the keys' descriptions in French, and the catalogue that holds them."""

import ast
import gettext
import json
import os
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import click
import pytest
from click.testing import CliRunner
from support import PROJECT

import playproof.authoring as api
from playproof.authoring.catalogue import KINDS
from playproof.authoring.commands.main import cli

SCRIPT = runpy.run_path(str(PROJECT / "scripts" / "catalogue.py"))
ENTRIES = SCRIPT["entries"](SCRIPT["read"]())
CLICKS = [entry for entry in ENTRIES if SCRIPT["FROM_CLICK"] in entry.auto_comments]
OURS = [entry for entry in ENTRIES if entry not in CLICKS]
forms = SCRIPT["forms"]
ENGLISH = re.compile(
    r"(?<![\w`'-])(?:the|is|and|of|to|with|for|not|Usage|Error|default|required|FILES?|PATHS?|DIR|INTEGER)(?![\w`'-])"
)


def plain(text):
    return " ".join(text.split())


def test_every_text_has_its_french():
    done = {entry.id for entry in ENTRIES} - {entry.id for entry in SCRIPT["untranslated"](SCRIPT["read"]())}
    missing = [text for text in (*SCRIPT["our_texts"](), *(entry.id for entry in CLICKS)) if text not in done]
    assert not missing, f"run scripts/generate.py, translate these in fr.po, and run it again: {missing}"


def test_no_entry_is_stale():
    texts = SCRIPT["our_texts"]()
    stale = [entry.id for entry in OURS if entry.id not in texts]
    assert not stale, f"run scripts/generate.py, as nothing says these any more: {stale}"


def test_click_still_says_what_is_translated_for_it():
    said = {
        node.value
        for path in Path(click.__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant)
    }
    stale = [text for entry in CLICKS for text in forms(entry.id) if text not in said]
    assert CLICKS and not stale, f"click has reworded these: {stale}"


def test_the_compiled_catalogue_is_up_to_date():
    with SCRIPT["COMPILED"].open("rb") as file:
        compiled = gettext.GNUTranslations(file)

    def is_compiled(entry):
        found = [compiled.ngettext(*entry.id, n) for n in (1, 2)] if entry.pluralizable else compiled.gettext(entry.id)
        return forms(found) == [SCRIPT["typeset"](text) for text in forms(entry.string)]

    stale = [entry.id for entry in ENTRIES if not is_compiled(entry)]
    assert not stale, f"run scripts/generate.py, to compile these: {stale}"


def test_the_french_keeps_keywords_flags_and_blanks_and_has_french_punctuation():
    def fixed(text):
        return set(re.findall(r"`.+?`|--[a-z-]+", text)) - {"`$field`"}

    def blanks(text):
        return set(re.findall(r"\{\w+(?:!r)?\}", text))

    assert [entry.id for entry in OURS if not fixed(entry.id) <= fixed(entry.string)] == []
    for entry in CLICKS:
        assert blanks("".join(forms(entry.string))) <= blanks("".join(forms(entry.id))), entry.id
    assert [entry.string for entry in OURS if re.search(r"'|\S[:;?!]", re.sub("`.*?`", "x", entry.string))] == []


def test_a_reworded_text_keeps_its_french_until_it_is_reread(tmp_path):
    script = runpy.run_path(str(PROJECT / "scripts" / "catalogue.py"))["update"].__globals__
    source = shutil.copy(script["SOURCE"], tmp_path / "fr.po")
    texts = {"Rounds the corners of a rectangle, a box or an image.": "layout", "Zzz.": "deck"}
    script.update(SOURCE=source, COMPILED=tmp_path / "fr.mo", our_texts=lambda: texts)
    reworded, new = script["update"]()
    assert reworded.fuzzy and reworded.string.startswith("Arrondit") and (new.id, new.string) == ("Zzz.", "")
    assert len(script["entries"](script["read"]())) == len(CLICKS) + 2
    assert b"Arrondit" not in (tmp_path / "fr.mo").read_bytes()


@pytest.mark.parametrize("command", ["", *cli.names])
def test_help_is_in_french_and_then_in_english_again(desk, command):
    before = desk.run(*command.split(), "--help").output
    french = desk.run(*command.split(), "--help", "--lang", "fr").output
    assert plain(french).startswith("Utilisation : ") and "Afficher cette aide" in plain(french)
    assert ENGLISH.findall(french) == [] and not re.search(r"(?m)^\s*[:;]", french)
    assert re.findall(r"(?m)^  (?:-\w, )?(--[\w-]+)(?![\w,-])", french) == re.findall(
        r"(?m)^  (?:-\w, )?(--[\w-]+)(?![\w,-])", before
    )
    assert desk.run(*command.split(), "--help").output == before and "Show this message" in before


@pytest.mark.parametrize(
    ("line", "variable", "first_word"),
    [
        ("--lang fr new --help", None, "Utilisation"),
        ("new --lang=FR --help", None, "Utilisation"),
        ("--help new --lang fr", None, "Utilisation"),
        ("new --help", "fr", "Utilisation"),
        ("", "FR", "Utilisation"),
        ("new --help --lang en", "fr", "Usage:"),
        ("--lang fr new --help --lang en", None, "Usage:"),
        ("new --help -- --lang fr", None, "Usage:"),
        ("new --help", "", "Usage:"),
    ],
)
def test_the_language_may_be_asked_for_anywhere(desk, line, variable, first_word):
    assert desk.run(*line.split(), env={"PLAYPROOF_LANG": variable}).output.split()[0] == first_word


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("", "il manque la commande"),
        ("chek", "la commande 'chek' n’existe pas."),
        ("check --jsn", "l’option '--jsn' n’existe pas. Vouliez-vous dire '--json' ?"),
        ("export --bas", "l’une de celles-ci : "),
        ("new", "il manque l’argument 'TYPE'. Au choix : "),
        ("new deck", "il manque l’argument 'DOSSIER'"),
        ("new deck mon jeu", "un argument de trop (jeu)"),
        ("new dek ici", "valeur incorrecte pour 'TYPE' : 'dek' ne figure pas parmi"),
        ("export low-water", "il manque l’option '-o'"),
        ("check low-water --json=1", "ne prend pas de valeur"),
        ("solve low-water --record", "l’option '--record' attend une valeur"),
        ("solve low-water --players 1.5", "'1.5' n’est pas un entier valide"),
        ("solve low-water --players 0", "0 est hors des limites"),
        ("solve low-water --seconds vite", "'vite' n’est pas un nombre valide"),
        ("replay low-water absent.txt", "'PARTIE' : 'absent.txt' n’existe pas"),
        ("import . -o a", "'.' est un dossier"),
        ("check low-water --root notes.txt", "'notes.txt' est un fichier"),
    ],
)
def test_wrong_usage_is_explained_in_french(desk, line, words):
    desk.write("notes.txt", "")
    outcome = desk.run("--lang", "fr", *line.split())
    assert outcome.status == 2 and words in plain(outcome.output)
    assert ENGLISH.findall(outcome.output) == []


@pytest.mark.parametrize(
    ("typed", "variable", "words"),
    [
        ("che", "fr", "chaque scénario peut être gagné."),
        ("check --lang fr --str", None, "en cas d’avertissement"),
        ("check --hel", "fr", "Afficher cette aide"),
        ("che", None, "each scenario can be won."),
    ],
)
def test_completions_are_described_in_the_language_asked_for(typed, variable, words):
    env = {"COMP_WORDS": f"playproof {typed}", "COMP_CWORD": str(len(typed.split())), "PLAYPROOF_LANG": variable}
    result = CliRunner().invoke(cli, prog_name="playproof", env={**env, "_PLAYPROOF_COMPLETE": "zsh_complete"})
    assert words in result.output


@pytest.mark.parametrize(("flags", "words"), [([], "No such option"), (["--lang", "fr"], "n’existe pas")])
@pytest.mark.parametrize("locale", ["fr_FR.UTF-8", "C"])
def test_the_systems_locale_has_no_say(desk, locale, flags, words):
    env = {**os.environ, **dict.fromkeys(("LANG", "LANGUAGE", "LC_ALL"), locale), "PYTHONIOENCODING": "cp1252"}
    program = shutil.which("playproof", path=Path(sys.executable).parent)
    assert words in subprocess.run([program, "new", "--oops", *flags], env=env, capture_output=True).stderr.decode(
        "cp1252"
    )


@pytest.mark.parametrize("language", [None, "de"])
def test_the_process_keeps_its_language(desk, monkeypatch, language):
    monkeypatch.setenv("LANGUAGE", language) if language else monkeypatch.delenv("LANGUAGE", raising=False)
    before = dict(os.environ), gettext.textdomain()
    desk.run("new", "deck", "ici", "--lang", "fr")
    api.check("ici", lang="fr")
    assert (dict(os.environ), gettext.textdomain()) == before


def without_words(node):
    if isinstance(node, dict):
        return {
            key: without_words(value)
            for key, value in node.items()
            if key != "enumDescriptions" and not (key in ("title", "description") and isinstance(value, str))
        }
    return [without_words(item) for item in node] if isinstance(node, list) else node


@pytest.mark.parametrize("kind", KINDS)
def test_a_french_schema_differs_in_its_words_alone(desk, kind):
    english, french = desk.run("schema", kind), desk.run("schema", kind, "--lang", "fr")
    assert without_words(french.json) == without_words(english.json)
    texts = [json.loads(text) for text in re.findall(r'"(?:description|title)": (".*")', french.output)]
    assert texts and [text for text in texts if ENGLISH.search(text) or text in {entry.id for entry in OURS}] == []


def test_a_french_starter_links_a_french_schema(desk):
    desk.run("new", "deck", "ici", "--lang", "fr")
    keys = json.loads((desk.folder / "ici/.playproof/deck.schema.json").read_bytes())["properties"]
    assert keys["name"]["description"] == "Le nom du paquet."
    assert keys["cards"]["items"]["properties"]["back"]["description"] == "Le texte du dos."
