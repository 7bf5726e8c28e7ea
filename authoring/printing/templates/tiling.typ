// A picture that is larger than the paper, over the sheets that tiling.py chose.
#import "style.typ": *

// Each of two neighbouring sheets keeps one half of it.
#let target(x, y) = {
  at(x - 1.6mm, y - 1.6mm, circle(radius: 1.6mm, fill: white, stroke: 0.4pt + ink))
  at(x - 2.4mm, y, line(length: 4.8mm, stroke: 0.4pt + ink))
  at(x, y - 2.4mm, line(angle: 90deg, length: 4.8mm, stroke: 0.4pt + ink))
}

// `draw` is given a sheet's index, and where the whole picture's top left corner lies in that sheet's frame.
#let tiled-pages(section, paper, name, draw) = {
  let (data, tiling) = (section.data, section.data.tiling)
  let (width, height, overrun) = (tiling.tile_width * 1mm, tiling.tile_height * 1mm, data.overrun * 1mm)
  let (sheet-width, sheet-height) = if tiling.landscape { paper.rev() } else { paper }
  let (x, y, sheets) = ((sheet-width - width) / 2, (sheet-height - height) / 2, tiling.columns * tiling.rows)
  for index in range(sheets) {
    let (column, row) = (calc.rem(index, tiling.columns), calc.quo(index, tiling.columns))
    page(flipped: tiling.landscape, {
      if index == 0 { opening(section) }
      at(x - overrun, y - overrun, block(
        width: width + 2 * overrun, height: height + 2 * overrun, clip: true,
        draw(index, overrun - column * width, overrun - row * height),
      ))
      corner-marks(x, y, width, height)
      for along in (4mm, height - 4mm) {
        if column > 0 { target(x, y + along) }
        if column + 1 < tiling.columns { target(x + width, y + along) }
      }
      for along in (4mm, width - 4mm) {
        if row > 0 { target(x + along, y) }
        if row + 1 < tiling.rows { target(x + along, y + height) }
      }
      at(x + 4mm, y - 6.5mm, text(8pt, fill: muted, one-line(
        [#name · #data.labels.sheet #(index + 1)/#sheets · → #(column + 1) ↓ #(row + 1)],
        width - 8mm,
      )))
    })
  }
}
