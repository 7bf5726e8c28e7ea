"""A theatre's pages: its set-up, the aid, and the components that it needs."""

from dataclasses import replace

from playproof.authoring.games.dark_agent.printing import furniture
from playproof.authoring.games.dark_agent.printing.aid import aid_section
from playproof.authoring.games.dark_agent.printing.cards import card_sections, new_copies
from playproof.authoring.games.dark_agent.printing.looks import GAME, NEUTRAL, ZONE_NAMES, set_up_looks
from playproof.authoring.games.dark_agent.printing.notes import notes
from playproof.authoring.games.dark_agent.reading import operation_of, proved
from playproof.authoring.printing.icons import curves_of
from playproof.authoring.printing.press import Facts, Press, Printout, Section
from playproof.engine.dark_agent.scenario import DECKS
from playproof.engine.dark_agent.words import COLOURS
from playproof.schemas import nouns
from playproof.schemas.cells import column_name
from playproof.schemas.dark_agent.theatre import Theatre
from playproof.schemas.language import COLON, Phrase, counted, joined, listed
from playproof.schemas.players import in_short
from playproof.validators.dark_agent.theatres import SATELLITES, Operation
from playproof.validators.document import Document

# The columns and rows of the strips that come with the game.
_BOXED_COLUMNS, _BOXED_ROWS = 7, 5


def print_theatre(document: Document[Theatre], press: Press) -> Printout:
    operation = operation_of(document)
    scenario = operation.scenarios[max(operation.scenarios)]
    title = press.text(document, ("title",), document.model.title)
    facts: Facts = [
        (Phrase("Players", "Joueurs"), in_short(list(operation.scenarios))),
        (Phrase("Length", "Durée"), Phrase("{n} at most", "{n} au plus")(n=counted(scenario.rounds, nouns.ROUND))),
        (
            Phrase("Objectives to capture", "Objectifs à capturer"),
            Phrase("{n} of {all}", "{n} sur {all}")(n=scenario.required, all=scenario.zones.count("objectives")),
        ),
    ]
    diagram = None if press.measuring else _diagram(operation)
    everything = press.options.components == "all"
    in_use = scenario.pieces.values()
    pieces = in_use if everything else [replace(piece, count=new_copies(piece, operation.kit)) for piece in in_use]
    sections = [_set_up(operation, title, facts, diagram, press)]
    if not press.measuring:
        sections.append(aid_section(operation, title))
    sections += card_sections((piece for piece in pieces if piece.count), operation.kit, press)
    if not press.measuring and (everything or scenario.columns > _BOXED_COLUMNS or scenario.rows > _BOXED_ROWS):
        sections.append(furniture.strips_section(scenario, press))
    if not press.measuring and everything:
        sections += [furniture.boards_section(scenario.players), furniture.tokens_section(operation)]
    art = Section("dark-agent-setup", diagram) if diagram else None
    printout = Printout(
        title, Phrase("A theatre for {game}", "Un théâtre pour {game}")(game=GAME), sections, facts, art, games=[GAME]
    )
    if press.options.notes and not press.measuring:
        printout.notes += notes(title, operation, document.once(proved), press)
    return printout


def _diagram(operation: Operation) -> dict[str, object]:
    scenario, cells = operation.first, set_up_looks(operation)
    letters = [column_name(column) for column in range(scenario.columns)]
    return {
        "columns": letters,
        "cells": [look._asdict() for look in cells],
        "icons": curves_of(["satellite", *(look.icon for look in cells)]),
        "neutral": NEUTRAL,
        "space": [
            (
                Phrase("{n} players", "{n} joueurs")(n=players),
                [each.neutral_satellites.count(column) for column in range(each.columns)],
            )
            for players, each in operation.scenarios.items()
        ],
    }


def _steps(operation: Operation) -> list[Phrase]:
    scenario = operation.first
    settings, dice = scenario.settings, max(piece.dice for piece in scenario.cards)
    take = Phrase(
        "Sit clockwise as {colours}; Blue starts. Each takes their agents, {satellites} and {supers}. "
        "Have {dice} ready.",
        "Asseyez-vous en sens horaire : {colours} ; Bleu commence. Chacun prend ses agents, {satellites} et {supers}. "
        "Prévoyez {dice}.",
    )(
        colours=listed(COLOURS[: max(operation.scenarios)]),
        satellites=counted(settings.satellites, SATELLITES),
        supers=counted(settings.super_satellites, Phrase("super-satellite", "super-satellite")),
        dice=counted(dice, nouns.DIE),
    )
    steps = [take]
    if scenario.fixed or scenario.posts:
        steps.append(Phrase("Lay the cards drawn in full colour.", "Posez les cartes dessinées en couleur pleine."))
    if scenario.posts:
        steps[-1] += Phrase(
            " A player's cell takes their lowest agent or, if that seat is empty, a neutral one.",
            " La case d’un joueur reçoit son plus faible agent ou, s’il est absent, un neutre.",
        )
    deal = Phrase(
        "Shuffle each deck and fill its cells, face up. For the Agents cells, shuffle the lowest agent of each player "
        "not yet placed with enough neutrals. Keep the rest of the equipment as a deck.",
        "Mélangez chaque paquet et remplissez ses cases, face visible. Pour les cases Agents, mélangez le plus faible "
        "agent de chaque joueur non placé avec assez de neutres. Le reste de l’équipement forme la pioche.",
    )
    if any(piece.effect == "double-agent" for piece in scenario.cards):
        deal += Phrase(" The double agent's token goes on its card.", " Le pion agent double va sur sa carte.")
    launch = Phrase(
        "Place the neutral satellites for your number of players. Then, from the last player and anticlockwise, {how}.",
        "Placez les satellites neutres selon le nombre de joueurs. Puis, du dernier joueur au premier, {how}.",
    )(
        how=Phrase("launch one satellite at a time until all are in space", "lancez un satellite à tour de rôle")
        if settings.launch == "one-by-one"
        else Phrase("each launches all their satellites", "chacun lance tous ses satellites")
    )
    return [*steps, deal, launch]


def _decks(operation: Operation) -> list[tuple[Phrase, Phrase]]:
    decks = {
        Phrase("Each player", "Par joueur"): ("agent",),
        **{ZONE_NAMES[deck]: types for deck, types in DECKS.items()},
    }
    lists = {
        name: [
            piece.name + (f"\u00a0×{piece.count}" if piece.count > 1 else "")
            for piece in operation.first.cards
            if piece.type in types
        ]
        for name, types in decks.items()
    }
    return [(name, joined(cards, ", ")) for name, cards in lists.items() if cards]


def _set_up(
    operation: Operation,
    title: str,
    facts: Facts,
    diagram: dict[str, object] | None,
    press: Press,
) -> Section:
    document, heading = operation.document, Phrase("Set-up", "Mise en place")
    page = Phrase("the set-up page", "la page de mise en place")
    data = {
        "heading": heading,
        "title": title,
        "title-slot": press.slot(document, ("title",), page),
        "facts": joined((joined(fact, COLON) for fact in facts), " · "),
        "briefing": press.text(document, ("briefing",), document.model.briefing),
        "briefing-slot": press.slot(document, ("briefing",), page),
        "diagram": diagram,
        "steps": _steps(operation),
        "decks": _decks(operation),
        "decks-heading": Phrase("Cards in use", "Cartes en jeu"),
        "decks-slot": press.slot(document, ("components",), page),
    }
    return Section("dark-agent-setup", data, joined([heading, title], COLON))
