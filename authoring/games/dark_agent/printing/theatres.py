"""A theatre's pages: its set-up, its strips, boards and tokens, and the designer's notes."""

from collections.abc import Iterator, Sequence

from playproof.authoring.games.dark_agent.printing import looks
from playproof.authoring.games.dark_agent.printing.aid import aid_section
from playproof.authoring.games.dark_agent.printing.cards import card_sections, to_print
from playproof.authoring.games.dark_agent.printing.looks import GAME, NEUTRAL, SEAT_COLOURS, TYPES, ZONE_NAMES
from playproof.authoring.games.dark_agent.printing.trigger_words import printed_trigger
from playproof.authoring.games.dark_agent.reading import operation_of, proved
from playproof.authoring.printing.icons import curves_of, icon_curves
from playproof.authoring.printing.notes import notes_page
from playproof.authoring.printing.own_rules import rules_page, tracks_of
from playproof.authoring.printing.palette import INK
from playproof.authoring.printing.press import Facts, Press, Printout, Section
from playproof.authoring.printing.tiling import OVERRUN, Tiling
from playproof.engine.core import records
from playproof.engine.core.records import Record
from playproof.engine.dark_agent.game import Espionage
from playproof.engine.dark_agent.scenario import DECKS, Scenario
from playproof.engine.dark_agent.turns import ORBIT
from playproof.engine.dark_agent.words import COLOURS
from playproof.schemas import nouns
from playproof.schemas.cells import column_name
from playproof.schemas.dark_agent.theatre import Theatre
from playproof.schemas.language import COLON, NOTHING, Phrase, counted, joined, listed
from playproof.schemas.players import in_short
from playproof.validators.dark_agent.theatres import SATELLITES, Operation
from playproof.validators.document import Document
from playproof.validators.solution import Proof

# The columns and rows of the strips that come with the game.
_BOXED_COLUMNS, _BOXED_ROWS = 7, 5
# In millimetres: a mini card with room around it, a satellite's token, and the handle at each end of a strip.
_CELL = (48, 67)
_TOKEN = 18
_HANDLE = 12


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
    pieces, from_box = to_print(list(scenario.pieces.values()), operation.catalogue, press)
    sections = [_set_up(operation, title, facts, diagram, press)]
    sections += _special_rules(operation, title, press)
    if not press.measuring:
        sections.append(aid_section(operation, title))
    sections += card_sections(
        (piece for piece in pieces if piece.count), operation.catalogue, operation.own.counters, press
    )
    if not press.measuring and (everything or scenario.columns > _BOXED_COLUMNS or scenario.rows > _BOXED_ROWS):
        sections.append(_strips(scenario, press))
    if not press.measuring and everything:
        sections += [_boards(scenario.players), _tokens(operation)]
    art = Section("dark-agent-setup", diagram) if diagram else None
    printout = Printout(
        title,
        Phrase("A theatre for {game}", "Un théâtre pour {game}")(game=GAME),
        sections,
        facts,
        art,
        games=[GAME],
        from_box=from_box,
    )
    if press.options.notes and not press.measuring:
        printout.notes += _notes(title, operation, document.once(proved), press)
    return printout


def _special_rules(operation: Operation, title: str, press: Press) -> list[Section]:
    """A page for the theatre's own triggers and for the tracks. A card's triggers are on the card."""
    own = operation.own
    rules = [
        ("", printed_trigger(rule, at, operation.catalogue, own.counters, press))
        for rule, at in zip(own.rules, own.written, strict=True)
        if not rule.card
    ]
    lead = Phrase(
        "Rules that apply at the same moment are played in this order, before those on cards. None sets off another.",
        "Les règles d’un même moment se jouent dans cet ordre, avant celles des cartes. Aucune n’en déclenche "
        "une autre.",
    )
    tracks = tracks_of(own.counters, press)
    return [rules_page(title, rules, tracks, lead=lead if rules else NOTHING)] if rules or tracks else []


