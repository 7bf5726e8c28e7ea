"""The exact capture odds of a theatre's targets."""

from fractions import Fraction

from playproof.engine.dark_agent.captures import capture_odds, sure_attack
from playproof.engine.dark_agent.scenario import Piece, Scenario
from playproof.schemas import nouns
from playproof.schemas.language import COLON, NOTHING, Phrase, counted, joined, listed

_NO_BREAK = "\u00a0"


def targets_by_dice(scenario: Scenario) -> dict[int, list[Piece]]:
    """The cards that can be attacked."""
    targets: dict[int, list[Piece]] = {}
    for piece in sorted(scenario.cards, key=lambda piece: piece.dice):
        if piece.dice and (scenario.settings.capture_invulnerable or not piece.invulnerable):
            targets.setdefault(piece.dice, []).append(piece)
    return targets


def odds_by_attack(scenario: Scenario, dice: int) -> dict[int, Fraction]:
    """From the lowest attack that has a chance to the lowest that can't fail."""
    attacks = range(sure_attack(scenario.settings, dice) + 1)
    return {attack: odds for attack in attacks if (odds := capture_odds(scenario.settings, dice, attack))}


def percent(odds: Fraction) -> Phrase:
    """Only a certainty is rounded to 100%, and only an impossibility to 0%."""
    value = float(odds) * 100
    digits = f"{value:.0f}" if 1 <= value <= 99 or odds in (0, 1) else "<1" if value < 1 else ">99"
    return Phrase(f"{digits}%", f"{digits}\u00a0%")


def one_time_in(odds: Fraction) -> Phrase:
    """A chance in words that stay readable however small it is."""
    if odds > Fraction(1, 10):
        return Phrase("{share} of the time", "dans {share} des cas")(share=percent(odds))
    if odds < Fraction(1, 10**12):
        return Phrase("less than 1 time in a million million", "moins d’une fois sur mille milliards")
    times = f"{round(1 / odds):,}"
    about = NOTHING if odds.numerator == 1 else Phrase("about ", "environ ")
    return about + Phrase(f"1 time in {times}", f"1 fois sur {times.replace(',', _NO_BREAK)}")


def odds_facts(scenario: Scenario) -> dict[str, dict[str, str]]:
    facts: dict[str, dict[str, str]] = {}
    for dice, pieces in targets_by_dice(scenario).items():
        row = {str(attack): str(odds) for attack, odds in odds_by_attack(scenario, dice).items()}
        facts |= {piece.key: row for piece in pieces}
    return facts


def odds_lines(scenario: Scenario) -> list[Phrase]:
    lines = [Phrase("capture odds, by attack:", "chances de capture, selon l’attaque :")]
    for dice, pieces in targets_by_dice(scenario).items():
        odds = ", ".join(f"{attack} → {odds}" for attack, odds in odds_by_attack(scenario, dice).items())
        names = listed(piece.name for piece in pieces)
        lines.append(joined(["  ", counted(dice, nouns.DIE), " (", names, ")", COLON, odds], ""))
    return lines
