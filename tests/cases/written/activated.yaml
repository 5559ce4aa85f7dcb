# Cases about activated abilities.

- name: druid-fills-the-graveyard-and-elixir-empties-it
  why: The Druid finds the Forest under two cards. Those and the Elixir are then shuffled in with the last.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Hermit Druid, Elixir of Immortality], library: [2 Memnite, Forest, Swamp]}
      Bob: {}
    actions:
      - {activate: Hermit Druid}
      - {activate: Elixir of Immortality}
  expect:
    observe: ["Alice.hand[Forest]", Alice.life, Alice.graveyard, Alice.library]
    outcomes: [[1, 25, 0, 4]]

- name: bone-mask-exiles-a-card-for-each-damage
  why: Alice may choose the Giant as the source, or the Mask.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Bone Mask], library: [5 Swamp]}
      Bob: {battlefield: [Hill Giant]}
    actions:
      - {activate: Bone Mask}
      - {damage: 3, source: Hill Giant, to: Alice}
  expect:
    observe: [Alice.life, Alice.exile]
    outcomes: [[20, 3], [17, 0]]

- name: gnomes-make-a-plains-colourless
  why: The effect has no end.
  ask: could-produce
  args: [Plains]
  board:
    players:
      Alice: {battlefield: [Quarum Trench Gnomes]}
      Bob: {battlefield: [Plains]}
    actions:
      - {activate: Quarum Trench Gnomes}
  expect:
    types: [C]

- name: whippoorwill-gets-past-a-shield
  why: The damage can't be prevented, and the dead Bears are exiled.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Whippoorwill]}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
      - {cast: Healing Salve, by: Bob, modes: [2], targets: [Grizzly Bears]}
      - {activate: Whippoorwill, targets: [Grizzly Bears]}
      - {cast: Shock, targets: [Grizzly Bears]}
  expect:
    observe: ["Bob.exile[Grizzly Bears]"]
    outcomes: [[1]]

- name: path-scries-for-a-creature-of-the-commanders-type
  why: The Elves share a type with the commander, so Alice may put the Swamp under before she draws.
  ask: outcomes
  board:
    players:
      Alice:
        battlefield: [Path of Ancestry]
        command: ["Ezuri, Renegade Leader"]
        hand: [Llanowar Elves]
        library: [Swamp, Forest]
      Bob: {}
    actions:
      - {cast: Llanowar Elves, pay: true}
      - {draw: 1, to: Alice}
  expect:
    observe: ["Alice.hand[Swamp]"]
    outcomes: [[0], [1]]
