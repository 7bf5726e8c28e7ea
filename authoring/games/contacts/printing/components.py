"""Agent, equipment and Mission cards, tokens and scan overlays."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from playproof.authoring.games.contacts.printing import boards, overlays, wording
from playproof.authoring.games.contacts.printing.event_rules import token_rules
from playproof.authoring.games.contacts.printing.map_art import token_picture, token_pictures
from playproof.authoring.games.contacts.printing.map_picture import MapArt, terrain_swatch
from playproof.authoring.games.contacts.printing.supplies import markers_needed
from playproof.authoring.games.contacts.printing.token_sheet import Disc, TokenSheet
from playproof.authoring.games.contacts.printing.trigger_words import trigger_lines
from playproof.authoring.games.contacts.reading import scenario_of
from playproof.authoring.games.contacts.stock import STOCK
from playproof.authoring.loading.stock import open_stock, stock_files
from playproof.authoring.printing.cards import Card, markup, print_cards
from playproof.authoring.printing.components import COMPONENTS_FOR, title_of_set
from playproof.authoring.printing.icons import stock_icons
from playproof.authoring.printing.own_rules import Track, rules_page, tracks_of
from playproof.authoring.printing.palette import GREEN, RED
from playproof.authoring.printing.press import Facts, Press, Printout, Section
from playproof.engine.contacts.catalogue import Catalogue
from playproof.engine.contacts.deals import may_play
from playproof.engine.contacts.placements import token_count
from playproof.engine.contacts.scenario import Owner, Scenario
from playproof.schemas import nouns
from playproof.schemas.contacts import components as models
from playproof.schemas.contacts.abilities import Skill
from playproof.schemas.contacts.components import Components
from playproof.schemas.contacts.secret_file import SIDES, SecretFile, Side
from playproof.schemas.language import Phrase, counted, joined
from playproof.schemas.model import KeyPath
from playproof.validators.components import defined_in, own_components
from playproof.validators.contacts.goal_words import Names, Reword, card_code, catalogue_of, statement
from playproof.validators.contacts.pieces_in_play import SECTIONS, counters_of
from playproof.validators.document import Document
from playproof.validators.triggers import counters_at

FACE_DOWN = "#8a929b"
_TOKEN_COLOURS = ("#7a3fb0", RED, "#1f7f86", "#b5651d", "#b0357f")
_SIDE_COLOURS = {"alien": GREEN, "agents": "#27466e"}
_SIDE_ICONS = {"alien": "alien", "agents": "pawn"}
_DECKS = {"equipment": Phrase("Equipment", "Équipement"), "mission_cards": Phrase("Mission", "Mission")}
_SIDES = {"alien": Phrase("Alien", "Alien"), "agents": Phrase("Agents", "Agents")}

# For each section of a components file, the names to print and the document that defines each.
Chosen = dict[str, dict[str, Document[Components]]]


@cache
def _stock_documents() -> list[Document[Components]]:
    return [open_stock(Components, "contacts/components", name) for name in stock_files("contacts/components")]


def print_components(document: Document[Components], press: Press) -> Printout:
    chosen = defined_in([document], SECTIONS)
    catalogue = Catalogue(STOCK, document.model, terrains=document.model.terrains)
    sorts = (Phrase("Agent", "Agent"), nouns.CARD, Phrase("Mission", "Mission"), nouns.TOKEN)
    contents = joined(
        (counted(len(chosen[key]), n) for key, n in zip(SECTIONS, sorts, strict=True) if chosen[key]), ", "
    )
    title, sort = title_of_set(document, press), COMPONENTS_FOR(game=boards.GAME)
    facts: Facts = [(Phrase("Contents", "Contenu"), contents)]
    boards.check_terrain_names(document, (), document.model.terrains, press)
    entries = [
        (kind.name.phrase.capitalised(), token_rules(catalogue, document, name, press))
        for name, kind in document.model.tokens.items()
        if kind.triggers or kind.text or kind.hides or kind.drifts
    ]
    tracks = tracks_of(counters_at(document, ("counters",), document.model.counters), press)
    from_box = _take_out_owned(chosen, press)
    sheet = TokenSheet(_spare_tokens(chosen, catalogue, press), tracks=tracks)
    drawn = {(key, side) for key in _DECKS for side in SIDES}
    sections = _sections(chosen, sheet, catalogue, drawn, press)
    if entries:
        sections.append(rules_page(title, entries, heading=Phrase("Rules of the tokens", "Règles des pions")))
    return Printout(title, sort, sections, facts, games=[boards.GAME], from_box=from_box)


def scenario_tracks(document: Document[SecretFile], press: Press, secret: bool) -> list[Track]:
    """Those of a scenario's open counters, or of its secret ones."""
    hidden, counters = scenario_of(document).triggers.secret_counters, counters_of(document)
    return tracks_of({name: one for name, one in counters.items() if (name in hidden) == secret}, press)


