"""Changes the values in a document's text, and leaves its other lines, comments and line ends as they were typed.

Each edit is read back, and refused unless it changed that one value: an anchor may be shared, for example.
"""

import json
import os
import re
import stat
from collections.abc import Mapping, Sequence
from contextlib import suppress
from difflib import SequenceMatcher, unified_diff
from pathlib import Path
from typing import Any

from playproof.authoring.loading.reading import cause_of
from playproof.authoring.loading.yaml_tree import read_tree
from playproof.authoring.printing.output import not_written, write_files
from playproof.schemas.language import Phrase
from playproof.schemas.model import KeyPath, NullWord
from playproof.validators.document import Document
from playproof.validators.source import Source
from playproof.validators.tree import Node

# A new list or mapping that is longer than this is written over several lines.
_WIDTH = 80
_NEEDS_NO_QUOTES = re.compile(r"(?!(?:null|Null|NULL)\Z)-?\w(?:[\w ./'’()-]*[\w.)])?")
_SYMBOL = re.compile(r"[^\s,;|]")
# The key of a mapping, or None in a list, and its value.
_Entry = tuple[str | None, Any]


class CannotEditError(Exception):
    """The value is written in a way that can't be changed by itself."""


class Editor:
    """One version of a text. An edit gives the next version: `Editor(text).set(("days",), 8).text`."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._text = "\n".join(_lines(text)) + "\n"
        self._values = self._tree = _read(self._text, aliases=True)
        if "*" in self._text:
            self._tree = _read(self._text, aliases=False)

    @classmethod
    def of(cls, document: Document[Any]) -> "Editor | None":
        """None if its text has a mistake of syntax."""
        return document.once(_editor_of)

    def get(self, path: KeyPath) -> Any:
        """A value as it was typed, whatever the model makes of it. None if it is not there."""
        try:
            found, missing = self._locate(path)
        except CannotEditError:
            return None
        return None if missing else self._values.at(*found).plain()

    def set(self, path: KeyPath, value: Any) -> "Editor":
        """Changes only the parts that differ, and adds the keys of `path` that are missing."""
        found, missing = self._locate(path)
        node, value = self._tree.at(*found), _as_read(value)
        for step in reversed(missing):
            value = [value] if isinstance(step, int) else {step: value}
        if missing and isinstance(node.value, dict) and isinstance(value, dict):
            return self._splice(found, len(node.value), 0, [*value.items()])
        if node.plain() == value:
            return self
        editor = self
        if isinstance(node.value, dict) and isinstance(value, dict):
            for key, item in value.items():
                editor = editor.set((*found, key), item)
            for key in node.value.keys() - map(node.find_key, value):
                editor = editor.delete((*found, key))
        elif isinstance(node.value, list) and isinstance(value, list):
            matcher = SequenceMatcher(None, [repr(item.plain()) for item in node.value], [*map(repr, value)], False)
            for tag, start, stop, first, last in reversed(matcher.get_opcodes()):
                if stop - start == 1 == last - first:
                    editor = editor.set((*found, start), value[first])
                elif tag != "equal":
                    editor = editor._splice(found, start, stop - start, [(None, item) for item in value[first:last]])
        else:
            editor = self._replace(found, value)
        return editor

    def updated(self, values: Mapping[KeyPath, object]) -> "Editor":
        editor = self
        for path, value in values.items():
            editor = editor.set(path, value)
        return editor

    def insert(self, path: KeyPath, value: object) -> "Editor":
        """`path` ends with the index that the value takes in a list, or with a new key."""
        return self._insert(path, _as_read(value), None)

    def delete(self, path: KeyPath) -> "Editor":
        parent, index = self._place(path)
        return self._splice(parent, index, 1, [])

    def move(self, path: KeyPath, to: KeyPath) -> "Editor":
        """`to` is the value's path once it has moved. Where it can be written as before, its comments go with it."""
        parent, index = self._place(path)
        node, rest, text = self._tree.at(*parent), self.delete(path), self._text
        (start, end), target = _extents(node)[index], rest._tree.at(*to[:-1])
        value = self._values.at(*self._locate(path)[0]).plain()
        is_item = isinstance(path[-1], int) and isinstance(to[-1], int)
        if _is_flow(node) != _is_flow(target) or not target.value or not (is_item or path[-1] == to[-1]):
            return rest._insert(to, value, None)
        top = _top(text, start) if is_item and not _is_flow(node) else start
        if top < start:
            rest = Editor(with_line_ends(self.text, text[:top] + text[start:])).delete(path)
        typed = re.sub(rf"\n {{0,{_column(text, start)}}}", "\n", text[top:end])
        # The keys that are missing on the way are written around it.
        while not _is_flow(node) and rest._locate(to[:-1])[1] and isinstance(to[-2], str) and not is_item:
            to, value, typed = to[:-1], {to[-1]: value}, f"{as_yaml(to[-2])}:" + _indented(f"\n{typed}", 2)
        return rest._insert(to, value, typed)

    def draw(self, path: KeyPath, rows: Sequence[str]) -> "Editor":
        """Repaints, grows or shrinks a grid, whose `rows` have one symbol for each cell. Its spacing is kept."""
        found, missing = self._locate(path)
        drawn = self._tree.at(*found).value
        lines = drawn.rstrip("\n").split("\n") if isinstance(drawn, str) and drawn.strip() and not missing else ["."]
        places = [number for number, line in enumerate(lines) if line.strip()]
        while len(places) < len(rows):
            # Every other row of hexes is shifted.
            lines.append(lines[places[-2:][0]])
            places.append(len(lines) - 1)
        for number, row in zip(places, rows, strict=False):
            margin, *gaps = _SYMBOL.split(lines[number])
            *gaps, ending = gaps or [""]
            gaps = (gaps + (gaps[-1:] or [" "]) * len(row))[: len(row) - 1]
            lines[number] = margin + "".join(map("".join, zip(row, [*gaps, ending], strict=False)))
        return self.set(path, "\n".join(lines[: places[len(rows) - 1] + 1]) + "\n")

    def key_offset(self, path: KeyPath) -> int:
        """Where the last key of `path` is written."""
        return self._tree.key_span(*path).start

    def _locate(self, path: KeyPath) -> tuple[KeyPath, KeyPath]:
        """The steps of `path` that are written, as they are spelled there, and those that are missing."""
        node, found = self._tree, list[str | int]()
        for depth, step in enumerate(path):
            if isinstance(node.value, list) and isinstance(step, int) and 0 <= step < len(node.value):
                found.append(step)
            elif (key := node.find_key(step)) is not None:
                found.append(key)
            elif node.value is None or (isinstance(node.value, dict) and isinstance(step, str)):
                return tuple(found), path[depth:]
            # One value may stand for a list of one.
            elif step != 0 or isinstance(node.value, list):
                raise CannotEditError
            node = self._tree.at(*found)
        return tuple(found), ()

    def _place(self, path: KeyPath) -> tuple[KeyPath, int]:
        """The list or mapping that holds a value, and the value's rank in it."""
        found, missing = self._locate(path)
        if missing or not found:
            raise CannotEditError
        last = found[-1]
        return found[:-1], last if isinstance(last, int) else [*self._tree.at(*found[:-1]).keys].index(last)

    def _insert(self, path: KeyPath, value: Any, typed: str | None) -> "Editor":
        (parent, missing), last = self._locate(path[:-1]), path[-1]
        node = self._tree.at(*parent)
        if missing or node.value is None:
            return self.set(path, value)
        if isinstance(node.value, list) and isinstance(last, int) and 0 <= last <= len(node.value):
            return self._splice(parent, last, 0, [(None, value)], typed)
        if isinstance(node.value, dict) and isinstance(last, str) and node.find_key(last) is None:
            return self._splice(parent, len(node.value), 0, [(last, value)], typed)
        raise CannotEditError

    def _splice(self, path: KeyPath, index: int, gone: int, new: list[_Entry], typed: str | None = None) -> "Editor":
        """Puts `new` entries in place of some of a list's or mapping's. `typed` is the text of one that has moved."""
        node, text, stop = self._tree.at(*path), self._text, index + gone
        value: Any = self._values.at(*path).plain()
        if isinstance(value, list):
            value[index:stop] = [item for _, item in new]
        else:
            value = {key: value[key] for key in value.keys() - [*node.keys][index:stop]} | dict(new)
        extents, is_flow = _extents(node), _is_flow(node)
        if new:
            written = [typed] if typed else [(_flow_entry if is_flow else _block_entry)(*entry) for entry in new]
            text = _add_to_flow(node, stop, written) if is_flow else _add_to_block(node, stop, written)
        for start, end in reversed(extents[index:stop]):
            text = _without(text, start, end, is_flow)
        if not value and not is_flow and path:
            slot, _ = self._slot(path)
            text = f"{text[:slot].rstrip(' ')} {as_yaml(value)}{text[slot:]}"
        return self._checked(text, path, value)

    def _slot(self, path: KeyPath) -> tuple[int, int]:
        """The offset after the colon or the dash that leads to a value, and the column of that key or dash."""
        parent = self._tree.at(*path[:-1])
        start, _ = _extents(parent)[self._place(path)[1]]
        slot = self._text.find(":", parent.keys[path[-1]].end) if isinstance(path[-1], str) else start
        return slot + 1, _column(self._text, start)

    def _replace(self, path: KeyPath, value: Any) -> "Editor":
        node, text, (slot, column) = self._tree.at(*path), self._text, self._slot(path)
        start, end = node.span.start, _end(node)
        if isinstance(node.value, list | dict) and re.search(r"\s#", text[start:end]):
            raise CannotEditError
        head, body, margin = as_yaml(value), "", 2
        if node.style in ("|", ">") and isinstance(node.value, str) and node.value.strip():
            first = next(line for line in text[start:end].split("\n")[1:] if line.strip())
            margin = _indent(first) - _indent(next(line for line in node.value.split("\n") if line.strip())) - column
            if is_text := isinstance(value, str) and value.strip():
                value = value.rstrip("\n") + "\n" * node.value.endswith("\n")
            head, body = _block_text(value, margin, node.style) if is_text else (head, body)
        elif isinstance(value, str) and "\n" in value.strip() and not _is_flow(self._tree.at(*path[:-1])):
            head, body = _block_text(value, margin, "|")
        if node.style in ("|", ">"):
            # What stands between its header and its lines is a comment, which stays.
            text = text[: _line_end(text, start)] + text[_line_end(text, end) :]
            end = start + len(re.split(r"\s", text[start:], maxsplit=1)[0])
        elif "\n" in text[slot:start] and not _is_flow(self._tree.at(*path[:-1])):
            text, start, end = _without(text, start, _line_end(text, end), False), slot, slot
        after, space = _line_end(text, end), " " * (start == slot and not text[start - 1].isspace())
        space *= not _is_flow(self._tree.at(*path[:-1])) or isinstance(path[-1], str)
        text = text[:start] + space + head + text[end:after] + _indented(body, column) + text[after:]
        return self._checked(text, path, value)

    def _checked(self, text: str, path: KeyPath, value: object) -> "Editor":
        editor = Editor(with_line_ends(self.text, text))
        holder: Any = [self._values.plain()]
        expected, steps = holder, (0, *path)
        for step in steps[:-1]:
            holder = holder[step]
        holder[steps[-1]] = value
        if [editor._values.plain()] != expected:
            raise CannotEditError
        return editor


