"""Checks the names in a designer's own rules, warns of triggers that can't fire, and finds the house rules."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from playproof.engine.burncycle.objectives import cells_of
from playproof.engine.burncycle.own_rules import Source
from playproof.engine.burncycle.scenario import STOCK_CAPTAIN, STOCK_THREAT_CARD, Scenario, line_up, sources
from playproof.schemas.burncycle.components import DECKS, Components, title_of
from playproof.schemas.burncycle.conditions import Condition, Visit, models_in
from playproof.schemas.burncycle.effects import Worded
from playproof.schemas.burncycle.goal import Feat, Goal
from playproof.schemas.burncycle.mission import PLAYER_COUNTS, Aim, Mission
from playproof.schemas.burncycle.triggers import Outcome, When
from playproof.schemas.language import NOTHING, Phrase, quoted
from playproof.schemas.model import KeyPath, Model
from playproof.validators.components import defined_in, is_usable_name, own_components
from playproof.validators.document import Document
from playproof.validators.house_rules import leave_to_players
from playproof.validators.rules import values
from playproof.validators.triggers import (
    Counters,
    Located,
    Never,
    check_triggers,
    counters_at,
    knows_counter,
    warn_of_idle_triggers,
)

_ACTION = Phrase("one of the `actions` in force here", "l’une des `actions` en vigueur ici")
_MARKER = Phrase("a marker of a floor's `setup`", "un marqueur du `setup` d’un étage")
_TOKEN = Phrase("a token that some `drop` puts down", "un jeton posé par un `drop`")
_CAPTIVE = Phrase("one of this floor's `captives`", "l’un des `captives` de cet étage")


class _Rule(NamedTuple):
    """A trigger, an action or the face of a die, as the shared checks see it."""

    source: Source
    when: When | None
    conditions: Sequence[Condition]
    then: Sequence[Outcome]
    times: int | None


def home_of(document: Document[Mission], source: Source) -> Document[Any]:
    """The file in which the rules of `source` are written."""
    key = str(source.at[0]) if source.is_piece else ""
    return defined_in(own_components(document), [key])[key][str(source.at[1])] if key else document


def counters_of(document: Document[Mission], found: Sequence[Source]) -> Counters:
    each = (counters_at(home_of(document, one), (*one.at, "counters"), one.rules.counters) for one in found)
    return {name: counter for counters in each for name, counter in counters.items()}


def _rules_of(document: Document[Mission], found: Sequence[Source]) -> Iterator[Located[_Rule]]:
    for source in found:
        home = home_of(document, source)
        for index, one in enumerate(source.rules.triggers):
            rule = _Rule(source, one.when, one.conditions, one.then, one.times)
            yield Located(home, (*source.at, "triggers", index), rule)
        for name, own in source.rules.actions.items():
            yield Located(home, (*source.at, "actions", name), _Rule(source, None, own.conditions, own.then, own.times))


def floor_index(mission: Mission, at: KeyPath) -> int | None:
    """The floor that a place in the mission is about. None for all of them."""
    return int(at[1]) if at[:1] == ("floors",) else len(mission.floors) - 1 if at[:1] == ("win",) else None


def check_own_rules(document: Document[Mission], kit: Components) -> None:
    """The mission's captain, threat card and robots must be known."""
    mission, found = document.model, sources(document.model, kit)
    counters = counters_of(document, found)
    check_triggers(counters, list(_rules_of(document, found)), has_all_counters=False)
    _check_repeats(document, found, kit)
    written = [(document, at, model) for at, model in models_in(mission)]
    for source in (source for source in found if source.is_piece):
        written += [(home_of(document, source), at, model) for at, model in models_in(source.rules, source.at)]
    _find_house_rules(document, kit)
    storeys = range(len(mission.floors))

    def is_whole(key: str) -> bool:
        """If not, a name that is unknown may only be the echo of another mistake."""
        return document.intact(key) and all(document.intact("floors", index, key) for index in storeys)

    tokens = {model.drop for _, _, model in written if isinstance(model, Outcome) and model.drop}
    for home, at, model in written:
        index = floor_index(mission, at) if home is document else None
        setups = [mission.floors[one].setup for one in storeys if index in (None, one)]
        for path, name, sort in _names_in(model):
            path = (*at, *path)
            if sort == "counter" and is_whole("counters"):
                knows_counter(home, path, name, counters, isinstance(model, Outcome))
            elif sort == "action" and is_whole("actions"):
                in_force = (one for one in found if index is None or one.reaches(index))
                home.knows(path, name, [name for one in in_force for name in one.rules.actions], _ACTION)
            elif sort == "token" and is_whole("actions") and is_whole("triggers"):
                home.knows(path, name, tokens, _TOKEN)
            # A piece may serve in other missions, with other markers.
            elif sort == "marker" and home is document and is_whole("setup"):
                home.knows(path, name, [marker.name for setup in setups for marker in setup.markers], _MARKER)
            elif sort == "captive" and is_whole("setup"):
                home.knows(path, name, [name for setup in setups for name in setup.captives], _CAPTIVE)
        is_of_a_captive = isinstance(model, Visit) and model.robot == "captive" and is_whole("setup")
        if is_of_a_captive and not any(storey.setup.captives for storey in mission.floors[: (index or 0) + 1]):
            problem = Phrase("there is no captive by this floor", "il n’y a encore aucun captif à cet étage")
            fix = Phrase("add one under `setup: captives`", "ajoutez-en un sous `setup: captives`")
            document.report(values.CONFLICT, (*at, "robot"), problem=problem, fix=fix)


