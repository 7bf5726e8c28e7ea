"""Rules in plain words, made from their definitions so that what is printed is what the engine plays."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from playproof.authoring.printing.press import Press
from playproof.engine.contacts import words
from playproof.engine.contacts.walking import priced
from playproof.schemas import nouns
from playproof.schemas.contacts.abilities import Move, Reach, Skill
from playproof.schemas.contacts.components import Agent, Card, Halfway
from playproof.schemas.contacts.effects import Effect
from playproof.schemas.contacts.pieces import TokenType
from playproof.schemas.language import NOTHING, SEMICOLON, Phrase, counted, inflected, joined, listed, verbatim
from playproof.schemas.model import KeyPath
from playproof.schemas.values import Text
from playproof.validators.contacts.goal_words import IT, THE_ALIEN, Names, Reword, catalogue_of, cells_of, look, times
from playproof.validators.document import Document

EACH_AGENT = Phrase("each Agent", "chaque Agent")
_SHAPES = {
    "cell": Phrase("any one cell", "une case"),
    "pair": Phrase("any 2 adjacent cells", "2 cases voisines"),
    "triangle": Phrase("any 3 cells in a triangle", "3 cases en triangle"),
    "rhombus": Phrase("any 4 cells in a rhombus", "4 cases en losange"),
    "row": Phrase("any 4 cells in a row", "4 cases alignées"),
    "flower": Phrase("any cell and the 6 around it", "une case et ses 6 voisines"),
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


def without(subject: Phrase, clause: Phrase) -> Phrase | None:
    """What `clause` says of `subject`, if it starts with it."""
    if clause.en.startswith(subject.en + " ") and clause.fr.startswith(subject.fr + " "):
        return Phrase(clause.en[len(subject.en) + 1 :], clause.fr[len(subject.fr) + 1 :])
    return None


def by_subject(clauses: Iterable[Phrase], *subjects: Phrase) -> Iterator[tuple[Phrase | None, Phrase]]:
    """Each run of clauses about one of the `subjects`, with all that they say of it. Others come with None."""
    for subject, run in groupby(clauses, lambda one: next((who for who in subjects if without(who, one)), None)):
        if subject:
            yield subject, listed(without(subject, clause) for clause in run)
        else:
            yield from ((None, clause) for clause in run)


def run_together(clauses: Iterable[Phrase], agents: Phrase = EACH_AGENT) -> Phrase:
    """One sentence's worth of clauses, which names no subject twice in a row."""
    parts = [who + " " + said if who else said for who, said in by_subject(clauses, THE_ALIEN, agents)]
    is_long = len(parts) > 2 or any("," in part.en + part.fr for part in parts)
    return joined(parts, SEMICOLON if is_long else Phrase(", and ", ", et "))


def _extra_steps(number: int) -> Phrase:
    more = Phrase("{n} extra {steps}", "{n} {steps} de plus")
    fewer = Phrase("{n} {steps} fewer", "{n} {steps} de moins")
    return (more if number > 0 else fewer)(n=abs(number), steps=inflected(abs(number), nouns.STEP))


def _distance(cells: int, at_most: bool = False) -> Phrase:
    """After a verb of movement."""
    if cells == 1:
        return Phrase("1 cell", "d’une case")
    return (Phrase("up to {n} cells", "de {n} cases au plus") if at_most else Phrase("{n} cells", "de {n} cases"))(
        n=cells
    )


def _cost_words(names: Names, terrain: str, cost: int, by_agents: bool) -> Phrase:
    """A cost is a leave to enter, except from the Agents: theirs never opens what the event has closed."""
    catalogue = catalogue_of(names)
    usual = priced(catalogue.rules.alien_costs).get(terrain) if catalogue else None
    if usual and (by_agents or cost >= usual):
        costs = Phrase("the Alien needs {steps} to enter {cell}", "l’Alien dépense {steps} pour entrer sur {cell}")
    else:
        costs = Phrase(
            "the Alien may enter {cells} for {steps} each", "l’Alien peut entrer sur {cells} pour {steps} chacune"
        )
        if by_agents:
            costs += Phrase(", unless the event forbids it", ", sauf si l’événement l’interdit")
    return costs(
        cell=cells_of(names, [terrain]), cells=cells_of(names, [terrain], None), steps=counted(cost, nouns.STEP)
    )