def _editor_of(document: Document[Any]) -> Editor | None:
    with suppress(CannotEditError):
        return Editor(document.source.text)
    return None


def as_yaml(value: object) -> str:
    """On one line, with quotes where they are needed."""
    if isinstance(value, dict):
        return "{" + ", ".join(_flow_entry(key, item) for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(as_yaml, value)) + "]"
    text = _as_read(value)
    if text is None or isinstance(text, NullWord) or _NEEDS_NO_QUOTES.fullmatch(text):
        return text or "~"
    quoted = json.dumps(text, ensure_ascii=False)
    return re.sub("[\x7f-\x9f\u2028\u2029\ufffe\uffff]", lambda odd: json.dumps(odd[0]).strip('"'), quoted)


def diff(name: str, old: str, new: str) -> str:
    return "\n".join(unified_diff(old.splitlines(), new.splitlines(), name, name, n=1, lineterm="")) + "\n"


def save(path: Path, old: str, new: str) -> None:
    """Keeps the file's BOM, line ends and permissions, and refuses if it no longer holds `old`."""
    try:
        saved = path.read_bytes().decode(errors="replace")
    except OSError as error:
        raise not_written(path, cause_of(error)) from None
    if _lines(saved) != _lines(old):
        raise not_written(path, Phrase("it has changed meanwhile", "il a changé entre-temps"))
    overwrite(path, with_line_ends(saved, new).encode())


