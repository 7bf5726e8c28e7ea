# Dark Agent's cards. They lie face up, so they need no back.
kind: layout
size: mini
defaults: {colour: slate, icon: spy}

front:
  - {shape: rectangle, fill: $colour}
  - {text: $title, x: 3.2, y: 3, height: 7, font: display, font_size: 14, min_font_size: 6, capitals: true,
     align: centre, valign: middle}
  - {text: $sort, x: 3.2, y: 9.8, height: 3.2, font_size: 6, min_font_size: 4, capitals: true, align: centre,
     valign: middle}
  - {shape: rectangle, x: 2.6, y: 14, height: 46.9, radius: 1.8, fill: $colour, tint: 93}

  # A card with a rule or a story has a small scope above it; any other has a large one.
  - {shape: circle, when: words, x: 12.725, y: 15.5, height: 19, stroke: $colour, stroke_width: 0.2}
  - {shape: circle, when: words, x: 13.725, y: 16.5, height: 17, fill: $colour}
  - {icon: $icon, when: words, x: 16.725, y: 19.5, height: 11}
  - {text: "$rule\n*$text*", x: 4.2, y: 35.4, height: 24.4, font_size: 8, min_font_size: 5.5, align: centre,
     valign: middle}
  - {shape: circle, unless: words, x: 6.225, y: 26, height: 32, stroke: $colour, stroke_width: 0.2}
  - {shape: circle, unless: words, x: 7.725, y: 27.5, height: 29, fill: $colour}
  - {icon: $icon, unless: words, x: 12.725, y: 32.5, height: 19}

  - &badge {text: "<star>$points", x: 32.6, y: 15.2, width: 8.2, height: 6, radius: 1.2, fill: "#f4c542", padding: 0.4,
            font: display, font_size: 11, min_font_size: 5, align: centre, valign: middle}
  - {<<: *badge, text: "<sword>$level", x: 3.65, fill: $colour}
  - {<<: *badge, text: "<die>$dice", when: level, y: 21.9, x: 3.65, fill: white}
  - {<<: *badge, text: "<die>$dice", unless: level, x: 3.65, fill: white}
