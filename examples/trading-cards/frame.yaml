# What all three types share. Lengths are in mm, on a poker card (63.5 x 88.9).
kind: layout
icons: {tide: art/tide.svg, ember: art/ember.svg, moss: art/moss.svg}
colours:
  {tide: "#1f6a96", ember: "#b5482a", moss: "#41763a", night: "#14181f", paper: "#f7f0df",
   common: "#c9ced6", uncommon: "#7fd0e8", rare: "#f0c04a"}
# The table has marks of its own for a new line and for each school, and names a card in its text.
replace: {"<br>": "\n", "{T}": <tide>, "{E}": <ember>}
expand: text

front:
  - {shape: rectangle, fill: night}
  - {shape: rectangle, x: 2.5, y: 2.5, height: 78.5, radius: 2.2, fill: $school, fade_to: night, fade_angle: 75}
  - {image: "art/${title|slug}.svg", x: 4.5, y: 11, height: 38, stroke: night, stroke_width: 0.5}
  - {shape: rectangle, x: 3.6, y: 3.8, height: 7.6, radius: 2, fill: paper, stroke: night, stroke_width: 0.4}
  - {text: $title, x: 5.4, y: 4, width: 32, height: 7, font: display, font_size: 14, valign: middle}
  - {icon: $school, repeat: $cost, towards: left, gap: 0.2, x: 54.7, y: 5.6, width: 4, height: 4}
  - {text: "${card:number|pad 2}/${card:total|pad 2} · $deck", x: 8, y: 82, width: 34, height: 3.4,
     font_size: 6.5, colour: paper, valign: middle}
  - {icon: star, colour: $rarity, x: 4.2, y: 82.2, width: 3, height: 3}

back:
  - {shape: rectangle, fill: night}
  - {shape: rectangle, x: 3.5, y: 3.5, radius: 2.2, fill: tide, fade_to: night, stroke: rare, stroke_width: 0.4}
  - {shape: circle, x: 13.75, y: 19, height: 36, fill: night, opacity: 45, stroke: rare}
  - {icon: tide, x: 25.75, y: 23.5, height: 12}
  - {icon: ember, x: 18.75, y: 35.5, width: 12, height: 12}
  - {icon: moss, x: 32.75, y: 35.5, width: 12, height: 12}
  - {text: $deck, x: 6, y: 60, height: 12, font: display, font_size: 28, capitals: true, align: centre,
     colour: paper, outline: night}
