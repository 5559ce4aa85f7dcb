# Entering the battlefield. The answers are model-labelled.

- name: priest-does-not-exile-itself
  source: "official ruling: Containment Priest"
  ask: outcomes
  board:
    players:
      Alice: {hand: [Containment Priest]}
      Bob: {}
    actions:
      - {enter: Containment Priest}
  expect:
    observe: ["Alice.battlefield", "Alice.exile"]
    outcomes: [[1, 0]]

- name: priest-spares-a-cast-creature
  source: "official ruling: Containment Priest"
  ask: outcomes
  board:
    players:
      Alice: {hand: [Grizzly Bears]}
      Bob: {battlefield: [Containment Priest]}
    actions:
      - {cast: Grizzly Bears}
  expect:
    observe: ["Alice.battlefield", "Alice.exile"]
    outcomes: [[1, 0]]

- name: priest-exiles-a-reanimated-creature
  source: "CR 614.12"
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [Grizzly Bears]}
      Bob: {battlefield: [Containment Priest]}
    actions:
      - {cast: Zombify, targets: [Grizzly Bears]}
  expect:
    observe: ["Alice.battlefield", "Alice.exile[Grizzly Bears]"]
    outcomes: [[0, 1]]

- name: priest-spares-a-god-without-devotion
  source: "official ruling: Containment Priest"
  ask: outcomes
  board:
    players:
      Alice: {hand: ["Heliod, Sun-Crowned"]}
      Bob: {battlefield: [Containment Priest]}
    actions:
      - {enter: "Heliod, Sun-Crowned"}
  expect:
    observe: ["Alice.battlefield", "Alice.exile"]
    outcomes: [[1, 0]]

- name: orb-does-not-tap-itself
  source: "CR 614.12"
  ask: outcomes
  board:
    players:
      Alice: {hand: [Orb of Dreams, Forest]}
      Bob: {}
    actions:
      - {cast: Orb of Dreams}
      - {play: Forest}
  expect:
    observe: ["Alice.battlefield[Orb of Dreams].tapped", "Alice.battlefield[Forest].tapped"]
    outcomes: [[false, true]]

- name: third-land-enters-untapped
  source: "official ruling: Blackcleave Cliffs"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [2 Swamp]}
      Bob: {}
    actions:
      - {play: Blackcleave Cliffs}
  expect:
    observe: ["Alice.battlefield[Blackcleave Cliffs].tapped"]
    outcomes: [[false]]

- name: fourth-land-enters-tapped
  source: "official ruling: Blackcleave Cliffs"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [3 Swamp]}
      Bob: {}
    actions:
      - {play: Blackcleave Cliffs}
  expect:
    observe: ["Alice.battlefield[Blackcleave Cliffs].tapped"]
    outcomes: [[true]]

- name: tapped-or-untapped-by-order
  source: "CR 616.1"
  ask: orderings
  board:
    players:
      Alice: {battlefield: [Gond Gate]}
      Bob: {}
    actions:
      - {enter: Boros Guildgate}
  expect:
    observe: ["Alice.battlefield[Boros Guildgate].tapped"]
    outcomes: [[true], [false]]
    counts: [1, 1]
    chooser: Alice

- name: reveal-land-with-a-card-to-show
  source: "CR 614.12a"
  ask: outcomes
  board:
    players:
      Alice: {hand: [Port Town, Island]}
      Bob: {}
    actions:
      - {play: Port Town}
  expect:
    observe: ["Alice.battlefield[Port Town].tapped"]
    outcomes: [[true], [false]]

- name: reveal-land-with-nothing-to-show
  source: "CR 614.12a"
  ask: outcomes
  board:
    players:
      Alice: {hand: [Port Town, Forest]}
      Bob: {}
    actions:
      - {play: Port Town}
  expect:
    observe: ["Alice.battlefield[Port Town].tapped"]
    outcomes: [[true]]

- name: shockland-with-too-little-life
  source: "CR 119.4"
  ask: outcomes
  board:
    players:
      Alice: {life: 1}
      Bob: {}
    actions:
      - {play: Steam Vents}
  expect:
    observe: ["Alice.life", "Alice.battlefield[Steam Vents].tapped"]
    outcomes: [[1, true]]

