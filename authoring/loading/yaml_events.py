"""Parses YAML with ruamel.yaml's pure parser, made to take all that libyaml takes.

Released documents were read by libyaml, which allows a tab wherever it can't be taken for indentation.
"""

import re
from collections.abc import Callable, Iterator
from types import SimpleNamespace
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.events import ScalarEvent
from ruamel.yaml.parser import Parser
from ruamel.yaml.reader import Reader
from ruamel.yaml.scanner import Scanner, ScannerError

from playproof.schemas import limits

_BLANKS = re.compile("[ \t\n\u2028\u2029]*")
_ANCHOR = re.compile("[&*]([A-Za-z0-9_-]*)")


def parse(text: str, in_c: bool = False) -> Iterator[Any]:
    """The C parser is several times as fast, but refuses some good YAML, such as `[a:b]`."""
    yaml = YAML(typ="safe", pure=not in_c)
    if not in_c:
        yaml.Reader, yaml.Scanner, yaml.Parser = _Reader, _Scanner, _Parser
    yield from yaml.parse(text)


class _Reader(Reader):
    # It counts the line separator that word processors leave as the end of a line.
    forward = Reader.forward_1_1


def _as_spaces(scan: Callable[..., Any], marks: str = "\t") -> Callable[..., Any]:
    """A step of the scanner that sees `marks` as spaces. It still takes its values from the text as typed."""

    def tolerant(scanner: Scanner, *arguments: Any) -> Any:
        reader = scanner.reader
        reader.peek = lambda index=0: " " if (found := Reader.peek(reader, index)) in marks else found
        try:
            return scan(scanner, *arguments)
        finally:
            del reader.peek

    return tolerant


class _Scanner(Scanner):
    # Every value stays text, so `%YAML` has nothing to choose.
    scanner_processing_version = (1, 2)
    scan_tag = _as_spaces(Scanner.scan_tag)
    scan_directive = _as_spaces(Scanner.scan_directive)
    scan_block_scalar_indicators = _as_spaces(Scanner.scan_block_scalar_indicators, "\t#")
    scan_block_scalar_ignored_line = _as_spaces(Scanner.scan_block_scalar_ignored_line)

    def _ahead(self, pattern: re.Pattern[str]) -> Any:
        return pattern.match(self.reader.buffer, self.reader.pointer)

    def need_more_tokens(self) -> bool:
        """The scanner reads ahead in case a bracket opens a key, at a cost that is the square of the nesting."""
        if self.tokens and (not self.possible_simple_keys or self.flow_level > limits.NESTING):
            return False
        return super().need_more_tokens()

    def scan_to_next_token(self) -> None:
        super().scan_to_next_token()
        while self.reader.peek() == ("\ufeff" if not self.reader.column else "" if self.allow_simple_key else "\t"):
            self.reader.forward()
            super().scan_to_next_token()

    def scan_plain_spaces(self, indent: int, start_mark: Any) -> Any:
        blanks = self._ahead(_BLANKS)[0]
        is_tabbed = "\t" in blanks and not re.search(f"\n {{0,{indent - 1}}}\t", blanks)
        scan = _as_spaces(Scanner.scan_plain_spaces) if is_tabbed else Scanner.scan_plain_spaces
        return scan(self, indent, start_mark)

    def scan_block_scalar_indentation(self) -> Any:
        """The blank lines that open a text may hold fewer spaces than its first line."""
        blanks = self._ahead(_BLANKS)[0].partition("\t")[0]
        margin = max(map(len, blanks.splitlines()), default=0)
        breaks, end_mark = self.scan_block_scalar_breaks(margin)
        return breaks, margin, end_mark

    def scan_yaml_directive_value(self, start_mark: Any) -> Any:
        if not (version := self._ahead(re.compile(r"[ \t]+1\.[12]\b"))):
            raise ScannerError(None, None, "found an unknown version", start_mark)
        self.reader.forward(len(version[0]))
        return self.scanner_processing_version

    def check_value(self) -> bool:
        return bool(self.flow_level) or self.reader.peek(1) in "\0 \t\n\u2028\u2029"

    def scan_anchor(self, token: Any) -> Any:
        """A name is a plain word, so that `*Loud*` and `&Cie.` are seen to need quotes."""
        start_mark, found = self.reader.get_mark(), self._ahead(_ANCHOR)
        self.reader.forward(len(found[0]))
        if not found[1] or self.reader.peek() not in "\0 \t\n\u2028\u2029?:,]}%@`":
            raise ScannerError("while scanning an anchor", start_mark, "expected a name", self.reader.get_mark())
        return token(found[1], start_mark, self.reader.get_mark())

    def scan_flow_scalar(self, style: str) -> Any:
        """An escape such as `\\ud800` names no character, and no file could hold it."""
        start_mark = self.reader.get_mark()
        try:
            token = super().scan_flow_scalar(style)
            token.value.encode()
        except (ValueError, OverflowError):
            raise ScannerError("while scanning a quoted scalar", start_mark, "bad escape", start_mark) from None
        return token


class _Parser(Parser):
    # By the rules of 1.1, a colon with no key before it is a mistake.
    resolver = SimpleNamespace(processing_version=(1, 1))

    def parse_block_mapping_value(self) -> Any:
        """An empty value stands just after its colon, and not at the next key."""
        colon, event = self.scanner.peek_token(), super().parse_block_mapping_value()
        if colon.id == ":" and isinstance(event, ScalarEvent) and event.start_mark is event.end_mark:
            event.start_mark = event.end_mark = colon.end_mark
        return event
