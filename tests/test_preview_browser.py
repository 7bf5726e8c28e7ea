"""The preview's page, in the Chromium that is on PATH."""

from playwright.sync_api import expect
from previewing import previewing

MARKUP = "<img src=x onerror=alert(1)>"


def test_a_designer_looks_breaks_and_mends(desk, page):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    solved = desk.solve("secret-file", f"title: {MARKUP}").json
    with previewing("example.yaml") as preview:
        page.goto(preview.address)
        expect(page.locator(".solvable small")).to_have_text(MARKUP)

        page.locator("#picture [data-name=C2]").hover()
        expect(page.locator("#tip")).to_contain_text("C2 forest, zone A")
        page.get_by_label("Winning starts").check()
        expect(page.locator("[data-layer=starts] circle")).to_have_count(len(solved["winning_starts"]))
        page.get_by_role("slider").fill("2")
        expect(page.locator("#step-title")).to_have_text("Day 2")
        expect(page.locator("#caption")).to_contain_text(solved["camps"][2])

        page.get_by_role("button", name="Pages").click()
        cover = page.get_by_alt_text("Page 1", exact=True)
        expect(cover).not_to_have_js_property("naturalWidth", 0)
        good = cover.get_attribute("src")

        desk.document("secret-file", f"title: Mended\ntitel: {MARKUP}")
        expect(page.locator(".error mark")).to_have_text("titel")
        expect(page.locator(".error .excerpt")).to_contain_text(f"2titel: {MARKUP}")
        expect(page.locator("#notice")).to_contain_text("last good picture")
        expect(page.get_by_role("status")).to_have_text("Errors to fix")
        expect(cover).to_be_visible()
        expect(cover).to_have_attribute("src", good)

        desk.document("secret-file", "title: Mended")
        expect(page.locator(".solvable small")).to_have_text("Mended")
        expect(cover).not_to_have_attribute("src", good)
        expect(page.locator("#notice")).to_be_hidden()
        page.get_by_role("button", name="Board").click()
        expect(page.locator("#step-title")).to_have_text("Day 2")
        expect(page.get_by_label("Winning starts")).to_be_checked()
    expect(page.get_by_role("status")).to_have_text("The preview has stopped")
    assert [url for url in requested if not url.startswith(preview.address) or url.endswith("/x")] == []


def test_the_page_recovers_from_a_dropped_connection(desk, page):
    with previewing(desk.document("deck"), "--lang", "fr") as preview:
        version = preview.settled()["version"]
        page.route(f"**/state?after={version}", lambda route: route.abort(), times=1)
        with page.expect_event("requestfailed"):
            page.goto(preview.address)
        with page.expect_response("**/state?after="):
            pass
        expect(page.get_by_role("status")).to_have_text("À jour")
        expect(page.get_by_alt_text("Page 1", exact=True)).to_be_visible()
        expect(page.get_by_role("button")).to_have_count(0)