def effect_words(
    names: Names, effect: Effect, agents: Phrase = EACH_AGENT, by_agents: bool = False
) -> Iterator[Phrase]:
    if effect.alien_steps:
        yield (
            Phrase("the Alien has ", "l’Alien dispose de ")
            + counted(effect.alien_steps, nouns.STEP)
            + _instead_of_usual(names, effect.alien_steps)
        )
    if effect.alien_extra_steps:
        yield Phrase("the Alien has ", "l’Alien a ") + _extra_steps(effect.alien_extra_steps)
    for terrain, cost in priced(effect.alien_costs).items() if effect.alien_costs else ():
        yield _cost_words(names, terrain, cost, by_agents)
    if effect.alien_cannot_enter:
        closed = Phrase("the Alien may not enter ", "l’Alien ne peut pas entrer sur ")
        yield closed + cells_of(names, effect.alien_cannot_enter)
    if effect.alien_reveals:
        yield Phrase(
            "the Alien must say where it is the first time it enters {cell}",
            "l’Alien doit dire où il est la première fois qu’il entre sur {cell}",
        )(cell=cells_of(names, effect.alien_reveals))
    if effect.through_agents:
        yield Phrase(
            "the Alien may pass through Agents' cells without stopping",
            "l’Alien peut traverser les cases des Agents sans s’y arrêter",
        )
    if effect.camp_again:
        yield Phrase("the Alien may camp where it has camped before", "l’Alien peut camper là où il a déjà campé")
    if effect.agent_extra_steps:
        floor = Phrase(" (but at least 1)", " (il lui en reste au moins 1)") if effect.agent_extra_steps < 0 else ""
        yield agents + Phrase(" has ", " a ") + _extra_steps(effect.agent_extra_steps) + floor
    if effect.scan_range:
        yield Phrase(
            "{agents} {gains} {hexes} of range on scans of level 2 or more",
            "{agents} {gains} {hexes} de portée sur ses scans de niveau 2 ou plus",
        )(
            agents=agents,
            gains=Phrase("gains", "gagne") if effect.scan_range > 0 else Phrase("loses", "perd"),
            hexes=counted(abs(effect.scan_range), words.HEX),
        )
    if effect.no_move and effect.no_skill:
        yield agents + Phrase(
            " may neither move nor use its skill", " ne peut ni se déplacer ni utiliser sa compétence"
        )
    elif effect.no_move:
        yield agents + Phrase(
            " stays put, but may still use its skill", " reste sur place, mais peut utiliser sa compétence"
        )
    if effect.moves_twice:
        yield agents + Phrase(" moves twice", " se déplace deux fois")
    if effect.no_skill and not effect.no_move:
        nobody = Phrase("no Agent may use its skill", "aucun Agent ne peut utiliser sa compétence")
        barred = Phrase(" may not use its skill", " ne peut pas utiliser sa compétence")
        yield nobody if agents == EACH_AGENT else agents + barred
    if effect.no_talking:
        yield Phrase(
            "the Agents may speak only to question the Alien",
            "les Agents ne peuvent parler que pour interroger l’Alien",
        )


def _instead_of_usual(names: Names, steps: int) -> Phrase:
    catalogue = catalogue_of(names)
    usual = catalogue.rules.alien_steps if catalogue else steps
    return Phrase(" instead of {n}", " au lieu de {n}")(n=usual) if usual != steps else NOTHING


def move_words(names: Names, move: Move) -> Iterator[Phrase]:
    """Each without its subject."""
    if move.teleport:
        somewhere = cells_of(names, [move.teleport])
        yield Phrase("teleports to another ", "se téléporte sur une autre ") + Phrase(
            somewhere.en.partition(" ")[2], somewhere.fr.partition(" ")[2]
        )
        return
    walk = Phrase("moves ", "avance ") + _distance(move.steps, at_most=True)
    if move.onto:
        walk += Phrase(", even onto ", ", même sur ") + cells_of(names, move.onto, None)
    if move.fly:
        walk += Phrase(
            ", then may fly in a straight line over any terrain",
            ", puis peut voler en ligne droite, par-dessus tout terrain",
        )
    yield walk
    if move.fly:
        yield Phrase("captures at take-off and on landing", "capture au décollage et à l’atterrissage")
    if move.carry:
        yield Phrase(
            "may pick up an Agent at take-off, and drop it next to the landing cell",
            "peut embarquer un Agent au décollage et le déposer à côté de l’arrivée",
        )


