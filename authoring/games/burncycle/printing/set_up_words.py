"""The steps that set a floor up, in the order in which the players take them."""

from collections.abc import Iterable, Iterator

from playproof.authoring.games.burncycle.printing.mats import Underlay
from playproof.authoring.games.burncycle.printing.rule_words import Names, where
from playproof.authoring.printing import glyphs
from playproof.authoring.printing.press import Press
from playproof.engine.burncycle import words
from playproof.engine.burncycle.floor import Floor
from playproof.engine.burncycle.scenario import Level, Scenario
from playproof.engine.core.board import Cell
from playproof.schemas.burncycle.components import title_of
from playproof.schemas.burncycle.conditions import Place, models_in
from playproof.schemas.burncycle.mission import Mission
from playproof.schemas.burncycle.rooms import DoorPlace
from playproof.schemas.burncycle.triggers import Outcome
from playproof.schemas.language import SEMICOLON, Phrase, counted, inflected, joined, listed
from playproof.schemas.model import KeyPath
from playproof.schemas.values import Text
from playproof.validators.burncycle.components import TOKENS
from playproof.validators.document import Document

_FACING = {
    "north": Phrase("facing north", "tourné vers le nord"),
    "east": Phrase("facing east", "tourné vers l’est"),
    "south": Phrase("facing south", "tourné vers le sud"),
    "west": Phrase("facing west", "tourné vers l’ouest"),
}
_OF_A_CELL = {
    "north": Phrase("north of {cell}", "au nord de {cell}"),
    "east": Phrase("east of {cell}", "à l’est de {cell}"),
    "south": Phrase("south of {cell}", "au sud de {cell}"),
    "west": Phrase("west of {cell}", "à l’ouest de {cell}"),
}
_MARKERS = {
    None: Phrase(
        "Put {marker} on {cell}. The first robot to step there carries it.",
        "Posez {marker} en {cell}. Le premier robot qui y passe l’emporte.",
    ),
    "guard": Phrase(
        "Give {marker} to the guard on {cell}. The robot that shuts this guard down takes it.",
        "Confiez {marker} au garde en {cell}. Le robot qui éteint ce garde s’en empare.",
    ),
    "captain": Phrase(
        "Give {marker} to the captain. The robot that shuts the captain down takes it.",
        "Confiez {marker} au capitaine. Le robot qui l’éteint s’en empare.",
    ),
}
_MOST_CELLS_LISTED = 12


def checked(document: Document[Mission], path: KeyPath, text: Text | str, press: Press) -> str:
    """For text that is printed among other text: a missing glyph is reported here, and not again for the whole."""
    chosen = press.text(document, path, text)
    return chosen.translate(dict.fromkeys(map(ord, glyphs.missing_characters(chosen))))


def _cells(floor: Floor, cells: Iterable[Cell]) -> Phrase:
    return listed([floor.names[cell] for cell in sorted(cells)], most=_MOST_CELLS_LISTED)


def _doors(places: Iterable[tuple[object, str] | DoorPlace]) -> Phrase:
    doors = [_OF_A_CELL[side](cell=cell) for cell, side in places]
    return joined([inflected(len(doors), Phrase("the door", "la porte|les portes")), listed(doors)], " ")


def _unit(level: int | None, has_key: bool) -> Phrase:
    who = Phrase("a level {n} guard", "un garde de niveau {n}")(n=level)
    key = Phrase(" with a key", " muni d’une clé") if has_key else ""
    return (who if level else Phrase("the captain", "le capitaine")) + key


