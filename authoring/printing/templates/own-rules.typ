// A designer's own rules as a list, then the tracks of their counters.
#import "style.typ": *
#import "track.typ": track

#let pages(section, paper) = page(margin: (x: 18mm, y: 18mm), {
  let data = section.data
  opening(section)
  kicker(data.kicker, size: 11pt)
  block(above: 4mm, below: 6mm, display(data.title, size: 28pt))
  if data.lead != "" { block(below: 6mm, text(fill: muted, data.lead)) }
  for (index, (name, words)) in data.rules.enumerate() {
    block(width: 100%, stroke: (top: 0.5pt + rule), inset: (y: 3.5mm), spacing: 0mm, grid(
      columns: (10mm, 1fr),
      display(str(index + 1), size: 14pt, fill: accent),
      text(12pt, if name == "" { words } else { strong(name) + linebreak() + words }),
    ))
  }
  if data.tracks.len() > 0 {
    block(above: 6mm, sticky: true, text(fill: muted, data.legend))
    for each in data.tracks { block(above: 7mm, track(each)) }
  }
})
