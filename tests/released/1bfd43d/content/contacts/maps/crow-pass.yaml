kind: hex-map
name: {en: Crow Pass, fr: Col des Corbeaux}
days: 8
hexes: flat
grid: |
  f f . . m m m f . . f f
  f . . f m m f f . c . f
  . c . . f m f . . . . .
  . . . . . . . . . l l .
  l . f f m m m f . . l .
  l l . f m m m m f . . .
  . . . . f m m f . . c .
  . c . . . f . . . . . f
  f . . l . m f . c . f f
  f f . . m m m f . . f m
zones: |
  A A A A A A B B B B B B
  A A A A A A B B B B B B
  A A A A A A B B B B B B
  A A A A A B B B B B B B
  A A A A A A B B B B B B
  A A A A A A C C C B B B
  A A A A A C C C C C C C
  A A A A A C C C C C C C
  A A A A A C C C C C C C
  A A A A C C C C C C C C
