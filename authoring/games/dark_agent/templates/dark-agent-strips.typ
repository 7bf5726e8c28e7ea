// The space row and the strips that carry the cards, at play size, over as many sheets as they need.
#import "style.typ": *
#import "tiling.typ": tiled-pages
#import "dark-agent-setup.typ": night, signal

#let theatre(data) = {
  let ((wide, high), handle, overrun) = (data.cell.map(n => n * 1mm), data.handle * 1mm, data.overrun * 1mm)
  let width = data.columns.len() * wide + 2 * handle
  at(-overrun, -overrun, rect(width: width + 2 * overrun, height: high + overrun, fill: wash(night)))
  for x in (0mm, width - handle) {
    centred(x, 0mm, handle, high, rotate(-90deg, reflow: true, kicker(data.labels.space, size: 14pt, fill: on-solid(night))))
  }
  for (column, letter) in data.columns.enumerate() {
    let (x, token) = (handle + column * wide, data.token * 1mm)
    at(x + 1.5mm, 2mm, rect(width: wide - 3mm, height: high - 4mm, radius: 2mm, stroke: 0.5pt + night.lighten(35%)))
    at(x + 4mm, high - 10mm, display(letter, size: 22pt, fill: on-solid(night)))
    let berth = circle(radius: token / 2, stroke: 0.7pt + night.lighten(55%), inset: 0mm, align(
      center + horizon, icon(data.icons.satellite, token / 2, night.lighten(if low-ink { 80% } else { 25% })),
    ))
    centred(x, 0mm, wide, if data.capacity > 3 { high - 6mm } else { high }, grid(
      columns: if data.capacity > 3 { 2 } else { 1 }, gutter: 1.2mm, ..(berth,) * data.capacity,
    ))
  }
  for row in range(1, data.rows + 1) {
    let y = row * high
    at(-overrun, y, rect(width: width + 2 * overrun, height: high + overrun, fill: wash(rgb("#eef1f5"))))
    for x in (0mm, width - handle) { centred(x, y, handle, high, rotate(-90deg, icon(data.icons.arrow, 7mm, signal))) }
    for column in range(data.columns.len()) {
      at(handle + column * wide + 1.5mm, y + 1.5mm, rect(width: wide - 3mm, height: high - 3mm, radius: 2mm, fill: white, stroke: 0.5pt + rule))
      centred(handle + column * wide, y, wide, high, icon(data.icons.crosshair, 18mm, rgb("#dde2e8")))
    }
    at(-overrun, y, line(length: width + 2 * overrun, stroke: (paint: muted, thickness: 0.6pt, dash: "dashed")))
  }
  for row in range(1, data.rows + 2) { centred(0mm, row * high - 5mm, handle, 3mm, stamp(width: handle - 3mm)) }
}

#let pages(section, paper) = {
  let tiling = section.data.tiling
  let (width, height) = (tiling.columns * tiling.tile_width * 1mm, tiling.rows * tiling.tile_height * 1mm)
  let whole = block(width: width, height: height, theatre(section.data))
  tiled-pages(section, paper, section.title, (index, left, top) => at(left, top, whole))
}
