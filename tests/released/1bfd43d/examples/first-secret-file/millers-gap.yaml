kind: hex-map
name: Miller's Gap
days: 6

# One symbol for each hex:   . field   f forest   c city   l lake   m mountain   - no cell
# Rows 2, 4, 6… sit half a hex to the right. The spaces are only there to help your eye.
grid: |
  f f . . m m f . .
   f . c . m f . c .
  . . . . f . . . .
   l l . . . . f f .
  l l . f . . m f .
   . . . f . m m . .
  . . c . . . f . c
   f . . . l . . . f

# The same drawing again, with each cell's zone. Rivers are drawn where two zones meet.
zones: |
  A A A A A B B B B
   A A A A B B B B B
  A A A A A B B B B
   A A A A B B B B B
  A A A C C C B B B
   A C C C C C C B B
  C C C C C C C C C
   C C C C C C C C C
