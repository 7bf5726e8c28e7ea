// Draws the faces of cards from the marks of cards/marks.py.
// A function called for each card must not be handed the whole deck: Typst would hash it every time.
#import "style.typ": *

#let corners = (
  diamond: ((50%, 0%), (100%, 50%), (50%, 100%), (0%, 50%)),
  hexagon: ((50%, 0%), (100%, 25%), (100%, 75%), (50%, 100%), (0%, 75%), (0%, 25%)),
  triangle: ((50%, 0%), (100%, 100%), (0%, 100%)),
)
#let anchors = (left: left, centre: center, center: center, right: right, top: top, middle: horizon, bottom: bottom)

#let figure-mark(width, height, paint, shape, fill, stroke, thickness, radius) = {
  let style = (fill: paint(fill), stroke: if stroke != none { thickness * 1mm + paint(stroke) })
  if shape == "rectangle" { rect(width: width, height: height, radius: radius * 1mm, ..style) }
  else if shape == "ellipse" { ellipse(width: width, height: height, ..style) }
  else if shape == "circle" { place(center + horizon, circle(radius: calc.min(width, height) / 2, ..style)) }
  else { polygon(..style, ..corners.at(shape).map(((x, y)) => (x * width, y * height))) }
}

// `body` at the largest size that fits, in half points. Its `long-words`, one to a line, say how wide it must be.
#let fitted-text(body, long-words, width, height, largest, smallest, slots) = context {
  let widest = if long-words == none { 0 } else { measure(text(largest, long-words)).width / width }
  let size-at(step) = calc.min(largest, smallest + step * 0.5pt)
  let (fits, fails) = (-1, int(calc.ceil((largest - smallest) / 0.5pt)) + 1)
  let (step, tries, ratio) = (fails - 1, 0, 0)
  while fails - fits > 1 {
    let size = size-at(step)
    ratio = calc.max(widest * (size / largest), measure(text(size, body), width: width).height / height) - 0.0001
    if ratio <= 1 { fits = step } else { fails = step }
    // Measuring is most of a card's cost. Text covers an area that grows as its size squared, so the first guess
    // or its neighbour is nearly always right.
    tries += 1
    let guess = if tries == 1 { int((size / calc.sqrt(calc.max(ratio, 1)) - smallest) / 0.5pt) }
      else if tries == 2 { step } else { calc.quo(fits + fails, 2) }
    step = calc.min(calc.max(guess, fits + 1), fails - 1)
  }
  if fits < 0 { for slot in slots { report(slot, ratio) } }
  text(size-at(calc.max(fits, 0)), body)
}

#let faces(data) = {
  // A press prints dark text sharply only in black ink alone.
  let process-black = data.at("process_black", default: false)
  let paint(colour) = if colour == none { none } else if process-black and colour in ("#000000", ink.to-hex()) {
    cmyk(0%, 0%, 0%, 100%)
  } else { rgb(colour) }

  let icons = (:)
  for (key, art) in data.icons {
    let drawn(size) = if "file" in art { image(art.file, width: size, height: size, fit: "contain") } else {
      icon(art.curves, size, paint(art.colour))
    }
    icons.insert(key, (alone: drawn(1em), inline: box(baseline: 0.07em, inset: (x: 0.04em), drawn(0.86em))))
  }

  let set-runs(runs) = for (words, bold, italic, is-icon, font) in runs {
    if is-icon { icons.at(words).inline } else {
      let body = if "\n\n" in words { words.split("\n\n").map(text).join(parbreak()) } else { words }
      if font == "" and not bold and not italic { [#body] } else {
        text(
          font: if font == "" { body-font } else if font == "display" { display-font } else { (font, ..body-font) },
          weight: if bold { "bold" } else { "regular" },
          style: if italic { "italic" } else { "normal" },
          body,
        )
      }
    }
  }

  let bleed = data.bleed * 1mm
  let marks = data.marks.map(((sort, frame, turn, detail, slots)) => {
    let (x, y, width, height) = frame.map(length => length * 1mm)
    let body = if sort == "figure" { figure-mark(width, height, paint, ..detail) } else if sort == "icon" {
      place(center + horizon, text(calc.min(width, height), icons.at(detail).alone))
    } else if sort == "image" {
      let (file, fit, radius) = detail
      block(radius: radius * 1mm, clip: true, image(file, width: width, height: height, fit: fit))
    } else {
      let (runs, long-words, colour, largest, smallest, across, down) = detail
      set text(fill: paint(colour))
      align(anchors.at(across) + anchors.at(down), fitted-text(
        set-runs(runs), set-runs(long-words), width, height, largest * 1pt, smallest * 1pt, slots,
      ))
    }
    body = block(width: width, height: height, body)
    at(x + bleed, y + bleed, if turn == 0 { body } else { rotate(turn * 1deg, body) })
  })

  let (width, height) = data.size.map(side => side * 1mm + 2 * bleed)
  let drawn = ()
  for face in data.faces {
    drawn.push(block(width: width, height: height, clip: true, for mark in face { marks.at(mark) }))
  }
  drawn
}

#let card-style(body) = {
  set text(top-edge: 0.8em, bottom-edge: -0.2em, overhang: false)
  set par(leading: 0.17em, spacing: 0.6em)
  body
}
