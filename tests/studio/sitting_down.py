"""Asks the studio what its page would ask, with no server between them."""

import json
import time
from pathlib import Path

from previewing import PATIENCE

from playproof.authoring.catalogue import KINDS
from playproof.authoring.playing.screen import plain
from playproof.authoring.preview import passes
from playproof.authoring.printing.options import PrintOptions
from playproof.authoring.studio.desk import Desk, StudioRequest


class Studio:
    def __init__(self, start=None, folder=".", language="en"):
        self.job = passes.Job(KINDS, Path(folder), None, PrintOptions(fallback_language=language), is_editable=True)
        self.fixes, self.opened = {}, {}
        self.desk = Desk(self.job, lambda: self.fixes)
        self.must("new", name=start) if start else self.must("open")

    def ask(self, do, **fields):
        request = {"do": do, **{key: self.opened.get(key, "") for key in ("file", "stamp")}, **fields}
        answer = self.desk.reply(StudioRequest.model_validate_json(json.dumps(request)))
        answer = json.loads(json.dumps(answer, default=lambda value: plain(value, self.job.language)))
        self.opened = answer if "file" in answer else self.opened
        return answer

    def must(self, do, **fields):
        answer = self.ask(do, **fields)
        assert "refusal" not in answer, answer["refusal"]
        return answer

    @property
    def tools(self):
        return {tool["key"]: tool for tool in self.opened["canvas"]["tools"]}

    def draw(self, tool, *spots, **fields):
        """Gives the refusal, if there is one."""
        assert tool in self.tools, list(self.tools)
        return self.ask("draw", name=tool, spots=spots, **fields).get("refusal")

    def side_panel(self):
        """The words of the problems and verdicts. The fixes become those on offer."""
        review = passes.review(self.job)
        self.fixes = dict(change for problem in review.problems for change in problem.changes)
        self.problems = [problem.as_json(self.job.language) for problem in review.problems]
        return json.dumps([self.problems, review.verdicts], ensure_ascii=False)

    def finished(self, name):
        deadline = time.monotonic() + PATIENCE
        while not (outcome := self.must("errand", name=name)["errand"]["outcome"]):
            assert time.monotonic() < deadline
            time.sleep(0.02)
        return outcome
