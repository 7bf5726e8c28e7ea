"""Answers the Play tab. It holds one game at a time, so a reload or a second tab finds the same one."""

import asyncio
import datetime
import pickle
import re
import uuid
from collections.abc import Awaitable, Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from playproof.authoring import jobs
from playproof.authoring.balancing.arena import Arena
from playproof.authoring.checking import Project
from playproof.authoring.kinds import kind_of
from playproof.authoring.memory import forget_games
from playproof.authoring.playing import accounts, thinking
from playproof.authoring.playing.hands import PrintedCards, printed_cards
from playproof.authoring.playing.played import Notes, fingerprint
from playproof.authoring.playing.screen import Json, Screen
from playproof.authoring.playing.sitting import ByHand, Player, Sitting
from playproof.authoring.playing.tabletop import Tabletop
from playproof.authoring.preview.pages import page_picture
from playproof.authoring.preview.passes import Job, free_memory
from playproof.authoring.printing.press import Press
from playproof.authoring.processes import Worker, WorkerLostError
from playproof.authoring.usage import OptionError
from playproof.engine.core import records
from playproof.engine.core.actions import Action
from playproof.engine.core.bots import Strength
from playproof.engine.core.flow import CHANCE, Table
from playproof.schemas import limits
from playproof.schemas.language import COLON, SEMICOLON, Phrase, joined, quoted
from playproof.validators.document import Document

Result = TypeVar("Result")
_STALE = Phrase(
    "the game has moved on, perhaps in another tab: here is where it stands",
    "la partie a avancé, peut-être dans un autre onglet : voici où elle en est",
)
_NOT_NOW = Phrase("that can't be done at this point of the game", "c’est impossible à ce moment de la partie")


class PlayRequest(BaseModel):
    """What the page may ask. Each `do` reads the few fields that it needs."""

    model_config = ConfigDict(extra="forbid", strict=True)

    do: Literal[
        "look", "set-up", "start", "note", "cell", "button", "back", "bot", "hint", "undo", "go-to", "play-on",
        "secrets", "hand-over", "sit-down", "save",
    ]  # fmt: skip
    # That of the last answer, without which nothing of a game is changed.
    version: str = ""
    scenes: Annotated[list[str], Field(max_length=20)] = []
    file: str = ""
    settings: Annotated[dict[str, str], Field(max_length=10)] = {}
    players: Annotated[dict[str, Player], Field(max_length=10)] = {}
    by_hand: ByHand = "nothing"
    seed: Annotated[int, Field(ge=0, le=10**15)] = 1
    record: str = ""
    spot: Annotated[str, Field(max_length=20)] = ""
    number: Annotated[int, Field(ge=0)] = 0
    result: str = ""
    camps: Annotated[str, Field(max_length=500)] = ""
    remark: Annotated[str, Field(max_length=5000)] = ""


@dataclass
class _Scenario:
    """A scenario as it was when it was opened. A game goes on with it whatever is saved later."""

    document: Document[Any]
    tabletop: Tabletop[Any]
    fingerprint: str
    cards: "Future[PrintedCards] | None" = None

    def begin(self, record: records.Record) -> Table:
        return jobs.begin(self.document, record)

    @cached_property
    def arena(self) -> Arena:
        make = kind_of(self.document).arena
        assert make
        return make(self.document, None)

    def outcomes(self, table: Table) -> dict[str, Phrase]:
        absent = {*self.arena.seats} - {*table.seats}
        return {key: words for key, words in self.arena.outcomes.items() if key not in absent}


@dataclass
class _Game:
    scenario: _Scenario
    screen: Screen

    @cached_property
    def packed(self) -> bytes:
        return pickle.dumps(self.screen.sitting.start)


