"""Builds the located tree from the parser's events, so that limits hold before anything is expanded."""

import json
import re
from typing import Any

from ruamel.yaml import events
from ruamel.yaml.error import MarkedYAMLError

from playproof.authoring.loading import yaml_events, yaml_traps
from playproof.authoring.loading.commas import CutValue
from playproof.schemas import limits
from playproof.schemas.language import Phrase, quoted
from playproof.schemas.model import canonical_key
from playproof.validators.diagnostics import Finding, MistakeError, first_given
from playproof.validators.edits import retyped
from playproof.validators.rules import files, syntax, values
from playproof.validators.source import Source, Span
from playproof.validators.tree import Node

# Each repair parses the file again, so a long file gets fewer.
_MOST_REPAIRS, _MOST_REPARSED = 20, limits.MEGABYTE
_COLOUR_OR_NUMBER = re.compile(r"#(\d|([a-fA-F\d]{3}){1,2}\s*$)")
_COMMENT_LIKE_TEXT = re.compile(r" +#\d[^\n]*| #[^\s#][^\n]*")


def read_tree(source: Source, *, stock: bool = False, aliases: bool = True) -> tuple[Node | None, list[Finding]]:
    """The tree, or None if the text can't be read as YAML, and the mistakes met on the way.

    Without `aliases`, each alias is left as the text that was typed.
    """
    if finding := yaml_traps.bad_character(source) or _over_a_limit(source):
        return None, [finding]
    text: str | None = source.text
    repaired: list[Finding] = []
    while text is not None and len(repaired) < _MOST_REPAIRS and len(repaired) * len(text) <= _MOST_REPARSED:
        builder = _Builder(source, text, repaired, in_c=stock, aliases=aliases)
        try:
            return builder.document(), repaired + builder.findings
        except MistakeError as mistake:
            return None, [*repaired, *builder.findings, mistake.finding]
        except MarkedYAMLError as error:
            finding, text = yaml_traps.diagnose(source, text, error, builder.long_quotes, builder.open_brackets)
            if repaired and repaired[-1].span == finding.span:
                break
            repaired.append(finding)
    return None, repaired


def _over_a_limit(source: Source) -> Finding | None:
    """The pure parser would take most of a minute to meet the limit on values, so the C one goes over a long file."""
    try:
        if len(source.text) > limits.EXPANDED_NODES:
            _Builder(source, source.text, [], in_c=True, aliases=True).document()
    except MistakeError as mistake:
        return mistake.finding if mistake.finding.rule is files.OVER_LIMIT else None
    except MarkedYAMLError:
        pass
    return None


