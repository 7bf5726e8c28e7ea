"""Ways to measure what is on a printed page, in millimetres from its top left."""

import io

import pypdfium2
from PIL import Image
from support import POINTS_PER_MM


def centres(page, word):
    text, found = page.get_textpage(), []
    search = text.search(word, match_case=True)
    while hit := search.get_next():
        boxes = [text.get_charbox(index, loose=True) for index in range(hit[0], hit[0] + hit[1])]
        left, bottom, right, top = (pick(box[side] for box in boxes) for side, pick in enumerate((min, min, max, max)))
        found.append(((left + right) / 2 / POINTS_PER_MM, (page.get_height() - (bottom + top) / 2) / POINTS_PER_MM))
    return found


def lies_behind(pages, front, back):
    """Whether the two words are on the two sides of one poker card."""

    def card(x, y, page):
        return round((x - page.get_width() / 2 / POINTS_PER_MM) / 63.5), round((y - 148.5) / 88.9)

    return any(
        card(*ours, recto) == card(verso.get_width() / POINTS_PER_MM - x, y, verso)
        for recto, verso in zip(pages[::2], pages[1::2], strict=True)
        for ours in centres(recto, front)
        for x, y in centres(verso, back)
    )


def shapes(page, least=10):
    """The left, top, width and height of each path that is at least so large both ways, except the crop marks."""
    found = []
    for path in page.get_objects(filter=[pypdfium2.raw.FPDF_PAGEOBJ_PATH]):
        left, bottom, right, top = (edge / POINTS_PER_MM for edge in path.get_bounds())
        if min(right - left, top - bottom) >= least and pypdfium2.raw.FPDFPath_CountSegments(path) < 16:
            found.append((left, page.get_height() / POINTS_PER_MM - top, right - left, top - bottom))
    return found


def picture(page, pixels_a_mm=4):
    return page.render(scale=pixels_a_mm / POINTS_PER_MM).to_pil().convert("RGB")


def png(size, colour="red"):
    Image.new("RGB", size, colour).save(content := io.BytesIO(), "PNG")
    return content.getvalue()


def deck_of(count, more=""):
    return "cards:\n" + "".join(f"  - {{title: F{number:02}, back: B{number:02}{more}}}\n" for number in range(count))
