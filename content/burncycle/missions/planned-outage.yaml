kind: burncycle-mission
title: {en: Planned Outage, fr: Coupure programmée}
corporation: {en: Solstice Power, fr: Solstice Énergie}
complexity: 2
challenge: medium
challenge_among_experts: easy
players: 1-4
threat_card: brownout
story:
  en: >-
    Solstice cuts off the charging sheds whenever it likes, and calls it maintenance. Its own turbines are overdue for
    some. Jam the three governors, and be outside when they notice.
  fr: >-
    Solstice coupe les hangars de recharge quand bon lui semble, et parle d’entretien. Ses propres turbines en auraient
    grand besoin. Bloquez les trois régulateurs, et soyez dehors quand cela se verra.
counters:
  countdown: {name: {en: Countdown, fr: Rebours}, start: 3, max: 3}
  governors: {name: {en: Governors, fr: Régulateurs}, max: 3}
actions:
  jam:
    name: {en: Jam a governor, fr: Bloquer un régulateur}
    at: {cells: [C1, I2, G7]}
    test: 5
    chip: utility
    once_per_cell: true
    then: {add: {governors: 1}}
triggers:
  - {when: {failed: jam}, then: {threat: 1}}
  - {when: round-end, if: {counter: governors, at_least: 3}, then: {add: {countdown: -1}}}
  - {when: round-end, if: {counter: countdown, at_most: 0}, then: lose}
floors:
  - plan: solstice-1
    objectives:
      - text: {en: Jam the three governors., fr: Bloquez les trois régulateurs.}
        goal: {action: {name: jam, count: 3}}
        reward: 2
win:
  text:
    en: Get every robot outside before the countdown ends.
    fr: Faites sortir tous les robots avant la fin du compte à rebours.
  goal: {enter: {zone: outside, robot: all}}