def _reach_words(reach: Reach) -> Phrase:
    """With its preposition."""
    on = Phrase("on ", "sur ")
    if reach.anywhere:
        return on + _SHAPES[reach.anywhere] + Phrase("", ", n’importe où sur le plan")
    cells = on + (Phrase("one cell", "une case") if reach.pick else Phrase("every cell", "toutes les cases"))
    if reach.scan:
        scan = Phrase("a level {n} scan", "un scan de niveau\u00a0{n}")(n=reach.scan)
        return cells + Phrase(" of ", " d’") + scan if reach.pick else Phrase("with ", "avec ") + scan
    if reach.around == 1:
        one, every = Phrase("one adjacent cell", "une case voisine"), Phrase("all adjacent cells", "les cases voisines")
        return on + (one if reach.pick else every)
    if reach.around:
        return cells + Phrase(" within {n} hexes", " dans un rayon de {n} cases")(n=reach.around)
    if reach.lines:
        lines = counted(reach.lines, Phrase("straight line", "ligne droite|lignes droites"))
        along = (
            cells + Phrase(" in a straight line", " en ligne droite")
            if reach.pick
            else Phrase("along ", "sur ") + lines
        )
        return along + Phrase(", but not past a mountain", ", sans dépasser une montagne")
    return cells + Phrase(" of its route", " de son trajet")


def _skill_words(names: Names, skill: Skill) -> Phrase:
    if skill.reach.trail:
        catalogue = catalogue_of(names)
        assert catalogue
        costs = (
            joined([look(names, name).name, cost], " ") for name, cost in priced(catalogue.rules.dog_costs).items()
        )
        does = Phrase(
            "sends a dog along a path of up to {steps} ({costs}): the Alien says where and when it last crossed it",
            "envoie un chien sur un trajet de {steps} au plus ({costs}) : l’Alien dit où et quand il y est passé en "
            "dernier",
        )(steps=counted(skill.reach.trail, nouns.STEP), costs=joined(costs, ", "))
    else:
        does = {
            "detect": Phrase("detects {there}", "détecte {there}"),
            "capture": Phrase("captures {there}", "capture {there}"),
            "block": Phrase(
                "may put a barrier {there}: nobody may enter it", "peut poser une barrière {there} : nul n’y entre"
            ),
        }[skill.verb](there=_reach_words(skill.reach))
    return does + (Phrase(" if on ", " depuis ") + cells_of(names, skill.when_on) if skill.when_on else NOTHING)


def _skills_words(names: Names, skills: Iterable[Skill]) -> Phrase:
    return joined((_skill_words(names, skill) for skill in skills), Phrase("\n**or** ", "\n**ou** "))


def agent_words(names: Names, agent: Agent) -> Iterator[Phrase]:
    if agent.mimics:
        yield Phrase(
            "At set-up, take {n} Agent cards from the reserve. Each day, play as one that is face up, then turn it "
            "face down. Once all are face down, turn them all face up again.",
            "À la mise en place, prenez {n} cartes Agent de la réserve. Chaque jour, jouez l’une de celles qui sont "
            "face visible, puis retournez-la. Quand toutes ont servi, remettez-les face visible.",
        )(n=agent.mimics)
        return
    yield Phrase("**<step> Move**\n", "**<step> Déplacement**\n") + sentences(move_words(names, agent.move))
    for heading, skills in (
        (Phrase("**<star> Expertise**\n", "**<star> Expertise**\n"), agent.expertise),
        (Phrase("**<target> Skill**\n", "**<target> Compétence**\n"), agent.skills),
    ):
        if skills:
            yield heading + sentences([_skills_words(names, skills)])


def card_words(names: Names, card: Card) -> Iterator[Phrase]:
    """Its sentences."""
    who = EACH_AGENT
    if card.targets:
        who = Phrase("that Agent", "cet Agent") if card.targets == 1 else Phrase("each of them", "chacun d’eux")
        yield _choice_words(card)
    changes = list(effect_words(names, card.effect, who, card.side == "agents")) if card.effect else []
    move, *flight = move_words(names, card.move) if card.move else [NOTHING]
    changes += [who + " " + move] if move else []
    if changes:
        yield _duration(card) + run_together(changes, who)
    yield from ((IT if card.targets == 1 else who) + " " + clause for clause in flight)
    if card.skills:
        instead = Phrase("instead of its own skill, ", "au lieu d’utiliser sa compétence, ")
        subject = IT if changes and card.targets == 1 else who
        yield ((NOTHING if changes else _duration(card)) + instead + subject + " " + _skills_words(names, card.skills))
    yield from _deed_words(names, card)
    if card.halfway:
        yield _halfway_words(card.halfway)


def _choice_words(card: Card) -> Phrase:
    one, several = (
        Phrase("choose an Agent", "choisissez un Agent"),
        Phrase("choose {n} Agents", "choisissez {n} Agents"),
    )
    if card.push:
        one += Phrase(" next to you", " à côté de vous")
    elif card.side == "agents" and not (card.use or card.replace):
        one += Phrase(" that has yet to play", " qui n’a pas encore joué")
        several += Phrase(" that have yet to play", " qui n’ont pas encore joué")
    return one if card.targets == 1 else several(n=card.targets)


