rules:
  alien_steps: 5
  alien_costs: {field: 1, forest: 2, city: 3}
  start_terrain: [field, forest]
  agent_terrain: [field, forest, city, lake]
  equipment_cards: 12
agents:
  yellow: {name: Yellow, colour: "#f2c230", scans: true}
  green: {name: Green, colour: "#4c9f50", scans: true}
  brown: {name: Brown, colour: "#8a5a35", scans: true}
  orange: {name: Orange, colour: "#ee8325"}
  pink: {name: Pink, colour: "#ec7fb0"}
  purple: {name: Purple, colour: "#8054b0"}
  blue: {name: Blue, colour: "#2f6fc4"}
  red: {name: Red, colour: "#cf3832"}
  black: {name: Black, colour: "#26282c"}
  grey: {name: Grey, colour: "#8d949b"}
  white: {name: White, colour: "#f4f4f0", scans: true}
  turquoise: {name: Turquoise, colour: "#22b5b0"}
tokens:
  stargate: {name: {en: stargate, fr: porte des étoiles}, icon: stargate, jumps: true}
  saucer: {name: {en: saucer, fr: soucoupe}, icon: saucer}
