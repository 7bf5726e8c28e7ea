"""The mission card: the story on its front, the objectives and the set-up on its back."""

import math
import re
from collections.abc import Iterator, Sequence

from playproof.authoring.games.burncycle.printing.goal_words import aim_words
from playproof.authoring.games.burncycle.printing.rule_words import Names
from playproof.authoring.games.burncycle.printing.set_up_words import checked, special_steps, starting_place
from playproof.authoring.games.burncycle.printing.shared_sheets import Pile
from playproof.authoring.printing import glyphs
from playproof.authoring.printing.cards import Card
from playproof.authoring.printing.press import Press, typeset
from playproof.engine.burncycle import words
from playproof.engine.burncycle.scenario import Scenario
from playproof.schemas.burncycle.components import title_of
from playproof.schemas.burncycle.mission import Aim, Mission, Objective
from playproof.schemas.language import COLON, Phrase, counted, joined, listed
from playproof.schemas.model import KeyPath
from playproof.schemas.players import in_short
from playproof.validators.document import Document

FLOOR = Phrase("floor", "étage")
# About what the back holds at 7 points. More than that goes to the floors' pages, where there is room to read it.
_LINES, _LINE_LENGTH = 33, 50


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text.casefold())


def _aim(document: Document[Mission], at: KeyPath, aim: Aim, names: Names | None, press: Press) -> str:
    """The designer's words and, given `names`, the rule that was proved, unless those are its very words."""
    text = line = checked(document, (*at, "text"), aim.text, press)
    if isinstance(aim, Objective):
        counts = document.model.player_counts
        players = [count for count in counts if count in aim.players] or sorted(set(aim.players))
        who = "" if players == counts else f"**<pawn>\u00a0{in_short(players)}** "
        who += press.say(Phrase("**Optional:** ", "**Facultatif :** ")) * aim.optional
        line = f"• {who}{text}" + f"\u00a0**+{aim.reward}\u00a0<bolt>**" * bool(aim.reward)
    rule = typeset(press.say(aim_words(aim, names))) if names else ""
    # A missing glyph in a name is reported where the name is written.
    rule = rule.translate(dict.fromkeys(map(ord, [*glyphs.missing_characters(rule), "*"])))
    return f"{line}\n*{rule}*" if _letters(rule) not in ("", _letters(text)) else line


def objective_lines(document: Document[Mission], index: int, names: Names | None, press: Press) -> list[Phrase | str]:
    """Those of one floor and, after the last floor's, how the game is won."""
    mission = document.model
    lines: list[Phrase | str] = [
        _aim(document, at, aim, names, press) for at, aim in mission.aims(index) if isinstance(aim, Objective)
    ] or [Phrase("No objective.", "Aucun objectif.")]
    if index == len(mission.floors) - 1:
        lines.append(Phrase("\n**THEN, TO WIN**", "\n**PUIS, POUR GAGNER**"))
        if not (mission.win and mission.win.goal):
            lines.append(Phrase("Get every robot into a safe zone.", "Menez tous les robots en zone sécurisée."))
        if mission.win:
            lines.append(_aim(document, ("win",), mission.win, names, press))
    return lines


def _essentials(scenario: Scenario, names: Names) -> Iterator[Phrase]:
    mission, robots = scenario.mission, scenario.kit.robots
    lines = {
        Phrase("Captain", "Capitaine"): title_of(scenario.captain_name, scenario.captain.name)
        + ("" if mission.captain else Phrase(", or draw one", ", ou un autre au hasard")),
        Phrase("Threat card", "Carte Menace"): title_of(scenario.threat_name, scenario.threat_card.name),
        Phrase("Start", "Départ"): starting_place(mission, names),
    }
    if mission.difficulty != "standard":
        lines[Phrase("Difficulty", "Difficulté")] = words.DIFFICULTIES[mission.difficulty]
    if mission.agents:
        lines[Phrase("Agents", "Agents")] = listed(title_of(name, robots[name].name) for name in mission.agents)
    if module := mission.command_module:
        lines[Phrase("Command module", "Module de commande")] = title_of(module, robots[module].name)
    if mission.house_rules or any(not source.is_piece for source in scenario.rulebook.sources):
        lines[Phrase("Special rules", "Règles spéciales")] = Phrase("see their page", "voir leur page")
    return (joined(["**", label, "**", COLON, value], "") for label, value in lines.items())


def _back(parts: Sequence[Sequence[Phrase | str]]) -> Phrase:
    return joined((joined(lines, "\n") for lines in parts), "\n\n")


def _fits(back: Phrase, press: Press) -> bool:
    lines = re.sub(r"\*|<\w+>", "", press.say(back)).split("\n")
    return sum(math.ceil(len(line) / _LINE_LENGTH) or 0.5 for line in lines) <= _LINES


def _details(document: Document[Mission], scenario: Scenario, names: Names, press: Press) -> tuple[Phrase, bool]:
    """The text of the back, and whether the proved rules found room in it."""
    numbers = [level.floor.number for level in scenario.levels]

    def objectives(called: Names | None) -> list[list[Phrase | str]]:
        heading = Phrase("**FLOOR {n}**", "**ÉTAGE {n}**")
        return [[heading(n=n), *objective_lines(document, index, called, press)] for index, n in enumerate(numbers)]

    essentials = [Phrase("**SET-UP**", "**MISE EN PLACE**"), *_essentials(scenario, names)]
    special = [
        joined([*[Phrase("**Floor {n}.**", "**Étage {n}.**")(n=n)] * (len(numbers) > 1), *steps], " ")
        for index, n in enumerate(numbers)
        if (steps := list(special_steps(document, index, names, press)))
    ]
    elsewhere = [Phrase("The rest is on the floor plans.", "La suite est sur les plans d’étage.")]
    for rest in (special, elsewhere):
        if _fits(back := _back([*objectives(names), [*essentials, *rest]]), press):
            return back, True
    exact = Phrase("The exact rules are on the floor plans.", "Les règles exactes sont sur les plans d’étage.")
    return _back([*objectives(None), [*essentials, exact]]), False


def mission_card(
    document: Document[Mission], scenario: Scenario, names: Names, art: bytes | None, press: Press
) -> tuple[Pile, bool]:
    """The card, and whether it holds the proved rules. `art` is for a mission that has no `image`."""
    mission = document.model
    details, has_rules = _details(document, scenario, names, press)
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
            "details": details,
            "image": mission.image or art,
        },
        document,
        paths={"details": ("floors",)},
    )
    return Pile("mission", Phrase("Mission card", "Carte Mission"), [card]), has_rules
