// A page for the designer: a finding, its picture and the details.
#import "style.typ": *

#let pages(section, paper) = page(margin: (x: 18mm, y: 18mm), {
  let data = section.data
  opening(section)
  kicker(data.kicker, size: 11pt, fill: alarm)
  block(above: 4mm, below: 5mm, display(data.title, size: 28pt))
  // A message quotes the file's own words between backticks.
  show regex("`[^`]+`"): words => strong(words.text.slice(1, -1))
  par(text(12.5pt, data.lead))
  align(center, image(data.picture, width: 100%, height: 135mm, fit: "contain"))
  par(text(9.5pt, fill: muted, data.caption))
  set par(spacing: 0.75em, hanging-indent: 5mm)
  v(2mm)
  for line in data.lines { par(line) }
})