def overwrite(path: Path, content: bytes) -> None:
    """Replaces one of the designer's files, whole or not at all. A link stays a link."""
    real = Path(os.path.realpath(path))
    if not real.stat().st_mode & stat.S_IWUSR:
        raise not_written(path, Phrase("it is read-only", "il est en lecture seule"))
    write_files(real.parent, {real.name: content}, (), is_edit=True)


def with_line_ends(typed: str, new: str) -> str:
    """`new`, with the BOM of `typed` and the ends that its lines had there. Other lines end like the first."""
    lines, old_ends = _lines(new), re.findall(r"\r\n?|\n", typed) or ["\n"]
    ends = old_ends[:1] * len(lines)
    if len({*old_ends}) > 1:
        for first, start, size in SequenceMatcher(None, _lines(typed), lines).get_matching_blocks():
            ends[start : start + size] = [*old_ends, old_ends[0]][first : first + size]
    ends[-1] *= typed.endswith(("\r", "\n"))
    return "\ufeff" * typed.startswith("\ufeff") + "".join(map("".join, zip(lines, ends, strict=True)))


def _lines(text: str) -> list[str]:
    return Source.typed("", text).text.removesuffix("\n").split("\n")


def _read(text: str, aliases: bool) -> Node:
    tree, findings = read_tree(Source("", text), aliases=aliases)
    if not tree or any(finding.is_error for finding in findings):
        raise CannotEditError
    return tree


