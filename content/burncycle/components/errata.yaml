kind: burncycle-components
name: {en: Errata, fr: Errata}

# Laid over the other stock files, whose values never change because records of format 1 were played with them.
guards:
  # In the rulebook's tutorial, the command module passes two steps from a Walker unseen.
  walker: {level: 1, count: 2, move: 4, range: 3, patrol: perimeter, abilities: drain}
