# Agent, equipment and Mission cards for 1ers Contacts.
kind: layout
size: poker

front:
  - {shape: rectangle, fill: "#1d2733"}
  - {shape: rectangle, x: 3.5, y: 3.5, height: 33, radius: 2.2, fill: $colour}
  - {shape: rectangle, x: 3.5, y: 38, height: 47.4, radius: 2.2, fill: "#f7f0dc"}
  - {text: $sort, x: 6, y: 5, width: 40, height: 4.5, font: display, font_size: 9, capitals: true, valign: middle}
  - {text: $code, x: 45.5, y: 5, width: 12, height: 4.5, font: display, font_size: 11, align: right, valign: middle}
  - {text: "$steps <step>", when: steps, x: 43.5, y: 5, width: 14, height: 5.5, font: display, font_size: 14, align: right,
     valign: middle}
  - {shape: hexagon, x: 23.95, y: 9, width: 15.6, height: 18, fill: "#1d2733"}
  - {icon: $icon, x: 26.5, y: 12.75, height: 10.5, colour: white}
  - {text: $name, x: 6, y: 27.6, height: 8, font: display, font_size: 18, min_font_size: 7, align: centre, valign: middle}
  - {text: $text, when: flavour, x: 6.5, y: 40.5, height: 33.5, font_size: 10.5, align: centre, valign: middle}
  - {text: $text, unless: flavour, x: 6.5, y: 40.5, height: 42.4, font_size: 11.5, align: centre, valign: middle}
  - {shape: rectangle, when: flavour, x: 24, y: 75.2, height: 0.25, fill: "#1d2733", tint: 60}
  - {text: $flavour, x: 6.5, y: 76.2, height: 7.7, font_size: 8, italic: true, colour: "#55606b", align: centre,
     valign: middle}
