// An illustration for a cover.
#let art(data, width, height) = image(data.file, width: width, height: height, fit: "contain")
