kind: layout
extends: frame.yaml
front:
  - {shape: rectangle, x: 4.5, y: 50.5, height: 29, radius: 4, fill: paper, stroke: night, stroke_width: 0.4}
  - {text: $speed · $kin, x: 14, y: 47.4, height: 6, radius: 3, fill: $school, stroke: paper, stroke_width: 0.4,
     font: display, font_size: 10, capitals: true, align: centre, valign: middle}
  - {text: "$text\n\n*$flavour*", x: 7, y: 54.5, height: 23, font_size: 9.5, valign: middle}
