// The board at play size, over as many sheets as it needs, with its tracks and legend along the bottom.
#import "style.typ": *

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
  circle(radius: 2.8mm, inset: 0mm, fill: rgb(token.colour), align(center + horizon, icon(data.icons.at(token.icon), 3.6mm, white))),
  text(8.5pt, weight: "bold", token.name),
)))), width)

#let strip(data, width) = block(
  width: width, height: data.strip-height * 1mm - 1mm, fill: cream, radius: 2mm, inset: (x: 5mm),
  align(horizon, grid(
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
  )),
)

// Each of two neighbouring sheets keeps one half of it.
#let target(x, y) = {
  at(x - 1.6mm, y - 1.6mm, circle(radius: 1.6mm, fill: white, stroke: 0.4pt + ink))
  at(x - 2.4mm, y, line(length: 4.8mm, stroke: 0.4pt + ink))
  at(x, y - 2.4mm, line(angle: 90deg, length: 4.8mm, stroke: 0.4pt + ink))
}

#let pages(section, paper) = {
  let (data, tiling) = (section.data, section.data.tiling)
  let (width, height, overrun) = (tiling.tile_width * 1mm, tiling.tile_height * 1mm, data.overrun * 1mm)
  let (sheet-width, sheet-height) = if tiling.landscape { paper.rev() } else { paper }
  let (x, y) = ((sheet-width - width) / 2, (sheet-height - height) / 2)
  for (index, tile) in data.tiles.enumerate() {
    page(flipped: tiling.landscape, {
      if index == 0 { opening(section) }
      at(x - overrun, y - overrun, block(width: width + 2 * overrun, height: height + 2 * overrun, clip: true, {
        at(0mm, 0mm, image(tile.picture, width: 100%, height: 100%, fit: "stretch"))
        let strip-top = (tiling.rows - tile.row) * height - data.strip-height * 1mm + overrun
        if data.strip-height > 0 and strip-top < height + 2 * overrun {
          at(overrun - tile.column * width, strip-top, strip(data, tiling.columns * width))
        }
      }))
      corner-marks(x, y, width, height)
      for along in (4mm, height - 4mm) {
        if tile.column > 0 { target(x, y + along) }
        if tile.column + 1 < tiling.columns { target(x + width, y + along) }
      }
      for along in (4mm, width - 4mm) {
        if tile.row > 0 { target(x + along, y) }
        if tile.row + 1 < tiling.rows { target(x + along, y + height) }
      }
      at(x + 4mm, y - 6.5mm, text(8pt, fill: muted, one-line(
        [#data.name · #data.labels.sheet #(index + 1)/#data.tiles.len() · → #(tile.column + 1) ↓ #(tile.row + 1)],
        width - 8mm,
      )))
    })
  }
}
