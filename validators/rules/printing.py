"""Printing."""

from playproof.schemas.language import Phrase
from playproof.validators.diagnostics import Example, Rule

OVERFLOW = Rule(
    "text-overflow",
    "error",
    Phrase(
        "this text does not fit in {box}, even at the smallest legible size",
        "ce texte ne tient pas dans {box}, même à la plus petite taille lisible",
    ),
    Phrase(
        "shorten it by about {cut}%, or see it as it is with `export --draft`",
        "raccourcissez-le d’environ {cut} %, ou voyez-le tel quel avec `export --draft`",
    ),
    Phrase(
        "Text shrinks until it fits. It is never clipped, nor set too small to read; one long word is enough.",
        "Le texte rétrécit jusqu’à tenir. Il n’est jamais coupé ni rendu illisible ; un seul mot trop long suffit.",
    ),
    Example("title: " + "W" * 70, "title: Low Tide"),
    allowed_in_a_draft=True,
)
MISSING_GLYPH = Rule(
    "missing-glyph",
    "error",
    Phrase("no font has the character {character}", "aucune police n’a le caractère {character}"),
    Phrase(
        "remove it, or write it another way; for a deck, name a font that has it in the layout's `fallback_fonts`",
        "retirez-le, ou écrivez-le autrement ; sur une carte, ajoutez une police aux `fallback_fonts` de la maquette",
    ),
    Phrase(
        "It would print as an empty box. The stock font covers Latin, Greek and Cyrillic letters, and no emoji.",
        "Il s’imprimerait comme une case vide. La police fournie couvre le latin, le grec et le cyrillique, "
        "mais pas les émojis.",
    ),
    Example("title: Low Tide 🛸", "title: Low Tide"),
)
MISSING_TRANSLATION = Rule(
    "missing-translation",
    "warning",
    Phrase("this text has no `{language}` version", "ce texte n’a pas de version `{language}`"),
    Phrase("add it; until then, the other language is printed", "ajoutez-la ; d’ici là, l’autre langue est imprimée"),
    Phrase(
        "A pack would come out partly in one language and partly in the other.",
        "Le pack sortirait en partie dans une langue, en partie dans l’autre.",
    ),
    Example("language: fr\ntitle: {en: Low Tide}", "language: fr\ntitle: {en: Low Tide, fr: Marée basse}"),
)
