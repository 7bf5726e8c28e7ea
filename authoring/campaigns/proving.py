"""Reviews each episode's scenario under all that the campaign can hand to it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from playproof.authoring.campaigns.reading import read_pack
from playproof.authoring.campaigns.routes import Routes, Stage, Start, State
from playproof.authoring.checking import Project, is_readable, report_verdict, review_alone
from playproof.authoring.kinds import kind_of, reader_of
from playproof.engine.core import progress
from playproof.schemas.document import ComponentsModel
from playproof.schemas.language import COLON, SEMICOLON, Phrase, joined, listed, quoted
from playproof.schemas.model import with_value
from playproof.schemas.pack import Bundle
from playproof.validators.diagnostics import Finding, Label
from playproof.validators.document import Document
from playproof.validators.rules import campaigns, triggers, verdicts
from playproof.validators.solution import SolveOptions
from playproof.validators.trigger_words import counter_name

_WITH_NOTHING = Phrase("with nothing carried", "sans rien de transmis")


def begun_with(scenario: Document[Any], start: Start) -> Document[Any]:
    """A copy of a readable scenario as the campaign hands it over, not yet read. It keeps the file's lines."""
    describe = kind_of(scenario).episode
    assert describe
    game = describe(scenario)
    pieces = (linked for linked in scenario.linked.values() if isinstance(linked.model, ComponentsModel))
    copies = {document: document.afresh() for document in (scenario, *pieces)}
    copy = copies[scenario]
    copy.linked = {at: copies.get(linked, linked) for at, linked in scenario.linked.items()}
    if start.cards:
        assert game.with_cards
        copy.model = game.with_cards(start.cards)
    for name, value in start.counters:
        counter = game.counters[name]
        holder = copies[counter.document]
        holder.model = with_value(holder.model, (*counter.at, "start"), value)
    return copy


def start_in_words(routes: Routes, stage: Stage, start: Start) -> Phrase:
    """Such as "with Lemonade and Noise at 2"."""
    at = Phrase("{name} at {n}", "{name} à {n}")
    things = [stage.game.cards[card].name for card in start.cards]
    things += [at(name=counter_name(name, routes.counters), n=value) for name, value in start.counters]
    return Phrase("with {things}", "avec {things}")(things=listed(things)) if things else _WITH_NOTHING


def review_campaign(document: Document[Bundle]) -> None:
    if not (routes := document.once(read_pack).routes):
        return
    starts: dict[Document[Any], dict[Start, list[State]]] = {}
    for index, stage in enumerate(routes.stages):
        if stage.document.is_an_episode:
            own = starts.setdefault(stage.document, {})
            for start, states in routes.starts(index).items():
                own.setdefault(start, []).extend(states)
    with progress.task(Phrase("Proving episodes", "Preuve des épisodes"), sum(map(len, starts.values()))) as advance:
        for scenario, own in starts.items():
            copies, wants_review = {}, True
            for start in own:
                copy = copies[start] = begun_with(scenario, start)
                Project([copy]).read()
                # The search for design flaws is slow, so past the first start it runs only to clear a trigger.
                if wants_review:
                    review_alone(copy)
                    wants_review = any(one.rule is triggers.NEVER_FIRES for one in Project([copy]).findings())
                elif is_readable(copy) and (solver := reader_of(copy).solver):
                    copy.proof = solver(copy, SolveOptions(explain=True, quickest=False))
                    report_verdict(copy)
                advance(1)
            if copies:
                _report(document, routes, scenario, own, copies)
            else:
                review_alone(scenario)


