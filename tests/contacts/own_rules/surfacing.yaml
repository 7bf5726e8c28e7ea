# The fugitive shows itself on days 3 and 5, and says each day what ground it is on.
kind: secret-file
title: surfacing
logbook: Story.
map: heron-valley
agents: [yellow, pink]
components: pieces.yaml
event:
  triggers:
    - {when: camp, then: {announce: terrain}}
    - {when: camp, on_days: [3, 5], then: {announce: cell}}
mission: {text: a, goal: stay free}