def _as_read(value: object) -> Any:
    """The reader gives every scalar as text."""
    if isinstance(value, dict):
        return {key: _as_read(item) for key, item in value.items()}
    if isinstance(value, list):
        return [*map(_as_read, value)]
    return value if value is None or isinstance(value, str) else json.dumps(value)


def _flow_entry(key: str | None, value: object) -> str:
    return as_yaml(value) if key is None else f"{as_yaml(key)}: {as_yaml(value)}"


def _block_entry(key: str | None, value: Any) -> str:
    lead, line = "-" if key is None else f"{as_yaml(key)}:", as_yaml(value)
    if isinstance(value, str) and "\n" in value.strip():
        return f"{lead} " + "".join(_block_text(value, 2, "|"))
    is_short = len(line) <= _WIDTH and (key is None or "{" not in line[1:])
    if is_short or not isinstance(value, list | dict):
        return f"{lead} {line}"
    entries = value.items() if isinstance(value, dict) else [(None, item) for item in value]
    body = _indented("".join(f"\n{_block_entry(*entry)}" for entry in entries), 2)
    return f"- {body.lstrip()}" if key is None else lead + body


def _block_text(text: str, margin: int, style: str) -> tuple[str, str]:
    """Its header and its lines. YAML takes the margin from the first line, unless it is told."""
    lines = text.rstrip("\n")
    head = ("|" if "\n" in lines else style) + str(margin) * text.lstrip("\n").startswith(" ") + "-" * (lines == text)
    return head, _indented(f"\n{lines}", margin)


