"""What every picture of a board is made with."""

from xml.sax.saxutils import escape

# Left, top, width and height.
Window = tuple[float, float, float, float]


def svg_document(window: Window, body: str) -> str:
    box = " ".join(f"{length:.2f}" for length in window)
    font = 'font-family="Barlow Condensed, Barlow" font-weight="700" text-anchor="middle"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" {font}>{body}</svg>'


def svg_text(text: object, x: float, y: float, size: float, colour: str) -> str:
    """Centred on x, y."""
    where = f'x="{x:.1f}" y="{y + size * 0.35:.1f}"'
    return f'<text {where} font-size="{size:.1f}" fill="{colour}">{escape(str(text))}</text>'


def svg_disc(x: float, y: float, radius: float, fill: str, rim: str = "#fff", rim_width: float = 3) -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}" fill="{fill}" stroke="{rim}" stroke-width="{rim_width}"/>'
