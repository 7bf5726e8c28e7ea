"""A trigger as the sentence that players read: when it fires, on what condition, and what then happens."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from playproof.authoring.games.contacts.printing import wording
from playproof.engine.contacts.referee import TIMES
from playproof.engine.contacts.scenario import Scenario
from playproof.schemas import nouns
from playproof.schemas.contacts.effects import Effect
from playproof.schemas.contacts.goal import Where
from playproof.schemas.contacts.triggers import (
    AGENTS_EVENTS,
    Announcement,
    Condition,
    Consequence,
    Placing,
    Spread,
    TerrainChange,
    Tokens,
    Trigger,
)
from playproof.schemas.language import AND, COLON, NOTHING, SEMICOLON, Phrase, counted, inflected, joined, listed
from playproof.schemas.model import KeyPath
from playproof.validators.contacts import goal_words
from playproof.validators.contacts.goal_words import (
    THE_ALIEN,
    Names,
    Reword,
    a_token,
    counter_name,
    look,
    narrowing_keys,
    on_place,
    place,
)
from playproof.validators.trigger_words import counter_test, how_often

_THIS_AGENT, _THAT_AGENT = Phrase("this Agent", "cet Agent"), Phrase("that Agent", "cet Agent")
_IT = Phrase("it", "il")
_ANNOUNCED = {
    "zone": (Phrase("its zone", "sa zone"), Phrase("the zone", "la zone")),
    "terrain": (Phrase("the terrain that it is on", "le terrain où il se trouve"), Phrase("the terrain", "le terrain")),
    "cell": (Phrase("its cell", "sa case"), Phrase("the cell", "la case")),
}
_DONE_TO_TOKENS = {
    "remove": Phrase(" is removed", " est retiré"),
    "switch_off": Phrase(" is turned face down", " est retourné face cachée"),
    "switch_on": Phrase(" is turned face up", " est remis face visible"),
}
_IN_SECRET = Phrase(" in secret", " en secret")
_PIECES = {
    "tokens": Phrase("those of tokens", "celles des pions"),
    "mission_cards": Phrase("those of Mission cards", "celles des cartes Mission"),
    "equipment": Phrase("those of equipment", "celles de l’équipement"),
    "agents": Phrase("those of Agents", "celles des Agents"),
}


def trigger_words(names: Names, trigger: Trigger, on_an_agent: bool = False) -> Phrase:
    """The generated sentence, whatever the trigger's own `text`."""
    return _Sentence(names, trigger, on_an_agent).whole()


def trigger_lines(
    names: Names, triggers: Sequence[Trigger], at: KeyPath, reword: Reword, on_an_agent: bool = False
) -> list[Phrase]:
    """What is printed of the `triggers` of the event or the piece that stands at `at`."""
    return [
        reword((*at, "triggers", index), trigger.text, trigger_words(names, trigger, on_an_agent))
        for index, trigger in enumerate(triggers)
    ]


def _on_days(days: Iterable[int], is_morning: bool) -> Phrase:
    first, *others = numbers = sorted(set(days))
    if len(others) > 1 and others[-1] - first == len(others):
        span = Phrase("from day {first} to day {last}", "du jour {first} au jour {last}")(first=first, last=others[-1])
        return Phrase("each morning ", "chaque matin ") + span if is_morning else span
    one, several = Phrase("on day ", "au jour "), Phrase("on days ", "aux jours ")
    if is_morning:
        one = Phrase("on the morning of day ", "au matin du jour ")
        several = Phrase("on the mornings of days ", "au matin des jours ")
    return (several if others else one) + listed(numbers)


def _without(subject: Phrase, clause: Phrase) -> Phrase | None:
    """What `clause` says of `subject`, if it starts with it."""
    if clause.en.startswith(subject.en + " ") and clause.fr.startswith(subject.fr + " "):
        return Phrase(clause.en[len(subject.en) + 1 :], clause.fr[len(subject.fr) + 1 :])
    return None


def _elided(word: Phrase, clause: Phrase) -> Phrase:
    """`word` then `clause`, with the French « qu’un » and « s’il »."""
    short = {("que", "un"): "qu’", ("si", "il"): "s’"}.get((word.fr.split()[-1], clause.fr.split()[0]))
    start = word.fr.removesuffix(word.fr.split()[-1]) + short if short else word.fr + " "
    return Phrase(f"{word.en} {clause.en}", start + clause.fr)