class Host:
    def __init__(self, job: Job) -> None:
        self._job, self._version = job, uuid.uuid4().hex
        self._game: _Game | None = None
        self._reading = ThreadPoolExecutor(1)
        self._thought: tuple[object, Future[Action]] | None = None
        self._worker: Worker | None = None

    def close(self) -> None:
        self._reading.shutdown(wait=False, cancel_futures=True)
        self._stop_thinking()

    async def card(self, name: str) -> bytes | None:
        scenario = self._game and self._game.scenario
        if not (scenario and scenario.cards):
            return None
        pdf, pages = await asyncio.wrap_future(scenario.cards)
        return await page_picture(pdf, pages[name], 3) if name in pages else None

    async def answer(self, request: PlayRequest) -> tuple[bool, Json]:
        """Whether it was granted, and the game as it then stands with whatever else was asked for."""
        try:
            granted, more = True, await self._carry_out(request) or {}
        except OptionError as refused:
            granted, more = False, {"refusal": refused.problem.capitalised() + "."}
        except records.RefusedLineError as error:
            reason = error.cause.problem + SEMICOLON + error.cause.fix
            where = Phrase("Line {line} of the record", "Ligne {line} de la partie")(line=error.line.number) + COLON
            granted, more = False, {"refusal": (where + reason if error.line.number else reason.capitalised()) + "."}
        game = None
        if self._game:
            scenario = self._game.scenario
            game = self._game.screen.shown(request.scenes)
            game |= {"file": str(scenario.document.path), "fingerprint": scenario.fingerprint}
        return granted, {"version": self._version, "game": game, **more}

    async def _carry_out(self, request: PlayRequest) -> Json | None:
        if request.do == "look":
            return None
        if request.do in ("set-up", "start", "note"):
            scenario = await self._aside(self._open, request.file)
            if request.do != "start":
                return _set_up(scenario) if request.do == "set-up" else _noted(scenario, request)
            self._take_up(await self._aside(_new_game, scenario, request))
            return None
        if not self._game or request.version != self._version:
            raise OptionError(_STALE)
        sitting = self._game.screen.sitting
        if request.do == "save":
            return _saved(self._game.scenario.document, sitting, request.remark)
        if request.do in ("bot", "hint"):
            return await self._ask_a_bot(self._game, is_hint=request.do == "hint")
        _change(sitting, request)
        self._version = uuid.uuid4().hex
        return None

    def _aside(self, function: Callable[..., Result], *args: object) -> Awaitable[Result]:
        return asyncio.wrap_future(self._reading.submit(function, *args))

    def _open(self, file: str) -> _Scenario:
        job, known = self._job, self._game and self._game.scenario
        project = Project.open(job.kinds, [job.path], job.root)
        document = next((one for one in project.everything if str(one.path) == file), None)
        if not document or not (make := kind_of(document).tabletop):
            raise OptionError(Phrase("there is no such scenario here", "ce scénario n’est pas ici"))
        if errors := jobs.errors_in(document):
            broken = Phrase("fix the scenario first", "corrigez d’abord le scénario")
            raise OptionError(broken + COLON + errors[0].message)
        mark = fingerprint(document)
        if known and (known.document.path, known.fingerprint) == (document.path, mark):
            return known
        return _Scenario(document, make(document, Press(job.options, job.language)), mark)

    def _take_up(self, game: _Game) -> None:
        if not game.scenario.cards:
            # What was kept for the last scenario is of no more use.
            self._stop_thinking()
            self._reading.submit(free_memory)
            game.scenario.cards = self._reading.submit(printed_cards, game.scenario.document, self._job.language)
        else:
            self._reading.submit(forget_games)
        self._game, self._version = game, uuid.uuid4().hex

    async def _ask_a_bot(self, game: _Game, is_hint: bool) -> Json | None:
        sitting = game.screen.sitting
        table = sitting.table
        if sitting.waits_for != ("click" if is_hint else "bot") or table.turn == CHANCE:
            raise OptionError(_NOT_NOW)
        player = sitting.players[table.turn]
        action = await self._think(game, "expert" if player == "person" else player, is_hint)
        if self._game is not game or sitting.table is not table or not (is_hint or sitting.waits_for == "bot"):
            return None
        if is_hint and sitting.waits_for == "click":
            sitting.helps.add("hints")
            view = sitting.view
            words, covers = sitting.tabletop.words(view, action), sitting.tabletop.covered(view, action)
            return {"hint": {"words": words.capitalised(), "covers": covers}}
        if not is_hint:
            sitting.play_on(action)
            self._version = uuid.uuid4().hex
        return None

    async def _think(self, game: _Game, level: Strength, is_hint: bool) -> Action:
        """One thought at a time: a second request for it waits for the same answer, and any other ends it."""
        sitting = game.screen.sitting
        about = (game, sitting.actions, is_hint)
        if self._thought and not self._thought[1].done() and self._thought[0] != about:
            self._stop_thinking()
        if not self._thought or self._thought[1].done():
            worker = self._worker = self._worker or Worker(quiet=True)
            asked = (type(sitting.tabletop).bot, game.packed, sitting.seed, sitting.actions, level, is_hint)
            self._thought = about, worker.submit(thinking.think, *asked)
        thought = self._thought
        try:
            return await asyncio.shield(asyncio.wrap_future(thought[1]))
        except WorkerLostError:
            if self._thought is thought:
                self._stop_thinking()
            raise OptionError(Phrase("the bot was interrupted", "le robot a été interrompu")) from None

    def _stop_thinking(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = self._thought = None


def _record_of(request: PlayRequest) -> records.Record:
    if request.record:
        return records.Record.parse(request.record.removeprefix("\ufeff"))
    return records.Record({key: records.Line(0, value) for key, value in request.settings.items()}, [])


def _set_up(scenario: _Scenario) -> Json:
    tabletop, tables = scenario.tabletop, []
    for count in scenario.arena.player_counts or [0]:
        table = scenario.begin(records.Record.parse(f"players: {count}" if count else ""))
        seats = {seat: tabletop.seat_name(seat) for seat in table.seats}
        outcomes = {key: words.capitalised() for key, words in scenario.outcomes(table).items()}
        tables.append({"players": count, "seats": seats, "outcomes": outcomes})
    return {"set_up": {"tables": tables, "trail": tabletop.trail}}


def _new_game(scenario: _Scenario, request: PlayRequest) -> _Game:
    record = _record_of(request)
    if len(record.actions) > limits.MOVES_ON_THE_PAGE:
        raise OptionError(Phrase("this record is too long", "cette partie est trop longue"))
    start = scenario.begin(record)
    players = {seat: request.players.get(seat, "casual") for seat in start.seats}
    sitting = Sitting(scenario.tabletop, start, players, request.seed, request.by_hand)
    sitting.moves = accounts.moves_of(start, record)
    sitting.at = len(sitting.moves)
    if sitting.moves:
        sitting.helps.add("opened")
    if sitting.table.outcome or request.by_hand == "everything":
        sitting.shows_secrets = True
        sitting.go_to(0)
    else:
        sitting.play_on()
    return _Game(scenario, Screen(sitting))


def _change(sitting: Sitting, request: PlayRequest) -> None:
    waits_for, is_hidden = sitting.waits_for, sitting.is_covered
    match request.do:
        case "cell" if waits_for == "click":
            menu = sitting.menu
            if not (offer := menu.lit.get(request.spot) or menu.pawns.get(request.spot)):
                idle = Phrase("there is nothing to do on {cell} now", "il n’y a rien à faire en {cell} pour l’instant")
                raise OptionError(menu.why_not(request.spot) or idle(cell=request.spot))
            sitting.follow(offer.leads_to)
        case "button" if waits_for == "click" and request.number < len(buttons := sitting.menu.buttons):
            sitting.follow(buttons[request.number].leads_to)
        case "back" if sitting.picks:
            sitting.picks.pop()
        case "undo" if not is_hidden and (last := sitting.last_by_hand) is not None:
            sitting.go_to(last)
        case "go-to" if not is_hidden and request.number <= len(sitting.moves):
            sitting.go_to(request.number)
        case "play-on" if waits_for == "go-ahead":
            sitting.play_on()
        case "secrets" if not is_hidden:
            sitting.shows_secrets = bool(request.number)
            sitting.helps.add("secrets")
        case "hand-over" if waits_for == "hand-over":
            sitting.screen = None
        case "sit-down" if is_hidden:
            sitting.sit_down()
        case _:
            raise OptionError(_NOT_NOW)


def _file(document: Document[Any], record: str, **notes: Any) -> Json:
    now = datetime.datetime.now()
    text = Notes.on(document, date=f"{now:%Y-%m-%d %H:%M}", **notes).above(record)
    return {"download": {"name": f"{document.path.stem}-{now:%Y-%m-%d-%H%M%S}.txt", "text": text}}


def _saved(document: Document[Any], sitting: Sitting, remark: str) -> Json:
    if not sitting.sees_all and sitting.tabletop.has_secrets(sitting.table):
        secret = Phrase(
            "a record holds every secret: finish the game, or show all secrets first",
            "un enregistrement contient tous les secrets : finissez la partie, ou affichez d’abord les secrets",
        )
        raise OptionError(secret)
    result = sitting.table.outcome or ""
    return _file(document, sitting.record(), helps=sitting.helps, seats=sitting.players, result=result, remark=remark)


def _noted(scenario: _Scenario, request: PlayRequest) -> Json:
    """A game of which only the result is known, and perhaps some cells."""
    table, camps = scenario.begin(_record_of(request)), re.findall(r"[^\s,;>-]+", request.camps.upper())
    if request.result not in scenario.outcomes(table):
        raise OptionError(Phrase("choose how the game ended", "choisissez l’issue de la partie"))
    if unknown := [quoted(name) for name in camps if scenario.tabletop.cell_at(table, name) is None]:
        raise OptionError(Phrase("not on the board", "hors du plateau") + COLON + joined(unknown[:5], ", "))
    notes = {"result": request.result, "camps": " ".join(camps), "remark": request.remark}
    return _file(scenario.document, records.text_of(table, ()), seats=dict.fromkeys(table.seats, "person"), **notes)
