# One floor for burncycle. Lines that start with # are comments. Indent with spaces, never with tabs.
kind: floor-plan
name: Lost property office
language: en

# Which floor it is, from 1 to 3, and the size of the mat.
floor: 1
size: {columns: 12, rows: 10}

# A1 is at the top left, and B10-L10 is a rectangle. Whatever is neither outside nor in a room is a corridor.
outside: [A1-A10, B10-L10]

# Outside cells that give the team a chip.
icons:
  physical: [A3, H10]
  tech: [A7, D10]
  utility: [A4, J10]

# Doors that belong to no room: a cell, then its north, east, south or west side.
doors: [B5 west, G9 south]

# The captain's card puts its guards on these corridor cells, by number.
posts:
  - {at: G1, facing: south, number: 1}
  - {at: L5, facing: west, number: 2}
  - {at: J9, facing: north, number: 3}

# A room is written out with its `area`, or is a stock `tile` with its top left corner `at` a cell.
# A tile may take `turn: 90`. `playproof list burncycle-components` shows the tiles.
rooms:
  - {tile: reception, at: B7}
  - {tile: archive, at: I2}
  - {tile: mail-room, at: G5}
  - {tile: stairs, at: K8}
  - {tile: lift, at: K6}
  - name: Umbrella store
    area: C2-E3
    doors: D3 south
    terminals: C2
    caches: E2
    hiding: E3
    reserve: [physical, tech]
