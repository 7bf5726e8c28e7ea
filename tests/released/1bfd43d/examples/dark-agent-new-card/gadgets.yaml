# New cards for Dark Agent. A card's rule is printed from its `effect`, so there is no need to write it.
kind: dark-agent-components
name: {en: Gadgets, fr: Gadgets}

cards:
  smoke-bomb:
    type: equipment
    name: {en: Smoke bomb, fr: Fumigène}
    icon: flame
    count: 3
    effect: move
    amount: 1
    targets: sentinel
    reach: 2
    flavour: {en: Nobody guards what they can't see., fr: On ne garde pas ce qu’on ne voit plus.}

  # With no `type`, this changes one value of a stock card.
  dark-agent: {points: 9}
