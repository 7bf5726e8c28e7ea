"""Dark Agent's cards. Each rule is worded from the card's effect, so that the print can't differ from the engine."""

from collections.abc import Iterable
from dataclasses import replace

from playproof.authoring.games.dark_agent.printing.looks import GAME, TYPES, colour_of, icon_of
from playproof.authoring.games.dark_agent.printing.trigger_words import ATTEMPT_MARKER, printed_trigger, sentence_of
from playproof.authoring.games.dark_agent.reading import read_catalogue
from playproof.authoring.printing.cards import Card, markup, print_cards
from playproof.authoring.printing.cards.card import Place
from playproof.authoring.printing.components import COMPONENTS_FOR, title_of_set
from playproof.authoring.printing.own_rules import rules_page, tracks_of
from playproof.authoring.printing.press import Facts, Press, Printout, Section
from playproof.engine.dark_agent.scenario import NOBODY, SEATS, Piece, Settings
from playproof.engine.dark_agent.words import COLOURS
from playproof.schemas import nouns
from playproof.schemas.dark_agent.components import Components
from playproof.schemas.language import NOTHING, OR, Phrase, counted, joined, listed
from playproof.validators.dark_agent.catalogue import Catalogue
from playproof.validators.document import Document
from playproof.validators.triggers import Counters, counters_at

_ROLES = {
    "own": Phrase("your own agent", "un de vos agents"),
    "rival": Phrase("a rival agent", "un agent adverse"),
    "neutral": Phrase("a neutral agent", "un agent neutre"),
    "sentinel": Phrase("a sentinel", "une sentinelle"),
    "dark-agent": Phrase("the Dark Agent", "le Dark Agent"),
}
_EFFECTS = {
    "attack": Phrase("Your attacks gain **+{n}**.", "Vos attaques gagnent **+{n}**."),
    "boost": Phrase(
        "Your best active agent counts **once more**.", "Votre meilleur agent actif compte **une fois de plus**."
    ),
    "protect": Phrase("A failed capture recalls none of your agents.", "Un échec ne rappelle aucun de vos agents."),
    "ignore-guards": Phrase("**Guards** don't stop your attacks.", "Les **gardes** n’arrêtent pas vos attaques."),
    "super-satellites": Phrase("Your satellites see **every row**.", "Vos satellites voient **toutes les rangées**."),
    "double-agent": Phrase("Take the **double agent's token**{unless}.", "Prenez le **pion agent double**{unless}."),
    "vote": Phrase("Your vote for peace **counts as {votes}**.", "Votre voix pour la paix **compte pour {votes}**."),
    "attempts": Phrase("Put **{markers}** on any objective.", "Posez **{markers}** sur un objectif."),
    "borrow-satellite": Phrase(
        "Spot **one more card** through a rival's satellite. Once a turn in any one {line}.",
        "Repérez **une carte de plus** grâce à un satellite adverse. Une fois par tour et par {line}.",
    ),
    "snipe": Phrase(
        "With an agent active, spot {targets}{reach}. **+{n}** against that sentinel.",
        "Avec un agent actif, repérez {targets}{reach}. **+{n}** contre cette sentinelle.",
    ),
    "reinforce": Phrase(
        "Bring the **{which} agent** of your board onto {free}.",
        "Faites entrer le **{which} agent** de votre plateau sur {free}.",
    ),
    "swap": Phrase(
        "One of your agents **trades places** with {targets}{reach}.",
        "Un de vos agents **change de place** avec {targets}{reach}.",
    ),
    "move": Phrase(
        "Move {figures}{reach} onto an empty cell, or trading places with an equipment card.",
        "Déplacez {figures}{reach} vers une case vide, ou en permutant avec un équipement.",
    ),
}
COLUMN_OR_ROW = {"column": Phrase("column", "colonne"), "row": Phrase("row", "rangée")}
_FOR_THE_TURN = ("attack", "boost", "protect", "ignore-guards", "super-satellites")
_ANY_BUT_THE_DARK_AGENT = {"own", "rival", "neutral", "sentinel"}
_TITLE = Phrase("Cards", "Cartes")


def roles(names: Iterable[str]) -> Phrase:
    return listed((_ROLES[name] for name in names), OR)


def _effect(piece: Piece, settings: Settings) -> Phrase:
    reach = Phrase(" within {cells}", " à {cells} au plus")
    if piece.effect == "move":
        reach = Phrase(" by up to {cells},", " de {cells} au plus,")
    reach = reach(cells=counted(piece.reach, nouns.CELL))
    figures = joined(["**", roles(piece.targets), "**"], "")
    if piece.amount > 1:
        everyone = set(piece.targets) == _ANY_BUT_THE_DARK_AGENT
        figures = Phrase("**{n} different figures** ({who}), each", "**{n} personnages** ({who}), chacun")(
            n=piece.amount,
            who=Phrase("agents or sentinels", "agents ou sentinelles") if everyone else roles(piece.targets),
        )
    return _EFFECTS[piece.effect](
        n=piece.amount,
        votes=piece.amount + 1,
        markers=counted(piece.amount, ATTEMPT_MARKER),
        figures=figures,
        line=COLUMN_OR_ROW[settings.borrow_once_per],
        targets=roles(piece.targets),
        reach=reach if piece.reach else NOTHING,
        unless=NOTHING if settings.steal_double_agent else Phrase(", if nobody holds it", ", si personne ne l’a"),
        which=Phrase("weakest", "plus faible")
        if settings.reinforce_with == "lowest"
        else Phrase("strongest", "plus fort"),
        free=Phrase("an empty cell, or in place of an equipment card", "une case vide, ou à la place d’un équipement")
        if settings.reinforce_over_equipment
        else Phrase("an empty cell", "une case vide"),
    )


