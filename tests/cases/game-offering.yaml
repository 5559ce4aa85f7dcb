# Offering, and casting from a graveyard by blitz or warp.

- name: offering-pays-the-difference
  why: "CR 702.48c: the Goblin's mana cost comes off, so three Mountains are enough."
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [3 Mountain, Akki Drillmaster]}
      Bob: {}
    actions:
      - {cast: Patron of the Akki, pay: true}
  expect:
    observe: ["Alice.battlefield[Patron of the Akki]", Alice.graveyard]
    outcomes: [[1, 1]]

- name: offering-is-optional
  why: She gives up no Goblin, or one.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Raging Goblin, Akki Drillmaster, Memnite]}
      Bob: {}
    actions:
      - {cast: Patron of the Akki}
  expect:
    observe: ["Alice.graveyard[Raging Goblin]", "Alice.graveyard[Akki Drillmaster]"]
    outcomes: [[0, 0], [1, 0], [0, 1]]

- name: offering-at-instant-speed
  why: "CR 702.48a: only with the sacrifice."
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Raging Goblin]}
      Bob: {}
    actions:
      - {advance: end}
      - {cast: Patron of the Akki}
  expect:
    observe: [Alice.graveyard]
    outcomes: [[1]]

- name: offering-a-token
  why: It has no mana cost, but gives the timing.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
      - {cast: Krenko's Command}
      - {advance: end}
      - {cast: Patron of the Akki, with: [offering]}
  expect:
    observe: ["Alice.battlefield[Goblin]"]
    outcomes: [[1]]

- name: offering-a-hybrid
  why: The half that comes off is not worked out.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [5 Mountain, Boros Recruit]}
      Bob: {}
    actions:
      - {cast: Patron of the Akki, pay: true}
  expect:
    complete: false

- name: blitz-from-the-graveyard
  why: It pays the blitz cost, and has haste.
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [{card: Tenacious Underdog, id: c}]}
      Bob: {}
    actions:
      - {cast: c}
      - {attack: {c: Bob}}
      - {advance: end-combat}
  expect:
    observe: [Alice.life, Bob.life]
    outcomes: [[18, 17]]

- name: warp-from-the-graveyard
  why: It is exiled at the end step.
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [{card: Timeline Culler, id: c}]}
      Bob: {}
    actions:
      - {cast: c}
      - {advance: end}
  expect:
    observe: [Alice.life, Alice.exile]
    outcomes: [[18, 1]]

- name: offering-makes-it-payable
  why: Three Mountains and a Goblin that costs three are enough.
  ask: pay
  args: [Patron of the Akki]
  board:
    players:
      Alice: {battlefield: [3 Mountain, Akki Drillmaster]}
      Bob: {}
  expect:
    payable: true

- name: offering-under-a-ban-on-x-spells
  why: The timing is judged after X is announced, and the sacrifice still gives it.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Raging Goblin, Gaddock Teeg]}
      Bob: {}
    cards:
      - {name: Warren Idol, mana_cost: '{X}{R}', type_line: Creature — Spirit, power: '2', toughness: '2', oracle_text: Goblin offering}
    actions:
      - {advance: end}
      - {cast: Warren Idol, x: 1}
  expect:
    observe: ["Alice.battlefield[Warren Idol]", Alice.graveyard]
    outcomes: [[1, 1]]
