- name: a-kind-of-counter-for-each-doubled-token
  source: CR 614.16
  why: There are two Beasts, and none, one or both may get reach.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ["Vivien, Monsters' Advocate", Parallel Lives]}
      Bob: {}
    actions:
      - {activate: "Vivien, Monsters' Advocate", ability: "+1"}
  expect:
    observe: ["Alice.battlefield[Beast].counters[reach]"]
    outcomes: [[[0, 0]], [[0, 1]], [[1, 1]]]

- name: another-players-exiled-card-is-cast-by-name
  source: CR 400.1
  why: The only Shock in exile is Bob's, which the Goblin lets Alice cast.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {hand: [Shock]}
    actions:
      - {cast: Taster of Wares}
      - {cast: Shock, from: exile, targets: [Bob]}
  expect:
    observe: [Bob.life, Bob.exile, Bob.graveyard]
    outcomes: [[18, 0, 1]]
