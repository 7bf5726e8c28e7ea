"""The page that tells players what a designer's components change in the game, where no card shows it."""

import cmath
import math
from collections.abc import Iterator, Sequence

from playproof.authoring.games.burncycle.printing.component_cards import SORTS
from playproof.authoring.games.burncycle.printing.plan_picture import CHIP_COLOURS, badge
from playproof.authoring.printing.palette import INK, MUTED, RED
from playproof.authoring.printing.press import Press, Section
from playproof.authoring.printing.svg import svg_disc, svg_document, svg_text
from playproof.engine.burncycle.web import Web
from playproof.schemas.burncycle.components import Components, title_of
from playproof.schemas.burncycle.security import Node
from playproof.schemas.language import Phrase, joined, listed

_NUMBERS = {
    "keypad": Phrase("Action points to force a keypad of level {level}", "PA pour forcer un clavier de niveau {level}"),
    "guard": Phrase("Durability of a guard of level {level}", "Résistance d’un garde de niveau {level}"),
    "wall": Phrase("Action points to break a wall", "PA pour abattre un mur"),
    "stun": Phrase("A strike stuns if it falls short by at most", "Une attaque assomme s’il lui manque au plus"),
    "chips": Phrase("Chips of each sort", "Jetons de chaque sorte"),
    "pings": Phrase("Pings", "Pings"),
    "terminals": Phrase("Terminal tokens", "Jetons Terminal"),
    "caches": Phrase("Cache tokens", "Jetons Cache"),
    "markers": Phrase("Objective markers", "Marqueurs Objectif"),
}
_DICE = {
    "basic": Phrase("Basic", "Basique"),
    "advanced": Phrase("Advanced", "Avancé"),
    "elite": Phrase("Elite", "Élite"),
    "burncycle": Phrase("Burncycle", "Burncycle"),
    "inspection": Phrase("Inspection", "Inspection"),
    "keypad": Phrase("Keypad", "Clavier"),
    "ping": Phrase("Ping", "Ping"),
}
_FACES = {
    "0": Phrase("blank", "vierge"),
    "blank": Phrase("blank", "vierge"),
    "r": Phrase("reroll", "relance"),
    "choose": Phrase("choose", "au choix"),
    "guard": Phrase("guard", "garde"),
    "lock": Phrase("lock", "verrou"),
    "imperative": Phrase("imperative", "impératif"),
    "energy": Phrase("energy", "énergie"),
    "physical": Phrase("physical", "physique"),
    "utility": Phrase("utility", "utilitaire"),
    "alarm": Phrase("alarm", "alarme"),
    "shock": Phrase("shock", "choc"),
    "open": Phrase("open", "ouvert"),
    "threat": Phrase("threat", "menace"),
    "level": Phrase("level", "niveau"),
    "transfer": Phrase("transfer", "transfert"),
}


def _face(face: str) -> Phrase:
    return joined((_FACES.get(word, word) for word in (face if face[0].isdigit() else face.split("-"))), " + ")


def _pieces(stock: Components, kit: Components, layers: Sequence[Components]) -> Iterator[tuple[Phrase, Phrase]]:
    only = Phrase("Use only those in this pack.", "N’utilisez que le matériel de ce pack.")
    also = Phrase(" From your box, add {names}.", " Ajoutez-y, de votre boîte : {names}.")
    remove = Phrase("Leave out {names}.", "Retirez {names}.")
    swap = Phrase(
        "For {names}, use only what is in this pack.", "Pour {names}, n’utilisez que ce qui est dans ce pack."
    )
    for key, sort in SORTS.items():
        if any(layer.is_whole(key) for layer in layers):
            pieces = getattr(kit, key)
            owned = [title_of(name, piece.name) for name, piece in pieces.items() if piece.in_box and piece.count]
            yield sort.title, only + (also(names=listed(owned)) if owned else "")
            continue
        names: dict[Phrase, list[Phrase]] = {remove: [], swap: []}
        for name, piece in getattr(stock, key).items():
            now = getattr(kit, key).get(name, piece)
            if now != piece and not (now.in_box and getattr(now, "count", 1)):
                names[swap if getattr(now, "count", 1) else remove].append(title_of(name, piece.name))
        if lines := [line(names=listed(some)) for line, some in names.items() if some]:
            yield sort.title, joined(lines, " ")


