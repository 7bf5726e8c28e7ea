// Room tiles, mats and markers at play size, each where tiles.py has placed it.
#import "style.typ": *

// As it is drawn for a cell of 40 mm.
#let bar(data, icons) = {
  let chips = data.icons.map(((name, colour)) => box(
    width: 4.4mm, height: 4.4mm, radius: 2.2mm, fill: rgb(colour),
    align(center + horizon, icon(icons.at(name), 3.1mm, white)),
  ))
  let width = data.cells * 40mm - 4mm
  one-line(box(..solid(ink), radius: (bottom-right: 1.5mm), inset: (x: 1.4mm), height: 5.6mm, align(horizon, stack(
    dir: ltr,
    spacing: 0.8mm,
    display(str(data.number), size: 13pt, fill: on-solid(ink, gold)) + h(0.6mm),
    one-line(display(upper(data.name), size: 9.5pt, fill: on-solid(ink)), calc.max(20mm, width - 10mm - chips.len() * 5.2mm)),
    ..chips,
  ))), width)
}

#let piece(data, cell, icons, width) = {
  let tile = box(width: data.width * 1mm, height: data.height * 1mm, {
    image(data.picture, width: 100%, height: 100%, fit: "stretch")
    centred((data.stamp.at(0) - 10) * 1mm, (data.stamp.at(1) - 1.5) * 1mm, 20mm, 3mm, stamp(width: 12mm))
    if data.bar != none {
      let scaled = scale(cell / 40mm * 100%, origin: top + left, box(width: 80mm, bar(data.bar, icons)))
      at((data.bar.x + 0.04) * cell, (data.bar.y + 0.04) * cell, scaled)
    }
  })
  if data.turned { tile = rotate(90deg, reflow: true, tile) }
  if data.caption != none { at(data.x * 1mm, data.y * 1mm + 2mm, one-line(text(9pt, data.caption), width)) }
  at(data.x * 1mm, data.y * 1mm + if data.caption == none { 0mm } else { 7mm }, tile)
}

#let pages(section, paper) = for (index, sheet) in section.data.sheets.enumerate() {
  let margin = section.data.margin * 1mm
  page(margin: margin, {
    if index == 0 { opening(section) }
    for data in sheet { piece(data, section.data.cell * 1mm, section.data.icons, paper.at(0) - 2 * margin) }
  })
}
