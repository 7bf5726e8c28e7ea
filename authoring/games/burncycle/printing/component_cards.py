"""Components as cards."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from playproof.authoring.games.burncycle.printing.card_words import CHIPS, CONDUCT, told, unit_lines
from playproof.authoring.games.burncycle.printing.plan_picture import YELLOW
from playproof.authoring.games.burncycle.printing.rule_words import Names, card_rules, threat_event_words
from playproof.authoring.games.burncycle.printing.shared_sheets import Pile
from playproof.authoring.printing.cards import Card
from playproof.authoring.printing.cards.card import Value
from playproof.authoring.printing.palette import BLUE, INK, RED, WHITE, ink_on
from playproof.authoring.printing.svg import svg_disc, svg_document, svg_text
from playproof.schemas.burncycle import security, team
from playproof.schemas.burncycle.components import title_of
from playproof.schemas.burncycle.effects import Worded
from playproof.schemas.burncycle.triggers import OwnRules
from playproof.schemas.language import COLON, Phrase, joined, verbatim
from playproof.schemas.model import KeyPath
from playproof.validators.document import Document

Fields = dict[str, Value]
# For each sort of component, the names to print, each with the document and the path that answer for it.
Chosen = Mapping[str, Mapping[str, tuple[Document[Any], KeyPath]]]
_TRACK_COLUMNS = 8


def _keypad(card: team.KeypadCard, names: Names) -> Fields:
    fields: Fields = {}
    kit = names.kit
    forces = (kit.numbers["keypad-1"], kit.numbers["keypad-2"], kit.numbers["keypad-3"])
    for level, (column, force) in enumerate(zip(card.levels, forces, strict=True), 1):
        fields[f"inputs{level}"] = "\n".join(f"<{'bolt' if word == 'shock' else word}>" for word in column.inputs)
        fields[f"force{level}"] = Phrase("Jam", "Bloqué") if column.jam else Phrase("{n} AP", "{n} PA")(n=force)
    return fields


def _terminal(card: team.TerminalCard, names: Names) -> Fields:
    line = Phrase("**{cost} AP**\n{effect}", "**{cost} PA**\n{effect}")
    return {
        "text": joined((line(cost=one.cost, effect=told(one.effect)) for one in card.options), "\n\n"),
        "full": "yes",
    }


def _network(card: team.NetworkCard, names: Names) -> Fields:
    where = Phrase("**Stop on a {node} node of layer {layer}**", "**Sur un nœud {node} de la couche {layer}**")
    return {
        "text": joined([where(layer=card.layer, node=CHIPS[card.node]), told(card.effect)], "\n\n"),
        "icon": card.node,
    }


def _imperative(card: team.ImperativeCard, names: Names) -> Fields:
    if not card.complete:
        return {"corner": f"+{card.reward} <bolt>"}
    lines = [Phrase("**Your task**", "**À faire**") + COLON + CONDUCT[card.complete] + "."]
    if card.forbid:
        lines.append(Phrase("**Until then, do not**", "**Interdit d’ici là**") + COLON + CONDUCT[card.forbid] + ".")
    return {"text": joined(lines, "\n\n"), "corner": f"+{card.reward} <bolt>"}


def _with_rules(text: Value, rules: OwnRules, names: Names, is_held: bool = True) -> Fields:
    paragraphs = card_rules(rules, names, is_held)
    return {"text": joined([*filter(None, [text]), *paragraphs], "\n\n"), **({"full": "yes"} if paragraphs else {})}


def _equipment(card: team.EquipmentCard, names: Names) -> Fields:
    fields = _use_of(card)
    return fields | _with_rules(fields.get("text"), card, names)


def _use_of(card: team.EquipmentCard) -> Fields:
    if card.die:
        heading = Phrase("**Once a turn, roll a die**", "**Une fois par tour, lancez un dé**")
        faces = [verbatim(f"**{number}** ") + told(face) for number, face in enumerate(card.die, 1)]
        return {"text": joined([heading, *faces], "\n"), "full": "yes"}
    if card.use:
        text = Phrase("**Free action**\n", "**Action gratuite**\n") + told(card.use)
        return {"text": text, "corner": f"× {card.uses}"}
    if card.perk:
        return {"text": told(card.perk)}
    if not card.key:
        return {}
    return {"text": Phrase("Swap this card for a key.", "Échangez cette carte contre une clé."), "icon": "key"}


def _mod(card: team.ModCard, names: Names) -> Fields:
    heading = Phrase("**Once installed**", "**Une fois installé**")
    text = joined([heading, told(card.perk)], "\n") if card.perk else heading
    return {"corner": f"{card.energy} <bolt>", **_with_rules(text, card, names)}


def _guard(guard: security.Guard, names: Names) -> Fields:
    level = Phrase("**Level {level}**\n", "**Niveau {level}**\n")(level=guard.level)
    return {"text": level + unit_lines(guard), "corner": f"× {guard.count}"}


def _captain(captain: security.Captain, names: Names) -> Fields:
    def unit(posting: security.Posting) -> Phrase:
        level = Phrase("level {n} guard", "garde niv. {n}")(n=posting.level or posting.floor)
        who = Phrase("the captain", "le capitaine") if posting.captain else level
        return Phrase("Post {n}", "Poste {n}")(n=posting.post) + COLON + who + "\u00a0<key>" * posting.key

    floors = [
        joined([Phrase("**Floor {n}**", "**Étage {n}**")(n=floor), *map(unit, postings)], "\n")
        for floor in (1, 2, 3)
        if (postings := sorted((one for one in captain.security if one.floor == floor), key=lambda one: one.post))
    ]
    durability = Phrase("<shield> Durability **{n}**", "<shield> Résistance **{n}**")(n=captain.durability)
    action = Phrase("**Burncycle action**\n", "**Action burncycle**\n") + told(captain.action)
    return {
        "side": Phrase("Captain", "Capitaine"),
        **_with_rules(joined([joined([durability, unit_lines(captain)], "\n"), action], "\n\n"), captain, names, False),
        "back_side": Phrase("Corridor security", "Sécurité des couloirs"),
        "back_text": joined(floors, "\n\n"),
        "back_full": "yes",
    }


def ability_words(ability: team.Ability, names: Names) -> Phrase:
    return joined([*([told(ability.perk)] if ability.perk else []), *card_rules(ability, names, True)], "\n")


def _robot(robot: team.Robot, names: Names) -> Fields:
    agent, module = robot.agent, robot.command_module
    numbers = Phrase(
        "<bolt> Energy limit **{limit}**\n<die> Up to **{advanced}** advanced, **{elite}** elite\n"
        "Reserve {first}\nReserve upgrades {rest}",
        "<bolt> Limite d’Énergie **{limit}**\n<die> Au plus : Avancé **{advanced}**, Élite **{elite}**\n"
        "Réserve {first}\nAméliorations {rest}",
    )(
        limit=agent.energy_limit,
        advanced=agent.advanced_dice,
        elite=agent.elite_dice,
        first=f"<{agent.reserve[0]}>",
        rest=" ".join(f"<{chip}>" for chip in agent.reserve[1:]) or "–",
    )
    abilities = [
        joined(
            [
                "**",
                title_of(name, one.name),
                "**",
                f" ({one.cost} <bolt>)" * bool(one.cost),
                "\n",
                one.text.phrase if one.text else ability_words(one, names),
            ],
            "",
        )
        for name, one in agent.abilities.items()
    ]
    slots = Phrase(
        "<bolt> Starting energy **{energy}**\nActive slots **{slots}**\nFurther slots cost {costs}",
        "<bolt> Énergie de départ **{energy}**\nEmplacements actifs **{slots}**\nCoût des suivants {costs}",
    )(
        energy=module.energy,
        slots=module.slots,
        costs=f"**{', '.join(map(str, module.slot_costs))}**\u00a0<bolt>" if module.slot_costs else "–",
    )
    return {
        "side": Phrase("Agent", "Agent"),
        "text": joined([numbers, *abilities], "\n\n"),
        "full": "yes",
        "back_side": Phrase("Command module", "Module de commande"),
        "back_text": joined(
            [slots, *([told(module.perk)] if module.perk else []), *card_rules(module, names, True)], "\n\n"
        ),
    }


def _track(limit: int, steps: list[security.ThreatStep]) -> bytes:
    marked = {step.at: BLUE if step.event else YELLOW for step in steps} | {limit: RED}
    body = []
    for space in range(1, limit + 1):
        row, column = divmod(space - 1, _TRACK_COLUMNS)
        fill, x, y = marked.get(space, WHITE), column * 50 + 25, row * 50 + 25
        body.append(svg_disc(x, y, 22, fill, INK, 2))
        body.append(svg_text(space, x, y, 27, ink_on(fill)))
    return svg_document((0, 0, 50 * _TRACK_COLUMNS, 50 * -(-limit // _TRACK_COLUMNS)), "".join(body)).encode()


def _threat(card: security.ThreatCard, names: Names) -> Fields:
    def line(step: security.ThreatStep) -> Phrase:
        if not step.event:
            assert step.threshold
            return Phrase("**From {at} on:** {what}", "**À partir de {at} :** {what}")(
                at=step.at, what=told(step.threshold)
            )
        return Phrase("**At {at}:** {what}", "**À {at} :** {what}")(
            at=step.at, what=threat_event_words(step.event, names)
        )

    failure = Phrase("**At {at}:** The mission fails.", "**À {at} :** La mission échoue.")(at=card.limit)
    fields: Fields = {"side": Phrase("Standard", "Standard"), "back_side": Phrase("Simplified", "Simplifié")}
    for prefix, steps in (("", card.side(False)), ("back_", card.side(True))):
        fields |= {
            f"{prefix}text": joined([*card_rules(card, names, False), *map(line, steps), failure], "\n\n"),
            f"{prefix}image": _track(card.limit, steps),
        }
    return fields


class _Sort(NamedTuple):
    title: Phrase
    layout: str
    colour: str
    icon: str
    fields: Callable[[Any, Names], Fields]


SORTS = {
    "captains": _Sort(Phrase("Captains", "Capitaines"), "profile", "#9c2f25", "shield", _captain),
    "threat_cards": _Sort(Phrase("Threat cards", "Cartes Menace"), "profile", "#b5541a", "alarm", _threat),
    "robots": _Sort(Phrase("Robots", "Robots"), "profile", BLUE, "robot", _robot),
    "guards": _Sort(Phrase("Guards", "Gardes"), "card", "#9c2f25", "shield", _guard),
    "keypads": _Sort(Phrase("Keypad", "Clavier"), "keypad", "#34465a", "lock", _keypad),
    "terminals": _Sort(Phrase("Terminal", "Terminal"), "card", "#17797f", "terminal", _terminal),
    "network_cards": _Sort(Phrase("Network", "Réseau"), "card", "#2b7d4f", "ping", _network),
    "imperatives": _Sort(Phrase("Imperative", "Impératif"), "card", "#6b4596", "flag", _imperative),
    "equipment": _Sort(Phrase("Equipment", "Équipement"), "card", "#96561a", "box", _equipment),
    "mods": _Sort(Phrase("Mod", "Mod"), "card", BLUE, "gear", _mod),
}


def component_piles(names: Names, chosen: Chosen) -> Iterator[Pile]:
    for key, sort in SORTS.items():
        piles: dict[str, list[Card]] = {}
        for name, (holder, at) in chosen.get(key, {}).items():
            component = getattr(names.kit, key)[name]
            fields: Fields = {"id": name, "title": component.name or title_of(name, None), "colour": sort.colour}
            fields |= {"icon": sort.icon, "back_icon": sort.icon, **sort.fields(component, names)}
            if isinstance(component, Worded) and component.text:
                fields["text"] = component.text
            layout = sort.layout
            if image := getattr(component, "image", None):
                fields |= {"image": image, "full": None}
                layout = "picture-card" if layout == "card" else layout
            if count := getattr(component, "count", 1):
                # One card stands for all of a guard's tokens.
                card = Card(fields, holder, at, 1 if key == "guards" else count, {"title": (*at, "name")})
                piles.setdefault(layout, []).append(card)
        yield from (Pile(layout, sort.title, cards) for layout, cards in piles.items())
