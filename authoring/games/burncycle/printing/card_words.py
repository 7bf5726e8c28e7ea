"""The vocabulary of components as card text, so that a card says exactly what the engine plays."""

from typing import NamedTuple

from playproof.schemas import nouns
from playproof.schemas.burncycle.effects import Alert, Effect, Perk
from playproof.schemas.burncycle.security import Unit
from playproof.schemas.language import NOTHING, Phrase, counted, joined, verbatim

CHIPS = {
    "physical": Phrase("<physical> physical", "<physical> Physique"),
    "tech": Phrase("<tech> tech", "<tech> Tech"),
    "utility": Phrase("<utility> utility", "<utility> Utilitaire"),
}
DECK_NOUNS = {
    "equipment": Phrase("equipment card", "carte Équipement|cartes Équipement"),
    "mod": Phrase("mod", "mod"),
    "imperative": Phrase("imperative", "impératif"),
}
_PING = Phrase("ping", "ping")


class Wording(NamedTuple):
    """What one key says. `{n}` is its number with no sign, `{signed}` with it, and `{some}` with the `noun`."""

    more: Phrase
    # For a negative number, if it takes other words.
    less: Phrase | None = None
    noun: Phrase | None = None

    def of(self, value: int, **others: object) -> Phrase:
        words = self.less if self.less and value < 0 else self.more
        some = counted(abs(value), self.noun) if self.noun else ""
        said = words(n=abs(value), signed=f"{value:+}".replace("-", "−"), some=some, **others)
        return Phrase(said.en, said.fr.replace(" de 1 case", " d’une case"))


def wording(en: str, fr: str, less: Phrase | None = None, noun: Phrase | None = None) -> Wording:
    return Wording(Phrase(en, fr), less, noun)


# Clauses that concern no robot in particular, and so are the same on a card and in a rule.
TABLE_EFFECTS = {
    "team_energy": wording(
        "each agent gains {n} energy",
        "chaque agent gagne {n} Énergie",
        Phrase("each agent loses {n} energy", "chaque agent perd {n} Énergie"),
    ),
    "dice": wording(
        "add {some} to the pool",
        "ajoutez {some} au stock de dés",
        noun=Phrase("basic die|basic dice", "dé Basique|dés Basiques"),
    ),
    "unlock": wording("unlock {some}", "déverrouillez {some}", noun=Phrase("door", "porte")),
    "lock_doors": wording("lock every door", "verrouillez toutes les portes"),
    "ceo_level": wording(
        "raise the CEO’s network level by {n}",
        "augmentez de {n} le niveau de réseau du PDG",
        Phrase("lower the CEO’s network level by {n}", "baissez de {n} le niveau de réseau du PDG"),
    ),
    "pings": wording(
        "add {some} to the core",
        "ajoutez {some} au cœur",
        Phrase("remove {some} from the network", "retirez {some} du réseau"),
        _PING,
    ),
    "guards_advance": wording(
        "each security unit moves {some} straight ahead",
        "chaque unité de sécurité avance de {some} en ligne droite",
        noun=nouns.CELL,
    ),
    "reinforce": wording(
        "put a guard on corridor post {n}, if it is free", "placez un garde au poste de couloir {n}, s’il est libre"
    ),
    "degrade": wording("degrade {some} of the burncycle", "dégradez {some} du burncycle", noun=Phrase("chip", "jeton")),
    "switch_off_slot": wording(
        "burncycle slot {n} is inactive until you pay for it",
        "l’emplacement {n} du burncycle est désactivé jusqu’à son rachat",
    ),
    "threat": wording(
        "the threat advances by {n}",
        "la menace progresse de {n}",
        Phrase("the threat goes back by {n}", "la menace recule de {n}"),
    ),
}
_LEVEL = Phrase("level", "niveau|niveaux")
ALERTS = {
    "keypad_level": wording(
        "keypads are {some} higher (3 at most)",
        "les claviers gagnent {some} (niveau 3 au plus)",
        Phrase("keypads are {some} lower (1 at least)", "les claviers perdent {some} (niveau 1 au moins)"),
        _LEVEL,
    ),
    "keypad_at_least": wording("keypads are at least level {n}", "les claviers sont au moins de niveau {n}"),
    "guard_move": wording(
        "security units move {some} further",
        "les unités de sécurité se déplacent de {some} de plus",
        Phrase("security units move {some} less", "les unités de sécurité se déplacent de {some} de moins"),
        nouns.CELL,
    ),
    "guard_range": wording(
        "security units see {some} further",
        "les unités de sécurité voient {some} plus loin",
        Phrase("security units see {some} less far", "les unités de sécurité voient {some} moins loin"),
        nouns.CELL,
    ),
    "guard_damage": wording(
        "security’s attacks take {n} more energy",
        "les attaques de la sécurité font perdre {n} Énergie de plus",
        Phrase(
            "security’s attacks take {n} less energy", "les attaques de la sécurité font perdre {n} Énergie de moins"
        ),
    ),
    "guard_durability": wording(
        "security units have {signed} durability", "les unités de sécurité ont {signed} en résistance"
    ),
}
_CLAUSES = {
    **TABLE_EFFECTS,
    **ALERTS,
    "energy": wording("gain {n} energy", "gagnez {n} Énergie", Phrase("lose {n} energy", "perdez {n} Énergie")),
    "keys": wording("take {some}", "prenez {some}", noun=Phrase("key", "clé")),
    "vanish": wording("remove your awareness token", "retirez votre jeton Vigilance"),
    "alarm": wording("you are detected", "vous êtes repéré"),
    "network_level": wording(
        "raise your network level by {n}",
        "augmentez de {n} votre niveau de réseau",
        Phrase("lower your network level by {n}", "baissez de {n} votre niveau de réseau"),
    ),
    "breaks": wording("discard this card", "défaussez cette carte"),
    "move": wording("{signed} AP when you move", "{signed} PA à vos déplacements"),
    "strike": wording("{signed} AP when you strike", "{signed} PA à vos attaques"),
    "brute_force": wording("{signed} AP when you use brute force", "{signed} PA en force brute"),
    "terminal": wording("{signed} AP at terminals", "{signed} PA aux terminaux"),
    "action": wording("{signed} AP for special actions", "{signed} PA aux actions spéciales"),
    "armour": wording(
        "when attacked, lose {n} less energy (but at least 1)",
        "chaque attaque subie vous coûte {n} Énergie de moins (1 au minimum)",
    ),
    "adjust_die": wording(
        "in each roll, you may turn one die to its best face",
        "à chaque test, vous pouvez mettre un dé sur sa meilleure face",
    ),
    "quiet_entry": wording(
        "the first cell that you enter in a room counts as a hiding spot",
        "la case par laquelle vous entrez dans une salle compte comme une cachette",
    ),
    "ping_swap": wording(
        "you may discard a network card to swap your IP with a ping",
        "vous pouvez défausser une carte Réseau pour permuter votre IP et un ping",
    ),
}
CONDUCT = {
    "move": Phrase("take a move action", "faire une action de déplacement"),
    "strike": Phrase("strike", "attaquer"),
    "keypad": Phrase("try a keypad", "essayer un clavier"),
    "brute-force": Phrase("use brute force", "utiliser la force brute"),
    "terminal": Phrase("use a terminal", "utiliser un terminal"),
    "network-card": Phrase("draw a network card", "piocher une carte Réseau"),
    "repair": Phrase("repair a robot", "réparer un robot"),
    "alter": Phrase("alter the burncycle", "modifier le burncycle"),
    "cache": Phrase("take a cache", "prendre une cache"),
    "hide": Phrase("enter a hiding spot unseen", "entrer dans une cachette sans être vu"),
    "hub": Phrase("stop your IP on a hub", "arrêter votre IP sur un hub"),
    "detected": Phrase("be detected", "être repéré"),
    "optimise": Phrase("take an optimised action", "faire une action optimisée"),
    "forgo-bonus": Phrase(
        "use a physical chip to move, and forgo its bonus",
        "vous déplacer avec un jeton Physique en renonçant à son bonus",
    ),
}
_PATROLS = {
    "stationary": Phrase("stationary", "stationnaire"),
    "pace": Phrase("back and forth", "les cent pas"),
    "perimeter": Phrase("perimeter", "périphérie"),
    "unlocked-doors": Phrase("unlocked doors", "portes déverrouillées"),
    "nearest-robot": Phrase("nearest robot", "robot le plus proche"),
    "command-module": Phrase("command module", "module de commande"),
    "post": Phrase("its post", "son poste"),
    "terminals": Phrase("terminals", "terminaux"),
}


