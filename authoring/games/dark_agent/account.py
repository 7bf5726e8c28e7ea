"""A move of Dark Agent in words."""

from collections.abc import Iterator

from playproof.authoring.playing.tabletop import Move, counters_told
from playproof.engine.core.flow import Event
from playproof.engine.dark_agent import rounds
from playproof.engine.dark_agent.game import Espionage
from playproof.engine.dark_agent.table import Happening
from playproof.engine.dark_agent.words import OBJECTIVE
from playproof.schemas.cells import column_name
from playproof.schemas.language import COLON, Phrase, counted, joined, listed

_DEEDS = {
    "launch": Phrase("{who} launches a satellite over {first}", "{who} lance un satellite en {first}"),
    "move": Phrase("{who} moves a satellite from {first} to {last}", "{who} déplace un satellite de {first} à {last}"),
    "swap": Phrase(
        "{who} swaps a satellite from {first} to {last}, with {name}",
        "{who} permute un satellite de {first} à {last}, avec {name}",
    ),
    "super": Phrase("{who} plays a super-satellite over {first}", "{who} joue un super-satellite en {first}"),
    "draw": Phrase("{name} is drawn", "carte piochée : {name}"),
    "discard": Phrase("{who} discards {name}", "{who} défausse {name}"),
    "roll": Phrase("the dice show {name}", "les dés donnent {name}"),
    "vote": Phrase("{who} votes for {name}", "{who} vote pour {name}"),
}
_EVENTS: dict[str, Phrase] = {
    Happening.SPOTTED: Phrase("{who} spots {card} on {cell}", "{who} repère {card} en {cell}"),
    Happening.COLLECTED: Phrase("{who} takes it", "{who} prend cette carte"),
    Happening.USED: Phrase("{who} uses {card}", "{who} utilise {card}"),
    Happening.MOVED: Phrase("{card} goes to {cell}", "{card} passe en {cell}"),
    Happening.REINFORCED: Phrase("{card} enters on {cell}", "{card} entre en {cell}"),
    Happening.RECRUITED: Phrase("{who} turns {card}, on {cell}", "{who} retourne {card}, en {cell}"),
    Happening.ATTACKED: Phrase("{who} attacks {card}, on {cell}", "{who} attaque {card}, en {cell}"),
    Happening.CAPTURED: Phrase(
        "{who} captures {card}, with an attack of {n}", "{who} capture {card}, avec {n} en attaque"
    ),
    Happening.SENT_HOME: Phrase("{card} goes back to its board", "{card} retourne sur son plateau"),
    Happening.SAVED: Phrase("a vest saves {card}", "un gilet sauve {card}"),
    Happening.FAILED: Phrase("the attack of {n} fails", "l’attaque de {n} échoue"),
    Happening.ATTEMPTS_PLACED: Phrase("{card} gets attempt markers: {n}", "{card} reçoit des pions Tentative : {n}"),
    Happening.RECALLED: Phrase("{card} is recalled", "{card} est rappelé"),
    Happening.PEACE: Phrase("the UN votes for peace: the rows move up", "l’ONU vote la paix : les rangées montent"),
    Happening.WAR: Phrase("the UN votes for war: the rows stay", "l’ONU vote la guerre : les rangées restent"),
}
_ORBIT_VERBS = ("launch", "move", "swap", "super")


def spots(table: Espionage, verb: str, cells: tuple[int, ...]) -> list[str]:
    """A satellite's place is its column."""
    return [column_name(cell) if verb in _ORBIT_VERBS else table.cell_name(cell) for cell in cells]


def told(move: Move[Espionage], seat: str | None) -> Iterator[Phrase]:
    before, (verb, _, names, cells), after = move
    who, places = before.title(before.turn), spots(before, verb, cells) or [""]
    if verb == "vote" and seat not in (None, before.turn):
        yield Phrase("{who} votes", "{who} vote")(who=who)
    elif verb in _DEEDS:
        yield _DEEDS[verb](who=who, first=places[0], last=places[-1], name=listed(map(before.title, names)))
    elif verb == "deal" and not any(isinstance(step, rounds.Launch) for step in before.steps):
        yield Phrase("{name} is laid on {cell}", "{name} arrive en {cell}")(name=before.title(names[0]), cell=places[0])
    if verb == "vote" and seat is not None and not any(after.votes):
        votes = (vote or names[0] for vote in before.votes)
        hands = (
            joined([before.title(voter), before.title(vote)], COLON)
            for voter, vote in zip(before.seats, votes, strict=True)
        )
        yield joined(hands, ", ")
    yield from (_event(after, event) for event in after.events if event.kind in _EVENTS)
    if after.objectives_taken > before.objectives_taken:
        taken = Phrase("{taken} of {required} captured", "{taken} sur {required} en tout")
        yield taken(taken=counted(after.objectives_taken, OBJECTIVE), required=after.scenario.required)
    yield from counters_told(after.triggers, before.tracks, after.tracks)


def _event(table: Espionage, event: Event) -> Phrase:
    cell = "" if event.cell is None else table.cell_name(event.cell)
    card = table.title(event.name) or Phrase("nothing", "une case vide")
    return _EVENTS[event.kind](who=table.title(event.piece), card=card, cell=cell, n=event.amount)
