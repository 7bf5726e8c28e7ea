"""The vocabulary of components as card text, so that a card says exactly what the engine plays."""

from playproof.schemas import nouns
from playproof.schemas.burncycle.effects import Alert, Effect, Perk
from playproof.schemas.burncycle.security import Unit
from playproof.schemas.language import Phrase, counted, joined, verbatim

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
# For each key, its sentence. `{n}` is the number with its sign, and `{some}` the number with the noun that follows.
_SENTENCES: dict[str, tuple[Phrase, Phrase | None]] = {
    "energy": (Phrase("{n} <bolt> energy.", "{n} <bolt> énergie."), None),
    "team_energy": (Phrase("{n} <bolt> energy for each agent.", "{n} <bolt> énergie par agent."), None),
    "dice": (
        Phrase("Add {some} to your pool.", "Ajoutez {some} au stock."),
        Phrase("basic die|basic dice", "dé Basique|dés Basiques"),
    ),
    "keys": (Phrase("Take {some} <key>.", "Prenez {some} <key>."), Phrase("key", "clé")),
    "unlock": (Phrase("Unlock {some}.", "Déverrouillez {some}."), Phrase("door", "porte")),
    "lock_doors": (Phrase("Lock every door.", "Verrouillez toutes les portes."), None),
    "vanish": (Phrase("Remove your awareness token.", "Retirez votre jeton Vigilance."), None),
    "alarm": (Phrase("You are detected.", "Vous êtes repéré."), None),
    "network_level": (Phrase("{n} to your network level.", "{n} à votre niveau de réseau."), None),
    "ceo_level": (Phrase("{n} to the CEO's network level.", "{n} au niveau de réseau du PDG."), None),
    "pings": (Phrase("Add {some} to the core.", "Ajoutez {some} au cœur."), Phrase("ping", "ping")),
    "guards_advance": (Phrase("Security moves {some} straight ahead.", "La sécurité avance de {some}."), nouns.CELL),
    "reinforce": (Phrase("A guard arrives on post {some}.", "Un garde arrive au poste {some}."), None),
    "degrade": (Phrase("Degrade {some}.", "Dégradez {some}."), Phrase("chip", "jeton")),
    "switch_off_slot": (
        Phrase(
            "Burncycle slot {some} is inactive until you pay for it.",
            "L’emplacement {some} du burncycle est inactif, à racheter.",
        ),
        None,
    ),
    "threat": (Phrase("{n} threat.", "{n} menace."), None),
    "breaks": (Phrase("Discard this card.", "Défaussez cette carte."), None),
    "move": (Phrase("{n} AP to move.", "{n} PA en déplacement."), None),
    "strike": (Phrase("{n} AP to strike.", "{n} PA en attaque."), None),
    "brute_force": (Phrase("{n} AP for brute force.", "{n} PA en force brute."), None),
    "terminal": (Phrase("{n} AP at terminals.", "{n} PA aux terminaux."), None),
    "action": (Phrase("{n} AP for special actions.", "{n} PA aux actions spéciales."), None),
    "armour": (
        Phrase("Attacks cost {some} less (at least 1).", "Les attaques coûtent {some} de moins (1 au moins)."),
        None,
    ),
    "adjust_die": (
        Phrase("Each test, turn one die to its best face.", "À chaque test, mettez un dé sur sa meilleure face."),
        None,
    ),
    "quiet_entry": (
        Phrase("The first cell you enter in a room hides you.", "La case où vous entrez dans une salle vous cache."),
        None,
    ),
    "ping_swap": (
        Phrase(
            "Discard a network card: swap your IP with a ping.", "Défaussez une carte Réseau : permutez IP et ping."
        ),
        None,
    ),
    "keypad_level": (Phrase("Keypads: level {n}.", "Claviers : niveau {n}."), None),
    "keypad_at_least": (Phrase("Keypads: level {some} at least.", "Claviers : niveau {some} au moins."), None),
    "guard_move": (Phrase("Security: move {n}.", "Sécurité : déplacement {n}."), None),
    "guard_range": (Phrase("Security: range {n}.", "Sécurité : portée {n}."), None),
    "guard_damage": (Phrase("Security: attacks {n}.", "Sécurité : attaques {n}."), None),
    "guard_durability": (Phrase("Security: durability {n}.", "Sécurité : résistance {n}."), None),
}
CONDUCT = {
    "move": Phrase("take a move action", "faire un déplacement"),
    "strike": Phrase("strike", "attaquer"),
    "keypad": Phrase("try a keypad", "essayer un clavier"),
    "brute-force": Phrase("use brute force", "user de force brute"),
    "terminal": Phrase("use a terminal", "utiliser un terminal"),
    "network-card": Phrase("draw a network card", "piocher une carte Réseau"),
    "repair": Phrase("repair a robot", "réparer un robot"),
    "alter": Phrase("alter the burncycle", "modifier le burncycle"),
    "cache": Phrase("take a cache", "prendre une cache"),
    "hide": Phrase("enter a hiding spot unseen", "gagner une cachette sans être vu"),
    "hub": Phrase("stop on a hub", "s’arrêter sur un hub"),
    "detected": Phrase("be detected", "être repéré"),
    "optimise": Phrase("take an optimised action", "faire une action optimisée"),
    "forgo-bonus": Phrase(
        "move on a physical chip without its bonus", "se déplacer sur un jeton Physique sans son bonus"
    ),
}
_PATROLS = {
    "stationary": Phrase("stationary", "stationnaire"),
    "pace": Phrase("paces", "cent pas"),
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
        keep = Phrase(" and keep one", " et n’en gardez qu’une carte") if said.look_at > 1 else ""
        return Phrase("Draw {cards}{keep}.", "Piochez {cards}{keep}.")(
            cards=counted(said.look_at, DECK_NOUNS[value]), keep=keep
        )
    sentence, noun = _SENTENCES[key]
    if key == "pings" and value < 0:
        sentence = Phrase("Remove {some}.", "Retirez {some}.")
    return sentence(n=f"{value:+}".replace("-", "−"), some=counted(abs(value), noun) if noun else value)


def told(said: Effect | Perk | Alert) -> Phrase:
    """The designer's own wording, if there is one."""
    return said.text.phrase if said.text else spelt_out(said)


def spelt_out(said: Effect | Perk | Alert) -> Phrase:
    sentences = [_sentence(said, key, value) for key, value in said if value and key not in ("look_at", "text")]
    return joined(sentences, " ") or Phrase("Nothing.", "Rien.")


def unit_lines(unit: Unit) -> Phrase:
    traits = [*(ability.capitalize() for ability in unit.abilities), *[f"Grapple {unit.grapple}"] * bool(unit.grapple)]
    lines = Phrase(
        "<step> Move **{move}**   <eye> Range **{range}**\nPatrol: **{patrol}**",
        "<step> Dépl. **{move}**   <eye> Portée **{range}**\nPatrouille : **{patrol}**",
    )(move=unit.move, range=unit.range, patrol=_PATROLS[unit.patrol])
    return joined([lines, verbatim(f"*{', '.join(traits)}*")], "\n") if traits else lines