def _diagram(operation: Operation) -> dict[str, object]:
    scenario, cells = operation.first, looks.set_up_looks(operation)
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


def _steps(operation: Operation, low_ink: bool) -> list[Phrase]:
    scenario = operation.first
    settings, dice = scenario.settings, max(piece.dice for piece in scenario.cards)
    take = Phrase(
        "Sit clockwise in this order: {colours}. Blue starts. Each player takes their agents, {satellites} and "
        "{supers}. Have {dice} ready.",
        "Asseyez-vous dans cet ordre, en sens horaire : {colours}. Bleu commence. Chacun prend ses agents, "
        "{satellites} et {supers}. Prévoyez {dice}.",
    )(
        colours=listed(COLOURS[: max(operation.scenarios)]),
        satellites=counted(settings.satellites, SATELLITES),
        supers=counted(settings.super_satellites, Phrase("super-satellite", "super-satellite")),
        dice=counted(dice, nouns.DIE),
    )
    steps = [take]
    if scenario.fixed or scenario.posts:
        how = (
            Phrase("with a thick outline", "d’un trait épais")
            if low_ink
            else Phrase("in full colour", "en couleur pleine")
        )
        steps.append(
            Phrase("Place the cards that the diagram shows {how}.", "Posez les cartes que le schéma dessine {how}.")(
                how=how
            )
        )
    if scenario.posts:
        steps[-1] += Phrase(
            " On a cell of a player's colour, put their weakest agent, or a neutral agent if nobody plays that colour.",
            " Sur une case à la couleur d’un joueur, posez son agent le plus faible, ou un agent neutre si personne ne "
            "joue cette couleur.",
        )
    deal = Phrase(
        "Shuffle each deck and deal it onto its cells, face up. The rest of the equipment forms the draw pile.",
        "Mélangez chaque paquet et distribuez-le sur ses cases, face visible. Le reste de l’équipement forme la "
        "pioche.",
    )
    if any(not look.fixed and look.name == ZONE_NAMES["neutrals"] for look in looks.set_up_looks(operation)):
        deal += Phrase(
            " For the Agents cells, take the weakest agent of each player who has none in play, and add neutral "
            "agents.",
            " Pour les cases Agents, prenez l’agent le plus faible de chaque joueur qui n’en a pas en jeu, et "
            "complétez avec des agents neutres.",
        )
    if any(piece.effect == "double-agent" for piece in scenario.cards):
        deal += Phrase(" The double agent token goes on its card.", " Le pion agent double va sur sa carte.")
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
        "steps": _steps(operation, press.options.low_ink),
        "decks": _decks(operation),
        "decks-heading": Phrase("Cards in use", "Cartes en jeu"),
        "decks-slot": press.slot(document, ("components",), page),
    }
    return Section("dark-agent-setup", data, joined([heading, title], COLON))


def _strips(scenario: Scenario, press: Press) -> Section:
    capacity = scenario.settings.column_capacity
    width = scenario.columns * _CELL[0] + 2 * _HANDLE
    tiling = Tiling.of(width, _CELL[1] * (scenario.rows + 1), press.paper)
    data = {
        "tiling": tiling,
        "overrun": OVERRUN,
        "cell": _CELL,
        "handle": _HANDLE,
        "token": _TOKEN,
        "columns": [column_name(column) for column in range(scenario.columns)],
        "rows": scenario.rows,
        "capacity": capacity,
        "icons": curves_of(["satellite", "crosshair", "arrow"]),
        "labels": {"space": Phrase("Space", "Espace"), "sheet": Phrase("sheet", "feuille")},
    }
    advice = Phrase(
        "Cut along the corner marks and tape the sheets together. Glue to card, then cut along the dashed lines.",
        "Coupez selon les repères d’angle et assemblez. Collez sur du carton, puis découpez selon les pointillés.",
    )
    return Section("dark-agent-strips", data, Phrase("Space row and strips", "Espace et réglettes"), advice)


