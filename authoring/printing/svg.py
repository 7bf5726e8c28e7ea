"""What every picture of a board is made with."""

from html import escape

# Left, top, width and height.
Window = tuple[float, float, float, float]


def svg_document(window: Window, body: str) -> str:
    box = " ".join(f"{length:.2f}" for length in window)
    font = 'font-family="Barlow Condensed, Barlow" font-weight="700" text-anchor="middle"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" {font}>{body}</svg>'


def svg_overlaid(document: str, body: str) -> str:
    return document.removesuffix("</svg>") + body + "</svg>"


def svg_text(text: object, x: float, y: float, size: float, colour: str) -> str:
    """Centred on x, y."""
    where = f'x="{x:.1f}" y="{y + size * 0.35:.1f}"'
    return f'<text {where} font-size="{size:.1f}" fill="{colour}">{escape(str(text), quote=False)}</text>'


def svg_picture(name: str, link: str, window: Window, outline: str) -> str:
    """A definition, for `<use href="#name"/>`: a picture that fills a window, cut along an outline."""
    box = 'x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"'.format(*window)
    return (
        f'<clipPath id="{name}-edge"><path d="{outline}"/></clipPath><g id="{name}" clip-path="url(#{name}-edge)">'
        f'<image {box} preserveAspectRatio="xMidYMid slice" href="{link}"/></g>'
    )


def svg_disc(x: float, y: float, radius: float, fill: str, rim: str = "#fff", rim_width: float = 3) -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius}" fill="{fill}" stroke="{rim}" stroke-width="{rim_width}"/>'
