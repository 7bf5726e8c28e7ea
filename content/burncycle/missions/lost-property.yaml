kind: burncycle-mission
title: {en: Lost Property, fr: Objets trouvés}
corporation: {en: Verdigris Freight, fr: Fret Verdigris}
complexity: 1
challenge: easy
players: 1-4
threat_card: cold-chain
story:
  en: >-
    Pip asked what was in the crates, and has been listed ever since as an unclaimed parcel. Unclaimed parcels are
    crushed on Fridays. We have come to sign for it.
  fr: >-
    Pip a demandé ce que contenaient les caisses, et figure depuis parmi les colis en souffrance. Les colis en
    souffrance passent au broyeur le vendredi. Nous venons signer le reçu.
floors:
  - plan: verdigris-1
    setup:
      captives: {pip: {at: G2}}
    objectives:
      - text: {en: Repair Pip., fr: Réparez Pip.}
        goal: {repair: pip}
        reward: 2
      - text: {en: Take three caches., fr: Prenez trois caches.}
        goal: {caches: 3}
        optional: true
        reward: 2
  - plan: verdigris-2
    objectives:
      - text:
          en: Bring Pip to the Archive, to strike itself off the list.
          fr: Menez Pip aux Archives, pour qu’il se raye de la liste.
        goal: {enter: {room: Archive, robot: captive}}
        reward: 3
