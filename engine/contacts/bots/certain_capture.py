"""Finds a capture that can't fail: the Agents who have yet to play try, between them, every cell that is possible."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from playproof.engine.contacts import cards
from playproof.engine.contacts.agents import MoveAgent, UseSkill, abilities_of, skills_on
from playproof.engine.contacts.areas import CompiledSkill
from playproof.engine.contacts.bots.repertoire import Repertoire, legal_options, repertoire
from playproof.engine.contacts.days import AgentsTurn
from playproof.engine.contacts.table import Table
from playproof.engine.core.actions import Action
from playproof.engine.core.board import Cell, Mask, mask_of, union

if TYPE_CHECKING:
    from playproof.schemas.contacts.components import Card

# A card is thought of only when the team falls short by no more cells than this.
_CELLS_A_CARD_ADDS = 2
_MOST_NETS_TRIED = 500
_MOST_TRIED = attrgetter("most_tried")
Skills = tuple[CompiledSkill, ...]


class Net(NamedTuple):
    """The possible cells that one way of playing tries, the cell where it leaves its Agent, and its first action."""

    cells: Mask
    end: Mask
    action: Action


def certain_capture(table: Table, possible: Mask, with_cards: bool = True) -> Action | None:
    """The next action of such a capture, with a card if it needs one."""
    question, most, reach = table.steps[0], 0, 0
    for slot in _movers(table):
        forms = _repertoires(table, slot)
        most, reach = most + max(map(_MOST_TRIED, forms)), reach | union([can.can_try for can in forms])
    for step in _under_way(table):
        for _, aims in step.aims(table, "capture") if isinstance(step, UseSkill) else ():
            cells, size = aims.extent
            most, reach = most + size, reach | cells
    shortfall = possible.bit_count() - most
    if shortfall <= 0 and not possible & ~reach and (nets := _sweep(table, possible)):
        return nets[0].action
    if shortfall > _CELLS_A_CARD_ADDS or not (with_cards and cards.may_still_play(table, "agents")):
        return None
    if (possible & ~table.scenario.board.within(reach, 1)).bit_count() > _CELLS_A_CARD_ADDS:
        return None
    catalogue = table.scenario.catalogue
    for name in (name for name in table.hands["agents"] if _may_add_cells(catalogue.equipment[name])):
        for action in () if isinstance(question, MoveAgent) else cards.uses(table, name, catalogue.equipment[name]):
            after = table.copy()
            cards.play(after, "agents", action)
            if isinstance(question, AgentsTurn):
                if certain_capture(after, possible):
                    return action
            elif isinstance(question, UseSkill) and (
                nets := _sweep(after, possible, first=_under_way(after).index(question))
            ):
                return nets[0].action
        # A card that gives a capture may be played once an Agent has moved.
        for slot in _movers(table) if (skills := skills_on(catalogue, name)) else ():
            if nets := _sweep(table, possible, helped={slot: skills}):
                return nets[0].action
    return None


def _may_add_cells(card: "Card") -> bool:
    captures = any(skill.capture for skill in (*card.use, *card.skills))
    effect = card.effect
    goes_further = effect and (effect.agent_extra_steps > 0 or effect.moves_twice or effect.scan_range > 0)
    return bool(captures or goes_further or card.move or card.swap_skills or card.replace)


def _under_way(table: Table) -> list[MoveAgent | UseSkill]:
    """What is left of the turn of the Agent that is playing."""
    steps = takewhile(lambda step: not isinstance(step, AgentsTurn), table.steps)
    return [step for step in steps if isinstance(step, MoveAgent | UseSkill)]


def _movers(table: Table) -> Sequence[int]:
    step = table.steps[0]
    return [step.slot, *table.waiting] if isinstance(step, MoveAgent) else table.waiting


def _repertoires(table: Table, slot: int) -> list[Repertoire]:
    if not table.team[slot].lent:
        return [repertoire(table, slot)]
    return [repertoire(form, slot) for form in _in_each_form(table, slot)]


def _in_each_form(table: Table, slot: int) -> Iterator[Table]:
    pawn = table.team[slot]
    if pawn.form or not pawn.lent:
        yield table
        return
    for form in MoveAgent(slot).forms(table):
        after = table.copy()
        after.set_pawn(slot, pawn._replace(form=form))
        yield after


def _sweep(table: Table, possible: Mask, first: int = 0, helped: dict[int, Skills] | None = None) -> list[Net] | None:
    """Nets that leave out no possible cell. Where a turn is under way, they begin with one for its step `first`."""
    steps, helped = _under_way(table), helped or {}
    choices = [_uses(table, step, possible) for step in steps if isinstance(step, UseSkill)]
    for step in (step for step in steps if isinstance(step, MoveAgent)):
        choices.append(_distinct(_turns(table, step, possible, helped.get(step.slot, ()), must_move=True)))
        table = table.copy()
        table.set_pawn(step.slot, table.team[step.slot]._replace(cell=None))
    for slot in table.waiting:
        choices.append(_distinct(_turns(table, MoveAgent(slot), possible, helped.get(slot, ()), must_move=False)))
    budget = [_MOST_NETS_TRIED]
    if steps:
        for net in sorted(choices.pop(first), key=lambda net: -net.cells.bit_count()):
            if (rest := _covering(choices, possible & ~net.cells, net.end, budget)) is not None:
                return [net, *rest]
        return None
    if nets := _covering(choices, possible, 0, budget):
        return nets
    for slot in (slot for slot in table.waiting if _is_in_the_way(table, slot, possible)):
        leaving = table.copy()
        leaving.steps, leaving.acted = (MoveAgent(slot), *table.steps), (*table.acted, slot)
        if nets := _sweep(leaving, possible, helped=helped):
            return nets
    return None


def _distinct(nets: Iterable[Net]) -> list[Net]:
    return list({net[:2]: net for net in nets}.values())


def _is_in_the_way(table: Table, slot: int, possible: Mask) -> bool:
    """Whether another Agent could try a possible cell from where this one stands."""
    others = (can for other in table.waiting if other != slot for can in _repertoires(table, other))
    return any(can.searches.stopping(table.cell_of(slot)).catch.cells & possible for can in others)


def _covering(choices: Sequence[list[Net]], left: Mask, taken: Mask, budget: list[int]) -> list[Net] | None:
    """At most one net of each choice, with no two Agents on one cell."""
    if not left:
        return []
    budget[0] -= 1
    if budget[0] < 0 or left.bit_count() > sum(
        max([(net.cells & left).bit_count() for net in nets], default=0) for nets in choices
    ):
        return None
    for index, nets in enumerate(choices):
        others = [*choices[:index], *choices[index + 1 :]]
        for net in (net for net in nets if net.cells & left & -left and not net.end & taken):
            if (rest := _covering(others, left & ~net.cells, taken | net.end, budget)) is not None:
                return [net, *rest]
    return None


def _uses(table: Table, step: UseSkill, possible: Mask) -> list[Net]:
    name = table.team[step.slot].name
    named = {area & possible: cells for _, aims in step.aims(table, "capture") for cells, area in aims.items()}
    nets = [Net(area, 0, Action("capture", name, (), cells)) for area, cells in named.items() if area]
    return nets or [Net(0, 0, Action("pass", name))]


def _turns(table: Table, step: MoveAgent, possible: Mask, card: Skills, must_move: bool) -> Iterator[Net]:
    slot, pawn = step.slot, table.team[step.slot]
    if step.forms(table):
        for form in _in_each_form(table, slot):
            becomes = Action("becomes", pawn.name, (str(form.team[slot].form),))
            yield from (net._replace(action=becomes) for net in _turns(form, step, possible, card, must_move))
        return
    abilities = abilities_of(table, slot)
    is_plain = not (card or must_move or step.made + 1 < abilities.moves)
    second_moves: dict[Cell, list[Net]] = {}
    for option in legal_options(table, slot):
        if is_plain and not (option.catch.cells & possible or option.lands & possible):
            continue
        end, route, catch = option.end, option.route, option.catch
        move, flown = Action("to", pawn.name, (), route), mask_of(route) & possible if abilities.flies else 0
        if step.made + 1 < abilities.moves:
            if end not in second_moves:
                after = table.copy()
                after.set_pawn(slot, pawn._replace(cell=end))
                second_moves[end] = _distinct(_turns(after, MoveAgent(slot, step.made + 1), possible, card, must_move))
            for net in second_moves[end]:
                yield Net(net.cells | flown, net.end, move)
            continue
        tried = [flown | 1 << end & possible]
        for skills in (abilities.expertise, abilities.skills, card) if card or catch.cells & possible else ():
            areas: dict[Mask, None] = {}
            for skill in skills:
                if skill.verb == "capture":
                    path = abilities.covered(route) if skill.follows_path and skills is not card else 0
                    aims = skill.aims(abilities.landscape, end, path, abilities.scan_range)
                    areas |= dict.fromkeys(map(possible.__and__, aims.values()))
            if areas:
                tried = [cells | area for cells in tried for area in areas]
        for cells in tried:
            yield Net(cells, 1 << end, move)
