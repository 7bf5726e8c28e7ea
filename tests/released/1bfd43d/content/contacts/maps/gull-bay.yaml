kind: hex-map
name: {en: Gull Bay, fr: Baie des Goélands}
days: 6
grid: |
  f f . . c . . f f m
   f . . . . . . . f m
  . . f . l . . c . .
   c . . l l . . . . f
  . . . l l l . f . .
   . f . l . l l . . c
  - . . l . f l l . .
   - - l l l l l - - -
zones: |
  A A A B B B B B B B
   A A A B B B B B B B
  A A A A B B B B B C
   A A A A B B B C C C
  A A A A A C C C C C
   A A A A C C C C C C
  - A A A C C C C C C
   - - A A C C C - - -
