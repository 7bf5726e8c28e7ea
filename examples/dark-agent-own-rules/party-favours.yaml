# Cards with rules of their own. On a card, `when: use` alone means "when this card is used".
kind: dark-agent-components
name: {en: Party favours, fr: Cotillons}

counters:
  alarm: {name: {en: Alarm, fr: Alarme}, max: 6}

cards:
  champagne:
    type: equipment
    name: Champagne
    count: 3
    triggers:
      - when: use
        then: [{add: {alarm: -2}}, {attack: 1}]

  # With no `type`, this adds a trigger to a stock card.
  dark-agent:
    triggers:
      - when: capture
        then: {who: rivals, discard: 1}

  # A card with text alone is a house rule.
  dance-card:
    type: equipment
    name: {en: Dance card, fr: Carnet de bal}
    text:
      en: Offer a rival any trade of equipment. If they refuse, they must vote for peace this round.
      fr: Proposez un échange d’équipement à un rival. S’il refuse, il doit voter la paix à cette manche.
