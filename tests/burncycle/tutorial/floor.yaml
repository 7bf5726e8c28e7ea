# Built to fit every move that the tutorial describes.
kind: floor-plan
name: Tutorial
size: {columns: 12, rows: 10}
outside: [A1-A10, B10-L10]
icons: {physical: A1, tech: G10, utility: H10}
doors: B2 west
posts:
  - {at: B1, facing: east, number: 1}
  - {at: K6, facing: west, number: 2}
  - {at: H1, facing: south, number: 3}
rooms:
  - {name: Lobby, area: D7-G9, doors: [E9 south, G9 east], terminals: G7, hiding: G7, inspection: 1,
     posts: {at: D7, facing: west}}
  - {name: Equipment, area: F4-G5, doors: [F5 west, G4 north], caches: F4}
  - {name: Housekeeping, area: F1-G3, inspection: 1}
  - {name: Security, area: K1-L2, doors: K2 south, posts: {at: L1, facing: north, mandatory: true}}
  - {name: Stairs, area: I8-J9, doors: I8 north, safe: true}
