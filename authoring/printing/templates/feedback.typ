// A playtest's form. The lines to write on take what room is left, so it is always one page.
#import "style.typ": *

#let pen = 0.5pt + muted

#let ruled = layout(room => {
  let count = calc.max(1, int(room.height / 7.5mm))
  for row in range(1, count + 1) { at(0mm, row * room.height / count, line(length: room.width, stroke: 0.5pt + rule)) }
})

#let pages(section, paper) = page(margin: (x: 16mm, y: 15mm), {
  let (data, width) = (section.data, paper.at(0) - 32mm)
  opening(section)
  set text(10pt)
  let scale((name, low, high)) = grid(
    columns: (23mm, 1fr, auto, 1fr), column-gutter: 1.5mm, align: (left + horizon, right + horizon, horizon, left + horizon),
    one-line(strong(name), 23mm),
    one-line(text(8pt, fill: muted, low), 17mm),
    stack(dir: ltr, spacing: 1mm, ..(circle(radius: 2mm, stroke: 0.7pt + accent),) * 5),
    one-line(text(8pt, fill: muted, high), 17mm),
  )
  grid(
    columns: 100%, rows: (auto,) * 5 + (1fr,) * data.questions.len() + (auto,), row-gutter: 6mm,
    one-line(kicker(data.kicker, size: 11pt) + h(4mm) + text(fill: muted, data.version), width),
    pad(top: -2mm, one-line(display(data.title, size: 28pt), width)),
    grid(columns: (1fr, 1.6fr, 1.2fr), column-gutter: 5mm, ..data.blanks.map(name => pad(top: 2mm, {
      text(9pt, fill: muted, name) + h(1.5mm) + box(width: 1fr, stroke: (bottom: pen))
    }))),
    table(
      columns: (42mm, 17mm, 24mm, 1fr, 21mm, 17mm), rows: (7mm, 8.5mm), stroke: pen, align: horizon,
      inset: (x: 1.8mm, y: 0mm), fill: (_, y) => if y == 0 { cream },
      ..data.columns.map(name => kicker(name, size: 8pt, fill: ink)),
      ..data.games.map(name => (one-line(strong(name), 38mm), ..([],) * (data.columns.len() - 1))).flatten(),
    ),
    grid(columns: (1fr, 1fr), column-gutter: 6mm, row-gutter: 4mm, ..data.scales.map(scale)),
    ..data.questions.map(question => grid(columns: 100%, rows: (auto, 1fr), one-line(display(question, size: 12pt), width), ruled)),
    one-line(text(9pt, fill: muted, data.thanks), width),
  )
})