def scenario_components(
    document: Document[SecretFile], scenario: Scenario, art: MapArt, press: Press
) -> tuple[list[Section], list[Phrase | str]]:
    """What the scenario uses and the players' box lacks or, with `--components all`, every piece.

    Also gives the names of what it takes from the box.
    """
    own = own_components(document)
    everything = press.options.components == "all"
    file = scenario.file
    # The stock Mission cards are our own, so they are new to every table. They are known to fit.
    deals = [file.mission_cards.of(side) for side in SIDES]
    needs_stock = everything or (not press.measuring and any(deal.draw or deal.given_cards for deal in deals))
    known = defined_in([*(_stock_documents() if needs_stock else ()), *own], SECTIONS)
    chosen = known if everything else defined_in(own, SECTIONS)
    for name, found in known["mission_cards"].items():
        deal = file.mission_cards.of(found.model.mission_cards[name].side)
        if name in deal.given_cards or (deal.draw and not boards.is_owned(file.mission_cards, press)):
            chosen["mission_cards"][name] = found
    if not (everything or press.measuring):
        chosen = {
            key: {name: found for name, found in pieces.items() if _is_used(scenario, key, name)}
            for key, pieces in chosen.items()
        }
    from_box = _take_out_owned(chosen, press)
    if boards.is_owned(file.mission_cards, press):
        from_box.append(Phrase("the Mission cards", "les cartes Mission"))
    owned = {
        name for name, found in defined_in(own, ["tokens"])["tokens"].items() if _is_owned(found, "tokens", name, press)
    }
    discs, images = [], token_pictures(own, press)
    for index, (token, token_type) in enumerate(scenario.tokens):
        if token.type in chosen["tokens"]:
            press.text(chosen["tokens"][token.type], ("tokens", token.type, "name"), token_type.name)
        # Secret ones are only noted.
        if not token.secret and token.type not in owned:
            disc = Disc(token_type.icon, token_colour(scenario, index), token.name or token_type.name.phrase)
            count = token_count(scenario, index)
            discs += [disc._replace(image=images.get(token.type))] * count
            if any(one.switch_off and token.is_called(one.switch_off.token) for one in scenario.triggers.effects):
                discs += [disc._replace(colour=FACE_DOWN, form="face-down")] * count
    if everything:
        discs += _spare_tokens(chosen, scenario.catalogue, press)
        discs += [
            Disc("clock", "#27466e", Phrase("Day", "Journée")),
            Disc("scan", RED, Phrase("Detections", "Détections")),
        ]
        discs += [Disc("target", RED, "")] * 12 + [Disc("paw", "#8054b0", "")] * 4
    sheet = TokenSheet(discs, tracks=scenario_tracks(document, press, secret=False))
    for terrain, count in () if press.measuring else markers_needed(scenario).items():
        sheet.markers += [
            press.picture(terrain_swatch(scenario.landscape, terrain, press.options.low_ink, art))
        ] * count
    drawn = {(key, side) for key in _DECKS for side in SIDES if getattr(file, key).of(side).draw}
    return _sections(chosen, sheet, scenario, drawn, press), from_box


def _is_used(scenario: Scenario, key: str, name: str) -> bool:
    if key == "tokens":
        return any(token.type == name for token, _ in scenario.tokens)
    return may_play(scenario, Owner(key, name))


