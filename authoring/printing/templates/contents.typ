#import "style.typ": *

#let ruler = box(width: 100mm, height: 8mm, {
  at(0mm, 0mm, line(length: 100mm, stroke: 0.6pt + ink))
  for mark in range(101) {
    let length = if calc.rem(mark, 10) == 0 { 4mm } else if calc.rem(mark, 5) == 0 { 2.8mm } else { 1.6mm }
    at(mark * 1mm, 0mm, line(angle: 90deg, length: length, stroke: 0.4pt + ink))
    if length == 4mm { at(mark * 1mm - 5mm, 5mm, box(width: 10mm, align(center, text(7.5pt, str(mark))))) }
  }
})

// Each section's pages, title and advice. Advice that an earlier one gave is not repeated.
#let entries() = {
  let found = query(<section>)
  let starts = found.map(entry => entry.location().page()) + (counter(page).final().first() + 1,)
  found.enumerate().map(((index, entry)) => {
    let (first, last) = (starts.at(index), starts.at(index + 1) - 1)
    let is_repeated = index > 0 and found.at(index - 1).value.advice == entry.value.advice
    (entry.location(), if last > first [#first–#last] else [#first], entry.value.title, if is_repeated { "" } else { entry.value.advice })
  })
}

#let pages(section, paper) = page(margin: (x: 22mm, y: 24mm), {
  let data = section.data
  block(below: 8mm, display(data.heading, size: 32pt))
  if data.description != "" { block(below: 8mm, text(12pt, data.description)) }
  if data.from-box != "" { block(below: 8mm, strong(data.from-box)) }
  // A long list goes in two columns, to stay on one page.
  context {
    let all = entries()
    let is-long = all.len() > 9
    let entry((target, numbers, title, advice)) = block(
      breakable: false, width: 100%, stroke: (top: 0.5pt + rule), inset: (y: if is-long { 2.4mm } else { 4mm }), spacing: 0mm,
      link(target, text(if is-long { 0.8em } else { 1em }, grid(
        columns: (if is-long { 14mm } else { 22mm }, 1fr),
        display(numbers, size: 1.6em, fill: accent),
        par(leading: 0.45em, text(1.2em, weight: "bold", title) + if advice != "" { linebreak() + advice }),
      ))),
    )
    let parts = if is-long { all.chunks(calc.ceil(all.len() / 2)) } else { (all,) }
    grid(columns: (1fr,) * parts.len(), column-gutter: 7mm, ..parts.map(part => part.map(entry).join()))
  }
  block(breakable: false, above: 8mm, width: 100%, fill: cream, radius: 2mm, inset: 6mm, {
    kicker(data.printing, size: 12pt)
    par(data.scale)
    ruler
  })
  v(1fr)
  text(9pt, fill: muted, data.small-print.filter(line => line != "").join(linebreak()))
})

// A short pack's contents, in the place of its cover's picture, which keeps the room that is left.
#let art(data, width, height) = block(width: width, height: height, {
  set text(8.5pt)
  set par(leading: 0.45em, spacing: 0.9em)
  let entry((target, numbers, title, advice)) = link(target, grid(
    columns: (11mm, 1fr),
    display(numbers, size: 11pt, fill: accent),
    text(9.5pt, weight: "bold", title) + if advice != "" { linebreak() + advice },
  ))
  if data.art != none {
    import data.art.template + ".typ": art
    block(width: 100%, height: 1fr, below: 5mm, layout(room => art(data.art.data, room.width, room.height)))
  } else { v(1fr) }
  if data.description != "" { par(text(10pt, data.description)) }
  if data.from-box != "" { par(strong(data.from-box)) }
  block(above: 3.5mm, below: 4mm, context {
    let all = entries().map(entry)
    let halves = if all.len() > 1 { all.chunks(calc.ceil(all.len() / 2)) } else { (all,) }
    grid(columns: (1fr,) * halves.len(), column-gutter: 6mm, ..halves.map(half => stack(spacing: 3mm, ..half)))
  })
  grid(columns: (1fr, 100mm), column-gutter: 6mm, text(8pt, data.scale), ruler)
  par(text(8pt, fill: muted, data.small-print.filter(line => line != "").join(" · ")))
})
