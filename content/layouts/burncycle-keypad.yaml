# The keypad cards of burncycle: a column for each level.
kind: layout
size: mini
defaults: {colour: slate}

front:
  - {shape: rectangle, fill: ink}
  - {shape: rectangle, height: 14.5, y: 0, fill: $colour}
  - {text: $deck, x: 4.5, y: 3.6, height: 3, font_size: 6, capitals: true, align: centre, min_font_size: 4}
  - {text: $title, x: 4.5, y: 6.4, height: 7.2, font: display, font_size: 14, align: centre, valign: middle}
  - &level {text: I, x: 3.6, y: 15.5, width: 11.6, height: 5, font: display, font_size: 11, colour: yellow,
            align: centre, valign: middle}
  - {<<: *level, text: II, x: 16.4}
  - {<<: *level, text: III, x: 29.2}
  - &inputs {text: $inputs1, x: 3.6, y: 21, width: 11.6, height: 32, radius: 1.4, fill: $colour, tint: 93, padding: 1,
             font_size: 22, align: centre, valign: middle}
  - {<<: *inputs, text: $inputs2, x: 16.4}
  - {<<: *inputs, text: $inputs3, x: 29.2}
  - &force {text: $force1, x: 3.6, y: 54, width: 11.6, height: 5.5, radius: 1.4, fill: red, font: display,
            font_size: 10, align: centre, valign: middle}
  - {<<: *force, text: $force2, x: 16.4}
  - {<<: *force, text: $force3, x: 29.2}

back:
  - {shape: rectangle, fill: ink}
  - {shape: rectangle, x: 4, y: 4, radius: 1.6, stroke: $colour, stroke_width: 0.8}
  - {shape: hexagon, x: 10.2, y: 14, height: 24, fill: $colour}
  - {icon: $back_icon, x: 15.2, y: 19, height: 14}
  - {text: $deck, x: 6, y: 42, height: 9, font: display, font_size: 16, capitals: true, align: centre, valign: middle}
