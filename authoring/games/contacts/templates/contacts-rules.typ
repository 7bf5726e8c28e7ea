// The rules of an event: inside the folded file or, when they are long, on pages of their own.
#import "style.typ": *

#let item(mark, body, depth: 0, gap: 1.15em) = block(spacing: 0.75em, pad(left: depth * 0.9em, grid(
  columns: (gap, 1fr), text(fill: accent, weight: "bold", mark), body,
)))

#let rule-list(rules, titled: title => title) = {
  let gap = if rules.lines.any(line => line.number > 9) { 1.7em } else { 1.15em }
  for line in rules.lines {
    let words = titled(line.title) + line.text
    item(if line.number > 0 [#line.number.] else [•], gap: gap, if line.has_compass {
      grid(columns: (1fr, auto), column-gutter: 0.5em, words, image(rules.compass, width: 5.2em))
    } else { words })
  }
  if rules.reminder != "" {
    block(above: 1em, stroke: (left: 1.2pt + rule), inset: (left: 0.7em, y: 0.2em), text(0.88em, fill: muted.darken(15%), rules.reminder))
  }
}

#let pages(section, paper) = page(margin: (x: 22mm, y: 20mm), {
  let data = section.data
  opening(section)
  kicker(data.kicker, size: 11pt)
  block(above: 4mm, below: 7mm, width: 100%, stroke: (bottom: 0.8pt + accent), inset: (bottom: 4mm), one-line(display(data.title, size: 28pt), paper.at(0) - 44mm))
  let body(size) = {
    set text(size)
    set par(leading: 0.5em)
    show pad: it => block(inset: (bottom: 0.25em), it)
    rule-list(data.rules, titled: strong)
  }
  // It shrinks a little to stay on one page, and past that it runs on.
  context {
    let (size, ratio) = largest-size(13pt, 10pt, size => excess(body(size), (), paper.at(0) - 44mm, paper.at(1) - 68mm))
    body(if ratio > 1 { 11pt } else { size })
  }
})
