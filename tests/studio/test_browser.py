"""From an empty folder to an exported pack, in Chromium."""

from pathlib import Path

from decks.reading_back import png
from playwright.sync_api import expect
from previewing import previewing


def start_from(page, studio, name):
    page.goto(studio.tab("draw"))
    exhibit = page.locator(f"#new button[value={name}]")
    expect(exhibit.locator("img")).not_to_have_js_property("naturalWidth", 0)
    exhibit.click()
    expect(page.locator("#canvas .cells")).to_be_visible()


def settle(page):
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")


def drag(page, *names, at=(0.5, 0.5)):
    for index, name in enumerate(names):
        box = page.locator(f'#canvas [data-name="{name}"]').bounding_box()
        page.mouse.move(box["x"] + at[0] * box["width"], box["y"] + at[1] * box["height"])
        page.mouse.down() if not index else None
    page.mouse.up()
    settle(page)


def use(page, tool, *names, **where):
    page.locator(f'#palette button[value="{tool}"]').click()
    drag(page, *names, **where)
    expect(page.get_by_role("alert")).to_be_hidden()


def type_at_the_top(page, text):
    page.locator("#editor").click()
    page.keyboard.press("Control+Home")
    page.keyboard.insert_text(text)


def export(page):
    page.locator("#tabs button[value=export]").click()
    page.locator("#export .main").click()
    expect(page.locator("#export a")).to_contain_text("pack.pdf")
    assert page.locator("#export textarea").input_value() == Path("out/bgg.txt").read_text(encoding="utf-8")


def test_a_map_is_painted_fixed_balanced_and_exported(desk, page):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    with previewing(".", command="studio") as studio:
        start_from(page, studio, "twitchers")
        use(page, "Terrain/mountain", "C1", "D1")
        assert "f f m m c" in Path("gull-bay.yaml").read_text(encoding="utf-8")
        page.locator("#canvas [data-name=C1]").hover()
        expect(page.locator("#tip")).to_contain_text("C1 mountain")
        page.locator("#photo").set_input_files(desk.write("board.png", png((40, 30))))
        expect(page.locator("#canvas .photo")).to_be_visible()

        type_at_the_top(page, "version: 1: beta\n# A1-B2\n")
        page.keyboard.press("ArrowLeft")
        expect(page.locator("#canvas .hinted")).to_have_count(4)
        expect(page.locator("#editor .fault.error")).to_have_count(1)
        page.locator(".error .fixes button").click()
        expect(page.locator("#editor")).to_contain_text('version: "1: beta"')
        expect(page.locator("#editor .fault.error")).to_have_count(0)
        type_at_the_top(page, "\n")
        page.keyboard.press("Control+Home")
        page.keyboard.type("auth")
        expect(page.locator(".ace_autocomplete")).to_contain_text("author")
        page.keyboard.press("Enter")
        page.keyboard.insert_text("Zoé")
        expect(page.locator("#about")).to_contain_text("author")

        page.locator("#tabs button[value=balance]").click()
        page.get_by_label("Games", exact=True).fill("5")
        page.get_by_role("button", name="Measure").click()
        expect(page.locator("#balance .outcome img").first).not_to_have_js_property("naturalWidth", 0)
        export(page)
    assert "Zoé" in desk.printed() and "1: beta" in desk.printed()
    assert [url for url in requested if not url.removeprefix("blob:").startswith(studio.address)] == []


def test_a_floor_plan_is_laid_out_and_exported(desk, page):
    with previewing(".", command="studio") as studio:
        start_from(page, studio, "floor-plan")
        file = Path("floor-plan.yaml")
        for _ in range(2):
            page.get_by_role("button", name="+ column").click()
            settle(page)
        use(page, "Rooms/Draw", "N2", "N4")
        use(page, "Fittings/Door", "N3", at=(0.1, 0.5))
        use(page, "Fittings/Cache", "N2")
        use(page, "Rooms/Move", "N2", "N3")
        page.keyboard.press("Control+z")
        expect(page.locator("#editor")).to_contain_text("kind: floor-plan")
        settle(page)
        assert "area: N2-N4, doors: [N3 west], caches: [N2]" in file.read_text(encoding="utf-8")
        export(page)
    assert "Room 1" in desk.printed()


def test_a_cards_box_is_dragged_and_the_deck_exported(desk, page):
    with previewing(".", command="studio") as studio:
        start_from(page, studio, "deck")
        box = page.locator('#canvas [data-about*="$title"]').last
        before = box.bounding_box()
        page.mouse.move(x := before["x"] + before["width"] / 2, y := before["y"] + before["height"] / 2)
        page.mouse.down()
        page.mouse.move(x, y + 20)
        page.mouse.up()
        expect(page.locator("#files option")).to_have_text(["deck.yaml", "plain.yaml"])
        assert abs(box.bounding_box()["y"] - before["y"] - 20) < 4
        export(page)
    assert "layout: plain.yaml" in Path("deck.yaml").read_text(encoding="utf-8")


def test_typing_outlives_the_server_and_never_overwrites_another_editors_change(desk, page):
    file = Path(desk.document("hex-map"))
    with previewing(".", command="studio") as first:
        page.goto(first.tab("draw"))
        expect(page.locator("#editor")).to_contain_text("hex-map")
    type_at_the_top(page, "# Half a thou")
    expect(page.get_by_role("alert")).to_contain_text("did not answer")
    file.write_text(theirs := f"# Theirs.\n{file.read_text(encoding='utf-8')}", encoding="utf-8")
    with previewing(".", command="studio") as second:
        page.goto("about:blank")
        page.goto(second.tab("draw"))
        expect(page.locator("#conflict")).to_be_visible()
        expect(page.locator("#editor")).to_contain_text("# Half a thou")
        assert file.read_text(encoding="utf-8") == theirs
        page.get_by_role("button", name="Keep my text").click()
        expect(page.locator("#saved")).to_have_text("Saved")
    assert file.read_text(encoding="utf-8").startswith("# Half a thou")
