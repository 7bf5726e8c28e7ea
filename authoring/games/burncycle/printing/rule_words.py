"""A designer's own triggers and actions as sentences."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from playproof.authoring.games.burncycle.printing.card_words import ALERTS, DECK_NOUNS, TABLE_EFFECTS, Wording, wording
from playproof.engine.burncycle.own_rules import singles_out_robots
from playproof.engine.burncycle.scenario import Scenario
from playproof.schemas import nouns
from playproof.schemas.burncycle.components import Components, title_of
from playproof.schemas.burncycle.conditions import Between, Condition, Place
from playproof.schemas.burncycle.effects import Alert, Effect, Perk
from playproof.schemas.burncycle.triggers import OF_A_CELL, OF_A_ROBOT, Outcome, OwnAction, OwnRules, Trigger, When
from playproof.schemas.language import COLON, NOTHING, OR, SEMICOLON, Phrase, counted, joined, listed, verbatim
from playproof.schemas.triggers import Counter
from playproof.schemas.values import Text, canonical_name
from playproof.validators.trigger_words import counter_changes, counter_name, counter_test, how_often, trigger_sentence


def _as_track(name: str, counters: Mapping[str, Counter]) -> Counter:
    """Its name then takes a verb in the singular, whatever the designer called it."""
    own = counter_name(name, counters)
    track = Phrase(f"the {re.sub(r'(?i)^the | track$', '', own.en)} track", f"la piste « {own.fr} »")
    return counters[name].model_copy(update={"name": Text.model_construct(en=track.en, fr=track.fr)})


class Names(NamedTuple):
    """What the sentences call things."""

    kit: Components
    counters: Mapping[str, Counter]
    actions: Mapping[str, OwnAction]
    rooms: Mapping[str, Phrase]
    captives: Mapping[str, Phrase]
    markers: frozenset[str]

    @classmethod
    def of(cls, kit: Components, rules: Sequence[OwnRules], scenario: Scenario | None = None) -> "Names":
        levels = scenario.levels if scenario else ()
        return cls(
            kit,
            {name: _as_track(name, one.counters) for one in rules for name in one.counters},
            {name: action for one in rules for name, action in one.actions.items()},
            {alias: room.name for level in levels for room in level.floor.rooms for alias in room.aliases},
            {name: title_of(name, one.name) for level in levels for name, one in level.setup.captives.items()},
            frozenset(marker.name for level in levels for marker in level.setup.markers),
        )

    def marker(self, name: str) -> Phrase:
        """A marker's name is in one language only, so it is left out where it tells nothing apart."""
        if self.markers == {name}:
            return Phrase("the objective marker", "le marqueur Objectif")
        return Phrase("the “{name}” marker", "le marqueur « {name} »")(name=name.replace("-", " "))

    def room(self, name: str) -> Phrase:
        """With its article. A French name does not show its gender, so it gets that of « salle »."""
        title = self.rooms.get(canonical_name(name or "?"), verbatim(name))
        is_bare = re.match(r"(?i)the |room \w{1,3}$", title.en)
        is_a_salle = re.match(r"(?i)salle\b", title.fr)
        return Phrase(
            title.en if is_bare else f"the {title.en}", f"la {title.fr}" if is_a_salle else f"la salle « {title.fr} »"
        )

    def action(self, name: str) -> Phrase:
        return title_of(name, self.actions[name].name if name in self.actions else None)


