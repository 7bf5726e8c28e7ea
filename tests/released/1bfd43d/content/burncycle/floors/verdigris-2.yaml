kind: floor-plan
name: {en: "Verdigris Freight, sorting", fr: "Fret Verdigris, tri"}
floor: 2
size: {columns: 12, rows: 10}
outside: [A1-A10, B10-L10]
posts:
  - {at: H1, facing: south, number: 1}
  - {at: B6, facing: east, number: 2}
  - {at: L8, facing: west, number: 3}
rooms:
  - {tile: canteen, at: D4}
  - {tile: archive, at: E1}
  - {tile: switch-room, at: J4}
  - {tile: print-room, at: C8, turn: 180}
  - {tile: loading-bay, at: G7, turn: 180}
  - {tile: stairs, at: B1, turn: 180}
  - {tile: goods-lift, at: J1}
