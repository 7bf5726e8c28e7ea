"""Gives the located tree to a model, and reports every mistake once.

A bad value is reported, cut out of the tree and marked as damage. The model is then tried again, so that the checks
still get all that was well written. Whatever fails only because of earlier damage is cut out in silence.
"""

import re
from dataclasses import replace
from typing import TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from playproof.authoring.loading import mistakes
from playproof.schemas.model import KeyPath, Model
from playproof.validators.diagnostics import Finding
from playproof.validators.rules import syntax
from playproof.validators.source import Span
from playproof.validators.tree import Node

M = TypeVar("M", bound=Model)
_TYPESET_MINUS = re.compile(r"^[–—−‑]\s?(?=[.,]?\d)")


def bind(tree: Node, model: type[M], findings: list[Finding]) -> M | None:
    while True:
        try:
            return model.model_validate(tree.plain())
        except ValidationError as failure:
            errors = failure.errors(include_url=False)
        # Unknown keys go first: under its right name a key is no longer missing, and what it holds can be checked.
        if strangers := [error for error in errors if error["type"] == "extra_forbidden"]:
            for error in strangers:
                _rename_or_drop(tree, model, error, findings)
        elif not _mend_minus_signs(tree, errors) and not _cut_out(tree, model, errors, findings):
            return None


def _mend_minus_signs(tree: Node, errors: list[ErrorDetails]) -> bool:
    """A word processor types -1 as –1. Only refused values are changed, so text stays as it was typed."""
    mended = 0
    for node in (tree.at(*error["loc"]) for error in errors):
        if isinstance(node.value, str):
            node.value, changes = _TYPESET_MINUS.subn("-", node.value)
            mended += changes
    return mended > 0


def _rename_or_drop(tree: Node, root: type[Model], error: ErrorDetails, findings: list[Finding]) -> None:
    parent, typed = tree.at(*error["loc"][:-1]), str(error["loc"][-1])
    assert isinstance(parent.value, dict)
    if typed not in parent.value:
        return  # Reached a second time, through an alias.
    finding, meant = mistakes.unknown_key(tree, root, error["loc"], error["input"].model)
    findings += [finding] if finding else []
    value = parent.value.pop(typed)
    if meant:
        parent.value[meant], parent.keys[meant] = value, parent.keys.pop(typed)
    else:
        _mark_damage(tree, error["loc"][:-1])


def _cut_out(tree: Node, root: type[Model], errors: list[ErrorDetails], findings: list[Finding]) -> bool:
    """False if nothing is left to go on with."""
    # pydantic also calls a list too short when its items are bad.
    outer = {error["loc"][:depth] for error in errors for depth in range(len(error["loc"]))}
    errors = [error for error in errors if error["type"] != "too_short" or error["loc"] not in outer]
    findings.extend(finding for error in errors if (finding := mistakes.describe(tree, root, error)))
    # Where no text will do, as in `rules: days: 8`, quotes would only change the mistake.
    refused = {tree.at(*error["loc"]).span.start for error in errors if error["type"] != "missing"}
    for index, finding in enumerate(findings):
        if finding.rule is syntax.NEEDS_QUOTES and finding.span.start in refused:
            findings[index] = replace(finding, fixes=())
    cuts: dict[Node, set[str | int]] = {}
    for error in errors:
        path = error["loc"]
        if error["type"] == "missing":
            if _stand_in(tree, path, error["input"].model):
                continue
            path = path[:-1]
        trail = _mark_damage(tree, path)
        if not trail:
            return False
        cuts.setdefault(trail[-2][1] if len(trail) > 1 else tree, set()).add(trail[-1][0])
    for parent, steps in cuts.items():
        if isinstance(parent.value, list):
            parent.value = [item for index, item in enumerate(parent.value) if index not in steps]
        elif isinstance(parent.value, dict):
            for key in map(str, steps):
                # The key stays for one round, so that a required one is not reported again as missing.
                if (bad := parent.value.pop(key)).value is not None:
                    parent.value[key] = Node(bad.span, None, damaged=True)
    return True


def _stand_in(tree: Node, path: KeyPath, model: type[Model]) -> bool:
    parent, key = tree.at(*path[:-1]), str(path[-1])
    if key not in model.stand_ins or not isinstance(parent.value, dict):
        return False
    _mark_damage(tree, path)
    parent.value[parent.find_key(key) or key] = _damaged_node(model.stand_ins[key], tree.at(*path).span)
    return True


def _damaged_node(value: object, span: Span) -> Node:
    if isinstance(value, dict):
        return Node(span, {key: _damaged_node(item, span) for key, item in value.items()}, damaged=True)
    if isinstance(value, list):
        return Node(span, [_damaged_node(item, span) for item in value], damaged=True)
    return Node(span, str(value), damaged=True)


def _mark_damage(tree: Node, path: KeyPath) -> list[tuple[str | int, Node]]:
    trail = tree.trail(path)
    for node in (tree, *(node for _, node in trail)):
        node.damaged = True
    return trail
