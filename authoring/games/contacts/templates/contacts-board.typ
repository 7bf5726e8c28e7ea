// The board at play size, in pieces that are cut between hexes, and the strip of its tracks and legend.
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

#let own-terrain(entry, width) = grid(
  columns: (10mm, auto), column-gutter: 1.5mm, align: horizon,
  image(entry.picture, height: 10mm),
  stack(spacing: 1.6mm, one-line(text(9pt, weight: "bold", entry.name), width - 14mm), one-line(text(7.5pt, entry.cost), width - 14mm)),
)

#let own-terrains(data, width) = grid(
  columns: (width / 3,) * 3, rows: 13mm, align: horizon, ..data.terrains.map(entry => own-terrain(entry, width / 3)),
)

#let strip(data) = block(
  width: 176mm, height: data.height * 1mm, breakable: false, fill: cream, stroke: 0.3pt + rule, radius: 2mm, inset: (x: 5mm),
  align(horizon, stack(spacing: 3mm, tracks(data, 166mm), grid(
    columns: (1fr, auto),
    align: horizon,
    one-line(display(data.name, size: 17pt), 66mm),
    grid(columns: (19mm,) * 5, align: center, row-gutter: 1.1mm,
      ..data.legend.map(entry => image(entry.picture, height: 10mm)),
      ..data.legend.map(entry => text(8pt, weight: "bold", entry.name)),
      ..data.legend.map(entry => text(7.5pt, entry.cost)),
    ),
  ), ..if data.terrains != () { (own-terrains(data, 166mm),) })) + stamped(side: left, inset: 1.5mm),
)

#let pages(section, paper) = for (index, sheet) in section.data.sheets.enumerate() {
  let data = section.data
  let (across, width, height) = (paper.at(int(data.landscape)), sheet.width * 1mm, sheet.height * 1mm)
  page(flipped: data.landscape, {
    if index == 0 { opening(section) }
    at(10mm, data.top * 1mm - 3.2mm, text(8pt, fill: muted, one-line(sheet.caption, across - 20mm)))
    at((across - width) / 2, data.top * 1mm, image(sheet.picture, width: width, height: height, fit: "stretch"))
    centred((across - width) / 2 + (sheet.stamp.at(0) - 10) * 1mm, (data.top + sheet.stamp.at(1) + 9) * 1mm, 20mm, 3mm, stamp(width: 9mm))
    if sheet.strip != none { at((across - 176mm) / 2, (data.top + data.gap) * 1mm + height, strip(sheet.strip)) }
  })
}
