kind: hex-map
name: Paddock
days: 3
grid: |
  c . f .
   . . . c
  c . . .
zones: |
  A A B B
   A A B B
  A A B B
