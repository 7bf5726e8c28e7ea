"""The mission card: the story on its front, the set-up and the objectives on its back."""

from collections.abc import Iterator

from playproof.authoring.games.burncycle.printing.shared_sheets import Pile
from playproof.authoring.printing import glyphs
from playproof.authoring.printing.cards import Card
from playproof.authoring.printing.press import Press
from playproof.engine.burncycle.objectives import cells_of
from playproof.engine.burncycle.scenario import Scenario
from playproof.schemas.burncycle.components import title_of
from playproof.schemas.burncycle.conditions import Place
from playproof.schemas.burncycle.mission import Mission, Objective
from playproof.schemas.language import COLON, Phrase, counted, joined, listed
from playproof.schemas.model import KeyPath
from playproof.schemas.players import in_short
from playproof.schemas.values import Text
from playproof.validators.document import Document

FLOOR = Phrase("floor", "étage")
_FACING = {
    "north": Phrase("north", "le nord"),
    "east": Phrase("east", "l’est"),
    "south": Phrase("south", "le sud"),
    "west": Phrase("west", "l’ouest"),
}

_MARKERS = {
    None: Phrase(
        "A marker ({name}) on {cell}: the first robot there carries it.",
        "Un marqueur ({name}) en {cell} : le premier robot à y passer l’emporte.",
    ),
    "guard": Phrase(
        "The guard on {cell} holds a marker ({name}): the robot that shuts it down takes it.",
        "Le garde en {cell} détient un marqueur ({name}) : le robot qui l’éteint s’en empare.",
    ),
    "captain": Phrase(
        "The captain holds a marker ({name}): the robot that shuts the captain down takes it.",
        "Le capitaine détient un marqueur ({name}) : le robot qui l’éteint s’en empare.",
    ),
}


def _checked(document: Document[Mission], path: KeyPath, text: Text | str, press: Press) -> str:
    """For text that is printed among other text: a missing glyph is reported here, and not again for the whole."""
    chosen = press.text(document, path, text)
    return chosen.translate(dict.fromkeys(map(ord, glyphs.missing_characters(chosen))))


def setup_lines(document: Document[Mission], index: int, press: Press) -> Iterator[Phrase | str]:
    setup, at = document.model.floors[index].setup, ("floors", index, "setup")
    if setup.text:
        yield _checked(document, (*at, "text"), setup.text, press)
    if setup.unlocked:
        doors = [Phrase("{at} {side}", "{at} vers {side}")(at=at, side=_FACING[side]) for at, side in setup.unlocked]
        yield Phrase("Unlocked: {doors}.", "Déverrouillé : {doors}.")(doors=listed(doors))
    if setup.mainframes:
        yield Phrase("Mainframe: {cells}.", "Mainframe : {cells}.")(cells=listed(setup.mainframes))
    for guard in setup.guards:
        level = Phrase(" of level {n}", " de niveau {n}")(n=guard.level) if guard.level else ""
        who = Phrase("The captain", "Le capitaine") if guard.captain else Phrase("A guard", "Un garde") + level
        key = Phrase(", with a key", ", avec une clé") if guard.key else ""
        line = Phrase("{who} on {cell}, facing {side}{key}.", "{who} en {cell}, vers {side}{key}.")
        yield line(who=who, cell=guard.at, side=_FACING[guard.facing], key=key)
    for place, marker in enumerate(setup.markers):
        name = _checked(document, (*at, "markers", place, "name"), marker.name, press)
        yield _MARKERS[marker.held_by](name=name, cell=marker.at)
    for key, captive in setup.captives.items():
        written = captive.name or press.say(title_of(key, None))
        yield Phrase(
            "{name} lies shut down on {cell}. Once repaired from a cell next to it, it acts in any turn, as the "
            "command module does, and is one of your robots.",
            "{name} gît en {cell}, sans énergie. Une fois réparé depuis une case voisine, ce robot est des vôtres et "
            "agit à chaque tour, comme le module de commande.",
        )(name=_checked(document, (*at, "captives", key, "name"), written, press), cell=captive.at)
    if setup.pings:
        yield Phrase("Add {pings} to the core.", "Ajoutez {pings} au cœur.")(
            pings=counted(setup.pings, Phrase("ping", "ping"))
        )
    if setup.threat:
        yield Phrase("The threat advances by {n}.", "La menace progresse de {n}.")(n=setup.threat)


def _objective(document: Document[Mission], at: KeyPath, objective: Objective, press: Press) -> str:
    counts = document.model.player_counts
    players = [count for count in counts if count in objective.players] or sorted(set(objective.players))
    who = "" if players == counts else f"**<pawn> {in_short(players)}** "
    who += press.say(Phrase("**Optional:** ", "**Facultatif :** ")) * objective.optional
    reward = f" **+{objective.reward}\u00a0<bolt>**" if objective.reward else ""
    return f"• {who}{_checked(document, (*at, 'text'), objective.text, press)}{reward}"


def _preamble(scenario: Scenario) -> Iterator[Phrase]:
    mission, floor = scenario.mission, scenario.levels[0].floor
    start = Phrase("outside", "à l’extérieur")
    if mission.start.room:
        start = floor.room_at[min(cells_of(floor, Place(room=(mission.start.room,))))].name
    yield Phrase("**Start**", "**Départ**") + COLON + start
    if mission.captain:
        yield Phrase("**Captain**", "**Capitaine**") + COLON + title_of(mission.captain, scenario.captain.name)
    if mission.threat_card:
        yield Phrase("**Threat**", "**Menace**") + COLON + title_of(mission.threat_card, scenario.threat_card.name)
    if any(not source.is_piece for source in scenario.rulebook.sources):
        yield Phrase("**Special rules**: see their page", "**Règles spéciales** : voir leur page")
    if named := [*mission.agents, *filter(None, [mission.command_module])]:
        yield (
            Phrase("**Robots**", "**Robots**")
            + COLON
            + listed(title_of(one, scenario.kit.robots[one].name) for one in named)
        )


def mission_card(document: Document[Mission], scenario: Scenario, art: bytes | None, press: Press) -> Pile:
    mission = document.model
    parts = [joined(_preamble(scenario), "\n")]
    for index, level in enumerate(scenario.levels):
        lines: list[Phrase | str] = [Phrase("**FLOOR {n}**", "**ÉTAGE {n}**")(n=level.floor.number)]
        lines += [joined(["*", line, "*"], "") for line in setup_lines(document, index, press)]
        lines += [_objective(document, at, aim, press) for at, aim in mission.aims(index) if isinstance(aim, Objective)]
        parts.append(joined(lines, "\n"))
    win: Phrase | str = Phrase("Get every robot into a safe zone.", "Menez tous les robots en zone sécurisée.")
    if mission.win:
        win = _checked(document, ("win", "text"), mission.win.text, press)
    parts.append(Phrase("**THEN, TO WIN**\n", "**PUIS, POUR GAGNER**\n") + win)
    facts = [
        f"<pawn> {in_short(mission.player_counts)}",
        counted(len(mission.floors), FLOOR),
        "<gear>" * mission.complexity,
    ]
    card = Card(
        {
            "title": mission.title,
            "corporation": mission.corporation,
            "story": mission.story,
            "facts": joined(facts, "  ·  "),
            "details": joined(parts, "\n\n"),
            "image": art,
        },
        document,
        paths={"details": ("floors",)},
    )
    return Pile("mission", Phrase("Mission card", "Carte Mission"), [card])
