"""The rulebook's two-round tutorial, with its forced dice and draws."""

from pathlib import Path

from burncycle.tabletop import game_of

from playproof.engine.core import records
from playproof.schemas.burncycle.rooms import SIDES

TUTORIAL = Path(__file__).parent / "tutorial"


def shown(table, subject):
    owner, _, key = subject.rpartition(".")
    if key == "cycle":
        return " ".join("-" * slot.degraded + slot.chip for slot in table.cycle)
    if key == "guards":
        return ", ".join(f"{table.floor.names[guard.cell]} {SIDES[guard.facing]}" for guard in table.guards)
    value = getattr(next((robot for robot in table.robots if robot.name == owner), table), key)
    if key in ("cell", "token"):
        return table.floor.names.get(value, "none")
    if key in ("reserve", "pool", "pings"):
        return " ".join(map(str, sorted(value) if key == "reserve" else value))
    return str(value).lower()


def test_every_figure_that_the_rulebook_gives_comes_out():
    text = (TUTORIAL / "game.txt").read_text(encoding="utf-8")
    record, checked = records.Record.parse(text), 0
    table = game_of(TUTORIAL / "mission.yaml")
    for line in record.actions:
        table = records.replay(table, records.Record({}, [line]))
        for claim in filter(None, text.split("\n")[line.number - 1].partition("# =")[2].split(";")):
            subject, _, wanted = claim.partition(":")
            assert shown(table, subject.strip()) == wanted.strip(), f"line {line.number}: {claim}"
            checked += 1
    assert checked > 80 and (table.round, table.topic) == (3, "turn")


def test_it_replays_as_a_person_typed_it(desk):
    typed = (TUTORIAL / "game.txt").read_text(encoding="utf-8").upper().replace("ROLL 0 2", "Roll  0, 2")
    desk.write("game.txt", ("\ufeff" + typed.replace("\n", "\r\n")).encode())
    outcome = desk.run("replay", TUTORIAL / "mission.yaml", "game.txt")
    assert outcome.status == 0 and "round 3, at threat 2" in outcome.output and "`reboot`" in outcome.output


def test_replay_names_the_line_and_the_rule_that_it_breaks(desk):
    text = (TUTORIAL / "game.txt").read_text(encoding="utf-8")
    for right, wrong, words in [
        ("step byte F10 E10", "step byte F10 E10 E9", "the door from E10 to E9 is locked"),
        ("step byte F10 E10", "step byte G9", "a wall stands between G10 and G9"),
        ("step byte F10 E10", "step byte H10", "H10 is taken"),
        ("step byte F10 E10", "step access A2", "can't move in this turn"),
        ("roll 2 1 3", "roll 3 1 3", "`roll (0 / 1 / 2) (0 / 1 / 2) (1 / 2 / 3 / 4)`"),
        ("keypad byte E9", "keypda byte E9", "`keypad`"),
        ("ip 1.2", "ip 1.4", "`ip 1.2`"),
    ]:
        outcome = desk.run(
            "replay", TUTORIAL / "mission.yaml", desk.write("g.txt", text.replace(right, wrong)), "--json"
        )
        assert outcome.only["line"] == text.split("\n").index(right) + 1 and words in outcome.only["words"]
