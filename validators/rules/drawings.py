"""Drawn boards: maps and theatres."""

from playproof.schemas.language import Phrase
from playproof.validators.diagnostics import FIX, PROBLEM, Example, Rule


def map_example(bad: str, good: str) -> Example:
    """Each drawing is given on one line, with `/` between its rows."""

    def drawn(text: str) -> str:
        key, _, rows = text.partition(": ")
        lines = (" " * (index % 2) + row for index, row in enumerate(rows.split(" / ")))
        return f"{key}: |\n" + "\n".join(f"  {line}" for line in lines)

    return Example(drawn(bad), drawn(good), "hex-map")


GOOD_GRID = "grid: c . f . / . . . c / c . . ."

SYMBOL = Rule(
    "unknown-symbol",
    "error",
    Phrase("{symbol} means nothing in this drawing", "{symbol} ne veut rien dire dans ce dessin"),
    FIX,
    Phrase(
        "Every character of a drawing is one cell, except spaces, and commas or bars that separate all the cells "
        "of a row. A drawing can't hold comments.",
        "Dans un dessin, tout caractère est une case, sauf les espaces, et les virgules ou les barres qui séparent "
        "toutes les cases d’une rangée. Il ne peut pas contenir de commentaire.",
    ),
    map_example("grid: c . x . / . . . c / c . . .", GOOD_GRID),
)
SHAPE = Rule(
    "drawing-shape",
    "error",
    PROBLEM,
    FIX,
    Phrase(
        "With a symbol missing, the rest of its row would slide onto the wrong cells. Every row of `grid` and "
        "`zones` has the same number of symbols; on a map, `-` stands where there is no cell.",
        "S’il manquait un symbole, le reste de sa rangée glisserait sur les mauvaises cases. Toutes les rangées "
        "de `grid` et de `zones` ont le même nombre de symboles ; sur un plan, `-` marque l’absence de case.",
    ),
    map_example("grid: c . f . / . . c / c . . .", GOOD_GRID),
)
