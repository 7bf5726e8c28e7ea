# Dark Agent's cards, where a card's `image` takes the place of its scope.
kind: layout
extends: dark-agent-card

front:
  - &blank {shape: rectangle, when: [image, words], x: 2.6, y: 14, height: 21, radius: 1.8, fill: $colour, tint: 93}
  - {<<: *blank, when: image, unless: words, height: 46.9}
  - {image: $image, when: words, x: 2.6, y: 14, height: 20.6, radius: 1.8, fit: cover}
  - {image: $image, unless: words, x: 2.6, y: 14, height: 46.9, radius: 1.8, fit: cover}

  # The badges again, over the picture.
  - &badge {text: "<star>$points", when: image, x: 32.6, y: 15.2, width: 8.2, height: 6, radius: 1.2, fill: "#f4c542",
            padding: 0.4, font: display, font_size: 11, min_font_size: 5, align: centre, valign: middle}
  - {<<: *badge, text: "<sword>$level", x: 3.65, fill: $colour}
  - {<<: *badge, text: "<die>$dice", when: [image, level], y: 21.9, x: 3.65, fill: white}
  - {<<: *badge, text: "<die>$dice", unless: level, x: 3.65, fill: white}
