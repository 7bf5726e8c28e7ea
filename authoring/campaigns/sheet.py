"""What a campaign prints: its sheet, the pack's pages of rules, and the episodes' lines in the post."""

from collections.abc import Iterator

from playproof.authoring.campaigns.routes import Routes, Stage
from playproof.authoring.printing.own_rules import rules_page, tracks_of
from playproof.authoring.printing.press import Press, Printout, Section
from playproof.schemas.language import NOTHING, OR, Phrase, counted, joined, listed
from playproof.schemas.model import KeyPath
from playproof.schemas.pack import Branch, Bundle
from playproof.schemas.triggers import Consequence
from playproof.validators.document import Document
from playproof.validators.trigger_words import counter_changes, counter_name, counter_test
from playproof.validators.triggers import counters_at

_EPISODE = Phrase("Episode {number}", "Épisode {number}")
_SHEET = Phrase("Campaign sheet", "Feuille de campagne")
_ANY_RESULT = Phrase("Whoever wins", "Dans tous les cas")


def add_rules(document: Document[Bundle], printout: Printout, press: Press) -> None:
    rules = [
        (press.text(document, ("rules", n, "title"), rule.title), press.text(document, ("rules", n, "text"), rule.text))
        for n, rule in enumerate(document.model.rules)
    ]
    if rules:
        printout.sections.insert(0, rules_page(printout.title, rules, heading=Phrase("Rules", "Règles")))


def add_campaign(document: Document[Bundle], routes: Routes, printout: Printout, press: Press) -> None:
    titles = [press.text(stage.document, ("title",), stage.document.model.title) for stage in routes.stages]
    episodes = []
    for index, stage in enumerate(routes.stages):
        teaser = press.text(document, ("episodes", index, "teaser"), stage.episode.teaser)
        outline = joined(stage.game.outline, " · ")
        rows = list(_rows(document, routes, index, press))
        episodes.append({"title": titles[index], "outline": outline, "teaser": teaser, "rows": rows})
        printout.episodes.append((joined([f"{index + 1}. ", titles[index]], ""), outline, teaser))
    given = {name for stage in routes.stages for branch in stage.episode.after for name in branch.give}
    cards = {name: card for stage in routes.stages for name, card in stage.game.cards.items() if name in given}
    data = {
        "kicker": _SHEET,
        "title": printout.title,
        "lead": joined(_instructions(routes, bool(cards)), " "),
        "episodes": episodes,
        "tracks": tracks_of(counters_at(document, ("counters",), routes.counters), press),
        "cards": [(card.name, card.holder) for card in cards.values()],
        "labels": {"cards": Phrase("Cards kept", "Cartes gardées")},
    }
    advice = Phrase("Print one for each campaign, and keep it in pencil.", "Une par campagne, à remplir au crayon.")
    printout.sections.insert(0, Section("campaign", data, _SHEET, advice))
    printout.sort = Phrase("A campaign of {episodes} for {games}", "Une campagne en {episodes} pour {games}")(
        episodes=counted(len(titles), Phrase("episode", "épisode")), games=listed(printout.games)
    )
    printout.facts[: len({stage.document for stage in routes.stages})] = [
        (_EPISODE(number=number), title) for number, title in enumerate(titles, 1)
    ]


def _instructions(routes: Routes, has_cards: bool) -> Iterator[Phrase]:
    yield Phrase(
        "Begin with episode 1. After each game, tick the first line that fits, and follow that line alone.",
        "Commencez par l’épisode 1. Après chaque partie, cochez la première ligne qui convient, et ne suivez qu’elle.",
    )
    if shared := [name for name in routes.counters if any(name in stage.game.counters for stage in routes.stages)]:
        yield Phrase(
            "In a game that has a track for {names}, its marker starts on the value noted here. "
            "Note where it ends before you choose a line.",
            "Si une partie a une piste {names}, son marqueur part de la valeur notée ici. "
            "Notez où il finit avant de choisir une ligne.",
        )(names=listed((counter_name(name, routes.counters) for name in shared), OR))
    if has_cards:
        yield Phrase(
            "Before the deal of every game, each side takes the cards that it has kept, even those that it has played.",
            "À chaque partie, avant la donne, chaque camp prend les cartes qu’il a gardées, même déjà jouées.",
        )


def _rows(document: Document[Bundle], routes: Routes, index: int, press: Press) -> Iterator[dict[str, object]]:
    """A line for each of an episode's branches, then for the games that fit none."""
    stage = routes.stages[index]
    for number, (branch, target) in enumerate(zip(stage.episode.after, stage.targets, strict=True)):
        at: KeyPath = ("episodes", index, "after", number, "text")
        tests = [listed((stage.game.winners[winner] for winner in branch.winner), OR)] if branch.winner else []
        tests += [counter_test(test, routes.counters) for test in branch.conditions]
        anyway = Phrase("Otherwise", "Sinon") if number else _ANY_RESULT
        yield {
            "when": listed(tests).capitalised() or anyway,
            "story": press.text(document, at, branch.text),
            "then": _orders(routes, branch),
            "next": _going_to(target, index),
        }
    for when in _left_over(stage) if (index, None) in routes.taken or not stage.episode.after else ():
        yield {"when": when, "story": "", "then": NOTHING, "next": _going_to(stage.below, index)}


def _left_over(stage: Stage) -> list[Phrase]:
    """The winners that no branch is sure to take, so that the sheet still records who won."""
    sure = {name for branch in stage.episode.after if not branch.conditions for name in branch.winner}
    left = [words.capitalised() for name, words in stage.game.winners.items() if name not in sure]
    return (
        left
        if len(left) <= 2
        else [Phrase("Any other result", "Tout autre résultat") if stage.episode.after else _ANY_RESULT]
    )


def _orders(routes: Routes, branch: Branch) -> Phrase:
    cards = {name: card for stage in routes.stages for name, card in stage.game.cards.items()}
    give, take = Phrase("tick “{card}”", "cochez « {card} »"), Phrase("rub out “{card}”", "décochez « {card} »")
    orders = [take(card=cards[name].name) for name in branch.take]
    orders += [give(card=cards[name].name) for name in branch.give]
    orders += counter_changes(Consequence.model_construct(add=branch.add, set=branch.set), routes.counters)
    return listed(orders).capitalised() + "." if orders else NOTHING


def _going_to(target: int | None, index: int) -> Phrase:
    if target is None:
        return Phrase("The end", "Fin")
    if target == index:
        return Phrase("Play it again", "Rejouez-le")
    return _EPISODE(number=target + 1)