_A_ROBOT, _THAT_ROBOT = Phrase("a robot", "un robot"), Phrase("that robot", "ce robot")
_THE_ROBOT, _THIS_ROBOT = Phrase("the robot", "le robot"), Phrase("this robot", "ce robot")
_UNITS = {"guard": Phrase("a guard", "un garde"), "captain": Phrase("the captain", "le capitaine")}
_THEN = Phrase(", then ", ", puis ")
_A_UNIT = Phrase("a security unit", "une unité de sécurité")
_CHIPS = {
    "physical": Phrase("physical", "Physique"),
    "tech": Phrase("tech", "Tech"),
    "utility": Phrase("utility", "Utilitaire"),
}
_ZONES = {
    "objective": Phrase("on an objective cell", "sur une case objectif"),
    "safe": Phrase("in a safe zone", "en zone sécurisée"),
    "outside": Phrase("outside", "à l’extérieur"),
    "corridor": Phrase("in a corridor", "dans un couloir"),
    "terminal": Phrase("on a terminal’s cell", "sur la case d’un terminal"),
    "cache": Phrase("on a cache’s cell", "sur la case d’une cache"),
    "hiding": Phrase("on a hiding spot", "sur une cachette"),
}
_SORTS = {
    "agent": Phrase("an agent", "un agent"),
    "command-module": Phrase("the command module", "le module de commande"),
    "captive": Phrase("a freed captive", "un captif libéré"),
}
# `{what}` is the value of the event's key, or else the second phrase.
_EVENTS: dict[str, tuple[Phrase, Phrase]] = {
    word: (Phrase(*words[:2]), Phrase(*words[2:]) if words[2:] else NOTHING)
    for word, words in {
        "floor-start": ("once the floor is set up", "une fois l’étage mis en place"),
        "round-start": ("at the start of each round", "au début de chaque manche"),
        "round-end": ("at the end of each round", "à la fin de chaque manche"),
        "turn-start": ("when {who} starts its turn", "quand {who} commence son tour"),
        "turn-end": ("when {who} ends its turn", "quand {who} finit son tour"),
        "reboot": ("when the team reboots", "quand l’équipe redémarre"),
        "objectives-met": ("once the floor’s objectives are met", "une fois les objectifs de l’étage accomplis"),
        "objective": ("once the floor’s objective {what} is met", "une fois l’objectif {what} de l’étage accompli"),
        "threat": ("when the threat rises to {what}", "quand la menace atteint {what}"),
        "unlocked": ("when a door is unlocked", "quand une porte est déverrouillée"),
        "wall-down": ("when a wall falls", "quand un mur tombe"),
        "guard-step": ("each time a security unit takes a step{what}", "à chaque pas d’une unité de sécurité{what}"),
        "enter": ("each time {who} takes a step{what}", "chaque fois que {who} fait un pas{what}"),
        "move": ("when {who} has rolled for a move", "quand {who} a lancé les dés d’un déplacement"),
        "hide": ("when {who} enters a hiding spot unseen", "quand {who} entre dans une cachette sans être vu"),
        "strike": ("after {who} strikes", "quand {who} a attaqué"),
        "shut-down": ("when {who} shuts down {what}", "quand {who} éteint {what}", _A_UNIT.en, _A_UNIT.fr),
        "attacked": ("when {what} attacks {who}", "quand {what} attaque {who}", _A_UNIT.en, _A_UNIT.fr),
        "keypad": ("when {who} tries a keypad", "quand {who} essaie un clavier"),
        "brute-force": ("when {who} uses brute force", "quand {who} utilise la force brute"),
        "terminal": ("after {who} uses a terminal", "quand {who} a utilisé un terminal"),
        "cache": ("when {who} takes a cache", "quand {who} prend une cache"),
        "pick-up": ("when {who} picks up {what}", "quand {who} ramasse {what}", "a marker", "un marqueur"),
        "repair": ("when {who} repairs another", "quand {who} en répare un autre"),
        "alter": ("when {who} alters the burncycle", "quand {who} modifie le burncycle"),
        "network-card": ("when {who} draws a network card", "quand {who} pioche une carte Réseau"),
        "hub": ("when {who} stops its IP on {what}", "quand {who} arrête son IP sur {what}", "a hub", "un hub"),
        "detected": ("when {who} is detected", "quand {who} est repéré"),
        "robot-down": ("when {who} runs out of energy", "quand {who} n’a plus d’énergie"),
        "action": ("when {who} succeeds at “{what}”", "quand {who} réussit l’action « {what} »"),
        "failed": ("when {who} fails at “{what}”", "quand {who} rate l’action « {what} »"),
    }.items()
}
_OF_A_ROBOT = {
    "energy": wording(
        "{who} gains {n} energy", "{who} gagne {n} Énergie", Phrase("{who} loses {n} energy", "{who} perd {n} Énergie")
    ),
    "keys": wording("{who} takes {some}", "{who} prend {some}", noun=Phrase("key", "clé")),
    "chip": wording("{who} takes a {what} chip", "{who} prend un jeton {what}"),
    "draw": wording("{who} draws {what}", "{who} pioche {what}"),
    "vanish": wording("{who} removes its awareness token", "{who} retire son jeton Vigilance"),
    "alarm": wording("{who} is detected", "{who} est repéré"),
    "network_level": wording(
        "{who} raises its network level by {n}",
        "{who} augmente de {n} son niveau de réseau",
        Phrase("{who} lowers its network level by {n}", "{who} baisse de {n} son niveau de réseau"),
    ),
}
# In the order in which they are played.
_EFFECTS = {
    **{key: (TABLE_EFFECTS | _OF_A_ROBOT)[key] for key in Effect.known_keys() if key not in ("text", "look_at")},
    "security": wording("{what}", "{what}"),
    "perk": wording("{what}", "{what}"),
    "stun": wording("stun every security unit {what}", "assommez toute unité de sécurité {what}"),
    "drop": wording("put a “{what}” token on {cell}", "posez un jeton « {what} » sur {cell}"),
    "lift": wording("take the “{what}” token off {cell}", "retirez le jeton « {what} » de {cell}"),
    "drop_markers": wording("{who} leaves its markers on its cell", "{who} laisse ses marqueurs sur sa case"),
    "move_to": wording("put {who} on a free cell {what}", "placez {who} sur une case libre {what}"),
    "lose": wording("the mission fails", "la mission échoue"),
    "win": wording("the team wins", "l’équipe gagne"),
}
_PERKS = {
    "move": Phrase("{who} has {signed} AP to move", "{who} a {signed} PA en déplacement"),
    "strike": Phrase("{who} has {signed} AP to strike", "{who} a {signed} PA en attaque"),
    "brute_force": Phrase("{who} has {signed} AP for brute force", "{who} a {signed} PA en force brute"),
    "terminal": Phrase("{who} has {signed} AP at terminals", "{who} a {signed} PA aux terminaux"),
    "action": Phrase("{who} has {signed} AP for special actions", "{who} a {signed} PA aux actions spéciales"),
    "armour": Phrase(
        "{who} loses {n} less energy to each attack (1 at least)",
        "{who} perd {n} Énergie de moins par attaque (1 au moins)",
    ),
    "adjust_die": Phrase(
        "{who} may turn one die of each test to its best face",
        "{who} peut mettre un dé de chaque test sur sa meilleure face",
    ),
    "quiet_entry": Phrase(
        "{who} is hidden on the first cell that it enters in a room",
        "{who} est caché sur la case où il entre dans une salle",
    ),
    "ping_swap": Phrase(
        "{who} may discard a network card to swap its IP with a ping",
        "{who} peut défausser une carte Réseau pour permuter son IP et un ping",
    ),
}


