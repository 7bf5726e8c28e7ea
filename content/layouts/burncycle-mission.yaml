# A burncycle mission: its story on the front, its set-up and objectives on the back.
kind: layout
size: tarot

front:
  - {shape: rectangle, fill: ink}
  - {text: $corporation, x: 6, y: 5, height: 4.2, font_size: 8.5, min_font_size: 4, capitals: true, colour: yellow,
     align: centre}
  - &title {text: $title, x: 6, y: 9.2, height: 12, font: display, font_size: 24, align: centre, valign: middle}
  - {shape: rectangle, x: 4, y: 23, height: 85, radius: 2, fill: white}
  - {image: $image, x: 6, y: 24.5, height: 38, fit: contain}
  - {text: $story, x: 7, y: 64, height: 42.5, font_size: 9.5, min_font_size: 5, italic: true, valign: middle}
  - {text: $facts, x: 6, y: 109, height: 7, font: display, font_size: 12, colour: yellow, align: centre, valign: middle}

back:
  - {shape: rectangle, fill: ink}
  - {<<: *title, y: 4.5, height: 9, font_size: 17}
  - {shape: rectangle, x: 4, y: 15, height: 101.6, radius: 2, fill: white}
  - {shape: rectangle, x: 26, y: 14.4, height: 1.2, radius: 0.6, fill: yellow}
  - {text: $details, x: 7, y: 18.5, height: 96, font_size: 13, min_font_size: 5}
