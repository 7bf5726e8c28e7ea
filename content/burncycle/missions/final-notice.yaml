kind: burncycle-mission
title: {en: Final Notice, fr: Dernier avis}
corporation: {en: Halcyon Mutual, fr: Mutuelle Halcyon}
complexity: 3
challenge: hard
players: 1-4
components: firewall
threat_card: lockdown
story:
  en: >-
    At midnight Halcyon repossesses every limb that it has ever lent. The order is signed, and is on its way up to the
    board. They know that we are coming, and are sealing the tower floor by floor. Overtake it.
  fr: >-
    À minuit, Halcyon saisit tous les membres qu’elle a jamais prêtés. L’ordre est signé, et monte vers le conseil. Ils
    savent que nous venons, et bouclent la tour étage par étage. Arrivez avant lui.
floors:
  - plan: halcyon-1
    objectives:
      - text: {en: Use the terminal in the Mail room., fr: Utilisez le terminal de la Salle du courrier.}
        goal: {terminals: {room: Mail room}}
        reward: 2
  - plan: halcyon-2
    setup:
      threat: 3
    objectives:
      - text: {en: Take the cache in the Print room., fr: Prenez la cache de la Reprographie.}
        goal: {caches: {room: Print room}}
        reward: 2
  - plan: halcyon-3
    setup:
      threat: 4
    objectives:
      - text: {en: Use the terminal in the Boardroom., fr: Utilisez le terminal de la Salle du conseil.}
        goal: {terminals: {room: Boardroom}}
        reward: 2
