"""Turns a theatre into a scenario for each player count, and reports what could not be set up."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from playproof.engine.core.squares import square_board
from playproof.engine.dark_agent.scenario import DECKS, Piece, Scenario
from playproof.schemas import nouns
from playproof.schemas.cells import Position, column_name
from playproof.schemas.dark_agent.theatre import PLAYER_COUNTS, Theatre
from playproof.schemas.language import NOTHING, OR, Phrase, counted, listed, quoted
from playproof.schemas.model import KeyPath
from playproof.validators.cells import on_board
from playproof.validators.components import has_all_components
from playproof.validators.dark_agent import codes
from playproof.validators.dark_agent.catalogue import CARD, Catalogue
from playproof.validators.dark_agent.own_rules import OwnRules, read_own_rules
from playproof.validators.diagnostics import suggestion
from playproof.validators.document import Document
from playproof.validators.drawings import Drawing, read_drawing
from playproof.validators.rules import values
from playproof.validators.source import Span

MOST_COLUMNS, MOST_ROWS = 12, 9
POSTS = "1234"
ZONES = {"D": "dark_agent", "A": "neutrals", "E": "equipment", "O": "objectives", "S": "specials"}
ZONES |= dict.fromkeys(POSTS, "neutrals")
_KEY = Phrase(
    "write `D` Dark Agent, `A` agent, `1` to `4` a player's agent, `E` equipment, `O` objective, "
    "or `S` special or sentinel",
    "écrivez `D` Dark Agent, `A` agent, `1` à `4` l’agent d’un joueur, `E` équipement, `O` objectif, "
    "ou `S` carte spéciale ou sentinelle",
)
SATELLITES = Phrase("satellite", "satellite")
_TYPES = {"agents": ("agent",), **DECKS}
DECK_OF = {card_type: deck for deck, types in _TYPES.items() for card_type in types}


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
    reported, columns, rows = len(document.findings), MOST_COLUMNS, MOST_ROWS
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


@dataclass(frozen=True)
class Operation:
    """A theatre that can be set up."""

    document: Document[Theatre]
    catalogue: Catalogue
    grid: Grid
    scenarios: Mapping[int, Scenario]
    own: OwnRules

    @property
    def first(self) -> Scenario:
        return next(iter(self.scenarios.values()))

    def at_counts(self, counts: Iterable[int]) -> Phrase:
        """The start of a sentence that holds for some player counts; nothing if it holds for all."""
        counts = list(counts)
        if len(counts) == len(self.scenarios):
            return NOTHING
        return Phrase("with {n} players, ", "à {n} joueurs, ")(n=listed(counts, OR))

    def where(self, *paths: KeyPath) -> Span:
        """The first of these values that the designer wrote, or else the grid's key."""
        tree = self.document.tree
        written = next((path for path in paths if len(tree.trail(path)) == len(path)), None)
        return self.document.span(*written) if written else tree.key_span("grid")


def read_theatre(document: Document[Theatre], catalogue: Catalogue) -> Operation | None:
    theatre = document.model
    catalogue.set_rules(theatre.rules)
    # Until every file of components is read, no name is known to be wrong and no deck to be short.
    has_catalogue = has_all_components(document)
    grid, reported = read_grid(document), len(document.findings)
    cards = _cards_in_use(document, catalogue) if has_catalogue else None
    has_decks = len(document.findings) == reported and all(document.intact(key) for key in ("decks", "copies"))
    has_decks &= not any(linked.has_errors for linked in document.linked.values())
    own = read_own_rules(document, catalogue, cards or (), has_catalogue)
    if not grid:
        return None
    fixed = _fixed_cards(document, catalogue, grid, cards if has_decks else None) if has_catalogue else {}
    required = _required(document, grid)
    scenarios = {
        players: Scenario(
            catalogue.settings,
            players,
            theatre.rounds,
            required,
            grid.columns,
            tuple(ZONES[symbol] for symbol in grid.symbols),
            cards or (),
            fixed,
            {POSTS.index(symbol): cell for cell, symbol in enumerate(grid.symbols) if symbol in POSTS},
            theatre.neutral_satellites.at(players),
            own.rules,
            {name: counter.value for name, counter in own.counters.items()},
        )
        for players in sorted(set(theatre.players))
    }
    operation = Operation(document, catalogue, grid, scenarios, own)
    if document.intact("players"):
        if has_catalogue and has_decks:
            _check_zones(operation)
        if document.intact("rules"):
            _check_satellites(operation)
    return None if document.has_errors else operation


