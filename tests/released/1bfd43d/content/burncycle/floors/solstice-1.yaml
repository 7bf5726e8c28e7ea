kind: floor-plan
name: {en: "Solstice Power, turbine floor", fr: "Solstice Énergie, turbines"}
floor: 1
size: {columns: 12, rows: 10}
outside: [A1-A10, B10-L10]
icons:
  physical: [A3, A8, H10]
  tech: [A6, D10, K10]
  utility: [A4, F10, J10]
doors: [B4 west, F9 south]
posts:
  - {at: F1, facing: south, number: 1}
  - {at: J7, facing: west, number: 2}
  - {at: B7, facing: east, number: 3}
rooms:
  - {tile: switch-room, at: C1}
  - {tile: reception, at: H8}
  - {tile: workshop, at: C5, turn: 270}
  - {tile: laboratory, at: H1}
  - {tile: broom-cupboard, at: L5}
  - {tile: stairs, at: G5}
  - {tile: lift, at: L1, turn: 270}
