"""A Secret File's pages: the sheet that folds, its board, and the pieces that it needs."""

from collections.abc import Mapping
from typing import Any

from playproof.authoring.games.contacts.episodes import with_carried_cards
from playproof.authoring.games.contacts.printing import boards
from playproof.authoring.games.contacts.printing.components import (
    scenario_components,
    scenario_tracks,
)
from playproof.authoring.games.contacts.printing.event_rules import Line, event_rules, token_title
from playproof.authoring.games.contacts.printing.map_art import scenario_art
from playproof.authoring.games.contacts.printing.map_picture import MapArt, compass
from playproof.authoring.games.contacts.printing.set_up_map import set_up_map, with_tokens
from playproof.authoring.games.contacts.printing.token_sheet import Disc
from playproof.authoring.games.contacts.printing.trigger_words import order_of_play
from playproof.authoring.games.contacts.printing.wording import rewording, sentences
from playproof.authoring.games.contacts.reading import scenario_of
from playproof.authoring.printing.art import cover_picture, own_picture
from playproof.authoring.printing.cards.card import Place
from playproof.authoring.printing.icons import curves_of
from playproof.authoring.printing.own_rules import HOUSE_RULES, SPECIAL_RULES
from playproof.authoring.printing.press import Facts, Press, Printout, Section
from playproof.engine.contacts import words
from playproof.engine.contacts.missions import Happening
from playproof.engine.contacts.placements import token_count
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.table import Table
from playproof.schemas import nouns
from playproof.schemas.contacts.secret_file import Deal, SecretFile
from playproof.schemas.language import COLON, NOTHING, Phrase, counted, joined, listed
from playproof.schemas.model import KeyPath
from playproof.validators.components import own_components
from playproof.validators.contacts.goal_words import Clause, statement
from playproof.validators.document import Document
from playproof.validators.trigger_words import counter_name

_LONGEST_TRACK = 9
# In mm, as in contacts-file.typ.
_FRONT_PICTURE = 87, 43
# In characters: what a panel of the folded sheet holds at a size that is still easy to read.
_ROOM_IN_A_PANEL = 1500
_FAVOURS = {
    "alien": Phrase("the Alien", "l’Alien"),
    "agents": Phrase("the Agents", "les Agents"),
    "neither": Phrase("neither side", "aucun camp"),
}
# The heading of each side's mission, then how it wins without and with `ends_game`.
MISSIONS = {
    "mission": (
        Phrase("Special mission", "Mission spéciale"),
        Phrase(
            "To win, the Alien must stay free to the end and",
            "Pour gagner, l’Alien doit rester libre jusqu’à la fin\u00a0et",
        ),
        Phrase("To win at once, the Alien must", "Pour gagner sur-le-champ, l’Alien doit"),
    ),
    "agents_mission": (
        Phrase("The Agents' orders", "Ordres des Agents"),
        Phrase("To win by a capture, the Agents must first", "Pour gagner par une capture, les Agents doivent d’abord"),
        Phrase(
            "To win at once, with no capture, the Agents must",
            "Pour gagner sur-le-champ, sans capture, les Agents doivent",
        ),
    ),
}


def print_secret_file(document: Document[SecretFile], press: Press) -> Printout:
    scenario, map_document = scenario_of(document), document.linked["map",]
    title = press.text(document, ("title",), scenario.file.title)
    map_name = press.text(map_document, ("name",), map_document.model.name)
    own_art = scenario_art(document, press)
    facts, art = _outside(scenario, map_name), boards.cover_art(scenario.landscape, own_art, press)
    if document.carried_cards:
        facts.append((Phrase("Campaign", "Campagne"), Phrase("add the cards kept", "ajoutez les cartes gardées")))
    for holder in (map_document, *own_components(document)):
        boards.check_terrain_names(holder, (), holder.model.terrains, press)
    boards.check_terrain_names(document, ("event",), scenario.file.event.terrains, press)
    sections, has_house_rules = _folded_sheet(document, scenario, title, facts, own_art, press)
    tracks = scenario_tracks(document, press, secret=True)
    if not press.measuring:
        # Files without triggers have too few secrets to need a place for them.
        hidden = scenario.tokens_hidden_from("agents") if scenario.triggers.written else []
        noted = [(token_title(scenario, index), token_count(scenario, index)) for index in hidden]
        picture, rules = with_tokens(scenario, to_play_on=True, art=own_art), scenario.catalogue.rules
        board = boards.Board(
            map_document, map_name, title, picture, rules, scenario.days, _track(scenario), tracks, noted
        )
        sections.append(board.section)
    pieces, from_box = scenario_components(document, with_carried_cards(document), own_art, press)
    from_box[:0] = boards.named_in_box(map_document, map_name, press)
    art = cover_picture(Place(document, ("image",)), scenario.file.image, press) or art
    sort = Phrase("A Secret File for {game}", "Un Secret File pour {game}")(game=boards.GAME)
    return Printout(
        title,
        sort,
        [*sections, *pieces],
        facts,
        art,
        games=[boards.GAME],
        from_box=from_box,
        has_house_rules=has_house_rules,
    )


