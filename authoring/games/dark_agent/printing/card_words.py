"""Each card's rule in words, made from its effect so that the print can't differ from the engine."""

from collections.abc import Iterable

from playproof.engine.dark_agent.scenario import Piece, Settings
from playproof.schemas import nouns
from playproof.schemas.language import NOTHING, OR, Phrase, counted, joined, listed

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
        markers=counted(piece.amount, Phrase("attempt marker", "marqueur de tentative|marqueurs de tentative")),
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
