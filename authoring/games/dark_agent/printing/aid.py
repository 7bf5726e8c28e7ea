"""The player aid: the rules as this theatre's settings make them, and the odds. A dagger marks each guess."""

from collections.abc import Sequence

from playproof.authoring.games.dark_agent.printing.cards import COLUMN_OR_ROW, roles
from playproof.authoring.printing.press import Press, Section, pooled
from playproof.engine.dark_agent.captures import capture_odds, sure_attack
from playproof.engine.dark_agent.scenario import Scenario, Settings
from playproof.engine.dark_agent.words import OBJECTIVE
from playproof.schemas import nouns
from playproof.schemas.language import COLON, NOTHING, Phrase, counted, joined, listed
from playproof.validators.dark_agent.odds_table import percent, targets_by_dice
from playproof.validators.dark_agent.theatres import Operation

# A sentence, then the settings that it rests on.
Sentence = tuple[Phrase, *tuple[str, ...]]
_MOST_ODDS_COLUMNS = 12


def _orbit(settings: Settings) -> list[Sentence]:
    whose = (
        Phrase("whoever owns it", "quel qu’en soit le propriétaire")
        if settings.sight == "all"
        else Phrase("if it is yours", "s’il est à vous")
    )
    some = Phrase("one of your satellites", "un de vos satellites")
    if (most := min(settings.orbit_moves, settings.satellites)) > 1:
        some = Phrase("1 to {n} of your satellites, once each", "1 à {n} de vos satellites, une fois chacun")(n=most)
    move = Phrase(
        "You must move {some}: to another column that has room (a column holds {room}), or by swapping with a rival "
        "or neutral satellite. Three satellites of one colour in a column can't be swapped.",
        "Vous devez déplacer {some} : vers une autre colonne où il reste de la place ({room} par colonne), ou en "
        "permutant avec un satellite adverse ou neutre. Trois satellites d’une même couleur dans une colonne ne "
        "peuvent pas être permutés.",
    )(some=some, room=settings.column_capacity)
    spot = Phrase(
        "Each of your satellites may then spot one card of its column. Counting from space, it sees one row for each "
        "satellite in that column, {whose}.",
        "Chacun de vos satellites peut ensuite repérer une carte de sa colonne. À partir de l’espace, il voit une "
        "rangée par satellite de cette colonne, {whose}.",
    )(whose=whose)
    whole = Phrase(
        "Your satellites see a whole column if three of them are in it, or if you discard a super-satellite token "
        "for it.",
        "Vos satellites voient toute une colonne s’ils y sont trois, ou si vous défaussez pour elle un pion "
        "super-satellite.",
    )
    return [(move, "orbit_moves"), (spot, "sight"), (whole,)]


def _secret_agent(scenarios: Sequence[Scenario]) -> list[Sentence]:
    collect = Phrase(
        "Take the equipment cards that you spot. Play each on this turn or a later one, then discard it.",
        "Prenez les équipements repérés. Jouez-les à ce tour ou plus tard, puis défaussez-les.",
    )
    specials = Phrase(
        "Resolve every spotted special. It stays where it is.",
        "Résolvez chaque carte spéciale repérée. Elle reste en place.",
    )
    active = Phrase(
        "An agent of yours that is spotted, or that lands on a spotted cell, is active until the turn ends.",
        "Un de vos agents repéré, ou qui arrive sur une case repérée, est actif jusqu’à la fin du tour.",
    )
    turned = Phrase(
        "Spend the double agent token to make a spotted rival or neutral agent active for you. After the turn, it "
        "goes to that agent's owner, or back to its card.",
        "Avec le pion agent double, activez pour vous un agent adverse ou neutre repéré. Le pion va ensuite au "
        "propriétaire de cet agent, ou retourne sur sa carte.",
    )
    badges = Phrase(
        "On a card, the sword is its level, the die its number of defence dice, and the star its points.",
        "Sur une carte, l’épée donne son niveau, le dé son nombre de dés de défense, et l’étoile ses points.",
    )
    borrow = Phrase(
        "Borrow a rival's satellite only once a turn in any one {line}.",
        "N’empruntez un satellite adverse qu’une fois par tour et par {line}.",
    )(line=COLUMN_OR_ROW[scenarios[0].settings.borrow_once_per])
    can_borrow = any(card.effect == "borrow-satellite" for scenario in scenarios for card in scenario.cards)
    return [
        (collect,),
        (borrow if can_borrow else NOTHING, "borrow_once_per"),
        (specials,),
        (active,),
        (turned,),
        (badges,),
    ]