- name: mox-diamond-needs-a-land
  source: "official ruling: Mox Diamond"
  ask: outcomes
  board:
    players:
      Alice: {hand: [Mox Diamond, Forest]}
      Bob: {}
    actions:
      - {cast: Mox Diamond}
  expect:
    observe: ["Alice.battlefield[Mox Diamond]", "Alice.graveyard[Mox Diamond]", "Alice.hand"]
    outcomes: [[1, 0, 0], [0, 1, 1]]

- name: lotus-vale-without-two-lands
  source: "official ruling: Lotus Vale"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Forest]}
      Bob: {}
    actions:
      - {play: Lotus Vale}
  expect:
    observe: ["Alice.battlefield[Forest]", "Alice.graveyard[Lotus Vale]"]
    outcomes: [[1, 1]]

- name: lotus-vale-with-two-lands
  source: "official ruling: Lotus Vale"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [2 Forest]}
      Bob: {}
    actions:
      - {play: Lotus Vale}
  expect:
    observe: ["Alice.battlefield[Lotus Vale]", "Alice.graveyard[Forest]"]
    outcomes: [[1, 2]]

- name: vesuva-is-untapped-as-itself
  source: "official ruling: Vesuva"
  ask: outcomes
  board:
    players:
      Alice: {hand: [Vesuva]}
      Bob: {battlefield: [Island]}
    actions:
      - {play: Vesuva}
  expect:
    observe: ["Alice.battlefield[Island].tapped", "Alice.battlefield[Vesuva].tapped"]
    outcomes: [[true, null], [null, false]]

- name: metamorph-stays-an-artifact
  source: "official ruling: Phyrexian Metamorph"
  ask: outcomes
  board:
    players:
      Alice: {hand: [Phyrexian Metamorph]}
      Bob: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}]}
    actions:
      - {enter: Phyrexian Metamorph}
  expect:
    observe: ["Alice.battlefield[Grizzly Bears].types", "Alice.battlefield[Grizzly Bears].power"]
    outcomes: [[[Artifact, Creature], 2], [null, null]]

- name: clone-of-a-token
  source: "CR 707.2"
  ask: outcomes
  board:
    players:
      Alice: {hand: [Clone]}
      Bob: {battlefield: [{card: 4/4 green Beast creature, token: true}]}
    actions:
      - {enter: Clone}
  expect:
    observe: ["Alice.battlefield[Beast].power", "Alice.graveyard"]
    outcomes: [[4, 0], [null, 1]]

- name: biomancer-adds-counters-and-a-type
  source: "official ruling: Master Biomancer"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Master Biomancer, counters: {+1/+1: 1}}]}
      Bob: {}
    actions:
      - {enter: Grizzly Bears}
  expect:
    observe: ["Alice.battlefield[Grizzly Bears].counters[+1/+1]", "Alice.battlefield[Grizzly Bears].subtypes"]
    outcomes: [[3, [Bear, Mutant]]]

- name: cage-looks-at-the-card-in-the-graveyard
  source: "official ruling: Grafdigger's Cage"
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [Sculpting Steel, Phyrexian Metamorph]}
      Bob: {battlefield: [Grafdigger's Cage]}
    actions:
      - {enter: Phyrexian Metamorph}
  expect:
    observe: ["Alice.battlefield", "Alice.graveyard"]
    outcomes: [[0, 2]]

- name: tokens-enter-tapped
  source: "CR 614.12"
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Imposing Sovereign]}
    actions:
      - {create: 3, token: 1/1 white Soldier creature}
  expect:
    observe: ["Alice.battlefield[Soldier].tapped"]
    outcomes: [[[true, true, true]]]

- name: each-token-gets-its-counter
  source: "CR 122.6"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ["Renata, Called to the Hunt", Hardened Scales]}
      Bob: {}
    actions:
      - {create: 2, token: 1/1 white Soldier creature}
  expect:
    observe: ["Alice.battlefield[Soldier].counters[+1/+1]"]
    outcomes: [[[2, 2]]]

- name: a-crowd-enters-tapped
  source: "CR 614.12"
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Imposing Sovereign]}
    actions:
      - {create: 1000, token: 1/1 white Soldier creature}
  expect:
    observe: ["Alice.battlefield[Soldier]"]
    outcomes: [[1000]]