def _boards(players: int) -> Section:
    areas = [
        (Phrase("Agents", "Agents"), "spy"),
        (Phrase("Equipment", "Équipement"), "gear"),
        (Phrase("Captures", "Captures"), "star"),
    ]
    data = {
        "seats": [
            (Phrase("{colour} agency", "Agence du joueur {colour}")(colour=name), colour)
            for name, colour in zip(COLOURS[:players], SEAT_COLOURS, strict=False)
        ],
        "areas": [(name, icon_curves(icon)) for name, icon in areas],
        "tokens": [icon_curves(icon) for icon in ("satellite", "mask", "flag")],
        "track": Phrase("Attack", "Attaque"),
    }
    advice = Phrase("One for each player.", "Un par joueur.")
    return Section("dark-agent-boards", data, Phrase("Player boards", "Plateaux des joueurs"), advice)


def _tokens(operation: Operation) -> Section:
    scenario = operation.scenarios[max(operation.scenarios)]
    settings = scenario.settings
    neutrals = max(len(each.neutral_satellites) for each in operation.scenarios.values())
    seats, objectives = SEAT_COLOURS[: scenario.players], scenario.zones.count("objectives")
    orange, purple = TYPES["objective"].colour, TYPES["special"].colour
    # Each token is its colour, its icon and its words.
    groups: list[tuple[Phrase, Sequence[tuple[str, str, Phrase | str]]]] = [
        (
            Phrase("Satellites", "Satellites"),
            [(colour, "satellite", "") for colour in seats for _ in range(settings.satellites)]
            + [(NEUTRAL, "satellite", "")] * neutrals,
        ),
        (
            Phrase("Super-satellites", "Super-satellites"),
            [(colour, "satellite", "Super") for colour in seats for _ in range(settings.super_satellites)],
        ),
        (Phrase("Spotting markers", "Marqueurs de repérage"), [(INK, "crosshair", "")] * (settings.satellites + 5)),
        (Phrase("Attempt markers", "Marqueurs de tentative"), [(orange, "binoculars", "")] * min(3 * objectives, 24)),
        (
            Phrase("Other tokens", "Autres pions"),
            [
                (purple, "mask", "Double"),
                (orange, "flag", f"+{settings.last_objective_bonus}"),
                (INK, "pawn", Phrase("First", "Premier")),
                (INK, "clock", Phrase("Round", "Manche")),
                (INK, "sword", Phrase("Attack", "Attaque")),
            ],
        ),
    ]
    title = Phrase("Tokens", "Pions")
    data = {
        "groups": [group for group in groups if group[1]],
        "icons": curves_of(icon for _, tokens in groups for _, icon, _ in tokens),
        "size": _TOKEN,
        "rounds": scenario.rounds,
        "track": Phrase("Round track", "Piste des manches"),
    }
    return Section(
        "dark-agent-tokens", data, title, Phrase("Glue to card, then cut.", "Collez sur carton, puis découpez.")
    )


def _notes(title: str, operation: Operation, proof: Proof, press: Press) -> Iterator[Section]:
    scenario, cards = operation.first, looks.zones(operation, press.language)
    caption = Phrase(
        "Pale cells are dealt. Assumed: {assumed}.", "Les cases pâles sont distribuées. Hypothèses : {assumed}."
    )
    if proof.record:
        played = records.play(Espionage.begin(scenario), Record.parse(proof.record))
        launched = next(table for _, table in played if table.question == ORBIT or table.outcome)
        cards = looks.position(launched, operation.catalogue, press.language)
        caption = Phrase(
            "The deal of the win with {n} players. Assumed: {assumed}.",
            "La donne de la victoire à {n} joueurs. Hypothèses : {assumed}.",
        )
    picture = press.picture(looks.frame(scenario.columns, scenario.rows, cards))
    lines = [Phrase(line.en.strip(), line.fr.strip()).capitalised() for line in proof.account]
    yield notes_page(title, proof.reason, picture, caption(n=scenario.players, assumed=proof.assumed), lines)
