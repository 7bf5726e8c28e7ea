"""Asks the host what the Play tab would ask, with no server between them."""

import asyncio
import json
from contextlib import contextmanager
from pathlib import Path

from playproof.authoring.catalogue import KINDS, stock_documents
from playproof.authoring.playing.host import Host, PlayRequest
from playproof.authoring.playing.screen import plain
from playproof.authoring.preview.passes import Job
from playproof.authoring.printing.options import PrintOptions

EVERYONE = dict.fromkeys(["alien", "agents", "team", "blue", "green", "red", "yellow"], "person")


class Visitor:
    def __init__(self, scenario, language):
        self.path = stock_documents(*KINDS).get(scenario) or Path(scenario)
        self.host = Host(Job(KINDS, self.path, None, PrintOptions(fallback_language=language)))
        self.language, self.answer, self.loop = language, {"version": ""}, asyncio.new_event_loop()

    @property
    def game(self):
        return self.answer["game"]

    @property
    def log(self):
        return " ".join(entry["text"] for entry in self.game["log"])

    def ask(self, do, **fields):
        request = PlayRequest(**{"do": do, "version": self.answer["version"], "file": str(self.path)} | fields)
        _, answer = self.loop.run_until_complete(self.host.answer(request))
        self.answer = json.loads(json.dumps(answer, default=lambda value: plain(value, self.language)))
        return self.answer

    def must(self, do, **fields):
        assert "refusal" not in self.ask(do, **fields), self.answer["refusal"]
        return self.answer

    def press(self, words):
        (number,) = [at for at, button in enumerate(self.game["buttons"]) if button["words"].startswith(words)]
        return self.must("button", number=number)

    def click(self, *spots):
        for spot in spots:
            self.must("cell", spot=spot)

    def let_bots_play(self):
        while self.game["waits_for"] == "bot":
            self.must("bot")

    def take_the_screen(self):
        if self.game["waits_for"] == "hand-over":
            if not self.game["is_covered"]:
                self.must("hand-over")
            self.must("sit-down")

    def click_at_random(self, random):
        self.take_the_screen()
        spots, buttons = [*self.game["lit"], *self.game["pawns"]], self.game["buttons"]
        if spots and (not buttons or random.random() < 0.5):
            self.click(random.choice(spots))
        else:
            self.must("button", number=random.randrange(len(buttons)))


@contextmanager
def visiting(scenario, language="en"):
    visitor = Visitor(scenario, language)
    try:
        yield visitor
    finally:
        visitor.host.close()
        visitor.loop.close()
