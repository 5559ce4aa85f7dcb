- name: the-next-player-untaps-and-draws
  source: CR 502.3
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Forest, tapped: true}]}
      Bob: {battlefield: [{card: Island, tapped: true}]}
    actions:
    - {advance: main1}
  expect:
    observe: ["Alice.battlefield[Forest].tapped", "Bob.battlefield[Island].tapped", Bob.hand]
    outcomes: [[true, false, 1]]

- name: mana-empties-between-steps
  source: CR 500.5
  ask: outcomes
  board:
    players:
      Alice: {pool: "{G}"}
      Bob: {}
    actions:
    - {advance: begin-combat}
  expect:
    observe: [Alice.pool]
    outcomes: [[""]]

- name: cleanup-removes-damage-and-ends-effects-together
  source: CR 514.2
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {}
    actions:
    - {cast: Giant Growth}
    - {cast: Lightning Bolt, targets: [Grizzly Bears]}
    - {advance: upkeep}
  expect:
    observe: ["Alice.battlefield[Grizzly Bears].damage", "Alice.battlefield[Grizzly Bears].power"]
    outcomes: [[0, 2]]

- name: the-active-player-discards-to-seven
  source: CR 514.1
  ask: outcomes
  board:
    players:
      Alice: {hand: [7 Forest, Island]}
      Bob: {hand: [8 Swamp]}
    actions:
    - {advance: upkeep}
  expect:
    observe: ["Alice.graveyard[Forest]", "Alice.graveyard[Island]", Bob.hand]
    outcomes: [[1, 0, 8], [0, 1, 8]]

- name: no-maximum-hand-size
  source: CR 402.2
  ask: outcomes
  board:
    players:
      Alice: {hand: [9 Forest], battlefield: [Reliquary Tower]}
      Bob: {}
    actions:
    - {advance: upkeep}
  expect:
    observe: [Alice.hand]
    outcomes: [[9]]

- name: an-aura-keeps-a-creature-tapped
  source: CR 502.3
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Claustrophobia, attached_to: Grizzly Bears}]}
      Bob: {battlefield: [{card: Grizzly Bears, tapped: true}]}
    actions:
    - {advance: upkeep}
  expect:
    observe: ["Bob.battlefield[Grizzly Bears].tapped"]
    outcomes: [[true]]

- name: one-untap-step-is-missed
  source: CR 502.3
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - {cast: Frost Lynx}
    - {advance: upkeep}
  expect:
    observe: ["Bob.battlefield[Grizzly Bears].tapped"]
    outcomes: [[true]]

- name: and-only-one
  source: CR 502.3
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - {cast: Frost Lynx}
    - {advance: upkeep}
    - {advance: upkeep}
    - {advance: upkeep}
  expect:
    observe: ["Bob.battlefield[Grizzly Bears].tapped"]
    outcomes: [[false]]

- name: only-one-land-untaps
  source: CR 502.3
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Winter Orb]}
      Bob: {battlefield: [{card: Forest, tapped: true}, {card: Island, tapped: true}]}
    actions:
    - {advance: upkeep}
  expect:
    observe: ["Bob.battlefield[Forest].tapped", "Bob.battlefield[Island].tapped"]
    outcomes: [[true, false], [false, true]]

- name: untapping-on-other-turns
  source: CR 502.3
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Seedborn Muse, {card: Forest, tapped: true}]}
      Bob: {}
    actions:
    - {advance: upkeep}
  expect:
    observe: ["Alice.battlefield[Forest].tapped"]
    outcomes: [[false]]

- name: an-extra-turn-comes-first
  source: CR 500.7
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Time Warp, targets: [Alice]}
    - {advance: main1}
  expect:
    observe: [Alice.hand, Bob.hand]
    outcomes: [[1, 0]]

- name: turn-order-resumes-after-an-extra-turn
  source: CR 500.7
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
      Carol: {}
    actions:
    - {cast: Time Warp, targets: [Carol]}
    - {advance: main1}
    - {advance: main1}
  expect:
    observe: [Alice.hand, Bob.hand, Carol.hand]
    outcomes: [[0, 1, 1]]

- name: a-skipped-draw-step
  source: CR 614.10
  ask: outcomes
  board:
    step: upkeep
    players:
      Alice: {battlefield: [Yawgmoth's Bargain]}
      Bob: {}
    actions:
    - {advance: main1}
  expect:
    observe: [Alice.hand]
    outcomes: [[0]]

- name: a-skipped-turn
  source: CR 614.10
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Meditate, by: Bob}
    - {advance: main1}
  expect:
    observe: [Alice.hand, Bob.hand]
    outcomes: [[1, 4]]

- name: a-player-who-left-takes-no-turn
  source: CR 800.4k
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
      Carol: {}
    actions:
    - {concede: Bob}
    - {advance: main1}
  expect:
    observe: [Carol.hand]
    outcomes: [[1]]

- name: borrowed-control-ends-at-cleanup
  source: CR 514.2
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - {cast: Act of Treason}
    - {attack: {Grizzly Bears: Bob}}
    - {advance: upkeep}
  expect:
    observe: [Bob.life, "Bob.battlefield[Grizzly Bears].tapped"]
    outcomes: [[18, false]]

- name: for-as-long-as-ends
  source: CR 611.2b
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - {cast: Sower of Temptation}
    - {destroy: Sower of Temptation}
  expect:
    observe: ["Bob.battlefield[Grizzly Bears]"]
    outcomes: [[1]]

- name: a-creature-that-comes-back-is-new-again
  source: CR 302.6
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {}
    actions:
    - {enter: Control Magic, by: Bob}
    - {destroy: Control Magic}
    - {attack: {Grizzly Bears: Bob}}
  expect:
    illegal: 3

- name: a-new-creature-attacks-on-its-next-turn
  source: CR 302.6
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Grizzly Bears}
    - {advance: main1}
    - {advance: main1}
    - {attack: {Grizzly Bears: Bob}}
    - {advance: main2}
  expect:
    observe: [Bob.life]
    outcomes: [[18]]
