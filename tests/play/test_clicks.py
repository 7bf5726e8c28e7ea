"""Every game can be played by clicks alone."""

import re
from random import Random

import pytest
from play.visiting import EVERYONE, visiting
from support import PROJECT

from playproof.authoring import jobs
from playproof.authoring.catalogue import KINDS, stock_documents
from playproof.authoring.kinds import kind_of
from playproof.authoring.playing.picking import Menu, Pick
from playproof.authoring.printing.options import PrintOptions
from playproof.authoring.printing.press import Press
from playproof.engine.core.records import Record

OWN_RULES = [
    "secret-file/carnival",
    "secret-file/crop-circles",
    "examples/dark-agent-own-rules/embassy-ball.yaml",
]


def path_of(name):
    return str(PROJECT / name) if name.startswith("examples") else name.rpartition("/")[2]


@pytest.mark.parametrize(
    ("scenario", "by_hand", "language"),
    [
        ("twitchers", "nothing", "en"),
        ("king-of-the-mountains", "everything", "fr"),
        ("border-post", "dice", "fr"),
        ("small-print", "dice", "en"),
        *((name, "nothing", "en") for name in OWN_RULES),
    ],
)
def test_random_clicks_never_meet_a_dead_end_and_give_a_record_that_replays(desk, scenario, by_hand, language):
    random = Random(1)
    with visiting(path_of(scenario), language) as visitor:
        visitor.must("start", players=EVERYONE, by_hand=by_hand)
        for _ in range(250):
            if visitor.game["waits_for"] != "no one":
                visitor.click_at_random(random)
        visitor.take_the_screen()
        assert not re.search(r"[{}]|None|Phrase", visitor.log)
        visitor.must("secrets", number=1)
        record = visitor.must("save")["download"]["text"]
    assert len(Record.parse(record).actions) > 20
    assert desk.run("replay", path_of(scenario), desk.write("game.txt", record)).status == 0


def reachable(tabletop, table, wanted, pick=None):
    """Whether some clicks play `wanted`. Only those that stay on its own spots are followed."""
    menu = Menu(tabletop, table, table, pick or Pick())
    spots = tabletop.spots(table, wanted)
    for offer in [*(menu.lit[spot] for spot in dict.fromkeys(spots) if spot in menu.lit), *menu.buttons]:
        step = offer.leads_to
        if step == wanted:
            return True
        if not isinstance(step, Pick):
            continue
        start = step.begun or step.group or wanted
        is_on_the_way = start[:2] == wanted[:2] and wanted.names[: len(start.names)] == start.names
        is_on_the_way &= wanted.cells[: len(start.cells)] == start.cells
        assert step != menu.pick
        if is_on_the_way and reachable(tabletop, table, wanted, step):
            return True
    return False


@pytest.mark.parametrize("scenario", ["twitchers", "last-snow", "open-city", "small-print"])
@pytest.mark.parametrize("seed", [1, 2])
def test_whatever_the_rules_list_can_be_clicked(scenario, seed):
    (document,) = jobs.open_scenario(stock_documents(*KINDS)[scenario], None)[0].documents
    tabletop = kind_of(document).tabletop(document, Press(PrintOptions(), "en"))
    table, random = jobs.begin(document, Record.parse("")), Random(seed)
    for _ in range(150):
        if table.outcome:
            break
        options = table.options()
        verb = random.choice(sorted({option.verb for option in options[:500]}))
        action = random.choice([option for option in options[:500] if option.verb == verb])
        assert reachable(tabletop, table, action), table.line(action)
        table.apply(action)
