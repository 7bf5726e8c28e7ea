kind: floor-plan
name: {en: "Halcyon Mutual, claims", fr: "Mutuelle Halcyon, sinistres"}
floor: 2
size: {columns: 12, rows: 10}
outside: [A1-A10, B10-L10]
posts:
  - {at: B4, facing: east, number: 1}
  - {at: H1, facing: south, number: 2}
  - {at: E9, facing: west, number: 3}
rooms:
  - {tile: archive, at: C1}
  - {tile: print-room, at: I1, turn: 90}
  - {tile: server-hall, at: E5}
  - {tile: workshop, at: B6, turn: 270}
  - {tile: washroom, at: I5, turn: 90}
  - {tile: stairs, at: K8}
  - {tile: lift, at: K5}
