kind: floor-plan
name: Annexe
size: {columns: 12, rows: 10}
outside: [A1-A10, B10-L10]
doors: B5 west
