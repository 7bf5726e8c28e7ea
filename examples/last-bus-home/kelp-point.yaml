kind: hex-map
name: {en: Kelp Point, fr: Pointe des Varechs}
days: 8
grid: |
  m m f f . . . l l l l l
   m f f . c . f . . l l l
  f f . . . . f f . c . l
   f . . m m . . . . . . l
  . c . f m f . l . f . .
   . . . f f . l l . f f .
  f . . . . . . l . . c .
   f f . c . f . . . . . l
  m f . . . f f . f f l l
   m m f . . . . . l l l l
zones: |
  A A A A A A B B B B B B
   A A A A A A B B B B B B
  A A A A A A B B B B B B
   A A A A A B B B B B B B
  A A A A A A B B B B B B
   A A A A C C C C B B B B
  A A A C C C C C C C C C
   A A C C C C C C C C C C
  A A C C C C C C C C C C
   A C C C C C C C C C C C
