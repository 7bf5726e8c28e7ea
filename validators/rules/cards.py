"""Cards and layouts."""

from playproof.schemas import limits
from playproof.schemas.language import Phrase, quoted
from playproof.validators.diagnostics import FIX, PROBLEM, Example, Rule

BAD_ASSET = Rule(
    "unusable-file",
    "error",
    Phrase("{file} can't be used: {cause}", "{file} est inutilisable : {cause}"),
    FIX,
    Phrase(
        "A picture, a font or a table must be whole and of a known format. An SVG must hold all that it shows.",
        "Une image, une police ou un tableau doit être entier et d’un format connu. Un SVG doit tout contenir.",
    ),
    Example("front: {image: example.yaml}", "front: {icon: star}", "layout"),
)
LOW_RESOLUTION = Rule(
    "low-resolution",
    "warning",
    Phrase("{file} would print at only {dpi} dpi", "{file} ne serait imprimé qu’à {dpi} ppp"),
    Phrase(
        "use a picture of {width} × {height} pixels or more", "prenez une image d’au moins {width} × {height} pixels"
    ),
    Phrase(
        "Under 200 dots per inch a picture looks blurred on paper. Print shops ask for 300.",
        "Sous 200 points par pouce, une image paraît floue sur papier. Les imprimeurs en demandent 300.",
    ),
    None,
)
OWN_BLEED = Rule(
    "picture-has-bleed",
    "warning",
    Phrase(
        "by its proportions, this picture of the whole card has bleed of its own",
        "à voir ses proportions, cette image de toute la carte a son propre fond perdu",
    ),
    Phrase(
        "give its box the width of that bleed, as in `bleed: 3`, or `bleed: 0` if it has none",
        "donnez à son cadre la largeur de ce fond perdu, par exemple `bleed: 3`, ou `bleed: 0` s’il n’y en a pas",
    ),
    Phrase(
        "A picture is fitted to the cut card. One with a margin to cut off would come out too small, with its margin.",
        "Une image est ajustée à la carte coupée. Si elle a une marge à rogner, elle sort trop petite, marge comprise.",
    ),
    None,
)
SVG_TEXT = Rule(
    "svg-text",
    "warning",
    Phrase(
        "{file} holds text, which may print in another font", "{file} contient du texte, dont la police peut changer"
    ),
    Phrase(
        "turn the text into paths (in Inkscape: Path, Object to Path)",
        "convertissez le texte en chemins (Inkscape : Chemin, Objet en chemin)",
    ),
    Phrase(
        "Your computer's fonts are never used, so that a deck prints alike everywhere.",
        "Les polices de votre ordinateur ne servent jamais, pour qu’un paquet s’imprime partout pareil.",
    ),
    None,
)
MISSPELT_ICON = Rule(
    "misspelt-icon",
    "warning",
    Phrase("{name} is not an icon, and is printed as typed", "{name} n’est pas une icône, et s’imprime tel quel"),
    FIX,
    Phrase(
        "In a card's text `<name>` draws an icon. Any other word between those marks stays text.",
        "Dans le texte d’une carte, `<nom>` dessine une icône. Tout autre mot entre ces signes reste du texte.",
    ),
    Example("front: {text: Gain <stra>}", "front: {text: Gain <star>}", "layout"),
)
MISSING_STYLE = Rule(
    "missing-font-style",
    "warning",
    Phrase("the font {font} has no `{style}` file", "la police {font} n’a pas de fichier `{style}`"),
    Phrase(
        "add `{style}:` beside `regular:`; until then, such text is set in the regular one",
        "ajoutez `{style}:` à côté de `regular:` ; d’ici là, ce texte reste en style normal",
    ),
    Phrase("Each style of a font is a file of its own.", "Chaque style d’une police est un fichier à part."),
    None,
)
OFF_CARD = Rule(
    "box-off-card",
    "error",
    PROBLEM,
    Phrase(
        "the card is {width} × {height} mm: change `x`, `y`, `width` or `height`",
        "la carte mesure {width} × {height} mm : changez `x`, `y`, `width` ou `height`",
    ),
    Phrase(
        "Text and icons must lie wholly on the card. Shapes and images may run over its edge.",
        "Textes et icônes doivent tenir sur la carte. Formes et images peuvent en déborder.",
    ),
    Example("front: {text: Hi, x: 50, width: 30}", "front: {text: Hi, x: 20, width: 30}", "layout"),
)
TEXTS_OVERLAP = Rule(
    "texts-overlap",
    "warning",
    Phrase("this text is printed over another", "ce texte s’imprime sur un autre"),
    Phrase(
        "move one of the boxes, or give them a `width` and a `height` that keep them apart",
        "déplacez l’un des cadres, ou donnez-leur des `width` et `height` qui les séparent",
    ),
    Phrase(
        "Boxes may overlap, but the rectangles that their words fill should not.",
        "Des cadres peuvent se chevaucher, mais pas les rectangles qu’occupent leurs mots.",
    ),
    None,
)
UNSAFE = Rule(
    "outside-safe-zone",
    "warning",
    Phrase(
        "a box of text or an icon is within {margin} mm of the cut",
        "un texte ou une icône est à moins de {margin} mm de la coupe",
    ),
    Phrase("move its box inwards in the layout", "rapprochez son cadre du centre dans la maquette"),
    Phrase(
        "A print shop's blade wanders, and may trim text or an icon outside its safe zone.",
        "La lame d’un imprimeur dérive, et peut rogner un texte ou une icône hors de sa zone de sécurité.",
    ),
    None,
)
NOT_A_SHOP_SIZE = Rule(
    "not-a-shop-size",
    "warning",
    Phrase(
        "playproof knows no card of {size} at this shop",
        "playproof ne connaît pas de carte de {size} chez cet imprimeur",
    ),
    Phrase(
        "check the shop's templates, or choose a `size` among {sizes}",
        "voyez ses gabarits, ou choisissez un `size` parmi {sizes}",
    ),
    Phrase(
        "The Game Crafter takes pictures only of its own sizes.",
        "The Game Crafter n’accepte que ses propres formats d’image.",
    ),
    None,
)
BLANK_CARD = Rule(
    "blank-card",
    "warning",
    Phrase("nothing of this card would be printed", "rien de cette carte ne serait imprimé"),
    Phrase("fill one of the layout's fields: {fields}", "remplissez l’un des champs de la maquette : {fields}"),
    Phrase(
        "A card whose fields the layout does not read comes out blank.",
        "Une carte dont la maquette ne lit aucun champ sort vierge.",
    ),
    None,
)
CANNOT_PRINT = Rule(
    "cannot-print",
    "error",
    PROBLEM,
    FIX,
    Phrase(
        "The options of `export` ask for something that these documents can't give.",
        "Les options d’`export` demandent ce que ces documents ne peuvent pas donner.",
    ),
    None,
)


def drawing_limit(file: str) -> Phrase:
    """The limit on drawing one picture or font, for `over-limit`."""
    limit = Phrase(
        "{seconds} seconds and {megabytes} MB of memory to draw {file}",
        "{seconds} secondes et {megabytes} Mo de mémoire pour dessiner {file}",
    )
    return limit(seconds=limits.DRAWING_SECONDS, megabytes=limits.DRAWING_BYTES // limits.MEGABYTE, file=quoted(file))
