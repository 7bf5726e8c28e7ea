"""An objective's goal as a sentence, so that the card says exactly what was proved."""

from collections.abc import Sequence

from playproof.authoring.games.burncycle.printing.rule_words import Names, between, elided, test_words, where
from playproof.schemas.burncycle.conditions import Between, Condition, Place
from playproof.schemas.burncycle.goal import Goal
from playproof.schemas.burncycle.mission import Aim, Objective
from playproof.schemas.goals import COMBINATORS
from playproof.schemas.language import AND, NOTHING, Phrase, inflected, joined, listed, verbatim
from playproof.validators.trigger_words import counter_name

# In English, then as a French order and as a French infinitive.
_VERBS = {
    "use": ("utilisez", "utiliser"),
    "take": ("prenez", "prendre"),
    "bring": ("amenez", "amener"),
    "end": ("terminez", "terminer"),
    "pick up": ("ramassez", "ramasser"),
    "carry": ("portez", "porter"),
    "shut down": ("éteignez", "éteindre"),
    "stop": ("arrêtez", "arrêter"),
    "avoid": ("évitez", "éviter"),
    "limit": ("limitez", "limiter"),
    "succeed at": ("réussissez", "réussir"),
    "repair": ("réparez", "réparer"),
    "reach": ("atteignez", "atteindre"),
}
_ROBOTS = {
    "any": Phrase("a robot", "un robot"),
    "agent": Phrase("an agent", "un agent"),
    "command-module": Phrase("the command module", "le module de commande"),
    "captive": Phrase("a freed captive", "un captif libéré"),
    "all": Phrase("every robot", "tous les robots"),
}
_NUMBERS = {2: ("two", "deux"), 3: ("three", "trois"), 4: ("four", "quatre"), 5: ("five", "cinq")}
# Each with the article that stands for one of it.
_TERMINAL = Phrase("a", "un"), Phrase("terminal", "terminal|terminaux")
_CACHE = Phrase("a", "une"), Phrase("cache", "cache")
_GUARD = Phrase("a", "un"), Phrase("guard", "garde")
_ROUND = Phrase("a", "une"), Phrase("round", "manche")
_LINKS = {"all": Phrase(", and ", ", et "), "any": Phrase(", or ", ", ou "), "in_order": Phrase(", then ", ", puis ")}
_THAT_ROBOT = Phrase("that robot", "ce robot")


def _number(count: int) -> Phrase:
    return Phrase(*_NUMBERS[count]) if count in _NUMBERS else verbatim(str(count))


def _some(count: int, article: Phrase, noun: Phrase) -> Phrase:
    return joined([article if count == 1 else _number(count), inflected(count, noun)], " ")


def _times(count: int) -> Phrase:
    words = Phrase("twice", "deux fois") if count == 2 else _number(count) + Phrase(" times", " fois")
    return words if count > 1 else NOTHING


def _with(robot: str) -> Phrase:
    return NOTHING if robot == "any" else Phrase("with ", "avec ") + _ROBOTS[robot]


def _into(place: Place, names: Names) -> Phrase:
    there = where(place, names)
    first, _, rest = there.en.partition(" ")
    return Phrase(f"{first}to {rest}" if first in ("in", "on") else there.en, there.fr)


def _tests(tests: Sequence[Condition], who: Phrase, names: Names, last: Phrase = AND) -> Phrase:
    """`who` is the robot concerned, the first time that it is named."""
    clauses = []
    for test in tests:
        clauses.append(test_words(test, who, who, names))
        if test.is_of_a_cell or (test.is_of_a_robot and not test.core.another_at):
            who = _THAT_ROBOT
    return elided(listed(clauses, last))


