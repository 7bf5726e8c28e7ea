"""A planner that plays the team from its view alone: `Policy` answers one question at a time, and never rolls a die.

`errands` says who goes where, `routes` how far that is, `steps` where a move should end, `actions` what to do with
the next chip, `economy` what to buy, `surfing` where the IP goes, and `choices` settles the rest.
"""
