// The small map on which the Alien draws its moves.
#import "style.typ": *

#let sheet(data, width, height) = block(width: width, height: height, {
  at(0mm, 0mm, one-line([#kicker(data.heading, size: 13pt) #h(2mm) #display(data.name, size: 13pt)], width))
  at(0mm, 7mm, image(data.picture, width: width - 46mm, height: height - 7mm, fit: "contain"))
  place(right + horizon, dy: 3mm, table(
    columns: (13mm, 18mm, 11mm),
    rows: (6mm, calc.min(11mm, (height - 16mm) / (data.days + 1))),
    align: center + horizon,
    inset: 0mm,
    stroke: 0.5pt + muted,
    fill: (x, y) => if y == 0 { cream },
    ..data.columns.map(name => kicker(name, size: 8.5pt, fill: ink)),
    ..range(data.days + 1).map(day => (
      if day == 0 { display(data.start, size: 9pt) } else { display(str(day), size: 12pt) }, [], [],
    )).flatten(),
  ))
})

#let pages(section, paper) = page({
  let (data, (width, height)) = (section.data, paper)
  let share = height / data.copies
  opening(section)
  for copy in range(data.copies) {
    at(12mm, copy * share + 12mm, sheet(data, width - 24mm, share - 24mm))
    if copy > 0 { at(0mm, copy * share, line(length: width, stroke: (paint: muted, thickness: 0.4pt, dash: "dashed"))) }
  }
})
