# A mission for burncycle. Lines that start with # are comments.
# Indent with spaces, never with tabs. Put "quotes" around text that has a colon or a # in it.
kind: burncycle-mission
title: Finders Keepers
language: en
# author: Your Name
corporation: Metro Transit

# playproof looks for a win with each of these numbers of players.
players: 1-4

# The threat is the team's clock. `closing-time` has 10 spaces, `roll-call` 14, `lockdown` 18 and `night-watch` 36.
# On the network `firewall` it is harder to push back. `playproof balance` tells how often it runs out.
threat_card: closing-time
components: firewall

# After ">", text may run over several lines.
story: >
  A courier robot dozed off on the last tram, and was handed in as lost property.
  Its memory goes to auction on Monday. Find the shelf number, and get there first.

# One to three floors. A `plan` is a file beside this one, or a stock floor (see `playproof list`).
# `text` is printed on the card. `goal` is the same as a rule, which playproof proves.
# Goals count `terminals`, `caches` or `hubs`, or ask to `enter` a room or to `shut_down` a guard.
# Combine them with `all`, `any`, `in_order` and `never`. `reward` is the energy that each agent gains.
# Once the objectives are met, the team wins by getting every robot into a safe zone.
floors:
  - plan: floor-plan.yaml
    objectives:
      - text: Use a terminal.
        goal: {terminals: 1}
        reward: 3
      - text: Take a cache.
        goal: {caches: 1}
        players: 3+
        reward: 2
