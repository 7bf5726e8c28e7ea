# A deck of cards for any game. Lines that start with # are comments.
# Indent with spaces, never with tabs. Put "quotes" around text that has a colon or a # in it.
kind: deck
name: Market Day
language: en
# author: Your Name

# poker, bridge, mini, tarot, square, or such as 63 x 88 mm.
size: poker

# For every card that does not say otherwise.
defaults:
  back: Market Day

# A card may have a title, a subtitle, a text, a flavour, an icon, an image (a PNG, JPEG or SVG file) and a colour.
# `count` is its number of copies. Text takes **bold**, *italic* and icons such as <coin>.
# To keep the cards in a spreadsheet, head its columns with those words, save it in this folder,
# and replace all the lines below with:   cards: cards.xlsx
cards:
  - title: Haggle
    subtitle: Action
    icon: coin
    colour: gold
    text: Pay **2** <coin> less for your next <card>.
    flavour: Start by walking away.
    count: 4
  - title: Early Bird
    subtitle: Action
    icon: sun
    colour: green
    text: Draw **2** <card>, and keep one.
    count: 3
  - title: Cloudburst
    subtitle: Event
    icon: drop
    colour: blue
    text: Each player rolls a <die>. The lowest roll shuts its stall.
    flavour: Good for the umbrella trade.
    count: 2