def _is_owned(found: Document[Components], key: str, name: str, press: Press) -> bool:
    """A piece follows its file, unless it says for itself."""
    piece = getattr(found.model, key)[name]
    return boards.is_owned(piece if "in_box" in piece.model_fields_set else found.model, press)


def _take_out_owned(chosen: Chosen, press: Press) -> list[Phrase | str]:
    """Removes the pieces that are in the players' box, and gives their names."""
    names: list[Phrase | str] = []
    for key, pieces in chosen.items():
        for name, found in list(pieces.items()):
            if _is_owned(found, key, name, press):
                names.append(press.text(found, (key, name, "name"), getattr(found.model, key)[name].name))
                del pieces[name]
    return names


def token_colour(scenario: Scenario, index: int) -> str:
    """It follows the token's type, so that the scenarios of a pack can share their tokens."""
    types = [token.type for token, _ in scenario.tokens]
    return type_colour(scenario.catalogue, types[index], types[:index].count(types[index]))


def type_colour(catalogue: Catalogue, name: str, earlier: int = 0) -> str:
    return _TOKEN_COLOURS[(list(catalogue.tokens).index(name) + earlier) % len(_TOKEN_COLOURS)]


def _sections(
    chosen: Chosen, sheet: TokenSheet, names: Names, drawn: set[tuple[str, Side]], press: Press
) -> list[Section]:
    """`drawn` are the decks that are drawn from in secret. Their cards need backs, and then the others get some."""
    decks: dict[str, tuple[Callable[[str, Any], dict[str, Any]], Callable[[Names, Any, KeyPath, Reword], Phrase]]] = {
        "agents": (_agent_fields, _agent_rules),
        "equipment": (_equipment_fields, _equipment_rules),
        "mission_cards": (_mission_fields, _mission_rules),
    }
    in_decks = ((key, getattr(found.model, key)[name]) for key in _DECKS for name, found in chosen[key].items())
    has_backs = any((key, piece.side) in drawn and not getattr(piece, "halfway", None) for key, piece in in_decks)
    cards = []
    for key, (fields, rules) in decks.items():
        for name, found in chosen[key].items():
            piece, at, reword = getattr(found.model, key)[name], (key, name), wording.rewording(press, found)
            text = rules(_names_on(piece, names), piece, at, wording.as_generated if piece.text else reword)
            if piece.text and not getattr(piece, "is_house_rule", False):
                reword(at, piece.text, _without_markup(text))
            shown = {"id": name, "name": piece.name, "flavour": piece.flavour, "text": piece.text or text}
            shown["image"] = piece.image
            if has_backs:
                shown |= _back_fields(key, piece)
            cards.append(Card(shown | fields(name, piece), found, at))
    sections = print_cards(press, "contacts-picture-card", Phrase("Cards", "Cartes"), cards)
    if press.measuring:
        return sections
    agents = [found.model.agents[name] for name, found in chosen["agents"].items()]
    discs = [*sheet.discs, *(Disc("pawn", agent.colour, agent.name.phrase) for agent in agents)]
    discs += [Disc("barrier", agent.colour, "") for agent in agents if any(skill.block for skill in _skills([agent]))]
    equipment = [found.model.equipment[name] for name, found in chosen["equipment"].items()]
    widened = any(card.effect and card.effect.scan_range > 0 for card in equipment)
    skills = [*_skills(agents), *(skill for card in equipment for skill in (*card.use, *card.skills))]
    return [*sections, replace(sheet, discs=discs).section, overlays.section(skills, widened)]


def _names_on(piece: Any, names: Names) -> Names:
    """A card serves every scenario of a pack, so it is worded for none, unless it may speak of one's counters."""
    goal = getattr(piece, "goal", None) or getattr(piece, "agents_goal", None)
    counts = goal and any(part.counter for _, part in goal.walk(()))
    return names if counts or piece.triggers else catalogue_of(names)


def _back_fields(key: str, piece: Any) -> dict[str, Any]:
    if key == "agents" or getattr(piece, "halfway", None):
        return {
            "back": Phrase("Agent", "Agent") if key == "agents" else _SIDES[piece.side],
            "back_icon": getattr(piece, "icon", "pawn"),
        }
    return {"back": joined([_DECKS[key], _SIDES[piece.side]], "\n"), "back_icon": _SIDE_ICONS[piece.side]}


