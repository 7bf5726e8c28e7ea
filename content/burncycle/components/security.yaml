kind: burncycle-components
name: {en: Security, fr: Sécurité}

# Nine, six and six tokens, as in the box. All are original but for what the rulebook says of Hamster and Walker.
guards:
  hamster: {level: 1, count: 3, move: 2, range: 6, patrol: pace, grapple: 1}
  walker: {level: 1, count: 2, move: 4, range: 4, patrol: perimeter, abilities: drain}
  bollard: {name: {en: Bollard, fr: Borne}, level: 1, count: 2, move: 2, range: 6, patrol: stationary}
  usher: {name: {en: Usher, fr: Huissier}, level: 1, count: 2, move: 3, range: 4, patrol: unlocked-doors,
          abilities: cautious}
  auditor: {name: {en: Auditor, fr: Auditeur}, level: 2, count: 2, move: 3, range: 6, patrol: terminals,
            abilities: demerit}
  sentry: {name: {en: Sentry, fr: Factionnaire}, level: 2, count: 2, move: 3, range: 6, patrol: post, grapple: 1}
  lurcher: {name: {en: Lurcher, fr: Limier}, level: 2, count: 2, move: 3, range: 4, patrol: nearest-robot}
  wraith: {name: {en: Wraith, fr: Spectre}, level: 3, count: 2, move: 2, range: 4, patrol: pace, abilities: shift}
  bailiff: {name: {en: Bailiff, fr: Recors}, level: 3, count: 2, move: 2, range: 6, patrol: command-module,
            abilities: drain}
  marshal: {name: {en: Marshal, fr: Prévôt}, level: 3, count: 2, move: 3, range: 6, patrol: perimeter, grapple: 2}

captains:
  # A mission that names no captain is solved against this one.
  tollgate:
    name: {en: Tollgate, fr: Octroi}
    move: 2
    range: 6
    patrol: post
    grapple: 1
    durability: 20
    action: {guards_advance: 1}
    security:
      - {floor: 1, post: 1, key: true}
      - {floor: 1, post: 2}
      - {floor: 1, post: 3}
      - {floor: 2, post: 1, level: 1}
      - {floor: 2, post: 2, key: true}
      - {floor: 2, post: 3}
      - {floor: 3, post: 1, captain: true, key: true}
      - {floor: 3, post: 2, level: 2}
      - {floor: 3, post: 3}
  switchboard:
    name: {en: Switchboard, fr: Standardiste}
    move: 3
    range: 8
    patrol: terminals
    abilities: [demerit, cautious]
    durability: 25
    action: {pings: 1}
    security:
      - {floor: 1, post: 1}
      - {floor: 1, post: 3, key: true}
      - {floor: 2, post: 1}
      - {floor: 2, post: 2, level: 1, key: true}
      - {floor: 2, post: 3, level: 1}
      - {floor: 3, post: 1, level: 2}
      - {floor: 3, post: 2, captain: true}
      - {floor: 3, post: 3, level: 2, key: true}
  millstone:
    name: {en: Millstone, fr: Meule}
    move: 2
    range: 4
    patrol: nearest-robot
    abilities: [shift, drain]
    durability: 30
    action: {ceo_level: 1}
    security:
      - {floor: 1, post: 2, key: true}
      - {floor: 1, post: 3}
      - {floor: 2, post: 1, key: true}
      - {floor: 2, post: 3}
      - {floor: 3, post: 1}
      - {floor: 3, post: 2, level: 1, key: true}
      - {floor: 3, post: 3, captain: true}

# The rulebook shows no threat track, so their length and their steps are assumed.
threat_cards:
  # A mission that names no threat card is solved against this one.
  night-watch:
    name: {en: Night Watch, fr: Ronde de nuit}
    limit: 36
    standard:
      - {at: 8, event: {pings: 1}}
      - {at: 14, event: {guards_advance: 2}}
      - {at: 20, threshold: {keypad_level: 1}}
      - {at: 25, event: {ceo_level: 1, pings: 1}}
      - {at: 30, threshold: {guard_move: 1}}
  cold-chain:
    name: {en: Cold Chain, fr: Chaîne du froid}
    limit: 36
    standard:
      - {at: 7, event: {degrade: 1}}
      - {at: 13, threshold: {guard_durability: 2}}
      - {at: 19, event: {reinforce: 2}}
      - {at: 25, threshold: {keypad_level: 1}}
      - {at: 31, event: {lock_doors: true}}
    simplified:
      - {at: 18, threshold: {guard_durability: 2}}
      - {at: 28, threshold: {keypad_level: 1}}
  brownout:
    name: {en: Brownout, fr: Baisse de tension}
    limit: 38
    standard:
      - {at: 9, event: {energy: -1}}
      - {at: 16, event: {pings: 2}}
      - {at: 22, threshold: {guard_move: 1}}
      - {at: 27, event: {energy: -1}}
      - {at: 32, threshold: {guard_damage: 1}}
  open-book:
    name: {en: Open Book, fr: Livre ouvert}
    limit: 36
    standard:
      - {at: 6, event: {ceo_level: 1}}
      - {at: 12, event: {draw: imperative}}
      - {at: 18, threshold: {guard_range: 2}}
      - {at: 24, event: {alarm: true}}
      - {at: 30, threshold: {keypad_level: 1}}
  # Short tracks, on which the threat is a clock. They suit one, two and three floors, on the network of firewall.yaml.
  closing-time:
    name: {en: Closing Time, fr: Heure de fermeture}
    limit: 10
    standard:
      - {at: 3, event: {pings: 1}}
      - {at: 5, event: {guards_advance: 2}}
      - {at: 7, threshold: {keypad_level: 1}}
  roll-call:
    name: {en: Roll Call, fr: Appel nominal}
    limit: 14
    standard:
      - {at: 4, event: {ceo_level: 1, pings: 1}}
      - {at: 7, threshold: {guard_range: 2}}
      - {at: 9, event: {degrade: 1}}
      - {at: 11, threshold: {keypad_level: 1}}
  lockdown:
    name: {en: Lockdown, fr: Bouclage}
    limit: 18
    standard:
      - {at: 4, event: {pings: 2}}
      - {at: 7, threshold: {guard_move: 1}}
      - {at: 10, event: {ceo_level: 2}}
      - {at: 13, event: {lock_doors: true}}
      - {at: 15, threshold: {keypad_level: 1}}
