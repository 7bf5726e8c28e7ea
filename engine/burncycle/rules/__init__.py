"""The rules, by subject, in the rulebook's order: set-up, a player's turn, the corporation's turn, changing floors.

A rule is a generator over the `Table`. It yields a `Question` wherever the team decides or chance rolls, and is sent
the answer, which is one line of a record.
"""