def _mat_step(floor: Floor, under: Underlay) -> Phrase:
    lay = Phrase("Lay out your floor mat", "Installez votre tapis Étage")
    if under.is_printed:
        lay = Phrase("Lay out the mat from this pack", "Installez le tapis de ce pack")
    elif not under.is_owned:
        lay = Phrase("Draw the grid on a large sheet", "Tracez la grille sur une grande feuille")
    size = f" ({floor.board.columns} × {floor.board.rows})"
    steps = [lay + size + Phrase(", the same way up as the plan.", ", dans le même sens que le plan.")]
    if not under.is_known:
        steps.append(
            Phrase("Ignore the posts, icons and doors printed on it.", "Ignorez ses postes, icônes et portes.")
        )
    parts = [
        (under.posts, Phrase("the post", "le poste|les postes"), [post.cell for post in under.posts]),
        (under.icons, Phrase("the icon", "l’icône|les icônes"), list(under.icons)),
    ]
    marks = [
        inflected(len(some), noun) + Phrase(" on ", " en ") + _cells(floor, cells)
        for some, noun, cells in parts
        if some
    ]
    if under.doors:
        marks.append(_doors((floor.names[cell], side) for cell, side in map(floor.door_place, sorted(under.doors))))
    if marks:
        mark = Phrase("Use this pack’s markers for {marks}.", "Posez les marqueurs de ce pack pour {marks}.")
        steps.append(mark(marks=joined(marks, SEMICOLON)))
    hidden = [_cells(floor, under.covered)] * bool(under.covered)
    if under.walled:
        hidden.append(_doors((floor.names[cell], side) for cell, side in map(floor.door_place, sorted(under.walled))))
    if hidden:
        cover = Phrase("With blank markers, cover {what}.", "Masquez avec des marqueurs vierges : {what}.")
        steps.append(cover(what=joined(hidden, SEMICOLON)))
    return joined(steps, " ")


def floor_steps(floor: Floor, under: Underlay) -> Iterator[Phrase]:
    """Those that any mission on this plan starts with."""
    yield _mat_step(floor, under)
    if floor.rooms:
        yield Phrase(
            "Lay the rooms, each with its number and its doors where the plan shows them.",
            "Posez les salles, avec leur numéro et leurs portes placés comme sur le plan.",
        )
    tokens = [counted(len(cells), TOKENS[key]) for key in ("terminals", "caches") if (cells := getattr(floor, key))]
    put = Phrase("Put {tokens} on the matching icons.", "Posez {tokens} sur les icônes correspondantes.")
    steps = [put(tokens=listed(tokens))] if tokens else []
    if numbers := sorted(room.number for room in floor.rooms if room.inspection):
        rooms = inflected(len(numbers), Phrase("room|each of rooms", "la salle|chacune des salles"))
        inspect = Phrase(
            "Put an inspection marker in {rooms} {numbers}.", "Posez un marqueur Inspection dans {rooms} {numbers}."
        )
        steps.append(inspect(rooms=rooms, numbers=listed(numbers)))
    if steps:
        yield joined(steps, " ")
    if posts := [post.cell for room in floor.rooms for post in room.posts if post.mandatory]:
        which = Phrase("the mandatory post|each mandatory post", "le poste obligatoire|chaque poste obligatoire")
        guard = Phrase("Put {guard} on {post} ({cells}).", "Placez {guard} sur {post} ({cells}).")
        yield guard(guard=_unit(floor.number, False), post=inflected(len(posts), which), cells=_cells(floor, posts))


def opening_step(scenario: Scenario, index: int) -> Phrase:
    """On the first floor, what the game as a whole takes."""
    if index:
        return Phrase(
            "Clear the last floor away, markers included. Whoever is in a safe zone stays in it.",
            "Rangez l’étage précédent, marqueurs compris. Les unités en zone sécurisée y restent.",
        )
    mission, captain, card = scenario.mission, scenario.captain, scenario.threat_card
    title = title_of(scenario.captain_name, captain.name)
    steps = [
        Phrase(
            "Set up as the rulebook says, at {difficulty} difficulty, with the threat card {card} and "
            "captain {captain}.",
            "Suivez la mise en place du livret, en difficulté {difficulty}, avec la carte Menace {card} et le "
            "capitaine {captain}.",
        )(
            difficulty=words.DIFFICULTIES[scenario.difficulty],
            card=title_of(scenario.threat_name, card.name),
            captain=title,
        )
    ]
    robots = {name: scenario.kit.robots[name] for name in (*mission.agents, *filter(None, [mission.command_module]))}
    tokenless = [Phrase("the CEO", "le PDG")] * (not card.in_box) + [title] * (not captain.in_box)
    tokenless += [title_of(name, robot.name) for name, robot in robots.items() if not robot.in_box]
    tokenless += [title_of(name, captive.name) for name, captive in scenario.captives.items()]
    effects = (model for source in scenario.rulebook.sources for _, model in models_in(source.rules))
    dropped = dict.fromkeys(model.drop for model in effects if isinstance(model, Outcome) and model.drop)
    tokenless += [Phrase("the “{name}” tokens", "les jetons « {name} »")(name=name) for name in dropped]
    if tokenless:
        spare = Phrase("Use spare tokens for {names}.", "Prenez des jetons inutilisés pour figurer {names}.")
        steps.append(spare(names=listed(tokenless)))
    if not mission.agents and not mission.command_module:
        steps.append(Phrase("Choose any robots from your box.", "Choisissez librement vos robots dans la boîte."))
    return joined(steps, " ")


