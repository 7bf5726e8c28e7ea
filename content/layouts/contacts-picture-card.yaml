# The cards of 1ers Contacts, where a card's `image` takes the place of its icon.
kind: layout
extends: contacts-card

front:
  - {shape: rectangle, when: image, x: 23.5, y: 8.8, height: 18.5, fill: $colour}
  - {image: $image, x: 4.3, y: 10.4, height: 17.4, fit: cover}

# For the cards that are drawn in secret. It is the same on every card of a deck.
back:
  - {shape: rectangle, when: back, fill: white}
  - {shape: rectangle, when: back, x: 4.5, y: 4.5, radius: 2.2, stroke: $colour, stroke_width: 1.2}
  - {shape: hexagon, when: back, x: 17.9, y: 17, width: 27.7, height: 32, fill: $colour}
  - {icon: $back_icon, when: back, x: 22.75, y: 24, height: 18}
  - {text: $back, x: 8, y: 54, height: 20, font: display, font_size: 21, capitals: true, align: centre, valign: middle}