def rule_of(piece: Piece, settings: Settings) -> Phrase:
    parts = [Phrase("<shield> **Invulnerable.**", "<shield> **Invulnérable.**")] if piece.invulnerable else []
    if piece.first:
        parts.append(Phrase("*Resolve first.*", "*À résoudre d’abord.*"))
    if piece.type == "objective" and piece.effect not in ("", "vote", *_FOR_THE_TURN):
        parts.append(Phrase("*Once a turn.*", "*Une fois par tour.*"))
    if piece.type != "objective" and piece.effect in _FOR_THE_TURN:
        parts.append(Phrase("*For this turn.*", "*Pour ce tour.*"))
    if piece.effect == "protect" and piece.type == "objective":
        parts.append(
            Phrase("Your agents are <shield> **invulnerable**.", "Vos agents sont <shield> **invulnérables**.")
        )
    elif piece.effect:
        parts.append(_effect(piece, settings))
    if piece.effect == "protect" and piece.type == "equipment" and settings.vest_saves_agent:
        parts.append(
            Phrase(
                "If a rival captures your agent, you lose this card instead.",
                "Si un rival capture votre agent, vous perdez cette carte à sa place.",
            )
        )
    if piece.when_spotted:
        parts.append(Phrase("Also works when spotted.", "Agit aussi une fois repéré."))
    return joined(parts, " ")


def _printed_rule(piece: Piece, catalogue: Catalogue, counters: Counters, press: Press) -> Phrase | str:
    """Its effect and its triggers in words, or the designer's own text in their place."""
    entry, rule = catalogue.cards[piece.key], rule_of(piece, catalogue.settings)
    triggers = [(catalogue.own_rule(each.value, piece), each) for each in entry.triggers(piece.key)]
    if not entry.card.text:
        sentences = [printed_trigger(own, at, catalogue, counters, press) for own, at in triggers]
        return joined(filter(None, [rule, *sentences]), " ")
    source, at = entry.sources["text"], ("cards", piece.key, "text")
    if entry.has_text_alone:
        return joined(filter(None, [rule, press.text(source, at, entry.card.text)]), " ")
    plain = Phrase(*(markup.plain(markup.parse(words.replace("<shield> ", ""), ())) for words in (rule.en, rule.fr)))
    generated = joined(filter(None, [plain, *(sentence_of(own, catalogue, counters) for own, _ in triggers)]), " ")
    return press.wording(source, at, entry.card.text, generated)


def _card(piece: Piece, catalogue: Catalogue, counters: Counters, press: Press) -> Card:
    entry = catalogue.cards[piece.key]

    def place(key: str) -> Place:
        source = entry.sources.get(key, entry.sources["type"])
        return Place(source, ("cards", piece.key, key))

    rule, sort = _printed_rule(piece, catalogue, counters, press), TYPES[piece.type].name
    if piece.owner != NOBODY:
        sort = Phrase("{colour} agent", "Agent du joueur {colour}")(colour=COLOURS[piece.owner])
    fields = {
        "id": piece.label,
        "title": entry.card.name,
        "sort": sort,
        "colour": colour_of(piece),
        "icon": entry.card.icon or icon_of(piece, catalogue),
        "image": entry.card.image,
        "rule": rule,
        "text": entry.card.flavour,
        "words": "yes" if rule or entry.card.flavour else None,
        "level": piece.level if piece.type in ("agent", "neutral") else None,
        "points": piece.points or None,
        "dice": piece.dice or None,
    }
    home = place("type")
    story = place(next((key for key in ("text", "triggers", "flavour") if getattr(entry.card, key)), "effect"))
    paths = {"title": place("name"), "icon": place("icon"), "image": place("image"), "text": story, "rule": story}
    return Card(fields, home.document, home.path[:-1], piece.count, paths)


def card_sections(pieces: Iterable[Piece], catalogue: Catalogue, counters: Counters, press: Press) -> list[Section]:
    in_order = sorted(pieces, key=lambda piece: list(TYPES).index(piece.type))
    return print_cards(
        press, "dark-agent-card", _TITLE, [_card(piece, catalogue, counters, press) for piece in in_order]
    )


def new_copies(piece: Piece, catalogue: Catalogue) -> int:
    """All the copies of a card that a designer made or changed; otherwise, those beyond the stock number."""
    entry = catalogue.cards[piece.key]
    if any(not source.stock for key, source in entry.sources.items() if key != "count"):
        return piece.count
    in_stock = entry.sources["type"].model.cards[piece.key].count
    return max(0, piece.count - (1 if in_stock is None else in_stock))


def print_components(document: Document[Components], press: Press) -> Printout:
    catalogue = document.sound(read_catalogue)
    names = catalogue.cards if press.options.components == "all" else document.model.cards
    cards = [catalogue.cards[name].piece(name) for name in names]
    pieces = [
        replace(card, owner=owner)
        for card in cards
        for owner in (range(len(SEATS)) if card.type == "agent" else [NOBODY])
    ]
    title = title_of_set(document, press)
    sort = COMPONENTS_FOR(game=GAME)
    facts: Facts = [(_TITLE, str(sum(piece.count for piece in pieces)))]
    counters = counters_at(document, ("counters",), document.model.counters)
    sections = card_sections(pieces, catalogue, counters, press)
    sections += [rules_page(title, [], tracks_of(counters, press))] if counters else []
    return Printout(title, sort, sections, facts, games=[GAME])
