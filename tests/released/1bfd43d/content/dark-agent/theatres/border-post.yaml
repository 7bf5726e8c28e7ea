kind: theatre
title: {en: Border Post, fr: Poste frontière}
briefing:
  en: >-
    A prisoner is to be handed over at dawn, between two sentinels, and the border shuts behind him.
    You have six rounds. Bring your people in early: nobody gets through this alone.
  fr: >-
    Un prisonnier doit être remis à l’aube, entre deux sentinelles, et la frontière se refermera derrière lui.
    Vous avez six manches. Faites vite entrer vos renforts : personne ne passe ici tout seul.
grid: |
  A E A S A E A
  E S E E E S E
  O E S O S E O
  E S E D E S E
fixed:
  prisoner: D3
  sentinel: [C3, E3]
  support: [B2, F2]
neutral_satellites:
  2: [A, B, D, D, F, G]
  3: [A, B, D, F, G]
  4: [A, D, G]
rounds: 6
objectives: 2
