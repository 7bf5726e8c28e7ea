# One floor. Whatever is neither outside nor in a room is a corridor.
kind: floor-plan
name: {en: The nursery, fr: La pépinière}
floor: 1
components: my-box.yaml
size: {columns: 12, rows: 10}
outside: [A1-A10, B10-L10]
icons: {physical: A4, tech: E10, utility: [A6, G10]}
doors: B5 west

# The captain's card puts its guards on these.
posts:
  - {at: G1, facing: south, number: 1}
  - {at: B8, facing: east, number: 2}
  - {at: L6, facing: west, number: 3}

rooms:
  # Your own tile, with a quarter turn clockwise. `at` is its top left corner once it is turned.
  - {tile: greenhouse, at: I2, turn: 90}
  # Stock tiles.
  - {tile: reception, at: E8}
  - {tile: stairs, at: K8}
  # A room written in place is printed as a new tile.
  - name: {en: Potting shed, fr: Remise}
    area: C2-E3
    doors: D3 south
    caches: [C2, E2]
    reserve: physical
