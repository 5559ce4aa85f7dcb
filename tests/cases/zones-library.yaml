# Drawing from, looking into and searching a library. The answers are model-labelled.

- name: draws-come-off-the-top
  source: "CR 121.1"
  ask: outcomes
  board:
    players:
      Alice: {library: [Forest, Island, Swamp]}
      Bob: {}
    actions:
      - {draw: 2}
  expect:
    observe: ["Alice.hand[Forest]", "Alice.hand[Island]", "Alice.library[Swamp]"]
    outcomes: [[1, 1, 1]]

- name: a-card-put-on-top-is-drawn-first
  source: "CR 401.4"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {}
    actions:
      - {move: Grizzly Bears, to: library}
      - {draw: 2}
  expect:
    observe: ["Alice.hand[Grizzly Bears]", "Alice.hand", "Alice.library"]
    outcomes: [[1, 2, 59]]

- name: owner-orders-cards-put-on-top-together
  source: "CR 401.4"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, Forest]}
      Bob: {}
    actions:
      - {move: [Grizzly Bears, Forest], to: library}
      - {draw: 1}
  expect:
    observe: ["Alice.hand[Grizzly Bears]", "Alice.hand[Forest]"]
    outcomes: [[1, 0], [0, 1]]

- name: a-shuffled-card-may-be-drawn
  source: "CR 701.24a"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Darksteel Colossus]}
      Bob: {}
    actions:
      - {sacrifice: Darksteel Colossus}
      - {draw: 1}
  expect:
    observe: ["Alice.hand[Darksteel Colossus]", "Alice.hand"]
    outcomes: [[1, 1], [0, 1]]

- name: milling-more-than-there-is
  source: "CR 701.17b"
  ask: outcomes
  board:
    players:
      Alice: {library: [Forest]}
      Bob: {}
    actions:
      - {mill: 5}
  expect:
    observe: ["Alice.graveyard", "Alice.in_game"]
    outcomes: [[1, true]]

- name: milling-an-empty-library
  source: "CR 701.17b"
  ask: outcomes
  board:
    players:
      Alice: {library: 0}
      Bob: {}
    actions:
      - {mill: 1}
  expect:
    observe: ["Alice.in_game"]
    outcomes: [[true]]

- name: a-search-divided-in-two
  source: "CR 701.23a"
  ask: outcomes
  board:
    players:
      Alice: {library: [Forest, Island]}
      Bob: {}
    actions:
      - {cast: Cultivate}
  expect:
    observe: ["Alice.battlefield[Forest]", "Alice.battlefield[Island]", "Alice.hand"]
    outcomes: [[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 0, 1], [0, 1, 1]]

- name: a-search-of-only-the-top
  source: "CR 701.23f"
  ask: outcomes
  board:
    players:
      Alice: {library: [4 Shock, Forest]}
      Bob: {battlefield: [Aven Mindcensor]}
    actions:
      - {cast: Rampant Growth}
  expect:
    observe: ["Alice.battlefield"]
    outcomes: [[0]]