def _track(scenario: Scenario) -> int:
    """The last space of the detection track: far enough to tell whether the file's own goals are met."""
    file = scenario.file
    theirs = file.agents_mission.goal if file.agents_mission else None
    counts = [goal.detected.at_most + 1 for _, goal in file.mission.goal.walk(()) if goal.detected]
    counts += [goal.detect or 0 for _, goal in theirs.walk(())] if theirs else []
    return min(max([boards.DETECTIONS, *counts]), _LONGEST_TRACK)


def _outside(scenario: Scenario, map_name: str) -> Facts:
    file, team, catalogue = scenario.file, scenario.file.agents, scenario.catalogue
    members: list[Phrase] = [catalogue.agents[name].name.phrase for name in team.named]
    if team.alien_chooses:
        members.append(Phrase("1 chosen by the Alien", "1 choisi par l’Alien"))
    if free := team.size - len(members):
        members.append(Phrase("{n} chosen by the team", "{n} au choix de l’équipe")(n=free))
    none = Phrase("none", "aucun")
    facts: Facts = [
        (Phrase("Map", "Plan"), joined([map_name, counted(scenario.days, words.DAY)], ", ")),
        (Phrase("Agents", "Agents"), listed(members)),
        (Phrase("Agents' equipment", "Équipement Agents"), _deal(file.equipment.agents, catalogue.equipment) or none),
        (Phrase("Alien's equipment", "Équipement Alien"), _deal(file.equipment.alien, catalogue.equipment) or none),
        (Phrase("Agents' Missions", "Missions Agents"), _deal(file.mission_cards.agents, catalogue.mission_cards)),
        (Phrase("Alien's Missions", "Missions Alien"), _deal(file.mission_cards.alien, catalogue.mission_cards)),
        (Phrase("Favours", "Avantage"), _favoured(file)),
    ]
    return [fact for fact in facts if fact[1]]


def _favoured(file: SecretFile) -> Phrase:
    if not file.favours:
        return NOTHING
    if not file.favours_among_experts or file.favours_among_experts == file.favours:
        return _FAVOURS[file.favours]
    both = Phrase("{side}; among experts, {other}", "{side} ; entre experts, {other}")
    return both(side=_FAVOURS[file.favours], other=_FAVOURS[file.favours_among_experts])


def _deal(deal: Deal, cards: Mapping[str, Any]) -> Phrase:
    given = listed(cards[name].name.phrase for name in deal.given_cards)
    drawn = Phrase("draw ", "piochez ") + counted(deal.draw, nouns.CARD)
    if deal.kept < deal.draw:
        drawn = Phrase("draw {draw}, keep {keep}", "piochez-en {draw}, gardez-en {keep}")(
            draw=deal.draw, keep=deal.kept
        )
    return joined(filter(None, [given, drawn if deal.draw else None]), Phrase(", then ", ", puis "))


def mission_statement(document: Document[SecretFile], key: str, press: Press) -> tuple[Phrase, list[Clause]]:
    """The rule of one of the `MISSIONS`: the start of a sentence, and the list that ends it."""
    mission = getattr(document.model, key)
    if mission.is_house_rule:
        return NOTHING, []
    lead = MISSIONS[key][1 + mission.ends_game]
    if key == "mission" and mission.goal.stay_free:
        lead = Phrase("To win, the Alien need only", "Pour gagner, il suffit à l’Alien de")
    return statement(scenario_of(document), mission.goal, (key, "goal"), rewording(press, document), lead)


