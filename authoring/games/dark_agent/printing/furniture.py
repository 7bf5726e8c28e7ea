"""What a game needs besides its cards: the strips and the space row, the players' boards, and the tokens."""

from collections.abc import Sequence

from playproof.authoring.games.dark_agent.printing.looks import NEUTRAL, SEAT_COLOURS, TYPES
from playproof.authoring.printing.icons import curves_of, icon_curves
from playproof.authoring.printing.palette import INK
from playproof.authoring.printing.press import Press, Section
from playproof.authoring.printing.tiling import OVERRUN, Tiling
from playproof.engine.dark_agent.scenario import Scenario
from playproof.engine.dark_agent.words import COLOURS
from playproof.schemas.cells import column_name
from playproof.schemas.language import Phrase
from playproof.validators.dark_agent.theatres import Operation

# In millimetres: a mini card with room around it, a satellite's token, and the handle at each end of a strip.
_CELL = (48, 67)
_TOKEN = 18
_HANDLE = 12


def strips_section(scenario: Scenario, press: Press) -> Section:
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


def boards_section(players: int) -> Section:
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


def tokens_section(operation: Operation) -> Section:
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
