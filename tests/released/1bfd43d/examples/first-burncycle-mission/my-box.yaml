# Components that you type in yourself. Each adds to the stock ones, or replaces the one with its name.
kind: burncycle-components

rooms:
  # Lay your tile on the table, any way up, and call its top left cell A1.
  greenhouse:
    name: {en: Greenhouse, fr: Serre}
    area: [A1-C2, A3]            # rectangles and single cells
    doors: [A3 south, C1 east]   # a cell, and the side that has the arrow
    terminals: A1
    caches: C2
    hiding: B1
    objectives: B2
    posts: {at: A2, facing: east}
    inspection: 1                # the dice in its info bar
    reserve: [utility, tech]     # and the chips

equipment:
  # A card's text is printed from its effect, so it says what the planner plays.
  watering-can:
    name: {en: Watering Can, fr: Arrosoir}
    count: 2
    use: {vanish: true, threat: -1}
