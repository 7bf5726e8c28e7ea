// Pages of cards, laid out by cards/sheets.py: home sheets, a shop's single cards, or a virtual table's grid.
#import "style.typ": *
#import "card.typ": card-style, faces

#let strokes(lines, stroke) = if lines != () {
  at(0mm, 0mm, curve(stroke: stroke, ..for (x, y, to-x, to-y) in lines {
    (curve.move((x * 1mm, y * 1mm)), curve.line((to-x * 1mm, to-y * 1mm)))
  }))
}

// "3 cm" is drawn, so that the only words on a sheet are its cards'.
#let three-centimetres = bytes(
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 60 22'><path fill='none' stroke='#66717d' stroke-width='2' "
    + "stroke-linecap='round' d='M2 4C6 0 16 3 10 9H6h3C18 12 10 25 2 18M32 9C20 4 20 24 32 19M38 20V8v3c3-4 8-4 8 1v8v-9c3-4 8-4 8 1v8'/></svg>",
)

// 30 mm long and 3 mm deep, to check the printer's scale by.
#let ruler(x, y, turn) = at(x * 1mm, y * 1mm, rotate(turn * 1deg, origin: top + left, block(width: 40mm, height: 3mm, {
  strokes(((0, 3, 30, 3), ..range(7).map(n => (5 * n, if calc.even(n) { 0.6 } else { 1.8 }, 5 * n, 3))), 0.4pt + muted)
  at(31mm, 1mm, image(three-centimetres, height: 2.2mm))
})))

#let pages(section, paper) = {
  let data = section.data
  let drawn = faces(data)
  let (half-width, half-height) = data.size.map(side => (side / 2 + data.bleed) * 1mm)
  for (number, sheet) in data.pages.enumerate() {
    page(width: sheet.size.at(0) * 1mm, height: sheet.size.at(1) * 1mm, {
      if number == 0 { opening((title: section.title, advice: section.advice)) }
      if number == 0 and data.at("left_blank", default: false) { context [#metadata(here().page()) <left-blank>] }
      card-style(for (face, x, y, turn) in sheet.placed {
        let card = drawn.at(face)
        if data.stamped.at(face, default: false) {
          card = block(width: 2 * half-width, height: 2 * half-height, card + stamped(side: center, inset: (data.bleed + 0.9) * 1mm))
        }
        // Without a block of its size, a card wider than the page would turn about the wrong centre.
        if turn != 0 { card = block(width: 2 * half-width, height: 2 * half-height, rotate(turn * 1deg, card)) }
        at(x * 1mm - half-width, y * 1mm - half-height, card)
      })
      strokes(sheet.cuts, 0.3pt + luma(35%))
      if sheet.ruler != none { ruler(..sheet.ruler) }
      strokes(sheet.folds, (paint: muted, thickness: 0.4pt, dash: "dashed"))
    })
  }
}

// A hand of cards, for a cover.
#let art(data, width, height) = {
  let drawn = faces(data)
  let (card-width, card-height) = data.size.map(side => side * 1mm)
  let bleed = data.bleed * 1mm
  let zoom = calc.min(0.8 * height / card-height, 0.38 * width / card-width)
  block(width: width, height: height, card-style(for (index, face) in drawn.enumerate() {
    let step = index - (drawn.len() - 1) / 2
    let card = block(width: card-width, height: card-height, radius: 3mm, clip: true, fill: white, stroke: 0.4pt + muted, {
      at(-bleed, -bleed, face)
    })
    place(center + horizon, dx: step * 0.27 * width, dy: calc.abs(step) * 5mm - 2mm, {
      rotate(step * 9deg, scale(zoom * 100%, card))
    })
  }))
}
