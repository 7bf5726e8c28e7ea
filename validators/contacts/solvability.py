"""Turns the solver's answer into a verdict in a designer's words."""

from playproof.engine.contacts import solver, words
from playproof.engine.contacts.conflicts import smallest_conflict
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.contacts.solver import Answer, Win
from playproof.engine.core.verdicts import DEFAULT_STEPS, Budget
from playproof.schemas.language import COLON, OR, Phrase, counted, joined, listed
from playproof.schemas.secret_file import GOAL_PATH, SecretFile
from playproof.validators.contacts import reasons
from playproof.validators.contacts.fixes import nearest_fixes
from playproof.validators.diagnostics import Finding, Label
from playproof.validators.document import Document
from playproof.validators.rules import verdicts
from playproof.validators.solution import Proof, SolveOptions

ASSUMED = Phrase(
    "the Agents are off the board, and the Alien has no equipment",
    "les Agents sont hors du plateau, et l’Alien n’a pas d’équipement",
)


def prove(document: Document[SecretFile], scenario: Scenario, options: SolveOptions) -> tuple[Proof, Answer]:
    budget = Budget(seconds=options.seconds)
    answer, board = solver.solve(scenario, budget), scenario.board
    facts = {
        "winning_starts": board.names(answer.winning_starts),
        "undecided_starts": board.names(answer.open_starts),
        "earliest_day": answer.earliest_day,
        "camps": [board.name(camp) for camp in answer.win.state.camps] if answer.win else None,
    }
    if answer.win:
        reason, account = _how_it_is_won(scenario, answer), _account(scenario, answer, answer.win)
        return Proof("solvable", reason, ASSUMED, None, answer.win.record, account, facts), answer
    if answer.verdict == "unsolvable":
        finding = _unsolvable(document, scenario, budget.allowance(DEFAULT_STEPS // 3), options.explain)
        return Proof("unsolvable", finding.message, ASSUMED, finding, facts=facts), answer
    finding = verdicts.UNDECIDED.at(document.tree.key_span(*GOAL_PATH))
    return Proof("undecided", finding.message, ASSUMED, finding, facts=facts), answer


def _how_it_is_won(scenario: Scenario, answer: Answer) -> Phrase:
    reason = Phrase(
        "the Alien can win from {some}{winning} of its {starts}",
        "l’Alien peut gagner depuis {some}{winning} de ses {starts}",
    )(
        some=Phrase("at least ", "au moins ") if answer.open_starts else "",
        winning=answer.winning_starts.bit_count(),
        starts=counted(scenario.starts.bit_count(), Phrase("start", "départ")),
    )
    if answer.earliest_day:
        reason += Phrase(
            ", and meet its mission on day {day} at the earliest", ", et remplir sa mission dès le jour {day}"
        )(day=answer.earliest_day)
    return reason


def _account(scenario: Scenario, answer: Answer, win: Win) -> list[Phrase]:
    name = scenario.board.name
    starts = listed(scenario.board.names(answer.winning_starts), most=24)
    lines = [Phrase("winning starts: {cells}", "départs gagnants : {cells}")(cells=starts)]
    for day, route in enumerate(win.state.routes):
        when = Phrase("day {day}", "jour {day}")(day=day) if day else Phrase("start", "départ")
        met = Phrase(" (mission met)", " (mission remplie)") if day and day == win.met_on else ""
        lines.append(when + COLON + joined(map(name, route), " ") + met)
    return lines


def _unsolvable(document: Document[SecretFile], scenario: Scenario, budget: Budget, explain: bool) -> Finding:
    conflict = smallest_conflict(scenario, budget)
    (path, reason), *others = (
        reasons.remarks(scenario, conflict, budget) if conflict else [reasons.no_whole_game(scenario)]
    )
    problem = Phrase(
        "the Alien cannot finish this mission in {days}: {reason}",
        "l’Alien ne peut pas remplir cette mission en {days} : {reason}",
    )(days=counted(scenario.days, words.DAY), reason=reason)
    if not explain:
        fix = Phrase("`--explain` looks for the nearest fixes", "`--explain` cherche les remèdes les plus proches")
    elif fixes := nearest_fixes(scenario, [demand.at for demand in conflict], budget):
        fix = Phrase("it becomes solvable {fixes}", "elle devient faisable {fixes}")(fixes=listed(fixes, OR))
    else:
        fix = Phrase(
            "no single small change was found to be enough; ease or remove what is marked, or change the map",
            "aucun petit changement n’a suffi à lui seul ; allégez ou retirez ce qui est marqué, ou modifiez le plan",
        )
    related = [Label(document.span(*at), text) for at, text in others]
    return verdicts.UNSOLVABLE.at(document.span(*path), problem=problem, fix=fix, related=related)
