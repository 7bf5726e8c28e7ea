"""Dark Agent's cards. Each rule is worded from the card's effect, so that the print can't differ from the engine."""

import re
from collections.abc import Iterable, Sequence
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
# Each may follow "This turn," or "Once a turn,".
_EFFECTS = {
    "attack": Phrase("all your attacks gain **+{n}**.", "toutes vos attaques gagnent **+{n}**."),
    "boost": Phrase(
        "add your best active agent's level to your attack **once more**.",
        "ajoutez **une fois de plus** à votre attaque le niveau de votre meilleur agent actif.",
    ),
    "protect": Phrase(
        "your agents **stay in place** if your attack fails.",
        "vos agents **restent en place** si votre attaque échoue.",
    ),
    "ignore-guards": Phrase("you may attack **guarded objectives**.", "vous pouvez attaquer les **objectifs gardés**."),
    "super-satellites": Phrase("your satellites see **every row**.", "vos satellites voient **toutes les rangées**."),
    "double-agent": Phrase("take the **double agent token**{unless}.", "prenez le **pion agent double**{unless}."),
    "vote": Phrase(
        "when you vote for peace, you have **{votes} votes**.",
        "quand vous votez pour la paix, vous avez **{votes} voix**.",
    ),
    "attempts": Phrase("put **{markers}** on any objective.", "posez **{markers}** sur l’objectif de votre choix."),
    "borrow-satellite": Phrase(
        "use a rival's satellite to spot **one more card**. Only once a turn in any one {line}.",
        "utilisez un satellite adverse pour repérer **une carte de plus**. Une seule fois par tour et par {line}.",
    ),
    "snipe": Phrase(
        "if you have an active agent, **spot** {targets}{reach}.{aim}",
        "si vous avez un agent actif, **repérez** {targets}{reach}.{aim}",
    ),
    "reinforce": Phrase(
        "put the **{which} agent** from your player board on {free}.",
        "placez **l’agent le {which}** de votre plateau sur {free}.",
    ),
    "swap": Phrase(
        "**swap** one of your agents with {targets}{reach}.",
        "**permutez** un de vos agents avec {targets}{reach}.",
    ),
    "move": Phrase(
        "move {figures}{reach} to an empty cell or to an equipment card, which takes its place.",
        "déplacez {figures}{reach} vers une case vide ou vers un équipement, qui prend sa place.",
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
        reach = (
            Phrase(" up to {cells},", " de {cells} au plus,") if piece.reach > 1 else Phrase(" 1 cell,", " d’une case,")
        )
    reach = reach(cells=counted(piece.reach, nouns.CELL))
    aim = Phrase(
        " If it is a sentinel, you have **+{n}** against it.",
        " Si c’est une sentinelle, vous avez **+{n}** contre elle.",
    )
    figures = joined(["**", roles(piece.targets), "**"], "")
    if piece.amount > 1:
        everyone = set(piece.targets) == _ANY_BUT_THE_DARK_AGENT
        figures = Phrase("each of **{n} figures** ({who})", "**{n} personnages** ({who}), chacun")(
            n=piece.amount,
            who=Phrase("agents or sentinels", "agents ou sentinelles") if everyone else roles(piece.targets),
        )
    return _EFFECTS[piece.effect](
        n=piece.amount,
        aim=aim(n=piece.amount) if piece.amount and "sentinel" in piece.targets else NOTHING,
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


def _capitalised(words: Phrase) -> Phrase:
    """The first letter may come after the stars of bold type."""
    return Phrase(*(re.sub(r"\w", lambda first: first[0].upper(), text, count=1) for text in (words.en, words.fr)))


def rule_of(piece: Piece, settings: Settings) -> Phrase:
    parts = [Phrase("<shield> **Invulnerable.**", "<shield> **Invulnérable.**")] if piece.invulnerable else []
    if piece.first:
        parts.append(Phrase("*Resolve this first.*", "*À résoudre en premier.*"))
    when = NOTHING
    if piece.type == "objective" and piece.effect not in ("vote", *_FOR_THE_TURN):
        when = Phrase("*Once a turn,* ", "*Une fois par tour,* ")
    elif piece.type != "objective" and piece.effect in _FOR_THE_TURN:
        when = Phrase("*This turn,* ", "*Ce tour-ci,* ")
    if piece.effect == "protect" and piece.type == "objective":
        parts.append(
            Phrase("Your agents are <shield> **invulnerable**.", "Vos agents sont <shield> **invulnérables**.")
        )
    elif piece.effect:
        effect = _effect(piece, settings)
        parts.append(when + effect if when else _capitalised(effect))
    if piece.effect == "protect" and piece.type == "equipment" and settings.vest_saves_agent:
        parts.append(
            Phrase(
                "Or keep this card: if a rival captures one of your agents, you lose the card instead.",
                "Ou gardez cette carte : si un adversaire capture un de vos agents, vous la perdez à sa place.",
            )
        )
    if piece.when_spotted:
        parts.append(
            Phrase(
                "Whoever spots this card also has this power for the turn.",
                "Repérer cette carte donne aussi ce pouvoir pour le tour.",
            )
        )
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
        press, "dark-agent-picture-card", _TITLE, [_card(piece, catalogue, counters, press) for piece in in_order]
    )


def to_print(pieces: Sequence[Piece], catalogue: Catalogue, press: Press) -> tuple[list[Piece], list[Phrase | str]]:
    """The copies that the players lack, and the names of the cards that a designer's file says they own."""
    if press.options.components == "all":
        return list(pieces), []
    lacking = [replace(piece, count=piece.count - catalogue.cards[piece.key].owned) for piece in pieces]
    described = (piece for piece in pieces if piece.count and catalogue.cards[piece.key].is_described_as_owned)
    return [piece for piece in lacking if piece.count > 0], list(dict.fromkeys(piece.name for piece in described))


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
    # A file that only changes a count is printed for its cards all the same.
    owned = {name for name in names if catalogue.cards[name].is_described_as_owned}
    lacking, from_box = to_print([piece for piece in pieces if piece.key in owned], catalogue, press)
    sections = card_sections(
        [*(piece for piece in pieces if piece.key not in owned), *lacking], catalogue, counters, press
    )
    sections += [rules_page(title, [], tracks_of(counters, press))] if counters else []
    return Printout(title, sort, sections, facts, games=[GAME], from_box=from_box)
