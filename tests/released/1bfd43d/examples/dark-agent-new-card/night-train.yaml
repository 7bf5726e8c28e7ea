# playproof check .            finds mistakes, and proves that the objectives can be captured
# playproof export . -o out    prints the set-up, the aid and the new cards; add --components all for a whole game
kind: theatre
title: {en: Night Train, fr: Train de nuit}
briefing:
  en: Three compartments are booked under false names. The border is five stops away.
  fr: Trois compartiments sont réservés sous de faux noms. La frontière est à cinq arrêts.
players: [2, 3]
components: gadgets.yaml

# The top row is the nearest to space.
# D Dark Agent, A agents, E equipment, O objectives, S specials and sentinels.
grid: |
  E A E S E A E
  S O S E S O S
  E S E A E S E
  A E S O S E A
  E E E D E E E
fixed: {prisoner: D4, sentinel: [C4, E4]}

neutral_satellites:
  2: [A, B, D, F, G]
  3: [B, D, F]
rounds: 5
objectives: 2