- name: aura-with-nothing-to-enchant-stays
  source: "CR 303.4g"
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [Pacifism]}
      Bob: {}
    actions:
      - {enter: Pacifism}
  expect:
    observe: ["Alice.battlefield", "Alice.graveyard[Pacifism]"]
    outcomes: [[0, 1]]

- name: a-sorcery-cannot-enter
  source: "CR 400.4a"
  ask: outcomes
  board:
    players:
      Alice: {hand: [Divination]}
      Bob: {}
    actions:
      - {enter: Divination}
  expect:
    observe: ["Alice.battlefield", "Alice.hand"]
    outcomes: [[0, 1]]

- name: granted-riot-applies-as-it-enters
  source: "CR 614.12"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Rhythm of the Wild]}
      Bob: {}
    actions:
      - {enter: Grizzly Bears}
  expect:
    observe: ["Alice.battlefield[Grizzly Bears].power"]
    outcomes: [[2], [3]]

- name: the-land-face-of-an-instant
  source: "CR 712.12"
  ask: outcomes
  board:
    players:
      Alice: {hand: [Jwari Disruption]}
      Bob: {}
    actions:
      - {play: Jwari Ruins}
  expect:
    observe: ["Alice.battlefield[Jwari Ruins].tapped"]
    outcomes: [[true]]

- name: spark-double-of-a-legend
  source: "CR 707.9f"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ["Isamaru, Hound of Konda"]}
      Bob: {}
    actions:
      - {enter: Spark Double}
  expect:
    observe: ["Alice.battlefield.power"]
    outcomes: [[[2, 3]], [2]]

- name: a-chosen-type-is-remembered
  source: "CR 607.2d"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, Hill Giant]}
      Bob: {}
    actions:
      - {enter: Shared Triumph}
  expect:
    observe: ["Alice.battlefield[Grizzly Bears].power", "Alice.battlefield[Hill Giant].power"]
    outcomes: [[3, 3], [2, 4], [2, 3]]

- name: a-given-choice-is-taken
  source: "CR 614.12a"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {}
    actions:
      - {cast: Shared Triumph, chosen: Bear}
  expect:
    observe: ["Alice.battlefield[Grizzly Bears].power"]
    outcomes: [[3]]

- name: a-given-choice-must-be-an-option
  source: "CR 608.2d"
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
      - {play: Thriving Bluff, chosen: R}
  expect:
    observe: ["Alice.battlefield"]
    outcomes: []

- name: an-anchor-word-picks-the-ability
  source: "CR 614.12c"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {}
    actions:
      - {enter: Citadel Siege}
      - {advance: begin-combat}
  expect:
    observe: ["Alice.battlefield[Grizzly Bears].power"]
    outcomes: [[4], [2]]

- name: counters-follow-from-the-choice
  source: "CR 614.12a"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [2 Grizzly Bears]}
      Bob: {}
    actions:
      - {enter: Banner of Kinship, chosen: Bear}
  expect:
    observe: ["Alice.battlefield[Banner of Kinship].counters[fellowship]"]
    outcomes: [[2]]

- name: six-tokens-each-with-a-choice
  source: "CR 616.1"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ["Renata, Called to the Hunt", Hardened Scales, Branching Evolution]}
      Bob: {}
    actions:
      - {create: 6, token: 1/1 white Soldier creature}
  expect:
    observe: ["Alice.battlefield[Soldier].counters[+1/+1]"]
    outcomes: [[[4, 4, 4, 4, 4, 4]], [[3, 4, 4, 4, 4, 4]], [[3, 3, 4, 4, 4, 4]], [[3, 3, 3, 4, 4, 4]], [[3, 3, 3, 3, 4, 4]], [[3, 3, 3, 3, 3, 4]], [[3, 3, 3, 3, 3, 3]]]

- name: a-quiet-turn-brings-night
  source: "CR 731.2a"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Tavern Ruffian]}
      Bob: {}
    actions:
      - {advance: upkeep}
  expect:
    observe: ["Alice.battlefield.power"]
    outcomes: [[6]]

- name: a-spell-keeps-it-day
  source: "CR 731.2a"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Tavern Ruffian]}
      Bob: {}
    actions:
      - {cast: Shock, targets: [Bob]}
      - {advance: upkeep}
  expect:
    observe: ["Alice.battlefield.power"]
    outcomes: [[2]]