def _skills(agents: Sequence[models.Agent]) -> list[Skill]:
    return [skill for agent in agents for skill in (*agent.skills, *agent.expertise)]


def _without_markup(text: Phrase) -> Phrase:
    plain = (
        "".join(run.text for run in markup.parse(one, stock_icons()) if not run.icon) for one in (text.en, text.fr)
    )
    return Phrase(*(" · ".join(filter(None, map(str.strip, one.split("\n")))) for one in plain))


def _agent_fields(name: str, agent: models.Agent) -> dict[str, Any]:
    return {
        "sort": Phrase("Agent", "Agent"),
        "colour": agent.colour,
        "icon": "pawn",
        "steps": None if agent.mimics or agent.move.teleport else agent.move.steps,
    }


def _agent_rules(names: Names, agent: models.Agent, at: KeyPath, reword: Reword) -> Phrase:
    parts = list(wording.agent_words(names, agent))
    if triggers := trigger_lines(names, agent.triggers, at, reword, on_an_agent=True):
        parts.append(joined([Phrase("**<bolt> Special**", "**<bolt> Spécial**"), *triggers], "\n"))
    return joined(parts, "\n\n")


def _equipment_fields(name: str, card: models.Card) -> dict[str, Any]:
    sort = joined([Phrase("Equipment", "Équipement"), _SIDES[card.side]], " · ")
    return {
        "sort": _SIDES[card.side] if card.halfway else sort,
        "code": card_code(name),
        "colour": _SIDE_COLOURS[card.side],
        "icon": card.icon,
    }


def _equipment_rules(names: Names, card: models.Card, at: KeyPath, reword: Reword) -> Phrase:
    parts = [wording.sentences(wording.card_words(names, card))]
    if card.triggers:
        span = Phrase("**Today:**", "**Aujourd’hui :**")
        if card.lasts == "game":
            span = Phrase("**For the rest of the game:**", "**Jusqu’à la fin de la partie :**")
        if card.side == "alien":
            parts.append(Phrase("Play before moving.", "À jouer avant de se déplacer."))
        parts.append(joined([span, *trigger_lines(names, card.triggers, at, reword)], "\n"))
    return joined(filter(None, parts), "\n\n")


def _mission_fields(name: str, card: models.MissionCard) -> dict[str, Any]:
    return {
        "sort": joined([Phrase("Mission", "Mission"), _SIDES[card.side]], " · "),
        "colour": {"alien": "#6b3fa0", "agents": "#a8402f"}[card.side],
        "icon": card.icon,
    }


def _mission_rules(names: Names, card: models.MissionCard, at: KeyPath, reword: Reword) -> Phrase:
    parts = []
    if goal := card.goal or card.agents_goal:
        lead = Phrase("To win, the Alien must also", "Pour gagner, l’Alien doit aussi")
        if not card.goal:
            lead = Phrase("To win, the Agents must also", "Pour gagner, les Agents doivent aussi")
        lead, clauses = statement(names, goal, (*at, "goal" if card.goal else "agents_goal"), reword, lead)
        lines = (joined([f"**{clause.number}.** " if clause.number else "", clause.text], "") for clause in clauses)
        parts.append(joined([joined(["**", lead, "**"], ""), *lines], "\n"))
    effects = wording.effect_words(names, card.effect, by_agents=card.side == "agents") if card.effect else ()
    if lasting := [*filter(None, [wording.sentences(effects)]), *trigger_lines(names, card.triggers, at, reword)]:
        parts.append(Phrase("**For the whole game:**\n", "**Pendant toute la partie :**\n") + joined(lasting, "\n"))
    return joined(parts, "\n\n")


def _spare_tokens(chosen: Chosen, catalogue: Catalogue, press: Press) -> list[Disc]:
    """Two of each type."""
    discs = []
    for name, document in chosen["tokens"].items():
        token_type = document.model.tokens[name]
        image = token_picture(document, name, press)
        label = press.text(document, ("tokens", name, "name"), token_type.name)
        discs += [Disc(token_type.icon, type_colour(catalogue, name), label, image=image)] * 2
    return discs
