"""Files as Windows, macOS and Linux name them."""

import os
import subprocess
import sys
import unicodedata
import zipfile

import pytest

MISSION = "mission: {text: a, goal: {camp: {zone: B}}}"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems match these names by themselves")


def scenario(desk, reference, name="example.yaml"):
    return desk.document("secret-file", f"map: {reference}\n{MISSION}", name)


def errors(outcome):
    return [found for found in outcome.diagnostics if found["severity"] == "error"]


def test_a_file_that_notepad_saved_as_text_is_named_and_stops_nothing(desk):
    desk.document("secret-file")
    desk.document("secret-file", name="more/dossier.yaml.txt")
    outcome = desk.run("check", ".", "--json")
    assert (outcome.status, outcome.only["code"]) == (0, "saved-as-text")
    assert "rename `dossier.yaml.txt` to `dossier.yaml`" in outcome.only["help"]
    assert desk.run("solve", ".", "--json").json["verdict"] == "solvable"


def test_a_folder_with_nothing_else_names_it_too(desk):
    desk.document("secret-file", name="dossier.YML.TXT")
    found = desk.run("check", ".", "--json").only
    assert found["code"] == "no-document" and "rename `dossier.YML.TXT` to `dossier.YML`" in found["help"]


@pytest.mark.parametrize("saved", ["carte.yaml.txt", "carte.yaml.yaml"])
def test_a_reference_to_a_file_with_a_hidden_suffix_is_one_mistake(desk, saved):
    desk.document("hex-map", name=saved)
    scenario(desk, "carte.yaml")
    outcome = desk.run("check", ".", "--json")
    assert "saved-as-text" not in outcome.codes
    assert [(found["code"], found["help"].partition(";")[0]) for found in errors(outcome)] == [
        ("file-not-found", f"rename `{saved}` to `carte.yaml`")
    ]


def test_text_files_that_are_meant_get_no_warning(desk):
    desk.document("hex-map", name="carte.yaml.txt")
    desk.write(scenario(desk, "carte.yaml.txt") + ".txt", "a record")
    desk.write("notes.txt", "kind: reminder")
    assert "saved-as-text" not in desk.run("check", ".", "--json").codes


@pytest.mark.parametrize("saved", [unicodedata.normalize("NFD", "côtes/marée.yaml"), "Côtes/MARÉE.YAML"])
def test_a_pack_from_another_system_opens_and_so_does_its_source(desk, saved):
    desk.document("hex-map", name=saved)
    assert desk.run("export", scenario(desk, "côtes/marée.yaml"), "-o", "out").status == 0
    zipfile.ZipFile("out/source.zip").extractall("received")
    outcome = desk.run("check", "received")
    assert outcome.status == 0 and "2 documents checked" in outcome.output


@on_linux
def test_between_names_that_differ_in_case_none_is_guessed(desk):
    desk.document("hex-map", name="Carte.yaml")
    desk.write("CARTE.yaml", "")
    assert errors(desk.run("check", scenario(desk, "Carte.yaml"), "--json")) == []
    assert desk.run("check", scenario(desk, "carte.yaml"), "--json").codes == ["file-not-found"]


@on_linux
def test_a_link_in_another_case_does_not_lead_out(desk):
    desk.document("hex-map", name="../paddock.yaml")
    (desk.folder / "Link.yaml").symlink_to("../paddock.yaml")
    assert desk.run("check", scenario(desk, "link.yaml"), "--json").codes == ["outside-root"]


@on_linux
def test_a_system_that_cannot_spell_a_name_is_told_how(desk):
    desk.document("hex-map", name="marée.yaml")
    command = [sys.executable, "-c", "from playproof.authoring.commands.main import main; main()", "check"]
    ascii_only = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = subprocess.run([*command, scenario(desk, "marée.yaml")], capture_output=True, check=False, env=ascii_only)
    assert (done.returncode, done.stderr) == (1, b"")
    assert b"file-unreadable" in done.stdout and b"PYTHONUTF8=1" in done.stdout
