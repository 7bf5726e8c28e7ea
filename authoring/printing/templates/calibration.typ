// Two sides of one sheet: a cross on the front, and on the back the scales to read it against.
#import "style.typ": *

#let pages(section, paper) = {
  let (data, (x, y)) = (section.data, paper.map(side => side / 2))
  let words(body) = at(25mm, 28mm, block(width: 2 * x - 50mm, {
    block(below: 6mm, display(data.title, size: 28pt))
    par(text(12pt, body))
  }))
  let label(x, y, body) = at(x - 5mm, y - 3mm, box(width: 10mm, height: 6mm, align(center + horizon, body)))
  page({
    words(data.front)
    at(x - 55mm, y, line(length: 110mm, stroke: 0.8pt))
    at(x, y - 55mm, line(angle: 90deg, length: 110mm, stroke: 0.8pt))
  })
  page({
    words(data.back)
    for step in range(-20, 21) {
      let along = step * 0.5mm
      let length = if calc.rem(step, 10) == 0 { 8mm } else if calc.even(step) { 5.5mm } else { 3mm }
      at(x + along, y - 30mm, line(angle: -90deg, length: length, stroke: 0.25pt))
      at(x - 30mm, y + along, line(angle: 180deg, length: length, stroke: 0.25pt))
      if calc.rem(step, 10) == 0 {
        label(x + along, y - 40.5mm, text(7.5pt, str(calc.quo(step, 2))))
        label(x - 42mm, y + along, text(7.5pt, str(calc.quo(step, 2))))
      }
    }
    label(x + 16mm, y - 34mm, display("X", size: 16pt, fill: accent))
    label(x - 34mm, y + 16mm, display("Y", size: 16pt, fill: accent))
    let (right, down) = data.offset.map(length => length * 1mm)
    for radius in (1mm, 4mm) { at(x + right - radius, y + down - radius, circle(radius: radius, stroke: 0.4pt)) }
  })
}
