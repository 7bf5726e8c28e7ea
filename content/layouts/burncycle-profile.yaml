# The two-sided cards of burncycle: captains, threat cards and robots.
kind: layout
size: tarot
defaults: {colour: slate}

front:
  - &ground {shape: rectangle, fill: ink}
  - &band {shape: rectangle, y: 0, height: 22, fill: $colour}
  - &panel {shape: rectangle, x: 4, y: 24, height: 92.6, radius: 2, fill: $colour, tint: 93}
  - &side {text: $side, x: 6, y: 5, height: 4.2, font_size: 8.5, capitals: true, align: centre}
  - &title {text: $title, x: 6, y: 9.2, height: 11, font: display, font_size: 24, align: centre, valign: middle}
  - &badge {shape: hexagon, unless: [full, image], x: 19.9, y: 29, height: 30, fill: $colour}
  - &icon {icon: $icon, unless: [full, image], x: 25.9, y: 35, height: 18}
  - &image {image: $image, x: 6, y: 26.5, height: 30, fit: contain}
  - &text {text: $text, unless: full, x: 7, y: 60, height: 54.5, font_size: 12, min_font_size: 5, valign: middle}
  - &long {<<: *text, when: full, unless: [], y: 26.5, height: 88}

back:
  - *ground
  - *band
  - *panel
  - {<<: *side, text: $back_side}
  - *title
  - {<<: *badge, unless: [back_full, back_image]}
  - {<<: *icon, unless: [back_full, back_image]}
  - {<<: *image, image: $back_image}
  - {<<: *text, text: $back_text, unless: back_full}
  - {<<: *long, text: $back_text, when: back_full, font_size: 14}
