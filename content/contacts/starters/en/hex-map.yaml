# A map for 1ers Contacts. Lines that start with # are comments.
kind: hex-map
name: Thistle Moor
language: en

# How long a game lasts: 6 days on a small map, 8 on a large one.
days: 6

# One symbol for each hex:   . field   f forest   c city   l lake   m mountain   - no cell
# A1 is at the top left. Rows 2, 4, 6… sit half a hex to the right; the spaces only help your eye.
# Give every row the same number of symbols. The Agents start in cities, so keep at least three.
grid: |
  m m f . . . . f f
   m f f . c . . f .
  f f . . . . . . c
   . . . l l . f . .
  . c . . l . f f m
   . . f . . . . m m
  l . f f . c . . f
   l l . . . . . f f

# The same drawing again, with each cell's zone. Rivers are drawn where two zones meet.
zones: |
  A A A A A B B B B
   A A A A A B B B B
  A A A A A B B B B
   A A A A B B B B B
  A A A A C C B B B
   A A C C C C C B B
  C C C C C C C C C
   C C C C C C C C C
