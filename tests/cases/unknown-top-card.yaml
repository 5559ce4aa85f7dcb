# An unknown card that is turned up, where it may not matter what it is.

- name: unknown-top-card-with-nothing-to-share-with
  why: Bob has no creature, so any card goes to the bottom.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Descendants' Path]}
    actions:
      - {advance: upkeep}
  expect:
    observe: [Bob.library]
    outcomes: [[60]]

- name: unknown-top-card-that-may-share-a-type
  why: It could be a Bear.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Descendants' Path, Grizzly Bears]}
    actions:
      - {advance: upkeep}
  expect:
    complete: false

- name: unknown-top-card-that-goes-under-a-known-one
  why: The Forest comes nearer the top, which is not kept.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Descendants' Path], library: [1, Forest]}
    actions:
      - {advance: upkeep}
  expect:
    complete: false
