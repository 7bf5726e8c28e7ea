"""Turns the solver's answers into one verdict in a designer's words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from playproof.engine.core import progress
from playproof.engine.core.verdicts import Budget
from playproof.engine.dark_agent import solver
from playproof.engine.dark_agent.obstacles import bounds_of
from playproof.engine.dark_agent.scenario import Scenario
from playproof.engine.dark_agent.solver import Answer
from playproof.engine.dark_agent.words import COLOURS, OBJECTIVE
from playproof.schemas import limits, nouns
from playproof.schemas.bearing import unmodelled_help
from playproof.schemas.language import OR, SEMICOLON, Phrase, counted, joined, listed, quoted
from playproof.validators.dark_agent import codes
from playproof.validators.dark_agent.flaws import explain
from playproof.validators.dark_agent.odds_table import odds_facts, odds_lines, one_time_in, percent
from playproof.validators.dark_agent.theatres import Operation
from playproof.validators.diagnostics import Finding, Label
from playproof.validators.edits import setting
from playproof.validators.rules import verdicts
from playproof.validators.solution import Proof, SolveOptions

_STEPS_FOR_A_FIX = 8_000
_GRANTED = Phrase("the players work together, with luck", "les joueurs coopèrent, avec de la chance")
_MOST_GUESSES_NAMED = 2
_ASK_LESS = Phrase("allow more rounds, or ask for fewer objectives", "accordez plus de manches, ou moins d’objectifs")


def prove(operation: Operation, options: SolveOptions) -> Proof:
    """For the player count that was asked for, or else for all that the theatre names."""
    return replace(_proof(operation, options), abridged=_abridged(operation))


def _proof(operation: Operation, options: SolveOptions) -> Proof:
    scenarios, assumed = operation.scenarios, _assumed(operation)
    facts = {"players": {}, "guesses": _guesses(operation), "odds": odds_facts(operation.first)}
    budget, answers = Budget(seconds=options.seconds), []
    counts = [options.players] if options.players else list(scenarios)
    with progress.task(Phrase("Solving", "Résolution"), len(counts)) as advance:
        for players in counts:
            answers.append(solver.solve(scenarios[players], budget.allowance(solver.STEPS)))
            advance(1)
    facts["players"] = {str(answer.scenario.players): answer.verdict for answer in answers}
    if lost := [answer for answer in answers if answer.verdict == "unsolvable"]:
        fixes = _nearest_fixes([answer.scenario for answer in lost], budget) if options.explain else []
        finding = _unsolvable(operation, lost, fixes)
        return Proof("unsolvable", finding.message, assumed, finding, facts=facts)
    if any(answer.verdict == "undecided" for answer in answers):
        finding = _undecided(operation, next(answer for answer in answers if answer.verdict == "undecided"))
        return Proof("undecided", finding.message, assumed, finding, facts=facts)
    account = [*(line for answer in answers for line in _account(answer)), *odds_lines(operation.first)]
    warning = _long_shot(operation, answers)
    return Proof("solvable", _how_it_is_won(answers), assumed, warning, answers[0].record, account, facts)


def _undecided(operation: Operation, answer: Answer) -> Finding:
    """Where only the triggers stand in the way of a proof, it marks the effects that could help."""
    span = operation.where(("rounds",), ("objectives",))
    if not solver.is_ruled_out(bounds_of(replace(answer.scenario, own_rules=()))):
        return verdicts.UNDECIDED.at(span, help=_ASK_LESS)
    first, *others = (
        trigger.document.tree.key_span(*trigger.at, "then", *at)
        for trigger in operation.own.written
        for at in unmodelled_help(*trigger.value.then)
    )
    label = Phrase("the proofs don't allow for this effect", "les preuves ne tiennent pas compte de cet effet")
    fix = Phrase(
        "no game can be won without the triggers, and none was found with them: make them help more, or sooner",
        "aucune partie ne se gagne sans les déclencheurs, et aucune n’a été trouvée avec eux : qu’ils aident plus, ou "
        "plus tôt",
    )
    return verdicts.UNDECIDED.at(first, help=fix, label=label, related=[Label(other, label) for other in others])


def _long_shot(operation: Operation, answers: Sequence[Answer]) -> Finding | None:
    """The warning for the player count whose win needs the most luck, if that is too much and is not allowed."""
    worst = min(answers, key=lambda answer: answer.luck)
    if worst.luck >= solver.LONG_SHOT or codes.LONG_SHOT.code in operation.document.model.allow:
        return None
    hardest = min(worst.captures or worst.failures, key=lambda attack: attack.odds)
    counts = [answer.scenario.players for answer in answers if answer.luck == worst.luck]
    return codes.LONG_SHOT.at(
        operation.where(("rounds",), ("objectives",)),
        players=operation.at_counts(counts),
        chance=one_time_in(worst.luck),
        name=quoted(hardest.table.piece_at(hardest.cell).key),
        attack=hardest.result.amount,
        odds=str(hardest.odds),
    )


def _guessed_cards(operation: Operation) -> dict[str, list[str]]:
    settled = {(name, "count") for name in operation.document.model.copies}
    guessed = {
        piece.key: [key for key in operation.catalogue.cards[piece.key].guesses if (piece.key, key) not in settled]
        for piece in operation.first.cards
    }
    return {name: keys for name, keys in guessed.items() if keys}


def _guesses(operation: Operation) -> list[str]:
    """Each as the path of keys that corrects it."""
    cards = [f"cards.{name}.{key}" for name, keys in _guessed_cards(operation).items() for key in keys]
    return [*(f"rules.{name}" for name in operation.catalogue.guessed_rules), *cards]


def _assumed(operation: Operation) -> Phrase:
    parts = [_GRANTED]
    if rules := operation.catalogue.guessed_rules:
        parts.append(Phrase("guessed rules: {names}", "règles supposées : {names}")(names=", ".join(rules)))
    by_key: dict[str, list[str]] = {}
    for name, keys in _guessed_cards(operation).items():
        for key in keys:
            by_key.setdefault(key, []).append(name)
    for key, names in by_key.items():
        guess = Phrase("guessed `{key}`: {names}", "valeur supposée de `{key}` : {names}")
        parts.append(guess(key=key, names=", ".join(names)))
    return joined(parts, SEMICOLON)


def _abridged(operation: Operation) -> tuple[Phrase, Phrase] | None:
    if (guesses := len(_guesses(operation))) <= _MOST_GUESSES_NAMED:
        return None
    brief = Phrase(
        "{n} guessed rules and card values (`solve --explain` lists them)",
        "{n} règles et valeurs supposées (liste : `solve --explain`)",
    )
    return _assumed(operation), _GRANTED + SEMICOLON + brief(n=guesses)


def _how_it_is_won(answers: Sequence[Answer]) -> Phrase:
    scenario = answers[0].scenario
    ends = [answer.last for answer in answers if answer.last]
    game = Phrase("round {round} with {n} players", "à la manche {round} à {n} joueurs")
    games = [game(round=table.round, n=table.scenario.players) for table in ends]
    if any(table.objectives_taken < scenario.required for table in ends):
        return Phrase(
            "a replayed game is won within {rounds}, if need be by a trigger's `win`: by {games}",
            "une partie rejouée est gagnée en {rounds} au plus, au besoin par le `win` d’un déclencheur : {games}",
        )(rounds=counted(scenario.rounds, nouns.ROUND), games=listed(games))
    return Phrase(
        "a replayed game captures {objectives} within {rounds}: by {games}",
        "une partie rejouée capture {objectives} en {rounds} au plus : {games}",
    )(
        objectives=counted(scenario.required, OBJECTIVE),
        rounds=counted(scenario.rounds, nouns.ROUND),
        games=listed(games),
    )


def _account(answer: Answer) -> Iterator[Phrase]:
    yield Phrase("with {n} players:", "à {n} joueurs :")(n=answer.scenario.players)
    for table, cell, odds, result in answer.captures:
        yield Phrase(
            "  round {round}: {colour} captures {name} on {cell} (attack {attack}, odds {odds})",
            "  manche {round} : {colour} capture {name} en {cell} (attaque {attack}, {odds} de chances)",
        )(
            round=table.round,
            colour=COLOURS[table.seat],
            name=table.title(result.name),
            cell=table.cell_name(cell),
            attack=result.amount,
            odds=percent(odds),
        )
    if answer.last and answer.last.ended_by == "win":
        won = Phrase(
            "  round {round}: {colour} wins by a trigger", "  manche {round} : {colour} gagne par un déclencheur"
        )
        yield won(round=answer.last.round, colour=COLOURS[answer.last.seat])
    if answer.luck < 1:
        yield Phrase("  these dice come up {chance}", "  ces dés sortent {chance}")(chance=one_time_in(answer.luck))


def _nearest_fixes(scenarios: Sequence[Scenario], budget: Budget) -> list[tuple[str, int]]:
    """The least changes of `rounds` and of `objectives` with which a win was found at each of these counts."""
    rounds, required = scenarios[0].rounds, scenarios[0].required

    def wins(rounds: int, required: int) -> bool:
        changed = (replace(scenario, rounds=rounds, required=required) for scenario in scenarios)
        return all(solver.is_won_quickly(scenario, budget.allowance(_STEPS_FOR_A_FIX)) for scenario in changed)

    longer = (("rounds", n) for n in range(rounds + 1, min(rounds + 4, limits.ROUNDS) + 1) if wins(n, required))
    fewer = (("objectives", n) for n in range(required - 1, 0, -1)[:4] if wins(rounds, n))
    return [*islice(longer, 1), *islice(fewer, 1)]


def _unsolvable(operation: Operation, lost: Sequence[Answer], fixes: Sequence[tuple[str, int]]) -> Finding:
    scenario, bounds = lost[0].scenario, lost[0].bounds
    alike = [
        answer.scenario.players
        for answer in lost
        if answer is lost[0] or (bounds.obstacles and answer.bounds.obstacles == bounds.obstacles)
    ]
    span, related = operation.where(("rounds",), ("objectives",)), []
    if solver.lacks_objectives(bounds):
        first, *others = dict.fromkeys(explain(operation, bounds, obstacle) for obstacle in bounds.obstacles)
        span, reason, fix = first.span, first.problem, first.fix
        related = [Label(other.span, other.problem) for other in others]
    elif solver.lacks_time(bounds):
        reason = Phrase(
            "a turn takes {n} at most, since one marker must spot an agent",
            "un tour en prend {n} au plus, car un marqueur doit repérer un agent",
        )(n=bounds.objectives_a_turn)
        fix = _ASK_LESS
    else:
        reason = Phrase("every possible game was tried", "toutes les parties possibles ont été essayées")
        fix = Phrase(
            "allow more rounds, ask for fewer objectives, or bring them nearer to space",
            "accordez plus de manches, demandez moins d’objectifs, ou rapprochez-les de l’espace",
        )
    problem = Phrase(
        "{players}no game captures {objectives} in {rounds}: {reason}",
        "{players}aucune partie ne capture {objectives} en {rounds} : {reason}",
    )(
        players=operation.at_counts(alike),
        objectives=counted(scenario.required, OBJECTIVE),
        rounds=counted(scenario.rounds, nouns.ROUND),
        reason=reason,
    )
    edits = [setting(operation.document.source, (key,), n) for key, n in fixes]
    if fixes:
        fix += Phrase("; it becomes solvable with {fixes}", " ; il devient faisable avec {fixes}")(
            fixes=listed((f"`{key}: {n}`" for key, n in fixes), OR)
        )
    return verdicts.UNSOLVABLE.at(span, problem=problem, fix=fix, related=related, fixes=edits)