def where(place: Place, names: Names) -> Phrase:
    """With its preposition, as in "on an objective cell in the Archive"."""
    rooms = list(map(names.room, place.room))
    cells = [area.first if area.first == area.last else f"{area.first}–{area.last}" for area in place.cells]
    parts = [_ZONES[place.zone]] if place.zone else []
    parts += [Phrase("on {cells}", "en {cells}")(cells=listed(cells, OR))] if cells else []
    parts += [Phrase("in {rooms}", "dans {rooms}")(rooms=listed(rooms, OR))] if rooms else []
    return joined(parts, " ")


def elided(words: Phrase) -> Phrase:
    """With `que un` as `qu’un`, and `de utiliser` as `d’utiliser`, for the words that these sentences put there."""
    starts = r"un |aucun |(?:utilis|amen|arrêt|évit)er |(?:étei|attei)ndre |accomplir "
    return Phrase(words.en, re.sub(rf"\b(qu|d)e (?={starts})", r"\1’", words.fr))


def _when(when: When, who: Phrase, names: Names) -> Phrase:
    words, what = _EVENTS[when.word]
    if when.place:
        what = verbatim(" ") + where(when.place, names)
    elif unit := when.shut_down or when.attacked:
        what = _UNITS[unit]
    elif name := when.action or when.failed:
        what = names.action(name)
    elif when.hub:
        what = Phrase("a hub of layer {n}", "un hub de la couche {n}")(n=when.hub)
        what = Phrase("the core", "le cœur") if when.hub == 4 else what
    elif when.pick_up:
        what = names.marker(when.pick_up)
    return elided(words(who=who, what=when.objective or when.threat or what))


