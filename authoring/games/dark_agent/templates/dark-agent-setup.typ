// A theatre's set-up page. Its diagram is the cover's art too.
#import "style.typ": *

#let night = own-colour("dark", rgb("#14213a"))
#let signal = own-colour("accent", rgb("#c2560f"))

#let slot-card(cell, icons, width, height) = {
  let colour = rgb(cell.colour)
  let (paper, pen) = if cell.fixed and not low-ink { (colour, white) } else { (wash(colour.lighten(88%)), colour) }
  let rim = if cell.fixed and low-ink { 2.2pt } else { 0.6pt }
  block(width: width, height: height, radius: 1.2mm, fill: paper, stroke: rim + colour, {
    let size = calc.min(width, height) * 0.48
    place(center + top, dy: height * 0.11, icon(icons.at(cell.icon), size, pen))
    set text(font: display-font, weight: "bold", fill: pen)
    set par(leading: 0.2em)
    place(center + bottom, dy: -height * 0.04, fitted(
      cell.name, width - 1.4mm, height * 0.33, calc.min(8.5pt, height * 0.2), 2pt,
      words: longest-words(cell.name), anchor: center + horizon,
    ))
  })
}

#let art(data, width, height) = {
  let (columns, label, gap, band) = (data.columns.len(), 15mm, 1.4mm, 5.6mm)
  let rows = calc.quo(data.cells.len(), columns)
  let space = (data.space.len() + 1) * band + 2mm
  let high = calc.min((height - space) / rows, 30mm)
  let wide = calc.min((width - label - 2mm) / columns, high * 1.25)
  let whole = label + columns * wide + 2mm
  block(width: width, height: height, place(center + horizon, block(width: whole, height: space + rows * high, {
    set align(left)
    at(0mm, 0mm, rect(width: whole, height: space - 0.6mm, radius: 1.6mm, ..solid(night)))
    for (column, letter) in data.columns.enumerate() {
      centred(label + column * wide, 0.6mm, wide, band, display(letter, size: 11pt, fill: on-solid(night)))
    }
    for (line, (players, counts)) in data.space.enumerate() {
      let y = (line + 1) * band + 0.4mm
      at(1.5mm, y, rect(width: whole - 3mm, height: band - 0.5mm, radius: 1mm, fill: wash(night.lighten(10%))))
      centred(1.5mm, y, label - 1mm, band - 0.5mm, display(players, size: 8pt, fill: on-solid(night)))
      for (column, count) in counts.enumerate() {
        let size = calc.min(4mm, wide / (count + 1))
        centred(label + column * wide, y, wide, band - 0.5mm, stack(
          dir: ltr, spacing: 0.3mm, ..(icon(data.icons.satellite, size, on-solid(night)),) * count,
        ))
      }
    }
    for row in range(rows) {
      let y = space + row * high
      at(0mm, y + 0.2mm, rect(width: whole, height: high - 0.4mm, radius: 1.6mm, fill: wash(luma(238))))
      centred(0mm, y, label, high, display(str(row + 1), size: 14pt, fill: muted))
    }
    for (index, cell) in data.cells.enumerate() {
      let (x, y) = (label + calc.rem(index, columns) * wide, space + calc.quo(index, columns) * high)
      at(x + gap / 2, y + gap * 0.7, slot-card(cell, data.icons, wide - gap, high - gap * 1.4))
    }
  })))
}

#let pages(section, paper) = page({
  let (data, column) = (section.data, 180mm)
  let (x, y) = ((paper.at(0) - column) / 2, (paper.at(1) - 256mm) / 2)
  opening(section)
  at(x, y, kicker(data.heading, size: 11pt, fill: signal))
  at(x, y + 0.5mm, block(width: column, align(right, text(9pt, fill: muted, data.facts))))
  at(x, y + 4.5mm, heading-text(data.title, column, 12mm, 30pt, 10pt, data.title-slot, anchor: horizon))
  at(x, y + 19mm, fitted(
    emph(data.briefing), column, 19mm, 11.5pt, 7pt, words: longest-words(data.briefing), slot: data.briefing-slot,
  ))
  let top = if data.briefing == "" { 20mm } else { 39mm }
  if data.diagram != none { at(x, y + top, art(data.diagram, column, 176mm - top)) }
  at(x, y + 182mm, fitted(
    enum(numbering: n => display(str(n), fill: signal, size: 1.2em), spacing: 1em, ..data.steps), 104mm, 74mm, 10pt, 6pt,
  ))
  at(x + 110mm, y + 180mm, block(fill: cream, radius: 2mm, inset: 3.5mm, fitted({
    set par(spacing: 0.8em, leading: 0.45em)
    par(kicker(data.decks-heading, size: 1.1em, fill: signal))
    for (name, cards) in data.decks { par[*#name* #h(0.4em) #cards] }
  }, 63mm, 69mm, 9.5pt, 4pt, slot: data.decks-slot)))
})
