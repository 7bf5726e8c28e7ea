"""Changes values in a document's text, at the spans of its located tree, and leaves every other character alone.

Each edit is read back, and refused unless it changed that one value: an anchor may be shared, for example.
"""

import codecs
import difflib
import json
import os
import re
import stat
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from playproof.authoring.loading.reading import cause_of
from playproof.authoring.loading.yaml_tree import read_tree
from playproof.authoring.printing.output import not_written, write_files
from playproof.schemas.language import Phrase
from playproof.schemas.model import KeyPath
from playproof.validators.source import Source
from playproof.validators.tree import Node


class CannotEditError(Exception):
    """The value is written in a way that can't be changed by itself."""


def edited(text: str, values: Mapping[KeyPath, object]) -> str:
    for path, value in values.items():
        tree = _tree(text)
        text = _put(text, tree, path, value)
        if _tree(text).plain() != _expected(tree, path, value):
            raise CannotEditError
    return text


def _tree(text: str) -> Node:
    tree, findings = read_tree(Source("", text))
    if not tree or any(finding.is_error for finding in findings):
        raise CannotEditError
    return tree


def _nested(path: KeyPath, value: object) -> object:
    return {path[0]: _nested(path[1:], value)} if path else value


def _expected(node: Node, path: KeyPath, value: object) -> object:
    if not path or node.value is None:
        return _nested(path, value)
    step, rest = path[0], path[1:]
    plain: Any = node.plain()
    if isinstance(node.value, list) and isinstance(step, int):
        plain[step] = _expected(node.value[step], rest, value)
    elif isinstance(step, int):
        return _expected(node, rest, value)
    elif isinstance(node.value, dict) and (key := node.find_key(step)):
        plain[key] = _expected(node.value[key], rest, value)
    else:
        plain[step] = _nested(rest, value)
    return plain


def _put(text: str, node: Node, path: KeyPath, value: object) -> str:
    if not path or node.value is None:
        return _replace(text, node, _nested(path, value))
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        # One value may stand for a list of one.
        return _put(text, node.value[step] if isinstance(node.value, list) else node, rest, value)
    if not isinstance(node.value, dict):
        raise CannotEditError
    if key := node.find_key(step):
        return _put(text, node.value[key], rest, value)
    if _is_flow(node):
        return _append(text, node, f"{step}: {_flow(_nested(rest, value))}")
    indent = next(iter(node.keys.values())).column - 1
    lines = [f"{'  ' * depth}{key}:" for depth, key in enumerate(path)]
    return _add_lines(text, node, indent, [*lines[:-1], f"{lines[-1]} {_flow(value)}"])


def _replace(text: str, node: Node, value: object) -> str:
    start, end = node.span.start, _end(node)
    if isinstance(node.value, list) and isinstance(value, list):
        return _change_list(text, node, node.value, value)
    if isinstance(node.value, str) and isinstance(value, str) and len(value) == len(node.value) > 1:
        for index, span in node.character_spans().items():
            if value[index] != node.value[index]:
                text = text[: span.start] + value[index] + text[span.end :]
        return text
    if "#" in text[start:end]:
        raise CannotEditError
    return text[:start] + " " * (text[start - 1] == ":") + _flow(value) + text[end:]


def _change_list(text: str, node: Node, items: list[Node], new: list[object]) -> str:
    """Adds one item at the end, or takes one out."""
    old = [item.plain() for item in items]
    if new and new[:-1] == old:
        if _is_flow(node):
            return _append(text, node, _flow(new[-1]))
        first = node.span.source.line(items[0].span.line).text
        return _add_lines(text, node, len(first) - len(first.lstrip()), [f"- {_flow(new[-1])}"])
    gone = next((index for index in range(len(old)) if old[:index] + old[index + 1 :] == new), None)
    if gone is None:
        raise CannotEditError
    start, end = items[gone].span.start, _end(items[gone])
    if not _is_flow(node) and not new:
        return text[: node.span.start] + "  []" + text[_line_end(text, end) :]
    if not _is_flow(node):
        return text[: text.rfind("\n", 0, start)] + text[_line_end(text, end) :]
    if comma := re.compile(r"\s*, *").match(text, end):
        return text[:start] + text[comma.end() :]
    return re.sub(r", *\Z", "", text[:start]) + text[end:]


def _append(text: str, node: Node, entry: str) -> str:
    at = max(map(_end, _children(node)), default=node.span.end - 1)
    return text[:at] + ", " * bool(node.value) + entry + text[at:]


def _add_lines(text: str, node: Node, indent: int, lines: list[str]) -> str:
    at = _line_end(text, _end(node))
    return text[:at] + "".join(f"\n{' ' * indent}{line}" for line in lines) + text[at:]


def _line_end(text: str, at: int) -> int:
    return (text + "\n").index("\n", at)


def _children(node: Node) -> list[Node]:
    if isinstance(node.value, dict):
        return list(node.value.values())
    return node.value if isinstance(node.value, list) else []


def _is_flow(node: Node) -> bool:
    return bool(re.match(r"(&\S+\s+)?[\[{]", node.span.text))


def _end(node: Node) -> int:
    """The span of a block runs on over the comments and blank lines that follow it."""
    if _children(node) and not _is_flow(node):
        return max([*map(_end, _children(node)), *(key.end for key in node.keys.values())])
    return node.span.start + len(node.span.text.rstrip())


def _flow(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(_flow, value)) + "]"
    return str(value) if re.fullmatch(r"\w[\w-]*", str(value)) else json.dumps(value, ensure_ascii=False)


def diff(name: str, old: str, new: str) -> str:
    lines = difflib.unified_diff(old.splitlines(), new.splitlines(), name, name, n=1, lineterm="")
    return "\n".join(lines) + "\n"


def save(path: Path, old: str, new: str) -> None:
    """Keeps the file's BOM, line ends and permissions, and refuses if it no longer holds `old`."""
    real = Path(os.path.realpath(path))
    try:
        saved, mode = real.read_bytes(), real.stat().st_mode
    except OSError as error:
        raise not_written(path, cause_of(error)) from None
    typed = saved.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    old_lines, new_lines = old.encode().splitlines(), new.encode().splitlines()
    if [line.rstrip(b"\r\n") for line in typed] != old_lines:
        raise not_written(path, Phrase("it changed while bots were playing", "il a changé pendant les parties"))
    if not mode & stat.S_IWUSR:
        raise not_written(path, Phrase("it is read-only", "il est en lecture seule"))
    line_end = typed[0][len(old_lines[0]) :] or b"\n"
    typed[-1] += b"" if old.endswith("\n") else line_end
    content = codecs.BOM_UTF8 if saved.startswith(codecs.BOM_UTF8) else b""
    for tag, start, end, new_start, new_end in difflib.SequenceMatcher(None, old_lines, new_lines).get_opcodes():
        kept = typed[start:end] if tag == "equal" else [line + line_end for line in new_lines[new_start:new_end]]
        content += b"".join(kept)
    write_files(real.parent, {real.name: content if new.endswith("\n") else content.rstrip(b"\r\n")}, (), is_edit=True)
