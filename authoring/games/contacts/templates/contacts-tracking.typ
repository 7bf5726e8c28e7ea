// The small map on which the Alien draws its moves.
#import "style.typ": *
#import "track.typ": track

// Boxes in which to write the cells of tokens.
#let cells((name, count)) = block(breakable: false, {
  block(below: 1mm, display(name, size: 9pt))
  set par(leading: 0.6mm)
  range(count).map(_ => box(width: 14mm, height: 7mm, radius: 0.9mm, stroke: 0.5pt + muted)).join(h(0.6mm, weak: true) + sym.zws)
})

#let secrets(data) = {
  set par(leading: 3mm)
  (..data.tracks.map(each => track(each, size: 7mm)), ..data.tokens.map(cells)).map(box).join(h(6mm, weak: true) + sym.zws)
}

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

// The secrets go under the map, or on a page of their own if they would leave it too little room.
#let pages(section, paper) = context {
  let (data, (width, height)) = (section.data, paper)
  let (share, noted) = (height / data.copies, secrets(data))
  let needed = if noted == none { 0mm } else { measure(block(width: width - 24mm, noted)).height + 3mm }
  let room = if needed < share * 0.4 { needed } else { 0mm }
  page({
    opening(section)
    for copy in range(data.copies) {
      at(12mm, copy * share + 12mm, sheet(data, width - 24mm, share - 24mm - room))
      if room > 0mm { at(12mm, (copy + 1) * share - 9mm - room, block(width: width - 24mm, noted)) }
      if copy > 0 { place(top + right, dx: -6mm, dy: copy * share - 8mm, stamp(size: 7pt, width: 60mm)) }
      if copy > 0 { at(0mm, copy * share, line(length: width, stroke: (paint: muted, thickness: 0.4pt, dash: "dashed"))) }
    }
  })
  if room < needed { page(margin: 12mm, noted) }
}
