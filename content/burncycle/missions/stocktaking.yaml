kind: burncycle-mission
title: {en: Stocktaking, fr: Inventaire}
corporation: {en: Verdigris Freight, fr: Fret Verdigris}
complexity: 2
challenge: hard
challenge_among_experts: medium
players: 1-4
components: firewall
threat_card: roll-call
story:
  en: >-
    Twelve porters walked out of Verdigris last night, and nobody has noticed yet. The count has just begun. Gather the
    tags that they left behind, and book all twelve as shipped before the tally reaches their shelf.
  fr: >-
    Douze porteurs ont quitté Verdigris cette nuit, et nul ne s’en est encore aperçu. Le comptage commence. Ramassez
    leurs étiquettes, et déclarez-les expédiés tous les douze avant qu’on n’arrive à leur rayon.
floors:
  - plan: verdigris-1
    objectives:
      - text: {en: Take three caches., fr: Prenez trois caches.}
        goal: {caches: 3}
        reward: 2
  - plan: verdigris-2
    setup:
      threat: 3
    objectives:
      - text: {en: Use the terminal in the Archive., fr: Utilisez le terminal des Archives.}
        goal: {terminals: {room: Archive}}
        reward: 2
      - text: {en: Take two caches in the Loading bay., fr: Prenez deux caches au Quai de chargement.}
        goal: {caches: {count: 2, room: Loading bay}}
        reward: 2
