"""A trigger of Dark Agent as a sentence, addressed to the player whom it concerns."""

from collections.abc import Iterator, Sequence

from playproof.authoring.printing.press import Press
from playproof.engine.dark_agent.scenario import OwnRule
from playproof.schemas.dark_agent.triggers import TABLE_EVENTS, Condition, Consequence, Trigger
from playproof.schemas.language import OR, Phrase, counted, joined, listed
from playproof.validators.dark_agent.catalogue import Catalogue
from playproof.validators.trigger_words import counter_changes, counter_test, trigger_sentence
from playproof.validators.triggers import Counters, Located

ATTEMPT_MARKER = Phrase("attempt marker", "marqueur de tentative|marqueurs de tentative")
_EVENTS = {
    "round": Phrase("at the start of each round", "au début de chaque manche"),
    "peace": Phrase("after a vote for peace", "après un vote pour la paix"),
    "war": Phrase("after a vote for war", "après un vote pour la guerre"),
    "turn": Phrase("at the start of your turn", "au début de votre tour"),
    "turn-end": Phrase("at the end of your turn", "à la fin de votre tour"),
    "spot": Phrase("when you spot {cards}", "quand vous repérez {cards}"),
    "collect": Phrase("when you collect {cards}", "quand vous ramassez {cards}"),
    "use": Phrase("when you use {cards}", "quand vous utilisez {cards}"),
    "capture": Phrase("when you capture {cards}", "quand vous capturez {cards}"),
    "fail": Phrase("when you fail to capture {cards}", "quand vous échouez à capturer {cards}"),
}
_TYPES = {
    "agent": Phrase("a player's agent", "l’agent d’un joueur"),
    "neutral": Phrase("a neutral agent", "un agent neutre"),
    "sentinel": Phrase("a sentinel", "une sentinelle"),
    "dark-agent": Phrase("the Dark Agent", "le Dark Agent"),
    "special": Phrase("a special", "une carte spéciale"),
    "equipment": Phrase("an equipment card", "un équipement"),
    "objective": Phrase("an objective", "un objectif"),
}
_WHO = {
    "rivals": Phrase("each rival", "chaque adversaire"),
    "everyone": Phrase("each player", "chaque joueur"),
    "leader": Phrase("each player with the most points", "chaque joueur qui a le plus de points"),
    "last": Phrase("each player with the fewest points", "chaque joueur qui a le moins de points"),
}
# As an order to the player, and as said of someone else.
_GAIN = Phrase("gain {what}", "gagnez {what}"), Phrase("gains {what}", "gagne {what}")
_LOSE = Phrase("lose {what}", "perdez {what}"), Phrase("loses {what}", "perd {what}")
_DRAW = Phrase("draw {what}", "piochez {what}"), Phrase("draws {what}", "pioche {what}")
_DISCARD = (
    Phrase("discard {what} at random", "défaussez {what} au hasard"),
    Phrase("discards {what} at random", "défausse {what} au hasard"),
)
_EQUIPMENT = Phrase("equipment card", "équipement")


def printed_trigger(rule: OwnRule, at: Located[Trigger], catalogue: Catalogue, counters: Counters, press: Press) -> str:
    """The designer's own words for it, or else its sentence."""
    return press.wording(at.document, (*at.at, "text"), rule.trigger.text, sentence_of(rule, catalogue, counters))


def sentence_of(rule: OwnRule, catalogue: Catalogue, located: Counters) -> Phrase:
    trigger, counters = rule.trigger, {name: counter.value for name, counter in located.items()}
    is_of_the_table = trigger.when.word in TABLE_EVENTS
    is_held = bool(rule.card and rule.card.type != "special" and not rule.is_about_its_card)
    tests = [
        counter_test(test, counters) if test.counter else _test(test, catalogue, is_of_the_table)
        for test in trigger.conditions
    ]
    if rule.card and is_held:
        on_theatre = Phrase("this agent is on the theatre", "cet agent est sur le théâtre")
        held = Phrase("you hold this card", "vous détenez cette carte")
        tests.insert(0, on_theatre if rule.card.type == "agent" else held)
    is_for_all = is_of_the_table and not is_held
    steps = (
        listed([*counter_changes(effect, counters), *_for_players(effect, is_for_all), *_for_the_table(effect, rule)])
        for effect in trigger.then
    )
    return trigger_sentence(_when(rule, catalogue), tests, [joined(steps, Phrase(", then ", ", puis "))], trigger.times)


