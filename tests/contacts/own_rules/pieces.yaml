kind: contacts-components
tokens:
  crowd: {name: crowd, blocks: agents, hides: true, drifts: 1}
  tower: {name: tower, triggers: {when: {visit: {token: tower}}, then: {agent: {scan_range: 1}}}}
  target: {name: target}
  cow: {name: cow, carried: true, steps: -2}
  trap:
    name: trap
    triggers:
      when: {visit: {token: trap}}
      then: [{agent: {no_move: true, no_skill: true}, days: 1}, {remove: {token: trap, at: here}}]
