"""Turns the solver's answer into a verdict in a designer's words."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from playproof.engine.contacts import placements, solver, words
from playproof.engine.contacts.scenario import Placement, Scenario
from playproof.engine.contacts.solver import Answer, Case, Win, smallest_conflict
from playproof.engine.core.board import union
from playproof.engine.core.verdicts import DEFAULT_STEPS, Budget
from playproof.schemas.contacts.secret_file import GOAL_PATH, SecretFile
from playproof.schemas.language import COLON, OR, SEMICOLON, Phrase, counted, joined, listed
from playproof.validators.changed_models import fix_to
from playproof.validators.contacts import codes, fixes
from playproof.validators.contacts.goal_words import card_name, token_name
from playproof.validators.contacts.pieces_in_play import OwnedTrigger, triggers_of
from playproof.validators.contacts.reasons import Reasons
from playproof.validators.contacts.unplayed import Unplayed
from playproof.validators.diagnostics import Finding, Label
from playproof.validators.document import Document
from playproof.validators.edits import Fix, Remove
from playproof.validators.rules import verdicts
from playproof.validators.solution import Proof, SolveOptions

_MOST_MARKED = 3


def prove(document: Document[SecretFile], scenario: Scenario, options: SolveOptions) -> tuple[Proof, Answer]:
    budget = Budget(seconds=options.seconds)
    answer, board = solver.solve(scenario, budget, options.quickest), scenario.board
    unplayed = Unplayed(scenario)
    in_doubt = [case for case in answer.cases if case.verdict == "unsolvable" and unplayed.may_help]
    for case in in_doubt:
        case.verdict, case.open_starts = "undecided", case.scenario.starts
    doubt = _needs_agents(document, scenario, unplayed.may_help, bool(answer.win)) if in_doubt else None
    spare = budget.allowance(DEFAULT_STEPS // 3)
    helpful = fixes.cards_that_solve(scenario, spare) if answer.verdict == "unsolvable" else []
    matter = placements.bearing(scenario)
    facts = {
        "winning_starts": board.names(answer.winning_starts),
        "undecided_starts": board.names(answer.open_starts),
        "earliest_day": answer.earliest_day,
        "camps": [board.name(camp) for camp in answer.win.table.camps] if answer.win else None,
        "solvable_with": helpful,
        "placements": [_placement_facts(case, matter) for case in answer.cases if matter],
    }
    assumed = joined(_assumptions(scenario, unplayed), SEMICOLON)
    if answer.win:
        reason, account = _how_it_is_won(scenario, answer), list(_account(scenario, answer, answer.win))
        finding = _unwinnable_placements(document, scenario, answer, doubt)
        return Proof("solvable", reason, assumed, finding, answer.win.record, account, facts), answer
    if answer.verdict == "unsolvable":
        finding = _unsolvable(document, scenario, answer, helpful, spare, options.explain)
    elif doubt and len(in_doubt) == len(answer.cases):
        finding = doubt
    else:
        finding = verdicts.UNDECIDED.at(document.tree.key_span(*GOAL_PATH))
    return Proof(answer.verdict, finding.message, assumed, finding, facts=facts), answer


def _needs_agents(document: Document[SecretFile], scenario: Scenario, helping: list[int], is_won: bool) -> Finding:
    """For a game that is lost with the Agents off the board, where that proves nothing."""
    written = triggers_of(document, scenario.catalogue)
    first, *others = (written[index].span for index in helping)
    problem = Phrase(
        "with the Agents off the board the Alien can't win{where}, but with them this trigger could let it",
        "sans les Agents sur le plateau, l’Alien ne peut pas gagner{where} ; avec eux, ce déclencheur pourrait l’aider",
    )(where=Phrase(" with every placement", " avec chaque placement") if is_won else "")
    fix = Phrase(
        "give the Alien a way to win that needs no help from the Agents, or accept this warning with `allow`",
        "donnez à l’Alien une victoire qui ne doive rien aux Agents, ou acceptez cet avertissement avec `allow`",
    )
    related = [Label(span, Phrase("so could this one", "celui-ci aussi")) for span in others[:_MOST_MARKED]]
    return replace(verdicts.UNDECIDED.at(first, help=fix, related=related), message=problem)


def _assumptions(scenario: Scenario, unplayed: Unplayed) -> Iterator[Phrase]:
    file, catalogue = scenario.file, scenario.catalogue
    if given := file.equipment.alien.given_cards:
        yield Phrase(
            "the Agents are off the board, and the Alien has only {cards}",
            "les Agents sont hors du plateau, et l’Alien n’a que {cards}",
        )(cards=listed(card_name(scenario, name) for name in given))
    else:
        yield Phrase(
            "the Agents are off the board, and the Alien has no equipment",
            "les Agents sont hors du plateau, et l’Alien n’a pas d’équipement",
        )
    if file.mission_cards.alien.draw or file.mission_cards.agents.draw:
        yield Phrase("no Mission card is drawn", "aucune carte Mission n’est piochée")
    if file.mission_cards.in_box:
        yield Phrase(
            "the stock Mission cards stand in for the published ones",
            "les cartes Mission fournies tiennent lieu de celles de la boîte",
        )
    if unplayed.need_agents:
        yield Phrase("no Agent sets off a trigger", "aucun Agent ne fait agir de déclencheur")
    if scenario.drifting:
        yield Phrase("tokens drift as the Alien needs", "les pions dérivent comme l’Alien le souhaite")
    if file.event.die:
        yield Phrase("the die rolls as the Alien needs", "le dé tombe comme l’Alien le souhaite")
    if any(token.secret and token.by == "agents" for token in file.event.tokens):
        yield Phrase("the Alien guesses the Agents' secret tokens", "l’Alien devine les pions secrets des Agents")
    guesses = dict.fromkeys(token_type.name.phrase for _, token_type in scenario.tokens if token_type.assumed)
    if file.event.die and catalogue.die is catalogue.stock.die:
        guesses[Phrase("Alien die", "dé Alien")] = None
    if guesses:
        yield Phrase("our own rules stand in for: {names}", "nos propres règles valent pour : {names}")(
            names=listed(guesses)
        )


def _that_matter(scenario: Scenario, matter: list[int]) -> Placement:
    return tuple(pair for pair in scenario.placement if pair[0] in matter)


def _placement_facts(case: Case, matter: list[int]) -> dict[str, object]:
    scenario, names = case.scenario, case.scenario.board.names
    tokens = [
        {"token": scenario.tokens[index][0].label, "at": names(cells)}
        for index, cells in _that_matter(scenario, matter)
    ]
    return {"tokens": tokens, "verdict": case.verdict, "winning_starts": names(case.winning_starts)}


def placed_in_words(scenario: Scenario, placement: Placement) -> Phrase:
    on = Phrase("{token} on {cells}", "{token} en {cells}")
    return joined(
        (
            on(token=token_name(scenario, scenario.tokens[index][0].label), cells=listed(scenario.board.names(cells)))
            for index, cells in placement
        ),
        " + ",
    )


def _unwinnable_placements(
    document: Document[SecretFile], scenario: Scenario, answer: Answer, doubt: Finding | None
) -> Finding | None:
    verdicts_by_deal: dict[Placement, set[str]] = {}
    matter = placements.bearing(scenario)
    for case in answer.cases:
        dealt = tuple(pair for pair in _that_matter(case.scenario, matter) if scenario.tokens[pair[0]][0].by != "alien")
        verdicts_by_deal.setdefault(dealt, set()).add(case.verdict)
    if lost := [dealt for dealt, found in verdicts_by_deal.items() if found == {"unsolvable"}]:
        names = listed((placed_in_words(scenario, dealt) for dealt in lost), OR, most=6)
        span = document.span("event", "tokens", lost[0][0][0], "among")
        return codes.UNWINNABLE_PLACEMENT.at(span, placements=names)
    if any("solvable" not in found for found in verdicts_by_deal.values()):
        return doubt or verdicts.UNDECIDED.at(document.tree.key_span("event", "tokens"))
    return None


def _how_it_is_won(scenario: Scenario, answer: Answer) -> Phrase:
    starts = union(case.scenario.starts for case in answer.cases).bit_count()
    reason = Phrase(
        "the Alien can win from {some}{winning} of its {starts}",
        "l’Alien peut gagner depuis {some}{winning} de ses {starts}",
    )(
        some=Phrase("at least ", "au moins ") if answer.open_starts else "",
        winning=answer.winning_starts.bit_count(),
        starts=counted(starts, Phrase("start", "départ")),
    )
    if len(answer.cases) > 1:
        placed = Phrase(", with {won} of the {all} placements", ", avec {won} des {all} placements")
        reason += placed(won=sum(bool(case.win) for case in answer.cases), all=len(answer.cases))
    if answer.earliest_day:
        soonest = Phrase(
            ", and meet its mission on day {day} at the earliest", ", et remplir sa mission dès le jour {day}"
        )
        if any(effect.win == "alien" for effect in scenario.triggers.effects):
            soonest = Phrase(
                ", and meet its mission or win by a trigger on day {day} at the earliest",
                ", et remplir sa mission ou gagner par un déclencheur dès le jour {day}",
            )
        reason += soonest(day=answer.earliest_day)
    return reason


def _account(scenario: Scenario, answer: Answer, win: Win) -> Iterator[Phrase]:
    starts = listed(scenario.board.names(answer.winning_starts), most=24)
    yield Phrase("winning starts: {cells}", "départs gagnants : {cells}")(cells=starts)
    matter = placements.bearing(scenario)
    if lost := [
        placed_in_words(scenario, _that_matter(case.scenario, matter))
        for case in answer.cases
        if case.verdict == "unsolvable"
    ]:
        yield Phrase("no win with: {placements}", "pas de victoire avec : {placements}")(
            placements=listed(lost, OR, most=12)
        )
    yield from winning_line(win)


def winning_line(win: Win) -> Iterator[Phrase]:
    scenario = win.table.scenario
    if scenario.placement:
        yield Phrase("set-up", "mise en place") + COLON + placed_in_words(scenario, scenario.placement)
    yield Phrase("start", "départ") + COLON + scenario.board.name(win.line.start)
    for day, move in enumerate(win.line.moves[: win.table.day], 1):
        drifts = Phrase("{token} drifts with a {face}", "{token} dérive sur un {face}")
        events: list[Phrase | str | None] = [
            drifts(token=token_name(scenario, scenario.tokens[index][0].label), face=face)
            for index, face in zip(scenario.drifting, move.way.rolls, strict=True)
        ]
        moving = [
            Phrase("rolls {face}", "lance {face}")(face=move.way.face) if move.way.face else None,
            Phrase("plays {card}", "joue {card}")(card=card_name(scenario, move.way.card)) if move.way.card else None,
            *(" ".join(map(scenario.board.name, route)) for route in win.table.routes[day : day + 1]),
        ]
        # A trigger may end the game in the morning.
        events += moving if day < len(win.table.routes) else []
        is_ended = day == win.table.day and win.table.ending == "trigger"
        events += [Phrase("a trigger gives it the game", "un déclencheur lui donne la victoire")] * is_ended
        met = Phrase(" (mission met)", " (mission remplie)") if day == win.met_on and not is_ended else ""
        yield Phrase("day {day}", "jour {day}")(day=day) + COLON + joined(filter(None, events), ", ") + met


def _unsolvable(
    document: Document[SecretFile],
    scenario: Scenario,
    answer: Answer,
    helpful: list[str],
    budget: Budget,
    explain: bool,
) -> Finding:
    conflict = smallest_conflict(answer.cases, budget)
    (path, reason), *others = Reasons(answer.cases, budget).remarks(conflict)
    written = triggers_of(document, scenario.catalogue)
    blamed = [written[index] for index in islice(fixes.triggers_to_blame(scenario, budget), _MOST_MARKED)]
    problem = Phrase(
        "the Alien cannot finish this mission in {days}: {reason}",
        "l’Alien ne peut pas remplir cette mission en {days} : {reason}",
    )(days=counted(scenario.days, words.DAY), reason=reason)
    found, edits = list[Phrase](), list[Fix]()
    if helpful:
        found.append(Phrase("with `given: {card}`", "avec `given: {card}`")(card=helpful[0]))
        edits.append(fix_to(document, found[0], fixes.with_card(scenario.file, helpful[0]), scenario.file))
        only_if = Phrase("; it can only if it is dealt {cards}", " ; il ne le peut que s’il reçoit {cards}")
        problem += only_if(cards=listed((card_name(scenario, name) for name in helpful), OR))
    if blamed:
        without = Phrase("without this trigger", "sans ce déclencheur")
        found += [
            without
            if len(blamed) == 1
            else Phrase("without any one of the marked triggers", "sans l’un des déclencheurs marqués")
        ]
        edits += [_removal(trigger) for trigger in blamed if "triggers" in trigger.at]
    tried = fixes.nearest_fixes(scenario, conflict, answer.cases[0].mobility.in_play, budget) if explain else []
    found += [phrase for phrase, _ in tried]
    edits += [fix_to(document, phrase, changed, scenario.file) for phrase, changed in tried]
    if found:
        fix = Phrase("it becomes solvable {fixes}", "elle devient faisable {fixes}")(fixes=listed(found, OR))
    elif explain:
        fix = Phrase(
            "no single small change was found to be enough; ease or remove what is marked, or change the map",
            "aucun petit changement n’a suffi à lui seul ; allégez ou retirez ce qui est marqué, ou modifiez le plan",
        )
    else:
        fix = Phrase("`--explain` looks for the nearest fixes", "`--explain` cherche les remèdes les plus proches")
    related = [Label(document.span(*at), text) for at, text in others]
    if not blamed:
        return verdicts.UNSOLVABLE.at(document.span(*path), problem=problem, fix=fix, related=related, fixes=edits)
    related += [Label(document.span(*path), Phrase("this is what it can't do", "voici ce qu’il ne peut faire"))] * bool(
        conflict
    )
    in_the_way = Phrase("this trigger is in its way", "ce déclencheur l’en empêche")
    related += [Label(one.span, in_the_way) for one in blamed[1:]]
    return verdicts.UNSOLVABLE.at(
        blamed[0].span, problem=problem, fix=fix, label=in_the_way, related=related, fixes=edits
    )


def _removal(trigger: OwnedTrigger) -> Fix:
    title = Phrase("without the trigger of line {line}", "sans le déclencheur de la ligne {line}")
    all_of_them = trigger.document.tree.at(*trigger.at[:-1]).value
    is_alone = not isinstance(all_of_them, list) or len(all_of_them) == 1
    return Fix(
        title(line=trigger.span.line), trigger.span.source, (Remove(trigger.at[:-1] if is_alone else trigger.at),)
    )
