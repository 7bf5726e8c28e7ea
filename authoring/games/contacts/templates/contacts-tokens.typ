// Tokens that fit inside a hex of the board, on squares that straight cuts separate, and counters' tracks.
#import "style.typ": *
#import "contacts-board.typ": strip
#import "track.typ": track

#let square(body) = box(width: 22mm, height: 22mm, stroke: 0.3pt + rule, body)

// In little ink, a token's colour is only its rim.
#let face(token) = if low-ink { (stroke: 1mm + rgb(token.colour)) } else { (fill: rgb(token.colour), stroke: 0.5pt + ink) }
#let pen(token) = if low-ink { ink } else { rgb(token.ink) }

#let marker(token, curves) = square({
  at(4.5mm, 4.5mm, circle(radius: 6.5mm, ..face(token)))
  at(7.5mm, 7.5mm, icon(curves, 7mm, pen(token)))
  stamped(side: center, inset: 5.4mm, size: 4pt, width: 5mm)
})

#let disc(token, curves) = square({
  let mark = pen(token)
  let named = token.name != ""
  at(1mm, 1mm, circle(radius: 10mm, ..face(token)))
  if token.image != none {
    at(1.6mm, 1.6mm, block(radius: 50%, clip: true, {
      image(token.image, width: 18.8mm, height: 18.8mm, fit: "cover")
      if named { at(0mm, 12.4mm, rect(width: 18.8mm, height: 6.4mm, fill: face(token).fill)) }
    }))
  } else if named { at(6mm, 3.6mm, icon(curves, 10mm, mark)) } else { at(5mm, 5mm, icon(curves, 12mm, mark)) }
  if token.form == "face-down" { at(0mm, 0mm, line(start: (5.5mm, 13.5mm), end: (16.5mm, 3.5mm), stroke: (paint: alarm, thickness: 1.1mm, cap: "round"))) }
  at(3.5mm, 14.8mm, box(width: 15mm, align(center, one-line(display(upper(token.name), size: 7pt, fill: mark), 15mm))))
  // Face down, old and new tokens must look alike.
  if token.form != "face-down" { stamped(side: center, inset: 2.2mm, size: 4pt, width: 7mm) }
})

#let pages(section, paper) = page(margin: (x: (paper.at(0) - 176mm) / 2, y: 18mm), {
  let data = section.data
  opening(section)
  block(below: 6mm, display(data.heading, size: 22pt))
  if data.remarks != "" { block(below: 6mm, text(fill: muted, data.remarks)) }
  grid(
    columns: 8,
    ..data.discs.map(token => (if token.form == "marker" { marker } else { disc })(token, data.icons.at(token.icon))),
    ..data.markers.map(picture => square(align(center + horizon, image(picture, height: 21.5mm)) + stamped(side: center, inset: 3mm, size: 4pt, width: 7mm))),
  )
  for each in data.strips { block(above: 6mm, strip(each)) }
  for each in data.tracks {
    block(above: 6mm, width: 100%, breakable: false, stroke: 0.3pt + rule, inset: 4mm, track(each) + stamped(inset: 0mm))
  }
})
