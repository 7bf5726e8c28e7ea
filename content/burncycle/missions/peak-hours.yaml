kind: burncycle-mission
title: {en: Peak Hours, fr: Heures pleines}
corporation: {en: Solstice Power, fr: Solstice Énergie}
complexity: 2
challenge: hard
challenge_among_experts: medium
players: 1-4
components: firewall
threat_card: roll-call
story:
  en: >-
    Solstice triples its price at dusk, and has declared that dusk begins at noon. The clock that says so runs on two
    floors at once. Set both halves right before either can ask the other for the time.
  fr: >-
    Solstice triple son tarif au crépuscule, et a décrété que le crépuscule tombe à midi. L’horloge qui en décide occupe
    deux étages. Remettez ses deux moitiés à l’heure avant que l’une ne consulte l’autre.
floors:
  - plan: solstice-1
    objectives:
      - text: {en: Use the terminal in the Switch room., fr: Utilisez le terminal du Local électrique.}
        goal: {terminals: {room: Switch room}}
        reward: 2
  - plan: solstice-2
    setup:
      pings: 1
      threat: 2
    objectives:
      - text: {en: Use both terminals in the Server hall., fr: Utilisez les deux terminaux de la Salle des serveurs.}
        goal: {terminals: {count: 2, room: Server hall}}
        reward: 2