def _capture(settings: Settings) -> list[Sentence]:
    levels = {
        "sum": Phrase("the sum of your active agents' levels", "la somme des niveaux de vos agents actifs"),
        "highest": Phrase("the level of your best active agent", "le niveau de votre meilleur agent actif"),
    }[settings.attack]
    test = {
        "each-die": Phrase("no die shows more than your attack", "aucun dé ne dépasse votre attaque"),
        "each-die-below": Phrase("every die shows less than your attack", "chaque dé est inférieur à votre attaque"),
        "total": Phrase("their total is no more than your attack", "leur total ne dépasse pas votre attaque"),
    }[settings.capture]
    recall = {
        "all": Phrase(" Your active agents go back to your board.", " Vos agents actifs rentrent sur votre plateau."),
        "highest": Phrase(
            " Your best active agent goes back to your board.", " Votre meilleur agent actif rentre sur votre plateau."
        ),
        "none": NOTHING,
    }[settings.failure_recalls]
    attack = Phrase(
        "With an agent active, you may attack spotted cards. Your attack is {levels}, plus bonuses.",
        "Avec un agent actif, vous pouvez attaquer les cartes repérées. Votre attaque vaut {levels}, plus les bonus.",
    )
    roll = Phrase(
        "Roll the target's dice{faces}. You capture it if {test}.",
        "Lancez les dés de la cible{faces}. Vous la capturez si {test}.",
    )
    faces = Phrase(" (faces: {all})", " (faces : {all})")(all=", ".join(map(str, settings.die)))
    faces = NOTHING if sorted(settings.die) == [1, 2, 3, 4, 5, 6] else faces
    guarded = Phrase(
        "An objective is guarded, and can't be attacked, if it is next to {guards} ({diagonals}).",
        "Un objectif est gardé, et ne peut pas être attaqué, s’il a pour voisin {guards} ({diagonals}).",
    )
    diagonals = (
        Phrase("diagonals too", "diagonales comprises")
        if settings.diagonal_guards
        else Phrase("not diagonally", "hors diagonales")
    )
    attempts = Phrase(
        "A failure leaves {markers} on an objective. Each marker takes {dice} off its defence, which keeps at least 1.",
        "Un échec laisse {markers} sur un objectif. Chaque marqueur lui retire {dice}, mais il en garde au moins un.",
    )
    markers = counted(
        settings.failure_attempts, Phrase("attempt marker", "marqueur de tentative|marqueurs de tentative")
    )
    safe = Phrase(
        "An invulnerable agent is never sent back", "Un agent invulnérable ne quitte jamais le théâtre après un échec"
    )
    safe += "." if settings.capture_invulnerable else Phrase(", and can't be captured.", ", et ne peut être capturé.")
    spoils = Phrase("Keep what you capture", "Gardez vos captures")
    if settings.captured_agents == "returned":
        spoils += Phrase(", but give agents back to their owners", ", mais rendez les agents à leur propriétaire")
    spoils += (
        Phrase(". An objective's power works at once.", ". Le pouvoir d’un objectif agit aussitôt.")
        if settings.powers_at_once
        else Phrase(". An objective's power works after this turn.", ". Le pouvoir d’un objectif agit après ce tour.")
    )
    return [
        (attack(levels=levels), "attack"),
        (roll(faces=faces, test=test), "die", "capture"),
        (spoils, "captured_agents", "powers_at_once"),
        (
            guarded(guards=roles(settings.guards), diagonals=diagonals) if settings.guards else NOTHING,
            "guards",
            "diagonal_guards",
        ),
        (Phrase("A failure ends your turn.", "Un échec met fin à votre tour.") + recall, "failure_recalls"),
        (attempts(markers=markers, dice=counted(settings.attempt_dice, nouns.DIE)), "failure_attempts", "attempt_dice"),
        (safe, "capture_invulnerable"),
    ]


