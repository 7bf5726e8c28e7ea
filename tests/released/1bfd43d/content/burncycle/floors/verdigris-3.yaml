kind: floor-plan
name: {en: "Verdigris Freight, control", fr: "Fret Verdigris, contrôle"}
floor: 3
size: {columns: 12, rows: 10}
outside: [A1-A10, B10-L10]
posts:
  - {at: H4, facing: west, number: 1}
  - {at: B9, facing: north, number: 2}
  - {at: L9, facing: north, number: 3}
rooms:
  - {tile: server-hall, at: E1}
  - {tile: corner-office, at: I6, turn: 90}
  - {tile: reception, at: C6, turn: 180}
  - {tile: strongroom, at: K3}
  - {tile: washroom, at: E9, turn: 180}
  - {tile: stairs, at: B1, turn: 180}
  - {tile: goods-lift, at: J1}
