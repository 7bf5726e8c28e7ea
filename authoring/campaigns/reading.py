"""Reads a pack, and checks that its episodes and branches make a campaign."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from playproof.authoring.campaigns.routes import Routes, Stage, TooManyStatesError
from playproof.authoring.checking import is_readable
from playproof.authoring.kinds import Playable, kind_of, kinds_of
from playproof.schemas import limits
from playproof.schemas.language import OR, Phrase, listed, quoted
from playproof.schemas.model import KeyPath
from playproof.schemas.pack import END, Branch, Bundle, episode_name
from playproof.validators.document import Document
from playproof.validators.rules import campaigns, files, values
from playproof.validators.triggers import counters_at, knows_counter


@dataclass(frozen=True)
class Contents:
    """A pack's documents in the order of their pages and, if it is a sound campaign, the ways through it."""

    parts: list[Document[Any]]
    routes: Routes | None


def read_pack(document: Document[Bundle]) -> Contents:
    pack = document.model
    if not (pack.contents or pack.episodes) and document.is_whole("contents") and document.is_whole("episodes"):
        document.findings.append(values.MISSING_KEY.at(document.tree.key_span("contents"), key="contents"))
    if pack.counters and not pack.episodes and document.is_whole("episodes"):
        problem = Phrase("`counters` has no effect without `episodes`", "`counters` est sans effet sans `episodes`")
        fix = Phrase("list the scenarios under `episodes`", "listez les scénarios sous `episodes`")
        document.findings.append(values.CONFLICT.at(document.tree.key_span("counters"), problem=problem, fix=fix))
    parts: list[Document[Any]] = []
    for path, part in document.linked.items():
        if part not in parts:
            parts.append(part)
        elif path[0] == "contents":
            document.report(values.REPEATED_NAME, path, name=quoted(document.span(*path).text))
    return Contents(parts, _read_campaign(document) if pack.episodes else None)


def _read_campaign(document: Document[Bundle]) -> Routes | None:
    pack = document.model
    scenarios = [document.linked.get(("episodes", index, "scenario")) for index in range(len(pack.episodes))]
    games = [_game_of(document, index, scenario) for index, scenario in enumerate(scenarios)]
    if pack.counters or any(branch.give for episode in pack.episodes for branch in episode.after):
        for scenario, game in zip(scenarios, games, strict=True):
            if scenario and game:
                scenario.is_an_episode = True
    names = _episode_names(document)
    stages = []
    for index, (episode, scenario, game) in enumerate(zip(pack.episodes, scenarios, games, strict=True)):
        below, targets = index + 1 if pack.episodes[index + 1 :] else None, []
        for number, branch in enumerate(episode.after):
            at = ("episodes", index, "after", number)
            _check_branch(document, at, branch, game, games)
            targets.append(below if branch.next is None else _target(document, (*at, "next"), branch.next, names))
        if scenario and game:
            _check_counters(document, scenario, game)
            stages.append(Stage(episode, scenario, game, targets, below))
    if len(stages) < len(pack.episodes) or document.tree.damaged or any(one.is_error for one in document.findings):
        return None
    routes = Routes(stages, pack.counters)
    if not (_explore(document, routes) and _check_routes(document, routes)):
        return None
    for state in routes.steps:
        stage = stages[state.episode]
        stage.document.carried_cards |= state.cards
        stage.document.carried_counters |= pack.counters.keys() & stage.game.counters.keys()
    return routes


def _game_of(document: Document[Bundle], index: int, scenario: Document[Any] | None) -> Playable | None:
    if not scenario:
        return None
    if not (describe := kind_of(scenario).episode):
        at = ("episodes", index, "scenario")
        wanted = listed((quoted(name) for name, kind in kinds_of(document).items() if kind.episode), OR)
        fix = Phrase("list it under `contents` instead", "listez-le plutôt sous `contents`")
        found = {"file": quoted(document.model.episodes[index].scenario), "found": quoted(scenario.model.kind)}
        document.report(files.WRONG_KIND, at, help=fix, wanted=wanted, **found)
        return None
    return describe(scenario) if all(map(is_readable, scenario.family())) else None


def _episode_names(document: Document[Bundle]) -> dict[str, int]:
    names: dict[str, int] = {}
    is_named = any(branch.next for episode in document.model.episodes for branch in episode.after)
    for index, episode in enumerate(document.model.episodes):
        if (names.setdefault(episode.label, index) != index or episode.label == END) and is_named:
            problem = Phrase("`next: {name}` would mean two things", "`next: {name}` aurait deux sens")
            fix = Phrase("give this episode a `name` of its own", "donnez à cet épisode un `name` bien à lui")
            at = ("episodes", index, "name" if episode.name else "scenario")
            document.report(values.CONFLICT, at, problem=problem(name=episode.label), fix=fix)
    return names


def _target(document: Document[Bundle], at: KeyPath, typed: str, names: dict[str, int]) -> int | None:
    name = episode_name(typed)
    if document.intact("episodes"):
        document.knows(at, name, [*names, END], Phrase("an episode of this pack", "un épisode de ce pack"))
    return names.get(name)


