// A designer's own picture, or samples of their fonts, for trials.py.
#let job = json("job.json")

#if "picture" in job {
  let (width, height) = job.size.map(side => side * 1mm)
  page(width: calc.min(width, 320mm), height: calc.min(height, 320mm), margin: 0mm, {
    place(center + horizon, image(job.picture, width: width, height: height, fit: job.fit))
  })
} else {
  for (family, lines) in job.samples {
    set text(font: family, fallback: false, size: 4pt)
    for line in lines { par(line) }
  }
}
