kind: theatre
title: {en: Open City, fr: Ville ouverte}
briefing:
  en: >-
    Five secrets have surfaced in the same city on the same night, and every agency has had the same tip-off.
    Nobody knows which street hides which. Somewhere in the middle, the Dark Agent is waiting to see who comes.
  fr: >-
    Cinq secrets refont surface la même nuit dans la même ville, et toutes les agences ont reçu le même tuyau.
    Nul ne sait quelle rue cache lequel. Quelque part au centre, le Dark Agent attend de voir qui viendra.
grid: |
  E A S E S A E
  S O E A E O S
  A E S D S E A
  S O E S E O S
  E S A O E S E
neutral_satellites:
  2: [A, B, C, D, E, F, G]
  3: [A, C, D, E, G]
  4: [B, D, F]