def _knows(document: Document[Theatre], catalogue: Catalogue, at: Span, name: str) -> bool:
    if name not in catalogue.cards and name not in catalogue.faulty:
        fix = suggestion(name, catalogue.cards)
        if not document.model.components:
            fix += Phrase(
                " (for a card of your own, name its file under `components`)",
                " (pour une carte à vous, indiquez son fichier sous `components`)",
            )
        document.findings.append(values.UNKNOWN_NAME.at(at, name=quoted(name), what=CARD, fix=fix))
    return name in catalogue.cards and name not in catalogue.faulty


def _cards_in_use(document: Document[Theatre], catalogue: Catalogue) -> tuple[Piece, ...]:
    theatre, names = document.model, []
    for deck, types in _TYPES.items():
        chosen: tuple[str, ...] | None = getattr(theatre.decks, deck)
        if chosen is None:
            names += [name for name, entry in catalogue.cards.items() if entry.card.type in types]
        for index, name in enumerate(chosen or ()):
            at = ("decks", deck, index)
            if not _knows(document, catalogue, document.span(*at), name):
                continue
            if (home := DECK_OF[str(catalogue.cards[name].card.type)]) != deck:
                problem = Phrase("{name} does not belong in this deck", "{name} ne va pas dans ce paquet")
                fix = Phrase("move it to `{deck}`", "déplacez cette carte sous `{deck}`")
                document.report(codes.MISPLACED, at, problem=problem(name=quoted(name)), fix=fix(deck=home))
            elif name in names:
                fix = Phrase("name it once, and give its number in `copies`", "indiquez son nombre sous `copies`")
                document.report(values.REPEATED_NAME, at, name=quoted(name), help=fix)
            else:
                names.append(name)
    for name, copies in theatre.copies.items():
        at_copies = ("copies", name)
        if not _knows(document, catalogue, document.tree.key_span(*at_copies), name):
            continue
        if name not in names and document.intact("decks"):
            _report_unused(document, at_copies, name, catalogue)
        elif catalogue.cards[name].card.type == "objective" and copies > 1:
            problem = Phrase("an objective has one copy at most", "un objectif n’a qu’un exemplaire")
            fix = Phrase("add another objective under `components`", "ajoutez un autre objectif avec `components`")
            document.report(values.CONFLICT, at_copies, problem=problem, fix=fix)
    pieces = (catalogue.cards[name].piece(name, theatre.copies.get(name)) for name in names)
    return tuple(piece for piece in pieces if piece.count)


def _report_unused(document: Document[Theatre], at: KeyPath, name: str, catalogue: Catalogue) -> None:
    problem = Phrase("{name} is not in use here", "{name} n’est pas en jeu ici")(name=quoted(name))
    fix = Phrase("add it to `{deck}` under `decks`", "ajoutez cette carte à `{deck}` sous `decks`")
    document.report(codes.MISPLACED, at, problem=problem, fix=fix(deck=DECK_OF[str(catalogue.cards[name].card.type)]))


def _fixed_cards(
    document: Document[Theatre], catalogue: Catalogue, grid: Grid, cards: tuple[Piece, ...] | None
) -> dict[int, str]:
    fixed: dict[int, str] = {}
    counts = {piece.key: piece.count for piece in cards or ()}
    for name, places in document.model.fixed.items():
        at = ("fixed", name)
        if not _knows(document, catalogue, document.tree.key_span(*at), name):
            continue
        deck = DECK_OF[str(catalogue.cards[name].card.type)]
        if cards is not None and len(places) > counts.get(name, 0):
            problem = Phrase("this fixes {n}, and the theatre uses {used}", "ceci fixe {n}, et le théâtre en a {used}")
            fix = Phrase(
                "name fewer cells, or see `copies` and `decks`", "ôtez des cases, ou voyez `copies` et `decks`"
            )
            problem = problem(n=counted(len(places), nouns.CARD), used=counts.get(name, 0))
            document.report(codes.MISPLACED, at, problem=problem, fix=fix)
            continue
        for index, place in enumerate(places):
            cell = place.row * grid.columns + place.column
            if not on_board(document, (*at, index), square_board(grid.columns, grid.rows), place):
                continue
            if mistake := _why_not_fixed(grid.symbols[cell], deck, fixed.get(cell), place):
                document.report(codes.MISPLACED, (*at, index), problem=mistake[0], fix=mistake[1])
            elif name in counts:
                fixed[cell] = name
    return fixed


