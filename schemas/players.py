"""The numbers of players that a scenario is made for, written as on a game's box."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema


@dataclass(frozen=True)
class PlayerCounts:
    """Annotates a tuple of numbers, each among `counts`: `2`, `[2, 4]`, `2-4` or `3+`."""

    counts: Sequence[int]

    def _spelt_out(self, value: object) -> object:
        alone = value[0] if isinstance(value, list) and len(value) == 1 else value
        if not isinstance(alone, str):
            return value
        if ends := re.fullmatch(r"([0-9]) *(?:\+|(?:[-–]|to|à) *([0-9]))", alone.strip()):
            first, last = sorted([int(ends[1]), int(ends[2] or self.counts[-1])])
            return list(range(first, last + 1))
        return re.findall(r"[^\s,;]+", alone) or [alone]

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        count = core_schema.int_schema(ge=self.counts[0], le=self.counts[-1])
        several = core_schema.tuple_schema([count], variadic_item_index=0, min_length=1)
        return core_schema.no_info_before_validator_function(self._spelt_out, several)

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        several = handler(schema)
        return {"anyOf": [several, several["items"], {"type": "string"}]}


def in_short(counts: Sequence[int]) -> str:
    """`2–4`, or `1, 3`."""
    is_a_run = len(counts) > 1 and counts[-1] - counts[0] == len(counts) - 1
    return f"{counts[0]}–{counts[-1]}" if is_a_run else ", ".join(map(str, counts))
