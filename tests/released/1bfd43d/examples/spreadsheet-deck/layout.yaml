# Lengths are in mm, from the top left of a poker card (63.5 x 88.9). `$name` is the column `name`.
kind: layout
icons: {supply: art/supply.svg}
colours: {forest: "#2c6247", coast: "#1f6488", peaks: "#574a86", desert: "#b0562a"}

front:
  - {shape: rectangle, fill: $land, tint: 92}
  - {image: art/$land.svg, height: 47}
  - {shape: rectangle, y: 43, height: 10.5, fill: $land}
  - {text: $title, x: 5, y: 43.5, height: 9.5, font: display, font_size: 17, capitals: true,
     align: centre, valign: middle}

  - {shape: circle, x: 4, y: 4, width: 11, height: 11, fill: white, stroke: $land, stroke_width: 0.7}
  - {text: $cost, x: 5, y: 5, width: 9, height: 9, font: display, font_size: 20, colour: $land,
     align: centre, valign: middle}
  - &land {icon: leaf, when: {land: forest}, x: 5, y: 79.5, width: 4.6, height: 4.6, colour: $land}
  - {<<: *land, icon: drop, when: {land: coast}}
  - {<<: *land, icon: mountain, when: {land: peaks}}
  - {<<: *land, icon: sun, when: {land: desert}}

  - {text: "$text\n\n*$flavour*", x: 6, y: 55.5, height: 23, font_size: 10, align: centre, valign: middle}
  - {text: $id, x: 24, y: 80.5, height: 3.6, font_size: 6.5, colour: grey, align: centre, valign: middle}
  # A box whose fields are empty is left out.
  - {text: $points <star>, x: 47, y: 78.8, width: 12, height: 6, fill: $land, radius: 3,
     font: display, font_size: 12, align: centre, valign: middle}

back:
  - {shape: rectangle, fill: slate}
  - {shape: rectangle, x: 5, y: 5, radius: 2, stroke: cream}
  - {icon: tent, x: 21, y: 24, height: 21, colour: cream}
  - {text: $deck, x: 9, y: 48, height: 20, font: display, font_size: 22, capitals: true, colour: cream, align: centre}
