"""Packs between bots. One match is a whole campaign, in which each game starts with what the last one left."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from playproof.authoring.balancing.arena import Arena, Breakdown, Change, Ground, Lean, Match, Played
from playproof.authoring.balancing.subjects import UnplayableError, ready_arena
from playproof.authoring.balancing.wording import GAME
from playproof.authoring.campaigns.proving import begun_with, start_in_words
from playproof.authoring.campaigns.reading import read_pack
from playproof.authoring.campaigns.routes import Routes, Stage, Start, State
from playproof.authoring.checking import Project
from playproof.authoring.kinds import kind_of
from playproof.authoring.loading.workspace import unsuited
from playproof.schemas import limits
from playproof.schemas.language import COLON, Phrase, joined
from playproof.schemas.pack import Bundle, Episode
from playproof.validators.document import Document
from playproof.validators.house_rules import house_rules_of

# Bots may never win an episode that is played again until it is won.
_MOST_TRIES = 10
_GIVEN_UP = "given-up"


class Campaign(Arena):
    games, tuning_games, batch, expert_games = 200, 0, 2, 50
    listed = limits.CAMPAIGN_STARTS
    unit, match = GAME, Phrase("campaign", "campagne")

    def __init__(self, document: Document[Bundle], players: int | None) -> None:
        contents = document.once(read_pack)
        self.routes = routes = contents.routes or _in_order(contents.parts)
        self._arenas = {
            (index, start): ready_arena(Project([begun_with(stage.document, start)]), players)
            for index, stage in enumerate(routes.stages)
            for start in routes.starts(index)
        }
        arenas = list(self._arenas.values())
        not_played = {(rule.source.path, rule.at): rule for arena in arenas for rule in house_rules_of(arena.document)}
        super().__init__(replace(document, left_to_players=list(not_played.values())), None)
        self.players, self.player_counts, self._last = players, arenas[0].player_counts, arenas[-1]
        self.seats = list(dict.fromkeys(seat for arena in arenas for seat in arena.seats))
        self._keys = [f"{number}/{stage.episode.label}" for number, stage in enumerate(routes.stages, 1)]
        self._names: dict[str, Phrase] = {}
        # The key of the breakdown that lists each episode. Episodes of different games have different outcomes.
        self._lists: dict[int, str] = {}
        self._describe()

    def _describe(self) -> None:
        outcomes: dict[str, Phrase] = {}
        causes: dict[str, Phrase] = {}
        lists: dict[tuple[str, ...], str] = {}
        by_episode: dict[str, Breakdown] = {}
        by_start: dict[str, Breakdown] = {}
        last = Phrase("{result} in the last game", "{result} à la dernière partie")
        given_up = Phrase("given up after {n} tries", "abandon après {n} essais")(n=_MOST_TRIES)
        for (index, start), arena in self._arenas.items():
            stage, key, results = self.routes.stages[index], self._keys[index], arena.outcomes
            title = self._names[key] = joined([f"{index + 1}. ", stage.document.model.title.phrase], "")
            self._names[_key_of(start)] = start_in_words(self.routes, stage, start)
            self._lists[index] = lists.setdefault(tuple(results), f"episode-{len(lists) + 1}" if lists else "episode")
            by_episode[self._lists[index]] = Breakdown(Phrase("Episode", "Épisode"), results)
            by_start[key] = Breakdown(title, results)
            outcomes |= {winner: last(result=words) for winner, words in results.items()}
            endings = {**results, _GIVEN_UP: given_up}
            causes |= {f"{key}/{ending}": title + COLON + words for ending, words in endings.items()}
        self.outcomes, self.breakdowns = outcomes, by_episode | by_start
        self.causes = causes  # type: ignore[misc]

    def play(self, match: Match) -> Played:
        state: State | None = self.routes.first
        tries, groups = Counter[int](), []
        while state:
            index, start = state.episode, self.routes.start_of(state)
            seed = match.seed * limits.PACK_PARTS * _MOST_TRIES + tries.total()
            game, key = self._arenas[index, start].play(replace(match, seed=seed)), self._keys[index]
            groups += [(self._lists[index], key, game.outcome), (key, _key_of(start), game.outcome)]
            tries[index] += 1
            state, cause = self.routes.after(state, game.outcome, game.counters), f"{key}/{game.outcome}"
            if state and tries[state.episode] == _MOST_TRIES:
                cause = f"{self._keys[state.episode]}/{_GIVEN_UP}"
                break
        return Played(game.outcome, tries.total(), cause, groups)

    def group_name(self, breakdown: str, group: str) -> Phrase:
        return self._names[group]

    def lean(self, outcomes: Counter[str]) -> Lean:
        return self._last.lean(outcomes)

    def grounds(self) -> Mapping[str, Ground]:
        return {}

    def changes(self) -> Iterator[Change]:
        return iter(())


def _key_of(start: Start) -> str:
    return " ".join([*start.cards, *(f"{name}={value}" for name, value in start.counters)]) or "-"


def _in_order(parts: list[Document[Any]]) -> Routes:
    """The scenarios of a pack that is not a campaign, as episodes that hand nothing on."""
    games = [(part, describe(part)) for part in parts if (describe := kind_of(part).episode)]
    if not games:
        raise UnplayableError([unsuited(parts[0], lambda kind: kind.episode)])
    stages = [
        Stage(Episode.model_construct(scenario=part.path.name), part, game, (), below if games[below:] else None)
        for below, (part, game) in enumerate(games, 1)
    ]
    routes = Routes(stages, {})
    routes.explore()
    return routes
