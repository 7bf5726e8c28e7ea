"""What a scenario leaves to its players: rules that are printed as written, and that no solver or bot plays.

A scenario's model gets the key `house_rules` by deriving from `ScenarioModel`. While a game reads the scenario, it
calls `leave_to_players` for each objective or card in use that has text alone. The pack, the verdicts, the bots'
reports and the post then speak of them all, with nothing more for the game to do.
"""

from dataclasses import replace
from typing import Any

from playproof.schemas.document import ScenarioModel
from playproof.schemas.language import COLON, NOTHING, SEMICOLON, Phrase, counted
from playproof.schemas.model import KeyPath
from playproof.schemas.values import Text
from playproof.validators.diagnostics import Finding
from playproof.validators.document import Document, HouseRule
from playproof.validators.rules import triggers, verdicts


def leave_to_players(scenario: Document[Any], source: Document[Any], at: KeyPath, text: Text, name: Phrase) -> None:
    """Adds a house rule, whose `text` stands at `at` in `source`. `name` is its heading, such as its card's name."""
    if (rule := HouseRule(source, at, text, name)) not in scenario.left_to_players:
        scenario.left_to_players.append(rule)


def house_rules_of(document: Document[Any]) -> list[HouseRule]:
    """Those under `house_rules`, then those of its pieces. The document must have been read."""
    texts = document.model.house_rules if isinstance(document.model, ScenarioModel) else ()
    own = [HouseRule(document, ("house_rules", index), text, NOTHING) for index, text in enumerate(texts)]
    return own + document.left_to_players


def not_played(document: Document[Any]) -> list[Phrase]:
    """The text of each house rule, after its name if it has one."""
    return [
        rule.name + COLON + rule.text.phrase if rule.name else rule.text.phrase for rule in house_rules_of(document)
    ]


def caveat(document: Document[Any]) -> Phrase:
    """Says how many house rules were not played, as a clause. It is empty if there are none."""
    words = Phrase(
        "house rule was not played|house rules were not played",
        "règle maison n’a pas été jouée|règles maison n’ont pas été jouées",
    )
    return counted(count, words) if (count := len(house_rules_of(document))) else NOTHING


def caveat_sentence(document: Document[Any]) -> Phrase:
    """The caveat as a sentence, to stand beside a verdict or bots' figures. It is empty if there is none."""
    sentence = Phrase(
        "{caveat}: playproof's solver and bots ignore such rules.",
        "{caveat} : le solveur et les robots de playproof ignorent ces règles.",
    )
    return sentence(caveat=words) if (words := caveat(document)) else NOTHING


def with_caveat(document: Document[Any], finding: Finding) -> Finding:
    """A verdict's diagnostic, with its help saying that house rules were not played."""
    return replace(finding, help=finding.help + SEMICOLON + words) if (words := caveat(document)) else finding


def printable(document: Document[Any], finding: Finding) -> Finding:
    """A verdict's diagnostic for `check`. A house rule may be what makes a win possible, so it lifts the error."""
    if finding.rule is verdicts.UNSOLVABLE and house_rules_of(document):
        return replace(finding, rule=triggers.NEEDS_HOUSE_RULES)
    return finding
