kind: floor-plan
name: {en: "Solstice Power, metering", fr: "Solstice Énergie, compteurs"}
floor: 2
size: {columns: 12, rows: 10}
outside: [A1-A10, B10-L10]
posts:
  - {at: B5, facing: east, number: 1}
  - {at: I4, facing: east, number: 2}
  - {at: L9, facing: west, number: 3}
rooms:
  - {tile: server-hall, at: C1}
  - {tile: guard-room, at: C7, turn: 180}
  - {tile: archive, at: G1}
  - {tile: mail-room, at: J6}
  - {tile: canteen, at: F8, turn: 180}
  - {tile: stairs, at: G5}
  - {tile: lift, at: L1, turn: 270}
