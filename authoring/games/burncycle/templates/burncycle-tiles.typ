// Room tiles at play size, as many to a sheet as fit. One that is larger than the paper comes in pieces.
#import "style.typ": *

#let bar(data, icons) = {
  let chips = data.icons.map(((name, colour)) => box(
    width: 4.4mm, height: 4.4mm, radius: 2.2mm, fill: rgb(colour),
    align(center + horizon, icon(icons.at(name), 3.1mm, white)),
  ))
  let width = calc.min(data.width * 1mm - 4mm, 76mm)
  box(..solid(ink), radius: (bottom-right: 1.5mm), inset: (x: 1.4mm), height: 5.6mm, align(horizon, stack(
    dir: ltr,
    spacing: 0.8mm,
    one-line(display(upper(data.name), size: 9.5pt, fill: on-solid(ink)), width - 3mm - chips.len() * 5.2mm),
    ..chips,
  )))
}

#let piece(data, icons) = {
  let tile = box(width: data.width * 1mm, height: data.height * 1mm, {
    image(data.picture, width: 100%, height: 100%, fit: "stretch")
    if data.bar != none { at(data.bar.x * 1mm + 1.6mm, 1.6mm, bar(data.bar, icons)) }
  })
  if data.landscape { tile = rotate(90deg, reflow: true, tile) }
  if data.caption == none { box(tile) } else {
    box(width: 100%, stack(spacing: 2.5mm, one-line(text(9pt, data.caption), 180mm), tile))
  }
}

#let pages(section, paper) = page(margin: 11.9mm, {
  opening(section)
  set par(leading: 5mm)
  section.data.pieces.map(data => piece(data, section.data.icons)).join([#h(4mm, weak: true) ])
})