def _names_in(model: Model) -> Iterator[tuple[KeyPath, str, str]]:
    """Each name that the model itself uses, with its keys and the sort of thing that it names."""
    sorts: dict[str, str] = {}
    match model:
        case Condition():
            sorts = {"counter": "counter", "carrying": "marker", "token": "token"}
        case Goal():
            sorts = {"counter": "counter", "repair": "captive"}
        case Feat():
            sorts = {"name": "action"}
        case When():
            sorts = {"action": "action", "failed": "action", "pick_up": "marker"}
        case Outcome():
            sorts = {"lift": "token"}
            yield from (((key, name), name, "counter") for key in ("add", "set") for name in getattr(model, key))
    yield from (((key,), getattr(model, key), sorts[key]) for key in model.given(*sorts))


def _check_repeats(document: Document[Mission], found: Sequence[Source], kit: Components) -> None:
    def check(home: Document[Any], at: KeyPath, names: Collection[str], seen: set[str]) -> None:
        for name in names:
            if name in seen:
                home.findings.append(values.REPEATED_NAME.at(home.tree.key_span(*at, name), name=quoted(name)))
            elif at[-1] != "counters":
                is_usable_name(home, (*at, name), is_taken=at[-1] == "captives" and name in kit.robots)
            seen.add(name)

    counters, actions, captives = set[str](), set[str](), set[str]()
    for source in found:
        check(home_of(document, source), (*source.at, "counters"), source.rules.counters, counters)
        check(home_of(document, source), (*source.at, "actions"), source.rules.actions, actions)
    for index, storey in enumerate(document.model.floors):
        check(document, ("floors", index, "setup", "captives"), storey.setup.captives, captives)


def _find_house_rules(document: Document[Mission], kit: Components) -> None:
    mission = document.model
    for at, model in models_in(mission):
        if isinstance(model, Aim | Worded) and model.text and model.is_text_alone and document.intact(*at):
            name = Phrase("Objective", "Objectif") if isinstance(model, Aim) else NOTHING
            leave_to_players(document, document, (*at, "text"), model.text, name)
    in_use = {
        "captains": [mission.captain or STOCK_CAPTAIN],
        "threat_cards": [mission.threat_card or STOCK_THREAT_CARD],
        "robots": line_up(mission, kit, max(mission.player_counts, default=max(PLAYER_COUNTS))),
        **{deck: [name for name, card in getattr(kit, deck).items() if card.count] for deck in DECKS},
    }
    for key, homes in defined_in(own_components(document), in_use).items():
        for name in (name for name in in_use[key] if name in homes):
            piece = getattr(kit, key)[name]
            for at, model in models_in(piece, (key, name)):
                if isinstance(model, Worded) and model.text and model.is_text_alone:
                    leave_to_players(document, homes[name], (*at, "text"), model.text, title_of(name, piece.name))


def rules_and_faces(document: Document[Mission], found: Sequence[Source]) -> list[Located[_Rule]]:
    """All that can change a counter: triggers, actions, and the faces of the dice that they roll."""
    rules = list(_rules_of(document, found))
    faces = [
        Located(rule.document, rule.at, _Rule(rule.value.source, None, (), (face,), None))
        for rule in rules
        for effect in rule.value.then
        for face in getattr(effect, "roll", ())
    ]
    return [*rules, *faces]


def review_own_rules(document: Document[Mission], scenario: Scenario) -> None:
    found = scenario.rulebook.sources
    rules = rules_and_faces(document, found)
    warn_of_idle_triggers(counters_of(document, found), rules, lambda rule: _why_never(scenario, rule))


def _why_never(scenario: Scenario, rule: _Rule) -> Never | None:
    if not (when := rule.when):
        return None
    levels = [level for index, level in enumerate(scenario.levels) if rule.source.reaches(index)]
    storeys = [storey for index, storey in enumerate(scenario.mission.floors) if rule.source.reaches(index)]
    other = Phrase("change `when`, or remove the trigger", "changez `when`, ou retirez ce déclencheur")
    if when.threat and when.threat >= (limit := scenario.threat_card.limit):
        problem = Phrase("the mission has failed by space {n}", "la mission a échoué dès la case {n}")(n=limit)
    elif when.failed and not scenario.rulebook.actions[when.failed][1].test:
        problem = Phrase("this action has no `test` to fail", "cette action n’a pas de `test` à rater")
    elif when.objective and not any(
        one.goal for storey in storeys for one in storey.objectives[when.objective - 1 :][:1]
    ):
        problem = Phrase("no objective with a `goal` has this number", "aucun objectif avec un `goal` n’a ce numéro")
    elif rule.source.is_piece:
        # It may fire in another mission.
        return None
    elif when.place and not any(cells_of(level.floor, when.place) for level in levels):
        problem = Phrase("this place has no cell", "ce lieu n’a aucune case")
    elif when.word in ("terminal", "cache") and not any(getattr(level.floor, f"{when.word}s") for level in levels):
        problem = Phrase("the plan has none of these", "le plan n’en a pas")
    elif "captain" in (when.shut_down, when.attacked) and all(
        unit.level for level in scenario.levels for unit in level.units
    ):
        problem = Phrase("the captain is on no floor", "le capitaine n’est à aucun étage")
    else:
        return None
    return Never(("when",), problem, other)
