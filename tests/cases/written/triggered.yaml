# Cases about triggered abilities.

- name: hydra-digs-as-deep-as-x
  why: Of the top two cards, only the Bears are cheap enough.
  ask: outcomes
  board:
    players:
      Alice: {library: [Hill Giant, Grizzly Bears, Memnite]}
      Bob: {}
    actions:
      - {cast: Genesis Hydra, x: 2}
  expect:
    observe: ["Alice.battlefield[Grizzly Bears]", Alice.battlefield, Alice.shuffled]
    outcomes: [[1, 2, true], [0, 1, true]]

- name: lifeblood-hydra-pays-by-its-last-power
  why: It had two counters. The second card is Alice's second this turn, so Bob's Council draws him one.
  ask: outcomes
  board:
    players:
      Alice:
        battlefield: [{card: Lifeblood Hydra, counters: {+1/+1: 2}}]
        library: [3 Forest]
        this_turn: {drawn: 0}
      Bob: {battlefield: [The Council of Four], library: [3 Island]}
    actions:
      - {destroy: Lifeblood Hydra}
  expect:
    observe: [Alice.life, Alice.hand, Bob.hand]
    outcomes: [[22, 2, 1]]

- name: massacre-returns-either-players-dead
  why: Alice pays to have her own back. Bob pays to keep his from her.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Meathook Massacre II, Memnite]}
      Bob: {battlefield: [Hill Giant]}
    actions:
      - {destroy: Memnite}
      - {destroy: Hill Giant}
  expect:
    observe:
      - Alice.life
      - Alice.battlefield[Memnite].counters[finality]
      - Bob.life
      - Alice.battlefield[Hill Giant].counters[finality]
    outcomes: [[17, 1, 17, null], [17, 1, 20, 1], [20, null, 17, null], [20, null, 20, 1]]

- name: oath-of-kaya-triggers-once-for-two-attackers
  why: It is one attack on the planeswalker.
  source: CR 508.3e
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Memnite, Grizzly Bears]}
      Bob: {battlefield: [Oath of Kaya, Jace Beleren]}
    actions:
      - {attack: {Memnite: Jace Beleren, Grizzly Bears: Jace Beleren}}
  expect:
    observe: [Alice.life, Bob.life]
    outcomes: [[18, 22]]

- name: scholar-exiles-the-spell-that-it-casts
  why: Alice may cast the Spike, at either player.
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [Lava Spike]}
      Bob: {}
    actions:
      - {enter: Scholar of the Lost Trove}
  expect:
    observe: [Alice.life, Bob.life, Alice.exile]
    outcomes: [[20, 20, 0], [20, 17, 1], [17, 20, 1]]

- name: void-mirror-counters-what-colourless-mana-paid-for
  why: Sol Ring pays for the Stone, and a Forest for the Elves.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Sol Ring, Forest], hand: [Llanowar Elves, Mind Stone]}
      Bob: {battlefield: [Void Mirror]}
    actions:
      - {cast: Llanowar Elves, pay: true}
      - {cast: Mind Stone, pay: true}
  expect:
    observe: ["Alice.battlefield[Llanowar Elves]", "Alice.graveyard[Mind Stone]"]
    outcomes: [[1, 1]]

- name: strike-leader-sends-a-goblin
  why: The Goblin attacks beside the Leader.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Ainok Strike Leader]}
      Bob: {}
    actions:
      - {attack: all}
      - {advance: end-combat}
  expect:
    observe: [Bob.life]
    outcomes: [[17]]
