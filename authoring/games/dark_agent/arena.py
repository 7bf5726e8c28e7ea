"""Theatres between bots."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from playproof.authoring.balancing.arena import (
    PLAYERS,
    START,
    Arena,
    Breakdown,
    Change,
    Ground,
    Match,
    Played,
    number_changes,
)
from playproof.authoring.games.dark_agent.reading import operation_of
from playproof.authoring.printing.svg import svg_text
from playproof.engine.core.bots import playing
from playproof.engine.core.flow import CHANCE
from playproof.engine.dark_agent.bots import bot_for
from playproof.engine.dark_agent.game import Espionage
from playproof.engine.dark_agent.scenario import SEATS
from playproof.engine.dark_agent.words import COLOURS
from playproof.schemas import nouns
from playproof.schemas.dark_agent.theatre import Theatre
from playproof.schemas.language import Phrase, counted
from playproof.validators.dark_agent.theatres import POSTS
from playproof.validators.document import Document

_TIE = Phrase("a tie", "égalité")
# How a game ended for one seat.
_RESULTS = {"win": Phrase("wins", "victoires"), "tie": _TIE, "loss": Phrase("losses", "défaites")}
_POSTS_TRIED = 3
_ROUNDS_IN_THE_RULEBOOK = 10


class DarkAgent(Arena):
    games, tuning_games, batch, listed = 300, 6000, 6, 10
    unit = nouns.ROUND
    causes: ClassVar = {
        "objectives": Phrase("the objectives are captured", "les objectifs sont capturés"),
        "round-limit": Phrase("the last round is played", "la dernière manche est jouée"),
    }

    def __init__(self, document: Document[Theatre], players: int | None) -> None:
        operation = operation_of(document)
        super().__init__(document, players, list(operation.scenarios))
        self.operation = operation
        if any(effect.end or effect.win for trigger in operation.first.triggers.written for effect in trigger.then):
            ended = Phrase("a trigger ends the game", "un déclencheur met fin à la partie")
            self.causes = {**self.causes, "trigger": ended}  # type: ignore[misc]
        self.seats = SEATS[: self.player_counts[-1]]
        wins = Phrase("{colour} wins", "{colour} gagne")
        self.outcomes = {seat: wins(colour=name) for seat, name in zip(self.seats, COLOURS, strict=False)}
        self.outcomes["tie"] = _TIE
        self.breakdowns = {
            "seat": Breakdown(Phrase("Seat", "Place"), _RESULTS),
            "players": Breakdown(PLAYERS, self.outcomes, is_in_summary=False),
            START: Breakdown(Phrase("First agent's cell", "Case du premier agent"), _RESULTS),
            "card": Breakdown(Phrase("Objective held at the end", "Objectif détenu à la fin"), _RESULTS),
        }

    def play(self, match: Match) -> Played:
        scenario = self.operation.scenarios[match.player_count(self.player_counts)]
        table = Espionage.begin(scenario)
        bots = {seat: bot_for(match.bots[seat], match.random(seat)) for seat in table.seats}
        starts, attacks = {seat: table.cell_name(cell) for seat, cell in scenario.posts.items()}, []
        for action in playing(table, bots, match.random(CHANCE)):
            if action.verb == "deal":
                starts[scenario.pieces[action.names[0]].owner] = table.cell_name(action.cells[0])
            elif action.verb == "attack":
                attacks.append(("attacks", table.cell_name(action.cells[0])))
        groups = [("players", str(scenario.players), str(table.outcome))]
        for number, seat in enumerate(table.seats):
            result = "win" if table.outcome == seat else "tie" if table.result(seat) else "loss"
            groups.append(("seat", f"{scenario.players}/{seat}", result))
            groups += [(START, starts[number], result)] if number in starts else []
            held = table.captured[number]
            groups += [("card", key, result) for key in held if scenario.pieces[key].type == "objective"]
        cause = "trigger" if table.ended_by else "objectives" if table.is_won else "round-limit"
        return Played(str(table.outcome), table.round, cause, groups, attacks, table.triggers.values(table.tracks))

    def group_name(self, breakdown: str, group: str) -> Phrase | str:
        if breakdown == "seat":
            players, _, seat = group.partition("/")
            count = counted(int(players), nouns.PLAYER)
            return count + ", " + COLOURS[SEATS.index(seat)]
        return self.operation.first.pieces[group].name or group if breakdown == "card" else group

    def seat_name(self, seat: str) -> Phrase:
        return COLOURS[SEATS.index(seat)]

    def grounds(self) -> Mapping[str, Ground]:
        from playproof.authoring.games.dark_agent.printing import looks

        scenario, centres, body = self.operation.first, {}, ""
        for cell, symbol in enumerate(self.operation.grid.symbols):
            x, y = looks.corner(scenario, cell)
            centres[str(scenario.position(cell))] = x + 50.0, y + 50.0
            body += f'<rect x="{x + 2}" y="{y + 2}" width="96" height="96" rx="7" fill="#eef0f2"/>'
            body += svg_text(symbol, x + 50, y + 50, 36, "#c5cbd1")
        svg = looks.frame(scenario.columns, scenario.rows, body, with_space=False)
        titles = {START: self.breakdowns[START].title, "attacks": Phrase("Where players attack", "Où l’on attaque")}
        return {key: Ground(title, svg, centres) for key, title in titles.items()}

    def changes(self) -> Iterator[Change]:
        scenario, symbols = self.operation.first, self.operation.grid.symbols
        rounds = Phrase("rounds", "manches")
        yield from number_changes("rounds", rounds, ("rounds",), scenario.rounds, (1, 2), most=_ROUNDS_IN_THE_RULEBOOK)
        required = Phrase("objectives that end the game", "objectifs qui finissent la partie")
        yield from number_changes("objectives", required, ("objectives",), scenario.required, (1,))
        free = [cell for cell in range(len(symbols)) if cell not in scenario.fixed]
        agents = [cell for cell in free if symbols[cell] in "A" + POSTS]
        for post, colour in zip(POSTS[: len(self.seats)], COLOURS, strict=False):
            # One cell to a row, from the nearest to space to the farthest.
            by_row = list({cell // scenario.columns: cell for cell in agents if symbols[cell] != post}.values())
            for cell in dict.fromkeys(by_row[: _POSTS_TRIED - 1] + by_row[-1:]):
                if post in symbols or symbols[cell] == "A":
                    wording = Phrase("{colour} starts on {cell}", "{colour} part de {cell}")
                    moved = {symbols.find(post): symbols[cell], cell: post}
                    yield self._redrawn(wording(colour=colour, cell=scenario.position(cell)), moved)
        for cell in free:
            if symbols[cell] in "O" + POSTS and (above := cell - scenario.columns) in free:
                wording = Phrase("{one} and {other} exchange their zones", "{one} et {other} échangent leurs zones")
                wording = wording(one=scenario.position(above), other=scenario.position(cell))
                yield self._redrawn(wording, {above: symbols[cell], cell: symbols[above]})

    def _redrawn(self, wording: Phrase, symbols: Mapping[int, str]) -> Change:
        drawing, grid = list(self.document.model.grid), self.operation.grid
        for cell, index in enumerate(grid.indices):
            drawing[index] = symbols.get(cell, drawing[index])
        return Change("zones", 1, wording, {("grid",): "".join(drawing)})
