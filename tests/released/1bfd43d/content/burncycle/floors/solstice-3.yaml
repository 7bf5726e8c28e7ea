kind: floor-plan
name: {en: "Solstice Power, board", fr: "Solstice Énergie, conseil"}
floor: 3
size: {columns: 12, rows: 10}
outside: [A1-A10, B10-L10]
posts:
  - {at: G3, facing: west, number: 1}
  - {at: B9, facing: north, number: 2}
  - {at: L7, facing: west, number: 3}
rooms:
  - {tile: boardroom, at: C1}
  - {tile: corner-office, at: C6, turn: 270}
  - {tile: print-room, at: H1}
  - {tile: strongroom, at: K8}
  - {tile: switch-room, at: J4}
  - {tile: stairs, at: G5}
  - {tile: lift, at: L1, turn: 270}
