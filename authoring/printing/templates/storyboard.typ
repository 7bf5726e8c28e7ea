// A recorded game: each day or turn as a picture, beside its account.
#import "style.typ": *

#let pages(section, paper) = page(margin: (x: 16mm, y: 16mm), {
  let data = section.data
  opening(section)
  kicker(data.kicker, size: 11pt, fill: alarm)
  block(above: 4mm, below: 6mm, display(data.title, size: 28pt))
  for chapter in data.chapters {
    let picture = block(breakable: false, {
      image(chapter.picture, width: 100%)
      for (colour, name) in chapter.key {
        text(8.5pt, fill: muted, [#box(square(size: 2.6mm, fill: rgb(colour).lighten(55%))) #name])
      }
    })
    block(sticky: true, above: 7mm, below: 3mm, display(chapter.title, size: 16pt))
    grid(columns: (105mm, 1fr), column-gutter: 6mm, picture, {
      set par(spacing: 0.6em, leading: 0.35em, hanging-indent: 3mm)
      for sentence in chapter.sentences { par(text(9.5pt, sentence)) }
    })
  }
})
