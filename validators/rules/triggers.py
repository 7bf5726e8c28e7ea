"""Triggers, counters and house rules."""

from playproof.schemas.language import Phrase
from playproof.validators.diagnostics import FIX, PROBLEM, Example, Rule

NEVER_FIRES = Rule(
    "trigger-never-fires",
    "warning",
    Phrase("this trigger can never fire: {problem}", "ce déclencheur ne peut jamais agir : {problem}"),
    FIX,
    Phrase(
        "Players would read a rule that never applies. The warning is a proof, so it may miss a trigger that only "
        "the course of the game keeps from firing.",
        "Les joueurs liraient une règle qui ne s’applique jamais. L’avertissement est une preuve : il peut donc "
        "manquer un déclencheur que seul le cours de la partie empêche d’agir.",
    ),
    Example(
        "counters: {alarm: {max: 2}}\ntriggers:\n  - {when: fail, then: {add: {alarm: 1}}}\n"
        "  - {when: turn, if: {counter: alarm, at_least: 3}, then: {points: -1}}",
        "counters: {alarm: {max: 3}}\ntriggers:\n  - {when: fail, then: {add: {alarm: 1}}}\n"
        "  - {when: turn, if: {counter: alarm, at_least: 3}, then: {points: -1}}",
        "theatre",
    ),
)
NEEDS_HOUSE_RULES = Rule(
    "win-needs-house-rules",
    "warning",
    PROBLEM,
    FIX,
    Phrase(
        "It is proved that no game meets the goal without the house rules, which playproof does not play. If one of "
        "them makes the win possible, accept this warning with `allow`.",
        "Il est prouvé qu’aucune partie n’atteint le but sans les règles maison, que playproof ne joue pas. Si l’une "
        "d’elles rend la victoire possible, acceptez cet avertissement avec `allow`.",
    ),
    Example(
        "house_rules: Reroll one die.\nrules: {die: [50, 60]}",
        "house_rules: Reroll one die.\nrules: {die: [1, 2]}",
        "theatre",
    ),
)