def _folded_sheet(
    document: Document[SecretFile], scenario: Scenario, title: str, facts: Facts, art: MapArt, press: Press
) -> tuple[list[Section], bool]:
    """The file itself and, if its own rules are too long for it, the sheet that they run on.

    Also says whether it had room for the house rules. Those that are a mission or a card are printed there already.
    """
    file = scenario.file
    # When the inside overflows, its longest part is the one to shorten.
    lengths: dict[KeyPath, int] = {}

    def told(path: KeyPath, text: Any) -> str:
        printed = press.text(document, path, text)
        lengths[path] = len(printed) + 60 * printed.count("\n")
        return printed

    missions = []
    for key, (heading, *_) in MISSIONS.items():
        if mission := getattr(file, key):
            lead, clauses = mission_statement(document, key, press)
            lengths[key, "goal"] = 70 * len(clauses)
            start = Phrase("The start camp does not count.", "Le campement de départ ne compte pas.")
            missions.append(
                {
                    "heading": heading,
                    "text": told((key, "text"), mission.text),
                    "lead": lead,
                    "statement": [clause._asdict() for clause in clauses],
                    "fine-print": start if key == "mission" and not mission.goal.stay_free else "",
                }
            )
    for index, token in enumerate(file.event.tokens):
        press.text(document, ("event", "tokens", index, "name"), token.name)
    logbook, story = told(("logbook",), file.logbook), told(("event", "text"), file.event.text)
    lines, reminder = list(event_rules(document, scenario, press)), sentences(order_of_play(scenario))
    has_compass = any(line.has_compass for line in lines)
    rules = {
        "lines": [line._asdict() for line in lines],
        "reminder": reminder,
        "compass": press.picture(compass(scenario.board)) if has_compass else None,
    }
    length = sum(len(press.say(line.title + line.text)) + 30 + 100 * line.has_compass for line in lines) + len(
        press.say(reminder)
    )
    # The event shares its panel with the logbook or with the missions, whichever are shorter.
    of_missions = sum(n + 100 for path, n in lengths.items() if path[0] in MISSIONS)
    beside = min(lengths["logbook",], of_missions)
    own_sheet = []
    if (scenario.triggers.written or scenario.triggers.counters) and length + len(story) + beside > _ROOM_IN_A_PANEL:
        advice = Phrase(
            "Fold it without reading it, and slip it into the file.",
            "Pliez-la sans la lire, et glissez-la dans le dossier.",
        )
        sheet = {"kicker": SPECIAL_RULES, "title": title, "rules": rules}
        own_sheet = [Section("contacts-rules", sheet, joined([SPECIAL_RULES, title], COLON), advice)]
        pointer = Phrase(
            "Now read out the sheet of special rules, and leave it where all can see it.",
            "Lisez maintenant à voix haute la feuille des règles spéciales, et laissez-la à la vue de tous.",
        )
        rules, length = {"lines": [Line(pointer)._asdict()], "reminder": "", "compass": None}, 0
    lengths["event",] = length
    house_rules = [press.text(document, ("house_rules", n), rule) for n, rule in enumerate(file.house_rules)]
    left, event = lengths["logbook",], length + lengths["event", "text"]
    right = of_missions + 100 + sum(len(rule) + 60 * (1 + rule.count("\n")) for rule in house_rules)
    has_room = not house_rules or min(max(left + event, right), max(left, event + right)) <= _ROOM_IN_A_PANEL
    inside, outside = Phrase("the inside of the file", "l’intérieur du dossier"), Phrase("the cover", "la couverture")
    pawns = [Disc("pawn", scenario.catalogue.agents[name].colour, "").data for name in file.agents.named]
    small_map, map_key = (None, []) if press.measuring else set_up_map(document, scenario, art, press)
    data = {
        "title": title,
        "image": own_picture(Place(document, ("image",)), file.image, press, *_FRONT_PICTURE),
        "title-slot": press.slot(document, ("title",), outside),
        "facts": facts,
        "facts-slot": press.slot(document, ("agents",), outside),
        "pawns": [*pawns, *[None] * min(12, file.agents.size - len(pawns))],
        "map": small_map,
        "key": map_key,
        "icons": {} if press.measuring else curves_of(["alien", "pawn"]),
        "logbook": logbook,
        "event": story,
        "rules": rules,
        "missions": missions,
        "house-rules": house_rules if has_room else [],
        "inside-slot": press.slot(document, max(lengths, key=lengths.__getitem__), inside),
        "labels": {
            "house-rules": HOUSE_RULES,
            "stamp": Phrase("Top secret", "Top secret"),
            "logbook": Phrase("Logbook", "Journal de bord"),
            "event": Phrase("Event", "Événement"),
            "opening": Phrase(
                "Set up as the front says. Then the Alien opens this file and reads it aloud.",
                "Suivez la mise en place du recto. Puis l’Alien ouvre ce dossier et le lit à voix haute.",
            ),
            "unofficial": Phrase("Unofficial, for {game}", "Non officiel, pour {game}")(game=boards.GAME),
        },
    }
    advice = Phrase(
        "Fold the top half behind without reading it, then close it like a book, with the title in front.",
        "Repliez la moitié haute vers l’arrière sans la lire, puis fermez comme un livre, titre devant.",
    )
    return [Section("contacts-file", data, joined(["Secret File", title], COLON), advice), *own_sheet], has_room


def counters_on(table: Table, day: int) -> Phrase:
    """Each counter as that day of a game left it, such as "Noise: 2 · Alarm: 0"."""
    own = table.scenario.triggers
    values = own.values(table.changes.tracks if day >= table.day else own.start)
    if day < table.day:
        values |= {
            event.name: event.amount for on, event in table.history if on <= day and event.kind == Happening.COUNTER
        }
    return joined((counter_name(name, own.counters) + COLON + str(value) for name, value in values.items()), " · ")
