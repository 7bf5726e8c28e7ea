"""The pages of a designer's own rules, in any game: triggers, counters' tracks and house rules.

A printer may give `rules_page` its sentences and tracks, or draw `track(data)` from track.typ in a page of its own.
It has nothing to do for house rules, nor for the notes on what it passed through `Press.wording`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

from playproof.authoring.printing.notes import FOR_THE_DESIGNER
from playproof.authoring.printing.press import Pooled, Press, Printout, Section
from playproof.schemas.language import COLON, NOTHING, Phrase, joined
from playproof.validators.document import Document
from playproof.validators.house_rules import caveat_sentence, house_rules_of
from playproof.validators.trigger_words import counter_name
from playproof.validators.triggers import Counters

# A rule's heading, which may be empty, and its text.
Entry = tuple[Phrase | str, Phrase | str]
Track = Mapping[str, object]

SPECIAL_RULES = Phrase("Special rules", "Règles spéciales")
HOUSE_RULES = Phrase("House rules", "Règles maison")
_HOUSE_RULE = Phrase("House rule", "Règle maison")
_PREVAILS = Phrase(
    "Where a house rule differs from another rule, it prevails.",
    "En cas de désaccord avec une autre règle, une règle maison l’emporte.",
)


def tracks_of(counters: Counters, press: Press) -> list[Track]:
    """For each counter, what `track` in track.typ draws. A game may put a remark in its `note`."""
    return [
        {
            "name": press.text(each.document, (*each.at, "name"), each.value.name or press.say(counter_name(key, {}))),
            "start": each.value.start,
            "max": each.value.max,
            "note": "",
        }
        for key, each in counters.items()
    ]


def rules_page(
    title: str,
    rules: Sequence[Entry],
    tracks: Sequence[Track] = (),
    heading: Phrase = SPECIAL_RULES,
    lead: Phrase = NOTHING,
) -> Section:
    """A list of rules, then tracks large enough for a marker. It runs on to more pages, so nothing overflows."""
    legend = Phrase(
        "Put a marker on the ringed number of each track. It never moves past either end.",
        "Posez un marqueur sur le nombre cerclé de chaque piste. Il n’en dépasse jamais les bouts.",
    )
    data = {"kicker": heading, "title": title, "lead": lead, "rules": rules, "tracks": tracks, "legend": legend}
    return Section("own-rules", data, joined([heading, title], COLON))


def _is_of_special_rules(section: Section) -> bool:
    return section.template == "own-rules" and section.data["kicker"] == SPECIAL_RULES


def add_house_rules(document: Document[Any], printout: Printout, press: Press) -> None:
    """Prints the house rules, and says in the notes that they were not played.

    They join the page of special rules if there is one, and else get their own.
    """
    rules = [(rule.name, press.text(rule.source, rule.at, rule.text)) for rule in house_rules_of(document)]
    if not rules:
        return
    sections = printout.sections
    special = next((n for n, one in enumerate(sections) if _is_of_special_rules(one)), None)
    if special is not None:
        data, named = sections[special].data, [(name or _HOUSE_RULE, text) for name, text in rules]
        lead = joined(filter(None, [data["lead"], _PREVAILS]), " ")
        sections[special] = replace(
            sections[special], data={**data, "lead": lead, "rules": [*cast(list[Entry], data["rules"]), *named]}
        )
    elif not printout.has_house_rules:
        own_pages = next((n for n, one in enumerate(sections) if isinstance(one, Pooled)), len(sections))
        sections.insert(own_pages, rules_page(printout.title, rules, heading=HOUSE_RULES, lead=_PREVAILS))
    if printout.notes:
        verdict, caveat = printout.notes[0], caveat_sentence(document)
        printout.notes[0] = replace(verdict, data={**verdict.data, "lead": joined([verdict.data["lead"], caveat], " ")})


def add_wording_notes(printout: Printout, press: Press) -> None:
    """Adds a page to the notes, with each of the designer's own sentences above the one that it replaced."""
    played = Phrase("As played: {rule}", "Règle jouée : {rule}")
    pairs = [(own, played(rule=generated)) for own, generated in dict.fromkeys(press.reworded)]
    press.reworded.clear()
    if pairs and press.options.notes:
        lead = Phrase(
            "The pack prints your words, here in bold. Check that each says the same as the rule that was played.",
            "Le pack imprime vos phrases, ici en gras. Vérifiez que chacune dit la même chose que la règle jouée.",
        )
        page = rules_page(printout.title, pairs, heading=Phrase("Your own wording", "Vos formulations"), lead=lead)
        printout.notes.append(replace(page, data={**page.data, "kicker": FOR_THE_DESIGNER}))