- name: an-empty-graveyard-is-still-shuffled-in
  source: "CR 701.24d"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Feldon's Cane]}
      Bob: {}
    actions:
      - {activate: Feldon's Cane}
  expect:
    observe: ["Alice.shuffled"]
    outcomes: [[true]]

- name: a-new-hand-from-unknown-cards
  source: "CR 701.24a"
  ask: outcomes
  board:
    players:
      Alice: {hand: [Forest]}
      Bob: {}
    actions:
      - {cast: Wheel of Fortune}
  expect:
    observe: ["Alice.hand", "Alice.graveyard", "Bob.library"]
    outcomes: [[7, 2, 53]]

- name: drawing-from-nothing-loses
  source: "CR 704.5b"
  ask: outcomes
  board:
    players:
      Alice: {library: [Forest]}
      Bob: {}
    actions:
      - {draw: 2}
  expect:
    observe: ["Alice.hand", "Alice.in_game"]
    outcomes: [[1, false]]

- name: scry-then-draw
  source: "CR 701.22a"
  ask: outcomes
  board:
    players:
      Alice: {library: [Forest, Island, Swamp]}
      Bob: {}
    actions:
      - {cast: Opt}
  expect:
    observe: ["Alice.hand[Forest]", "Alice.hand[Island]"]
    outcomes: [[1, 0], [0, 1]]

- name: scry-two-reaches-three-cards
  source: "CR 701.22a"
  ask: outcomes
  board:
    players:
      Alice: {library: [Forest, Island, Swamp, Plains]}
      Bob: {}
    actions:
      - {cast: Preordain}
  expect:
    observe: ["Alice.hand[Forest]", "Alice.hand[Island]", "Alice.hand[Swamp]"]
    outcomes: [[1, 0, 0], [0, 1, 0], [0, 0, 1]]

- name: scry-of-unknown-cards-changes-nothing
  source: "CR 701.22a"
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
      - {cast: Preordain}
  expect:
    observe: ["Alice.hand", "Alice.library"]
    outcomes: [[1, 59]]

- name: surveil-of-an-unknown-card
  source: "CR 701.25a"
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
      - {cast: Consider}
  expect:
    observe: ["Alice.graveyard", "Alice.library"]
    outcomes: [[1, 59], [2, 58]]

- name: one-of-the-top-cards-to-hand
  source: "CR 608.2d"
  ask: outcomes
  board:
    players:
      Alice: {library: [Forest, Island, Swamp, Plains]}
      Bob: {}
    actions:
      - {cast: Anticipate}
      - {draw: 1}
  expect:
    observe: ["Alice.hand[Forest]", "Alice.hand[Island]", "Alice.hand[Swamp]", "Alice.hand[Plains]"]
    outcomes: [[1, 0, 0, 1], [0, 1, 0, 1], [0, 0, 1, 1]]

- name: a-search-may-fail-to-find
  source: "CR 701.23b"
  ask: outcomes
  board:
    players:
      Alice: {library: [Forest, Grizzly Bears]}
      Bob: {}
    actions:
      - {cast: Rampant Growth}
  expect:
    observe: ["Alice.battlefield[Forest].tapped", "Alice.shuffled"]
    outcomes: [[true, true], [null, true]]

- name: a-search-for-any-card-must-find
  source: "CR 701.23d"
  ask: outcomes
  board:
    players:
      Alice: {library: [Forest, Grizzly Bears]}
      Bob: {}
    actions:
      - {cast: Demonic Tutor}
  expect:
    observe: ["Alice.hand[Forest]", "Alice.hand[Grizzly Bears]"]
    outcomes: [[1, 0], [0, 1]]

- name: a-search-of-unknown-cards-is-incomplete
  source: "CR 701.23a"
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
      - {cast: Rampant Growth}
  expect:
    observe: ["Alice.shuffled"]
    outcomes: [[true]]
    complete: false

- name: a-tutored-card-stays-on-top
  source: "CR 701.24b"
  ask: outcomes
  board:
    players:
      Alice: {library: [Forest, Island, Grizzly Bears]}
      Bob: {}
    actions:
      - {cast: Worldly Tutor}
      - {draw: 1}
  expect:
    observe: ["Alice.hand[Grizzly Bears]", "Alice.hand[Forest]", "Alice.hand[Island]"]
    outcomes: [[1, 0, 0], [0, 1, 0], [0, 0, 1]]

- name: no-search-but-still-a-shuffle
  source: "CR 101.2"
  ask: outcomes
  board:
    players:
      Alice: {library: [Forest]}
      Bob: {battlefield: [Mindlock Orb]}
    actions:
      - {cast: Rampant Growth}
  expect:
    observe: ["Alice.battlefield", "Alice.shuffled"]
    outcomes: [[0, true]]

- name: digging-for-a-kind-of-card
  source: "CR 608.2d"
  ask: outcomes
  board:
    players:
      Alice: {library: [Sol Ring, Grizzly Bears, Forest, Shock, Shock, Island]}
      Bob: {}
    actions:
      - {cast: Ancient Stirrings}
  expect:
    observe: ["Alice.hand[Sol Ring]", "Alice.hand[Forest]", "Alice.hand"]
    outcomes: [[1, 0, 1], [0, 1, 1], [0, 0, 0]]

- name: explore-finds-a-land
  source: "CR 701.44a"
  ask: outcomes
  board:
    players:
      Alice: {library: [Forest]}
      Bob: {}
    actions:
      - {enter: Merfolk Branchwalker}
  expect:
    observe: ["Alice.hand", "Alice.battlefield.power"]
    outcomes: [[1, 2]]

- name: explore-finds-something-else
  source: "CR 701.44a"
  ask: outcomes
  board:
    players:
      Alice: {library: [Shock]}
      Bob: {}
    actions:
      - {enter: Merfolk Branchwalker}
  expect:
    observe: ["Alice.graveyard", "Alice.battlefield.power"]
    outcomes: [[1, 3], [0, 3]]

- name: connive-rewards-a-nonland-discard
  source: "CR 701.50a"
  ask: outcomes
  board:
    players:
      Alice: {hand: [Shock], library: [Forest]}
      Bob: {}
    actions:
      - {enter: Raffine's Informant}
  expect:
    observe: ["Alice.graveyard[Shock]", "Alice.battlefield.power"]
    outcomes: [[1, 3], [0, 2]]

- name: revealing-until-a-land
  source: "CR 701.20a"
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {library: [Shock, Grizzly Bears, Forest, Island]}
    actions:
      - {enter: Balustrade Spy}
  expect:
    observe: ["Bob.graveyard"]
    outcomes: [[3], [0]]
    complete: false

- name: the-top-card-costs-its-mana-value
  source: "CR 400.7j"
  ask: outcomes
  board:
    step: untap
    players:
      Alice: {battlefield: [Dark Confidant], library: [Hill Giant, Forest]}
      Bob: {}
    actions:
      - {advance: upkeep}
  expect:
    observe: ["Alice.life", "Alice.hand[Hill Giant]"]
    outcomes: [[16, 1]]
