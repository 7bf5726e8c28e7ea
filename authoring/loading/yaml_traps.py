"""Turns the parser's complaints into the mistake that the designer made."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import takewhile

from ruamel.yaml.error import MarkedYAMLError

from playproof.schemas import limits
from playproof.schemas.language import Phrase, quoted
from playproof.validators.diagnostics import Finding, Label
from playproof.validators.edits import Fix, Replace, retyped
from playproof.validators.rules import files, syntax
from playproof.validators.source import Source, Span
from playproof.validators.tree import BULLET

_KEY = r"[^\W\d][\w -]{0,60}?"
_KEY_AND_VALUE = re.compile(rf"\s*(?:- +)*(?:{_KEY}\s?: +)?(?P<value>\S.*)")
_NO_SPACE_AFTER_COLON = re.compile(rf"\s*(?:- +)*(?P<key>{_KEY}) ?(?P<colon>:)[^ \t]")
_FENCE = re.compile("^```.*", re.MULTILINE)
_ODD_INDENT = re.compile(" *([\t\u00a0\u202f])")
_INDENT = re.compile("^[ \t\u00a0\u202f]+", re.MULTILINE)
_TOP_LINE = re.compile(r"^\w", re.MULTILINE)
_LINE_START = re.compile(rf"(?P<dashes> *(?:- +)*)(?P<key>{_KEY} ?:\s)?")
_NEXT_ENTRY = re.compile(rf"""\n(?P<indent> *)(?:-\s|["'\[{{]|(?P<key>{_KEY}) ?:\s)""")
# A line up to one character after a quote, which is in a comment or opens a text of its own.
_NOT_A_CLOSING_QUOTE = re.compile(r"""^ *#|(?:: |, |- |[\[{])["']\w$""")
_CLOSING = {"[": "]", "{": "}"}
_CLOSE_IT = Phrase(
    "end it with {closing}; inside brackets, put commas between items and quotes around text",
    "terminez par {closing} ; entre crochets, séparez par des virgules et mettez les textes entre guillemets",
)


def needs_quotes(value: Span, mark: str, fixes: Iterable[Fix] = ()) -> Finding:
    text = value.text.strip()
    fixed = json.dumps(text if len(text) < 60 else text[:40] + "…", ensure_ascii=False)
    return syntax.NEEDS_QUOTES.at(value, mark=quoted(mark), fixed=fixed, fixes=fixes)


def quoting(value: Span, is_certain: bool) -> list[Fix]:
    """Puts quotes around a text, and around the lines that it runs on to. A comment after it stays a comment."""
    source, line = value.source, value.source.line(value.line)
    start = _LINE_START.match(source.text, line.start, value.start)
    if start and value.end == line.end and (start["key"] or "-" in start[0]):
        column = len(start["dashes"]) if start["key"] else start["dashes"].rindex("-")
        more = re.compile(rf"(?:\s*\n {{{column + 1},}}[^\s#].*)*").match(source.text, value.end)
        assert more
        if _NEXT_ENTRY.search(more[0]):
            return []
        value = value._replace(end=more.end())
    text, *_ = re.split(r"\s+#(?:\s.*)?\Z", value.text.rstrip(), maxsplit=1)
    written = '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
    title = Phrase("put quotes around the text", "mettre le texte entre guillemets")
    is_certain = is_certain and not re.search(r"\s#", value.text + rest_of_line(source, value.end).text)
    return [retyped(title, value._replace(end=value.start + len(text)), written, is_certain)]


def too_deep(place: Span) -> Finding:
    limit = Phrase("{n} levels of nesting", "{n} niveaux d’imbrication")
    return files.OVER_LIMIT.at(place, limit=limit(n=limits.NESTING))


def rest_of_line(source: Source, start: int) -> Span:
    return Span(source, start, source.line(source.line_number(start)).end)


def odd_indent(source: Source, offset: int) -> Finding | None:
    line = source.line(source.line_number(offset))
    if not (found := _ODD_INDENT.match(line.text)):
        return None
    what = Phrase("a tab", "une tabulation") if found[1] == "\t" else Phrase("a no-break space", "une espace insécable")
    span = Span(source, line.start + found.start(1), line.start + found.end(1))
    return syntax.TAB.at(span, what=what, fixes=[_with_spaces(line)])


def _with_spaces(line: Span) -> Fix:
    """Indents with spaces all that is under the same top key. Beside spaces, a tab may stand for any number of them."""
    source = line.source
    top = next((one for one in _lines_up_from(source, line.line) if one.column == 1), Span(source))
    next_key = _TOP_LINE.search(source.text, line.end)
    indents = [*_INDENT.finditer(source.text, top.start, next_key.start() if next_key else len(source.text))]
    edits = tuple(
        Replace(Span(source, *indent.span()), " " * len(indent[0].replace("\t", "  ")))
        for indent in indents
        if indent[0].strip(" ")
    )
    written = [indent[0] for indent in indents if source.text[indent.end() : indent.end() + 1] not in "\n#"]
    is_certain = all(one.startswith("\t") for one in written) or not any("\t" in one for one in written)
    return Fix(Phrase("indent with spaces", "décaler avec des espaces"), source, edits, is_certain)


def bullet(source: Source, text: str, offset: int) -> Span | None:
    """The bullet at `offset`, if that is where an item of a list could start."""
    found = BULLET.match(text, offset)
    starts_line = found and not text[source.line(source.line_number(offset)).start : offset].strip(" -")
    return Span(source, offset, offset + 2) if starts_line else None


def bad_character(source: Source) -> Finding | None:
    found = re.search("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]", source.text)
    if not found:
        return None
    return syntax.SYNTAX.at(
        Span(source, *found.span()),
        problem=Phrase("there is an invisible control character here", "il y a ici un caractère de contrôle invisible"),
        fix=Phrase(
            "type this part again, and save the file as plain UTF-8 text",
            "retapez ce passage, et enregistrez le fichier en texte brut UTF-8",
        ),
        fixes=[retyped(Phrase("remove the character", "retirer le caractère"), Span(source, *found.span()), "")],
    )


def _swallowed_entry(opened: Span) -> re.Match[str] | None:
    """The first line inside a quote or a bracket that is written as the next key or item, and not as more of it."""
    text, line = opened.source.text, opened.source.line(opened.line)
    if opened.end <= line.end or not (start := _LINE_START.match(text, line.start, opened.start)):
        return None
    column = len(start["dashes"]) if start["key"] or "-" not in start[0] else start["dashes"].rindex("-")
    entries = _NEXT_ENTRY.finditer(text, opened.start, opened.end + 1)
    return next((entry for entry in entries if len(entry["indent"]) <= column), None)


def key_in_quotes(value: Span) -> list[Finding]:
    """A quote that a later one closes by accident may leave good YAML, without the keys between the two."""
    if not (entry := _swallowed_entry(value)) or not entry["key"]:
        return []
    problem = Phrase(
        "this quote is only closed on line {line}, so `{key}:` is read as text, not as a key",
        "ce guillemet n’est refermé qu’à la ligne {line} : `{key}:` est donc lu comme du texte, et non comme une clé",
    )
    fix = Phrase("close the quote where its text ends", "refermez le guillemet là où son texte se termine")
    opening, line = value._replace(end=value.start + 1), value.source.line_number(value.end)
    return [Finding(syntax.KEY_IN_TEXT, opening, problem(line=line, key=entry["key"]), fix)]


def _left_open(place: Span, quotes: list[Span], brackets: list[int]) -> Finding | None:
    """The parser stumbles on some later line, which has nothing wrong with it."""
    source = place.source
    for quote in quotes:
        last_line = source.line(source.line_number(quote.end - 1))
        if _swallowed_entry(quote) or (
            last_line.start > quote.start and _NOT_A_CLOSING_QUOTE.search(source.text[last_line.start : quote.end + 1])
        ):
            return _not_closed(quote.start, place)
    unclosed = (start for start in reversed(brackets) if _swallowed_entry(Span(source, start, place.end)))
    return next((_not_closed(start, place) for start in unclosed), None)


def _not_closed(start: int, stopped: Span) -> Finding:
    opening = Span(stopped.source, start, start + 1)
    problem = Phrase("this {mark} is not closed properly", "ce {mark} n’est pas bien refermé")
    fix = _CLOSE_IT(closing=quoted(_CLOSING.get(opening.text, opening.text)))
    if opening.text in "\"'":
        problem = Phrase("this quote is not closed", "ce guillemet n’est pas refermé")
        fix = Phrase("end the text with {mark}", "terminez le texte par {mark}")(mark=quoted(opening.text))
    related = [Label(stopped, Phrase("reading stopped here", "la lecture s’est arrêtée ici"))]
    problem = problem(mark=quoted(opening.text))
    return syntax.SYNTAX.at(opening, problem=problem, fix=fix, related=related, fixes=_closing(opening))


def _closing(opening: Span) -> list[Fix]:
    """Closes a quote or a bracket at the end of its line, if it is the only one left open and nothing more is in it."""
    source, closing = opening.source, _CLOSING.get(opening.text, opening.text)
    rest = re.sub(r"\s+#\s.*", "", rest_of_line(source, opening.end).text).rstrip()
    end, line = opening.end + len(rest), source.line(opening.line)
    next_line = re.compile(r"\n *[^\s#]").search(source.text, line.end)
    if next_line and not _swallowed_entry(Span(source, opening.start, source.text.find("\n", next_line.end()))):
        return []
    is_alone = all(rest.count(mark) == rest.count(other) for mark, other in _CLOSING.items())
    if not rest or not is_alone or (closing == opening.text and closing in rest):
        return []
    title = Phrase("add {mark} at the end of the line", "ajouter {mark} en fin de ligne")(mark=quoted(closing))
    return [retyped(title, Span(source, end, end), closing)]


def diagnose(
    source: Source, text: str, error: MarkedYAMLError, quotes: list[Span], brackets: list[int]
) -> tuple[Finding, str | None]:
    """The mistake in `text` and, if it is safe to read on, the text without it. Offsets stay as in `source`.

    `quotes` are the quoted texts of several lines that were read, and `brackets` are where those still open start.
    """
    offset = min(error.problem_mark.index if error.problem_mark else 0, len(text.rstrip()))
    opened = error.context_mark.index if error.context_mark else offset
    context = error.context or ""
    if text.startswith(("'", '"'), opened) and ("quoted" in context or "simple key" in context):
        quotes = [*quotes, Span(source, opened, offset)]
    if finding := _left_open(Span(source, offset, offset + 1), quotes, brackets) or odd_indent(source, offset):
        return finding, None
    if fence := _FENCE.search(text, 0, source.line(source.line_number(offset)).end):
        return _stray_fence(Span(source, *fence.span())), _FENCE.sub(lambda found: " " * len(found[0]), text)
    if pasted := bullet(source, text, opened if "simple key" in context else offset):
        return _not_a_dash(pasted), text[: pasted.start] + "- " + text[pasted.end :]
    if finding := _missing_space(source, offset, opened, error):
        return finding, None
    line = source.line(source.line_number(offset))
    found = _KEY_AND_VALUE.match(text, line.start, line.end)
    value = Span(source, *found.span("value")) if found else line
    has_key = ":" in text[line.start : value.start]
    first = text[value.start : value.start + 1]
    in_brackets = "flow" in context
    if text[offset : offset + 1] == ":" and in_brackets and source.line_number(opened) == line.line:
        start = max(text.rfind(mark, line.start, offset) for mark in (": ", ", ", "[", "{")) + 1
        end = re.compile(r"[,\]}\n]|$").search(text, offset)
        assert end
        return _quote_over(text, Span(source, start + (text[start] == " "), end.start()), ":", is_certain=False)
    if has_key and value.start <= offset and not in_brackets and "quoted" not in context:
        if first in "\"'" and offset > value.start:
            return _stray_quote(value), None
        mark = first if first in "[{*&!%@`|>-?" else text[offset : offset + 1]
        # After `|` or `>`, a text starts on the next line; and a list or keys may only be closed once too often.
        is_text = first not in "|>" and not (first in "[{" and value.text.rstrip().endswith(("]", "}", ",")))
        return _quote_over(text, value, mark, is_certain=is_text)
    return _layout_mistake(Span(source, offset, offset + 1), opened, error), None


def _quote_over(text: str, value: Span, mark: str, is_certain: bool) -> tuple[Finding, str]:
    finding = needs_quotes(value, mark, quoting(value, is_certain))
    return finding, text[: value.start] + "x" * (value.end - value.start) + text[value.end :]


def _missing_space(source: Source, offset: int, opened: int, error: MarkedYAMLError) -> Finding | None:
    """`days:6` is one word to YAML, which then stumbles on that line or the next."""
    number = source.line_number(opened if error.context == "while scanning a simple key" else offset)
    if "mapping values" in (error.problem or "") and ": " not in source.text[source.line(number).start : offset]:
        number = max(1, number - 1)
    line = source.line(number)
    found = _NO_SPACE_AFTER_COLON.match(line.text)
    if not found:
        return None
    span = Span(source, line.start + found.start("colon"), line.start + found.end())
    # Prose and addresses have colons too.
    is_a_key = bool(re.fullmatch("[a-z_]+", found["key"])) and span.text[1] not in "/\\:"
    title = Phrase("add the space", "ajouter l’espace")
    return syntax.SYNTAX.at(
        span,
        fixes=[retyped(title, span, ": " + span.text[1].strip(), is_a_key)],
        problem=Phrase("a space is missing after this colon", "il manque une espace après ces deux-points"),
        fix=Phrase("write `{key}: …`, with an ordinary space", "écrivez `{key}: …`, avec une espace ordinaire")(
            key=found["key"]
        ),
    )


def _not_a_dash(pasted: Span) -> Finding:
    problem = Phrase("{mark} is not the dash that starts an item", "{mark} n’est pas le tiret qui commence un élément")
    if pasted.text[0] == "-":
        problem = Phrase("a no-break space follows this dash", "ce tiret est suivi d’une espace insécable")
    fixes = [retyped(Phrase("type a plain dash", "taper un tiret ordinaire"), pasted, "- ", is_certain=True)]
    return syntax.SYNTAX.at(pasted, problem=problem(mark=quoted(pasted.text)), fix=syntax.PLAIN_DASH, fixes=fixes)


def _stray_fence(line: Span) -> Finding:
    problem = Phrase("this line is Markdown, not YAML", "cette ligne est du Markdown, pas du YAML")
    fix = Phrase("remove the lines that start with ```", "retirez les lignes qui commencent par ```")
    source, title = line.source, Phrase("remove the ``` lines", "retirer les lignes ```")
    fences = re.finditer(r"(?m)^```\w* *(\n|\Z)", source.text)
    edits = tuple(Replace(Span(source, *fence.span()), "") for fence in fences)
    return syntax.SYNTAX.at(line, problem=problem, fix=fix, fixes=[Fix(title, source, edits, is_certain=True)])


def _stray_quote(value: Span) -> Finding:
    return syntax.SYNTAX.at(
        value,
        problem=Phrase("this text goes on after its closing quote", "ce texte continue après son guillemet fermant"),
        fix=Phrase(
            'put the other kind of quote around the whole text: "it\'s here" or \'"Run", she said\'',
            'entourez tout le texte de l’autre sorte de guillemets : "l\'Alien" ou \'"Cours", dit-elle\'',
        ),
    )


def _single_quotes(line: Span) -> list[Fix]:
    if not (found := re.match(r'"([^"]*)"(?= *($|[#,\]}]))', line.text)):
        return []
    title = Phrase("use single quotes", "mettre des guillemets simples")
    return [retyped(title, line._replace(end=line.start + found.end()), "'" + found[1].replace("'", "''") + "'")]


def _layout_mistake(place: Span, opened: int, error: MarkedYAMLError) -> Finding:
    source, context = place.source, error.context or ""
    if "escape" in (error.problem or ""):
        if "unknown" in (error.problem or ""):
            place = Span(source, place.start - 1, place.start)
        problem = Phrase("a backslash is special between double quotes", "un \\ est spécial entre guillemets doubles")
        fix = Phrase("use single quotes, or / in a path", "utilisez des guillemets simples, ou / dans un chemin")
        return syntax.SYNTAX.at(place, problem=problem, fix=fix, fixes=_single_quotes(rest_of_line(source, opened)))
    if "flow" in context or "quoted" in context:
        return _not_closed(opened, place)
    if context == "while scanning a simple key":
        problem = Phrase("this line is not a `key: value`", "cette ligne n’est pas de la forme `clé: valeur`")
        fix = Phrase(
            "add the colon or, if it goes on from the line above, indent it",
            "ajoutez les deux-points ou, si elle continue la ligne précédente, décalez-la",
        )
        return syntax.SYNTAX.at(rest_of_line(source, opened), problem=problem, fix=fix)
    return _out_of_line(source, place.line)


def _lines_up_from(source: Source, number: int) -> Iterator[Span]:
    """That line and those above it, without their indentation. Empty ones and comments are left out."""
    for line in map(source.line, range(number, 0, -1)):
        if (text := line.text.lstrip()) and not text.startswith("#"):
            yield Span(source, line.end - len(text), line.end)


def _out_of_line(source: Source, number: int) -> Finding:
    """The parser stops at the first line that can't follow the others, which may be the one after the faulty one."""
    line, *above = [*_lines_up_from(source, number)] or [source.line(number)]
    # The lines just above that stand left of this one. One that opens a block of its own is where it should be.
    cut_in = list(takewhile(lambda other: other.column == above[0].column < line.column, above))
    neighbour = next((other for other in above[len(cut_in) :] if other.column <= line.column), line)
    is_same_list = (
        neighbour is not line and neighbour.column == line.column and neighbour.text[0] == line.text[0] == "-"
    )
    if cut_in and is_same_list and not any(other.text.rstrip().endswith(":") for other in cut_in):
        problem = Phrase("this line cuts a list in two", "cette ligne coupe une liste en deux")
        fix = Phrase(
            "indent it like the item above it, or like that item's keys; or else move it below the list",
            "alignez-la sur l’élément du dessus, ou sur ses clés ; sinon, déplacez-la après la liste",
        )
        related = [
            Label(neighbour, Phrase("an item of the list", "un élément de la liste")),
            Label(line, Phrase("the list goes on here", "la liste continue ici")),
        ]
        return syntax.SYNTAX.at(cut_in[-1], problem=problem, fix=fix, related=related)
    problem = Phrase("this line is not lined up with those above", "cette ligne n’est pas alignée sur celles du dessus")
    fix = Phrase(
        "start it in the same column as its neighbours; no row of a drawing may start left of the first, "
        "and text over several lines needs `|` after its key",
        "commencez-la à la même colonne que ses voisines ; aucune rangée d’un dessin ne commence à gauche de la "
        "première, et un texte sur plusieurs lignes demande `|` après sa clé",
    )
    suspect = Phrase("or the mistake is in this line", "ou bien l’erreur est dans cette ligne")
    return syntax.SYNTAX.at(line, problem=problem, fix=fix, related=[Label(other, suspect) for other in above[:1]])
