// Each section of the job names the template, beside this file, whose `pages` sets it.
#import "style.typ": *

#let job = json("job.json")
#let paper = job.paper.map(length => length * 1mm)
#let draft = job.draft

#set document(title: job.title, date: none)
#set text(font: body-font, fallback: false, lang: job.language, size: 10.5pt, fill: ink, hyphenate: false)
#set page(
  width: paper.at(0),
  height: paper.at(1),
  margin: 0mm,
  foreground: if draft != none {
    layout(size => rotate(-35deg, display(draft, size: size.width / 5, fill: alarm.transparentize(78%))))
  },
)

#show: emphasised.with(job.icons)

#for section in job.sections {
  import section.template + ".typ": pages
  // Cards have their stamps where they are cut out, and none on their backs, which must all be alike.
  set page(background: stamped(inset: 6mm, size: 7pt, width: 60mm)) if section.template not in ("cards", "cover")
  pages(section, paper)
}