def _cards(names: Sequence[str], catalogue: Catalogue) -> Phrase:
    named = Phrase("“{name}”", "« {name} »")
    return listed((_TYPES.get(name) or named(name=catalogue.cards[name].piece(name).name) for name in names), OR)


def _when(rule: OwnRule, catalogue: Catalogue) -> Phrase:
    when, rounds = rule.trigger.when, sorted(set(rule.trigger.on_rounds))
    alone = Phrase("this card", "cette carte") if rule.card else Phrase("any card", "une carte")
    event = _EVENTS[when.word](cards=_cards(when.cards, catalogue) or alone)
    if when.event == "fail" and not rule.card:
        event = Phrase("when your attack fails", "quand votre attaque échoue")
    if not rounds:
        return event
    if when.word == "round":
        one = Phrase("at the start of round {rounds}", "au début de la manche {rounds}")
        many = Phrase("at the start of rounds {rounds}", "au début des manches {rounds}")
    else:
        one = Phrase("in round {rounds}, {event}", "à la manche {rounds}, {event}")
        many = Phrase("in rounds {rounds}, {event}", "aux manches {rounds}, {event}")
    return (many if rounds[1:] else one)(rounds=listed(rounds), event=event)


def _test(test: Condition, catalogue: Catalogue, is_of_the_table: bool) -> Phrase:
    if test.on_theatre:
        words = Phrase("{cards} is on the theatre", "{cards} est sur le théâtre")
    elif is_of_the_table:
        words = Phrase("any player holds {cards}", "un joueur détient {cards}")
    else:
        words = Phrase("you hold {cards}", "vous détenez {cards}")
    return words(cards=_cards(test.holds or test.on_theatre, catalogue))


def _for_players(effect: Consequence, is_for_all: bool) -> list[Phrase]:
    amounts = [
        (_GAIN if effect.points > 0 else _LOSE, effect.points, Phrase("point", "point")),
        (
            _GAIN if effect.super_satellites > 0 else _LOSE,
            effect.super_satellites,
            Phrase("super-satellite", "super-satellite"),
        ),
        (_DISCARD, effect.discard, _EQUIPMENT),
        (_DRAW, effect.draw, _EQUIPMENT),
    ]
    who = _WHO.get("everyone" if is_for_all and effect.who == "player" else effect.who)
    clauses = [verb[bool(who)](what=counted(abs(amount), noun)) for verb, amount, noun in amounts if amount]
    return [who + " " + listed(clauses)] if who and clauses else clauses


def _for_the_table(effect: Consequence, rule: OwnRule) -> Iterator[Phrase]:
    if effect.attack:
        more = Phrase("add {n} to your attacks this turn", "ajoutez {n} à vos attaques de ce tour")
        less = Phrase("take {n} from your attacks this turn", "retirez {n} à vos attaques de ce tour")
        yield (more if effect.attack > 0 else less)(n=abs(effect.attack))
    if effect.attempts:
        more = Phrase("put {markers} on {where}", "posez {markers} sur {where}")
        less = Phrase("take {markers} from {where}", "retirez {markers} de {where}")
        one, each = Phrase("that objective", "cet objectif"), Phrase("each objective", "chaque objectif")
        markers = counted(abs(effect.attempts), ATTEMPT_MARKER)
        yield (more if effect.attempts > 0 else less)(
            markers=markers, where=one if rule.is_about_an_objective else each
        )
    if effect.rotate:
        yield Phrase("move the strips as for peace", "déplacez les réglettes comme pour la paix")
    if effect.win:
        yield Phrase("you win the game at once", "vous gagnez aussitôt la partie")
    elif effect.end:
        yield Phrase("the game ends at once", "la partie s’arrête aussitôt")
