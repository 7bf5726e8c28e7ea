"""Kills, Ctrl-C, full disks, pipes and links: no file is lost, and no traceback is shown."""

import errno
import itertools
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from playproof.authoring.catalogue import KINDS
from playproof.authoring.completions import json_schema
from playproof.authoring.loading.reading import cause_of
from playproof.engine.core import verdicts

posix = pytest.mark.skipif(os.name != "posix", reason="needs signals, links or named pipes")
AT_A_RENAME = """
import os, signal
count, replace = 0, os.replace
def step():
    global count
    count += 1
    if count == {moment}:
        signal.raise_signal(signal.{name})
os.replace = os.rename = lambda *paths: (step(), replace(*paths), step())
"""
TUNABLE = "agents: [yellow]\nevent: {rules: {days: 3}}\nmission: {text: a, goal: {camp: {terrain: forest}, count: 2}}"


def program(*args, first="", **settings):
    code = f"{first}\nfrom playproof.authoring.commands.entry import main\nmain()"
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.run([sys.executable, "-P", "-c", code, *args], timeout=120, **{**streams, **settings})


@posix
@pytest.mark.parametrize("name", ["SIGKILL", "SIGINT"])
@pytest.mark.parametrize("command", ["tune", "export"])
def test_every_file_is_whole_after_a_signal_before_or_after_any_rename(desk, command, name):
    if command == "tune":
        args = ["tune", desk.document("secret-file", f"map: heron-valley\n{TUNABLE}"), "--target", "alien=25%"]
        args += ["--bots", "random", "--jobs", "1", "--games", "300", "--write", "1"]
        old = {Path("example.yaml"): Path("example.yaml").read_bytes()}
    else:
        args = ["export", desk.document("hex-map"), "-o", "."]
        old = {Path(desk.write(file, b"old")): b"old" for file in ("pack.pdf", "cover.png", "bgg.txt", "source.zip")}
    left = []
    for moment in itertools.count(1):
        for path, content in old.items():
            path.write_bytes(content)
        done = program(*args, first=AT_A_RENAME.format(moment=moment, name=name))
        now = {path: path.read_bytes() for path in old}
        if done.returncode == 0:
            break
        assert done.returncode == (-9 if name == "SIGKILL" else 130) and b"Traceback" not in done.stderr
        left.append(now)
    # Export also renames in its scratch folder.
    assert len(left) >= 2 * len(old) and all(now[path] != old[path] for path in old)
    assert all(state[path] in (old[path], now[path]) for state in left for path in old)
    replaced = {sum(state[path] != old[path] for path in old) for state in left}
    assert replaced == (set(range(len(old) + 1)) if name == "SIGKILL" else {0})


@posix
def test_export_refuses_a_folder_link_in_the_output(desk):
    desk.write("elsewhere/quantities.csv", "mine")
    Path("out").mkdir()
    Path("out/shop").symlink_to("../elsewhere")
    before = desk.snapshot("elsewhere")
    assert "is a link" in desk.export("deck", "", "--target", "shop", "--shop", "tgc").only["message"]
    assert desk.snapshot("elsewhere") == before
    assert desk.run("export", "example.yaml", "-o", "out/shop").status == 0


def test_a_file_packed_from_outside_is_named_whatever_the_pack_allows(desk):
    desk.write("Documents/bank.csv", "title\nSavings\n")
    desk.document("deck", "cards: ../Documents/bank.csv\nallow: [packed-from-outside]", "gift/deck.yaml")
    done = desk.run("export", "gift", "-o", "out")
    assert done.status == 0 and f"source.zip holds `{Path('Documents/bank.csv').resolve()}`" in done.output


def test_a_source_is_protected_under_another_name(desk):
    os.link(desk.document("hex-map", name="map.txt"), "record.txt")
    desk.document("secret-file", "map: map.txt\nmission: {text: a, goal: {camp: {zone: A}}}")
    assert "one of the sources" in desk.run("solve", "example.yaml", "--record", "record.txt", "--json").only["message"]


