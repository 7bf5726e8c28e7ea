"""The rules of a Secret File's event, as the lines that are read aloud."""

from collections.abc import Iterator

from playproof.authoring.games.contacts.printing import wording
from playproof.authoring.games.contacts.printing.wording import sentences
from playproof.engine.contacts import placements, words
from playproof.engine.contacts.scenario import Scenario
from playproof.schemas.contacts.event import Change, Token
from playproof.schemas.contacts.goal import Where
from playproof.schemas.contacts.pieces import TokenType
from playproof.schemas.language import COLON, NOTHING, SEMICOLON, Phrase, counted, joined, listed
from playproof.validators.contacts.goal_words import place

_MOST_CELLS_LISTED = 14
_PLACED_BY = {
    ("alien", False): Phrase("the Alien places {n} on {place}", "l’Alien en place {n} sur {place}"),
    ("alien", True): Phrase("the Alien secretly notes {n} on {place}", "l’Alien en note {n} en secret sur {place}"),
    ("agents", False): Phrase("the Agents place {n} on {place}", "les Agents en placent {n} sur {place}"),
    ("agents", True): Phrase(
        "the Agents secretly note {n} on {place}", "les Agents en notent {n} en secret sur {place}"
    ),
    ("chance", False): Phrase("place {n} at random on {place}", "placez-en {n} au hasard sur {place}"),
    ("chance", True): Phrase(
        "the Alien secretly draws lots for {n} on {place}", "l’Alien en tire {n} au sort, en secret, sur {place}"
    ),
}


def event_rules(scenario: Scenario) -> Iterator[Phrase]:
    event = scenario.file.event
    if event.rules.days:
        yield Phrase("The game lasts {days}.", "La partie dure {days}.")(days=counted(scenario.days, words.DAY))
    if rules := sentences(wording.effect_words(event.rules)):
        yield rules
    # In the order in which they are put on the board.
    fixed = [index for index, (token, _) in enumerate(scenario.tokens) if not token.by]
    yield from (_token_line(scenario, index) for index in [*fixed, *placements.placing_order(scenario)])
    if event.start:
        start = Phrase("The Alien starts on {place}.", "Départ de l’Alien : {place}.")
        yield start(place=place(scenario, event.start))
    yield from (_change_line(scenario, change) for change in event.changes)
    if event.die:
        roll = Phrase(
            "Start each of these days with the Alien die: {days}.", "Lancez le dé Alien au début de ces jours : {days}."
        )
        faces = (
            joined(
                [
                    Phrase("On a {n}", "Sur un {n}")(n=face),
                    joined(wording.effect_words(effect), ", ") or Phrase("nothing", "rien"),
                ],
                COLON,
            )
            for face, effect in enumerate(scenario.catalogue.die, 1)
        )
        yield joined([roll(days=listed(sorted(set(event.die)))), *faces], "\n")


def token_title(token: Token, token_type: TokenType) -> Phrase:
    return token_type.name.phrase.capitalised() + (f" ({token.name})" if token.name else "")


def _token_line(scenario: Scenario, index: int) -> Phrase:
    token, token_type = scenario.tokens[index]
    if token.by:
        count = placements.how_many(scenario, index)
        anywhere = Phrase("any cell", "une case")
        if count > 1:
            anywhere = Phrase("any {n} different cells", "{n} cases différentes")(n=count)
        anywhere = place(scenario, token.among, count) if token.among else anywhere
        where = _PLACED_BY[token.by, token.secret](n=count, place=anywhere)
        if "agents" in token_type.blocks:
            where += Phrase(", but not on a city", ", mais pas sur une ville")
    elif token.route:
        stops = [scenario.board.names(scenario.token_cells(index, day))[0] for day in range(1, scenario.days + 1)]
        where = Phrase("from day 1, each morning on {cells}", "dès le jour 1, chaque matin en {cells}")(
            cells=", ".join(stops)
        )
    else:
        where = listed(token.at)
    is_first = all(other.type != token.type for other, _ in scenario.tokens[:index])
    rules = sentences(wording.token_words(token_type)) if is_first else NOTHING
    return joined(filter(None, [token_title(token, token_type) + COLON + where + ".", rules]), " ")


def _changed_cells(scenario: Scenario, where: Where) -> Phrase:
    cells = scenario.select(where)
    if 0 < cells.bit_count() <= _MOST_CELLS_LISTED:
        return listed(scenario.board.names(cells))
    # The cells are those of the set-up, though a token may have moved since, or another change come first.
    is_one_of_many = sum(bool(change.terrain) for change in scenario.file.event.changes) > 1
    may_shift = any(part.token or (part.terrain and is_one_of_many) for _, part in where.walk(()))
    return place(scenario, where, "every") + (Phrase(" at set-up", " à la mise en place") if may_shift else NOTHING)


def _change_line(scenario: Scenario, change: Change) -> Phrase:
    last = min(change.to_day or scenario.days, scenario.days)
    days = Phrase("Days {first} to {last}", "Jours {first} à {last}")(first=change.from_day, last=last)
    if last == change.from_day:
        days = Phrase("Day {day}", "Jour {day}")(day=last)
    parts = list(wording.effect_words(change))
    if change.terrain:
        turns = Phrase("treat {cells} as {terrain}", "traitez {cells} comme {terrain}")
        terrain = words.A_TERRAIN[change.terrain.becomes]
        parts.insert(0, turns(cells=_changed_cells(scenario, change.terrain.of), terrain=terrain))
    return days + COLON + joined(parts, SEMICOLON) + "."
