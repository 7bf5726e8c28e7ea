kind: burncycle-mission
title: {en: Second Signature, fr: Double signature}
corporation: {en: Halcyon Mutual, fr: Mutuelle Halcyon}
complexity: 2
challenge: easy
players: 1-4
story:
  en: >-
    Halcyon pays a claim only when two officers approve it at the same instant, which has never been known to happen.
    One of them keeps the original on a chain. Borrow it, and we will be both officers.
  fr: >-
    Halcyon ne rembourse que si deux responsables signent au même instant, ce qui ne s’est jamais vu. L’un d’eux garde
    l’original au bout d’une chaîne. Empruntez-le : les deux responsables, ce sera nous.
triggers:
  - {when: {pick_up: original}, then: {security: {guard_range: 2}, rounds: 2}}
floors:
  - plan: halcyon-1
    setup:
      guards: {at: H6, facing: north}
      markers: {name: original, held_by: guard, at: H6}
    objectives:
      - text:
          en: Use a terminal while carrying the original, while another robot stands in the Canteen.
          fr: Utilisez un terminal en portant l’original, pendant qu’un autre robot se tient dans la Cantine.
        goal: {terminals: 1, while: [{carrying: original}, {another_at: Canteen}]}
        reward: 3
