kind: floor-plan
name: {en: "Verdigris Freight, docks", fr: "Fret Verdigris, quais"}
floor: 1
size: {columns: 12, rows: 10}
outside: [A1-A10, B10-L10]
icons:
  physical: [A3, A8, H10]
  tech: [A6, D10, K10]
  utility: [A4, F10, J10]
doors: [B5 west, K9 south]
posts:
  - {at: E1, facing: south, number: 1}
  - {at: C6, facing: east, number: 2}
  - {at: L5, facing: north, number: 3}
rooms:
  - {tile: loading-bay, at: E7}
  - {tile: workshop, at: F2}
  - {tile: guard-room, at: I4}
  - {tile: mail-room, at: C4}
  - {tile: broom-cupboard, at: B8, turn: 180}
  - {tile: stairs, at: B1, turn: 180}
  - {tile: goods-lift, at: J1}
