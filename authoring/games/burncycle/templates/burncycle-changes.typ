// What a designer's components change in the game.
#import "style.typ": *

#let part(label, body) = block(breakable: false, above: 9mm, width: 100%, { kicker(label, size: 11pt, fill: alarm); body })

#let pages(section, paper) = page(margin: (x: 16mm, y: 14mm), {
  let data = section.data
  opening(section)
  block(width: 100%, ..solid(ink), radius: 2mm, inset: (x: 5mm, y: 4.5mm), stack(
    spacing: 3mm,
    kicker(section.advice.trim("."), size: 11pt, fill: on-solid(ink, gold)),
    display(section.title, size: 25pt, fill: on-solid(ink)),
  ))
  set table(stroke: (x: none, y: 0.5pt + rule), inset: (x: 1.5mm, y: 2.4mm))
  if data.pieces != () {
    part(data.labels.pieces, table(columns: (32mm, 1fr), ..data.pieces.map(((sort, what)) => (strong(sort), what)).flatten()))
  }
  if data.numbers != () {
    part(data.labels.numbers, table(columns: (auto, 1fr), ..data.numbers.map(((what, number)) => (what, strong(number))).flatten()))
  }
  if data.dice != () {
    part(data.labels.dice, table(
      columns: (24mm, ..(1fr,) * 6),
      align: (x, _) => horizon + if x == 0 { left } else { center },
      fill: (_, y) => if y == 0 { cream },
      [], ..range(1, 7).map(pips => display(str(pips), size: 12pt)),
      ..data.dice.map(((name, ..faces)) => (strong(name), ..faces)).flatten(),
    ))
  }
  if data.network != none {
    part(data.labels.network, { par(text(9.5pt, fill: muted, data.labels.key)); image(data.network, width: 100%) })
  }
})
