"""The stock numbers and pieces of 1ers Contacts."""

from pydantic import Field

from playproof.schemas.hex_map import TerrainWord
from playproof.schemas.model import Model
from playproof.schemas.values import Flag, Line, Name, Text, Words


class BaseRules(Model):
    alien_steps: int = Field(description="The Alien's steps for each day.")
    alien_costs: dict[TerrainWord, int] = Field(description="The steps to enter each terrain that the Alien may enter.")
    start_terrain: Words[TerrainWord] = Field(description="Where the start camp may be.")
    agent_terrain: Words[TerrainWord] = Field(description="Where Agents may walk.")
    equipment_cards: int = Field(description="The size of each side's equipment deck.")


class Agent(Model):
    name: Text = Field(description="The printed name.")
    colour: Line = Field(description="The colour of the pawn.")
    scans: Flag = Field(False, description="Whether the Agent has a scan.")


class TokenType(Model):
    name: Text = Field(description="The printed name.")
    icon: Name = Field(description="The picture on the token.")
    jumps: Flag = Field(False, description="Whether it has two ends, and entering one leads to the other.")


class Components(Model):
    rules: BaseRules = Field(description="The rulebook's numbers.")
    agents: dict[Name, Agent] = Field(description="The Agents, by name.")
    tokens: dict[Name, TokenType] = Field(description="The types of token, by name.")
