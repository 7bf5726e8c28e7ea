kind: floor-plan
name: {en: "Halcyon Mutual, directors", fr: "Mutuelle Halcyon, direction"}
floor: 3
size: {columns: 12, rows: 10}
outside: [A1-A10, B10-L10]
posts:
  - {at: F4, facing: west, number: 1}
  - {at: B9, facing: north, number: 2}
  - {at: L3, facing: west, number: 3}
rooms:
  - {tile: corner-office, at: B1}
  - {tile: boardroom, at: D6}
  - {tile: laboratory, at: G1}
  - {tile: strongroom, at: K1}
  - {tile: washroom, at: I5, turn: 90}
  - {tile: stairs, at: K8}
  - {tile: lift, at: K5}