def between(span: Between) -> Phrase:
    if span.at_least == span.at_most:
        return verbatim(str(span.at_least))
    if not span.given("at_most"):
        return Phrase("{n} or more", "{n} ou plus")(n=span.at_least)
    if not span.at_least:
        return Phrase("{n} or less", "{n} ou moins")(n=span.at_most)
    return Phrase("between {low} and {high}", "entre {low} et {high}")(low=span.at_least, high=span.at_most)


def _within(cells: int) -> Phrase:
    near = Phrase("within {cells}", "à {cells} au plus")(cells=counted(cells, nouns.CELL))
    return near if cells else Phrase("on that cell", "sur cette case")


def test_words(test: Condition, who: Phrase, it: Phrase, names: Names, holds: bool = True) -> Phrase:
    """`who` is the robot concerned, and `it` the subject of a test of the cell."""
    if test.unless:
        return test_words(test.unless, who, it, names, not holds)
    verb = Phrase("is", "est") if holds == (test.detected is not False) else Phrase("is not", "n’est pas")
    if test.counter:
        said = counter_test(test, names.counters)
        said = Phrase(" is at ".join(said.en.rsplit(" is ", 1)).replace(" is at between ", " is between "), said.fr)
        denied = Phrase(" is not ".join(said.en.rsplit(" is ", 1)), " ne vaut pas ".join(said.fr.rsplit(" vaut ", 1)))
        return said if holds else denied
    if span := test.threat or test.round:
        what = (
            Phrase("the threat", "la menace") if test.threat else Phrase("the round’s number", "le numéro de la manche")
        )
        amounts = Phrase(verb.en, "vaut" if holds else "ne vaut pas")
        return joined([what, amounts, between(span)], " ")
    if crowd := test.robot_at or test.another_at:
        other = Phrase(" other", " autre" + "s" * (crowd.count > 1)) if test.another_at else NOTHING
        if crowd.count > 1:
            words = Phrase("{n}{other} robots stand {place}", "{n}{other} robots se trouvent {place}")
            words = words if holds else Phrase("fewer than ", "moins de ") + words
        elif holds:
            words = Phrase("another" if other else "a", "un{other}") + Phrase(
                " robot stands {place}", " robot se trouve {place}"
            )
        else:
            words = Phrase("no{other} robot stands {place}", "aucun{other} robot ne se trouve {place}")
        return words(n=crowd.count, other=other, place=where(crowd, names))
    if test.carrying:
        carries = Phrase("carries", "porte") if holds else Phrase("does not carry", "ne porte pas")
        return joined([who, carries, names.marker(test.carrying)], " ")
    if test.robot or test.detected is not None:
        return joined([who, verb, _SORTS[test.robot] if test.robot else Phrase("detected", "repéré")], " ")
    if test.at:
        return joined([it, verb, where(test.at, names)], " ")
    if test.token:
        return joined([it, verb, Phrase("on a “{name}” token", "sur un jeton « {name} »")(name=test.token)], " ")
    unit = _UNITS["captain" if test.guard_within is None else "guard"]
    near = Phrase("within {cells} of {unit}", "à {cells} au plus {unit}")
    unit = Phrase(unit.en, "du capitaine" if test.guard_within is None else "d’un garde")
    reach = counted(test.guard_within or test.captain_within or 0, nouns.CELL)
    return joined([it, verb, near(cells=reach, unit=unit)], " ")


