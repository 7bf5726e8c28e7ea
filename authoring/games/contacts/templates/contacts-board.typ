// The board at play size, over as many sheets as it needs, with its tracks and legend along the bottom.
#import "style.typ": *
#import "tiling.typ": tiled-pages

#let track(name, spaces, width) = {
  let side = calc.min(12mm, width / spaces.len() - 1mm)
  stack(spacing: 2mm, kicker(name, size: 10pt), stack(dir: ltr, spacing: 1mm, ..spaces.map(space => box(
    width: side, height: 12mm, radius: 1.5mm, fill: white, stroke: 0.8pt + ink,
    align(center + horizon, display(space, size: calc.min(17pt, side * 0.8))),
  ))))
}

// The two share `width` by their number of spaces.
#let tracks(data, width) = {
  let space = (width - 7mm) / (data.days + data.detections.len())
  stack(
    dir: ltr, spacing: 7mm,
    track(data.labels.day, range(1, data.days + 1).map(str), space * data.days),
    track(data.labels.detection, data.detections, space * data.detections.len()),
  )
}

#let token-key(data, width) = one-line(box(stack(dir: ltr, spacing: 4mm, ..data.tokens.map(token => stack(
  dir: ltr, spacing: 1.2mm,
  circle(radius: 2.8mm, inset: 0mm, fill: rgb(token.colour), align(center + horizon, icon(data.icons.at(token.icon), 3.6mm, rgb(token.ink)))),
  text(8.5pt, weight: "bold", token.name),
)))), width)

#let own-terrain(entry, width) = grid(
  columns: (10mm, auto), column-gutter: 1.5mm, align: horizon,
  image(entry.picture, height: 10mm),
  stack(spacing: 1.6mm, one-line(text(9pt, weight: "bold", entry.name), width - 14mm), one-line(text(7.5pt, entry.cost), width - 14mm)),
)

#let own-terrains(data, width) = grid(
  columns: (width / 4,) * 4, rows: 13mm, align: horizon, ..data.terrains.map(entry => own-terrain(entry, width / 4)),
)

#let strip(data, width) = block(
  width: width, height: data.strip-height * 1mm - 1mm, fill: cream, radius: 2mm, inset: (x: 5mm),
  align(horizon, stack(spacing: 1.5mm, grid(
    columns: (auto, 1fr),
    column-gutter: 7mm,
    stack(spacing: 2.5mm, tracks(data, width - 114mm), ..if data.tokens.len() > 0 { (token-key(data, width - 114mm),) }),
    align(right, stack(
      spacing: 2.5mm,
      one-line(display(data.name, size: 17pt), 96mm),
      grid(columns: (19mm,) * 5, align: center, row-gutter: 1.1mm,
        ..data.legend.map(entry => image(entry.picture, height: 10mm)),
        ..data.legend.map(entry => text(8pt, weight: "bold", entry.name)),
        ..data.legend.map(entry => text(7.5pt, entry.cost)),
      ),
    )),
  ), ..if data.terrains != () { (own-terrains(data, width - 10mm),) })),
)

#let pages(section, paper) = tiled-pages(section, paper, section.data.name, (index, left, top) => {
  let (data, tiling) = (section.data, section.data.tiling)
  at(0mm, 0mm, image(data.pictures.at(index), width: 100%, height: 100%, fit: "stretch"))
  let strip-top = top + (tiling.rows * tiling.tile_height - data.strip-height) * 1mm
  if data.strip-height > 0 and strip-top < (tiling.tile_height + 2 * data.overrun) * 1mm {
    at(left, strip-top, strip(data, tiling.columns * tiling.tile_width * 1mm))
  }
})