def _sentence(said: Effect | Perk | Alert, key: str, value: int | str) -> Phrase:
    if isinstance(value, str):
        if key == "chip":
            return Phrase("Take a {chip} chip.", "Prenez un jeton {chip}.")(chip=CHIPS[value])
        assert isinstance(said, Effect)
        one = Phrase(" and keep one", " et n’en gardez qu’une" if value == "equipment" else " et n’en gardez qu’un")
        keep = one if said.look_at > 1 else NOTHING
        return Phrase("Draw {cards}{keep}.", "Piochez {cards}{keep}.")(
            cards=counted(said.look_at, DECK_NOUNS[value]), keep=keep
        )
    return _CLAUSES[key].of(value).capitalised() + "."


def told(said: Effect | Perk | Alert) -> Phrase:
    """The designer's own wording, if there is one."""
    return said.text.phrase if said.text else spelt_out(said)


def spelt_out(said: Effect | Perk | Alert) -> Phrase:
    sentences = [_sentence(said, key, value) for key, value in said if value and key not in ("look_at", "text")]
    return joined(sentences, " ") or Phrase("No effect.", "Aucun effet.")


def unit_lines(unit: Unit) -> Phrase:
    traits = [*(ability.capitalize() for ability in unit.abilities), *[f"Grapple {unit.grapple}"] * bool(unit.grapple)]
    lines = Phrase(
        "<step> Move **{move}**   <eye> Range **{range}**\nPatrol: **{patrol}**",
        "<step> Dépl. **{move}**   <eye> Portée **{range}**\nPatrouille : **{patrol}**",
    )(move=unit.move, range=unit.range, patrol=_PATROLS[unit.patrol])
    return joined([lines, verbatim(f"*{', '.join(traits)}*")], "\n") if traits else lines
