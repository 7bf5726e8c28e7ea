// The tokens, and the track for the round marker.
#import "style.typ": *

#let token(size, colour, curves, words) = box(circle(radius: size / 2, ..solid(rgb(colour)), inset: 0mm, {
  let pen = on-solid(rgb(colour))
  place(center + horizon, circle(radius: size / 2 - 1mm, stroke: 0.5pt + pen))
  place(center + horizon, dy: size / 2 - 1.5mm, stamp(size: 4pt, width: 6mm))
  if words == "" { place(center + horizon, icon(curves, size * 0.56, pen)) } else {
    place(center + horizon, dy: -size * 0.12, icon(curves, size * 0.42, pen))
    place(center + horizon, dy: size * 0.23, display(upper(words), size: 7.5pt, fill: pen))
  }
}))

#let pages(section, paper) = page(margin: 15mm, {
  let data = section.data
  let group(name, items) = block(breakable: false, below: 7mm, stack(
    spacing: 3mm, kicker(name, size: 11pt, fill: ink), grid(columns: 8, gutter: 3mm, ..items),
  ))
  opening(section)
  for (name, tokens) in data.groups {
    group(name, tokens.map(((colour, curves, words)) => token(data.size * 1mm, colour, data.icons.at(curves), words)))
  }
  block(breakable: false, stack(spacing: 3mm, kicker(data.track, size: 11pt, fill: ink), grid(
    columns: (18mm,) * calc.min(10, data.rounds), rows: 18mm, align: center + horizon, stroke: 0.8pt + ink, fill: cream,
    ..range(1, data.rounds + 1).map(round => display(str(round), size: 18pt) + if round == 1 { stamped(side: center, inset: 0mm, width: 12mm) }),
  )))
})