def _duration(card: Card) -> Phrase:
    if card.lasts == "game":
        return Phrase("for the rest of the game, ", "jusqu’à la fin de la partie, ")
    if not (card.effect and card.effect.changes_the_walk):
        return Phrase("today, ", "aujourd’hui, ")
    if card.side == "alien":
        return Phrase("play before moving. Today, ", "à jouer avant de se déplacer. Aujourd’hui, ")
    return Phrase("on its next move, ", "à son prochain déplacement, ")


def _deed_words(names: Names, card: Card) -> Iterator[Phrase]:
    if card.use:
        yield Phrase("at once, on top of its own turn, it ", "aussitôt, en plus de son tour, il ") + _skills_words(
            names, card.use
        )
    if card.replace:
        yield Phrase(
            "replace it with an Agent from the reserve, for the rest of the game",
            "remplacez-le par un Agent de la réserve, jusqu’à la fin de la partie",
        )
    if card.push:
        yield Phrase("move it ", "déplacez-le ") + _distance(card.push, at_most=True)
    if card.swap_skills:
        yield Phrase("today, they swap skills", "aujourd’hui, ils échangent leurs compétences")
    if card.question:
        yield Phrase(
            "ask the Alien one yes-or-no question about where it is or how many steps it last spent, but never about "
            "the saucer",
            "posez à l’Alien une question fermée sur sa position ou sur les pas qu’il vient de dépenser, jamais sur "
            "la soucoupe",
        )
    if card.foresee:
        yield Phrase(
            "before you move, it must announce what it will do today, and it will play first",
            "avant votre déplacement, il annonce ce qu’il fera aujourd’hui, et il jouera en premier",
        )


def _halfway_words(halfway: Halfway) -> Phrase:
    earned = Phrase("earned halfway through the game", "s’obtient à mi-partie")
    if halfway.at_most == 0:
        return earned + Phrase(" if the Alien has not been detected", " si l’Alien n’a jamais été détecté")
    bounds = [Phrase("at least ", "au moins ") + times(halfway.at_least)] if halfway.at_least else []
    bounds += [Phrase("at most ", "au plus ") + times(halfway.at_most)] if halfway.at_most else []
    return earned + (
        Phrase(" if the Alien has been detected ", " si l’Alien a été détecté ") + listed(bounds) if bounds else ""
    )


def token_words(token_type: TokenType) -> Iterator[Phrase]:
    """Its sentences."""
    if token_type.jumps:
        yield Phrase(
            "when the Alien enters one end, it comes out at the other, and may keep moving",
            "quand l’Alien entre d’un côté, il ressort de l’autre et peut poursuivre son déplacement",
        )
    if blocks := set(token_type.blocks):
        barred = {
            "alien": Phrase("the Alien may not", "l’Alien ne peut pas"),
            "agents": Phrase("Agents may not", "les Agents ne peuvent pas"),
        }
        who = barred[blocks.pop()] if len(blocks) == 1 else Phrase("nobody may", "personne ne peut")
        yield who + Phrase(" enter this token's cell", " entrer sur la case de ce pion")
    if token_type.hides:
        there = Phrase("the Alien can't be detected there", "l’Alien y est indétectable")
        on_it = Phrase("on this token, the Alien can't be detected", "sur ce pion, l’Alien est indétectable")
        yield there if token_type.blocks else on_it
    if token_type.drifts:
        yield Phrase(
            "first thing each morning, roll a die: these tokens all move {cells} in the direction that the compass "
            "gives, over any terrain. If one would leave the map, they all stop",
            "au début de chaque jour, lancez un dé : ces pions avancent tous {cells} dans la direction que donne la "
            "rose des vents, quel que soit le terrain. Si l’un d’eux devait sortir du plan, tous s’arrêtent",
        )(cells=_distance(token_type.drifts))
    if token_type.detects is not None:
        close = {0: Phrase("on one", "sur un tel pion"), 1: Phrase("on or next to one", "sur ou à côté d’un tel pion")}
        within = Phrase("within {n} hexes of one", "à {n} cases au plus d’un tel pion")(n=token_type.detects)
        yield Phrase(
            "if the Alien camps {there}, it must say so: this counts as a detection",
            "si l’Alien campe {there}, il doit le dire : cela compte comme une détection",
        )(there=close.get(token_type.detects, within))
    if token_type.carried:
        yield Phrase(
            "if the Alien camps on this token, it picks it up without saying so",
            "si l’Alien campe sur ce pion, il le ramasse sans rien dire",
        )
    if token_type.steps:
        yield Phrase("from then on, it has {steps} each day", "dès lors, il a {steps} par jour")(
            steps=_extra_steps(token_type.steps)
        )
    if token_type.no_questions:
        yield Phrase("the Witness may not ask about it", "la carte Témoin ne permet aucune question à son sujet")
