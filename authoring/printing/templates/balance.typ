// A report on bots' games: rates as bars with their intervals, the length of games, and heat maps.
#import "style.typ": *

#let caption(title) = block(above: 8mm, below: 3mm, sticky: true, display(title, size: 14pt))

#let bar(row) = box(width: 100%, height: 4.2mm, fill: rule.lighten(65%), {
  at(0%, 0mm, rect(width: row.rate * 100%, height: 4.2mm, fill: accent.lighten(25%)))
  at(50%, 0mm, line(angle: 90deg, length: 4.2mm, stroke: 0.5pt + white))
  at(row.low * 100%, 2.1mm, line(length: (row.high - row.low) * 100%, stroke: 0.7pt + ink))
  for end in (row.low, row.high) { at(end * 100%, 1.1mm, line(angle: 90deg, length: 2mm, stroke: 0.7pt + ink)) }
})

#let chart(data) = {
  caption(data.title)
  set text(9.5pt)
  grid(
    columns: (58mm, 1fr, 10mm, 16mm, 19mm),
    align: (left + horizon, horizon, right + horizon, right + horizon, right + horizon),
    column-gutter: 2mm,
    row-gutter: 1.6mm,
    ..data.rows.map(row => (
      row.name, bar(row), strong(row.figure), text(fill: muted, row.range), text(fill: muted, row.games),
    )).flatten(),
  )
}

#let histogram(data) = block(breakable: false, above: 8mm, {
  caption(data.title)
  let every = calc.ceil(data.columns.len() / 25)
  set text(8.5pt)
  grid(
    columns: (calc.min(16, 170 / calc.max(1, data.columns.len())) * 1mm,) * data.columns.len(),
    align: center + bottom,
    row-gutter: 1.5mm,
    ..data.columns.map(((_, height, share)) => stack(
      spacing: 1mm,
      if data.columns.len() <= 20 { text(fill: muted, share) },
      rect(width: 85%, height: height * 30mm, fill: accent.lighten(25%)),
    )),
    ..data.columns.enumerate().map(((index, column)) => if calc.rem(index, every) == 0 { strong(column.first()) }),
  )
})

#let heat-map(data) = block(breakable: false, above: 8mm, width: 100%, {
  caption(data.title)
  align(center, image(data.picture, width: 100%, height: 92mm, fit: "contain"))
  set text(9pt, fill: muted)
  let scale = gradient.linear(..data.scale.map(parts => rgb(..parts)), space: rgb)
  align(center, grid(
    columns: 4,
    column-gutter: (2mm, 2mm, 8mm),
    align: horizon,
    data.ends.first(), rect(width: 40mm, height: 3mm, fill: scale), data.ends.last(), data.caption,
  ))
})

#let pages(section, paper) = page(margin: (x: 18mm, y: 18mm), footer: text(8.5pt, fill: muted, section.data.footer), {
  let data = section.data
  opening(section)
  kicker(data.kicker, size: 11pt)
  block(above: 4mm, below: 5mm, display(data.title, size: 28pt))
  par(text(12.5pt, data.lead))
  if data.verdict != none { par(text(12.5pt, strong(data.verdict))) }
  for note in data.notes { block(width: 100%, fill: cream, stroke: (left: 2pt + alarm), inset: 3mm, note) }
  data.charts.map(chart).join()
  if data.lengths != none { histogram(data.lengths) }
  data.maps.map(heat-map).join()
  data.details.map(chart).join()
})
