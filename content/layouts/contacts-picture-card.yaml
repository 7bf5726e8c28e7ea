# The cards of 1ers Contacts, where a card's `image` takes the place of its icon.
kind: layout
extends: contacts-card

front:
  - {shape: rectangle, when: image, x: 23.5, y: 8.8, height: 18.5, fill: $colour}
  - {image: $image, x: 4.3, y: 10.4, height: 17.4, fit: cover}
