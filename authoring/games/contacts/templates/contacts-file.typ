// A Secret File, printed on one side and folded twice. The top half is upside down, and ends up inside.
#import "style.typ": *
#import "contacts-rules.typ": item, rule-list

// A panel's text fits a quarter of A4 and of Letter alike.
#let (panel-width, panel-height) = (87mm, 121mm)

#let chapter(name, body) = block(width: 100%, above: 1.7em, {
  block(below: 0.8em, width: 100%, stroke: (bottom: 0.8pt + accent), inset: (bottom: 0.45em), kicker(name, size: 1.25em))
  body
})

#let paragraphs(text) = for part in text.split(regex("\n\s*\n")) { par(part) }

#let chapters(data) = (
  chapter(data.labels.logbook, emph(paragraphs(data.logbook))),
  if data.event != "" or data.rules.lines != () {
    chapter(data.labels.event, {
      if data.event != "" { paragraphs(data.event) }
      rule-list(data.rules)
    })
  },
  for mission in data.missions {
    chapter(mission.heading, {
      paragraphs(mission.text)
      if mission.statement != () { block(width: 100%, fill: cream, radius: 1.5mm, inset: 0.9em, {
        block(below: 0.9em, strong(mission.lead))
        for clause in mission.statement {
          item(if clause.number > 0 [#clause.number.] else [•], clause.text, depth: calc.min(clause.depth, 8))
        }
        if mission.fine-print != "" { block(above: 0.9em, text(0.9em, fill: muted, mission.fine-print)) }
      }) }
    })
  } + if data.house-rules != () { chapter(data.labels.house-rules, data.house-rules.map(paragraphs).join()) },
)

// The event goes on whichever side leaves the text larger. A long one gets a side to itself.
#let inside(data, quarter) = context {
  set par(leading: 0.55em, spacing: 0.85em)
  let (logbook, event, mission) = chapters(data)
  let words = longest-words(data.logbook, data.event, ..data.house-rules, ..data.missions.map(mission => mission.text))
  let tried(panels) = {
    let (size, ratio) = largest-size(12.5pt, 7.5pt, size => calc.max(..panels.map(panel => {
      excess(text(size, { set par(leading: 0.55em, spacing: 0.85em); panel }), words.map(word => text(size, word)), panel-width, panel-height)
    })))
    (panels: panels, size: size, ratio: ratio)
  }
  let tries = ((logbook + event, mission), (logbook, event + mission)).map(tried)
  if tries.all(try => try.size < 10pt) { tries.push(tried((logbook + mission, event))) }
  let best = tries.sorted(key: try => (-try.size.pt(), calc.max(try.ratio, 1))).first()
  report(data.inside-slot, best.ratio)
  grid(
    columns: (quarter.at(0),) * 2,
    rows: quarter.at(1),
    ..best.panels.map(panel => align(center + horizon, block(
      width: panel-width, height: panel-height, align(top + left, text(best.size, panel)),
    ))),
  )
}

#let pawn(curves, agent) = box(circle(
  radius: 4.6mm,
  inset: 0mm,
  fill: if agent == none { white } else { rgb(agent.colour) },
  stroke: (paint: ink, thickness: 0.6pt, dash: if agent == none { "dotted" }),
  align(center + horizon, if agent == none { display("?", size: 14pt) } else {
    icon(curves, 5.6mm, rgb(agent.ink))
  }),
))

