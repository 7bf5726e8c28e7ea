"""Gathers the triggers, counters and house rules of a theatre and of its cards, and checks them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from playproof.engine.dark_agent.scenario import AIMED, OwnRule, Piece, Scenario
from playproof.schemas.dark_agent.theatre import Theatre
from playproof.schemas.dark_agent.triggers import CARD_EVENTS, TABLE_EVENTS, TURN_EVENTS, Trigger
from playproof.schemas.language import Phrase
from playproof.validators.dark_agent.catalogue import Catalogue
from playproof.validators.document import Document
from playproof.validators.house_rules import leave_to_players
from playproof.validators.triggers import (
    Counters,
    Located,
    Never,
    check_triggers,
    counters_at,
    triggers_at,
    warn_of_idle_triggers,
)

_NO_CARD = {
    "spot": Phrase("no such card is in use", "aucune carte de ce genre n’est en jeu"),
    "collect": Phrase("no such equipment card is in use", "aucun équipement de ce genre n’est en jeu"),
    "use": Phrase(
        "no such card in use is played from the hand or aimed at a cell",
        "aucune carte de ce genre en jeu ne se joue de la main ni ne vise une case",
    ),
    **dict.fromkeys(
        ("capture", "fail"),
        Phrase("no such card in use can be attacked", "aucune carte de ce genre en jeu ne peut être attaquée"),
    ),
    "holds": Phrase("no such card in use can be held", "aucune carte de ce genre en jeu ne peut être détenue"),
}


@dataclass(frozen=True)
class OwnRules:
    """The theatre's triggers and then those of its cards, each beside the place where it is written."""

    rules: tuple[OwnRule, ...]
    written: Sequence[Located[Trigger]]
    counters: Counters


def read_own_rules(
    document: Document[Theatre], catalogue: Catalogue, cards: Iterable[Piece], is_whole: bool
) -> OwnRules:
    """`is_whole` says that every file of components was read, so that an unknown name is a mistake."""
    theatre = document.model
    written = triggers_at(document, ("triggers",), theatre.triggers)
    rules = [catalogue.own_rule(trigger) for trigger in theatre.triggers]
    if is_whole:
        catalogue.check_named_cards(written)
    for card in cards:
        entry = catalogue.cards[card.key]
        written += entry.triggers(card.key)
        rules += [catalogue.own_rule(trigger, card) for trigger in entry.card.triggers]
        if entry.card.text and entry.has_text_alone:
            leave_to_players(document, entry.sources["text"], ("cards", card.key, "text"), entry.card.text, card.name)
    named = {test.counter for each in written for test in each.value.conditions}
    named |= {name for each in written for effect in each.value.then for name in effect.counters}
    counters = {name: counter for name, counter in catalogue.counters.items() if name in named}
    counters |= counters_at(document, ("counters",), theatre.counters)
    has_all_counters = is_whole and all(member.is_whole("counters") for member in document.family())
    check_triggers(counters, written, has_all_counters)
    return OwnRules(tuple(rules), written, counters)


def review_own_rules(own: OwnRules, scenario: Scenario) -> None:
    """`scenario` is that of the most players, in which triggers have the most occasions."""
    # Two cards may share one trigger, by a YAML alias, but each has a model of its own.
    rules = {id(rule.trigger): rule for rule in own.rules}

    def most_events(trigger: Trigger) -> int | None:
        word, rounds = trigger.when.word, len(_rounds_of(scenario, trigger))
        return rounds if word in TABLE_EVENTS else rounds * scenario.players if word in TURN_EVENTS else None

    warn_of_idle_triggers(own.counters, own.written, lambda each: _why_never(scenario, rules[id(each)]), most_events)


def _rounds_of(scenario: Scenario, trigger: Trigger) -> list[int]:
    """The rounds in which it may be raised. The last one has no vote."""
    last = scenario.rounds - (trigger.when.word in ("peace", "war"))
    return [number for number in range(1, last + 1) if number in trigger.on_rounds or not trigger.on_rounds]


def _why_never(scenario: Scenario, rule: OwnRule) -> Never | None:
    trigger, word = rule.trigger, rule.trigger.when.word
    if word in ("peace", "war") and not scenario.settings.un_vote:
        problem = Phrase("this theatre has no UN vote", "ce théâtre n’a pas de vote à l’ONU")
        return Never(("when",), problem, Phrase("write `when: round`", "écrivez `when: round`"))
    if not _rounds_of(scenario, trigger):
        problem = Phrase("the game ends with round {n}", "la partie s’arrête à la manche {n}")(n=scenario.rounds)
        if word in ("peace", "war"):
            problem += Phrase(", which has no vote", ", qui n’a pas de vote")
        fix = Phrase("name an earlier round, or raise `rounds`", "indiquez une manche plus tôt, ou augmentez `rounds`")
        return Never(("on_rounds",) if trigger.on_rounds else ("when",), problem, fix)
    fix = Phrase("change this, or see `decks` and `copies`", "modifiez ceci, ou voyez `decks` et `copies`")
    if word in CARD_EVENTS and not any(rule.waits_for(card) and _can(scenario, word, card) for card in scenario.cards):
        return Never(("when",), _NO_CARD[word], fix)
    for index, test in enumerate(trigger.conditions):
        names, word = (test.holds, "holds") if test.holds else (test.on_theatre, "spot")
        if names and not any(card.is_among(names) and _can(scenario, word, card) for card in scenario.cards):
            return Never(("if", index), _NO_CARD[word], fix)
    return None


def _can(scenario: Scenario, word: str, card: Piece) -> bool:
    """Whether a card of this sort can ever be spotted, collected, used, attacked or held."""
    is_equipment = card.type == "equipment"
    is_target = bool(card.dice) and (not card.invulnerable or scenario.settings.capture_invulnerable)
    by_word = {"spot": True, "collect": is_equipment, "use": is_equipment or card.effect in AIMED}
    return by_word.get(word, is_target or (word == "holds" and is_equipment))
