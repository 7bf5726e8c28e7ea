#import "style.typ": *

#let ruler = box(width: 100mm, height: 8mm, {
  at(0mm, 0mm, line(length: 100mm, stroke: 0.6pt + ink))
  for mark in range(101) {
    let length = if calc.rem(mark, 10) == 0 { 4mm } else if calc.rem(mark, 5) == 0 { 2.8mm } else { 1.6mm }
    at(mark * 1mm, 0mm, line(angle: 90deg, length: length, stroke: 0.4pt + ink))
    if length == 4mm { at(mark * 1mm - 5mm, 5mm, box(width: 10mm, align(center, text(7.5pt, str(mark))))) }
  }
})

#let pages(section, paper) = page(margin: (x: 22mm, y: 24mm), {
  let data = section.data
  block(below: 8mm, display(data.heading, size: 32pt))
  if data.description != "" { block(below: 8mm, text(12pt, data.description)) }
  context {
    let entries = query(<section>)
    let starts = entries.map(entry => entry.location().page()) + (counter(page).final().first() + 1,)
    for (index, entry) in entries.enumerate() {
      let (first, last) = (starts.at(index), starts.at(index + 1) - 1)
      block(breakable: false, stroke: (top: 0.5pt + rule), inset: (y: 4mm), spacing: 0mm, link(entry.location(), grid(
        columns: (22mm, 1fr),
        row-gutter: 2.4mm,
        grid.cell(rowspan: 2, display(if last > first [#first–#last] else [#first], size: 17pt, fill: accent)),
        text(12.5pt, weight: "bold", entry.value.title),
        entry.value.advice,
      )))
    }
  }
  block(breakable: false, above: 8mm, width: 100%, fill: cream, radius: 2mm, inset: 6mm, {
    kicker(data.printing, size: 12pt)
    par(data.scale)
    ruler
  })
  v(1fr)
  text(9pt, fill: muted, data.small-print.filter(line => line != "").join(linebreak()))
})
