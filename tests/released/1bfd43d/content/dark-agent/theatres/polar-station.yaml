kind: theatre
title: {en: Polar Station, fr: Station polaire}
briefing:
  en: >-
    The station lies so far north that satellites barely graze it, and its vaults are at the back of the ice.
    Talk the United Nations into a truce to bring them into view. No explosives: the shelf would not take it.
  fr: >-
    La station est si loin au nord que les satellites l’effleurent à peine, et ses coffres sont au fond des glaces.
    Obtenez une trêve des Nations unies pour les amener en vue. Pas d’explosifs : la banquise n’y résisterait pas.
grid: |
  E 1 S 2 S 3 E
  S E E 4 E E S
  A E S E S E A
  S O E D E O S
  O E S S S E O
fixed:
  control-centre: A5
  scientist: G5
neutral_satellites:
  2: [A, A, B, D, F, G, G]
  3: [A, B, D, F, G]
  4: [B, D, F]
rounds: 8
objectives: 3
copies: {explosive: 0, jet-pack: 6, boat: 6}
