"""Art keeps its place against the cut, whatever the bleed."""

import io

import pytest
from decks.reading_back import picture
from PIL import Image, ImageChops, ImageDraw
from support import POINTS_PER_MM

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
CARD, MARK = (63.5, 88.9), (8, 80)


def art(bleed=0):
    """Blue, with a red square of 4 mm centred on `MARK`, at 20 pixels a millimetre."""
    image = Image.new("RGB", [round(20 * (side + 2 * bleed)) for side in CARD], BLUE)
    x, y = (20 * (at + bleed) for at in MARK)
    ImageDraw.Draw(image).rectangle((x - 40, y - 40, x + 39, y + 39), RED)
    image.save(content := io.BytesIO(), "PNG")
    return content.getvalue()


def export(desk, layout, *args, more=""):
    desk.document("layout", layout, "layout.yaml")
    return desk.export("deck", f"layout: layout.yaml\ncards: [{{id: rope}}]\n{more}", *args)


def extent(image, colour):
    mask = ImageChops.difference(image, Image.new("RGB", image.size, colour)).convert("L")
    return mask.point(lambda gap: 255 * (gap < 12)).getbbox()


@pytest.mark.parametrize("own", [0, 3])
@pytest.mark.parametrize(
    ("args", "bleed"),
    [("--target cards", 0), ("--target cards --bleed 3", 3), ("--shop tgc", 3.175), ("--shop mpc", 3.048)],
)
def test_a_mark_in_the_art_keeps_its_place_and_the_bleed_is_filled(desk, own, args, bleed):
    desk.write("art.png", art(own))
    is_shop = "shop" in args
    outcome = export(desk, f"front: {{image: art.png, bleed: {own}}}", *args.split(), *["--target", "shop"] * is_shop)
    assert outcome.status == 0, outcome.output
    if is_shop:
        image, per_mm = Image.open("out/shop/fronts/001-rope.png").convert("RGB"), 300 / 25.4
    else:
        image, per_mm = picture(desk.pages("out/cards.pdf")[0], 10), 10
        # With bleed, more cards fit on their side.
        image = image.rotate(90 * bool(bleed), expand=True)
    left, top, right, bottom = (edge / per_mm for edge in extent(image, BLUE))
    assert (right - left, bottom - top) == pytest.approx([side + 2 * bleed for side in CARD], abs=0.3)
    x0, y0, x1, y1 = (edge / per_mm for edge in extent(image, RED))
    from_centre = ((x0 + x1 - left - right) / 2, (y0 + y1 - top - bottom) / 2)
    assert from_centre == pytest.approx([at - side / 2 for at, side in zip(MARK, CARD, strict=True)], abs=0.2)
    assert x1 - x0 == pytest.approx(4, abs=0.2)


def test_a_picture_with_the_proportions_of_a_bled_card_gets_a_warning_until_its_box_says(desk):
    desk.write("art.png", art(3))
    assert export(desk, "front: {image: art.png}").codes == ["picture-has-bleed"]
    assert export(desk, "front: {image: art.png, bleed: 0}").codes == []
    desk.write("art.png", art())
    assert export(desk, "front: {image: art.png}").codes == []


@pytest.mark.parametrize("shape", ["circle", "hexagon"])
def test_a_shaped_token_bleeds_past_a_cut_line(desk, shape):
    export(desk, f"size: 40 x 40\nfront: {{shape: {shape}, fill: '#00f'}}", "--target", "cards", "--bleed", "2")
    image = desk.pages("out/cards.pdf")[0].render(scale=10 / POINTS_PER_MM).to_pil().convert("RGB")
    left, top, right, bottom = extent(image, BLUE)
    assert right - left == pytest.approx(440, abs=3)
    row = [image.getpixel((x, (top + bottom) // 2 + 1)) for x in range(left + 2, left + 60)]
    assert next(index + 2 for index, pixel in enumerate(row) if pixel != BLUE) == pytest.approx(20, abs=2)
    assert image.getpixel((left + 10, top + 10)) == WHITE
