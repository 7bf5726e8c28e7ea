// A scan or a drone's shape, at the board's scale.
#import "style.typ": *
#import "tiling.typ": tiled-pages

#let pages(section, paper) = tiled-pages(section, paper, section.title, (_, left, top) => {
  let tiling = section.data.tiling
  let (width, height) = (tiling.columns * tiling.tile_width * 1mm, tiling.rows * tiling.tile_height * 1mm)
  at(left, top, block(width: width, height: height, image(section.data.picture, width: width, height: height, fit: "stretch")))
  let (x, y) = section.data.stamp
  centred(left + x * width - 10mm, top + y * height - 10mm, 20mm, 3mm, stamp(width: 9mm))
})