@posix
@pytest.mark.parametrize(
    ("pipe", "args"),
    [
        ("a.yaml", "check a.yaml"),
        ("a.yaml", "check ."),
        ("a.txt", "replay example.yaml a.txt"),
        ("a.tmx", "import a.tmx -o map.yaml"),
        ("a.csv", "check table.yaml"),
        ("a.png", "check picture.yaml"),
        ("a.txt", "solve example.yaml --record a.txt"),
    ],
)
def test_a_named_pipe_is_refused(desk, pipe, args):
    os.mkfifo(pipe)
    desk.document("secret-file")
    desk.document("deck", "cards: a.csv", "table.yaml")
    desk.document("deck", "cards: [{title: A, image: a.png}]", "picture.yaml")
    done = desk.run(*args.split())
    assert done.status == 1 and "a pipe or a device" in done.output and Path(pipe).is_fifo()


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_or_closed_output_gives_no_traceback():
    with Path("/dev/full").open("wb") as full:
        done = program("explain", stdout=full)
    assert done.returncode == 1 and b"the disk is full" in done.stderr and done.stderr.count(b"\n") == 1
    assert program("explain", preexec_fn=lambda: (os.close(1), os.close(2))).returncode == 0


@posix
@pytest.mark.parametrize("size", [0, 100])
@pytest.mark.parametrize("args", ["check example.yaml", "export example.yaml -o out"])
def test_a_disk_that_takes_no_more_gives_no_traceback(desk, args, size):
    desk.document("hex-map")
    limit = f"import resource, sys; sys.dont_write_bytecode = True; resource.setrlimit(1, ({size}, {size}))"
    done = program(*args.split(), first=limit)
    said = done.stdout + done.stderr
    assert done.returncode == 1 and b"Traceback" not in said
    assert (b"no file so large" if size else b"no temporary folder") in said


@posix
@pytest.mark.parametrize("module", ["click", "pydantic_core"])
def test_ctrl_c_during_an_import_is_quiet(desk, module):
    press = f"event == 'import' and args[0] == {module!r} and signal.raise_signal(signal.SIGINT)"
    done = program("check", "heron-valley", first=f"import signal, sys; sys.addaudithook(lambda event, args: {press})")
    assert done.returncode == 130 and b"Traceback" not in done.stderr


def test_annotations_are_utf8_whatever_the_code_page(desk):
    name = desk.document("hex-map", "oops: 1", "été.yaml")
    done = program("check", name, "--format", "github", env={**os.environ, "PYTHONIOENCODING": "cp1252"})
    assert "file=été.yaml" in done.stdout.decode("utf-8")


def test_a_file_in_place_of_a_folder_is_named_as_such_on_windows_too(desk):
    error = FileNotFoundError(errno.ENOENT, "not found", f"{desk.write('taken', 'a file')}/out")
    assert cause_of(error).en == "a file stands where a folder is needed"


def test_no_time_is_no_time_on_a_coarse_clock(monkeypatch):
    monkeypatch.setattr(verdicts.time, "monotonic", lambda: 5.0)
    with pytest.raises(verdicts.OutOfBudgetError):
        verdicts.Budget(seconds=0).spend()


@pytest.mark.parametrize("kind", KINDS)
def test_every_bound_in_a_schema_is_one_that_its_type_heeds(kind):
    nodes = []
    schema = json.loads(json_schema(KINDS, kind), object_hook=lambda node: nodes.append(node) or node)
    assert [node for node in nodes if {"minLength", "maxLength"} & node.keys() and node.get("type") != "string"] == []
    assert [node for node in nodes if {"ge", "le", "gt", "lt"} & node.keys()] == []
    if kind == "secret-file":
        assert schema["properties"]["components"]["anyOf"][0]["maxItems"] == 10


@posix
def test_what_the_shell_pipes_in_is_read(desk):
    command = [Path(sys.executable).with_name("playproof"), "replay", "salad-days", "/dev/stdin"]
    done = subprocess.run(command, input="agents: off\n", capture_output=True, text=True, check=False)
    assert done.returncode == 0 and "every line is legal" in done.stdout
