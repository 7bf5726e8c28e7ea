# Your copy of burncycle. Name this file under `components` in each of your missions and floor plans.
kind: burncycle-components
language: en
name: My box

# A pack names these pieces, and does not print them. Give one of your own making `in_box: false`.
in_box: true

# The width of a cell of your mat, in mm. Tiles and markers are printed to match.
cell_size: 40

# A name is enough for a captain, a threat card or a robot. A stock one is then played in its place, and the verdict
# says which. Choose it with `stand_in`, or type in the real values (see `playproof list burncycle-components`).
# For Byte, Access, Bit, Crucible and Bulldog, add `rulebook` to a mission's `components`.
threat_cards:
  needchain: {name: NeedChain}
  ocularity: {name: Ocularity, stand_in: open-book}
  salida: {name: Salida, stand_in: brownout}
robots:
  casing: {name: Casing}
  memory: {name: Memory, stand_in: echo}
# captains:
#   my-captain: {name: Its name, stand_in: millstone}

# Copy what is printed on your mat, then remove each `#`. Its top left cell is A1, with the dark cells to the left
# and at the bottom. A pack then has markers only where a plan differs from it.
# mat:
#   size: {columns: 12, rows: 10}
#   outside: [A1-A10, B10-L10]
#   icons: {physical: [A3, H10], tech: [A7, D10], utility: [A4, J10]}
#   doors: B5 west
#   posts:
#     - {at: G1, facing: south, number: 1}
#     - {at: L5, facing: west, number: 2}

# Lay each tile on the table, any way up, and call its top left cell A1.
# rooms:
#   my-room:
#     name: Its name
#     area: A1-C2
#     doors: A2 south
#     terminals: C1
#     caches: A1
#     inspection: 1
#     reserve: [tech, utility]
