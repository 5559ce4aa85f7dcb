- name: a-sorcery-waits-for-its-casters-turn
  source: CR 117.1a
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Divination, by: Bob}
  expect:
    illegal: 1

- name: a-creature-cannot-be-cast-in-response
  source: CR 117.1a
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Shock, targets: [Bob], hold: true}
    - {cast: Grizzly Bears}
  expect:
    illegal: 2

- name: flash-lets-a-creature-be-cast-on-another-turn
  source: CR 702.8a
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Ashcoat Bear, by: Bob}
  expect:
    observe: ["Bob.battlefield[Ashcoat Bear]"]
    outcomes: [[1]]

- name: an-effect-lends-flash
  source: CR 601.3b
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Vedalken Orrery]}
    actions:
    - {cast: Grizzly Bears, by: Bob}
  expect:
    observe: ["Bob.battlefield[Grizzly Bears]"]
    outcomes: [[1]]

- name: lent-flash-is-only-for-its-controller
  source: CR 601.3b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Vedalken Orrery]}
      Bob: {}
    actions:
    - {cast: Grizzly Bears, by: Bob}
  expect:
    illegal: 1

- name: an-effect-holds-opponents-to-sorcery-timing
  source: CR 307.5
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ["Teferi, Time Raveler"]}
      Bob: {}
    actions:
    - {cast: Shock, by: Bob, targets: [Alice]}
  expect:
    illegal: 1

- name: one-spell-each-turn
  source: CR 601.3
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Rule of Law]}
      Bob: {}
    actions:
    - {cast: Shock, targets: [Bob]}
    - {cast: Shock, targets: [Bob]}
  expect:
    illegal: 2

- name: the-spell-limit-is-for-each-player
  source: CR 601.3
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Rule of Law]}
      Bob: {}
    actions:
    - {cast: Shock, targets: [Bob]}
    - {cast: Shock, by: Bob, targets: [Alice]}
  expect:
    observe: [Alice.life, Bob.life]
    outcomes: [[18, 18]]

- name: a-ban-for-the-turn
  source: CR 601.3
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Silence}
    - {cast: Shock, by: Bob, targets: [Alice]}
  expect:
    illegal: 2

- name: split-second-stops-responses
  source: CR 702.61a
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - {cast: Sudden Shock, targets: [Grizzly Bears], hold: true}
    - {cast: Giant Growth, by: Bob}
  expect:
    illegal: 2

- name: a-card-with-no-mana-cost-cannot-be-cast
  source: CR 118.6
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Ancestral Vision}
  expect:
    illegal: 1

- name: a-land-cannot-be-cast
  source: CR 305.9
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Forest}
  expect:
    illegal: 1

- name: kicker-is-a-choice
  source: CR 702.33a
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Burst Lightning, targets: [Bob]}
  expect:
    observe: [Bob.life]
    outcomes: [[18], [16]]

- name: a-kicked-permanent-remembers
  source: CR 702.33e
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Kavu Titan}
  expect:
    observe: ["Alice.battlefield[Kavu Titan].power"]
    outcomes: [[2], [5]]

- name: a-permanent-that-was-not-cast-was-not-kicked
  source: CR 702.33d
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {enter: Kavu Titan}
  expect:
    observe: ["Alice.battlefield[Kavu Titan].power"]
    outcomes: [[2]]

- name: an-additional-cost-is-paid
  source: CR 118.8
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, Hill Giant]}
      Bob: {}
    actions:
    - {cast: Village Rites}
  expect:
    observe: ["Alice.battlefield[Grizzly Bears]", "Alice.battlefield[Hill Giant]", Alice.hand]
    outcomes: [[1, 0, 2], [0, 1, 2]]

- name: an-additional-cost-that-cannot-be-paid
  source: CR 601.2h
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Village Rites}
  expect:
    illegal: 1

- name: a-spell-reads-what-was-sacrificed
  source: CR 608.2h
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Hill Giant]}
      Bob: {}
    actions:
    - {cast: Fling, targets: [Bob]}
  expect:
    observe: [Bob.life]
    outcomes: [[17]]

- name: an-alternative-cost-is-a-choice
  source: CR 118.9
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [2 Mountain]}
      Bob: {}
    actions:
    - {cast: Fireblast, targets: [Bob]}
  expect:
    observe: [Bob.life, Alice.battlefield]
    outcomes: [[16, 2], [16, 0]]

