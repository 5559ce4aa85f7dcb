- name: entering-from-its-controllers-graveyard
  why: Alice owns and controls it, so she may trade her one card for three.
  ask: outcomes
  board:
    players:
      Alice: {hand: [Shock], graveyard: [Phyrexian Dragon Engine], library: [Island, Island, Island]}
      Bob: {}
    actions:
      - {cast: Reanimate}
  expect:
    observe: [Alice.hand]
    outcomes: [[1], [3]]

- name: entering-from-another-players-graveyard
  why: Its ability speaks of the graveyard of its controller (109.5), and it came from Bob's.
  ask: outcomes
  board:
    players:
      Alice: {hand: [Shock], library: [Island, Island, Island]}
      Bob: {graveyard: [Phyrexian Dragon Engine]}
    actions:
      - {cast: Reanimate}
  expect:
    observe: [Alice.hand]
    outcomes: [[1]]