def _lasting(change: Alert | Perk, rounds: int | None, who: Phrase, is_between_rounds: bool) -> Phrase:
    if is_between_rounds:
        spans = Phrase("for the next round", "pendant la prochaine manche")
        spans = spans if rounds == 1 else Phrase("for the next {n} rounds", "pendant les {n} prochaines manches")
    else:
        spans = Phrase("until the end of the round", "jusqu’à la fin de la manche")
        spans = (
            spans
            if rounds == 1
            else Phrase("for {n} rounds (this one included)", "pendant {n} manches (dont celle-ci)")
        )
    clauses = [
        (ALERTS.get(key) or Wording(_PERKS[key])).of(value, who=who) for key, value in change if value and key != "text"
    ]
    what = _as_clause(change.text.phrase) if change.text else listed(clauses)
    return joined([what, spans(n=rounds) if rounds else Phrase("from then on", "pour le reste de la partie")], " ")


def _as_clause(text: Phrase) -> Phrase:
    return Phrase(text.en.rstrip(". "), text.fr.rstrip(". "))


def _effects(effects: Sequence[Outcome], who: Phrase, event: str, names: Names) -> Iterator[Phrase]:
    for effect in effects:
        if effect.text:
            yield _as_clause(effect.text.phrase)
            continue
        yield from counter_changes(effect, names.counters)
        for key, clause in _EFFECTS.items():
            if not (value := getattr(effect, key)) and not (key == "stun" and value == 0):
                continue
            what: object = value
            if isinstance(value, Alert | Perk):
                what = _lasting(value, effect.rounds, who, event in ("round-end", "floor-start"))
            elif isinstance(value, Place):
                what = where(value, names)
            elif key == "draw":
                what = counted(effect.look_at, DECK_NOUNS[value])
                what += Phrase(" and keeps one", " et garde une seule carte") if effect.look_at > 1 else NOTHING
            elif key in ("chip", "stun"):
                what = _CHIPS[value] if key == "chip" else _within(value)
            n = value if isinstance(value, int) else 0
            cell = Phrase("that cell", "cette case") if event in OF_A_CELL else Phrase("its cell", "sa case")
            if key in ("drop", "lift") and event not in OF_A_CELL:
                cell = Phrase("{who}’s cell", "la case où est {who}")(who=who)
            yield clause.of(n, who=who, what=what, cell=cell)
        if faces := getattr(effect, "roll", ()):
            yield _die(
                [joined(_effects([face], who, event, names), _THEN) or Phrase("nothing", "rien") for face in faces]
            )


def _die(faces: Sequence[Phrase]) -> Phrase:
    lines = []
    for face in dict.fromkeys(faces):
        numbers = [number for number, other in enumerate(faces, 1) if other == face]
        is_a_run = len(numbers) == numbers[-1] - numbers[0] + 1 > 1
        lines.append(joined([f"{numbers[0]}–{numbers[-1]}" if is_a_run else listed(numbers, OR), face], COLON))
    return Phrase("roll a die ({faces})", "lancez un dé ({faces})")(faces=joined(lines, SEMICOLON))


