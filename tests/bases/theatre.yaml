kind: theatre
title: Safe House
players: 2
grid: |
  1 O E 2
  E S E E
objectives: 1
