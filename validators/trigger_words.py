"""The parts of a trigger's sentence that are the same in every game. The game words its own events and effects."""

from collections.abc import Mapping, Sequence

from playproof.schemas.language import NOTHING, Phrase, listed, verbatim
from playproof.schemas.triggers import Condition, Consequence, Counter


def counter_name(name: str, counters: Mapping[str, Counter]) -> Phrase:
    """Its printed name: its own `name`, or else `guard-noise` as "Guard noise"."""
    own = counters[name].name if name in counters else None
    return own.phrase if own else verbatim(name.replace("-", " ")).capitalised()


def counter_test(test: Condition, counters: Mapping[str, Counter]) -> Phrase:
    """A test of a counter as a clause, such as "Noise is 2 or more"."""
    assert test.counter
    if test.at_least == test.at_most:
        words = Phrase("{name} is {low}", "{name} vaut {low}")
    elif not test.given("at_most"):
        words = Phrase("{name} is {low} or more", "{name} vaut {low} ou plus")
    elif not test.at_least:
        words = Phrase("{name} is {high} or less", "{name} vaut {high} ou moins")
    else:
        words = Phrase("{name} is between {low} and {high}", "{name} vaut entre {low} et {high}")
    return words(name=counter_name(test.counter, counters), low=test.at_least, high=test.at_most)


def counter_changes(effect: Consequence, counters: Mapping[str, Counter]) -> list[Phrase]:
    """What an effect does to counters, as orders in the order of play, such as "add 1 to Noise"."""
    changes = [(Phrase("set {name} to {n}", "mettez {name} à {n}"), name, n) for name, n in effect.set.items()]
    add = Phrase("add {n} to {name}", "ajoutez {n} à {name}")
    take = Phrase("take {n} from {name}", "retirez {n} à {name}")
    changes += [(take if n < 0 else add, name, abs(n)) for name, n in effect.add.items()]
    return [words(name=counter_name(name, counters), n=n) for words, name, n in changes]


def how_often(times: int | None) -> Phrase:
    """Such as "only once". It is empty if there is no limit."""
    if not times:
        return NOTHING
    few = {1: Phrase("only once", "une seule fois"), 2: Phrase("twice at most", "deux fois au plus")}
    return few.get(times) or Phrase("{n} times at most", "{n} fois au plus")(n=times)


def trigger_sentence(when: Phrase, tests: Sequence[Phrase], effects: Sequence[Phrase], times: int | None) -> Phrase:
    """Joins clauses, as in "When the Alien camps, if Noise is 2 or more, add 1 to Alarm (only once)."

    `when` brings its own first word, such as "when" or "each morning". A test comes without its "if".
    """
    sentence = when.capitalised()
    if tests:
        condition = Phrase(", if {tests}", ", si {tests}")(tests=listed(tests))
        sentence += Phrase(condition.en, condition.fr.replace(", si il", ", s’il", 1))
    sentence += Phrase(", {effects}", ", {effects}")(effects=listed(effects))
    return sentence + (Phrase(" ({limit}).", " ({limit}).")(limit=how_often(times)) if times else ".")