#let front(data) = block(width: panel-width, height: panel-height, {
  at(0mm, 0mm, rect(width: 40mm, height: 9mm, ..solid(dark), radius: (top: 2mm)))
  at(5mm, 2.8mm, one-line(kicker("Secret File", size: 13pt, fill: on-solid(dark)), 32mm))
  at(0mm, 8mm, rect(width: 100%, height: panel-height - 8mm, fill: cream, stroke: 1pt + ink, radius: (top-left: 0mm, rest: 2mm)))
  at(0mm, 8mm, rect(width: 100%, height: 43mm, ..solid(dark), radius: (top-right: 2mm)))
  if data.image == none {
    at(5mm, 14mm, heading-text(data.title, 61mm, 31mm, 32pt, 11pt, data.title-slot, fill: on-solid(dark), anchor: horizon))
  } else {
    at(0mm, 8mm, block(radius: (top-right: 2mm), clip: true, image(data.image, width: panel-width, height: 43mm, fit: "cover")))
    at(0mm, 40mm, rect(width: 100%, height: 11mm, fill: wash(dark).transparentize(15%)))
    at(5mm, 41.5mm, heading-text(data.title, 77mm, 8mm, 22pt, 8pt, data.title-slot, fill: on-solid(dark), anchor: horizon))
  }
  if data.icons != (:) {
    if data.image == none { at(68mm, 22mm, icon(data.icons.alien, 15mm, on-solid(accent, mint))) }
    at(5mm, 55mm, one-line(data.pawns.map(agent => pawn(data.icons.pawn, agent)).join(h(1.5mm)), 48mm))
  }
  place(top + right, dx: -4mm, dy: 55.5mm, rotate(-8deg, box(
    stroke: 1.3pt + alarm, radius: 1mm, inset: (x: 2mm, y: 1.8mm), kicker(data.labels.stamp, size: 12pt, fill: alarm),
  )))
  let facts = grid(
    columns: (auto, 1fr),
    inset: (x, y) => (y: 0.62em, right: if x == 0 { 3mm } else { 0mm }),
    align: horizon,
    stroke: (_, y) => (top: 0.4pt + ink.lighten(60%)),
    ..data.facts.map(((name, value)) => (kicker(name, size: 0.82em), par(leading: 0.4em, value))).flatten(),
  )
  at(5mm, 69mm, fitted(facts, 77mm, 48mm, 11pt, 7pt, slot: data.facts-slot))
})

// A token with its name.
#let key-entry(entry) = {
  let mark = align(center + horizon, if entry.image == none { icon(entry.curves, 2.8mm, rgb(entry.ink)) } else {
    block(radius: 50%, clip: true, image(entry.image, width: 3.8mm, height: 3.8mm, fit: "cover"))
  })
  box({
    box(baseline: 1.1mm, circle(radius: 2.1mm, inset: 0mm, fill: rgb(entry.colour), mark))
    [ ] + strong(entry.name)
  })
}

#let back(data) = block(width: panel-width, height: panel-height, {
  if data.map != none { at(0mm, 0mm, image(data.map, width: panel-width, height: 84mm, fit: "contain")) }
  if data.key != () {
    let tokens = data.key.filter(entry => type(entry) != str).map(key-entry).join([#h(2mm, weak: true) ])
    let lines = (tokens, ..data.key.filter(entry => type(entry) == str)).filter(line => line != none)
    at(0mm, 85mm, fitted(align(center, par(leading: 0.45em, lines.join(linebreak()))), panel-width, 20mm, 8.5pt, 5pt))
  }
  place(bottom + center, align(center, {
    par(leading: 0.45em, text(9pt, data.labels.opening))
    kicker(data.labels.unofficial, size: 8.5pt, fill: muted)
  }))
})

#let pages(section, paper) = page({
  let (data, quarter) = (section.data, paper.map(length => length / 2))
  let crease = (paint: rule, thickness: 0.4pt, dash: "dashed")
  opening(section)
  at(0mm, quarter.at(1), line(length: paper.at(0), stroke: crease))
  at(quarter.at(0), 0mm, line(angle: 90deg, length: paper.at(1), stroke: crease))
  at(0mm, quarter.at(1), grid(
    columns: (quarter.at(0),) * 2,
    rows: quarter.at(1),
    ..(back(data), front(data)).map(panel => align(center + horizon, box(align(top + left, panel)))),
  ))
  at(0mm, 0mm, rotate(180deg, inside(data, quarter)))
})
