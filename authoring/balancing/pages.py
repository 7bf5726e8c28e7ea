"""A study as pages: bar charts, the length of games, and heat maps."""

from collections import Counter
from collections.abc import Iterator, Mapping

from playproof.authoring.balancing import summary, wording
from playproof.authoring.balancing.arena import START, Ground
from playproof.authoring.balancing.studies import Contrast, Study, Survey
from playproof.authoring.printing.options import PrintOptions
from playproof.authoring.printing.palette import ink_on
from playproof.authoring.printing.press import Press, Section
from playproof.authoring.printing.svg import svg_disc, svg_overlaid, svg_text
from playproof.authoring.printing.typesetter import typesetting
from playproof.schemas.language import COLON, Language, Phrase, counted, joined

_MOST_BARS = 40
# Both run through colours that stay apart for the colour-blind.
_LOW_TO_HIGH = ((179, 88, 6), (250, 243, 225), (33, 102, 172))
_FEW_TO_MANY = ((255, 245, 200), (244, 140, 60), (140, 20, 50))
_BALANCE = Phrase("Balance by bot play", "Équilibre mesuré par des robots")


def survey_pdf(survey: Survey, language: Language, paper: str) -> bytes:
    press = Press(PrintOptions(paper=paper), language)
    levels = [level for level in survey.levels if level.pairs]
    sections = [_contrast(study.contrast) for study in survey.studies if study.contrast]
    sections += [_comparison(level) for level in levels if level.studies[1:]]
    for shortfall, study in [(summary.shortfall(level), study) for level in levels for study in level.studies]:
        notes = [study.caveat, shortfall, *(_warnings(study) if len(levels) == 1 else [])]
        outcomes, *others = [summary.outcomes(study), summary.endings(study), *summary.breakdowns(study, _MOST_BARS)]
        lengths, most = study.tally.lengths, max(study.tally.lengths.values(), default=1)
        columns = [
            (str(length), lengths[length] / most, wording.percent(lengths[length] / study.tally.games))
            for length in range(min(lengths, default=1), max(lengths, default=0) + 1)
        ]
        sections.append(
            _section(
                study.subject.arena.document.model.title.phrase,
                summary.heading(study),
                notes=list(filter(None, notes)),
                charts=[_chart(outcomes), _chart(others[0])],
                lengths={"title": summary.length(study), "columns": columns},
                maps=list(_heat_maps(study, press)),
                details=list(map(_chart, others[1:])),
            )
        )
    with typesetting(press) as typesetter:
        return typesetter.pdf(sections, press.say(_BALANCE))


def _section(title: Phrase, lead: Phrase, **parts: object) -> Section:
    blank: dict[str, object] = {"verdict": None, "notes": [], "lengths": None, "maps": [], "details": []}
    footer = wording.INTERVALS + " " + wording.CAVEAT
    return Section(
        "balance", {"kicker": _BALANCE, "title": title, "lead": lead, "footer": footer, **blank, **parts}, title
    )


def _chart(table: summary.Table) -> dict[str, object]:
    rows = [
        {
            "name": row.name,
            **vars(row.rate),
            "figure": wording.percent(row.rate.rate),
            "range": wording.interval(row.rate),
            "games": counted(row.games, wording.GAME) if row.games else "",
        }
        for row in table.rows
    ]
    return {"title": table.title, "rows": rows}


def _warnings(study: Study) -> list[Phrase]:
    return [finding.message + COLON + finding.label for finding in study.findings()]


def _contrast(contrast: Contrast) -> Section:
    casual, arena = contrast.casual, contrast.casual.subject.arena
    levels = {wording.STRENGTH_NAMES["casual"]: casual.tally, wording.STRENGTH_NAMES["expert"]: contrast.expert.tally}
    charts = [
        _chart(
            summary.Table(
                arena.outcomes[outcome] + COLON + wording.difference(change),
                [summary.Row(level, tally.rate(outcome), tally.games) for level, tally in levels.items()],
            )
        )
        for outcome, change in contrast.differences().items()
    ]
    return _section(
        arena.document.model.title.phrase,
        joined([casual.subject.recipe.path.name, wording.FROM_CASUAL_TO_EXPERT], ". "),
        verdict=summary.skill_verdict(contrast),
        notes=[*filter(None, [casual.caveat]), *_warnings(casual)],
        charts=charts,
    )


def _comparison(survey: Survey) -> Section:
    charts = [
        _chart(
            summary.Table(
                survey.outcomes[outcome] + COLON + wording.difference(change),
                [summary.Row(study.subject.recipe.path.name, study.tally.rate(outcome)) for study in survey.studies],
            )
        )
        for outcome, change in survey.differences().items()
    ]
    names = [study.subject.recipe.path.name for study in survey.studies]
    lead = summary.comparison_title(*names) + ". " + summary.heading(survey.studies[0])
    notes = [joined([name, one.caveat], COLON) for name, one in zip(names, survey.studies, strict=True) if one.caveat]
    return _section(Phrase("Comparison", "Comparaison"), lead, charts=charts, notes=notes)


def _heat_maps(study: Study, press: Press) -> Iterator[dict[str, object]]:
    arena, tally = study.subject.arena, study.tally
    for key, ground in arena.grounds().items():
        if key == START:
            outcome, name = next(iter(arena.breakdowns[START].outcomes.items()))
            starts = tally.groups_of(START)
            rates = {cell: counts[outcome] / counts.total() for cell, counts in starts.items()}
            discs = {
                cell: (_blend(_LOW_TO_HIGH, rate), f"{100 * rate:.0f}", starts[cell].total() >= summary.ENOUGH_GAMES)
                for cell, rate in rates.items()
            }
            title, scale, ends = joined([ground.title, name], COLON), _LOW_TO_HIGH, [*map(wording.percent, (0, 1))]
            caption = Phrase(
                "A small disc stands for fewer than {n} games.", "Un petit disque : moins de {n} parties."
            )(n=summary.ENOUGH_GAMES)
        else:
            counts = tally.places.get(key, Counter[str]())
            most = max(counts.values(), default=1)
            discs = {cell: (_blend(_FEW_TO_MANY, count / most), str(count), True) for cell, count in counts.items()}
            title, scale, ends = ground.title, _FEW_TO_MANY, [wording.decimal(end, "d") for end in (0, most)]
            caption = Phrase("Times in {games}.", "Nombre de fois en {games}.")(
                games=counted(tally.games, wording.GAME)
            )
        if discs:
            picture = press.picture(_drawn(ground, discs))
            yield {"title": title, "picture": picture, "scale": scale, "ends": ends, "caption": caption}


def _blend(scale: tuple[tuple[int, int, int], ...], share: float) -> tuple[int, ...]:
    half = int(share >= 0.5)
    low, high, part = scale[half], scale[half + 1], 2 * share - half
    return tuple(round(one + part * (other - one)) for one, other in zip(low, high, strict=True))


def _drawn(ground: Ground, discs: Mapping[str, tuple[tuple[int, ...], str, bool]]) -> str:
    """`discs` has each cell's colour, its figure, and whether enough games stand behind it."""
    marks = ""
    for cell, (shade, figure, is_sound) in discs.items():
        (x, y), radius = ground.centres[cell], 40 if is_sound else 22
        colour = f"#{bytes(shade).hex()}"
        marks += svg_disc(x, y, radius, colour, "#56616e", 1)
        marks += svg_text(figure, x, y, radius * min(1.1, 3.4 / len(figure)), ink_on(colour))
    return svg_overlaid(ground.svg, marks)
