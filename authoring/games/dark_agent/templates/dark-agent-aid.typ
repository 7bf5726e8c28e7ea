// The rules on one page, with the odds of a capture.
#import "style.typ": *
#import "dark-agent-setup.typ": night, signal

#let part((name, lines)) = block(breakable: false, below: 1.3em, {
  block(width: 100%, ..solid(night), radius: 1.2mm, inset: (x: 2.5mm, y: 2mm), below: 0.8em, kicker(name, size: 1.1em, fill: on-solid(night)))
  list(marker: text(fill: signal)[•], spacing: 0.8em, ..lines)
})

#let odds-table(odds) = table(
  columns: (auto, 1fr, ..(calc.min(15mm, 120mm / odds.attacks.len()),) * odds.attacks.len()),
  align: (x, _) => horizon + if x < 2 { left } else { center },
  stroke: (_, y) => (bottom: 0.4pt + rule),
  inset: (x: 0.35em, y: 0.45em),
  [], [], ..odds.attacks.map(attack => display(attack, size: 1.25em)),
  ..odds.rows.map(row => (
    strong(row.dice),
    text(0.85em, fill: muted, row.names),
    ..row.cells.map(cell => table.cell(fill: wash(signal.lighten(100% - cell.share * 45%)), cell.text)),
  )).flatten(),
)

#let pages(section, paper) = page({
  let (data, column) = (section.data, 180mm)
  let (x, y) = ((paper.at(0) - column) / 2, (paper.at(1) - 256mm) / 2)
  opening(section)
  set par(leading: 0.5em)
  at(x, y, one-line(kicker(data.title, size: 11pt, fill: signal), column))
  at(x, y + 6mm, display(data.heading, size: 30pt))
  at(x, y + 20mm, fitted(grid(
    columns: (1fr, 1fr), column-gutter: 7mm, row-gutter: 1.3em,
    data.parts.slice(0, 2).map(part).join(), data.parts.slice(2, -1).map(part).join(),
    grid.cell(colspan: 2, part(data.parts.last())),
  ), column, 168mm, 10.5pt, 6pt))
  at(x, y + 192mm, kicker(data.odds-heading, size: 11pt, fill: signal))
  at(x, y + 196mm, fitted(odds-table(data.odds), column, 54mm, 9.5pt, 4pt))
  at(x, y + 253mm, text(8.5pt, fill: muted, data.note))
})
