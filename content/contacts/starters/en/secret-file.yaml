# A Secret File for 1ers Contacts. Lines that start with # are comments.
# Indent with spaces, never with tabs. Put "quotes" around text that has a colon or a # in it.
kind: secret-file
title: Postcards Home
language: en
# author: Your Name

# ---- The outside of the file: what everyone sees during set-up ----

# A file beside this one, or a stock map such as heron-valley.
map: hex-map.yaml
# Names, or a number to let the players choose. `playproof list contacts-components` shows Agents and cards.
agents: [yellow, green, pink]
equipment:
  alien: {draw: 2, keep: 1}
  agents: {draw: 2, keep: 1}

# ---- The inside: what the Alien reads aloud ----

# After ">", text may run over several lines.
logbook: >
  Nobody at home believes in trees. I have promised them pictures, and I am told that
  the locals will carry a picture anywhere if you feed it to a metal box in the street.

# Special rules and tokens. To use these lines, take away the # and the space that start each one.
# event:
#   text: An earlier expedition left two gates in these hills.
#   tokens:
#     - {type: stargate, at: [B4, F3]}

# `text` is the story. `goal` is the rule, which playproof proves and prints in plain words.
# A goal may `camp` on or `cross` a `terrain`, a `zone`, a `token` or some `cells`, with a `count` and a `by_day`.
# Combine goals with `all`, `any`, `in_order` and `never`.
mission:
  text: Photograph two woods, then post the pictures in a city.
  goal:
    in_order:
      - {camp: {terrain: forest}, count: 2}
      - {camp: {terrain: city}}
