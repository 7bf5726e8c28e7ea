"""A designer's own font files."""

from playproof.authoring.loading.workspace import attach
from playproof.authoring.printing.cards.card import Place
from playproof.authoring.printing.glyphs import Typeface
from playproof.schemas.language import Phrase, quoted
from playproof.validators.diagnostics import MistakeError
from playproof.validators.rules import cards, files

STYLES = {(False, False): "regular", (True, False): "bold", (False, True): "italic", (True, True): "bold_italic"}


def find_typeface(target: str, place: Place, member: tuple[str, str] | None = None) -> Typeface | None:
    """Reports what is wrong with it at `place`. `member` files it under that family, as that one of the `STYLES`."""
    from playproof.authoring.printing import own_fonts, trials

    fix = Phrase("use the font's .ttf or .otf file", "prenez le fichier .ttf ou .otf de la police")
    try:
        content = attach(place.document, target, place.span).read_bytes()
        return trials.tried(own_fonts.ready_font, content, member)
    except MistakeError as mistake:
        place.document.findings.append(mistake.finding)
    except trials.TooHeavyError:
        other = Phrase("use another font", "prenez une autre police")
        place.document.report(files.OVER_LIMIT, place.path, limit=cards.drawing_limit(target), help=other)
    except (trials.UnusableError, OSError):
        cause = Phrase("it is not a whole TTF or OTF font", "ce n’est pas une police TTF ou OTF entière")
        place.document.report(cards.BAD_ASSET, place.path, file=quoted(target), cause=cause, fix=fix)
    return None
