"""burncycle in plain words: what the game waits for, what a button does, and what a move made happen."""

from collections.abc import Iterator

from playproof.authoring.games.burncycle.printing.card_words import told as effect_words
from playproof.authoring.playing.tabletop import Move, counters_told
from playproof.engine.burncycle import journal, words
from playproof.engine.burncycle.game import Infiltration
from playproof.engine.burncycle.rules import keypads, routing
from playproof.engine.burncycle.rules.questions import Decision
from playproof.engine.burncycle.table import Happening
from playproof.engine.core.actions import Action
from playproof.schemas.burncycle.components import title_of
from playproof.schemas.language import COLON, NOTHING, Phrase, counted, joined, listed

DICE = (
    Phrase("basic die|basic dice", "dé Basique|dés Basiques"),
    Phrase("advanced die|advanced dice", "dé Avancé|dés Avancés"),
    Phrase("elite die|elite dice", "dé Élite|dés Élite"),
)
_PROMPTS = {
    "route": Phrase(
        "spend energy on upgrades, or keep it for dice",
        "dépensez de l’énergie en améliorations, ou gardez-la pour les dés",
    ),
    "place": Phrase("click the cell where it stands", "cliquez la case où le placer"),
    "step": Phrase("click a cell at a time: {points} left", "cliquez une case à la fois : il reste {points}"),
    "network": Phrase(
        "click a lit node to move your IP, or go on", "cliquez un nœud allumé pour déplacer votre IP, ou continuez"
    ),
    "dice": Phrase("choose the dice to roll{aim}", "choisissez les dés à lancer{aim}"),
    "action": Phrase("spend the next chip{chip}, or go on", "dépensez le prochain jeton{chip}, ou continuez"),
    "keypad": Phrase(
        "this keypad asks for {inputs}; forcing it takes {force}",
        "ce clavier demande {inputs} ; le forcer coûte {force}",
    ),
}
_SEVERAL = {
    "step": Phrase("move {piece}", "déplacer {piece}"),
    "place": Phrase("place {piece}", "placer {piece}"),
    "breach": Phrase("{piece} strikes a wall", "{piece} frappe un mur"),
    "strike": Phrase("{piece} strikes a unit", "{piece} frappe une unité"),
    "keypad": Phrase("{piece} tries a keypad", "{piece} tente un clavier"),
    "key": Phrase("{piece} uses a key", "{piece} utilise une clé"),
    "alter": Phrase("alter the burncycle", "modifier le burncycle"),
    "give": Phrase("{piece} gives something", "{piece} donne quelque chose"),
    "repair": Phrase("{piece} repairs", "{piece} répare"),
    "ip": Phrase("move the IP", "déplacer l’IP"),
}
_UPGRADES = {
    "advanced": Phrase("an advanced die", "un dé Avancé"),
    "elite": Phrase("an elite die", "un dé Élite"),
    "promote": Phrase("an elite die for an advanced one", "un dé Élite contre un dé Avancé"),
    "reserve": Phrase("a {chip} chip in reserve", "un jeton {chip} en réserve"),
    "slot": Phrase("one more slot", "un emplacement de plus"),
    "swap": Phrase("Swap, to pass a robot", "Permutation, pour doubler un robot"),
    "push": Phrase("Push, to move a guard", "Poussée, pour bousculer un garde"),
    "repair": Phrase("Repair, to give energy", "Réparation, pour donner de l’énergie"),
}
# These only go on to the next phase.
_UNTOLD = ("actions", "network", "route", "to-degrade", "ready", "keep-dice", "stop", "end", "dice", "inputs")


def prompt(table: Infiltration) -> Phrase:
    about = table.question.about if isinstance(table.question, Decision) else ()
    values: dict[str, object] = {"points": counted(table.points, words.POINT)}
    if table.topic == "dice":
        values["aim"] = (
            Phrase(", to reach {n}", ", pour atteindre {n}")(n=counted(about[1], words.POINT)) if about[1] else ""
        )
    elif table.topic == "action":
        values["chip"] = joined([" (", table.title(about[0]), ")"], "") if about[0] not in ("", "extra") else ""
    elif table.topic == "keypad":
        inputs = listed(map(table.title, about[1])) or Phrase("nothing", "rien")
        values |= {"inputs": inputs, "force": counted(keypads.durability(table), words.POINT)}
    waiting = Phrase("choose: ", "à choisir : ") + words.TOPICS[table.topic]
    return _PROMPTS[table.topic](**values) if table.topic in _PROMPTS else waiting