def security_step(scenario: Scenario, level: Level) -> Phrase:
    floor, captain = level.floor, scenario.captain
    title = title_of(scenario.captain_name, captain.name)
    if captain.in_box:
        fill = Phrase(
            "Fill the corridor posts as {captain}’s card says for floor {n}.",
            "Garnissez les postes de couloir selon la carte du capitaine {captain}, pour l’étage {n}.",
        )
        return fill(captain=title, n=floor.number)
    extra = {floor.board.cell_at[guard.at] for guard in level.setup.guards}
    numbers = {post.cell: post.number for post in floor.posts if post.cell not in extra}
    on_post = Phrase("{unit} on post {n} ({cell})", "{unit} au poste {n} ({cell})")
    units = [
        on_post(unit=_unit(unit.level, unit.key), n=numbers[unit.cell], cell=floor.names[unit.cell])
        for unit in level.units
        if unit.cell in numbers
    ]
    if not units:
        return Phrase("Leave the corridor posts empty.", "Laissez vides les postes de couloir.")
    place = Phrase(
        "Following {captain}’s card, put {units}. Guards are drawn at random, and face the way of their post’s arrow.",
        "Selon la carte du capitaine {captain}, placez {units}. Les gardes sont piochés au hasard, et regardent dans "
        "le sens de la flèche.",
    )
    return place(captain=title, units=listed(units, most=_MOST_CELLS_LISTED))


def starting_place(mission: Mission, names: Names) -> Phrase:
    room = mission.start.room
    return where(Place.model_construct(room=(room,)) if room else Place(zone="outside"), names)


def closing_steps(scenario: Scenario, index: int, names: Names) -> Iterator[Phrase]:
    level = scenario.levels[index]
    if level.action_cells:
        mark = Phrase("Put a special action marker on {cells}.", "Posez un marqueur d’action spéciale en {cells}.")
        yield mark(cells=_cells(level.floor, level.action_cells))
    if not index:
        start = Phrase("Place the robots {where}, one to a cell.", "Placez les robots {where}, un par case.")
        yield start(where=starting_place(scenario.mission, names))


def special_steps(document: Document[Mission], index: int, names: Names, press: Press) -> Iterator[Phrase | str]:
    """What the mission's `setup` says of one floor."""
    setup, at = document.model.floors[index].setup, ("floors", index, "setup")
    if setup.text:
        yield checked(document, (*at, "text"), setup.text, press)
    if setup.unlocked:
        yield Phrase("Unlock {doors}.", "Déverrouillez {doors}.")(doors=_doors(setup.unlocked))
    if cells := setup.mainframes:
        which = inflected(len(cells), Phrase("the terminal", "le terminal|les terminaux"))
        flip = Phrase("Turn {which} on {cells} mainframe side up.", "Retournez {which} en {cells} côté Mainframe.")
        yield flip(which=which, cells=listed(cells))
    number = document.linked["floors", index, "plan"].model.floor
    for guard in setup.guards:
        unit = _unit(None if guard.captain else guard.level or number, guard.key)
        line = Phrase("Put {unit} on {cell}, {facing}.", "Placez {unit} en {cell}, {facing}.")
        yield line(unit=unit, cell=guard.at, facing=_FACING[guard.facing])
    for place, marker in enumerate(setup.markers):
        name = checked(document, (*at, "markers", place, "name"), marker.name, press)
        yield _MARKERS[marker.held_by](marker=names.marker(name), cell=marker.at)
    for key, captive in setup.captives.items():
        written = captive.name or press.say(title_of(key, None))
        yield Phrase(
            "Put {name} on {cell}, shut down. Once repaired from an adjacent cell, it is one of your robots, and "
            "acts in any turn, as the command module does.",
            "Placez {name} en {cell}, côté éteint. Une fois réparé depuis une case adjacente, ce robot est des vôtres "
            "et agit à chaque tour, comme le module de commande.",
        )(name=checked(document, (*at, "captives", key, "name"), written, press), cell=captive.at)
    if setup.pings:
        pings = counted(setup.pings, Phrase("ping", "ping"))
        yield Phrase("Add {pings} to the core.", "Ajoutez {pings} au cœur.")(pings=pings)
    if setup.threat:
        yield Phrase("The threat advances by {n}.", "La menace progresse de {n}.")(n=setup.threat)
