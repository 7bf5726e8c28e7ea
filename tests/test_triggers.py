"""What the games share of triggers: the proof about counters, the marks on effects, and the wording."""

from random import Random
from typing import Annotated, NamedTuple

import pytest

from playproof.engine.core.triggers import Triggers
from playproof.schemas.bearing import Bearing, unmodelled_help
from playproof.schemas.language import Phrase
from playproof.schemas.model import Model
from playproof.schemas.triggers import Condition, Consequence, Counter
from playproof.validators.trigger_words import counter_changes, counter_test, trigger_sentence
from playproof.validators.triggers import possible_values


class Rule(NamedTuple):
    conditions: list
    then: list
    times: int | None


def random_rule(random):
    def test():
        return Condition(counter=random.choice("ab"), **{random.choice(["at_least", "at_most"]): random.randint(0, 5)})

    def effect():
        key, low = random.choice([("add", -3), ("add", 0), ("set", 0)])
        return Consequence(**{key: {random.choice("ab"): random.randint(low, 3 if key == "add" else 8)}})

    tests, effects = [test() for _ in range(random.randint(0, 2))], [effect() for _ in range(random.randint(1, 3))]
    return Rule(tests, effects, random.choice([None, 1, 2]))


def test_no_order_of_firing_gives_a_counter_a_value_that_was_ruled_out():
    random, exact = Random(1), 0
    for _ in range(400):
        counters = {name: Counter(start=random.randint(0, 3), max=random.randint(3, 7)) for name in "ab"}
        rules = Triggers(counters, [random_rule(random) for _ in range(random.randint(1, 4))])
        seen, waiting = {rules.start}, [rules.start]
        while waiting:
            tracks = waiting.pop()
            new = {rules.fire(index, tracks, bool) for index in range(len(rules.written))} - seen - {None}
            seen |= new
            waiting += new
        reached = {name: {rules.values(tracks)[name] for tracks in seen} for name in counters}
        possible = possible_values(counters, rules.written)
        assert all(reached[name] <= possible[name] for name in counters)
        exact += reached == possible
    assert exact > 200


class Lights(Model):
    off: Annotated[int, Bearing.HINDERS] = 0
    on: int = 0


class Effect(Consequence):
    threat: Annotated[int, Bearing.HINDERS_IF_POSITIVE] = 0
    energy: Annotated[int, Bearing.HINDERS_IF_NEGATIVE] = 0
    key: Annotated[int, Bearing.MODELLED] = 0
    lights: Annotated[Lights | None, Bearing.BY_PARTS] = None
    unmarked: int = 0


def test_only_effects_that_could_help_and_are_not_modelled_are_listed():
    harmless = Effect(threat=1, energy=-1, key=1, lights={"off": 1}, add={"noise": 1})
    helpful = Effect(threat=-1, energy=1, lights={"on": 1}, unmarked=1)
    assert unmodelled_help(harmless, helpful) == [(1, "threat"), (1, "energy"), (1, "lights", "on"), (1, "unmarked")]


@pytest.mark.parametrize(
    ("bounds", "english", "french"),
    [
        ({"at_least": 2}, "is 2 or more", "vaut 2 ou plus"),
        ({"at_most": 2}, "is 2 or less", "vaut 2 ou moins"),
        ({"at_most": 0}, "is 0", "vaut 0"),
        ({"at_least": 1, "at_most": 3}, "is between 1 and 3", "vaut entre 1 et 3"),
    ],
)
def test_a_trigger_reads_as_one_sentence(bounds, english, french):
    counters = {"noise": Counter(name={"en": "Noise", "fr": "Bruit"})}
    test = counter_test(Condition(counter="noise", **bounds), counters)
    effects = counter_changes(Consequence(add={"noise": -1}), counters)
    assert trigger_sentence(Phrase("each morning", "chaque matin"), [test], effects, 1) == Phrase(
        f"Each morning, if Noise {english}, take 1 from Noise (only once).",
        f"Chaque matin, si Bruit {french}, retirez 1 à Bruit (une seule fois).",
    )
