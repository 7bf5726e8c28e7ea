# A Secret File for 1ers Contacts. Copy this folder, change what you like, then run:
#
#     playproof check  my-folder            to find mistakes and prove that the Alien can win
#     playproof export my-folder -o out     to get the pages to print
#
# Lines that start with # are comments. Indent with spaces, never with tabs.
# Put "quotes" around text that has a colon or a # in it.

kind: secret-file
title: Spare Parts
language: en                  # or fr, for French labels on the printed pages
version: 1.0

# ---- The outside of the file: what everyone sees during set-up ----

map: millers-gap.yaml         # a file beside this one, or a stock map such as heron-valley
agents: [yellow, green, pink] # or a number, to let the players choose
equipment:
  alien: {draw: 2, keep: 1}
  agents: {draw: 2, keep: 1}

# ---- The inside: what the Alien reads aloud ----

# After ">", text may run over several lines. An empty line breaks the line in print.
logbook: >
  The drive coil melted somewhere above the clouds, and I have parked the saucer in a field,
  rather deeply. The locals keep copper wire inside a shrine they call a toaster.
  Two of those should get me home.

event:
  text: An earlier expedition left two gates in these hills. They still hum on damp nights.
  tokens:
    # A cell is a column letter and a row number. A1 is at the top left.
    - {type: stargate, at: [A7, I2]}
    # The Alien picks one of these cells in secret. On a cell that everyone knows, the Agents would just wait.
    - {type: saucer, by: alien, secret: true, among: {cells: D3-F5, terrain: field}}

mission:
  # "text" is the story. "goal" is the rule, which playproof proves and prints in plain words.
  text: Borrow a toaster in two different cities, then get back to the saucer.
  goal:
    in_order:
      - camp: {terrain: city}
        count: 2
      - camp: {token: saucer}
      # Try adding "by_day: 2" under the line above, lined up with "camp", and run check again.