def button(table: Infiltration, action: Action) -> Phrase:
    verb, piece, names, cells = action
    if verb in _SEVERAL and not (names or cells):
        return _SEVERAL[verb](piece=table.title(piece))
    if verb == "dice":
        dice = [
            counted(int(count), noun) for count, noun in zip(names, DICE, strict=False) if count != "0" or not names[2:]
        ]
        return Phrase("roll ", "lancer ") + (listed(dice) or Phrase("no dice", "aucun dé"))
    if verb == "upgrade" and names:
        robot = next(robot for robot in table.robots if robot.name == piece)
        ability = robot.side.abilities.get(names[-1]) if robot.side else None
        what = title_of(names[-1], ability.name) if ability else _UPGRADES[names[0]](chip=table.title(names[-1]))
        price = routing.prices(table, robot).get(action)
        cost = Phrase(" ({n} energy)", " ({n} énergie)")(n=price) if price else NOTHING
        return Phrase("{robot} gets {what}", "{robot} obtient {what}")(robot=table.title(piece), what=what) + cost
    if verb == "alter" and names[2:]:
        source = Phrase("the agent's", "de l’agent") if names[2] == "own" else Phrase("the team's", "de l’équipe")
        altered = Phrase("slot {slot}: {source} {chip} chip", "emplacement {slot} : le jeton {chip} {source}")
        return altered(slot=names[0], source=source, chip=table.title(names[1]))
    if action == Action("move", "", ("plain",)):
        return Phrase("move, without the chip's bonus", "se déplacer, sans le bonus du jeton")
    if verb == "option" and isinstance(table.question, Decision):
        options = [table.scenario.kit.terminals[table.question.about[0]].options[int(name) - 1] for name in names]
        each = Phrase("{effect} ({n} AP)", "{effect} ({n} PA)")
        return joined((each(effect=effect_words(one.effect), n=one.cost) for one in options), " + ") or table.said(
            action
        )
    return table.said(action)


def told(move: Move[Infiltration]) -> Iterator[Phrase]:
    before, action, after = move
    if action.verb == "roll":
        yield words.TOPICS[before.topic] + COLON + joined(map(before.title, action.names), " ")
    elif action.verb == "draw":
        yield Phrase("drawn", "pioché") + COLON + before.title(action.names[0])
    elif action.verb not in _UNTOLD and action != Action("pair", "", ("0",)):
        yield button(before, action)
    if after.storey != before.storey:
        yield Phrase("the team goes up to floor {n}", "l’équipe monte à l’étage {n}")(n=after.floor.number)
        return
    yield from journal.told(before, after)
    for old, new in ((old, new) for old in before.guards for new in after.guards if old.number == new.number):
        if old.cell != new.cell:
            walk = Phrase("{name} goes from {start} to {end}", "{name} va de {start} à {end}")
            yield walk(name=after.title(new.name), start=after.cell_name(old.cell), end=after.cell_name(new.cell))
    for event in after.events:
        if event.kind == Happening.ATTACKED:
            attack = Phrase("{name} attacks {robot}, for {n}", "{name} attaque {robot}, pour {n}")
            yield attack(name=after.title(event.name), robot=after.title(event.piece), n=event.amount)
        elif event.kind == Happening.THREAT_EVENT and (effect := after.scenario.threat_steps[event.amount].event):
            said = effect_words(effect)
            yield Phrase("threat event: ", "événement de menace : ") + Phrase(said.en.rstrip("."), said.fr.rstrip("."))
        elif event.kind == Happening.FAILED:
            yield Phrase("the attempt fails", "la tentative échoue")
    if after.threat != before.threat:
        yield Phrase("threat is now {n}", "la menace passe à {n}")(n=after.threat)
    yield from counters_told(after.triggers, before.tracks, after.tracks)
