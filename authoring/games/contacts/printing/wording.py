"""Rules in plain words, made from their definitions so that what is printed is what the engine plays."""

from collections.abc import Iterable, Iterator
from typing import Any

from playproof.authoring.printing.press import Press
from playproof.engine.contacts import words
from playproof.engine.contacts.walking import priced
from playproof.schemas import nouns
from playproof.schemas.contacts.abilities import Move, Reach, Skill
from playproof.schemas.contacts.components import Agent, Card, Halfway
from playproof.schemas.contacts.effects import Effect
from playproof.schemas.contacts.hex_map import Terrain
from playproof.schemas.contacts.pieces import TokenType
from playproof.schemas.language import NOTHING, OR, SEMICOLON, Phrase, counted, inflected, joined, listed, verbatim
from playproof.schemas.model import KeyPath
from playproof.schemas.values import Text
from playproof.validators.contacts.goal_words import Names, Reword, catalogue_of, look
from playproof.validators.document import Document

EACH_AGENT = Phrase("each Agent", "chaque Agent")
_SHAPES = {
    "cell": Phrase("one cell", "une case"),
    "pair": Phrase("2 cells side by side", "2 cases voisines"),
    "triangle": Phrase("3 cells in a triangle", "3 cases en triangle"),
    "rhombus": Phrase("4 cells in a rhombus", "4 cases en losange"),
    "row": Phrase("4 cells in a row", "4 cases alignées"),
    "flower": Phrase("a cell and the 6 around it", "une case et ses 6 voisines"),
}


def sentences(parts: Iterable[Phrase]) -> Phrase:
    return joined((part.capitalised() + "." for part in parts), " ")


def rewording(press: Press, document: Document[Any]) -> Reword:
    """Prints a rule of `document` in its own `text` if it has one, and keeps both sentences for the notes."""

    def reword(at: KeyPath, own: Text | None, generated: Phrase) -> Phrase:
        return verbatim(press.wording(document, (*at, "text"), own, generated)) if own else generated

    return reword


def as_generated(at: KeyPath, own: Text | None, generated: Phrase) -> Phrase:
    """For the rules inside one that the designer has worded as a whole."""
    return generated


def _terrains(names: Names, terrains: Iterable[Terrain]) -> Phrase:
    return listed((look(names, terrain).one for terrain in terrains), OR)


def _more_or_less(number: int, noun: Phrase) -> Phrase:
    way = Phrase("more", "de plus") if number > 0 else Phrase("fewer", "de moins")
    return Phrase("{n} {way} {noun}", "{n} {noun} {way}")(n=abs(number), way=way, noun=inflected(abs(number), noun))


def effect_words(
    names: Names, effect: Effect, agents: Phrase = EACH_AGENT, by_agents: bool = False
) -> Iterator[Phrase]:
    if effect.alien_steps:
        yield Phrase("the Alien moves up to {steps}", "l’Alien se déplace de {steps} au plus")(
            steps=counted(effect.alien_steps, nouns.STEP)
        )
    if effect.alien_extra_steps:
        yield Phrase("the Alien has {steps}", "l’Alien a {steps}")(
            steps=_more_or_less(effect.alien_extra_steps, nouns.STEP)
        )
    for terrain, cost in priced(effect.alien_costs).items() if effect.alien_costs else ():
        costs = Phrase("the Alien enters {terrain} for {steps}", "l’Alien entre sur {terrain} pour {steps}")
        if by_agents:
            costs += Phrase(", if the event lets it in", ", si l’événement le permet")
        yield costs(terrain=look(names, terrain).one, steps=counted(cost, nouns.STEP))
    if effect.alien_cannot_enter:
        closed = Phrase("the Alien can't enter {terrain}", "l’Alien ne peut pas entrer sur {terrain}")
        yield closed(terrain=_terrains(names, effect.alien_cannot_enter))
    if effect.alien_reveals:
        yield Phrase(
            "the Alien names the cell where it first enters {terrain}",
            "l’Alien annonce la case où il entre pour la première fois sur {terrain}",
        )(terrain=_terrains(names, effect.alien_reveals))
    if effect.through_agents:
        yield Phrase(
            "the Alien may pass through Agents without stopping on one",
            "l’Alien peut traverser les Agents sans s’y arrêter",
        )
    if effect.camp_again:
        yield Phrase("the Alien may stop on an earlier camp", "l’Alien peut s’arrêter sur un ancien campement")
    if effect.agent_extra_steps:
        steps = _more_or_less(effect.agent_extra_steps, nouns.STEP)
        floor = Phrase(" (minimum 1)", " (minimum 1)") if effect.agent_extra_steps < 0 else ""
        yield Phrase("{agents} has {steps}", "{agents} a {steps}")(agents=agents, steps=steps) + floor
    if effect.scan_range:
        further = Phrase("further", "plus loin") if effect.scan_range > 0 else Phrase("less far", "moins loin")
        yield Phrase(
            "{agents} scans {hexes} {further} (scans of level 2 and up)",
            "{agents} scanne {hexes} {further} (scans de niveau 2 et plus)",
        )(agents=agents, hexes=counted(abs(effect.scan_range), words.HEX), further=further)
    if effect.no_move and effect.no_skill:
        yield agents + Phrase(" neither moves nor uses its skill", " ne peut ni se déplacer ni utiliser sa compétence")
    elif effect.no_move:
        yield Phrase("{agents} stays put, but may use a skill", "{agents} reste sur place, mais garde sa compétence")(
            agents=agents
        )
    if effect.moves_twice:
        yield Phrase("{agents} moves twice", "{agents} se déplace deux fois")(agents=agents)
    if effect.no_skill and not effect.no_move:
        nobody = Phrase("no Agent may use its skill", "aucun Agent ne peut utiliser sa compétence")
        yield nobody if agents == EACH_AGENT else agents + Phrase(" uses no skill", " n’utilise pas de compétence")
    if effect.no_talking:
        yield Phrase(
            "the Agents may speak only to question the Alien", "les Agents ne parlent que pour interroger l’Alien"
        )