def _report(
    pack: Document[Bundle],
    routes: Routes,
    scenario: Document[Any],
    starts: Mapping[Start, Sequence[State]],
    copies: Mapping[Start, Document[Any]],
) -> None:
    """Hands what was found in the `copies` to the scenario's own files, each thing once, with a start that shows it."""
    originals = {member.path: member for member in scenario.family()}
    known = {(one.rule, one.span) for member in originals.values() for one in member.findings}
    found: dict[tuple[object, ...], dict[Start, tuple[Document[Any], Finding]]] = {}
    for start, copy in copies.items():
        for member in copy.family():
            for one in member.findings:
                if (one.rule, one.span) not in known:
                    found.setdefault((one.rule, one.span), {}).setdefault(start, (originals[member.path], one))
    lost = {start for start, copy in copies.items() if copy.proof and copy.proof.verdict == "unsolvable"}
    for cases in found.values():
        certain = [
            (start, state) for start in cases for state in starts[start] if _is_bound_to(state, starts, lost, routes)
        ]
        start, state = certain[0] if certain else (first := next(iter(cases)), starts[first][0])
        holder, finding = cases[start]
        if len(cases) == len(copies):
            is_as_written = len(copies) == 1 and copies[start].model == scenario.model
            holder.findings.append(finding if is_as_written else _explained(finding, pack, routes, state, always=True))
        elif finding.rule is verdicts.UNSOLVABLE and not certain and len(lost) < len(copies):
            holder.findings.append(replace(_explained(finding, pack, routes, state), rule=campaigns.PERHAPS_UNSOLVABLE))
        # A trigger that fires under any one start is of use.
        elif finding.rule is not triggers.NEVER_FIRES:
            holder.findings.append(_explained(finding, pack, routes, state))
    proofs = [copy.proof for copy in copies.values()]
    if not all(proofs):
        scenario.proof = None
    elif doubtful := [proof for proof in proofs if proof and proof.verdict != "solvable"]:
        scenario.proof = doubtful[0]
    elif proof := proofs[0]:
        each = Phrase("in each of the {n} ways that it can start", "dans chacun de ses {n} débuts possibles")
        reason = each(n=len(proofs)) if proofs[1:] else proof.reason
        state = next(iter(starts.values()))[0]
        first_start = start_in_words(routes, routes.stages[state.episode], routes.start_of(state))
        first_start = Phrase("for instance, ", "par exemple, ") + first_start if proofs[1:] else first_start
        assumed = joined([first_start, proof.assumed], ", ")
        scenario.proof = replace(proof, reason=reason, assumed=assumed)


def _is_bound_to(state: State, starts: Mapping[Start, Sequence[State]], lost: set[Start], routes: Routes) -> bool:
    """Whether the way to `state` surely ends on a start that is `lost`, whatever the counters that were guessed."""

    def sure_part(start: Start) -> Start:
        return start._replace(counters=tuple(pair for pair in start.counters if pair[0] not in state.guessed))

    own = routes.start_of(state)
    if state.took_a_guess or own not in lost:
        return False
    return all(start in lost for start in starts if sure_part(start) == sure_part(own))


def _explained(finding: Finding, pack: Document[Bundle], routes: Routes, state: State, always: bool = False) -> Finding:
    """The finding, with the start that shows it and a way through the campaign that leads there."""
    stage, way = routes.stages[state.episode], routes.way_to(state)
    finding = replace(finding, message=start_in_words(routes, stage, routes.start_of(state)) + COLON + finding.message)
    if always:
        remark = Phrase("it is so however this episode starts", "il en va ainsi quel que soit le début de l’épisode")
    elif not way:
        remark = Phrase("the campaign begins that way", "la campagne commence ainsi")
    else:
        stages = [(routes.stages[step.before.episode], step.winner) for step in way]
        one = Phrase("{wins} in {episode}", "{wins} dans {episode}")
        wins = [one(wins=done.game.winners[winner], episode=quoted(done.episode.label)) for done, winner in stages]
        remark = Phrase("the campaign can get there if {wins}", "la campagne peut y mener si {wins}")
        remark = remark(wins=joined(wins, Phrase(", then ", ", puis ")))
    related = [
        Label(pack.span("episodes", step.before.episode, "after", step.branch), Phrase("by this branch", "par ici"))
        for step in way[-1:]
        if step.branch is not None and not always
    ]
    return replace(finding, help=finding.help + SEMICOLON + remark, related=(*finding.related, *related))
