kind: pack
name: Evening
contents: [heron-valley]
