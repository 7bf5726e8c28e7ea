"""The long jobs that the page can start and stop: balance, tune and export. One runs at a time, in the background."""

import logging
import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from playproof.authoring import editing
from playproof.authoring.balancing import studies, summary, tuning, tuning_words, wording
from playproof.authoring.balancing.options import BalanceOptions, Target
from playproof.authoring.balancing.pages import survey_pdf
from playproof.authoring.balancing.subjects import Subject, UnplayableError
from playproof.authoring.preview.passes import Job
from playproof.authoring.preview.problems import problems
from playproof.authoring.printing.exporting import export_project
from playproof.authoring.printing.options import PrintOptions
from playproof.authoring.usage import OptionError
from playproof.engine.core import progress
from playproof.schemas.language import NOTHING, SEMICOLON, Phrase, joined
from playproof.validators.diagnostics import Finding, MistakeError

_log = logging.getLogger(__name__)
# Other processes play, even on one core, so that the page is still answered.
JOBS = max(2, min(8, (os.cpu_count() or 2) - 1))


@dataclass
class Outcome:
    lines: list[Phrase] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    # The charts of a balance.
    pdf: bytes = b""
    # For each of tune's proposals, its words and its file's new text.
    proposals: list[tuple[dict[str, object], Path, str, str]] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)
    post: str = ""


class Errand:
    """One job, from its start."""

    _thread = ThreadPoolExecutor(1)

    def __init__(self, name: str, work: Callable[[], Outcome]) -> None:
        self.name, self.is_stopped = name, False
        self.task, self.done, self.total = NOTHING, 0, 0
        self._result = self._thread.submit(self._run, work)

    @property
    def outcome(self) -> Outcome | None:
        return self._result.result() if self._result.done() else None

    def _run(self, work: Callable[[], Outcome]) -> Outcome:
        progress.watcher.set(self._watch)
        try:
            return work()
        except KeyboardInterrupt:
            return Outcome([Phrase("Stopped.", "Arrêté.")])
        except OptionError as error:
            return Outcome([error.problem.capitalised() + "."])
        except (UnplayableError, MistakeError) as error:
            return Outcome(findings=error.findings if isinstance(error, UnplayableError) else [error.finding])
        except Exception as error:
            _log.error("%s", self.name, exc_info=error)
            return Outcome(
                [Phrase("playproof itself failed: see the terminal.", "playproof a échoué : voyez le terminal.")]
            )

    @contextmanager
    def _watch(self, task: Phrase, total: int) -> Iterator[progress.Advance]:
        """Stop does what Ctrl-C does, so the games that were played still count."""

        def advance(done: int) -> None:
            self.done += done
            if self.is_stopped:
                self.is_stopped = False
                raise KeyboardInterrupt

        self.task, self.done, self.total = task, 0, total
        yield advance

    def shown(self, job: Job) -> dict[str, Any]:
        shown: dict[str, Any] = {"name": self.name, "task": self.task, "done": self.done, "total": self.total}
        if not (outcome := self.outcome):
            return shown | {"outcome": None}
        files = [{"name": str(path), "is_a_pdf": path.suffix == ".pdf"} for path in outcome.files]
        parts = {"lines": outcome.lines, "problems": problems(outcome.findings, job.language), "post": outcome.post}
        return shown | {"outcome": parts | {"files": files, "proposals": [words for words, *_ in outcome.proposals]}}


def balance(job: Job, file: Path, options: BalanceOptions) -> Outcome:
    survey = studies.survey([Subject.open(job.kinds, file, job.root, None)], options)
    (study,) = survey.studies
    lines = [summary.heading(study), study.caveat, *summary.plans(study), wording.CAVEAT]
    pdf = survey_pdf(survey, job.language, job.options.paper) if survey.pairs else b""
    return Outcome(list(filter(None, lines)), survey.findings(), pdf)


def tune(job: Job, file: Path, target: Target, options: BalanceOptions) -> Outcome:
    subject = Subject.open(job.kinds, file, job.root, None)
    found, old = tuning.tune(subject, target, options), subject.recipe.text
    outcome = Outcome([tuning_words.as_it_stands(found), tuning_words.conclusion(found), wording.CAVEAT])
    for proposal in found.proposals:
        shown = {
            "title": joined((change.wording for change in proposal.changes), SEMICOLON).capitalised(),
            "lines": [
                tuning_words.confirmation(proposal),
                *filter(None, [tuning_words.among_experts(found, proposal.study)]),
                *(warning.message for warning in proposal.warnings),
            ],
            "diff": editing.diff(file.name, old, proposal.text).split("\n", 2)[-1],
        }
        outcome.proposals.append((shown, file, old, proposal.text))
    return outcome


def export(job: Job, path: Path, output: Path, options: PrintOptions) -> Outcome:
    exported = export_project(job.kinds, path, output, job.root, False, options)
    post = next((file.read_text(encoding="utf-8") for file in exported.files if file.name == "bgg.txt"), "")
    lines = exported.notes if exported.files else [Phrase("Nothing was written.", "Rien n’a été écrit.")]
    return Outcome(lines, exported.findings, files=exported.files, post=post)