def threat_event_words(effect: Effect, names: Names) -> Phrase:
    """On a threat card, what befalls a robot befalls each agent."""
    if effect.text:
        return effect.text.phrase
    outcome = Outcome.model_construct(**vars(effect))
    clauses = _effects([outcome], Phrase("each agent", "chaque agent"), "threat", names)
    return joined([clause.capitalised() + "." for clause in clauses], " ")


def trigger_words(trigger: Trigger, names: Names, is_held: bool = False) -> Phrase:
    """`is_held` says that it stands on a robot's ability or card."""
    event, subject, who = trigger.when.word, _THAT_ROBOT, _THAT_ROBOT
    if is_held:
        subject = who = _THIS_ROBOT
    elif event not in OF_A_ROBOT:
        is_picked = singles_out_robots(trigger.when, trigger.conditions)
        subject = _A_ROBOT
        who = Phrase("each such robot", "chacun de ces robots") if is_picked else Phrase("each agent", "chaque agent")
    tests = []
    for test in trigger.conditions:
        tests.append(test_words(test, subject, Phrase("it", "c’") if event in OF_A_CELL else subject, names))
        if subject == _A_ROBOT and singles_out_robots(trigger.when, [test]):
            subject = _THAT_ROBOT
    tests = [Phrase(test.en, test.fr.replace("c’ est", "c’est").replace("c’ n’", "ce n’")) for test in tests]
    effects = [
        joined(_effects(trigger.then, who, event, names), _THEN) or Phrase("nothing happens", "rien ne se passe")
    ]
    return trigger_sentence(
        _when(trigger.when, _THIS_ROBOT if is_held else _A_ROBOT, names), tests, effects, trigger.times
    )


def action_words(action: OwnAction, names: Names, is_held: bool = False) -> Phrase:
    who = _THIS_ROBOT if is_held else _THE_ROBOT
    first = Phrase("As a free action, once a turn, ", "En action gratuite, une fois par tour, ")
    first = first if action.free else Phrase("As an action, ", "Au prix d’une action, ")
    first += _THIS_ROBOT if is_held else _A_ROBOT
    if action.at:
        first += Phrase(" standing ", " situé ") + where(action.at, names)
    first += Phrase(" may try this", " peut le tenter") if action.test else Phrase(" may do this", " peut le faire")
    if action.conditions:
        first += Phrase(", if ", ", si ") + listed(test_words(test, who, who, names) for test in action.conditions)
    parts = [first]
    if action.cost:
        parts.append(
            Phrase(
                "It pays {n} energy, and must keep at least 1", "Il dépense {n} Énergie, et doit en garder au moins 1"
            )(n=action.cost)
        )
    if action.test:
        bonus = Phrase(" (+2 AP with a {chip} chip)", " (+2 PA avec un jeton {chip})")
        test = Phrase("It must roll {n} AP or more", "Il doit réussir un test de {n} PA")(n=action.test)
        parts.append(test + (bonus(chip=_CHIPS[action.chip]) if action.chip else NOTHING))
    if effects := joined(_effects(action.then, who, "action", names), _THEN):
        parts.append(
            Phrase("On a success, ", "En cas de réussite, ") + effects if action.test else effects.capitalised()
        )
    limits = [Phrase("only once on each cell", "une seule fois par case")] * action.once_per_cell
    if limits := limits + [how_often(action.times)] * bool(action.times):
        parts.append(Phrase("This can be done ", "Cette action peut être accomplie ") + listed(limits))
    return joined(parts, ". ") + "."


def card_rules(rules: OwnRules, names: Names, is_held: bool) -> list[Phrase]:
    """A piece's actions and triggers, as paragraphs of its card."""
    actions = [
        joined(
            ["*", title_of(key, one.name), ".* ", one.text.phrase if one.text else action_words(one, names, is_held)],
            "",
        )
        for key, one in rules.actions.items()
    ]
    return actions + [one.text.phrase if one.text else trigger_words(one, names, is_held) for one in rules.triggers]