def move_words(names: Names, move: Move) -> Iterator[Phrase]:
    if move.teleport:
        yield Phrase("goes straight to {terrain} elsewhere", "rejoint directement {terrain}, ailleurs")(
            terrain=look(names, move.teleport).one
        )
        return
    yield Phrase("walks up to {cells}", "marche jusqu’à {cells}")(cells=counted(move.steps, nouns.CELL))
    if move.onto:
        yield Phrase("may enter {terrain}", "peut entrer sur {terrain}")(terrain=_terrains(names, move.onto))
    if move.fly:
        yield Phrase(
            "may then fly in a straight line, over anything, and captures at both ends",
            "peut ensuite voler en ligne droite, par-dessus tout, et capture aux deux bouts",
        )
    if move.carry:
        yield Phrase(
            "may lift an Agent at take-off, and set it down beside the landing",
            "peut embarquer un Agent au décollage, et le déposer à côté de l’arrivée",
        )


def _reach_words(reach: Reach) -> Phrase:
    if reach.anywhere:
        return _SHAPES[reach.anywhere] + Phrase(", anywhere", ", n’importe où")
    cells = Phrase("one cell", "une case") if reach.pick else Phrase("all cells", "toutes les cases")
    if reach.scan:
        return cells + Phrase(" of a level {n} scan", " d’un scan de niveau {n}")(n=reach.scan)
    if reach.around == 1:
        return cells + Phrase(" next to it", " à 1 de distance")
    if reach.around:
        return cells + Phrase(" within {n} hexes", " à {n} de distance au plus")(n=reach.around)
    if reach.lines:
        lines = counted(reach.lines, Phrase("straight line", "ligne droite|lignes droites"))
        along = Phrase(" in a straight line", " en ligne droite") if reach.pick else Phrase(" of ", " de ") + lines
        return cells + along + Phrase(", up to a mountain", ", jusqu’à une montagne")
    return cells + Phrase(" that it has just crossed", " de son trajet")


def _skill_words(names: Names, skill: Skill) -> Phrase:
    if skill.reach.trail:
        catalogue = catalogue_of(names)
        assert catalogue
        costs = (
            joined([look(names, name).name, cost], " ") for name, cost in priced(catalogue.rules.dog_costs).items()
        )
        does = Phrase(
            "sends a dog up to {steps} ({costs}), and the Alien names its latest trail there",
            "envoie un chien sur {steps} ({costs}), et l’Alien y annonce son dernier passage",
        )(steps=counted(skill.reach.trail, nouns.STEP), costs=joined(costs, ", "))
    else:
        does = {
            "detect": Phrase("detects on {cells}", "détecte sur {cells}"),
            "capture": Phrase("captures on {cells}", "capture sur {cells}"),
            "block": Phrase("may bar {cells} to everyone", "peut barrer pour tous {cells}"),
        }[skill.verb](cells=_reach_words(skill.reach))
    when = Phrase("from {terrain}, ", "depuis {terrain}, ")(terrain=_terrains(names, skill.when_on))
    return when + does if skill.when_on else does


def _skills_words(names: Names, skills: Iterable[Skill], between: str = "\n") -> Phrase:
    return joined((_skill_words(names, skill) for skill in skills), Phrase(f"{between}**or** ", f"{between}**ou** "))


def agent_words(names: Names, agent: Agent) -> Iterator[Phrase]:
    if agent.mimics:
        yield Phrase(
            "Its player picks {n} Agents from the reserve. Each day it plays as one that is face up, then turns "
            "that one over. When all are face down, turn them back.",
            "Son joueur choisit {n} Agents de la réserve. Chaque jour, il joue comme l’un de ceux face visible, puis "
            "le retourne. Quand tous sont face cachée, remettez-les face visible.",
        )(n=agent.mimics)
        return
    yield Phrase("**<step> Move**\n", "**<step> Déplacement**\n") + joined(move_words(names, agent.move), SEMICOLON)
    if agent.expertise:
        yield Phrase("**<star> Expertise**\n", "**<star> Expertise**\n") + _skills_words(names, agent.expertise)
    if agent.skills:
        yield Phrase("**<target> Skill**\n", "**<target> Compétence**\n") + _skills_words(names, agent.skills)