- name: evoke-sacrifices
  source: CR 702.74a
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Mulldrifter}
  expect:
    observe: [Alice.hand, "Alice.battlefield[Mulldrifter]"]
    outcomes: [[2, 1], [2, 0]]

- name: dash-attacks-and-returns
  source: CR 702.109a
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Mardu Scout}
    - {attack: {Mardu Scout: Bob}}
    - {advance: end}
  expect:
    observe: [Bob.life, "Alice.hand[Mardu Scout]"]
    outcomes: [[17, 1]]

- name: buyback-returns-the-spell
  source: CR 702.27a
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Whispers of the Muse}
  expect:
    observe: [Alice.hand, Alice.graveyard]
    outcomes: [[1, 1], [2, 0]]

- name: flashback-exiles
  source: CR 702.34a
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [{card: Firebolt, id: bolt}]}
      Bob: {}
    actions:
    - {cast: bolt, targets: [Bob]}
  expect:
    observe: [Bob.life, Alice.exile, Alice.graveyard]
    outcomes: [[18, 1, 0]]

- name: flashback-exiles-a-countered-spell
  source: CR 702.34a
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [{card: Firebolt, id: bolt}]}
      Bob: {}
    actions:
    - {cast: bolt, targets: [Bob], hold: true}
    - {cast: Counterspell, by: Bob}
  expect:
    observe: [Bob.life, Alice.exile]
    outcomes: [[20, 1]]

- name: no-casting-from-a-graveyard-without-leave
  source: CR 601.3
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [{card: Shock, id: shock}]}
      Bob: {}
    actions:
    - {cast: shock, targets: [Bob]}
  expect:
    illegal: 1

- name: madness-casts-for-real-mana
  source: CR 702.35a
  ask: outcomes
  board:
    players:
      Alice: {hand: [Fiery Temper], battlefield: [Mountain]}
      Bob: {}
    actions:
    - {discard: Fiery Temper}
  expect:
    observe: [Alice.life, Bob.life, Alice.graveyard]
    outcomes: [[20, 20, 1], [17, 20, 1], [20, 17, 1]]

- name: rebound-casts-again
  source: CR 702.88a
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Staggershock, targets: [Bob]}
    - {advance: upkeep}
    - {advance: upkeep}
  expect:
    observe: [Bob.life, Alice.life, Alice.exile]
    outcomes: [[18, 20, 1], [16, 20, 0], [18, 18, 0]]

- name: storm-counts-earlier-spells
  source: CR 702.40a
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Shock, targets: [Bob]}
    - {cast: Shock, by: Bob, targets: [Alice]}
    - {cast: Weather the Storm}
  expect:
    observe: [Alice.life]
    outcomes: [[27]]

- name: an-adventure-goes-to-exile-and-is-cast-from-there
  source: CR 715.3d
  ask: outcomes
  board:
    players:
      Alice: {hand: [{card: Lovestruck Beast, id: beast}]}
      Bob: {}
    actions:
    - {cast: Heart's Desire}
  expect:
    observe: [Alice.exile, "Alice.battlefield[Human]"]
    outcomes: [[1, 1]]

- name: either-half-of-a-split-card
  source: CR 709.3
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - {cast: Assault, targets: [Grizzly Bears]}
  expect:
    observe: [Bob.battlefield, Alice.graveyard]
    outcomes: [[0, 1]]

- name: a-mode-needs-its-target
  source: CR 700.2a
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Sol Ring]}
    actions:
    - {cast: Abrade}
  expect:
    observe: [Bob.battlefield]
    outcomes: [[0]]

- name: each-mode-is-an-outcome
  source: CR 700.2
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Sol Ring, Grizzly Bears]}
    actions:
    - {cast: Abrade}
  expect:
    observe: ["Bob.battlefield[Sol Ring]", "Bob.battlefield[Grizzly Bears]"]
    outcomes: [[0, 1], [1, 0]]

- name: listed-targets-pick-the-mode
  source: CR 700.2
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Sol Ring, Grizzly Bears]}
    actions:
    - {cast: Abrade, targets: [Sol Ring]}
  expect:
    observe: ["Bob.battlefield[Sol Ring]", "Bob.battlefield[Grizzly Bears]"]
    outcomes: [[0, 1]]

