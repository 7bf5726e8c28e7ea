// What every page shares: colours, faces, icons, and text that shrinks to fit.

// A pack's own colours and fonts.
#let look = json("look.json")
#let own-colour(name, stock) = if name in look.colours { rgb(look.colours.at(name)) } else { stock }
#let own-font(name) = if name in look.fonts { (look.fonts.at(name),) } else { () }

// With `--low-ink`, a pale ground is left white, and a solid shape is outlined, with what it bears in its colour.
#let low-ink = look.low-ink
#let wash(colour) = if low-ink { white } else { colour }
#let solid(colour) = if low-ink { (fill: white, stroke: 0.8pt + colour) } else { (fill: colour) }
#let on-solid(colour, ..usual) = if low-ink { colour } else { usual.pos().at(0, default: white) }

#let ink = rgb("#1d2733")
#let muted = rgb("#66717d")
#let rule = rgb("#c5cbd1")
#let accent = own-colour("accent", rgb("#1f8a5b"))
#let alarm = rgb("#c8402f")
#let cream = wash(own-colour("light", rgb("#f7f0dc")))
// The ground of titles.
#let dark = own-colour("dark", ink)
// For kickers and icons on a dark ground.
#let mint = if "accent" in look.colours { accent.lighten(60%) } else { rgb("#7fd8ab") }
#let gold = rgb("#f0c02e")

#let body-font = (..own-font("body"), "Source Sans 3")
// Typst files Barlow Condensed under its family, without the width.
#let display-font = (..own-font("display"), "Barlow", ..body-font)

#let display(body, ..settings) = text(font: display-font, weight: "bold", ..settings, body)
// Small labels have boxes that only the stock font is narrow enough for.
#let kicker(body, size: 9pt, fill: accent) = display(
  upper(body), size: size, fill: fill, tracking: 0.09em,
  font: if size.em == 0 and size.abs <= 10pt { ("Barlow", ..body-font) } else { display-font },
)

// `curves` comes from icons.py. The layers are stacked, not placed: measuring text that holds a `place` makes Typst
// lay the whole document out twice.
#let icon(curves, size, fill) = box(width: size, height: size, {
  let point(at) = (at.at(0) * size, at.at(1) * size)
  let layer((style, strokes)) = {
    let segments = strokes.map(((operator, ..points)) => {
      let points = points.map(point)
      if operator == "moveTo" { curve.move(..points) }
      else if operator == "lineTo" { curve.line(..points) }
      else if operator == "qCurveTo" { curve.quad(..points) }
      else if operator == "curveTo" { curve.cubic(..points) }
      else { curve.close(mode: "straight") }
    })
    block(width: size, height: size, if style == "solid" { curve(fill: fill, fill-rule: "even-odd", ..segments) } else {
      curve(stroke: (paint: fill, thickness: size / 12, cap: "round", join: "round"), ..segments)
    })
  }
  set align(top + left)
  stack(spacing: -size, ..curves.pairs().map(layer))
})

// Draws the words and icons that emphasis.py has marked. The display font has no italics.
#let emphasised(icons, body) = {
  let drawn(piece) = {
    let (mark, word) = (piece.slice(0, 3), piece.slice(3))
    if mark == "\u{fdd0}" { text(weight: "bold", word) }
    else if mark == "\u{fdd1}" { emph(text(font: body-font, word)) }
    else if mark == "\u{fdd2}" { emph(text(font: body-font, weight: "bold", word)) }
    else { context box(baseline: 0.07em, inset: (x: 0.04em), icon(icons.at(lower(word)), 0.86em, text.fill)) }
  }
  // All the marks of a text are taken in one match: Typst gives up after 512 in a row.
  show regex("(?s)[\u{fdd0}-\u{fdd3}].*\u{fdd4}"): found => for part in found.text.split("\u{fdd4}") {
    let start = part.position(regex("[\u{fdd0}-\u{fdd3}]"))
    if start == none { [#part] } else { [#part.slice(0, start)#drawn(part.slice(start))] }
  }
  body
}

#let unmarked(words) = words.replace(regex("\u{fdd3}[^\u{fdd4}]*|[\u{fdd0}-\u{fdd4}]"), "")

// How many times too large `body` is for its box. `measure` misses a word wider than the box, so the longest of
// `words` are measured too.
#let excess(body, words, width, height) = calc.max(
  measure(body, width: width).height / height,
  ..words.map(word => measure(word).width / width),
)

