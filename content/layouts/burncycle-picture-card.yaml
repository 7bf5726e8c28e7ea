# A small card of burncycle that has a picture.
kind: layout
size: mini
defaults: {colour: slate}

front:
  - {shape: rectangle, fill: ink}
  - {shape: rectangle, height: 14.5, y: 0, fill: $colour}
  - {shape: rectangle, x: 3, y: 16, height: 44.5, radius: 1.6, fill: $colour, tint: 93}
  - {text: $deck, x: 4.5, y: 3.6, height: 3, font_size: 6, capitals: true, align: centre, min_font_size: 4}
  - {text: $title, x: 4.5, y: 6.4, height: 7.2, font: display, font_size: 14, align: centre, valign: middle}
  - {image: $image, x: 3, y: 16, height: 17.5, radius: 1.6, fit: cover}
  - {text: $text, x: 4.8, y: 34.5, height: 20.5, font_size: 8.5, min_font_size: 5, align: centre, valign: middle}
  - {text: $corner, x: 27.5, y: 55, width: 12.5, height: 4.5, radius: 1.2, fill: $colour, bold: true, font_size: 8,
     align: centre, valign: middle}

# The same as burncycle-card's, since both go into one deck.
back:
  - {shape: rectangle, fill: ink}
  - {shape: rectangle, x: 4, y: 4, radius: 1.6, stroke: $colour, stroke_width: 0.8}
  - {shape: hexagon, x: 10.2, y: 14, height: 24, fill: $colour}
  - {icon: $back_icon, x: 15.2, y: 19, height: 14}
  - {text: $deck, x: 6, y: 42, height: 9, font: display, font_size: 16, capitals: true, align: centre, valign: middle}