def _check_branch(
    document: Document[Bundle], at: KeyPath, branch: Branch, game: Playable | None, games: Sequence[Playable | None]
) -> None:
    pack = document.model
    if game:
        what = Phrase("a winner of this scenario", "un vainqueur de ce scénario")
        document.knows_each((*at, "winner"), branch.winner, list(game.winners), what)
    if document.intact("counters"):
        counters = counters_at(document, ("counters",), pack.counters)
        for index, test in enumerate(branch.conditions):
            knows_counter(document, (*at, "if", index, "counter"), str(test.counter), counters)
        for key in ("add", "set"):
            for name in getattr(branch, key):
                knows_counter(document, (*at, key, name), name, counters, is_key=True)
    for name, value in branch.set.items():
        if name in pack.counters and value > (most := pack.counters[name].max):
            problem = Phrase("{name} never goes above {n}", "{name} ne dépasse jamais {n}")(name=quoted(name), n=most)
            fix = Phrase("lower this value, or raise its `max`", "baissez cette valeur, ou augmentez son `max`")
            document.report(values.CONFLICT, (*at, "set", name), problem=problem, fix=fix)
    if all(games):
        cards = {name: card for other in games if other for name, card in other.cards.items()}
        what = Phrase("a card that these scenarios can carry", "une carte que ces scénarios peuvent transmettre")
        document.knows_each((*at, "give"), branch.give, cards, what)
    if document.intact("episodes"):
        given = {name: None for episode in pack.episodes for other in episode.after for name in other.give}
        what = Phrase("a card that a `give` hands out", "une carte remise par un `give`")
        document.knows_each((*at, "take"), branch.take, given, what)


def _check_counters(document: Document[Bundle], scenario: Document[Any], game: Playable) -> None:
    for name, counter in document.model.counters.items():
        if name in game.counters and (theirs := game.counters[name].value.max) != counter.max:
            problem = Phrase(
                "{name} goes up to {ours} here, and up to {theirs} in {file}",
                "{name} va jusqu’à {ours} ici, et jusqu’à {theirs} dans {file}",
            )(name=quoted(name), ours=counter.max, theirs=theirs, file=quoted(scenario.path.name))
            fix = Phrase("give it the same `max` in both", "donnez-lui le même `max` des deux côtés")
            document.report(values.CONFLICT, ("counters", name, "max"), problem=problem, fix=fix)


def _explore(document: Document[Bundle], routes: Routes) -> bool:
    """Whether the campaign is within the limits. Reports it if not."""
    try:
        routes.explore()
        if len({(state.episode, routes.start_of(state)) for state in routes.steps}) <= limits.CAMPAIGN_STARTS:
            return True
        limit = Phrase("{n} ways for a campaign's episodes to start", "{n} débuts d’épisode différents par campagne")
        limit = limit(n=limits.CAMPAIGN_STARTS)
    except TooManyStatesError:
        limit = Phrase("{n} ways for a campaign's episodes to end", "{n} fins d’épisode différentes par campagne")
        limit = limit(n=limits.CAMPAIGN_OUTCOMES)
    fix = Phrase(
        "carry fewer cards or counters, or give the counters a lower `max`",
        "transmettez moins de cartes ou de compteurs, ou baissez le `max` des compteurs",
    )
    document.findings.append(files.OVER_LIMIT.at(document.tree.key_span("episodes"), limit=limit, help=fix))
    return False


def _check_routes(document: Document[Bundle], routes: Routes) -> bool:
    """Reports what no route reaches, and where routes go wrong. False if a scenario can't take what it is handed."""
    reached = {state.episode for state in routes.steps}
    for index, stage in enumerate(routes.stages):
        if index not in reached:
            document.report(campaigns.UNREACHED, ("episodes", index, "scenario"), name=stage.episode.label)
        for number in range(len(stage.episode.after)) if index in reached else ():
            if (index, number) not in routes.taken:
                document.report(campaigns.NEVER_TAKEN, ("episodes", index, "after", number))
    if trapped := routes.endless():
        # The last to be reached is in the loop itself, not on the way to it.
        index = trapped[-1].episode
        document.report(campaigns.ENDLESS, ("episodes", index, "scenario"), name=routes.stages[index].episode.label)
    strangers = {
        (state.episode, card): state
        for state in reversed(routes.steps)
        for card in sorted(state.cards.difference(routes.stages[state.episode].game.cards))
    }
    for (index, card), state in strangers.items():
        for step in reversed(routes.way_to(state)):
            branches = routes.stages[step.before.episode].episode.after
            if step.branch is not None and card in (given := branches[step.branch].give):
                problem = Phrase(
                    "{card} is carried into {file}, which has no such card",
                    "{card} est transmise à {file}, qui n’a pas cette carte",
                )(card=quoted(card), file=quoted(routes.stages[index].episode.scenario))
                fix = Phrase(
                    "list the card's file under that scenario's `components`, or `take` the card back before",
                    "listez le fichier de la carte sous `components` dans ce scénario, ou reprenez-la avant (`take`)",
                )
                at = ("episodes", step.before.episode, "after", step.branch, "give", given.index(card))
                document.report(values.CONFLICT, at, problem=problem, fix=fix)
                break
    return not strangers
