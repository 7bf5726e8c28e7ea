"""The rules, by subject: set-up, a player's turn, the corporation's turn, changing floors.

A rule is a function of the `Table` that names robots and guards by number. It changes the table, then queues what
follows. Since the last steps to be queued are the first to run, a rule calls another that queues only as its last act.
"""
