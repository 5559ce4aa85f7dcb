# State-based actions, losing and leaving the game. The answers are model-labelled.

- name: nine-poison-is-survivable
  source: "CR 704.5c"
  ask: outcomes
  board:
    players:
      Alice: {counters: {poison: 8}}
      Bob: {}
    actions:
      - {counters: {poison: 1}, to: Alice}
  expect:
    observe: ["Alice.in_game"]
    outcomes: [[true]]

- name: ten-poison-loses
  source: "CR 704.5c"
  ask: outcomes
  board:
    players:
      Alice: {counters: {poison: 9}}
      Bob: {}
    actions:
      - {counters: {poison: 1}, to: Alice}
  expect:
    observe: ["Alice.in_game", "Bob.in_game"]
    outcomes: [[false, true]]

- name: both-at-no-life-is-a-draw
  source: "CR 104.4a"
  ask: outcomes
  board:
    players:
      Alice: {life: 2}
      Bob: {life: 2}
    actions:
      - {damage: 2, source: Earthquake, to: [Alice, Bob]}
  expect:
    observe: ["Alice.in_game", "Bob.in_game"]
    outcomes: [[false, false]]

- name: the-loss-waits-for-the-angel-to-go
  source: "CR 704.5a"
  ask: outcomes
  board:
    players:
      Alice: {life: 2, battlefield: [Platinum Angel]}
      Bob: {}
    actions:
      - {lose: 5}
      - {destroy: Platinum Angel}
  expect:
    observe: ["Alice.life", "Alice.in_game"]
    outcomes: [[-3, false]]

- name: an-empty-draw-is-forgotten-at-the-check
  source: "CR 704.5b"
  ask: outcomes
  board:
    players:
      Alice: {library: 0, battlefield: [Platinum Angel]}
      Bob: {}
    actions:
      - {draw: 1}
      - {destroy: Platinum Angel}
  expect:
    observe: ["Alice.in_game"]
    outcomes: [[true]]

- name: conceding-beats-the-angel
  source: "CR 104.3a"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Platinum Angel]}
      Bob: {}
    actions:
      - {concede: Alice}
  expect:
    observe: ["Alice.in_game", "Bob.in_game"]
    outcomes: [[false, true]]

- name: commander-damage-loses
  source: "CR 704.6c"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true}]}
      Bob: {life: 40}
    actions:
      - {damage: 21, source: "Isamaru, Hound of Konda", to: Bob, combat: true}
  expect:
    observe: ["Bob.life", "Bob.in_game"]
    outcomes: [[19, false]]

- name: one-point-short-is-not-lethal
  source: "CR 704.5g"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Hill Giant]}
      Bob: {}
    actions:
      - {damage: 2, source: Shock, to: Hill Giant}
  expect:
    observe: ["Alice.battlefield.damage"]
    outcomes: [[2]]

- name: deathtouch-is-forgotten-at-the-check
  source: "CR 704.5h"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Craw Wurm, {card: Darksteel Plate, attached_to: Craw Wurm}]}
      Bob: {battlefield: [Typhoid Rats]}
    actions:
      - {damage: 1, source: Typhoid Rats, to: Craw Wurm}
      - {move: Darksteel Plate, to: hand}
  expect:
    observe: ["Alice.battlefield[Craw Wurm]"]
    outcomes: [[1]]

- name: planeswalker-without-loyalty
  source: "CR 704.5i"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Jace Beleren]}
      Bob: {}
    actions:
      - {damage: 3, source: Lightning Bolt, to: Jace Beleren}
  expect:
    observe: ["Alice.graveyard"]
    outcomes: [[1]]

- name: mirror-gallery-suspends-the-legend-rule
  source: "CR 704.5j"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Mirror Gallery, "Isamaru, Hound of Konda"]}
      Bob: {}
    actions:
      - {enter: "Isamaru, Hound of Konda"}
  expect:
    observe: ["Alice.battlefield", "Alice.graveyard"]
    outcomes: [[3, 0]]

- name: identical-legends-leave-one
  source: "CR 704.5j"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Mirror Gallery, "3 Isamaru, Hound of Konda"]}
      Bob: {}
    actions:
      - {destroy: Mirror Gallery}
  expect:
    observe: ["Alice.battlefield", "Alice.graveyard"]
    outcomes: [[1, 3]]

- name: the-newer-world-stays
  source: "CR 704.5k"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Concordant Crossroads]}
      Bob: {}
    actions:
      - {enter: Concordant Crossroads, by: Bob}
  expect:
    observe: ["Alice.graveyard", "Bob.battlefield"]
    outcomes: [[1, 1]]

- name: equipment-stays-when-its-creature-dies
  source: "CR 704.5n"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]}
      Bob: {}
    actions:
      - {destroy: Grizzly Bears}
  expect:
    observe: ["Alice.battlefield[Bonesplitter]", "Alice.battlefield[Bonesplitter].attached_to"]
    outcomes: [[1, null]]

- name: aura-falls-off-a-noncreature
  source: "CR 704.5m"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Forest, {card: Pacifism, attached_to: Forest}]}
      Bob: {}
    actions:
      - {gain: 1}
  expect:
    observe: ["Alice.graveyard[Pacifism]"]
    outcomes: [[1]]

- name: counters-cancel-in-pairs
  source: "CR 704.5q"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Hill Giant, counters: {+1/+1: 3}}]}
      Bob: {}
    actions:
      - {counters: {-1/-1: 1}, to: Hill Giant}
  expect:
    observe: ["Alice.battlefield.counters[+1/+1]", "Alice.battlefield.counters[-1/-1]"]
    outcomes: [[2, 0]]

- name: control-falls-back-to-nobody
  source: "CR 800.4c"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Grizzly Bears, owner: Carol}]}
      Bob: {battlefield: [{card: Control Magic, attached_to: Grizzly Bears}]}
      Carol: {}
    actions:
      - {concede: Alice}
      - {destroy: Control Magic}
  expect:
    observe: ["Carol.exile[Grizzly Bears]"]
    outcomes: [[1]]

- name: a-threatened-creature-goes-back
  source: "CR 800.4a"
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
      Carol: {}
    actions:
      - {cast: Act of Treason, targets: [Grizzly Bears]}
      - {concede: Alice}
  expect:
    observe: ["Bob.battlefield[Grizzly Bears]"]
    outcomes: [[1]]

- name: a-crowd-dies-together
  source: "CR 704.5f"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: 1/1 white Soldier creature, token: true, count: 500}]}
      Bob: {}
    actions:
      - {enter: "Elesh Norn, Grand Cenobite", by: Bob}
  expect:
    observe: ["Alice.battlefield", "Alice.graveyard"]
    outcomes: [[0, 0]]
