"""Bots for both sides of 1ers Contacts. docs/contacts-bots.md says how they play."""

from random import Random

from playproof.engine.contacts.bots.agents import CasualAgents
from playproof.engine.contacts.bots.alien import CasualAlien
from playproof.engine.contacts.bots.expert import Expert
from playproof.engine.core.bots import Bot, RandomBot, Strength


def bot_for(seat: str, strength: Strength, random: Random) -> Bot:
    """A bot for one game. Its play depends on `random` and on the views that it is shown, and on nothing else."""
    if strength == "random":
        return RandomBot(random)
    if strength == "expert":
        return Expert(seat, random)
    return CasualAlien(random) if seat == "alien" else CasualAgents(random)