class _Builder:
    def __init__(self, source: Source, text: str, repaired: list[Finding], in_c: bool, aliases: bool) -> None:
        self.source = source
        self.text = text
        self.events = yaml_events.parse(text, in_c)
        self.aliases = aliases
        self.repaired = {finding.span.start for finding in repaired}
        self.findings: list[Finding] = []
        # An anchor's node, how many nodes it expands to, and how deep they nest.
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.unused_anchors: dict[str, Span] = {}
        self.long_quotes: list[Span] = []
        self.open_brackets: list[int] = []
        self.size = 0
        self.deepest = 0

    def document(self) -> Node:
        roots = [self.node(next(self.events), 0) for e in self.events if isinstance(e, events.DocumentStartEvent)]
        roots = [root for root in roots if root.value is not None]
        if not roots or not isinstance(roots[0].value, dict):
            raise MistakeError(files.NO_DOCUMENT.at(roots[0].span if roots else Span(self.source)))
        if len(roots) > 1:
            problem = Phrase("a second document starts here", "un second document commence ici")
            fix = Phrase("move it to a file of its own, or remove the ---", "mettez-le à part, ou retirez le ---")
            self.findings.append(syntax.SYNTAX.at(roots[1].span, problem=problem, fix=fix))
        self.findings += [_needs_quotes(span, "&") for span in self.unused_anchors.values()]
        self.findings += [finding for span in self.long_quotes for finding in yaml_traps.key_in_quotes(span)]
        return roots[0]

    def span(self, event: Any) -> Span:
        return Span(self.source, event.start_mark.index, event.end_mark.index)

    def node(self, event: Any, depth: int) -> Node:
        span = self.span(event)
        if isinstance(event, events.AliasEvent):
            return self.alias(str(event.anchor), span, depth)
        size_before, deepest_before = self.size, self.deepest
        self.deepest = depth
        self.grow(span, 1, depth + (not isinstance(event, events.ScalarEvent)))
        if is_bracket := isinstance(event, events.CollectionStartEvent) and span.text.endswith(("[", "{")):
            self.open_brackets.append(span.end - 1)
        if isinstance(event, events.ScalarEvent):
            node = self.scalar(event, span)
        elif isinstance(event, events.SequenceStartEvent):
            node = self.sequence(span, depth + 1)
        else:
            node = self.mapping(span, depth + 1)
        if is_bracket:
            self.open_brackets.pop()
        if event.anchor:
            self.anchors[event.anchor] = node, self.size - size_before, self.deepest - depth
        self.deepest = max(self.deepest, deepest_before)
        return node

    def grow(self, span: Span, nodes: int, depth: int) -> None:
        self.size += nodes
        self.deepest = max(self.deepest, depth)
        if depth > limits.NESTING:
            raise MistakeError(yaml_traps.too_deep(span))
        if self.size > limits.EXPANDED_NODES:
            limit = Phrase("{n} values, once aliases are expanded", "{n} valeurs, une fois les alias développés")
            raise MistakeError(files.OVER_LIMIT.at(span, limit=limit(n=limits.EXPANDED_NODES)))

    def alias(self, name: str, span: Span, depth: int) -> Node:
        if name not in self.anchors:
            fix = Phrase(
                "define `&{name}` before this value or, if it is text, put quotes around it",
                "définissez `&{name}` avant cette valeur ou, si c’est un texte, mettez-le entre guillemets",
            )
            problem = Phrase("nothing above is marked `&{name}`", "rien n’est marqué `&{name}` plus haut")
            self.findings.append(syntax.SYNTAX.at(span, problem=problem(name=name), fix=fix(name=name)))
            return Node(span, None, damaged=True)
        node, size, height = self.anchors[name]
        self.unused_anchors.pop(name, None)
        self.grow(span, size, depth + height)
        return node if self.aliases else Node(span, span.text)

    def scalar(self, event: Any, span: Span) -> Node:
        node = Node(span, event.value, event.style or "", damaged=span.start in self.repaired)
        # Long text weighs more, or a few aliases could multiply it into gigabytes.
        self.size += len(event.value) // 100
        if node.style in ("'", '"') and event.start_mark.line < event.end_mark.line:
            self.long_quotes.append(span._replace(start=self.text.index(node.style, span.start)))
        if node.style:
            return node
        if event.value in ("", "~"):
            node.value = None
        if event.tag and not event.tag.startswith("tag:yaml.org"):
            self.findings.append(_needs_quotes(span, "!"))
            node.damaged = True
        elif event.anchor and " " in event.value:
            self.unused_anchors[event.anchor] = span
        elif lost := _COMMENT_LIKE_TEXT.match(self.text, span.end):
            self.cut_by_comment(node, Span(self.source, lost.end() - len(lost[0].lstrip()), lost.end()))
        return node

    def cut_by_comment(self, node: Node, lost: Span) -> None:
        if node.value is None:
            # Anything but a colour or a number may be a value that was put aside as a comment.
            self.findings.append(_needs_quotes(lost, "#", is_certain=bool(_COLOUR_OR_NUMBER.match(lost.text))))
            node.damaged = True
        elif not str(node.value).isdigit():
            fixed = json.dumps(node.span.until(lost).text.strip()[-60:], ensure_ascii=False)
            title = Phrase("make it a comment", "en faire un commentaire")
            fixes = [*yaml_traps.quoting(node.span.until(lost), False), retyped(title, lost, f"# {lost.text[1:]}")]
            self.findings.append(syntax.CUT_SHORT.at(lost, lost=quoted(lost.text), fixed=fixed, fixes=fixes))

    def sequence(self, span: Span, depth: int) -> Node:
        items = []
        while not isinstance(event := next(self.events), events.SequenceEndEvent):
            item = self.node(event, depth)
            # A dash with nothing after it is an empty row.
            if item.value is not None or item.damaged:
                items.append(item)
        return Node(span.until(self.span(event)), items, damaged=span.start in self.repaired)

    def mapping(self, span: Span, depth: int) -> Node:
        entries: dict[str, Node] = {}
        node = Node(span, entries)
        seen: dict[str, Span] = {}
        merged: list[Node] = []
        while not isinstance(event := next(self.events), events.MappingEndEvent):
            key = self.node(event, depth)
            if str(key.value).startswith(("\u00a0", "\u202f")) and (
                finding := yaml_traps.odd_indent(self.source, key.span.start)
            ):
                raise MistakeError(finding)
            if not str(key.value)[:1].isalnum() and yaml_traps.bullet(self.source, self.text, key.span.start):
                raise MarkedYAMLError(problem_mark=event.start_mark)
            value = self.node(next(self.events), depth)
            if not isinstance(key.value, str):
                self.findings.append(yaml_traps.needs_quotes(key.span, key.span.text[:1] or ":"))
                node.damaged = True
            elif key.value == "<<" and not key.style and (bases := _mappings_in(value)):
                merged += bases
            elif (first := seen.setdefault(canonical_key(key.value), key.span)) is not key.span:
                self.findings.append(_repeated(key, first))
            else:
                entries[key.value], node.keys[key.value] = value, key.span
        for base in merged:
            assert isinstance(base.value, dict)
            for name, value in base.value.items():
                if canonical_key(name) not in seen:
                    entries[name] = value
                    seen[canonical_key(name)] = node.keys[name] = base.keys[name]
        node.span = span.until(self.span(event))
        return node


def _needs_quotes(value: Span, mark: str, is_certain: bool = True) -> Finding:
    return yaml_traps.needs_quotes(value, mark, yaml_traps.quoting(value, is_certain))


def _repeated(key: Node, first: Span) -> Finding:
    # `{x: 2,5, y: 7,5}` has the key `5` twice.
    if (cut := CutValue.around(key.span)) and cut.is_decimal:
        return cut.finding(values.UNKNOWN_KEY, float)
    return syntax.REPEATED_KEY.at(key.span, key=quoted(key.value), related=[first_given(first)])


def _mappings_in(value: Node) -> list[Node]:
    items = value.value if isinstance(value.value, list) else [value]
    return items if all(isinstance(item.value, dict) for item in items) else []