def _add_to_block(node: Node, index: int, entries: list[str]) -> str:
    text, extents = node.span.source.text, _extents(node)
    column = _column(text, extents[0][0])
    if index:
        at, lines = extents[index - 1][1], "".join(f"\n{entry}" for entry in entries)
        return text[:at] + _indented(lines, column) + text[at:]
    at = _top(text, extents[0][0])
    return text[:at] + _indented("\n".join(entries), column) + "\n" + " " * column + text[at:]


def _add_to_flow(node: Node, index: int, entries: list[str]) -> str:
    text, extents = node.span.source.text, _extents(node)
    start, end = extents[min(index, len(extents) - 1)] if extents else (node.span.end - 1,) * 2
    column = _column(text, start)
    gap = "\n" + " " * column if extents and not text[start - column : start].strip() else " "
    added = f",{gap}".join(_indented(entry, column) for entry in entries)
    if index < len(extents) or not extents:
        return text[:start] + added + f",{gap}" * bool(extents) + text[start:]
    # The last entry keeps the comment that ends its line.
    if gap != " " and (rest := re.compile(r"(,?)( +#.*)?(?=\n)").match(text, end)):
        return f"{text[:end]},{rest[2] or ''}{gap}{added}{rest[1]}{text[rest.end() :]}"
    return f"{text[:end]},{gap}{added}{text[end:]}"


def _without(text: str, start: int, end: int, is_flow: bool) -> str:
    before, after = text[:start], text[end:]
    if is_flow:
        after, commas = re.subn(r"\A\s*, *", "", after)
        before = before if commas else re.sub(r", *\Z", "", before)
    line_start = before.rfind("\n") + 1
    if not before[line_start:].strip() and (rest := re.match(r" *(#.*)?\n", after)):
        return before[:line_start] + after[rest.end() :]
    if after.startswith(("\n", "#")):
        # The next key of an item takes the place of its first, beside the dash.
        joined = None if is_flow else re.match(rf"\n {{{len(before) - line_start}}}(?=[^\s#])", after)
        return before + after[joined.end() :] if joined else before.rstrip(" ") + " " * (after[0] == "#") + after
    return before + after


def _extents(node: Node) -> list[tuple[int, int]]:
    """Where each entry starts and ends. In a block, that is from its key or dash to the end of its last line."""
    text, is_flow, extents = node.span.source.text, _is_flow(node), list[tuple[int, int]]()
    for step, item in node.value.items() if isinstance(node.value, dict) else enumerate(node.value or ()):
        assert isinstance(item, Node)
        start, end = node.keys.get(str(step), item.span).start, _end(item)
        if isinstance(step, int) and not is_flow:
            dash = re.compile(r"-(\s+#.*)*\s*\Z").search(text, extents[-1][1] if extents else node.span.start, start)
            start = dash.start() if dash else start
        extents.append((start, end if is_flow else _line_end(text, end)))
    return extents


def _end(node: Node) -> int:
    """The span of a block runs on over the comments and blank lines that follow it."""
    if isinstance(node.value, list | dict) and node.value and not _is_flow(node):
        return max(map(_end, node.value.values() if isinstance(node.value, dict) else node.value))
    return node.span.start + len(node.span.text.rstrip(" \n"))


def _top(text: str, start: int) -> int:
    """Where the comments start that stand just above an entry, in its column."""
    margin = " " * _column(text, start)
    while start > len(margin) and text.endswith(f"\n{margin}", 0, start):
        above = text.rfind("\n", 0, start - len(margin) - 1) + 1
        if not text.startswith(f"{margin}#", above):
            break
        start = above + len(margin)
    return start


def _is_flow(node: Node) -> bool:
    return bool(re.compile(r"([&!]\S+\s+)*[\[{]").match(node.span.source.text, node.span.start))


def _column(text: str, at: int) -> int:
    return at - text.rfind("\n", 0, at) - 1


def _line_end(text: str, at: int) -> int:
    return text.index("\n", at)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _indented(lines: str, by: int) -> str:
    """All but the first, and those that are empty."""
    return re.sub(r"\n(?=[^\n])", "\n" + " " * by, lines)