- name: no-mode-is-legal
  source: CR 700.2a
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Abrade}
  expect:
    illegal: 1

- name: x-damage
  source: CR 107.3a
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Blaze, x: 7, targets: [Bob]}
  expect:
    observe: [Bob.life]
    outcomes: [[13]]

- name: damage-is-divided
  source: CR 601.2d
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Hill Giant]}
    actions:
    - {cast: Arc Lightning, targets: [Hill Giant, Bob]}
  expect:
    observe: [Bob.life, "Bob.battlefield[Hill Giant].damage"]
    outcomes: [[18, 1], [19, 2]]

- name: too-many-targets
  source: CR 601.2c
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Shock, targets: [Alice, Bob]}
  expect:
    illegal: 1

- name: two-slots-take-the-list-in-order
  source: CR 601.2c
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Hill Giant]}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - {cast: Prey Upon, targets: [Hill Giant, Grizzly Bears]}
  expect:
    observe: [Bob.battlefield, "Alice.battlefield[Hill Giant].damage"]
    outcomes: [[0, 2]]

- name: a-spell-cannot-target-itself
  source: CR 115.5
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Counterspell}
  expect:
    illegal: 1

- name: a-spell-that-cannot-be-countered
  source: CR 101.2
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Carnage Tyrant, hold: true}
    - {cast: Counterspell, by: Bob}
  expect:
    observe: [Alice.battlefield, Bob.graveyard]
    outcomes: [[1, 1]]

- name: a-counterspell-is-countered
  source: CR 701.6a
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Grizzly Bears, hold: true}
    - {cast: Counterspell, by: Bob, hold: true}
    - {cast: Negate}
  expect:
    observe: [Alice.battlefield, Bob.graveyard]
    outcomes: [[1, 1]]

- name: ward-counters-an-unpaid-ability
  source: CR 702.21a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Prodigal Sorcerer]}
      Bob: {battlefield: [Tomakul Honor Guard]}
    actions:
    - {activate: Prodigal Sorcerer, targets: [Tomakul Honor Guard]}
  expect:
    observe: [Bob.battlefield]
    outcomes: [[1]]

- name: a-copy-may-have-new-targets
  source: CR 707.10c
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Lava Spike, targets: [Bob], hold: true}
    - {cast: Twincast, by: Bob}
  expect:
    observe: [Alice.life, Bob.life]
    outcomes: [[17, 17], [20, 14]]

- name: hexproof-from-a-colour
  source: CR 702.11d
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Knight of Grace]}
    actions:
    - {cast: Murder}
  expect:
    illegal: 1

- name: one-land-a-turn
  source: CR 305.2
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {play: Forest}
    - {play: Island}
  expect:
    illegal: 2

- name: an-additional-land
  source: CR 305.2
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Exploration]}
      Bob: {}
    actions:
    - {play: Forest}
    - {play: Island}
  expect:
    observe: [Alice.battlefield]
    outcomes: [[3]]

- name: but-only-one-more
  source: CR 305.2
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Exploration]}
      Bob: {}
    actions:
    - {play: Forest}
    - {play: Island}
    - {play: Swamp}
  expect:
    illegal: 3

- name: a-land-needs-a-main-phase
  source: CR 305.1
  ask: outcomes
  board:
    step: upkeep
    players:
      Alice: {}
      Bob: {}
    actions:
    - {play: Forest}
  expect:
    illegal: 1

- name: a-land-is-played-from-the-graveyard
  source: CR 305.1
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Crucible of Worlds], graveyard: [{card: Forest, id: forest}]}
      Bob: {}
    actions:
    - {play: forest}
  expect:
    observe: ["Alice.battlefield[Forest]", Alice.graveyard]
    outcomes: [[1, 0]]

- name: once-each-turn-comes-back
  source: CR 602.5b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Basking Rootwalla]}
      Bob: {}
    actions:
    - {activate: Basking Rootwalla}
    - {advance: upkeep}
    - {activate: Basking Rootwalla}
  expect:
    observe: ["Alice.battlefield[Basking Rootwalla].power"]
    outcomes: [[3]]

- name: once-each-turn
  source: CR 602.5b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Basking Rootwalla]}
      Bob: {}
    actions:
    - {activate: Basking Rootwalla}
    - {activate: Basking Rootwalla}
  expect:
    illegal: 2
