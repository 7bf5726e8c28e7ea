// The campaign sheet: each episode with the lines that lead on from it, then the counters and the cards that are kept.
#import "style.typ": *
#import "track.typ": track

#let tick-box = box(width: 4.2mm, height: 4.2mm, radius: 0.7mm, stroke: 0.7pt + ink, baseline: 0.9mm)

#let episode(number, data) = {
  block(sticky: true, above: 6.5mm, below: 2.5mm, grid(
    columns: (10mm, 1fr),
    row-gutter: 2.2mm,
    grid.cell(rowspan: 2, display(str(number), size: 26pt, fill: accent)),
    display(data.title, size: 16pt) + h(3mm) + text(9.5pt, fill: muted, data.outline),
    text(10pt, emph(data.teaser)),
  ))
  for row in data.rows {
    pad(left: 10mm, block(width: 100%, stroke: (top: 0.5pt + rule), inset: (y: 2.1mm), spacing: 0mm, grid(
      columns: (5mm, 37mm, 1fr, 22mm),
      column-gutter: 2.5mm,
      move(dy: -0.8mm, tick-box),
      text(10pt, weight: "bold", row.when),
      text(10pt, (if row.story != "" { emph(row.story) }, if row.then != "" { row.then }).filter(part => part != none).join(linebreak())),
      align(right, display(row.next, size: 11.5pt, fill: accent)),
    )))
  }
}

#let pages(section, paper) = page(margin: (x: 16mm, y: 16mm), {
  let data = section.data
  set par(leading: 0.5em)
  set block(spacing: 0mm)
  opening(section)
  kicker(data.kicker, size: 11pt)
  block(above: 4mm, below: 5mm, display(data.title, size: 28pt))
  text(9.5pt, fill: muted, data.lead)
  for (index, each) in data.episodes.enumerate() { episode(index + 1, each) }
  let kept = data.tracks.map(each => track(each, size: 10mm))
  if data.cards.len() > 0 {
    kept.push(block(breakable: false, {
      block(below: 2.5mm, display(data.labels.cards, size: 9.5pt))
      for (name, holder) in data.cards {
        block(below: 1.8mm, tick-box + h(2mm) + text(10pt, name) + h(2mm) + text(9pt, fill: muted, holder))
      }
    }))
  }
  if kept.len() > 0 {
    block(above: 6mm, width: 100%, stroke: 0.8pt + accent, radius: 2mm, inset: 4mm, {
      grid(columns: (1fr, 1fr), gutter: 5mm, ..kept)
    })
  }
})