def _network(web: Web) -> str:
    size = min(56, *(5 * (510 - 100 * layer) / nodes for layer, nodes in web.sizes.items()))
    turns = dict.fromkeys(web.sizes, 0)

    def angle(node: Node) -> float:
        return math.tau * (node.place - 1 + turns[node.layer]) / web.sizes[node.layer]

    def point(bearing: float, layer: float) -> tuple[float, float]:
        return round((510 - 100 * layer) * math.sin(bearing), 1), round((100 * layer - 510) * math.cos(bearing), 1)

    def at(node: Node, out: float = 0) -> tuple[float, float]:
        return point(angle(node), node.layer - out / 100)

    def line(*points: tuple[float, float]) -> str:
        path = "L".join(f"{x} {y}" for x, y in points)
        return f'<path d="M{path}" fill="none" stroke="{INK}" stroke-width="5"/>'

    def transfer(outer: Node, inner: Node) -> str:
        """It winds between its two rings, so that it crosses no other node."""
        sweep = math.remainder(angle(inner) - angle(outer), math.tau)
        steps = (step / 24 for step in range(25))
        return line(*(point(angle(outer) + sweep * (3 - 2 * t) * t * t, outer.layer + t) for t in steps))

    transfers = [(one, other) for one, others in web.transfers.items() for other in others if one < other]
    # Each ring is turned by whole nodes, to lie as near as it can to the transfers that lead in to it.
    for layer, nodes in web.sizes.items():
        pull = sum(cmath.rect(1, angle(outer) - angle(inner)) for outer, inner in transfers if inner.layer == layer)
        turns[layer] = round(cmath.phase(pull) / math.tau * nodes)

    body = [svg_disc(0, 0, 510 - 100 * layer, "none", "#b8c0c8", 9) for layer in web.sizes]
    body += [transfer(*ends) for ends in transfers]
    for entry in dict.fromkeys(web.entries):
        numbers = "".join(str(number) for number, one in enumerate(web.entries, 1) if one == entry)
        body += [line(at(entry), at(entry, 75)), svg_disc(*at(entry, 75), 27, "white", INK, 5)]
        body.append(svg_text(numbers, *at(entry, 75), 34 - 3 * len(numbers), INK))
    for node, sort in web.sort.items():
        colour = RED if node == web.core else CHIP_COLOURS.get(sort, MUTED)
        body.append(badge("hex" if sort == "hub" else sort, *at(node), size, colour))
    return svg_document((-520, -520, 1040, 1040), "".join(body))


def changes_page(stock: Components, layers: Sequence[Components], press: Press) -> list[Section]:
    """It holds no text of a user's, so there is nothing in it to measure."""
    if press.measuring:
        return []
    kit = stock.overlaid(layers)
    if press.options.components != "all":
        # A file that describes the players' box changes nothing for them.
        stock = stock.overlaid([layer for layer in layers if layer.in_box])
        layers = [layer for layer in layers if not layer.in_box]
    pieces = list(_pieces(stock, kit, layers))
    numbers = [
        (_NUMBERS[key.partition("-")[0]](level=key[-1]), str(number))
        for key, number in kit.numbers.items()
        if number != stock.numbers[key]
    ]
    dice = [
        (_DICE[name], *map(_face, faces))
        for name, faces in kit.dice
        if sorted(faces) != sorted(getattr(stock.dice, name))
    ]
    network = press.picture(_network(Web(kit.network))) if kit.network and kit.network != stock.network else None
    if not (pieces or numbers or dice or network):
        return []
    title = Phrase("Changes to the game", "Ce qui change dans le jeu")
    labels = {
        "pieces": Phrase("Cards and guards", "Cartes et gardes"),
        "numbers": Phrase("Numbers", "Valeurs"),
        "dice": Phrase(
            "Dice: roll an ordinary die, and read its column", "Dés : lancez un dé ordinaire, et lisez sa colonne"
        ),
        "network": Phrase("Play on this network", "Jouez sur ce réseau"),
        "key": Phrase(
            "Each ring runs clockwise, and the dark lines are transfers. Numbers are access points, hexagons are "
            "hubs, and the red one is the core.",
            "Chaque anneau se parcourt dans le sens horaire, et les traits sombres sont des transferts. Les numéros "
            "sont les points d’accès, les hexagones des hubs, et le rouge est le cœur.",
        ),
    }
    data = {"pieces": pieces, "numbers": numbers, "dice": dice, "network": network, "labels": labels}
    advice = Phrase("Read this before you set up.", "À lire avant la mise en place.")
    return [Section("burncycle-changes", data, title, advice)]
