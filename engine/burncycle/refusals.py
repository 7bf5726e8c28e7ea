"""Why a line of a record can't be played."""

from difflib import get_close_matches

from playproof.engine.burncycle import words
from playproof.engine.burncycle.rules.asking import Question
from playproof.engine.burncycle.rules.table import Table
from playproof.engine.core.game import InvalidActionError
from playproof.schemas.language import Phrase, counted, quoted

_VERBS = """abandon access actions adjust alter breach captain captain-chip degrade dice discard draw end force give
ignore inputs install investigate ip keep key keypad leave lose mainframe move network network-card option pair pass
patrol pay place post pursue push ready reboot remove repair reroll reserve roll route scrap send share skip-to spend
stay step stop strike swap-ping take target terminal toward turn unlock upgrade use"""


def check_verb(verb: str) -> None:
    if verb not in (verbs := _VERBS.split()):
        close = get_close_matches(verb[:50], verbs, n=1)
        fix = Phrase("a line starts with a word such as {verb}", "une ligne commence par un mot comme {verb}")
        problem = Phrase("{verb} is not a word of this game", "{verb} n’est pas un mot de ce jeu")
        raise InvalidActionError(problem(verb=quoted(verb)), fix(verb=quoted(close[0] if close else "move")))


def why_not(table: Table, question: Question, line: str) -> tuple[Phrase, Phrase]:
    """The problem and the fix."""
    if table.outcome:
        over = Phrase("the game is over: {how}", "la partie est finie : {how}")(how=words.standing(table, question))
        return over, Phrase("remove this line and those after it", "retirez cette ligne et les suivantes")
    verb, *rest = line.split(" ")
    problem = _bad_step(table, question, *rest) if question.topic == verb == "step" and len(rest) == 2 else None
    waiting = Phrase(
        "{line} can't be played here: the game waits for {what}", "{line} ne peut être joué ici : le jeu attend {what}"
    )(line=quoted(line), what=words.TOPICS[question.topic])
    return problem or waiting, Phrase("write {lines}", "écrivez {lines}")(lines=words.possible(question, verb))


def _bad_step(table: Table, question: Question, name: str, cell: str) -> Phrase | None:
    robot = next((robot for robot in table.actors if robot.name == name), None)
    if not robot:
        return Phrase("{name} can't move in this turn", "{name} ne peut pas bouger pendant ce tour")(name=quoted(name))
    floor = table.floor
    way = next((way for way in floor.exits[robot.cell] if floor.names[way.to] == cell), None)
    if not way:
        problem = Phrase("{name} is on {here}, and can't step to {cell}", "{name} est en {here}, sans accès à {cell}")
    elif not table.is_open(way) and way.edge in floor.doors:
        problem = Phrase("the door from {here} to {cell} is locked", "la porte entre {here} et {cell} est verrouillée")
    elif not table.is_open(way):
        problem = Phrase("a wall stands between {here} and {cell}", "un mur sépare {here} de {cell}")
    elif not table.is_free(way.to):
        problem = Phrase("{cell} is taken", "{cell} est occupée")
    else:
        problem = Phrase("with {left} left, {name} can't leave {here}", "avec {left}, {name} ne peut quitter {here}")
    return problem(
        name=name, here=floor.names[robot.cell], cell=cell, left=counted(int(question.about[0]), words.POINT)
    )