def _rounds(settings: Settings) -> list[Sentence]:
    refill = Phrase(
        "Before each turn, clear the spotting markers and fill the empty cells with equipment.",
        "Avant chaque tour, retirez les marqueurs de repérage et comblez les cases vides avec des équipements.",
    )
    if settings.reshuffle:
        refill += Phrase(" Reshuffle the discards when needed.", " Remélangez la défausse au besoin.")
    vote = Phrase(
        "After each round, all vote at once. If peace has the most votes, the strip nearest space goes to the far "
        "end, with its cards, and the others move up. On a tie, peace wins on a roll of 1 to 3.",
        "Après chaque manche, tous votent en même temps. Si la paix l’emporte, la réglette voisine de l’espace passe "
        "au fond avec ses cartes, et les autres remontent. À égalité, lancez un dé : la paix gagne sur 1 à 3.",
    )
    first = Phrase(
        "Whoever played last starts the next round, and play goes clockwise. With two players, the one with {which} "
        "points starts, unless they are level.",
        "Le dernier à avoir joué ouvre la manche suivante, puis on joue en sens horaire. À deux, c’est celui qui a "
        "{which} de points qui commence, sauf égalité.",
    )
    fewest = settings.duel_first_player == "fewest-points"
    which = Phrase("fewer", "le moins") if fewest else Phrase("more", "le plus")
    return [(refill, "reshuffle"), (vote if settings.un_vote else NOTHING,), (first(which=which), "duel_first_player")]


def _ending(scenarios: Sequence[Scenario]) -> list[Sentence]:
    scenario = scenarios[0]
    when = (
        Phrase("at the end of the round in which", "à la fin de la manche où")
        if scenario.settings.finish_round
        else Phrase("as soon as", "dès que")
    )
    end = Phrase(
        "The game ends after {rounds}, or {when} the players have captured {objectives} between them.",
        "La partie s’arrête après {rounds}, ou {when} les joueurs ont capturé {objectives} en tout.",
    )(rounds=counted(scenario.rounds, nouns.ROUND), when=when, objectives=counted(scenario.required, OBJECTIVE))
    if len({(one.rounds, one.required) for one in scenarios}) > 1:
        end = Phrase(
            "The game ends after the last round, or {when} the players have captured enough objectives between them. "
            "The set-up page gives both numbers.",
            "La partie s’arrête après la dernière manche, ou {when} les joueurs ont capturé assez d’objectifs en tout. "
            "La page de mise en place donne ces deux nombres.",
        )(when=when)
    score = Phrase(
        "Score the stars of your captures and of your agents on the theatre. Whoever captured the last objective "
        "adds {bonus}. The highest score wins.",
        "Comptez les étoiles de vos captures et de vos agents sur le théâtre. Celui qui a capturé le dernier "
        "objectif ajoute {bonus}. Le meilleur score l’emporte.",
    )(bonus=scenario.settings.last_objective_bonus)
    if any(effect.points for one in scenarios for trigger in one.triggers.written for effect in trigger.then):
        score += Phrase(
            " Note the points gained or lost in play: they count too.",
            " Notez les points gagnés ou perdus en jeu : ils comptent aussi.",
        )
    return [(end, "finish_round"), (score,)]


