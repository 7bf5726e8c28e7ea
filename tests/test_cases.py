"""The acceptance cases under cases/: each folder's cases.json lists commands and what they must do."""

import json
from pathlib import Path

import pytest
from decks.reading_back import lies_behind

CASES = [
    pytest.param(listing.parent, case, id=f"{listing.parent.name}/{' '.join(case['args'][:2])}")
    for listing in sorted((Path(__file__).parent / "cases").glob("*/cases.json"))
    for case in json.loads(listing.read_text(encoding="utf-8"))
]


def is_like(found, wanted):
    words = f"{found['message']} {found['help']}".lower()
    return (
        found["severity"] == wanted.get("severity", "error")
        and found["file"].endswith(wanted.get("file", ""))
        and ("lines" not in wanted or found["line"] in wanted["lines"])
        and all(word.lower() in words for word in wanted.get("mentions", ()))
    )


@pytest.mark.parametrize(("folder", "case"), CASES)
def test_case(desk, monkeypatch, folder, case):
    out = desk.folder / "out"
    monkeypatch.chdir(folder)
    outcome = desk.run(*(arg.replace("{out}", str(out)) for arg in case["args"]))
    assert outcome.status in case["exit"], outcome.output
    for key, wanted in case.get("json", {}).items():
        found = outcome.json[key]
        assert (sorted(found) if isinstance(found, list) else found) == wanted
    for wanted in case.get("diagnostics", ()):
        assert any(is_like(found, wanted) for found in outcome.diagnostics), outcome.output
    if "no_codes" in case:
        assert not set(outcome.codes) & set(case["no_codes"])
    assert not [words for words in case.get("never_says", ()) if words.casefold() in outcome.output.casefold()]
    if "errors" in case:
        assert [found["severity"] for found in outcome.diagnostics].count("error") == case["errors"], outcome.output
    if pdf := case.get("pdf"):
        printed = desk.printed(out / pdf["file"]).replace(" ", "").casefold()
        for phrase, times in pdf.get("text", {}).items():
            seen = printed.count(phrase.replace(" ", "").casefold())
            assert seen if times is None else seen == times, phrase
        if "pages" in pdf:
            assert len(desk.pages(out / pdf["file"])) == pdf["pages"]
        pages = desk.pages(out / pdf["file"])
        assert all(abs(page.get_width() - pdf.get("width", page.get_width())) <= 1 for page in pages)
        for front, back in pdf.get("behind", ()):
            assert lies_behind(pages, front, back)
    for name, banned in case.get("files", {}).items():
        content = (out / name).read_bytes()
        assert not [text for text in banned if text.encode() in content]
    if case.get("writes_nothing"):
        assert not out.exists()
