# A place's picture runs down the whole card, under its text.
kind: layout
extends: frame.yaml
front:
  - {image: "art/${title|slug}.svg", x: 4.5, y: 11.6, height: 67.9, stroke: night, stroke_width: 0.5}
  - x: 4.5
    y: 57
    height: 22.5
    group:
      - {text: Place — $kin, x: 2, height: 5, width: 40, font: display, font_size: 11, colour: white, outline: night}
      - {shape: rectangle, y: 5.5, height: 17, fill: night, opacity: 70}
      - {text: $text, y: 5.5, height: 17, padding: 2, font_size: 9, valign: middle}
  - {icon: $school, x: 49.5, y: 56.3, width: 8, height: 8}
