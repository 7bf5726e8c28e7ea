kind: hex-map
name: {en: Three Rivers, fr: Trois-Rivières}
days: 8
grid: |
  m m f f . . . f f f m m m
   m f f . . c . . f f . m f
  f f . . . . . l . . . . f
   f . c . f . l l . . c . .
  . . . f f . . l . f . . .
   . . f m f . . . . f f . l
  l . . m m . c . . . f . l
   l . . f m . . . l . . . .
  l c . . f . . l l . . c .
   . . . . . f . . l . f . f
  . f f . . f f c . . f f m
zones: |
  A A A A A A A B B B B B B
   A A A A A A A B B B B B B
  A A A A A A A B B B B B B
   A A A A A A B B B B B B B
  A A A A A A A B B B B B B
   A A A A A A B B B B B B B
  A A A A A C C C B B B B B
   A A A A C C C C C B B B B
  A A A C C C C C C C C C B
   A A C C C C C C C C C C C
  A A C C C C C C C C C C C
