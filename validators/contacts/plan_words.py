"""A plan, in a sentence."""

from collections.abc import Sequence

from playproof.engine.contacts.plans import AgentsPlan, AlienPlan, Patrol, Plan
from playproof.engine.contacts.scenario import Scenario
from playproof.engine.core.board import Mask
from playproof.schemas.language import NOTHING, SEMICOLON, Phrase, joined, listed

MOST_CELLS_NAMED = 8
_DUTIES = {
    "": Phrase("stands on {cells} {when}", "se tient en {cells} {when}"),
    "capture": Phrase("covers {cells} {when}", "couvre {cells} {when}"),
    "detect": Phrase("searches {cells} {when}", "fouille {cells} {when}"),
    "block": Phrase("bars {cells} {when}", "barre {cells} {when}"),
}


def plan_in_words(scenario: Scenario, plan: Plan) -> Phrase:
    return _moves(scenario, plan) if isinstance(plan, AlienPlan) else _patrols(scenario, plan)


def _moves(scenario: Scenario, plan: AlienPlan) -> Phrase:
    name, line = scenario.board.name, plan.line
    if len(line.moves) == 1 and (route := line.moves[0].route):
        moves = Phrase("goes through {cells}", "passe par {cells}")(cells=listed(map(name, route)))
    else:
        camps = listed(map(name, line.camps[1:]))
        moves = Phrase("camps on {cells}, in that order", "campe en {cells}, dans cet ordre")(cells=camps)
    replies, adapts = plan.replies, False
    while replies and not adapts:
        adapts, replies = len({reply.move.camp for reply in replies}) > 1, replies[0].then
    if adapts:
        moves += Phrase(", or elsewhere if its way is closed", ", ou ailleurs si sa route est fermée")
    return Phrase("the Alien starts on {start} and {moves}", "l’Alien part de {start} et {moves}")(
        start=name(plan.start), moves=moves
    )


def _patrols(scenario: Scenario, plan: AgentsPlan) -> Phrase:
    if not (busy := [patrol for patrol in plan.patrols if any(patrol.duties)]):
        return Phrase("their goal is met before they move", "leur but est atteint avant qu’ils bougent")
    sentence = joined((_patrol(scenario, patrol) for patrol in busy), SEMICOLON)
    if plan.detects:
        return sentence + Phrase("; one detection fails the mission", " ; une détection fait échouer la mission")
    relays = Phrase(
        ", with no detection that would earn the Alien the Oracle",
        ", sans détection qui vaudrait l’Oracle à l’Alien",
    )
    return sentence + (relays if plan._replace(patrols=tuple(busy)).has_relays(scenario.days // 2) else NOTHING)


def _patrol(scenario: Scenario, patrol: Patrol) -> Phrase:
    days_of: dict[tuple[str, Mask], list[int]] = {}
    # An Agent covers the cell that it stands on, which is the shorter way to say it if it also captures from afar.
    captures = any(turn.verb == "capture" for turn in patrol.turns)
    for day, (turn, duty) in enumerate(zip(patrol.turns[1:], patrol.duties[1:], strict=False), 1):
        barred = duty & turn.area if turn.verb == "block" else 0
        covers = "detect" if turn.verb == "detect" else "capture" * captures
        for verb, cells in (("block", barred), (covers, duty & ~barred)):
            if cells:
                days_of.setdefault((verb, cells), []).append(day)
    start = Phrase("{agent} starts on {city}", "{agent} part de {city}")(
        agent=scenario.catalogue.agents[patrol.agent].name.phrase, city=scenario.board.name(patrol.turns[0].cell)
    )
    duties = (
        _DUTIES[verb](cells=listed(scenario.board.names(cells), most=MOST_CELLS_NAMED), when=_on_days(days))
        for (verb, cells), days in days_of.items()
    )
    return listed([start, *duties])


def _on_days(days: Sequence[int]) -> Phrase:
    if len(days) == 1:
        return Phrase("on day {day}", "au jour {day}")(day=days[0])
    if len(days) > 2 and days[-1] - days[0] < len(days):
        return Phrase("on days {first} to {last}", "du jour {first} au jour {last}")(first=days[0], last=days[-1])
    return Phrase("on days {days}", "aux jours {days}")(days=listed(days))
