kind: floor-plan
name: {en: "Halcyon Mutual, lobby", fr: "Mutuelle Halcyon, hall"}
floor: 1
size: {columns: 12, rows: 10}
outside: [A1-A10, B10-L10]
icons:
  physical: [A3, A8, H10]
  tech: [A6, D10, K10]
  utility: [A4, F10, J10]
doors: [B5 west, I9 south]
posts:
  - {at: G1, facing: south, number: 1}
  - {at: C7, facing: east, number: 2}
  - {at: J4, facing: west, number: 3}
rooms:
  - {tile: reception, at: D8}
  - {tile: guard-room, at: C2}
  - {tile: mail-room, at: H2}
  - {tile: canteen, at: D5}
  - {tile: broom-cupboard, at: L1}
  - {tile: stairs, at: K8}
  - {tile: lift, at: K5}
