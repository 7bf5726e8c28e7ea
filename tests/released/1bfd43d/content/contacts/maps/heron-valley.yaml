kind: hex-map
name: {en: Heron Valley, fr: Val des Hérons}
days: 6
grid: |
  m m f f . . c . f
   m f f . . . . . .
  f f . c . l l . f
   f . . . l l . . f
  . . f . . l . c .
   c . f f . . . . m
  . . . f . . f f m
   . l . . c . f m m
zones: |
  A A A A B B B B B
   A A A A B B B B B
  A A A A A B B B B
   A A A A B B B B B
  A A A A C C B B B
   A A A C C C C B B
  A A A C C C C C C
   A A C C C C C C C
