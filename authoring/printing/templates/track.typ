// A counter's track: its name, then a space for each value, with a ring on the one where it starts.
#import "style.typ": *

// `data` comes from `tracks_of` in own_rules.py. The spaces are `size` wide, and wrap to the width at hand.
#let track(data, size: 15mm, fill: accent) = block(breakable: false, {
  block(below: size / 7, {
    display(data.name, size: calc.max(9pt, size / 3))
    if data.note != "" { h(2mm) + text(calc.max(7pt, size / 4.5), fill: muted, data.note) }
  })
  set par(leading: size / 12, justify: false)
  let space(value) = box(
    width: size,
    height: size,
    radius: size / 8,
    stroke: 0.6pt + fill,
    fill: fill.lighten(96% - 26% * value / data.max),
    {
      if value == data.start { place(center + horizon, circle(radius: size * 0.38, stroke: size / 24 + fill)) }
      align(center + horizon, display(str(value), size: size * 0.42))
    },
  )
  range(data.max + 1).map(space).join(h(size / 12, weak: true) + sym.zws)
})
