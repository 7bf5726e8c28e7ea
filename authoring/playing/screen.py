"""All that the page is told of a game. It is made from the view of the seat at the screen."""

import base64
import hashlib
import re
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from typing import Any

from playproof.authoring.playing import accounts
from playproof.authoring.playing.picking import Offer
from playproof.authoring.playing.sitting import Sitting
from playproof.authoring.playing.tabletop import Move, Picture, Words
from playproof.authoring.printing import emphasis
from playproof.authoring.printing.press import Press, bytes_of
from playproof.engine.core.flow import CHANCE
from playproof.schemas.language import Language, Phrase, joined, say
from playproof.validators.house_rules import not_played

Json = dict[str, Any]
_CHANCE = Phrase("Chance", "Le hasard")


@dataclass
class Screen:
    sitting: Sitting
    # Each move's entry in the log, for the seat that they were last written for.
    _entries: list[tuple[Move[Any], Json]] = field(default_factory=list)
    _reader: str | None = None

    def shown(self, known_scenes: Collection[str]) -> Json:
        """`known_scenes` are the stamps of the boards that the page has already."""
        sitting = self.sitting
        tabletop, table = sitting.tabletop, sitting.table
        shown: Json = {
            "waits_for": sitting.waits_for,
            "is_covered": sitting.is_covered,
            "turn": _CHANCE if table.turn == CHANCE else tabletop.seat_name(table.turn),
            "players": sitting.players,
            "by_hand": sitting.by_hand,
            "settings": table.settings,
            "seed": sitting.seed,
        }
        if sitting.is_covered:
            return shown
        view, chapter = sitting.view, tabletop.chapter(table)
        earlier = reversed(sitting.moves[: sitting.at])
        recent = list(takewhile(lambda move: tabletop.chapter(move.before) == chapter, earlier))[::-1]
        shown |= {
            "screen": "" if sitting.sees_all else tabletop.seat_name(str(sitting.screen)),
            "shows_secrets": sitting.shows_secrets,
            "chapter": chapter,
            "ending": table.summary().capitalised() if table.outcome else "",
            "pictures": [self._picture(picture, known_scenes) for picture in tabletop.pictures(view, recent)],
            "panels": list(tabletop.panels(view)),
            "rules": self._rules,
            "log": self._log(),
            "at": sitting.at,
            "can_undo": sitting.last_by_hand is not None,
        }
        return shown | (self._choices() if sitting.waits_for == "click" else {})

    @cached_property
    def _rules(self) -> list[tuple[Words, Words]]:
        tabletop = self.sitting.tabletop
        house = Phrase("House rules, which the page does not apply", "Règles maison, que la page n’applique pas")
        rules = [*tabletop.rules(self.sitting.start), *((house, text) for text in not_played(tabletop.document))]
        return [(title, text) for title, text in rules if text]

    def _picture(self, picture: Picture, known_scenes: Collection[str]) -> Json:
        press, scene = self.sitting.tabletop.press, picture.scene
        stamp = hashlib.sha256(scene.svg.encode()).hexdigest()[:16]
        whole = None if stamp in known_scenes else {"svg": _with_art(scene.svg, press), "cells": scene.cells}
        return vars(picture) | {"stamp": stamp, "scene": whole, "overlay": _with_art(picture.overlay, press)}

    def _log(self) -> list[Json]:
        sitting = self.sitting
        reader = None if sitting.sees_all else sitting.screen
        known = zip(self._entries if reader == self._reader else (), sitting.moves, strict=False)
        self._entries = [entry for entry, _ in takewhile(lambda pair: pair[0][0] is pair[1], known)]
        self._reader, language = reader, sitting.tabletop.press.language
        for move in sitting.moves[len(self._entries) :]:
            entry = {
                "chapter": say(sitting.tabletop.chapter(move.before), language),
                "text": plain(joined(accounts.sentences(sitting.tabletop, move, reader), " "), language),
                "dice": [
                    say(move.after.title(face), language) for face in move.action.names if move.action.verb == "roll"
                ],
            }
            self._entries.append((move, entry))
        return [entry for _, entry in self._entries]

    def _choices(self) -> Json:
        menu = self.sitting.menu
        return {
            "prompt": menu.tabletop.prompt(menu.view, menu.pick.begun).capitalised(),
            "narrowed_to": menu.tabletop.words(menu.view, menu.pick.group) if menu.pick.group else "",
            "can_go_back": bool(self.sitting.picks),
            "can_hint": menu.table.turn != CHANCE,
            "lit": {spot: _offer(offer) for spot, offer in menu.lit.items()},
            "pawns": {spot: _offer(offer) for spot, offer in menu.pawns.items()},
            "buttons": list(map(_offer, menu.buttons)),
            "actor": menu.actor_spot,
            "trail": menu.trail,
            "is_a_route": bool(menu.pick.begun and menu.actor_spot),
        }


def plain(value: object, language: Language) -> object:
    """For `json.dumps`: a phrase in one language and without its markup, or the fields of anything else."""
    return emphasis.unmarked(say(value, language)) if isinstance(value, Phrase) else vars(value)


def _offer(offer: Offer) -> Json:
    return {"words": offer.words.capitalised(), "covers": offer.covers, "card": offer.card, "cost": offer.cost}


def _with_art(svg: str, press: Press) -> str:
    """With the photographs that it links to put inside it, since the page is served no file of the designer's."""

    def inside(link: re.Match[str]) -> str:
        encoded = base64.b64encode(bytes_of(press.files[link[1]])).decode()
        return f'href="data:image/{"png" if link[1].endswith("png") else "jpeg"};base64,{encoded}"/>'

    return re.sub(r'href="(file-\d+\.\w+)"/>', inside, svg)