#let longest-words(..texts) = {
  let words = texts.pos().map(text => text.split(regex("[ \n]+"))).flatten()
  words.sorted(key: word => -word.len()).slice(0, calc.min(6, words.len()))
}

// The largest size, in half points, at which `ratio-at(size)` is at most 1, and the ratio there.
#let largest-size(largest, smallest, ratio-at) = {
  let ratio = ratio-at(largest)
  if ratio <= 1 or largest <= smallest { return (largest, ratio) }
  let (fits, fails) = (0, int(calc.ceil((largest - smallest) / 0.5pt)))
  // Each try is a whole layout, and what nearly fits is most often settled by the next size down.
  if ratio < 1.15 and fails > 1 {
    fails -= 1
    if ratio-at(smallest + fails * 0.5pt) <= 1 { return (smallest + fails * 0.5pt, 1) }
  }
  ratio = ratio-at(smallest)
  if ratio > 1 { return (smallest, ratio) }
  while fails - fits > 1 {
    let middle = calc.quo(fits + fails, 2)
    if ratio-at(smallest + middle * 0.5pt) <= 1 { fits = middle } else { fails = middle }
  }
  (smallest + fits * 0.5pt, 1)
}

#let report(slot, ratio) = if slot != none and ratio > 1 [#metadata((slot: slot, ratio: ratio)) <overflow>]

// `body` at the largest size that fits. If the smallest does not, that is reported against `slot`.
#let fitted(body, width, height, largest, smallest, words: (), slot: none, anchor: top) = context {
  let (size, ratio) = largest-size(largest, smallest, size => {
    excess(text(size, body), words.map(word => text(size, word)), width, height)
  })
  report(slot, ratio)
  block(width: width, height: height, align(anchor, text(size, body)))
}

// One line, squeezed if it must be. For text whose fit is reported where it is printed larger.
#let one-line(body, width) = context {
  let natural = measure(body).width
  if natural <= width { body } else { box(scale(width / natural * 100%, reflow: true, box(width: natural + 1pt, body))) }
}

#let heading-text(title, width, height, largest, smallest, slot, fill: ink, anchor: bottom) = {
  set text(font: display-font, weight: "bold", fill: fill)
  set par(leading: 0.28em)
  fitted(title, width, height, largest, smallest, words: longest-words(title), slot: slot, anchor: anchor)
}

// Marks the first page of a section, for the contents and the bookmarks.
#let opening(section) = if section.title != "" {
  place(hide(heading(unmarked(section.title))))
  [#metadata((title: section.title, advice: section.advice)) <section>]
}

// Marks outside the corners of a rectangle, in line with its sides.
#let corner-marks(x, y, width, height, gap: 2.5mm, length: 4mm) = {
  for (at-x, out-x) in ((x, -1), (x + width, 1)) {
    for (at-y, out-y) in ((y, -1), (y + height, 1)) {
      place(top + left, line(start: (at-x + out-x * gap, at-y), end: (at-x + out-x * (gap + length), at-y), stroke: 0.4pt))
      place(top + left, line(start: (at-x, at-y + out-y * gap), end: (at-x, at-y + out-y * (gap + length)), stroke: 0.4pt))
    }
  }
}

#let at(x, y, body) = place(top + left, dx: x, dy: y, body)

#let centred(x, y, width, height, body) = at(x, y, block(width: width, height: height, align(center + horizon, body)))

// The designer's version, which every loose piece bears. It has a ground of its own, so that it shows on any other.
#let stamp(size: 5pt, width: 16mm) = if look.version != "" {
  box(fill: white, radius: size / 3, inset: (x: size / 3, y: size / 5), one-line(
    text(font: "Source Sans 3", size: size, fill: ink, top-edge: "cap-height", bottom-edge: "baseline", look.version), width,
  ))
}

// In a corner of the block that holds it, or in the middle of its lower edge.
#let stamped(side: right, inset: 1mm, ..settings) = if look.version != "" {
  place(bottom + side, dx: if side == right { -inset } else if side == left { inset } else { 0mm }, dy: -inset, stamp(..settings))
}