def _why_not_fixed(symbol: str, deck: str, taken_by: str | None, place: Position) -> tuple[Phrase, Phrase] | None:
    if deck == "agents":
        return (
            Phrase("a player's agent is not placed here", "l’agent d’un joueur ne se place pas ici"),
            Phrase("write the player's number, 1 to 4, in the grid", "écrivez son numéro, de 1 à 4, dans la grille"),
        )
    if symbol != (wanted := next(letter for letter, zone in ZONES.items() if zone == deck)):
        problem = Phrase("{cell} is drawn as `{symbol}`", "{cell} est dessinée en `{symbol}`")
        fix = Phrase("this card goes on a cell drawn as `{symbol}`", "cette carte va sur une case `{symbol}`")
        return problem(cell=place, symbol=symbol), fix(symbol=wanted)
    if taken_by:
        problem = Phrase("{cell} already holds {name}", "{cell} porte déjà {name}")(cell=place, name=quoted(taken_by))
        return problem, Phrase("pick another cell", "choisissez une autre case")
    return None


def _required(document: Document[Theatre], grid: Grid) -> int:
    drawn = grid.symbols.count("O")
    if not drawn:
        problem = Phrase("this theatre has no objective", "ce théâtre n’a aucun objectif")
        fix = Phrase("draw at least one `O`", "dessinez au moins un `O`")
        document.findings.append(codes.GRID.at(document.tree.key_span("grid"), problem=problem, fix=fix))
    elif (document.model.objectives or 0) > drawn:
        problem = Phrase("the grid has only {cells} for objectives", "la grille n’a que {cells} d’objectif")
        fix = Phrase("write `objectives: {n}`, or draw more `O`", "écrivez `objectives: {n}`, ou dessinez plus de `O`")
        problem = problem(cells=counted(drawn, nouns.CELL))
        document.report(values.CONFLICT, ("objectives",), problem=problem, fix=fix(n=drawn))
    return document.model.objectives or drawn


def _check_zones(operation: Operation) -> None:
    for deck in DECKS:
        short = {}
        for players, scenario in operation.scenarios.items():
            cells = scenario.dealt_cells(deck)[len(scenario.shuffled_seats) if deck == "neutrals" else 0 :]
            if len(cells) > len(scenario.decks[deck]):
                short[players] = cells, len(scenario.decks[deck])
        if short:
            cells, cards = worst = next(iter(short.values()))
            found = codes.UNFILLED.at(
                operation.grid.spans[cells[cards]],
                players=operation.at_counts(players for players, lack in short.items() if lack == worst),
                deck=deck,
                cards=counted(cards, nouns.CARD),
                cells=counted(len(cells), nouns.CELL),
                missing=counted(len(cells) - cards, nouns.CARD),
            )
            operation.document.findings.append(found)


def _check_satellites(operation: Operation) -> None:
    document, grid, capacity = operation.document, operation.grid, operation.catalogue.settings.column_capacity
    for players in PLAYER_COUNTS:
        at, columns = ("neutral_satellites", str(players)), document.model.neutral_satellites.at(players)
        for index, column in enumerate(columns[: 2 * grid.columns * capacity]):
            if column >= grid.columns:
                letters = map(column_name, range(grid.columns))
                what = Phrase("a column of this grid", "une colonne de cette grille")
                document.knows((*at, index), column_name(column), letters, what)
            elif columns[:index].count(column) == capacity:
                problem = Phrase("column {column} holds {n} at most", "la colonne {column} accueille {n} au plus")
                problem = problem(column=column_name(column), n=counted(capacity, SATELLITES))
                fix = Phrase("move this one to another column", "placez celui-ci dans une autre colonne")
                document.report(codes.NO_ROOM, (*at, index), problem=problem, fix=fix)
    for players, scenario in operation.scenarios.items():
        total = players * scenario.settings.satellites + len(scenario.neutral_satellites)
        if total > grid.columns * capacity:
            problem = Phrase(
                "with {players} players there are {total} satellites, and space has room for {room}",
                "à {players} joueurs, il y a {total} satellites, et l’espace n’a que {room} places",
            )(players=players, total=total, room=grid.columns * capacity)
            fix = Phrase(
                "use fewer satellites, add a column, or take this number out of `players`",
                "prenez moins de satellites, ajoutez une colonne, ou retirez ce nombre de `players`",
            )
            span = operation.where(
                ("neutral_satellites", str(players)), ("rules", "satellites"), ("rules", "column_capacity")
            )
            document.findings.append(codes.NO_ROOM.at(span, problem=problem, fix=fix))
            break
