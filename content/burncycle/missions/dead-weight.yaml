kind: burncycle-mission
title: {en: Dead Weight, fr: Poids mort}
corporation: {en: Verdigris Freight, fr: Fret Verdigris}
complexity: 2
challenge: easy
players: 1-4
captain: millstone
threat_card: cold-chain
story:
  en: >-
    Verdigris scraps any porter who falls behind the quota, and raises the quota each time. The figure is set by a
    brass weight in a room with no door. We have asked politely. Bring something heavy.
  fr: >-
    Verdigris met à la casse tout porteur en retard sur le quota, et relève le quota à chaque fois. Le chiffre dépend
    d’un poids de laiton, dans une pièce sans porte. Nous avons demandé poliment. Apportez quelque chose de lourd.
floors:
  - plan: verdigris-1
    objectives:
      - text: {en: Each robot takes a cache., fr: Chaque robot prend une cache.}
        goal: {caches_each: 1}
        players: [1, 2]
        reward: 3
      - text: {en: Take four caches., fr: Prenez quatre caches.}
        goal: {caches: 4}
        players: 3+
        reward: 3
  - plan: verdigris-2
    objectives:
      - text: {en: Shut down a guard or use two terminals., fr: Éteignez un garde ou utilisez deux terminaux.}
        goal: {any: [{shut_down: guard}, {terminals: 2}]}
        reward: 3
  - plan: verdigris-3
    objectives:
      - text: {en: Break into the Strongroom., fr: Entrez de force dans la Chambre forte.}
        goal: {enter: Strongroom}
        reward: 3
