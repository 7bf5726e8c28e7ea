# Taking the loot sets off an alarm, and the thief then has two days to reach the edge.
kind: secret-file
title: vault
logbook: Story.
map: heron-valley
agents: [yellow, pink]
components: pieces.yaml
event:
  tokens: {type: part, at: E5}
  counters: {alarm: {max: 3}}
  triggers:
    - {when: morning, if: {carrying: part}, then: {add: {alarm: 1}}}
    - {when: morning, if: {counter: alarm, at_least: 3}, then: {win: agents}}
    - {when: {fetch: part}, then: {rules: {agent_extra_steps: 1}}}
mission: {text: a, ends_game: true, goal: {deliver: {token: part, to: edge}}}
