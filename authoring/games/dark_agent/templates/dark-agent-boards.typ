// The players' boards, two to a page.
#import "style.typ": *

#let (width, height) = (180mm, 118mm)

#let board(data, name, colour) = block(width: width, height: height, fill: wash(colour.lighten(92%)), stroke: 0.8pt + colour, {
  at(0mm, 0mm, rect(width: width, height: 24mm, ..solid(colour)))
  place(left + top, dx: 7mm, block(height: 24mm, align(horizon, kicker(name, size: 21pt, fill: on-solid(colour)))))
  place(right + top, dx: -7mm, dy: 3mm, stack(dir: ltr, spacing: 2mm, ..data.tokens.map(curves => circle(
    radius: 9mm, inset: 0mm, stroke: 0.7pt + on-solid(colour), align(center + horizon, icon(curves, 9mm, colour.lighten(45%))),
  ))))
  for (index, (area, curves)) in data.areas.enumerate() {
    at(7mm + index * 57mm, 28mm, block(
      width: 52mm, height: 68mm, radius: 2mm, fill: white, stroke: 0.6pt + colour,
      align(center + horizon, stack(spacing: 4mm, icon(curves, 20mm, colour.lighten(65%)), kicker(area, size: 13pt, fill: colour))),
    ))
  }
  stamped(side: left, inset: 2mm)
  at(7mm, 105mm, kicker(data.track, size: 11pt, fill: colour))
  for value in range(1, 13) {
    at(17.6mm + value * 12mm, 100.5mm, block(
      width: 11.4mm, height: 13mm, radius: 1.5mm, fill: white, stroke: 0.6pt + colour,
      align(center + horizon, display(str(value), size: 15pt, fill: colour)),
    ))
  }
})

#let pages(section, paper) = for (sheet, seats) in section.data.seats.chunks(2).enumerate() {
  page({
    if sheet == 0 { opening(section) }
    for (index, (name, colour)) in seats.enumerate() {
      let (x, y) = ((paper.at(0) - width) / 2, paper.at(1) / 2 - height - 7mm + index * (height + 14mm))
      at(x, y, board(section.data, name, rgb(colour)))
      corner-marks(x, y, width, height)
    }
  })
}
