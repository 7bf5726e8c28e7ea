# Dark Agent's stock settings and cards. Unofficial: `assumed` marks each value that the rulebook does not give.
# To correct one, write it in a file of this kind, and name that file under `components:` in your theatre.
kind: dark-agent-components
name: {en: Dark Agent cards, fr: Cartes de Dark Agent}

rules:
  satellites: 3
  super_satellites: 1
  column_capacity: 3
  un_vote: true
  last_objective_bonus: 3
  launch: one-by-one
  orbit_moves: 3
  sight: all
  attack: sum
  die: [1, 2, 3, 4, 5, 6]
  capture: each-die
  guards: [rival, sentinel]
  diagonal_guards: false
  failure_recalls: all
  failure_attempts: 1
  attempt_dice: 1
  capture_invulnerable: false
  captured_agents: scored
  vest_saves_agent: true
  powers_at_once: true
  reinforce_with: lowest
  reinforce_over_equipment: true
  borrow_once_per: column
  steal_double_agent: false
  reshuffle: true
  duel_first_player: fewest-points
  finish_round: false

assumed: [launch, orbit_moves, sight, attack, die, capture, guards, diagonal_guards, failure_recalls, failure_attempts,
          attempt_dice, capture_invulnerable, captured_agents, vest_saves_agent, powers_at_once, reinforce_with,
          reinforce_over_equipment, borrow_once_per, steal_double_agent, reshuffle, duel_first_player, finish_round]

cards:
  # The rulebook's examples show agents that add 2, 3 and 5, and it names level 1.
  recruit:
    {type: agent, name: {en: Recruit, fr: Recrue}, level: 1, points: 1, dice: 1, invulnerable: true, assumed: dice}
  operative:
    {type: agent, name: {en: Operative, fr: Agent de terrain}, level: 2, points: 2, dice: 2, assumed: [level, dice]}
  veteran:
    {type: agent, name: {en: Veteran, fr: Vétéran}, level: 3, points: 3, dice: 3, assumed: [level, dice]}
  master-spy:
    {type: agent, name: {en: Master spy, fr: Maître espion}, level: 5, points: 5, dice: 4, assumed: [level, dice]}
  neutral-agent:
    type: neutral
    name: {en: Neutral agent, fr: Agent neutre}
    count: 4
    level: 2
    points: 1
    dice: 2
    assumed: [count, level, points, dice]
  sentinel:
    type: sentinel
    name: {en: Sentinel, fr: Sentinelle}
    count: 6
    points: 2
    dice: 2
    assumed: [count, points, dice]
  dark-agent:
    {type: dark-agent, name: Dark Agent, points: 7, dice: 6, assumed: [points, dice]}

  double-agent:
    {type: special, name: {en: Double agent, fr: Agent double}, effect: double-agent}
  support:
    {type: special, name: {en: Support, fr: Soutien}, count: 2, effect: reinforce, assumed: [count, effect]}
  media:
    type: special
    name: {en: Media, fr: Médias}
    count: 2
    effect: move
    amount: 3
    targets: [own, rival, neutral, sentinel]
    reach: 1
    first: true
    assumed: [count, targets, reach, first]

  adrenaline:
    {type: equipment, name: {en: Adrenaline, fr: Adrénaline}, count: 4, effect: boost, assumed: [count, effect]}
  vest:
    {type: equipment, name: {en: Vest, fr: Gilet}, count: 4, effect: protect, assumed: [count, effect]}
  binoculars:
    {type: equipment, name: {en: Binoculars, fr: Jumelles}, count: 4, effect: attempts, amount: 2, assumed: count}
  jet-pack:
    {type: equipment, name: Jet-pack, count: 4, effect: swap, targets: [rival, sentinel], assumed: count}
  explosive:
    {type: equipment, name: {en: Explosive, fr: Explosif}, count: 4, effect: ignore-guards, assumed: count}
  sniper-rifle:
    type: equipment
    name: {en: Sniper rifle, fr: Fusil d’élite}
    count: 4
    effect: snipe
    amount: 2
    targets: [rival, neutral, sentinel]
    reach: 0
    assumed: [count, targets, reach]
  satellite-briefcase:
    type: equipment
    name: {en: Satellite briefcase, fr: Mallette satellite}
    count: 4
    effect: borrow-satellite
    assumed: count
  boat:
    {type: equipment, name: {en: Boat, fr: Bateau}, icon: boat, count: 4, effect: reinforce, assumed: [count, effect]}

  prisoner:
    type: objective
    name: {en: Prisoner, fr: Prisonnier}
    icon: bars
    points: 5
    dice: 4
    effect: swap
    targets: [rival, sentinel]
    when_spotted: true
    assumed: points
  scientist:
    type: objective
    name: {en: Scientist, fr: Scientifique}
    icon: flask
    points: 5
    dice: 4
    effect: protect
    assumed: points
  nuclear-deterrent:
    type: objective
    name: {en: Nuclear deterrent, fr: Dissuasion nucléaire}
    icon: atom
    points: 5
    dice: 4
    effect: attack
    amount: 2
    assumed: points
  control-centre:
    type: objective
    name: {en: Control centre, fr: Centre de contrôle}
    points: 5
    dice: 4
    effect: super-satellites
    assumed: points
  diplomatic-briefcase:
    type: objective
    name: {en: Diplomatic briefcase, fr: Mallette diplomatique}
    points: 5
    dice: 4
    effect: vote
    amount: 1
    assumed: points