@dataclass
class _Sentence:
    names: Names
    trigger: Trigger
    on_an_agent: bool
    # The subject of the latest clause, if "it" can only mean that.
    subject: Phrase | None = None

    @property
    def is_agents_deed(self) -> bool:
        return self.trigger.when.event in AGENTS_EVENTS

    @property
    def agent(self) -> Phrase | None:
        """The Agent concerned."""
        return _THIS_AGENT if self.on_an_agent else _THAT_AGENT if self.is_agents_deed else None

    @property
    def who(self) -> Phrase:
        """Who stands on `here`."""
        return self.agent or THE_ALIEN

    @property
    def may_be_a_tokens_deed(self) -> bool:
        tokens = [kind for _, kind in self.names.tokens] if isinstance(self.names, Scenario) else None
        return self.trigger.when.detected and (tokens is None or any(kind.detects is not None for kind in tokens))

    def whole(self) -> Phrase:
        trigger, tests = self.trigger, list(map(self._test, self.trigger.conditions))
        effects = list(self._effects()) or [Phrase("nothing happens", "rien ne se passe")]
        parts = [_on_days(trigger.on_days, trigger.when.morning)] if trigger.on_days else []
        is_counted = False
        if not (deed := self._deed()):
            parts += self._moment(names_the_alien=not _without(THE_ALIEN, (tests or effects)[0]))
        elif trigger.times and not (tests or parts):
            first = Phrase("the first {n} times", "les {n} premières fois que")(n=trigger.times)
            parts = [_elided(first if trigger.times > 1 else Phrase("the first time", "la première fois que"), deed)]
            is_counted = True
        else:
            parts.append(Phrase("when ", "quand ") + deed)
        if tests:
            parts.append(_elided(Phrase("if", "si"), joined(self._chained(tests), AND)))
            self.subject = None if self.agent else self.subject
        clauses = self._chained(effects)
        is_long = len(clauses) > 2 or any("," in clause.en + clause.fr for clause in clauses)
        parts.append(joined(clauses, SEMICOLON if is_long else Phrase(", and ", ", et ")))
        return wording.sentences([joined(parts, ", "), *self._afterthoughts(is_counted)])

    def _deed(self) -> Phrase | None:
        """The event as a clause that can follow "when", unless it reads better as a `_moment`."""
        when, agent = self.trigger.when, _THIS_AGENT if self.on_an_agent else Phrase("an Agent", "un Agent")
        if when.camp and narrowing_keys(when.camp):
            self.subject = THE_ALIEN
            return Phrase("the Alien camps ", "l’Alien campe ") + self._on(when.camp)
        if when.fetch:
            self.subject = THE_ALIEN
            return Phrase("the Alien picks up ", "l’Alien ramasse ") + a_token(self.names, when.fetch)
        if when.visit:
            self.subject = self.agent
            there = Phrase(" ", " ") + self._on(when.visit) if narrowing_keys(when.visit) else NOTHING
            return agent + Phrase(" ends its move", " termine son déplacement") + there
        if when.captured:
            return agent + Phrase(" captures the Alien", " capture l’Alien")
        by_token = Phrase(" or a token", " ou un pion") if self.may_be_a_tokens_deed else NOTHING
        return agent + by_token + Phrase(" detects the Alien", " détecte l’Alien") if when.detected else None

    def _moment(self, names_the_alien: bool) -> Iterator[Phrase]:
        """The morning, or the end of a move. It `names_the_alien` where the next clause does not."""
        when, is_dated = self.trigger.when, bool(self.trigger.on_days)
        if when.morning:
            yield from [] if is_dated else [Phrase("each morning", "chaque matin")]
        elif when.steps:
            after = Phrase("after a move of {steps} or more", "après un déplacement de {steps} ou plus")
            if names_the_alien:
                after = Phrase("after the Alien moves {steps} or more", "après un trajet de l’Alien de {steps} ou plus")
            yield after(steps=counted(when.steps, nouns.STEP))
        elif when.cross and narrowing_keys(when.cross):
            whose = Phrase(" of the Alien", " de l’Alien") if names_the_alien else NOTHING
            after = Phrase("after a move{whose} that enters ", "après un déplacement{whose} qui passe par ")
            yield after(whose=whose) + place(self.names, when.cross, who=self.who)
        elif names_the_alien:
            yield Phrase("after the Alien's move", "après le déplacement de l’Alien")
        elif is_dated:
            yield Phrase("after its move", "après son déplacement")
        else:
            yield Phrase("after each move", "après chaque déplacement")

    def _afterthoughts(self, is_counted: bool) -> Iterator[Phrase]:
        trigger = self.trigger
        if self.may_be_a_tokens_deed and not self.on_an_agent:
            if any(where.here for _, where in trigger.places(())):
                yield Phrase(
                    "if it was a token, count from the Alien's cell instead",
                    "si c’est un pion, partez plutôt de la case de l’Alien",
                )
            if any(effect.agent for effect in trigger.then):
                yield Phrase("a token's detection affects no Agent", "la détection d’un pion n’affecte aucun Agent")
        lasting = [effect.rules for effect in trigger.then if effect.rules and effect.days != 1]
        is_single = trigger.times == 1 or (len(trigger.on_days) == 1 and not self.is_agents_deed)
        if not is_single and any(one.alien_extra_steps or one.agent_extra_steps or one.scan_range for one in lasting):
            yield Phrase("this adds up each time", "cet effet est cumulatif")
        if trigger.times and not is_counted:
            yield Phrase("this happens ", "cela arrive ") + how_often(trigger.times)

    def _chained(self, clauses: Sequence[Phrase]) -> list[Phrase]:
        """Clauses that follow one another about the Alien, or about the Agent, share one subject."""
        subjects, parts = list(filter(None, [THE_ALIEN, self.agent])), []
        for subject, group in groupby(clauses, lambda one: next((who for who in subjects if _without(who, one)), None)):
            if subject:
                said = listed(_without(subject, clause) for clause in group)
                parts.append((_IT if subject == self.subject else subject) + " " + said)
            else:
                parts += group
            self.subject = subject
        return parts

    def _on(self, where: Where) -> Phrase:
        return on_place(self.names, where, who=self.who)

    def _test(self, test: Condition) -> Phrase:
        if test.alien:
            return Phrase("the Alien is ", "l’Alien se trouve ") + self._on(test.alien)
        if not test.counter:
            return Phrase("the Alien carries ", "l’Alien porte ") + a_token(self.names, test.carrying or "")
        return Phrase("", "le compteur ") + counter_test(test, goal_words.counters_of(self.names))

    def _effects(self) -> Iterator[Phrase]:
        """In the order in which they are played: a trigger's counters all move before anything else."""
        for effect in self.trigger.then:
            for name in dict.fromkeys(effect.counters):
                if name in effect.set or effect.add[name]:
                    yield self._counting(name, effect.set.get(name), effect.add.get(name, 0))
        for effect in self.trigger.then:
            yield from self._others(effect)

    def _counting(self, name: str, value: int | None, change: int) -> Phrase:
        counter = goal_words.counters_of(self.names).get(name)
        if value is not None:
            done = Phrase("sets {counter} to {n}", "met {counter} à {n}"), Phrase("goes to {n}", "passe à {n}")
        elif change > 0:
            done = Phrase("adds {n} to {counter}", "ajoute {n} {to}"), Phrase("goes up by {n}", "augmente de {n}")
        else:
            done = Phrase("takes {n} from {counter}", "retire {n} {to}"), Phrase("goes down by {n}", "baisse de {n}")
        number, named = abs(change) if value is None else max(0, value + change), counter_name(self.names, name)
        by_alien = done[0](n=number, counter=named, to=Phrase("", "au" + named.fr.removeprefix("le")))
        if counter and counter.secret:
            return Phrase("the Alien secretly ", "l’Alien ") + by_alien + Phrase("", _IN_SECRET.fr)
        if self.agent or self.trigger.when.morning:
            return named + " " + done[1](n=number)
        return THE_ALIEN + " " + by_alien

    def _others(self, effect: Consequence) -> Iterator[Phrase]:
        if effect.rules:
            yield from self._lasting(effect.rules, wording.EACH_AGENT, self._duration(effect.days, always=True))
        if effect.terrain:
            yield self._turning(effect.terrain) + self._duration(effect.days)
        if effect.spread:
            yield self._spreading(effect.spread) + self._duration(effect.days)
        for key, tokens in effect.tokens.items():
            yield self._placing(tokens) if isinstance(tokens, Placing) else self._handling(key, tokens)
        if effect.announce:
            yield Phrase("the Alien ", "l’Alien ") + self._announcement(effect.announce)
        if effect.agent and self.agent:
            yield from self._lasting(effect.agent, self.agent, self._turns(effect.days))
        if effect.survive:
            yield Phrase(
                "the Alien escapes (it can't be captured again until it has moved)",
                "l’Alien s’échappe (il ne peut plus être capturé avant de s’être déplacé)",
            )
        if effect.win == "alien":
            yield Phrase("the Alien wins at once", "l’Alien gagne aussitôt")
        elif effect.win:
            yield Phrase("the Agents win at once", "les Agents gagnent aussitôt")

    def _lasting(self, effect: Effect, agents: Phrase, duration: Phrase) -> Iterator[Phrase]:
        changes = list(wording.effect_words(self.names, effect, agents))
        if len(changes) == 1 and "," not in changes[0].en + changes[0].fr:
            yield changes[0] + duration
        elif changes:
            yield Phrase(duration.en.lstrip(), duration.fr.lstrip()) + ", " + listed(replace(self)._chained(changes))

    def _duration(self, days: int | None, always: bool = False) -> Phrase:
        """A change to the board is for good unless it says otherwise; one to the rules `always` says."""
        if self.trigger.when.morning:
            if days:
                several = Phrase(" for {n} days, today included", " pendant {n} jours, celui-ci compris")(n=days)
                return Phrase(" for that day", " pour la journée") if days == 1 else several
            return Phrase(" for the rest of the game", " jusqu’à la fin de la partie") if always else NOTHING
        if days:
            several = Phrase(" for the next {n} days", " pendant les {n} jours suivants")(n=days)
            return Phrase(" on the next day only", " le lendemain seulement") if days == 1 else several
        return Phrase(" from the next day on", " à partir du lendemain") if always else NOTHING

    def _turns(self, days: int | None) -> Phrase:
        if not days and self.is_agents_deed:
            return Phrase(" for the rest of its turn", " jusqu’à la fin de son tour")
        several = Phrase(" on its next {n} turns", " à ses {n} prochains tours")(n=days)
        return several if days and days > 1 else Phrase(" on its next turn", " à son prochain tour")

    def _turning(self, change: TerrainChange) -> Phrase:
        where, keys = change.of, narrowing_keys(change.of)
        cells, terrain = place(self.names, where, "every", self.who), look(self.names, change.becomes)
        is_plural = keys == ["cells"] and len(where.cells) > 1 and cells.fr[0].isupper()
        if keys == ["near"] and where.near and where.near.within == 1 and narrowing_keys(where.near.of) == ["here"]:
            cells = place(self.names, where.near.of, who=self.who) + Phrase(" and those next to it", " et ses voisines")
            is_plural = True
        if self._may_have_shifted(where):
            cells += Phrase(" (terrain and tokens as at set-up)", " (terrain et pions comme à la mise en place)")
        if is_plural:
            return cells + Phrase(" become ", " deviennent des ") + inflected(2, terrain.noun)
        return cells + Phrase(" becomes ", " devient ") + terrain.one

    def _may_have_shifted(self, where: Where) -> bool:
        """Whether the cells of the set-up, which are the ones meant, may not be those of the day."""
        parts = [part for _, part in where.walk(())]
        if any(part.token for part in parts) or not isinstance(self.names, Scenario):
            return any(part.token or part.terrain for part in parts)
        dated, effects = self.names.file.event.changes, self.names.triggers.effects
        changes = [*(one.terrain for one in dated), *(one.terrain for one in effects), *(one.spread for one in effects)]
        is_alone = sum(map(bool, changes)) == 1
        return any(part.terrain for part in (parts[1:] if is_alone else parts))

    def _spreading(self, spread: Spread) -> Phrase:
        over, terrain = spread.over or Where.model_construct(anywhere=True), look(self.names, spread.terrain).one
        if not (over.near or over.here or over.cells):
            grows = Phrase(
                "{cells} that touches {terrain} becomes one too", "{cells} qui touche {terrain} devient {terrain}"
            )
            return grows(cells=place(self.names, over, "every"), terrain=terrain)
        grows = Phrase(
            "every cell that touches {terrain} and is {place} becomes {terrain}",
            "chaque case qui touche {terrain} et qui est {place} devient {terrain}",
        )
        return grows(terrain=terrain, place=place(self.names, over, who=self.who))

    def _secrecy(self, name: str) -> Phrase:
        tokens = [token for token, _ in self.names.tokens] if isinstance(self.names, Scenario) else []
        called = [token for token in tokens if token.is_called(name)]
        return _IN_SECRET if called and all(token.secret for token in called) else NOTHING

    def _placing(self, placing: Placing) -> Phrase:
        done = Phrase("{token} is placed{secretly} {there}", "{token} est posé{secretly} {there}")
        if narrowing_keys(placing.at) == ["here"] and not self.agent:
            done = Phrase(
                "the Alien leaves {token} on its cell{secretly}", "l’Alien laisse{secretly} {token} sur sa case"
            )
        there = on_place(self.names, placing.at, "every", self.who)
        if len(placing.at.cells) > 1 and there.fr.startswith("en "):
            there = Phrase("on each of ", "sur chacune des cases ") + place(self.names, placing.at, "every")
        return done(token=a_token(self.names, placing.token), secretly=self._secrecy(placing.token), there=there)

    def _handling(self, key: str, tokens: Tokens) -> Phrase:
        keys = narrowing_keys(tokens.at) if tokens.at else []
        which = (
            Phrase("any {name} token", "tout pion {name}")
            if keys
            else Phrase("every {name} token", "chaque pion {name}")
        )
        which = which(name=goal_words.quoted_tokens(self.names, [tokens.token]))
        if tokens.at and keys:
            which += Phrase(" ", " situé ") + self._on(tokens.at)
        return which + _DONE_TO_TOKENS[key] + self._secrecy(tokens.token)

    def _announcement(self, told: Announcement) -> Phrase:
        if told.counter:
            return Phrase("announces the value of ", "annonce la valeur ") + goal_words.of(
                counter_name(self.names, told.counter)
            )
        its, the = _ANNOUNCED[str(told.camp)]
        if told.days_ago == 1:
            its = the + Phrase(" of its previous camp", " de son campement précédent")
        elif told.days_ago:
            its = the + Phrase(" where it camped {n} moves ago", " où il campait {n} déplacements plus tôt")(
                n=told.days_ago
            )
        return Phrase("names ", "annonce ") + its