def _deed(goal: Goal, names: Names) -> tuple[str, list[Phrase]]:
    """Its verb, and the words that follow."""
    if tokens := goal.terminals or goal.caches:
        verb, noun = ("use", _TERMINAL) if goal.terminals else ("take", _CACHE)
        return verb, [_some(tokens.count, *noun), where(tokens, names), _with(tokens.robot)]
    if goal.caches_each:
        each = Phrase("with each agent and with the command module", "avec chaque agent et avec le module de commande")
        return "take", [_some(goal.caches_each, *_CACHE), each]
    if goal.enter:
        together = [Phrase("at the same time", "en même temps")] * (goal.enter.robot == "all")
        return "bring", [_ROBOTS[goal.enter.robot], _into(goal.enter, names), *together]
    if hold := goal.hold:
        apart = [Phrase("(in a row or not)", "(de suite ou non)")] * (hold.rounds > 1)
        who = Phrase("with ", "avec ") + _ROBOTS[hold.robot]
        return "end", [_some(hold.rounds, *_ROUND), *apart, who, where(hold, names)]
    if carry := goal.carry:
        there = _into(carry, names)
        return "carry" if there else "pick up", [names.marker(carry.marker), there, _with(carry.robot)]
    if unit := goal.shut_down:
        captain = [Phrase("the captain", "le capitaine"), _times(unit.count)]
        return "shut down", captain if unit.unit == "captain" else [_some(unit.count, *_GUARD)]
    if hubs := goal.hubs:
        hub = Phrase("a hub", "un hub") + (Phrase(" of layer {n}", " de la couche {n}") if hubs.layer else NOTHING)
        hub = Phrase("the core", "le cœur") if hubs.layer == 4 else hub(n=hubs.layer)
        return "stop", [Phrase("an IP on ", "une IP sur ") + hub, _times(hubs.count)]
    if goal.detected:
        if most := goal.detected.at_most:
            return "limit", [Phrase("detections on this floor to {n}", "à {n} les repérages de cet étage")(n=most)]
        return "avoid", [Phrase("all detection on this floor", "tout repérage à cet étage")]
    if goal.action:
        action = Phrase("“{name}”", "l’action « {name} »")(name=names.action(goal.action.name))
        return "succeed at", [action, _times(goal.action.count)]
    if goal.repair:
        return "repair", [names.captives[goal.repair]]
    if goal.counter:
        span = Between.model_construct(**{key: getattr(goal, key) for key in goal.given("at_least", "at_most")})
        values = between(span)
        to = NOTHING if values.en.startswith("between") else Phrase("to", "à")
        return "bring", [counter_name(goal.counter, names.counters), to, values]
    return "reach", [
        Phrase("a moment when", "un moment où"),
        _tests(goal.at_once, _ROBOTS["any"], names, Phrase(" and ", " et où ")),
    ]


def _ban(goal: Goal, opening: Phrase, names: Names) -> Phrase:
    whole = Phrase("achieve this: ", "accomplir ceci : ") if goal.verb in COMBINATORS else NOTHING
    return elided(opening + whole + _words(goal, names, True, True))


def _words(goal: Goal, names: Names, is_infinitive: bool = False, is_a_part: bool = False) -> Phrase:
    if goal.never:
        return _ban(goal.never, Phrase("never ", "ne jamais " if is_infinitive else "il est interdit de "), names)
    if goal.verb in COMBINATORS:
        first, *others = (part for _, part in goal.parts(()))
        whole = _words(first, names, is_infinitive, bool(others) or is_a_part)
        for part in others:
            if goal.all and part.never and not first.never:
                whole += _ban(part.never, Phrase(", and never ", ", sans jamais "), names)
            else:
                whole += _LINKS[goal.verb] + _words(part, names, is_infinitive, True)
        return verbatim("(") + whole + ")" if is_a_part and others else whole
    verb, rest = _deed(goal, names)
    if goal.conditions:
        doer = Phrase("the acting robot", "le robot qui agit")
        rest.append(
            elided(Phrase("while ", "pendant que ") + _tests(goal.conditions, doer, names, Phrase(" and ", " et que ")))
        )
    return joined([Phrase(verb, _VERBS[verb][is_infinitive]), *filter(None, rest)], " ")


def aim_words(aim: Aim, names: Names) -> Phrase:
    """It is empty for an aim that has text alone."""
    sentences = [_words(aim.goal, names).capitalised() + "."] if aim.goal else []
    if aim.finish_with:
        end = Phrase("The floor can end only if {tests}.", "L’étage ne peut s’achever que si {tests}.")
        if not isinstance(aim, Objective):
            end = Phrase("You can win only if {tests}.", "Vous ne pouvez gagner que si {tests}.")
        elif aim.optional:
            end = Phrase("It counts if, as the floor ends, {tests}.", "Il compte si, à la fin de l’étage, {tests}.")
        sentences.append(end(tests=_tests(aim.finish_with, _ROBOTS["any"], names)))
    return joined(sentences, " ")
