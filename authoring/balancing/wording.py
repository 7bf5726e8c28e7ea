"""Figures in words."""

from collections.abc import Mapping

from playproof.authoring.results import Rate
from playproof.engine.core.bots import Strength
from playproof.schemas import nouns
from playproof.schemas.language import Phrase, counted, joined

GAME = Phrase("game", "partie")
STRENGTH_NAMES = {
    "random": Phrase("random", "aléatoires"),
    "casual": Phrase("casual", "amateurs"),
    "expert": Phrase("expert", "experts"),
}
CAVEAT = Phrase(
    "Bots played these games. No human playtest stands behind the figures.",
    "Ces parties ont été jouées par des robots. Aucun test avec des humains n’appuie ces chiffres.",
)
INTERVALS = Phrase("Ranges are 95% intervals.", "Les fourchettes sont des intervalles à 95 %.")
FROM_CASUAL_TO_EXPERT = Phrase("From casual bots to expert ones", "Des robots amateurs aux experts")
ENDINGS = Phrase("How games end", "Comment les parties finissent")


def decimal(number: float, form: str = ".1f") -> Phrase:
    text = format(number, form)
    return Phrase(text, text.replace(".", ","))


def percent(rate: float) -> Phrase:
    return Phrase("{n}%", "{n} %")(n=decimal(100 * rate, ".0f"))


def interval(rate: Rate) -> Phrase:
    return joined([decimal(100 * rate.low, ".0f"), percent(rate.high)], "–")


def with_interval(rate: Rate) -> Phrase:
    return percent(rate.rate) + " (" + interval(rate) + ")"


def difference(change: Rate) -> Phrase:
    rate, low, high = (decimal(100 * value, "+.1f") for value in (change.rate, change.low, change.high))
    words = Phrase("{rate} points ({low} to {high})", "{rate} points ({low} à {high})")(rate=rate, low=low, high=high)
    return words + (Phrase(", could be chance", ", peut-être le hasard") if change.low <= 0 <= change.high else "")


def who_played(games: int, bots: Mapping[str, Strength], players: int | None = None, match: Phrase = GAME) -> Phrase:
    if len(set(bots.values())) == 1:
        who = Phrase("{level} bots", "robots {level}")(level=STRENGTH_NAMES[next(iter(bots.values()))])
    else:
        who = Phrase("bots ({each})", "robots ({each})")(each=", ".join(map("=".join, bots.items())))
    at = Phrase(" at {players}", " à {players}")(players=counted(players, nouns.PLAYER)) if players else ""
    return Phrase("{games} by {who}", "{games} de {who}")(games=counted(games, match), who=who) + at
