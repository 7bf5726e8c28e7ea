// One floor: the plan, its legend, its numbered rooms and the steps of its set-up.
#import "style.typ": *

#let room(entry) = grid(
  columns: (6.5mm, 1fr),
  column-gutter: 2mm,
  box(width: 6.5mm, height: 5.4mm, fill: ink, align(center + horizon, display(str(entry.number), size: 11pt, fill: white))),
  stack(spacing: 1.3mm, par(leading: 0.35em, strong(entry.name)), text(8.5pt, fill: muted, entry.lie)),
)

#let symbol(entry) = grid(
  columns: (6.5mm, 1fr),
  column-gutter: 1.5mm,
  align: horizon,
  image(entry.picture, width: 100%),
  par(leading: 0.35em, text(8pt, entry.name)),
)

#let details(data) = {
  let part(label, body) = block(above: 4.5mm, { block(below: 2.5mm, sticky: true, kicker(label, fill: alarm)); body })
  set text(10pt)
  grid(columns: (1fr,) * 6, gutter: 1.5mm, ..data.legend.map(symbol))
  block(above: 3mm, line(length: 100%, stroke: 0.6pt + rule))
  if data.rooms != () { part(data.labels.rooms, grid(columns: (1fr,) * 4, gutter: 2.5mm, ..data.rooms.map(room))) }
  set text(9.5pt)
  set par(leading: 0.5em, spacing: 0.75em)
  let number(n) = display(str(n), size: 10.5pt, fill: alarm)
  part(data.labels.steps, enum(numbering: number, spacing: 0.75em, body-indent: 2.5mm, ..data.steps))
  if data.objectives != () { part(data.labels.objectives, data.objectives.map(par).join()) }
}

#let pages(section, paper) = page(margin: (x: 16mm, y: 14mm), {
  let (data, width) = (section.data, paper.at(0) - 32mm)
  opening(section)
  block(width: 100%, height: 22mm, below: 3mm, ..solid(ink), radius: 2mm, inset: (x: 5mm), align(horizon, stack(
    spacing: 3mm,
    kicker(data.kicker, size: 11pt, fill: on-solid(ink, gold)),
    one-line(display(data.name, size: 25pt, fill: on-solid(ink)), width - 10mm),
  )))
  // The plan takes the height that the rest leaves, unless that would make it too small to read.
  context {
    let left = paper.at(1) - 58mm - measure(details(data), width: width).height
    let height = calc.min(measure(image(data.picture, width: width)).height, calc.max(left, 90mm))
    block(spacing: 3mm, image(data.picture, width: 100%, height: height, fit: "contain"))
  }
  details(data)
})
