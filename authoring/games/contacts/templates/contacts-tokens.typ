// Tokens that fit inside a hex of the board, on squares that straight cuts separate.
#import "style.typ": *

#let disc(token, curves) = box(width: 22mm, height: 22mm, stroke: 0.3pt + rule, {
  let colour = rgb(token.colour)
  let mark = rgb(token.ink)
  let named = token.name != ""
  at(1mm, 1mm, circle(radius: 10mm, fill: colour, stroke: 0.5pt + ink))
  if named { at(6mm, 3.6mm, icon(curves, 10mm, mark)) } else { at(5mm, 5mm, icon(curves, 12mm, mark)) }
  at(3.5mm, 14.8mm, box(width: 15mm, align(center, one-line(display(upper(token.name), size: 7pt, fill: mark), 15mm))))
})

#let pages(section, paper) = page(margin: (x: (paper.at(0) - 176mm) / 2, y: 18mm), {
  let data = section.data
  opening(section)
  block(below: 6mm, display(data.heading, size: 22pt))
  grid(columns: 8, ..data.discs.map(token => disc(token, data.icons.at(token.icon))))
})
