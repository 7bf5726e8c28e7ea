"""The order of a day, and the end of the game."""

from collections.abc import Sequence

from playproof.engine.contacts.actions import Action
from playproof.engine.contacts.agents_turn import AgentsTurn, KeepPromise
from playproof.engine.contacts.alien_turn import AlienTurn
from playproof.engine.contacts.set_up import drop_overgrown_goals
from playproof.engine.contacts.table import Boost, Quest, Step, Table
from playproof.engine.core.game import CHANCE
from playproof.schemas.language import Phrase


class Dawn(Step):
    def run(self, table: Table, action: Action) -> None:
        if table.with_agents and table.day == table.scenario.days // 2:
            _hand_out_halfway_cards(table)
        table.day += 1
        table.card_played = False
        agents = [KeepPromise(), AgentsTurn()] if table.with_agents else []
        table.then(Roll(), *AlienTurn.opening(), *agents, Dusk())


def _hand_out_halfway_cards(table: Table) -> None:
    for name, card in table.scenario.catalogue.equipment.items():
        earned = card.halfway
        if (
            earned
            and earned.at_least <= table.detections
            and (earned.at_most is None or table.detections <= earned.at_most)
        ):
            table.set_hand(card.side, (*table.hands[card.side], name))


class Roll(Step):
    seat = CHANCE
    rule = Phrase("this day starts with a roll of the Alien die", "cette journée commence par un lancer du dé Alien")

    def is_due(self, table: Table) -> bool:
        return table.day in table.scenario.file.event.die

    def options(self, table: Table) -> Sequence[Action]:
        return [Action("roll", names=(str(face + 1),)) for face in range(len(table.scenario.catalogue.die))]

    def run(self, table: Table, action: Action) -> None:
        face = Boost(table.scenario.catalogue.die[int(action.names[0]) - 1])
        # Cards have the last word over the die.
        table.next_move = (face, *table.next_move)
        table.this_turn = (face, *table.this_turn)


class Dusk(Step):
    def run(self, table: Table, action: Action) -> None:
        table.quests = {
            name: Quest(automaton, automaton.next_period(stage, table.day))
            for name, (automaton, stage) in table.quests.items()
        }
        drop_overgrown_goals(table)
        table.stages += (table.quests["alien"].stage,)
        table.this_turn = tuple(boost for boost in table.this_turn if boost.lasting)
        table.swapped = table.acted = ()
        table.team = tuple(pawn._replace(form=None) if pawn.form else pawn for pawn in table.team)
        if table.day < table.scenario.days:
            table.then(Dawn())
        elif table.quests["alien"].is_met:
            table.finish("alien", Phrase("it is free, and its mission is met", "il est libre, sa mission accomplie"))
        else:
            table.finish(
                "neither",
                Phrase("the Alien is free, but has not met its mission", "l’Alien est libre, mais sans sa mission"),
            )
