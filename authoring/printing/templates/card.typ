// Draws the faces of cards from the marks of cards/marks.py.
// A function called for each card must not be handed the whole deck: Typst would hash it every time.
#import "style.typ": *

#let corners = (
  diamond: ((50%, 0%), (100%, 50%), (50%, 100%), (0%, 50%)),
  hexagon: ((50%, 0%), (100%, 25%), (100%, 75%), (50%, 100%), (0%, 75%), (0%, 25%)),
  triangle: ((50%, 0%), (100%, 100%), (0%, 100%)),
)
#let anchors = (left: left, centre: center, center: center, right: right, justify: left, top: top, middle: horizon, bottom: bottom)

#let figure-mark(width, height, paint, shape, fill, stroke, thickness, radius, fade) = {
  let ground = if fade == none { paint(fill) } else {
    gradient.linear(rgb(fill), rgb(fade.at(0)), angle: fade.at(1) * 1deg, space: rgb, relative: "self")
  }
  let style = (fill: ground, stroke: if stroke != none { thickness * 1mm + paint(stroke) })
  if shape == "rectangle" { rect(width: width, height: height, radius: radius * 1mm, ..style) }
  else if shape == "ellipse" { ellipse(width: width, height: height, ..style) }
  else if shape == "circle" { place(center + horizon, circle(radius: calc.min(width, height) / 2, ..style)) }
  else { polygon(..style, ..corners.at(shape).map(((x, y)) => (x * width, y * height))) }
}

// The art keeps its place against the cut, whatever the bleed: its edges are mirrored into what it does not reach.
#let picture-mark(width, height, file, fit, radius, art) = {
  let (x, y, art-width, art-height) = art.map(length => length * 1mm)
  let picture = block(clip: true, image(file, width: art-width, height: art-height, fit: fit))
  // Each mirror image slides a little under the art, or a viewer would show a hairline between them.
  let copies(start, length, room) = (
    ..if start > 0.01mm { ((start - length + 0.1mm, -100%),) },
    ..if start + length < room - 0.01mm { ((start + length - 0.1mm, -100%),) },
    (start, 100%),
  )
  block(width: width, height: height, radius: radius * 1mm, clip: true, {
    for (dx, across) in copies(x, art-width, width) { for (dy, down) in copies(y, art-height, height) {
      let sized = block(width: art-width, height: art-height, picture)
      place(top + left, dx: dx, dy: dy, scale(x: across, y: down, sized))
    } }
  })
}

// `body` at the largest size that fits, in half points. Its `long-words`, one to a line, say how wide it must be.
#let fitted-text(body, long-words, width, height, largest, smallest, slots, watched) = context {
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
  let fitted = text(size-at(calc.max(fits, 0)), body)
  if watched != none {
    let size = measure(fitted, width: width)
    [#metadata((watched, size.width.mm(), size.height.mm())) <extent>]
  }
  fitted
}

#let faces(data) = {
  // A press prints dark text sharply only in black ink alone.
  let process-black = data.at("process_black", default: false)
  let paint(colour) = if colour == none { none } else if process-black and colour in ("#000000", ink.to-hex()) {
    cmyk(0%, 0%, 0%, 100%)
  } else { rgb(colour) }

  let icons = (:)
  for (key, art) in data.icons {
    // A designer's icon keeps its proportions: in a text it is as wide as it needs, and alone it has its whole box.
    let drawn(size) = if "file" in art { image(art.file, height: size) } else { icon(art.curves, size, paint(art.colour)) }
    let alone = if "file" in art { image(art.file, width: 100%, height: 100%, fit: "contain") } else { drawn(1em) }
    icons.insert(key, (alone: alone, inline: box(baseline: 0.07em, inset: (x: 0.04em), drawn(0.86em))))
  }

  let set-runs(runs, icon-scale, fallbacks, hangs) = for (words, bold, italic, is-icon, font) in runs {
    if is-icon {
      if icon-scale == 1 { icons.at(words).inline } else { text(icon-scale * 1em, icons.at(words).inline) }
    } else {
      // With a hanging indent, each line as typed is a paragraph.
      let body = if hangs and "\n" in words {
        words.split("\n\n").map(part => part.split("\n").map(text).join(parbreak())).join(parbreak() + v(0.43em))
      } else if "\n\n" in words { words.split("\n\n").map(text).join(parbreak()) } else { words }
      if font == "" and not bold and not italic { [#body] } else {
        text(
          font: if font == "" { body-font } else if font == "display" { display-font } else { (font, ..body-font) } + fallbacks,
          weight: if bold { "bold" } else { "regular" },
          style: if italic { "italic" } else { "normal" },
          body,
        )
      }
    }
  }

  let bleed = data.bleed * 1mm
  let marks = data.marks.map(((sort, frame, turn, detail, slots, watched)) => {
    let (x, y, width, height) = frame.map(length => length * 1mm)
    let body = if sort == "figure" { figure-mark(width, height, paint, ..detail) } else if sort == "icon" {
      place(center + horizon, text(calc.min(width, height), icons.at(detail).alone))
    } else if sort == "image" {
      picture-mark(width, height, ..detail)
    } else {
      let (runs, long-words, colour, largest, smallest, across, down, setting) = detail
      let (spacing, indent, outline, outline-width, icon-scale, fallbacks) = setting
      let leading = (1.17 * spacing - 1) * 1em
      set text(fill: paint(colour))
      set text(font: body-font + fallbacks) if fallbacks != ()
      set par(leading: leading, spacing: leading + 0.43em) if spacing != 1
      set par(hanging-indent: indent * 1mm, spacing: leading) if indent > 0
      set par(justify: true) if across == "justify"
      let words = set-runs(runs, icon-scale, fallbacks, indent > 0)
      let fitted(slots, watched) = align(anchors.at(across) + anchors.at(down), fitted-text(
        if indent > 0 { words + parbreak() } else { words }, set-runs(long-words, icon-scale, fallbacks, false),
        width, height, largest * 1pt, smallest * 1pt, slots, watched,
      ))
      // A stroke straddles the letters' edges, so the letters are set again over it.
      if outline != none {
        set text(stroke: (paint: paint(outline), thickness: 2 * outline-width * 1mm, join: "round"))
        place(block(width: width, height: height, fitted((), none)))
      }
      fitted(slots, watched)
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
