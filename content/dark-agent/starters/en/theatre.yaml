# A theatre for Dark Agent. Lines that start with # are comments.
# Indent with spaces, never with tabs. Put "quotes" around text that has a colon or a # in it.
kind: theatre
title: Embassy Ball
language: en
# author: Your Name

# After ">", text may run over several lines.
briefing: >
  Three guests have come to sell a secret, and half the waiters have come to buy one.
  The orchestra stops at midnight.

players: [2, 3, 4]

# Which pile each cell is dealt from. A1 is at the top left, and the top row is the nearest to space.
# D Dark Agent   A agents   E equipment   O objectives   S specials and sentinels
grid: |
  E A S E S A E
  S O E A E O S
  A E S D S E A
  E S E O E S E

# Cards that always start on the same cells. `playproof list dark-agent-components` shows their names.
fixed:
  sentinel: [C3, E3]

# For each number of players, the columns where neutral satellites start.
neutral_satellites:
  2: [A, B, C, E, F, G]
  3: [A, C, E, G]
  4: [B, D, F]

# The game ends after so many rounds, or once so many objectives are captured.
rounds: 8
objectives: 3
