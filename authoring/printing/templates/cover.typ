#import "style.typ": *

// Boxes of text have one size on every paper, so that what `check` accepts fits on all of them.
#let pages(section, paper) = page({
  let (data, (width, height)) = (section.data, paper)
  let (column, side) = (170mm, (width - 170mm) / 2)
  at(10mm, 10mm, rect(width: width - 20mm, height: height - 20mm, fill: cream, radius: 3mm))
  at(10mm, 10mm, rect(width: width - 20mm, height: 72mm, ..solid(dark), radius: (top: 3mm)))
  at(10mm, 82mm, rect(width: width - 20mm, height: 1.6mm, fill: accent))
  at(side, 22mm, kicker(data.sort, size: 14pt, fill: on-solid(accent, mint)))
  at(side, 31mm, heading-text(data.title, column, 41mm, 66pt, 20pt, data.title-slot, fill: on-solid(dark), anchor: horizon))
  if data.art != none {
    import data.art.template + ".typ": art
    at(side, 92mm, art(data.art.data, column, height - 164mm))
  }
  let facts = grid(
    columns: (1fr,) * calc.clamp(data.facts.len(), 1, 3),
    column-gutter: 6mm,
    row-gutter: 1.3em,
    ..data.facts.map(((name, value)) => stack(spacing: 0.55em, kicker(name, size: 0.85em), par(leading: 0.45em, value))),
  )
  at(side, height - 65mm, line(length: column, stroke: 0.8pt + ink))
  at(side, height - 60mm, fitted(facts, column, 33mm, 12.5pt, 3pt))
  at(side, height - 25mm, {
    set text(fill: muted)
    fitted(data.credits, column, 9mm, 10pt, 7pt, words: longest-words(data.credits), slot: data.credits-slot, anchor: bottom)
  })
})
