kind: burncycle-mission
title: {en: Return to Sender, fr: Retour à l’envoyeur}
corporation: {en: Verdigris Freight, fr: Fret Verdigris}
complexity: 1
challenge: easy
players: 1-4
threat_card: cold-chain
story:
  en: >-
    A friend of ours has been crated, labelled as spare parts and booked on the dawn lorry. Only her memory core is
    still warm. Find it on the docks, change the label in the mail room, and walk out before anyone counts the parcels.
  fr: >-
    Une amie a été mise en caisse, étiquetée « pièces détachées » et inscrite au camion de l’aube. Seul son noyau de
    mémoire est encore tiède. Trouvez-le, changez l’étiquette au courrier, et sortez avant qu’on ne compte les colis.
floors:
  - plan: verdigris-1
    setup:
      markers: {name: core, at: E8}
    objectives:
      - text: {en: Carry the core to the Mail room., fr: Portez le noyau à la Salle du courrier.}
        goal: {carry: {marker: core, room: Mail room}}
        reward: 3
win:
  text: {en: Get every robot outside., fr: Faites sortir tous les robots.}
  goal: {enter: {zone: outside, robot: all}}
