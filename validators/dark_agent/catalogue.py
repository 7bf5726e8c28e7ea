"""The cards and settings in force: the stock ones, under each of a designer's files in turn."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, get_args

from playproof.engine.dark_agent.scenario import AIMED, OwnRule, Piece, Settings
from playproof.schemas.dark_agent.components import Card, CardType, Components, Effect, Rules
from playproof.schemas.dark_agent.triggers import Trigger
from playproof.schemas.language import OR, Phrase, listed, quoted
from playproof.schemas.model import KeyPath, canonical_key
from playproof.schemas.triggers import Counter
from playproof.validators.components import is_usable_name
from playproof.validators.diagnostics import suggestion
from playproof.validators.document import Document
from playproof.validators.rules import values
from playproof.validators.triggers import Located, check_triggers, counters_at, triggers_at

CARD = Phrase("the name of a card", "le nom d’une carte")

_FIGURE = ("count", "points", "dice", "invulnerable")
_EFFECT = ("effect", "amount", "targets", "reach")
# For each type of card: the keys that it needs, and all those that mean something on it.
_KEYS = {
    "agent": (("level", "dice"), (*_FIGURE, "level")),
    "neutral": (("level", "dice"), (*_FIGURE, "level")),
    "sentinel": (("dice",), _FIGURE),
    "dark-agent": (("dice",), _FIGURE),
    "special": ((), ("count", "first", *_EFFECT)),
    "equipment": ((), ("count", *_EFFECT)),
    "objective": (("dice",), ("points", "dice", "invulnerable", "when_spotted", *_EFFECT)),
}
_ON_ANY_CARD = ("type", "name", "flavour", "icon", "image", "triggers", "text", "assumed")
_NOT_ON_A_PIECE = ("flavour", "icon", "image", "triggers", "text")
_EFFECTS_WITH = {
    "amount": ("attack", "attempts", "snipe", "move", "vote"),
    "targets": ("snipe", "swap", "move"),
    "reach": ("snipe", "swap", "move"),
    "first": AIMED,
    "when_spotted": tuple(effect for effect in get_args(Effect) if effect != "vote"),
}


@dataclass(frozen=True)
class Entry:
    """A card, with every correction made to it."""

    card: Card
    # For each key of the card, the file that gave it. The file of `type` made the card.
    sources: Mapping[str, Document[Components]]
    guesses: tuple[str, ...]
    # How many copies of it, as it now is, the players own.
    owned: int
    # Whether it is a designer's file that says so.
    is_described_as_owned: bool = False

    @property
    def has_text_alone(self) -> bool:
        """Whether its `text` is a house rule, and not the wording of something that is played."""
        return bool(self.card.text and not self.card.effect and not self.card.triggers)

    def triggers(self, key: str) -> list[Located[Trigger]]:
        source = self.sources.get("triggers", self.sources["type"])
        return triggers_at(source, ("cards", key, "triggers"), self.card.triggers)

    def piece(self, key: str, count: int | None = None) -> Piece:
        given = {name: getattr(self.card, name) for name in self.sources if name not in _NOT_ON_A_PIECE}
        given |= {"name": self.card.name.phrase} if self.card.name else {}
        return Piece(key, **(given if count is None else {**given, "count": count}))


@dataclass
class Catalogue:
    rules: dict[str, Any] = field(default_factory=dict)
    guessed_rules: list[str] = field(default_factory=list)
    cards: dict[str, Entry] = field(default_factory=dict)
    counters: dict[str, Located[Counter]] = field(default_factory=dict)
    # Cards that were left out for a mistake, which has been reported.
    faulty: set[str] = field(default_factory=set)

    @property
    def settings(self) -> Settings:
        return Settings(**self.rules)

    def set_rules(self, rules: Rules, guesses: tuple[str, ...] = ()) -> None:
        given = rules.given(*Settings._fields)
        self.rules |= {name: getattr(rules, name) for name in given}
        self.guessed_rules = [
            name for name in Settings._fields if name in (guesses if name in given else self.guessed_rules)
        ]

    def add(self, document: Document[Components]) -> None:
        model = document.model
        given = model.rules.given(*Settings._fields) if document.intact("rules") else Settings._fields
        self.set_rules(model.rules, _guesses(document, (), model.assumed, list(given)))
        for name, card in model.cards.items():
            at = ("cards", name)
            if entry := self._entry(document, at, name, card):
                self.cards[name] = entry
            else:
                self.faulty.add(name)
        self.counters |= counters_at(document, ("counters",), model.counters)
        for name, card in model.cards.items():
            if written := triggers_at(document, ("cards", name, "triggers"), card.triggers):
                check_triggers(
                    counters_at(document, ("counters",), model.counters), written, document.is_whole("counters")
                )
                self.check_named_cards(written)

    def check_named_cards(self, written: Iterable[Located[Trigger]]) -> None:
        """Reports each name in these triggers that is neither a card nor a type of card."""
        known = {**dict.fromkeys((*get_args(CardType), *self.faulty)), **{k: e.card for k, e in self.cards.items()}}
        what = Phrase("the name or the type of a card", "le nom ou le type d’une carte")
        for trigger in written:
            for at, names in trigger.value.named_cards():
                trigger.document.knows_each((*trigger.at, *at), names, known, what)

    def own_rule(self, trigger: Trigger, card: Piece | None = None) -> OwnRule:
        types = {self.cards[name].card.type if name in self.cards else name for name in trigger.when.cards}
        subjects = types or {card.type if card else None}
        return OwnRule(trigger, card, trigger.when.word in ("spot", "fail") and subjects == {"objective"})

    def _entry(self, document: Document[Components], at: KeyPath, name: str, card: Card) -> Entry | None:
        given = [key for key in card.given(*Card.known_keys()) if key not in ("assumed", "in_box")]
        sources = dict.fromkeys(given, document)
        guesses = _guesses(document, at, card.assumed, given if document.intact(*at) else list(Card.known_keys()))
        is_in_box = document.stock or (card if card.given("in_box") else document.model).in_box
        owned = 0
        if not card.type:
            if name not in self.cards:
                fix = suggestion(name, self.cards) + Phrase(
                    " (a new card needs a `type`)", " (une nouvelle carte demande un `type`)"
                )
                if document.intact(*at, "type"):
                    span = document.tree.key_span(*at)
                    document.findings.append(values.UNKNOWN_NAME.at(span, name=quoted(name), what=CARD, fix=fix))
                return None
            before = self.cards[name]
            # A correction to a card that nobody owns leaves it to be printed, and more copies change no card.
            is_in_box = is_in_box and bool(before.owned or card.given("in_box"))
            owned = before.owned if set(given) <= {"count"} and not card.given("in_box") else 0
            card = before.card.model_copy(update={key: getattr(card, key) for key in given})
            sources = {**before.sources, **sources}
            guesses += tuple(key for key in before.guesses if key not in given)
        elif not is_usable_name(document, at):
            return None
        is_whole = _is_whole(document, at, card)
        lacks_effect = _lacks_a_rule(card)
        _check_keys(document, at, card, [key for key in given if not (lacks_effect and key in _EFFECTS_WITH)])
        if is_in_box:
            owned = 1 if card.count is None else card.count
        return Entry(card, sources, guesses, owned, is_in_box and not document.stock) if is_whole else None


def _guesses(document: Document[Any], at: KeyPath, names: tuple[str, ...], given: list[str]) -> tuple[str, ...]:
    what = Phrase("one of the keys given here", "l’une des clés données ici")
    keys = map(canonical_key, names)
    return tuple(key for index, key in enumerate(keys) if document.knows((*at, "assumed", index), key, given, what))


def _lacks_a_rule(card: Card) -> bool:
    return card.type in ("special", "equipment") and not (card.effect or card.triggers or card.text)


def _is_whole(document: Document[Any], at: KeyPath, card: Card) -> bool:
    missing = [key for key in ("name", *_KEYS[str(card.type)][0]) if getattr(card, key) is None]
    missing += ["effect"] * _lacks_a_rule(card)
    for key in missing:
        if document.intact(*at, key) and (key != "effect" or document.intact(*at, "triggers")):
            document.findings.append(values.MISSING_KEY.at(document.tree.key_span(*at), key=key))
    return not missing


def _check_keys(document: Document[Any], at: KeyPath, card: Card, given: list[str]) -> None:
    for key in given:
        if key not in (*_ON_ANY_CARD, *_KEYS[str(card.type)][1]):
            problem = Phrase(
                "`{key}` has no effect on a card of type `{type}`", "`{key}` est sans effet sur une carte `{type}`"
            )(key=key, type=card.type)
            fix = Phrase("remove it, or change the card's `type`", "retirez-le, ou changez le `type` de la carte")
        elif key in _EFFECTS_WITH and card.effect not in _EFFECTS_WITH[key] and document.intact(*at, "effect"):
            problem = Phrase("this card's effect does not use `{key}`", "l’effet de cette carte n’utilise pas `{key}`")
            fix = Phrase("remove it; it goes with {effects}", "retirez-le ; il accompagne {effects}")
            problem, fix = problem(key=key), fix(effects=listed(map(quoted, _EFFECTS_WITH[key]), OR))
        elif key == "effect" and card.effect == "vote" and card.type != "objective":
            problem = Phrase("only an objective lasts until the vote", "seul un objectif garde son effet jusqu’au vote")
            fix = Phrase(
                "write `type: objective`, or pick another effect", "écrivez `type: objective`, ou un autre effet"
            )
        else:
            continue
        document.report(values.CONFLICT, (*at, key), problem=problem, fix=fix)
