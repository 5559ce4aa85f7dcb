# Back faces whose colour indicator the card data lacks.

- name: avacyn-the-purifier-is-red
  why: Her back face has a red indicator (CR 202.2e).
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Avacyn, the Purifier']}
      Bob: {}
    actions:
      - {advance: end}
  expect:
    observe: [Alice.battlefield.colors]
    outcomes: [[[R]]]

- name: an-eldrazi-back-face-is-colourless
  why: It has no indicator.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [It That Rides as One]}
      Bob: {}
    actions:
      - {advance: end}
  expect:
    observe: [Alice.battlefield.colors]
    outcomes: [[[]]]
