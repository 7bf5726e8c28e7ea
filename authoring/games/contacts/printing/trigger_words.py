"""A trigger as the sentence that players read: when it fires, on what condition, and what then happens."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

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
from playproof.schemas.language import AND, COLON, NOTHING, OR, SEMICOLON, Phrase, counted, joined, listed
from playproof.schemas.model import KeyPath
from playproof.validators.contacts import goal_words
from playproof.validators.contacts.goal_words import (
    IT,
    THE_ALIEN,
    Names,
    Reword,
    a_token,
    cells_of,
    counter_name,
    narrowing_keys,
    on_place,
    place,
)
from playproof.validators.trigger_words import counter_test, how_often

_THIS_AGENT, _THAT_AGENT = Phrase("this Agent", "cet Agent"), Phrase("that Agent", "cet Agent")
_ANNOUNCED = {
    "zone": (Phrase("its zone", "sa zone"), Phrase("the zone", "la zone")),
    "terrain": (Phrase("its terrain", "le terrain de sa case"), Phrase("the terrain", "le terrain")),
    "cell": (Phrase("its cell", "sa case"), Phrase("the cell", "la case")),
}
# As it happens by itself, and as the Alien does it.
_DONE_TO_TOKENS = {
    "remove": (Phrase("{it} is removed", "{it} est retiré"), Phrase("removes {it}", "retire {it}")),
    "switch_off": (
        Phrase("{it} is turned face down", "{it} est retourné face cachée"),
        Phrase("turns {it} face down", "retourne face cachée {it}"),
    ),
    "switch_on": (
        Phrase("{it} is turned face up", "{it} est remis face visible"),
        Phrase("turns {it} face up", "remet face visible {it}"),
    ),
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
    one, several = Phrase("on day ", "le jour "), Phrase("on days ", "les jours ")
    if is_morning:
        one = Phrase("on the morning of day ", "au matin du jour ")
        several = Phrase("on the mornings of days ", "au matin des jours ")
    return (several if others else one) + listed(numbers)


def _elided(word: Phrase, clause: Phrase) -> Phrase:
    """`word` then `clause`, with the French « qu’un », « qu’il » and « s’il »."""
    short = {("que", "un"): "qu’", ("que", "il"): "qu’", ("si", "il"): "s’"}.get(
        (word.fr.split()[-1], clause.fr.split()[0])
    )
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
            parts += self._moment(names_the_alien=not wording.without(THE_ALIEN, (tests or effects)[0]))
        elif trigger.times and not (tests or parts):
            first = Phrase("the first {n} times", "les {n} premières fois que")(n=trigger.times)
            parts = [_elided(first if trigger.times > 1 else Phrase("the first time", "la première fois que"), deed)]
            is_counted = True
        else:
            parts.append(Phrase("when ", "quand ") + deed)
        if tests and deed:
            parts[-1] = joined(
                [parts[-1], *(_elided(Phrase("and", "et que"), one) for one in self._chained(tests))], " "
            )
        elif tests:
            parts.append(_elided(Phrase("if", "si"), joined(self._chained(tests), AND)))
        if tests:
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
        if when.steps:
            self.subject = THE_ALIEN
            long = Phrase(
                "the Alien ends a move of {steps} or more", "l’Alien termine un déplacement de {steps} ou plus"
            )
            return long(steps=counted(when.steps, nouns.STEP))
        if when.cross and narrowing_keys(when.cross):
            self.subject = THE_ALIEN
            through = Phrase("the Alien ends a move that entered ", "l’Alien termine un déplacement passant par ")
            return through + place(self.names, when.cross, who=self.who)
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
        elif names_the_alien:
            yield Phrase("after the Alien moves", "après le déplacement de l’Alien")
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
            yield Phrase("this effect is cumulative", "cet effet est cumulatif")
        if trigger.times and not is_counted:
            yield Phrase("this rule applies ", "cette règle s’applique ") + how_often(trigger.times)

    def _chained(self, clauses: Sequence[Phrase]) -> list[Phrase]:
        """Clauses that follow one another about the Alien, or about the Agent, share one subject."""
        parts = []
        for subject, said in wording.by_subject(clauses, *filter(None, [THE_ALIEN, self.agent])):
            parts.append((IT if subject == self.subject else subject) + " " + said if subject else said)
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
            done = Phrase("adds {n} to {counter}", "ajoute {n} {counter}"), Phrase("goes up by {n}", "augmente de {n}")
        else:
            done = (
                Phrase("takes {n} from {counter}", "retire {n} {counter}"),
                Phrase("goes down by {n}", "baisse de {n}"),
            )
        number, named = abs(change) if value is None else max(0, value + change), counter_name(self.names, name)
        to_counter = Phrase(named.en, "au" + named.fr.removeprefix("le"))
        by_alien = done[0](n=number, counter=to_counter if value is None else named)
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
        # Nothing else is named between the Alien and its cell.
        is_plain = not (self.agent or self.trigger.when.morning or self.trigger.conditions or self.trigger.then[1:])
        who = IT if is_plain and not self.trigger.then[0].counters else self.who
        cells = place(self.names, where, "every", who)
        is_plural = keys == ["cells"] and cells.fr[0].isupper() and " " in cells.en
        if keys == ["near"] and where.near and where.near.within == 1 and narrowing_keys(where.near.of) == ["here"]:
            cells = place(self.names, where.near.of, who=who) + Phrase(" and those next to it", " et ses voisines")
            is_plural = True
        if self._may_have_shifted(where):
            cells += Phrase(" (terrain and tokens as at set-up)", " (terrain et pions comme à la mise en place)")
        if is_plural:
            return cells + Phrase(" become ", " deviennent ") + cells_of(self.names, [change.becomes], None)
        return cells + Phrase(" becomes ", " devient ") + cells_of(self.names, [change.becomes])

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
        over, terrain = spread.over or Where.model_construct(anywhere=True), cells_of(self.names, [spread.terrain])
        if not (over.near or over.here or over.cells):
            grows = Phrase(
                "{cells} next to {terrain} becomes one too", "{cells} qui touche {terrain} en devient une à son tour"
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
        if there.fr.startswith("en ") and there.en.count(" ") > 1:
            there = Phrase("on each of ", "sur chacune des cases ") + place(self.names, placing.at, "every")
        return done(token=a_token(self.names, placing.token), secretly=self._secrecy(placing.token), there=there)

    def _handling(self, key: str, tokens: Tokens) -> Phrase:
        when, keys = self.trigger.when, narrowing_keys(tokens.at) if tokens.at else []
        passive, active = _DONE_TO_TOKENS[key]
        is_the_aliens, secretly = not (self.agent or when.morning), self._secrecy(tokens.token)
        any_there, every = (
            Phrase("any {name} token", "tout pion {name}"),
            Phrase("every {name} token", "chaque pion {name}"),
        )
        which = (any_there if keys else every)(name=goal_words.token_labels(self.names, [tokens.token]))
        stop = when.visit or (when.camp if is_the_aliens else None)
        if keys == ["here"] and stop and stop.token == (tokens.token,):
            which = Phrase("that token", "ce pion")
            # An Agent that has felt the token knows of it.
            secretly = NOTHING if any(effect.agent for effect in self.trigger.then) else secretly
        elif tokens.at and keys:
            which += Phrase(" ", " situé ") + on_place(self.names, tokens.at, who=IT if is_the_aliens else self.who)
        return (THE_ALIEN + " " + active(it=which) if is_the_aliens else passive(it=which)) + secretly

    def _announcement(self, told: Announcement) -> Phrase:
        if told.counter:
            return Phrase("announces the value of ", "annonce la valeur ") + goal_words.of(
                counter_name(self.names, told.counter)
            )
        its, the = _ANNOUNCED[str(told.camp)]
        if told.days_ago == 1:
            its = the + Phrase(" of its previous camp", " de son campement précédent")
        elif told.days_ago and not self.trigger.when.morning:
            earlier = Phrase(" where it camped {n} days earlier", " où il campait {n} jours plus tôt")
            its = the + earlier(n=told.days_ago)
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
            "if several rules apply at once, resolve each of them once, in order",
            "si plusieurs règles s’appliquent à la fois, résolvez chacune une fois, dans l’ordre",
        )
        steps = [Phrase("the numbered ones", "celles qui sont numérotées")] * bool(event.triggers) + pieces
        yield order + (COLON + joined(steps, Phrase(", then ", ", puis ")) if steps[1:] else NOTHING)
    is_dated = any(change.from_day > 1 or change.to_day for change in event.changes)
    if "morning" in moments and (scenario.drifting or is_dated or any(token.route for token in event.tokens)):
        yield Phrase(
            "each morning, first make that day's changes and move any tokens, then resolve the morning's rules",
            "chaque matin, faites d’abord les changements du jour et déplacez les pions, puis résolvez les règles du "
            "matin",
        )
    if "morning" in moments and event.die:
        yield Phrase("roll the Alien die after the morning's rules", "le dé Alien se lance après les règles du matin")
    if any(trigger.when.steps for trigger in own.written):
        yield Phrase(
            "count the steps spent on a move, not its cells",
            "comptez les pas dépensés, et non les cases parcourues",
        )
    if any(trigger.when.visit for trigger in own.written):
        yield Phrase(
            "resolve the effects of an Agent's move before it uses its skill",
            "résolvez les effets du déplacement d’un Agent avant sa compétence",
        )
    changed = {
        Phrase("the terrain", "de terrain"): any(effect.terrain or effect.spread for effect in later),
        Phrase("the tokens", "de pions"): any(effect.tokens for effect in later),
    }
    if any(changed.values()):
        delay = Phrase(
            "make any change to {what} at once: it takes effect the next day",
            "tout changement {what} se fait aussitôt, mais ne prend effet que le lendemain",
        )(what=listed((words for words, is_changed in changed.items() if is_changed), OR))
        yield delay + (Phrase(" (except in the morning)", " (sauf le matin)") if "morning" in moments else NOTHING)
    if any(effect.win for effect in own.effects) or any(
        goal.counter for _, goal in scenario.file.mission.goal.walk(())
    ):
        yield Phrase(
            "resolve these rules before you check the mission", "résolvez ces règles avant de vérifier la mission"
        )
    # Everyone knows that the Alien has moved, but not how or where.
    moves = (trigger.when for trigger in own.written if "move" in TIMES[trigger.when.event])
    is_unseen = any(not when.camp or narrowing_keys(when.camp) for when in moves)
    is_unseen = is_unseen or any(where.here for trigger in own.written for _, where in trigger.places(()))
    has_secrets = own.secret_counters or scenario.tokens_hidden_from("agents") or is_unseen
    if own.written and (has_secrets or any(not one.counter for each in own.written for one in each.conditions)):
        yield Phrase(
            "if only the Alien knows that a rule applies, it resolves it and announces any effect that is not secret",
            "si l’Alien est seul à savoir qu’une règle s’applique, il la résout et en annonce les effets non secrets",
        )
