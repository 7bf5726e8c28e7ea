"""What a seat can do, how a record writes it, and why the rules may refuse it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import prod
from string import digits
from typing import NamedTuple, overload

from playproof.engine.core.board import Cell
from playproof.schemas.language import COLON, Phrase, joined


class Action(NamedTuple):
    """One thing that a seat or chance does. Its `Verb` says how it is written and what each value is."""

    verb: str
    # The Agent or robot that acts.
    piece: str = ""
    # Cards, other pieces and plain words, as a record spells them.
    names: tuple[str, ...] = ()
    cells: tuple[Cell, ...] = ()


class Choice(NamedTuple):
    """Something to pick now: a whole action, or the beginning of a long one, such as the first steps of a route."""

    action: Action
    is_whole: bool = True


class Verb(NamedTuple):
    """One sort of action: its line in a record, such as `{piece} to {cells}`, and its words for a player.

    `{cell}` and `{column}` take the action's next cell. `{card}`, `{other}` (a piece) and `{word}` take its next name.
    A plural takes all that are left, and a digit tells two blanks of one sort apart. A blank may stay empty.
    """

    notation: str
    words: Phrase
    # Whether several in a row by one piece share a line, as in `step bolt E5 F5`.
    shares_a_line: bool = False

    def _filled(self, action: Action, cell_name: Callable[[Cell], str]) -> Iterator[tuple[str, str, Sequence[str]]]:
        """Each word of the notation, with its sort (none for a fixed word) and what stands in its place."""
        names, cells = action.names, [cell_name(cell) for cell in action.cells]
        for word in self.notation.split():
            blank = word[1:-1] if word[0] == "{" else ""
            sort, size = blank.rstrip(digits + "s"), len(names) + len(cells) if blank.endswith("s") else 1
            if sort in ("", "piece"):
                yield blank, sort, [action.piece if sort else word]
            elif sort in ("cell", "column"):
                yield blank, sort, [cell.rstrip(digits * (sort == "column")) for cell in cells[:size]]
                cells = cells[size:]
            else:
                yield blank, sort, names[:size]
                names = names[size:]

    def line(self, action: Action, cell_name: Callable[[Cell], str]) -> str:
        return " ".join(word for _, _, words in self._filled(action, cell_name) for word in words)

    def touched(self, action: Action, *sorts: str) -> list[str]:
        """The action's values of those sorts, such as its cards."""
        return [word for _, sort, words in self._filled(action, str) if sort in sorts for word in words]

    def said(self, action: Action, cell_name: Callable[[Cell], str], title: Callable[[str], Phrase | str]) -> Phrase:
        """The action in a player's words. Values that `words` has no blank for follow a colon."""
        filled = [(blank, words) for blank, _, words in self._filled(action, cell_name) if blank]
        values = {blank: joined(map(title, words), ", ") for blank, words in filled}
        rest = [value for blank, value in values.items() if value and f"{{{blank}}}" not in self.words.en]
        return self.words(**values) + (COLON + joined(rest, ", ") if rest else "")


@dataclass(frozen=True)
class Throws(Sequence[Action]):
    """Every way that some dice can fall, each made on demand: four dice have 1,296."""

    dice: tuple[tuple[str, ...], ...]

    def __len__(self) -> int:
        return prod(map(len, self.dice))

    def __contains__(self, action: object) -> bool:
        if not isinstance(action, Action) or action.verb != "roll" or len(action.names) != len(self.dice):
            return False
        return all(face in die for face, die in zip(action.names, self.dice, strict=True))

    @overload
    def __getitem__(self, index: int) -> Action: ...
    @overload
    def __getitem__(self, index: slice) -> list[Action]: ...
    def __getitem__(self, index: int | slice) -> Action | list[Action]:
        """From every die's first face to every die's last."""
        chosen = range(len(self))[index]
        if isinstance(chosen, range):
            return [self[at] for at in chosen]
        faces = []
        for die in self.dice:
            chosen, side = divmod(chosen, len(die))
            faces.append(die[side])
        return Action("roll", "", tuple(faces))


@dataclass(frozen=True)
class Refusal:
    """Why an action is refused: a reason from the game's wording, called with the values for its blanks."""

    problem: Phrase
    # Left out, the player is shown some legal lines instead.
    fix: Phrase | None = None
    values: Mapping[str, object] = field(default_factory=dict)

    def __call__(self, **values: object) -> "Refusal":
        return replace(self, values=values)


class RefusedError(Exception):
    """A line of play that is badly written or breaks a rule."""

    def __init__(self, refusal: Refusal, hint: Phrase | None = None) -> None:
        fix = refusal.fix(**refusal.values) if refusal.fix else hint
        assert fix
        self.refusal, self.problem, self.fix = refusal, refusal.problem(**refusal.values), fix
        super().__init__(self.problem.en)


def refusal(en: str, fr: str) -> Refusal:
    """A reason with no fix of its own."""
    return Refusal(Phrase(en, fr))
