kind: layout
extends: frame.yaml
front:
  - {shape: rectangle, x: 4.5, y: 53, height: 26.5, fill: paper, stroke: night, stroke_width: 0.4}
  - {text: Creature — $kin, x: 3.6, y: 48, height: 6, radius: 2, padding: 1.3, fill: $school, tint: 75,
     stroke: night, stroke_width: 0.4, bold: true, font_size: 9, valign: middle}
  - {text: "$text\n\n*$flavour*", x: 6.3, y: 55, height: 22, font_size: 9, valign: middle}
  - {text: $power <sword>  $guard <shield>, x: 41, y: 77.6, width: 19, height: 7, radius: 2.5, fill: paper,
     stroke: night, stroke_width: 0.5, font: display, font_size: 14, icon_size: 85, align: centre, valign: middle}
