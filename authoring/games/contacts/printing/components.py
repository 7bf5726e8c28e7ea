"""Agent, equipment and Mission cards, tokens and scan overlays."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from playproof.authoring.games.contacts.printing import boards, overlays, wording
from playproof.authoring.games.contacts.printing.boards import Disc
from playproof.authoring.games.contacts.stock import STOCK
from playproof.authoring.loading.stock import open_stock, stock_files
from playproof.authoring.printing.cards import Card, print_cards
from playproof.authoring.printing.components import COMPONENTS_FOR, title_of_set
from playproof.authoring.printing.icons import curves_of
from playproof.authoring.printing.palette import GREEN, RED
from playproof.authoring.printing.press import Facts, Press, Printout, Section
from playproof.engine.contacts import placements
from playproof.engine.contacts.catalogue import Catalogue
from playproof.engine.contacts.scenario import Scenario
from playproof.schemas import nouns
from playproof.schemas.contacts import components as models
from playproof.schemas.contacts.abilities import Skill
from playproof.schemas.contacts.components import Components
from playproof.schemas.contacts.pieces import BaseRules
from playproof.schemas.contacts.secret_file import SIDES, SecretFile
from playproof.schemas.language import Phrase, counted, joined
from playproof.validators.components import defined_in, own_components
from playproof.validators.contacts.components import SECTIONS
from playproof.validators.contacts.goal_words import card_code, statement
from playproof.validators.document import Document

TOKEN_COLOURS = ("#7a3fb0", RED, "#1f7f86", "#b5651d", "#b0357f")
_SIDE_COLOURS = {"alien": GREEN, "agents": "#27466e"}
_SIDES = {"alien": Phrase("Alien", "Alien"), "agents": Phrase("Agents", "Agents")}

# For each section of a components file, the names to print and the document that defines each.
Chosen = dict[str, dict[str, Document[Components]]]


@cache
def _stock_documents() -> list[Document[Components]]:
    return [open_stock(Components, "contacts/components", name) for name in stock_files("contacts/components")]


def print_components(document: Document[Components], press: Press) -> Printout:
    chosen = defined_in([document], SECTIONS)
    discs = _spare_tokens(chosen, press)
    sorts = (Phrase("Agent", "Agent"), nouns.CARD, Phrase("Mission", "Mission"), nouns.TOKEN)
    contents = joined(
        (counted(len(chosen[key]), n) for key, n in zip(SECTIONS, sorts, strict=True) if chosen[key]), ", "
    )
    title, sort = title_of_set(document, press), COMPONENTS_FOR(game=boards.GAME)
    facts: Facts = [(Phrase("Contents", "Contenu"), contents)]
    return Printout(
        title, sort, _sections(chosen, discs, Catalogue(STOCK, document.model).rules, press), facts, games=[boards.GAME]
    )


def scenario_components(document: Document[SecretFile], scenario: Scenario, press: Press) -> list[Section]:
    """What the published game's box lacks or, with `--components all`, every piece."""
    own = own_components(document)
    everything = press.options.components == "all"
    deals = {side: scenario.file.mission_cards.of(side) for side in SIDES}
    # The stock Mission cards are our own, so they are new to every table. They are known to fit.
    needs_stock = everything or (not press.measuring and any(deal.draw or deal.given_cards for deal in deals.values()))
    known = defined_in([*(_stock_documents() if needs_stock else ()), *own], SECTIONS)
    chosen = known if everything else defined_in(own, SECTIONS)
    for name, found in known["mission_cards"].items():
        deal = deals[found.model.mission_cards[name].side]
        if deal.draw or name in deal.given_cards:
            chosen["mission_cards"][name] = found
    discs = []
    for index, (token, token_type) in enumerate(scenario.tokens):
        if token.type in chosen["tokens"]:
            press.text(chosen["tokens"][token.type], ("tokens", token.type, "name"), token_type.name)
        # Fixed tokens are printed on the board, and secret ones are only noted.
        if (token.route or token.by) and not token.secret:
            disc = Disc(token_type.icon, TOKEN_COLOURS[index % len(TOKEN_COLOURS)], token_type.name.phrase)
            discs += [disc] * (placements.how_many(scenario, index) if token.by else 1)
    if everything:
        discs += _spare_tokens(chosen, press)
        discs += [
            Disc("clock", "#27466e", Phrase("Day", "Journée")),
            Disc("scan", RED, Phrase("Detections", "Détections")),
        ]
        discs += [Disc("target", RED, "")] * 12 + [Disc("paw", "#8054b0", "")] * 4
    return _sections(chosen, discs, scenario.catalogue.rules, press)


