"""What `check` finds in a deck."""

import pytest
from decks.reading_back import png

from playproof.authoring.printing.icons import FRENCH_NAMES, stock_icons

SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" viewBox="0 0 9 9">{}</svg>'
FIELDS = """
    fields:
      required: [Cost]
      properties:
        Cost: {$ref: "#/$defs/small"}
        code: {type: string, pattern: "^[0-9]{3}$"}
        type: {enum: [spell, trap]}
        rare: {type: boolean}
      additionalProperties: false
      $defs: {small: {type: integer, maximum: 5}}
    cards:
    """


def test_check_finds_everything_in_one_run_and_writes_nothing(desk):
    desk.write("small.png", png((90, 60)))
    cards = ["id: a, title: One, image: gone.png", "id: A, title: Two, image: small.png", "title: Gain <stra>"]
    cards += ["title: Four, icon: stra", "title: 🎲", f"title: {'W' * 60}", f"title: Seven, text: {'Draw. ' * 600}"]
    cards += ["title: Eight, colour: rde", f"title: Nine, back: {'Draw. ' * 600}"]
    desk.document("deck", "cards:\n" + "".join(f"  - {{{card}}}\n" for card in cards))
    before = desk.snapshot()
    assert desk.run("check", "example.yaml", "--json").found == [
        ("file-not-found", 2),
        ("repeated-name", 3),
        ("low-resolution", 3),
        ("misspelt-icon", 4),
        ("unknown-name", 5),
        ("missing-glyph", 6),
        ("text-overflow", 7),
        ("text-overflow", 8),
        ("unknown-name", 9),
        ("text-overflow", 10),
    ]
    assert desk.snapshot() == before


@pytest.mark.parametrize("target", [["cards"], ["pack"], ["tts"], ["shop", "--shop", "mpc"]])
def test_no_target_prints_clipped_text_and_the_error_names_the_box(desk, target):
    text = f"cards:\n  - {{title: Fine, count: 9}}\n  - {{title: Long, count: 5, text: {'Draw. ' * 600}}}"
    found = desk.export("deck", text, "--target", *target).only
    assert found["line"] == 3 and "`text` box" in found["message"] and not (desk.folder / "out").exists()


def test_an_emoji_is_named(desk):
    assert "🎲 (U+1F3B2)" in desk.check("deck", "cards: [{title: Roll 🎲}]").only["message"]


def test_a_word_too_wide_is_found_among_longer_narrow_ones(desk):
    text = " ".join(["i" * 50] * 8 + ["**" + "W" * 20 + "**" + "W" * 20])
    assert desk.check("deck", f"cards: [{{text: {text}}}]").codes == ["text-overflow"]
    assert desk.check("deck", f"cards: [{{text: {'-'.join(['word'] * 40)}}}]").codes == []


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("cost: 2, code: 007, type: trap, rare: oui, count: 2", None),
        ("COST: 2.0, code: 123", None),
        ("cost: 6", "`Cost` must be at most 5, not `6`"),
        ("cost: two", "a whole number"),
        ("cost: ", "this card has no `Cost`"),
        ("cost: 1, code: 12", "of the form"),
        ("cost: 1, type: spel", "did you mean `spell`?"),
        ("cost: 1, weight: 3", "`fields` has no `weight`"),
    ],
)
def test_the_designers_own_schema(desk, card, words):
    outcome = desk.check("deck", f"{FIELDS}  - {{title: Rope, {card}}}")
    errors = [f"{d['line']} {d['message']} {d['help']}" for d in outcome.diagnostics if d["severity"] == "error"]
    assert [error.startswith("11 ") and words in error for error in errors] == ([True] if words else []), errors


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ("{cost: {$ref: other.json}}", "outside this deck"),
        ("{cost: {$ref: '#/$defs/none'}}", "leads nowhere"),
        ("{$ref: '#'}", "circle"),
        ("{cost: {maximun: 5}}", "`maximum`?"),
        ("{cost: {type: intger}}", "`intger`"),
        ("{cost: {pattern: '('}}", "`(`"),
        ("{cost: {pattern: '(?!a)'}}", "`not`"),
        ("{patternProperties: {a: {}}, unevaluatedProperties: false}", "`additionalProperties`"),
        ("{cost: integer}", "`properties`"),
    ],
)
def test_a_schema_that_would_check_nothing_is_an_error(desk, fields, words):
    desk.write("other.json", "{}")
    found = desk.check("deck", f"fields: {fields}\ncards: [{{title: Rope, cost: 1}}]").only
    assert (found["code"], found["line"]) == ("bad-fields-schema", 1) and words in found["words"]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ("{properties: {LONG: {$schema: 'http://json-schema.org/draft-07/schema#', pattern: SLOW}}}", "of the form"),
        ("{patternProperties: {SLOW: {}}, additionalProperties: false}", "`fields` has no"),
        ("{patternProperties: {SLOW: false, b$: {type: integer}}, additionalProperties: false}", "a whole number"),
    ],
)
def test_a_pattern_that_would_backtrack_for_ever_gives_its_answer(desk, fields, words):
    text = f"fields: {fields}\ncards: [{{title: Rope, LONG: LONG}}]\nallow: [unused-field]"
    assert words in desk.check("deck", text.replace("SLOW", "'^(a+)+$'").replace("LONG", "a" * 50 + "b")).only["words"]


