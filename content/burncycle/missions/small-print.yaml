kind: burncycle-mission
title: {en: Small Print, fr: En petits caractères}
corporation: {en: Halcyon Mutual, fr: Mutuelle Halcyon}
complexity: 1
challenge: easy
players: 1-4
threat_card: open-book
story:
  en: >-
    Halcyon insures half the robots in the city and has never paid for a single repair. The clause that lets it refuse
    sits on a terminal in the lobby, where no one thought to hide it. Read it, and the workshops can start to fight back.
  fr: >-
    Halcyon assure la moitié des robots de la ville et n’a jamais remboursé une seule réparation. La clause qui le lui
    permet dort dans un terminal du hall, où nul n’a songé à la cacher. Lisez-la, et les ateliers pourront riposter.
floors:
  - plan: halcyon-1
    objectives:
      - text: {en: Use a terminal., fr: Utilisez un terminal.}
        goal: {terminals: 1}
        reward: 3
      - text: {en: Take two caches., fr: Prenez deux caches.}
        goal: {caches: 2}
        players: 3+
        reward: 2