def _sections(chosen: Chosen, discs: list[Disc], rules: BaseRules, press: Press) -> list[Section]:
    decks: dict[str, Callable[[str, Any, BaseRules], dict[str, Any]]] = {
        "agents": _agent_fields,
        "equipment": _equipment_fields,
        "mission_cards": _mission_fields,
    }
    cards = [
        Card(
            {"id": name, "name": piece.name, "flavour": piece.flavour, **fields(name, piece, rules)}, found, (key, name)
        )
        for key, fields in decks.items()
        for name, found in chosen[key].items()
        for piece in [getattr(found.model, key)[name]]
    ]
    sections = print_cards(press, "contacts-card", Phrase("Cards", "Cartes"), cards)
    if press.measuring:
        return sections
    agents = [found.model.agents[name] for name, found in chosen["agents"].items()]
    discs = [*discs, *(Disc("pawn", agent.colour, agent.name.phrase) for agent in agents)]
    discs += [Disc("barrier", agent.colour, "") for agent in agents if any(skill.block for skill in _skills([agent]))]
    equipment = [found.model.equipment[name] for name, found in chosen["equipment"].items()]
    widened = any(card.effect and card.effect.scan_range > 0 for card in equipment)
    skills = [*_skills(agents), *(skill for card in equipment for skill in (*card.use, *card.skills))]
    return [*sections, *_token_sheet(discs), *overlays.sections(skills, widened, press)]


def _skills(agents: Sequence[models.Agent]) -> list[Skill]:
    return [skill for agent in agents for skill in (*agent.skills, *agent.expertise)]


def _agent_fields(name: str, agent: models.Agent, rules: BaseRules) -> dict[str, Any]:
    return {
        "sort": Phrase("Agent", "Agent"),
        "colour": agent.colour,
        "icon": "pawn",
        "steps": None if agent.mimics or agent.move.teleport else agent.move.steps,
        "text": joined(wording.agent_words(agent, rules), "\n\n"),
    }


def _equipment_fields(name: str, card: models.Card, rules: BaseRules) -> dict[str, Any]:
    sort = joined([Phrase("Equipment", "Équipement"), _SIDES[card.side]], " · ")
    return {
        "sort": _SIDES[card.side] if card.halfway else sort,
        "code": card_code(name),
        "colour": _SIDE_COLOURS[card.side],
        "icon": card.icon,
        "text": wording.sentences(wording.card_words(card, rules)),
    }


def _mission_fields(name: str, card: models.MissionCard, rules: BaseRules) -> dict[str, Any]:
    parts = []
    if goal := card.goal or card.agents_goal:
        lines = [(f"**{clause.number}.** " if clause.number else "", clause.text) for clause in statement(None, goal)]
        parts.append(
            joined(
                [Phrase("**To win, also:**", "**Pour gagner, aussi :**"), *(joined(line, "") for line in lines)], "\n"
            )
        )
    if card.effect:
        parts.append(
            Phrase("**All game:** ", "**Toute la partie :** ")
            + wording.sentences(wording.effect_words(card.effect, by_agents=card.side == "agents"))
        )
    return {
        "sort": joined([Phrase("Mission", "Mission"), _SIDES[card.side]], " · "),
        "colour": {"alien": "#6b3fa0", "agents": "#a8402f"}[card.side],
        "icon": card.icon,
        "text": joined(parts, "\n\n"),
    }


def _spare_tokens(chosen: Chosen, press: Press) -> list[Disc]:
    """Two of each type."""
    discs = []
    for index, (name, document) in enumerate(chosen["tokens"].items()):
        token_type = document.model.tokens[name]
        label = press.text(document, ("tokens", name, "name"), token_type.name)
        discs += [Disc(token_type.icon, TOKEN_COLOURS[index % len(TOKEN_COLOURS)], label)] * 2
    return discs


def _token_sheet(discs: list[Disc]) -> list[Section]:
    title = Phrase("Tokens", "Pions")
    data = {
        "heading": title,
        "discs": [disc.data for disc in discs],
        "icons": curves_of(disc.icon for disc in discs),
    }
    advice = Phrase(
        "Glue the sheet to card, then cut along the lines.", "Collez la feuille sur du carton, puis découpez."
    )
    return [Section("contacts-tokens", data, title, advice)] if discs else []