def card_words(names: Names, card: Card) -> Iterator[Phrase]:
    who = EACH_AGENT
    if card.targets:
        who = Phrase("that Agent", "cet Agent") if card.targets == 1 else Phrase("each of them", "chacun d’eux")
        choose = Phrase("choose {agents}", "choisissez {agents}")(agents=counted(card.targets, words.AGENT))
        fresh = card.side == "agents" and not (card.use or card.replace)
        yield choose + (Phrase(" yet to play", " n’ayant pas encore joué") if fresh else NOTHING)
    changes = list(effect_words(names, card.effect, who, card.side == "agents")) if card.effect else []
    if card.move:
        changes.append(joined([who, joined(move_words(names, card.move), ", ")], " "))
    if card.skills:
        changes.append(Phrase("as its skill, it ", "pour compétence, il ") + _skills_words(names, card.skills, " "))
    if changes:
        yield _duration(card) + joined(changes, SEMICOLON)
    yield from _deed_words(names, card)
    if card.halfway:
        yield _halfway_words(card.halfway)


def _duration(card: Card) -> Phrase:
    if card.lasts == "game":
        return Phrase("for the rest of the game, ", "jusqu’à la fin de la partie, ")
    if not (card.effect and card.effect.changes_the_walk):
        return Phrase("today, ", "aujourd’hui, ")
    if card.side == "alien":
        return Phrase("play before moving: ", "à jouer avant de bouger : ")
    return Phrase("on its next move, ", "à son prochain déplacement, ")


def _deed_words(names: Names, card: Card) -> Iterator[Phrase]:
    if card.use:
        yield Phrase("at once, it ", "aussitôt, il ") + _skills_words(names, card.use, " ")
    if card.replace:
        yield Phrase(
            "an Agent of the reserve takes its place for good", "un Agent de la réserve le remplace pour de bon"
        )
    if card.push:
        yield Phrase(
            "it must be next to you: walk it up to {cells}", "il doit être à côté de vous : déplacez-le jusqu’à {cells}"
        )(cells=counted(card.push, nouns.CELL))
    if card.swap_skills:
        yield Phrase("today they have each other's skills", "aujourd’hui, chacun a la compétence de l’autre")
    if card.question:
        yield Phrase(
            "ask one yes-or-no question about the Alien's cell or its last steps, never about the saucer",
            "posez une question fermée sur la case de l’Alien ou ses derniers pas, jamais sur la soucoupe",
        )
    if card.foresee:
        yield Phrase(
            "before you move, it says what it will do today, and then plays first",
            "avant votre déplacement, il dit ce qu’il fera aujourd’hui, puis joue en premier",
        )


def _halfway_words(halfway: Halfway) -> Phrase:
    if halfway.at_most is None:
        earned = Phrase(
            "earned halfway, with {least} or more detections", "gagnée à mi-partie, dès {least} détection(s)"
        )
    else:
        earned = Phrase(
            "earned halfway, with {least} to {most} detections", "gagnée à mi-partie, de {least} à {most} détections"
        )
    return earned(least=halfway.at_least, most=halfway.at_most)


def token_words(token_type: TokenType) -> Iterator[Phrase]:
    if token_type.jumps:
        yield Phrase(
            "the Alien who enters one end comes out at the other, and may walk on",
            "l’Alien qui entre d’un côté ressort de l’autre, et peut continuer",
        )
    sides = {"alien": Phrase("the Alien", "à l’Alien"), "agents": Phrase("Agents", "aux Agents")}
    if token_type.blocks:
        closed = Phrase("its cell is closed to {sides}", "sa case est interdite {sides}")
        yield closed(sides=listed(sides[side] for side in token_type.blocks))
    if token_type.hides:
        yield Phrase("on such a token, the Alien can't be detected", "sur un tel pion, l’Alien est indétectable")
    if token_type.drifts:
        yield Phrase(
            "first thing each morning, roll a die and read the compass: these tokens all move {cells} that way, over "
            "any terrain, but all stop if one would leave the map",
            "chaque matin, lancez d’abord un dé et lisez la rose des vents : ces pions avancent tous de {cells} dans "
            "cette direction, sur tout terrain, mais s’arrêtent si l’un d’eux devait sortir du plan",
        )(cells=counted(token_type.drifts, nouns.CELL))
    if token_type.detects is not None:
        yield Phrase(
            "the Alien says when it camps within {hexes} of one: that is a detection",
            "l’Alien signale s’il campe à {hexes} au plus d’un tel pion : c’est une détection",
        )(hexes=counted(token_type.detects, words.HEX))
    if token_type.carried:
        yield Phrase(
            "the Alien picks it up in secret by camping on it", "l’Alien ramasse ce pion en secret en y campant"
        )
    if token_type.steps:
        steps = _more_or_less(token_type.steps, nouns.STEP)
        yield Phrase("from then on it has {steps}", "il a dès lors {steps}")(steps=steps)
