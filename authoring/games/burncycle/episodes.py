"""A mission as an episode of a campaign."""

from playproof.authoring.games.burncycle.reading import heist_of
from playproof.authoring.kinds import Playable
from playproof.schemas import nouns
from playproof.schemas.burncycle.mission import Mission
from playproof.schemas.language import Phrase, counted, inflected, joined
from playproof.schemas.players import in_short
from playproof.validators.burncycle.own_rules import counters_of, rules_and_faces
from playproof.validators.document import Document

_WINNERS = {
    "team": Phrase("the team wins", "l’équipe gagne"),
    "corporation": Phrase("the team loses", "l’équipe perd"),
}


def as_episode(document: Document[Mission]) -> Playable:
    counts = document.model.player_counts
    players = joined([in_short(counts), inflected(max(counts), nouns.PLAYER)], " ")
    # The team, and so the robots whose rules count, depends on the number of players.
    found = [source for count in counts for source in heist_of(document).scenario(count).rulebook.sources]
    return Playable(
        [players, counted(len(document.model.floors), Phrase("floor", "étage"))],
        _WINNERS,
        counters_of(document, found),
        [rule.value for rule in rules_and_faces(document, found)],
    )
