"""A theatre as an episode of a campaign."""

from playproof.authoring.games.dark_agent.reading import operation_of
from playproof.authoring.kinds import Playable
from playproof.engine.dark_agent.scenario import SEATS
from playproof.engine.dark_agent.words import COLOURS
from playproof.schemas import nouns
from playproof.schemas.dark_agent.theatre import Theatre
from playproof.schemas.language import Phrase, counted, inflected, joined
from playproof.schemas.players import in_short
from playproof.validators.document import Document


def as_episode(document: Document[Theatre]) -> Playable:
    operation = operation_of(document)
    counts, wins = list(operation.scenarios), Phrase("{colour} wins", "{colour} gagne")
    winners = {seat: wins(colour=name) for seat, name in zip(SEATS[: max(counts)], COLOURS, strict=False)}
    players = joined([in_short(counts), inflected(max(counts), nouns.PLAYER)], " ")
    return Playable(
        [players, counted(document.model.rounds, nouns.ROUND)],
        {**winners, "tie": Phrase("it is a tie", "il y a égalité")},
        operation.own.counters,
        [trigger.value for trigger in operation.own.written],
    )
