"""The Play tab, in Chromium."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect
from previewing import PATIENCE, previewing
from support import PROJECT

# Clicks until the game ends, as a player with no plan would. It runs in the page, since a game takes many clicks.
PLAY_BY_CLICKS = """async ([luck, patience]) => {
  const $ = (selector) => [...document.querySelectorAll(selector)];
  for (let clicks = 0, latest = Date.now(); $("#table")[0].dataset.waitsFor !== "no one"; ) {
    await new Promise((resume) => setTimeout(resume, 2));
    if (Date.now() - latest > patience || clicks > 5000) throw new Error($("#table")[0].innerText);
    const buttons = $("#choices button:not(.quiet)");
    const targets = [...$("#table .lit"), ...buttons];
    if ($("#play")[0].ariaBusy === "true" || !targets.length) continue;
    latest = Date.now();
    const onward = buttons.find(({ textContent }) => /^(Go on|End|Finish|Reboot)/.test(textContent));
    const chance = luck[clicks++ % luck.length];
    const target = onward && chance * 97 % 1 < 0.7 ? onward : targets[Math.floor(chance * targets.length)];
    target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
}"""


def start(page, preview, *players):
    page.goto(preview.tab("play"))
    expect(page.locator("#seats select")).to_have_count(len(players))
    for seat, player in zip(page.locator("#seats select").all(), players, strict=True):
        seat.select_option(player)
    page.locator("#seed").fill("7")
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator("#lobby")).to_be_hidden()


def play_to_the_end(page):
    random = Random(1)
    page.evaluate(PLAY_BY_CLICKS, [[random.random() for _ in range(499)], PATIENCE * 1000])


def saved(page, desk):
    page.get_by_role("button", name="Save").click()
    page.locator("#remark").fill("<b>Close</b>")
    with page.expect_download() as download:
        page.locator("dialog .main").click()
    return desk.write("games/one.txt", download.value.path().read_bytes())


@pytest.mark.parametrize(
    ("kind", "keys", "players"),
    [
        ("secret-file", "equipment: {agents: {draw: 2, keep: 1}}", ("casual", "person")),
        ("theatre", "rounds: 2", ("person", "random")),
        ("burncycle-mission", "players: 1", ("person",)),
    ],
)
def test_a_whole_game_is_played_by_clicks_and_its_record_replays_and_counts(desk, page, kind, keys, players):
    with previewing(desk.document(kind, keys), command="play") as preview:
        start(page, preview, *players)
        play_to_the_end(page)
        expect(page.locator("#panels img").first).not_to_have_js_property("naturalWidth", 0)
        ending, record = page.locator("#prompt").inner_text(), saved(page, desk)
    replayed = desk.run("replay", "example.yaml", record, "--json", "--pdf", "game.pdf").json
    assert ending.removeprefix("The end ") in desk.printed("game.pdf")
    (played,) = desk.run("balance", "example.yaml", "--games", 1, "--played", "games", "--json").json["played"]
    assert played["outcomes"][replayed["outcome"]] == played["games"] == 1
    assert played["remarks"] == ["<b>Close</b>"] and not played["helped"]


def test_a_scenario_from_the_cookbook_is_played_by_keyboard_in_a_narrow_window(desk, page):
    recipes = re.findall(r"```yaml\n(.*?)```", (PROJECT / "docs/cookbook.md").read_text(encoding="utf-8"), re.S)
    recipe = next(text for text in recipes if "counters:" in text and "announce" in text and "kind:" not in text)
    page.set_viewport_size({"width": 680, "height": 900})
    with previewing(desk.document("secret-file", recipe), command="play") as preview:
        start(page, preview, "person", "random")
        expect(page.locator("#prompt")).to_contain_text("start camp")
        first = page.locator(".lit:focus").get_attribute("data-name")
        page.keyboard.press("ArrowRight")
        second = page.locator(".lit:focus").get_attribute("data-name")
        page.keyboard.press("Enter")
        expect(page.locator("#log")).to_contain_text(f"The Alien starts on {second}.")
        assert second != first and page.evaluate("document.documentElement.scrollWidth") == 680
        expect(page.locator("#prompt")).to_contain_text("route")
        page.locator("#table [data-name]:not(.lit)").last.click()
        expect(page.get_by_role("alert")).to_contain_text(f"is not next to {second}")

        log = page.locator("#log").inner_text()
        page.reload()
        expect(page.locator("#log")).to_have_text(log, use_inner_text=True)
        desk.document("secret-file", f"title: Changed\n{recipe}")
        expect(page.locator("#changed")).to_be_visible()
        play_to_the_end(page)
        assert page.locator(".gauge").count() > 2
        page.get_by_role("button", name="Start again").click()
        expect(page.locator("#prompt")).to_contain_text("start camp")
        expect(page.locator("#changed")).to_be_hidden()

        page.get_by_role("button", name="New game").click()
        page.get_by_role("button", name="The winning game").click()
        page.locator("#log li").last.click()
        expect(page.locator("#prompt")).to_contain_text("The Alien wins")


def test_nothing_sent_to_the_agents_depends_on_where_the_alien_is(desk, page):
    def heard_by_the_agents(start_camp, camp):
        page.get_by_role("button", name="New game").click() if page.locator("#table").is_visible() else None
        page.locator("#seed").fill("7")
        page.get_by_role("button", name="Start", exact=True).click()
        heard = []

        def listen(response):
            heard.append(response)

        for seat, spots in enumerate([[start_camp], ["E1", "H3"], [camp, camp], []]):
            page.locator("#choices .main").click() if seat else None
            page.on("response", listen) if seat % 2 else None
            expect(page.locator("#cover")).to_be_visible()
            assert page.locator("#table .overlay *, #log li").count() == 0
            page.get_by_role("button", name="Show my table").click()
            for spot in spots:
                page.locator(f"#table .lit[data-name={spot}]").click()
                expect(page.locator("#play")).to_have_attribute("aria-busy", "false")
            expect(page.locator("#cover")).to_be_hidden()
            page.remove_listener("response", listen) if seat % 2 else None
        answers = [json.loads(response.body()) for response in heard if response.url.endswith("/play")]
        for picture in (picture for answer in answers for picture in answer["game"].get("pictures", ())):
            del picture["scene"]
        return [answer["game"] for answer in answers if answer["game"].get("screen")], page.locator(
            "#table"
        ).inner_html()

    with previewing(desk.document("secret-file", "map: gull-bay\nagents: [green, red]"), command="play") as preview:
        page.goto(preview.tab("play"))
        page.locator("#seats select").last.select_option("person")
        one, other = heard_by_the_agents("A1", "B1"), heard_by_the_agents("B3", "B2")
    assert len(one[0]) == 4 and "moves in secret" in one[1]
    assert one[0] == other[0]
