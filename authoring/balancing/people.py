"""People's games, read from a folder of records, to stand beside the bots'."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from playproof.authoring import jobs
from playproof.authoring.balancing.arena import Arena
from playproof.authoring.balancing.studies import rate_of
from playproof.authoring.balancing.summary import Row, Table
from playproof.authoring.balancing.wording import GAME
from playproof.authoring.loading.reading import read_source
from playproof.authoring.playing.played import Notes, fingerprint
from playproof.authoring.usage import OptionError
from playproof.engine.core import records
from playproof.schemas import limits
from playproof.schemas.language import COLON, Phrase, counted, joined, listed, quoted
from playproof.validators.diagnostics import Finding, MistakeError
from playproof.validators.rules import files
from playproof.validators.source import Source, Span


class Cohort(NamedTuple):
    """Games that can be counted together."""

    is_earlier: bool
    version: str
    # The seats that bots played, each with its level.
    bots: tuple[tuple[str, str], ...]
    # Whether undo, hints, shown secrets or another game's moves were used.
    was_helped: bool


@dataclass
class PeoplesGames:
    arena: Arena
    outcomes: dict[Cohort, Counter[str]] = field(default_factory=dict)
    remarks: dict[Cohort, list[str]] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)

    def tables(self) -> Iterator[tuple[Table, list[str]]]:
        for cohort, counts in sorted(self.outcomes.items()):
            rows = [Row(name, rate_of(counts[key], counts.total())) for key, name in self.arena.outcomes.items()]
            yield Table(self._title(cohort, counts.total()), rows), self.remarks[cohort]

    def _title(self, cohort: Cohort, games: int) -> Phrase:
        parts = [counted(games, GAME), Phrase("this version", "cette version")]
        if cohort.is_earlier:
            parts[1] = Phrase("another version ({name})", "une autre version ({name})")(name=cohort.version)
        if cohort.bots:
            seats = listed(joined([self.arena.seat_name(seat), f"({level})"], " ") for seat, level in cohort.bots)
            parts.append(Phrase("with a bot as {seats}", "avec un robot pour {seats}")(seats=seats))
        if cohort.was_helped:
            parts.append(Phrase("with undo, hints or secrets shown", "avec reprises, conseils ou secrets affichés"))
        return Phrase("People", "Personnes") + COLON + joined(parts, ", ")

    def as_json(self) -> list[dict[str, object]]:
        return [
            {
                "version": cohort.version,
                "is_this_version": not cohort.is_earlier,
                "bots": dict(cohort.bots),
                "helped": cohort.was_helped,
                "games": counts.total(),
                "outcomes": {key: counts[key] for key in self.arena.outcomes},
                "remarks": self.remarks[cohort],
            }
            for cohort, counts in sorted(self.outcomes.items())
        ]


def read_played(arena: Arena, folder: Path) -> PeoplesGames:
    """The games of other scenarios are passed over. Any other that is not counted gets a warning."""
    paths = sorted(path for path in folder.iterdir() if path.suffix.lower() == ".txt" and path.is_file())
    if len(paths) > limits.PLAYED_GAMES:
        raise OptionError(
            Phrase("--played takes {n} games at most", "--played accepte {n} parties au plus")(n=limits.PLAYED_GAMES)
        )
    games, current, seen = PeoplesGames(arena), fingerprint(arena.document), set[str]()
    current_version = Notes.on(arena.document).version
    for path in paths:
        try:
            source = read_source(path, str(path))
            notes = Notes.read(source.text)
            mark = notes.version.partition(" ")[0].lower() or current
            if mark != current and notes.scenario.casefold() not in ("", arena.document.path.stem.casefold()):
                continue
            if notes.date and source.text in seen:
                raise _not_counted(source, Phrase("it is a copy of another file", "c’est la copie d’un autre fichier"))
            seen.add(source.text)
            outcome = _outcome(arena, source, notes, is_current=mark == current)
        except MistakeError as mistake:
            found = mistake.finding
            is_ours = found.rule is files.GAME_NOT_COUNTED
            games.findings.append(found if is_ours else files.GAME_NOT_COUNTED.at(found.span, problem=found.message))
            continue
        bots = tuple((seat, player) for seat, player in notes.seats.items() if player != "person")
        version = current_version if mark == current else notes.version
        cohort = Cohort(mark != current, version, bots, bool(notes.help))
        games.outcomes.setdefault(cohort, Counter())[outcome] += 1
        games.remarks.setdefault(cohort, []).extend(filter(None, [notes.remark]))
    return games


def _outcome(arena: Arena, source: Source, notes: Notes, is_current: bool) -> str:
    """Moves that were played on this version are replayed. Otherwise the noted result is taken on trust."""
    record = records.Record.parse(source.text)
    if notes.seats and "person" not in notes.seats.values():
        raise _not_counted(source, Phrase("only bots played it", "seuls des robots l’ont jouée"))
    outcome: str | None = notes.result.lower()
    if is_current and record.actions:
        try:
            start = jobs.begin(arena.document, record)
            outcome = records.replay(start, record).outcome
        except records.RefusedLineError as refused:
            raise _not_counted(source, refused.cause.problem, refused.line.number) from None
        usual = jobs.begin(arena.document, records.Record({}, [])).settings
        if {key for key, _ in start.settings.items() - usual.items()} - {"players", "format"}:
            raise _not_counted(
                source, Phrase("its settings are not the bots'", "ses réglages ne sont pas ceux des robots")
            )
    if not outcome:
        raise _not_counted(source, Phrase("it is not finished", "elle n’est pas finie"))
    if outcome not in arena.outcomes:
        known = listed(map(quoted, arena.outcomes))
        raise _not_counted(
            source, Phrase("its result is none of {known}", "son résultat n’est pas parmi {known}")(known=known)
        )
    return outcome


def _not_counted(source: Source, problem: Phrase, line: int = 0) -> MistakeError:
    return MistakeError(
        files.GAME_NOT_COUNTED.at(source.line(line) if line else Span(Source(source.name)), problem=problem)
    )