def test_references_that_multiply_are_refused(desk):
    steps = ", ".join(
        f"d{n}: {{allOf: [{{$ref: '#/$defs/d{n + 1}'}}, {{$ref: '#/$defs/d{n + 1}'}}]}}" for n in range(40)
    )
    found = desk.check("deck", f"fields: {{$ref: '#/$defs/d0', $defs: {{{steps}, d40: {{}}}}}}").only
    assert "too many" in found["message"]


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("text: 2 <pièces>", "`<coin>`?"),
        ("text: <Etoile>", "`<star>`?"),
        ("text: <coeur>", "`<heart>`?"),
        ("icon: épée", "`sword`?"),
        ("icon: xylophone", "`playproof list layout`"),
    ],
)
def test_an_unknown_icon_leads_to_its_real_name(desk, card, words):
    assert words in desk.check("deck", f"cards: [{{{card}}}]").only["help"]


def test_list_names_every_icon(desk):
    assert "Étoile" in desk.run("list", "layout", "--lang", "fr").output
    listed = {piece["name"] for piece in desk.run("list", "layout", "--json").json["pieces"]}
    assert listed == {*stock_icons()} >= {*FRENCH_NAMES}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("cards: [{titel: Rope}]", "unknown-key"),
        ("cards: [{title: Rope, text: Draw, then play.}]", "unknown-key"),
        ("cards: [{title: {de: Seil}}]", "invalid-value"),
        ("cards: [Rope, {title: Net}]", "invalid-value"),
        ("cards: []", "invalid-value"),
        ("cards: [{title: Rope, count: -1}]", "invalid-value"),
        ("cards: [{title: Rope, count: [1, 2]}]", "invalid-value"),
        ("cards: [{title: Rope, count: 1, qty: 2}]", "repeated-name"),
        ("cards: [{title: {en: Rope}}]", "missing-translation"),
        ("cards:\n  - title: Rope\n    colour: #f00", "needs-quotes"),
        ("size: pokre", "unknown-name"),
        ("size: 2.5 x 3.5", "invalid-value"),
        ("layout: plane", "file-not-found"),
        ("defaults: {colour: rde}\ncards: [{title: A}, {title: B}]", "unknown-name"),
        ("defaults: {bakc: Gear}", "unused-field"),
    ],
)
def test_one_mistake_gives_one_diagnostic(desk, text, code):
    assert desk.check("deck", text).codes == [code]


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("art.png", png((900, 600))[:-40], "unusable-file"),
        ("art.png", b"not a picture", "unusable-file"),
        ("art.svg", "<svg", "unusable-file"),
        ("art.svg", "<html/>", "unusable-file"),
        ("art.svg", SVG.format('<image href="mine.png"/>'), "unusable-file"),
        ("art.svg", SVG.format('<filter id="f"><feImage x:href="mine.png"/></filter>'), "unusable-file"),
        ("art.svg", SVG.format("<text>Hi</text>"), "svg-text"),
        ("../art.png", png((900, 600)), "outside-root"),
    ],
    ids=range(8),
)
def test_a_picture_that_would_not_print_as_it_looks(desk, name, content, code):
    desk.write("mine.png", png((9, 9)))
    assert desk.check("deck", f"cards: [{{title: A, image: {desk.write(name, content)}}}]").found == [(code, 1)]


def test_a_table_must_be_inside_the_project(desk):
    assert desk.check("deck", f"cards: {desk.write('../cards.csv', 'title')}").codes == ["outside-root"]


def test_a_mistake_in_the_decks_own_keys_hides_none_in_its_cards(desk):
    text = "zzz: 1\nsheet: Gear\nsize: huge\ntotal: 9\ncards:\n  - {title: 🎲}"
    assert [line for _, line in desk.check("deck", text).found] == [1, 2, 3, 4, 6]
