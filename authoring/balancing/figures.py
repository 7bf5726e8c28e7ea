"""A study as data: for the Python API, JSON and CSV."""

from collections.abc import Iterator
from dataclasses import asdict, astuple, replace

from playproof.authoring import results
from playproof.authoring.balancing.options import BOTH
from playproof.authoring.balancing.studies import Study, Survey, in_natural_order, rate_of
from playproof.authoring.balancing.summary import skill_verdict
from playproof.authoring.printing.output import csv_file
from playproof.authoring.results import Balance, Group, Length, PlanResult, Skill
from playproof.schemas.language import Language, say

_COLUMNS = ("file", "bots", "seed", "table", "group", "outcome", "count", "games", "rate", "low", "high")


def balance_of(survey: Survey, file: int, language: Language) -> Balance:
    """The figures of the survey's first file, 0, or of its second."""
    study = survey.studies[file]
    found = replace(
        _figures(survey, file, language),
        interrupted=survey.interrupted,
        diagnostics=results.diagnostics(study.findings(), language),
    )
    if not (survey.expert and (contrast := study.contrast)):
        return found
    leans = {"casual": contrast.casual.lean.key, "expert": contrast.expert.lean.key}
    skill = Skill(contrast.changes_answer, leans, contrast.differences(), say(skill_verdict(contrast), language))
    return replace(found, expert=_figures(survey.expert, file, language), skill=skill)


def _figures(survey: Survey, file: int, language: Language) -> Balance:
    study = survey.studies[file]
    arena, tally = study.subject.arena, study.tally
    by = {
        key: {
            group: Group(counts.total(), {name: rate_of(counts[name], counts.total()) for name in breakdown.outcomes})
            for group, counts in tally.groups_of(key).items()
        }
        for key, breakdown in arena.breakdowns.items()
    }
    return Balance(
        file=study.file,
        games=tally.games,
        seed=study.options.seed,
        bots=study.bots,
        interrupted=study.interrupted,
        outcomes={outcome: tally.rate(outcome) for outcome in arena.outcomes},
        length=Length(arena.unit.en, round(tally.mean_length, 2), dict(sorted(tally.lengths.items()))),
        causes={cause: rate_of(tally.causes[cause], tally.games) for cause in arena.causes},
        by=by,
        places={
            key: {cell: counts[cell] for cell in in_natural_order(counts)}
            for key, counts in sorted(tally.places.items())
        },
        not_played=study.not_played(language),
        plans=[
            PlanResult(seat, say(plan, language), own.games, {one: own.rate(one) for one in arena.outcomes})
            for (seat, plan), own in study.plans
        ],
        narrow_enough=survey.is_within(study.options.within) if study.options.within else None,
    )


def survey_json(survey: Survey, language: Language) -> dict[str, object]:
    each = [asdict(balance_of(survey, file, language)) for file in range(len(survey.studies))]
    if len(each) == 1:
        return each[0]
    return {
        **{key: each[0][key] for key in ("games", "seed", "interrupted")},
        "files": each,
        "difference": _differences(survey),
        "expert_difference": _differences(survey.expert) if survey.expert and survey.expert.pairs else None,
        "diagnostics": [diagnostic for one in each for diagnostic in one["diagnostics"]],
    }


def _differences(survey: Survey) -> dict[str, object]:
    return {outcome: asdict(change) for outcome, change in survey.differences().items()}


def _counts(study: Study) -> Iterator[tuple[str, object, str, int, int]]:
    arena, tally = study.subject.arena, study.tally
    yield from (("outcomes", "", outcome, tally.outcomes[outcome], tally.games) for outcome in arena.outcomes)
    yield from (("causes", cause, "", tally.causes[cause], tally.games) for cause in arena.causes)
    yield from (("length", length, "", count, tally.games) for length, count in sorted(tally.lengths.items()))
    for key, breakdown in arena.breakdowns.items():
        for group, counts in tally.groups_of(key).items():
            yield from ((key, group, outcome, counts[outcome], counts.total()) for outcome in breakdown.outcomes)


def survey_csv(survey: Survey, language: Language) -> bytes:
    rows: list[tuple[object, ...]] = [_COLUMNS]
    for level in survey.levels:
        for study in level.studies:
            run = study.file, " ".join(map("=".join, study.bots.items())), study.options.seed
            rows += [(*run, *counts, *astuple(rate_of(*counts[-2:]))) for counts in _counts(study)]
        for outcome, change in level.differences().items():
            rows.append((*run, "difference", "", outcome, "", level.pairs.total(), *astuple(change)))
    for study in survey.studies:
        for outcome, change in study.contrast.differences().items() if study.contrast else ():
            rows.append((study.file, BOTH, study.options.seed, "skill", "", outcome, "", "", *astuple(change)))
    return csv_file(rows, language)
