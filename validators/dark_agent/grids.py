"""Reads a theatre's drawing, keeping the place of every symbol."""

import re
from collections import Counter
from dataclasses import dataclass

from playproof.schemas import limits
from playproof.schemas.dark_agent.theatre import Theatre
from playproof.schemas.language import Phrase, counted, quoted
from playproof.validators.document import Document
from playproof.validators.rules import dark_agent, files
from playproof.validators.source import Span

POSTS = "1234"
ZONES = {"D": "dark_agent", "A": "neutrals", "E": "equipment", "O": "objectives", "S": "specials"}
ZONES |= dict.fromkeys(POSTS, "neutrals")
_SYMBOL = Phrase("symbol", "symbole")
_KEY = Phrase(
    "write `D` Dark Agent, `A` agent, `1` to `4` a player's agent, `E` equipment, `O` objective, "
    "or `S` special or sentinel",
    "écrivez `D` Dark Agent, `A` agent, `1` à `4` l’agent d’un joueur, `E` équipement, `O` objectif, "
    "ou `S` carte spéciale ou sentinelle",
)


@dataclass(frozen=True)
class Grid:
    columns: int
    # Both by cell.
    symbols: str
    spans: list[Span]

    @property
    def rows(self) -> int:
        return len(self.symbols) // self.columns


def read_grid(document: Document[Theatre]) -> Grid | None:
    """None if the drawing has a mistake."""
    if not document.intact("grid"):
        return None
    text = document.model.grid
    rows = [
        [line.start() + symbol.start() for symbol in re.finditer(r"[^\s,;|]", line[0])]
        for line in re.finditer(r".*[^\s,;|].*", text)
    ]
    reported, key = len(document.findings), document.tree.key_span("grid")
    if len(rows) > limits.THEATRE_ROWS or (len(rows) > 1 and max(map(len, rows)) > limits.THEATRE_COLUMNS):
        limit = Phrase("{columns} columns and {rows} rows", "{columns} colonnes et {rows} rangées")
        document.findings.append(
            files.OVER_LIMIT.at(key, limit=limit(columns=limits.THEATRE_COLUMNS, rows=limits.THEATRE_ROWS))
        )
        return None
    if len(rows) < 2 or max(map(len, rows)) < 2:
        problem = Phrase(
            "a theatre has at least two rows and two columns", "un théâtre a au moins 2 rangées et 2 colonnes"
        )
        fix = Phrase("write `grid: |`, then each row on its own line", "écrivez `grid: |`, puis une rangée par ligne")
        document.findings.append(dark_agent.GRID.at(key, problem=problem, fix=fix))
        return None
    spans = document.tree.at("grid").character_spans()
    width = Counter(map(len, rows)).most_common(1)[0][0]
    seen: set[str] = set()
    for row in rows:
        strangers = [index for index in row if text[index].upper() not in ZONES]
        if strangers:
            problem = Phrase("{symbol} is not a set-up zone", "{symbol} n’est pas une zone de mise en place")
            # A word typed in place of a symbol is one mistake.
            for word in re.compile(r"\S+").finditer(text, row[0], row[-1] + 1):
                if wrong := [index for index in strangers if word.start() <= index < word.end()]:
                    span, typed = spans[wrong[0]].until(spans[wrong[-1]]), text[wrong[0] : wrong[-1] + 1]
                    document.findings.append(dark_agent.GRID.at(span, problem=problem(symbol=quoted(typed)), fix=_KEY))
        elif len(row) != width:
            problem = Phrase(
                "this row has {found}, and the others {width}", "cette rangée a {found}, les autres {width}"
            )
            fix = Phrase("give every row one symbol for each column", "donnez à chaque rangée un symbole par colonne")
            problem = problem(found=counted(len(row), _SYMBOL), width=width)
            document.findings.append(dark_agent.GRID.at(spans[row[0]].until(spans[row[-1]]), problem=problem, fix=fix))
        for index in row:
            if text[index] in POSTS and text[index] in seen:
                problem = Phrase("player {n} already has a cell", "le joueur {n} a déjà une case")(n=text[index])
                fix = Phrase("write another player's number, or `A`", "écrivez le numéro d’un autre joueur, ou `A`")
                document.findings.append(dark_agent.GRID.at(spans[index], problem=problem, fix=fix))
            seen.add(text[index])
    if len(document.findings) > reported:
        return None
    cells = [index for row in rows for index in row]
    return Grid(width, "".join(text[index].upper() for index in cells), [spans[index] for index in cells])
