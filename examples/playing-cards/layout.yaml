# Lengths are in mm, on a poker card (63.5 x 88.9). The suits are drawn in `currentColor`, so `colour` paints them.
kind: layout
icons: {spade: art/spade.svg, heart: art/heart.svg, club: art/club.svg, diamond: art/diamond.svg}
colours: {spade: ink, club: ink, heart: "#c0262d", diamond: "#c0262d"}

front:
  - {shape: rectangle, when: figure, x: 12.25, y: 10.3, radius: 1.5, fill: "#fdf8ec", stroke: "#27558c"}
  # The upper half of the card...
  - &half
    group:
      - {text: $rank, x: 3.3, y: 3.5, width: 8, height: 8, font: display, font_size: 22, colour: $suit, align: centre}
      - {icon: $suit, colour: $suit, x: 4.8, y: 12, width: 5, height: 5}
      - &pip {icon: $suit, colour: $suit, x: 25.75, y: 11, width: 12, height: 12, when: {pips: [2, 3]}}
      - &pair {<<: *pip, x: 14, repeat: 2, gap: 11.5, when: {pips: {at_least: 4}}}
      - {<<: *pair, y: 29.3, when: {pips: {at_least: 9}}}
      - {<<: *pip, y: 20.15, when: {pips: 10}}
      - {<<: *pip, y: 24.7, when: {pips: 8}}
      - {image: art/courts.svg, element: $figure, colour: $suit, when: figure, x: 12.25, y: 10.33, height: 34.12}
      - {<<: *pip, x: 13.8, y: 12.2, width: 8, height: 8, when: figure}
  # ...and the same again, upside down.
  - {<<: *half, rotate: 180}
  - {<<: *pip, y: 24.7, when: {pips: 7}}
  - {<<: *pair, y: 38.45, when: {pips: {at_least: 6, at_most: 8}}}
  - {<<: *pip, y: 38.45, when: {pips: [3, 5, 9]}}
  - {<<: *pip, x: 17.75, y: 30.45, width: 28, height: 28, when: {pips: 1}}

back:
  - {image: art/back.svg, x: 4.75, y: 4, radius: 2}
