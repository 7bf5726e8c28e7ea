"""Reads a theatre's drawing."""

from playproof.schemas import limits
from playproof.schemas.cells import Position
from playproof.schemas.dark_agent.theatre import Theatre
from playproof.schemas.language import Phrase
from playproof.validators.dark_agent import codes
from playproof.validators.document import Document
from playproof.validators.drawings import Drawing, read_drawing

POSTS = "1234"
ZONES = {"D": "dark_agent", "A": "neutrals", "E": "equipment", "O": "objectives", "S": "specials"}
ZONES |= dict.fromkeys(POSTS, "neutrals")
_KEY = Phrase(
    "write `D` Dark Agent, `A` agent, `1` to `4` a player's agent, `E` equipment, `O` objective, "
    "or `S` special or sentinel",
    "écrivez `D` Dark Agent, `A` agent, `1` à `4` l’agent d’un joueur, `E` équipement, `O` objectif, "
    "ou `S` carte spéciale ou sentinelle",
)


class Grid:
    """A drawing that has no mistake. Its cells count from A1, row by row."""

    def __init__(self, drawing: Drawing) -> None:
        self.columns, self.rows = len(drawing.rows[0]), len(drawing.rows)
        self.symbols = "".join(drawing.rows)
        self.spans = [drawing.span(Position(column, row)) for row in range(self.rows) for column in range(self.columns)]
        # Where each symbol stands in the drawing's text.
        self.indices = [index for row in drawing.indices for index in row]


def read_grid(document: Document[Theatre]) -> Grid | None:
    """None if the drawing has a mistake."""
    reported, columns, rows = len(document.findings), limits.THEATRE_COLUMNS, limits.THEATRE_ROWS
    limit = Phrase("{columns} columns and {rows} rows", "{columns} colonnes et {rows} rangées")
    drawing = read_drawing(
        document,
        "grid",
        str.upper,
        # A drawing on a single line is told that it needs rows, whatever its length.
        lambda across, down: down <= rows and across <= (columns if down > 1 else columns * rows),
        limit(columns=columns, rows=rows),
    )
    if not drawing:
        return None
    width = drawing.widths.most_common(1)[0][0]
    if len(drawing.rows) < 2 or max(drawing.widths) < 2:
        problem = Phrase(
            "a theatre has at least two rows and two columns", "un théâtre a au moins 2 rangées et 2 colonnes"
        )
        fix = Phrase("write `grid: |`, then each row on its own line", "écrivez `grid: |`, puis une rangée par ligne")
        document.findings.append(codes.GRID.at(document.tree.key_span("grid"), problem=problem, fix=fix))
        return None
    drawing.replace_strangers(ZONES.__contains__, "E", _KEY)
    _check_posts(drawing)
    drawing.even_out(width, "E", Phrase("give every row {width}", "donnez-en {width} à chaque rangée"))
    return None if len(document.findings) > reported else Grid(drawing)


def _check_posts(drawing: Drawing) -> None:
    for post in POSTS:
        places = [
            Position(column, row)
            for row, line in enumerate(drawing.rows)
            for column, symbol in enumerate(line)
            if symbol == post
        ]
        for at in places[1:]:
            problem = Phrase("player {n} already has a cell", "le joueur {n} a déjà une case")(n=post)
            fix = Phrase("write another player's number, or `A`", "écrivez le numéro d’un autre joueur, ou `A`")
            drawing.document.findings.append(codes.GRID.at(drawing.span(at), problem=problem, fix=fix))
