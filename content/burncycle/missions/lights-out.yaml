kind: burncycle-mission
title: {en: Lights Out, fr: Extinction des feux}
corporation: {en: Solstice Power, fr: Solstice Énergie}
complexity: 2
challenge: easy
players: 1-4
threat_card: brownout
story:
  en: >-
    Solstice bills the charging sheds for current that it never sends. Hold the main switch down for one full cycle
    and the meters will go on turning in the dark. Then all we need is their own record of it.
  fr: >-
    Solstice facture aux hangars de recharge un courant qu’elle n’envoie jamais. Tenez le disjoncteur baissé un cycle
    entier, et les compteurs tourneront dans le noir. Il ne restera qu’à en récupérer le relevé.
floors:
  - plan: solstice-1
    objectives:
      - text:
          en: End a round on the Switch room’s objective cell.
          fr: Terminez une manche sur la case objectif du Local électrique.
        goal: {hold: {room: Switch room, zone: objective}}
        reward: 3
  - plan: solstice-2
    setup:
      mainframes: E3
    objectives:
      - text:
          en: Stop on a hub of layer 2, then use a terminal.
          fr: Arrêtez-vous sur un hub de la couche 2, puis utilisez un terminal.
        goal: {in_order: [{hubs: {layer: 2}}, {terminals: 1}]}
        reward: 3
