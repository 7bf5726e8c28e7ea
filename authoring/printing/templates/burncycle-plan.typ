// One floor: the plan, its legend, its numbered rooms and what to take from the box.
#import "style.typ": *

#let room(number, entry) = grid(
  columns: (5.4mm, 1fr),
  column-gutter: 2mm,
  box(width: 5.4mm, height: 5.4mm, fill: ink, align(center + horizon, display(str(number), size: 11pt, fill: white))),
  stack(spacing: 1.3mm, par(leading: 0.35em, strong(entry.name)), text(8.5pt, fill: muted, entry.lie)),
)

#let pages(section, paper) = page(margin: (x: 16mm, y: 14mm), {
  let (data, width) = (section.data, paper.at(0) - 32mm)
  opening(section)
  block(width: 100%, fill: ink, radius: 2mm, inset: (x: 5mm, y: 4.5mm), stack(
    spacing: 3mm,
    kicker(data.kicker, size: 11pt, fill: rgb("#f0c02e")),
    one-line(display(data.name, size: 25pt, fill: white), width - 10mm),
  ))
  align(center, image(data.picture, width: 100%, height: paper.at(1) - 155mm, fit: "contain"))
  grid(
    columns: (1fr,) * data.legend.len(),
    align: center,
    row-gutter: 1.2mm,
    ..data.legend.map(entry => image(entry.picture, height: 7mm)),
    ..data.legend.map(entry => text(7.5pt, entry.name)),
  )
  line(length: 100%, stroke: 0.6pt + rule)
  set text(10pt)
  grid(
    columns: (2.1fr, 1fr),
    column-gutter: 6mm,
    {
      kicker(data.labels.rooms, fill: alarm)
      grid(columns: (1fr, 1fr), row-gutter: 3mm, ..data.rooms.enumerate(start: 1).map(pair => room(..pair)))
    },
    {
      kicker(data.labels.parts, fill: alarm)
      list(..data.parts)
      if data.remarks.len() > 0 {
        kicker(data.labels.remarks, fill: alarm)
        list(..data.remarks)
      }
    },
  )
})
