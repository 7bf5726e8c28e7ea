"""The page of a mission's own actions, triggers and tracks, and the notes on the sentences that a designer reworded."""

import re
from collections.abc import Iterator
from typing import Any

from playproof.authoring.games.burncycle.printing.card_words import spelt_out
from playproof.authoring.games.burncycle.printing.component_cards import SORTS, Chosen, ability_words
from playproof.authoring.games.burncycle.printing.rule_words import Names, action_words, trigger_words
from playproof.authoring.printing.own_rules import Entry, rules_page, tracks_of
from playproof.authoring.printing.press import Press, Section
from playproof.engine.burncycle.scenario import Scenario
from playproof.schemas.burncycle.components import Components, title_of
from playproof.schemas.burncycle.conditions import models_in
from playproof.schemas.burncycle.effects import Alert, Effect, Perk, Worded
from playproof.schemas.burncycle.mission import Mission
from playproof.schemas.burncycle.team import Ability
from playproof.schemas.burncycle.triggers import Outcome, OwnAction, OwnRules, Trigger
from playproof.schemas.language import NOTHING, Phrase, joined
from playproof.schemas.model import KeyPath, Model
from playproof.validators.burncycle.own_rules import counters_of
from playproof.validators.document import Document
from playproof.validators.triggers import Located, counters_at

_HELD = ("robots", "equipment", "mods")


def special_rules(
    document: Document[Mission], scenario: Scenario, names: Names, title: str, press: Press
) -> list[Section]:
    """A piece's own rules are on its card, and only their tracks are here."""
    entries: list[Entry] = []
    for source in (source for source in scenario.rulebook.sources if not source.is_piece):
        floor = NOTHING
        if source.at and len(scenario.levels) > 1:
            floor = Phrase("Floor {n}", "Étage {n}")(n=scenario.levels[int(source.at[1])].floor.number)
        for key, action in source.rules.actions.items():
            at = (*source.at, "actions", key)
            name = press.text(document, (*at, "name"), action.name or press.say(title_of(key, None)))
            words = _worded(document, at, action, names, press)
            entries.append((joined([*filter(None, [floor]), name], " · "), words))
        for index, trigger in enumerate(source.rules.triggers):
            entries.append((floor, _worded(document, (*source.at, "triggers", index), trigger, names, press)))
    tracks = tracks_of(counters_of(document, scenario.rulebook.sources), press)
    lead = Phrase(
        "Where several of these rules apply at once, play them in order. The effects of one never set off another.",
        "Si plusieurs de ces règles s’appliquent au même moment, jouez-les dans l’ordre. Les effets de l’une n’en "
        "déclenchent jamais une autre.",
    )
    return [rules_page(title, entries, tracks, lead=lead if entries[1:] else NOTHING)] if entries or tracks else []


def tracks_page(document: Document[Components], title: str, press: Press) -> list[Section]:
    """For components that are printed by themselves."""
    counters: dict[str, Located[Any]] = {}
    for at, model in models_in(document.model):
        if isinstance(model, OwnRules):
            counters |= counters_at(document, (*at, "counters"), model.counters)
    return [rules_page(title, [], tracks_of(counters, press))] if counters else []


def _worded(document: Document[Any], at: KeyPath, rule: Trigger | OwnAction, names: Names, press: Press) -> str:
    """The rule's sentence. The notes show it as played wherever the designer's words stand in it."""
    is_held = at[0] in _HELD

    def sentence(of: Any) -> Phrase:
        return (trigger_words if isinstance(of, Trigger) else action_words)(of, names, is_held)

    if rule.text:
        return press.wording(document, (*at, "text"), rule.text, sentence(_unworded(rule)))
    for path, part in _reworded(rule, at):
        press.wording(document, (*path, "text"), part.text, sentence(_unworded(rule)))
    return press.text(document, at, press.say(sentence(rule)))


def _reworded(model: Model, at: KeyPath) -> Iterator[tuple[KeyPath, Worded]]:
    parts = models_in(model, at)
    return ((path, part) for path, part in parts if isinstance(part, Worded) and part.text and not part.is_text_alone)


def _unworded(value: Any) -> Any:
    """A copy without the designer's wording, at any depth."""
    if isinstance(value, tuple) and not hasattr(value, "_fields"):
        return tuple(map(_unworded, value))
    if not isinstance(value, Worded | Trigger | OwnAction):
        return value
    return value.model_copy(update={key: _unworded(item) for key, item in value if item} | {"text": None})


def note_cards_wording(chosen: Chosen, names: Names, press: Press) -> None:
    """Lets the notes show what each of the designer's own sentences on a card stands for."""
    for key, pieces in chosen.items():
        for name, (home, at) in pieces.items():
            piece = getattr(names.kit, key)[name]
            for path, model in models_in(piece, at) if at[0] == key else ():
                if isinstance(model, Trigger | OwnAction):
                    _worded(home, path, model, names, press)
            for path, part in _reworded(piece, at):
                if isinstance(part, Outcome) or {"triggers", "actions"} & set(path[2:]):
                    continue
                if isinstance(part, Effect | Perk | Alert):
                    played = spelt_out(part)
                elif isinstance(part, Ability):
                    played = ability_words(_unworded(part), names)
                else:
                    played = joined([SORTS[key].fields(_unworded(part), names)["text"]], "")
                plain = (" ".join(re.sub(r"<\w+>|\*\*", "", text).split()) for text in (played.en, played.fr))
                press.wording(home, (*path, "text"), part.text, Phrase(*plain))