def _defences(scenario: Scenario) -> dict[Phrase, int]:
    """The dice of each card that can be attacked, by its name."""
    return {piece.name: dice for dice, pieces in targets_by_dice(scenario).items() for piece in pieces}


def _odds(scenarios: Sequence[Scenario]) -> dict[str, object]:
    scenario, targets = scenarios[0], {name: dice for one in scenarios for name, dice in _defences(one).items()}
    # Attempt markers take dice away, so every smaller number is listed too.
    counts = range(1, max(targets.values(), default=1) + 1)
    highest = max(1, sure_attack(scenario.settings, counts[-1]))
    attacks = range(highest, 0, -((highest - 1) // _MOST_ODDS_COLUMNS + 1))[::-1]
    rows = []
    for dice in counts:
        odds = [capture_odds(scenario.settings, dice, attack) for attack in attacks]
        cells = [{"text": percent(chance), "share": float(chance)} for chance in odds]
        names = listed((name for name in targets if targets[name] == dice), most=5)
        rows.append({"dice": counted(dice, nouns.DIE), "names": names, "cells": cells})
    return {"attacks": [*map(str, attacks[:-1]), f"{highest}+"], "rows": rows}


def aid_parts(scenarios: list[Scenario]) -> list[tuple[Phrase, list[Sentence]]]:
    scenario = scenarios[0]
    return [
        (Phrase("1 · Change of orbit", "1 · Changement d’orbite"), _orbit(scenario.settings)),
        (Phrase("2 · Secret agent", "2 · Agent secret"), _secret_agent(scenarios)),
        (Phrase("Captures", "Captures"), _capture(scenario.settings)),
        (Phrase("Between turns", "Entre les tours"), _rounds(scenario.settings)),
        (Phrase("End and score", "Fin et décompte"), _ending(scenarios)),
    ]


def aid_section(operation: Operation, title: str) -> Section:
    """A theatre's place on an aid, which it shares with those of its pack that have the same rules."""
    return pooled(_shared_aids, (operation, title))


def _agree(one: Operation, other: Operation) -> bool:
    theirs = _defences(other.first)
    return (
        one.first.settings == other.first.settings
        and one.catalogue.guessed_rules == other.catalogue.guessed_rules
        and all(theirs.get(name, dice) == dice for name, dice in _defences(one.first).items())
    )


def _shared_aids(needs: list[tuple[Operation, str]], press: Press) -> list[Section]:
    groups: list[list[tuple[Operation, str]]] = []
    for need in needs:
        if group := next((group for group in groups if all(_agree(need[0], other) for other, _ in group)), None):
            group.append(need)
        else:
            groups.append([need])
    return [
        _aid([one for one, _ in group], joined((title for _, title in group), " · "), not groups[1:])
        for group in groups
    ]


def _aid(operations: Sequence[Operation], title: Phrase, is_alone: bool) -> Section:
    scenarios, guesses = [operation.first for operation in operations], set(operations[0].catalogue.guessed_rules)
    note = Phrase(
        "† A guess: the rulebook could not be read on this point. If your copy of the game differs, follow it.",
        "† Une supposition : le livret était illisible sur ce point. Si votre jeu dit autre chose, suivez-le.",
    )
    heading = Phrase("Player aid", "Aide de jeu")
    data = {
        "heading": heading,
        "title": title,
        "parts": [
            (name, [text + ("\u00a0†" if guesses & set(settings) else "") for text, *settings in lines if text])
            for name, lines in aid_parts(scenarios)
        ],
        "odds": _odds(scenarios),
        "odds-heading": Phrase("Chance of a capture, by attack", "Chances de capture, selon l’attaque"),
        "note": note if guesses else NOTHING,
    }
    return Section(
        "dark-agent-aid",
        data,
        heading if is_alone else heading + COLON + title,
        Phrase("One is enough for the table.", "Une seule suffit."),
    )
