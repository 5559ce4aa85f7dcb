# Cases about mutate and merged permanents.

- name: over-or-under
  why: CR 702.140c, 702.140e, 730.2c, the counter stays and the trigger works from either place.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Grizzly Bears, id: bear, counters: {+1/+1: 1}}], library: 9}
      Bob: {}
    actions:
      - {cast: Dreamtail Heron, targets: [bear]}
  expect:
    observe: ["Alice.battlefield.power", "Alice.battlefield", "Alice.hand", "Alice.graveyard"]
    outcomes: [[4, 1, 1, 0], [3, 1, 1, 0]]

- name: not-onto-a-human
  why: CR 702.140a.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Elite Vanguard, id: bear}]}
      Bob: {}
    actions:
      - {cast: Dreamtail Heron, targets: [bear]}
  expect:
    illegal: 1

- name: not-onto-another-owners-creature
  why: CR 702.140a.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [{card: Grizzly Bears, id: bear}]}
    actions:
      - {cast: Dreamtail Heron, targets: [bear]}
  expect:
    illegal: 1

- name: without-its-target-it-enters
  why: CR 702.140b.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Grizzly Bears, id: bear, counters: {+1/+1: 1}}], library: 9}
      Bob: {}
    actions:
      - {cast: Dreamtail Heron, targets: [bear], hold: true}
      - {cast: Murder, by: Bob, targets: [bear]}
  expect:
    observe: ["Alice.battlefield.power", "Alice.hand"]
    outcomes: [[3, 0]]

- name: each-card-goes-to-the-graveyard
  why: CR 730.3, one creature dies.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Grizzly Bears, id: bear, counters: {+1/+1: 1}}], library: 9}
      Bob: {battlefield: [Blood Artist]}
    actions:
      - {cast: Dreamtail Heron, targets: [bear]}
      - {cast: Murder, targets: [bear], trigger_targets: {Blood Artist: [Alice]}}
  expect:
    observe: ["Alice.graveyard", "Alice.life"]
    outcomes: [[3, 19]]

- name: blinking-splits-it
  why: CR 730.3c.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Grizzly Bears, id: bear, counters: {+1/+1: 1}}], library: 9}
      Bob: {}
    actions:
      - {cast: Dreamtail Heron, targets: [bear]}
      - {cast: Cloudshift, targets: [bear]}
  expect:
    observe: ["Alice.battlefield"]
    outcomes: [[2]]

- name: undying-returns-each-card
  why: CR 730.3c, 702.93a.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Young Wolf, id: bear}], library: 9}
      Bob: {}
    actions:
      - {cast: Dreamtail Heron, targets: [bear]}
      - destroy bear
  expect:
    observe: ["Alice.battlefield", "Alice.graveyard"]
    outcomes: [[2, 0]]

- name: a-token-under-a-card
  why: CR 730.2d, the token leaves no card.
  ask: outcomes
  board:
    players:
      Alice: {library: 9}
      Bob: {}
    actions:
      - cast Call of the Herd
      - {cast: Dreamtail Heron, targets: [Elephant]}
      - cast Evacuation
  expect:
    observe: ["Alice.hand", "Alice.battlefield"]
    outcomes: [[2, 0]]

- name: mutations-are-counted
  why: CR 702.140d, 1 life and then 2.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Grizzly Bears, id: bear, counters: {+1/+1: 1}}], library: 9}
      Bob: {}
    actions:
      - {cast: Insatiable Hemophage, targets: [bear]}
      - {cast: Dreamtail Heron, targets: [bear]}
  expect:
    observe: ["Bob.life", "Alice.hand"]
    outcomes: [[17, 1]]

- name: a-copy-has-every-ability
  why: CR 730.2a, the copy mutates for the first time.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Grizzly Bears, id: bear, counters: {+1/+1: 1}}], library: 9}
      Bob: {}
    actions:
      - {cast: Insatiable Hemophage, targets: [bear]}
      - cast Clone
      - destroy bear
      - cast Dreamtail Heron
  expect:
    observe: ["Bob.life"]
    outcomes: [[18], [19]]
