kind: burncycle-components
name: {en: Room tiles, fr: Tuiles de salle}

# Each tile is written as if its top left corner lay on A1.
rooms:
  stairs: {name: {en: Stairs, fr: Escalier}, area: A1-B2, doors: A1 west, safe: true}
  lift: {name: {en: Lift, fr: Ascenseur}, area: A1-B1, doors: A1 west, safe: true}
  goods-lift: {name: {en: Goods lift, fr: Monte-charge}, area: A1-C1, doors: B1 south, safe: true}
  broom-cupboard: {name: {en: Broom cupboard, fr: Placard à balais}, area: A1-A2, doors: A2 south, caches: A1,
                   hiding: A1, reserve: utility}
  strongroom: {name: {en: Strongroom, fr: Chambre forte}, area: A1-B2, caches: [A1, B1], objectives: B2}
  mail-room: {name: {en: Mail room, fr: Salle du courrier}, area: A1-B2, doors: [A2 west, B1 east], caches: B2,
              terminals: A1, reserve: utility}
  washroom: {name: {en: Washroom, fr: Sanitaires}, area: A1-C1, doors: A1 south, hiding: [B1, C1], reserve: physical}
  archive:
    name: {en: Archive, fr: Archives}
    area: A1-C2
    doors: A2 south
    terminals: C1
    caches: A1
    hiding: C2
    objectives: B1
    inspection: 1
    reserve: tech
  workshop:
    name: {en: Workshop, fr: Atelier}
    area: A1-C2
    doors: [B2 south, C1 east]
    caches: [A1, A2, C2]
    posts: {at: B1, facing: south}
    inspection: 1
    reserve: [physical, utility]
  guard-room:
    name: {en: Guard room, fr: Poste de garde}
    area: A1-C2
    doors: A2 west
    terminals: C2
    caches: C1
    posts: {at: B1, facing: north, mandatory: true}
    reserve: [physical, tech]
  switch-room:
    name: {en: Switch room, fr: Local électrique}
    area: [A1-B2, A3]
    doors: A3 south
    terminals: B1
    objectives: A1
    hiding: B2
    reserve: [physical, physical]
  print-room:
    name: {en: Print room, fr: Reprographie}
    area: [A1-C1, A2-B2]
    doors: [C1 east, A2 south]
    terminals: A1
    caches: B2
    inspection: 1
    reserve: [utility, tech]
  reception:
    name: {en: Reception, fr: Accueil}
    area: A1-D2
    doors: [B2 south, D1 north]
    terminals: A1
    hiding: A1
    posts: {at: D2, facing: east}
    inspection: 1
    reserve: [utility, physical]
  canteen:
    name: {en: Canteen, fr: Cantine}
    area: A1-D2
    doors: [A1 west, C2 south]
    caches: [B1, D1]
    hiding: D2
    posts: {at: C1, facing: north}
    inspection: 1
    reserve: [physical, utility]
  server-hall:
    name: {en: Server hall, fr: Salle des serveurs}
    area: A1-C3
    doors: [B3 south, A1 west]
    terminals: [C1, C3]
    hiding: B2
    objectives: B1
    posts: [{at: A3, facing: west, order: A}, {at: C2, facing: east, order: B}]
    inspection: 2
    reserve: [tech, tech]
  laboratory:
    name: {en: Laboratory, fr: Laboratoire}
    area: [A1-C2, A3-B3]
    doors: [A3 south, C1 east]
    terminals: A1
    caches: C2
    objectives: B2
    hiding: B1
    posts: {at: B3, facing: south}
    inspection: 1
    reserve: [tech, utility]
  corner-office:
    name: {en: Corner office, fr: Bureau d’angle}
    area: A1-C3
    doors: B3 south
    terminals: A1
    caches: C1
    objectives: B1
    hiding: A3
    posts: {at: C3, facing: east}
    inspection: 2
    reserve: [tech, physical]
  boardroom:
    name: {en: Boardroom, fr: Salle du conseil}
    area: A1-D3
    doors: [A2 west, C3 south]
    terminals: D1
    objectives: [B2, C2]
    hiding: [A1, D3]
    posts: [{at: B1, facing: north, order: A}, {at: D2, facing: east, order: B}]
    inspection: 2
    reserve: [utility, tech, physical]
  loading-bay:
    name: {en: Loading bay, fr: Quai de chargement}
    area: A1-D3
    doors: [B3 south, D2 east, A1 north]
    caches: [A3, C1, D3]
    hiding: [B1, C2]
    objectives: A2
    posts: {at: D1, facing: north}
    inspection: 1
    reserve: [physical, physical, utility]