def order_of_play(scenario: Scenario) -> Iterator[Phrase]:
    """What players must know to play this file's triggers, and no more."""
    own, event = scenario.triggers, scenario.file.event
    moments = [time for trigger in own.written for time in TIMES[trigger.when.event]]
    later = [effect for trigger in own.written if not trigger.when.morning for effect in trigger.then]
    if len(moments) > len(set(moments)):
        pieces = [words for key, words in _PIECES.items() if any(owner.key == key for owner in own.owners)]
        order = Phrase(
            "rules that apply together are played once each, in the order written",
            "les règles qui s’appliquent ensemble se jouent une fois chacune, dans l’ordre où elles sont écrites",
        )
        steps = [Phrase("the numbered ones", "celles qui sont numérotées")] * bool(event.triggers) + pieces
        yield order + (COLON + joined(steps, Phrase(", then ", ", puis ")) if steps[1:] else NOTHING)
    if "morning" in moments and (scenario.drifting or event.changes or any(token.route for token in event.tokens)):
        yield Phrase(
            "the morning's rules come after the day's changes, once tokens have moved",
            "les règles du matin viennent après les changements du jour et le déplacement des pions",
        )
    if "morning" in moments and event.die:
        yield Phrase("roll the Alien die after the morning's rules", "le dé Alien se lance après les règles du matin")
    if any(trigger.when.steps for trigger in own.written):
        yield Phrase(
            "a move is measured in steps spent, not in cells",
            "un déplacement se mesure en pas dépensés, et non en cases",
        )
    if any(trigger.when.visit for trigger in own.written):
        yield Phrase(
            "a rule about an Agent's move comes before its skill",
            "une règle liée au déplacement d’un Agent précède sa compétence",
        )
    if any(effect.terrain or effect.spread or effect.tokens for effect in later):
        delay = Phrase(
            "a change to the terrain or the tokens is made at once, but counts only from the next day",
            "un changement de terrain ou de pions se fait aussitôt, mais ne compte qu’à partir du lendemain",
        )
        yield delay + (Phrase(" (except in the morning)", " (sauf le matin)") if "morning" in moments else NOTHING)
    if any(effect.win for effect in own.effects) or any(
        goal.counter for _, goal in scenario.file.mission.goal.walk(())
    ):
        yield Phrase("the mission is judged after these rules", "la mission se juge après ces règles")
    has_secrets = own.secret_counters or scenario.tokens_hidden_from("agents") or "move" in moments
    if own.written and (has_secrets or any(not one.counter for each in own.written for one in each.conditions)):
        yield Phrase(
            "the Alien plays the rules that depend on its secrets, and reveals every effect that is not secret",
            "l’Alien applique les règles qui dépendent de ses secrets, et en révèle tous les effets non secrets",
        )
