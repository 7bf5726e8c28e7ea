# The default layout. Copy it to start your own: lengths are in mm, and `$name` is the card's field `name`.
kind: layout
size: poker
defaults: {colour: slate, back_colour: slate}

front:
  - {shape: rectangle, fill: $colour}
  - {shape: rectangle, x: 3.5, y: 18.5, height: 66.9, radius: 2.2, fill: $colour, tint: 94}

  - &title
    text: $title
    unless: subtitle
    x: 5
    y: 4.6
    height: 12
    font: display
    font_size: 21
    min_font_size: 7
    align: centre
    valign: middle
  - {<<: *title, when: subtitle, unless: [], height: 8.2, font_size: 19}
  - {text: $subtitle, x: 5, y: 12.9, height: 4.4, font_size: 8.5, min_font_size: 5, capitals: true, align: centre,
     valign: middle}

  # With an image, the icon is a badge on its lower edge.
  - {image: $image, x: 4.7, y: 19.7, height: 33, radius: 1.4}
  - {shape: circle, when: [image, icon], x: 26.25, y: 45, height: 11, fill: $colour, stroke: white, stroke_width: 0.5}
  - {icon: $icon, when: image, x: 28.5, y: 47.25, height: 6.5}
  - {shape: circle, when: icon, unless: image, x: 19.75, y: 23, height: 24, fill: $colour}
  - {icon: $icon, unless: image, x: 24.25, y: 27.5, height: 15}

  - &text
    text: "$text\n\n*$flavour*"
    unless: [image, icon]
    x: 6.5
    y: 21.5
    height: 61
    font_size: 12.5
    align: centre
    valign: middle
  - {<<: *text, when: icon, unless: image, y: 49, height: 34, font_size: 11}
  - {<<: *text, when: image, unless: icon, y: 54.2, height: 29.3, font_size: 10.5}
  - {<<: *text, when: [image, icon], unless: [], y: 56.8, height: 26.9, font_size: 10.5}

back:
  - {shape: rectangle, when: back, fill: $back_colour}
  - {shape: rectangle, when: back, x: 5, y: 5, radius: 2.2, stroke: cream, stroke_width: 0.5}
  - {shape: diamond, when: back, x: 29.75, y: 9.5, height: 5.6, fill: cream}
  - {shape: diamond, when: back, x: 29.75, y: 73.8, height: 5.6, fill: cream}
  - {text: $back, unless: back_image, x: 8, y: 17, font: display, font_size: 26, align: centre, valign: middle}
  - {image: $back_image}
  - {text: $back, when: back_image, x: 7, y: 60, height: 21, radius: 2.2, padding: 2, fill: $back_colour,
     font: display, font_size: 20, align: centre, valign: middle}
