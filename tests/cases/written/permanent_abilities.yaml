# The written entries for the abilities of noncreature permanents.

- name: counterbalance
  why: Only the spell that costs as much as the top card can be countered.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Counterbalance], library: [Mind Stone]}
    actions:
      - {cast: Grizzly Bears}
      - {cast: Hill Giant}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears]', 'Alice.battlefield[Hill Giant]']
    outcomes: [[0, 1], [1, 1]]

- name: curse-of-hospitality
  why: She casts his Elves with a Mountain.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, Mountain, {card: Curse of Hospitality, attached_to: Bob}]}
      Bob: {library: [{card: Llanowar Elves, id: e}]}
    actions:
      - {attack: {Grizzly Bears: Bob}}
      - {advance: main2}
      - {cast: e, by: Alice, pay: true}
  expect:
    observe: ['Alice.battlefield[Llanowar Elves]']
    outcomes: [[1]]

- name: grindstone
  why: It goes on after two red cards, and stops after two colourless ones.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grindstone]}
      Bob: {library: [Shock, Hill Giant, 4 Forest]}
    actions:
      - {activate: Grindstone, targets: [Bob]}
  expect:
    observe: [Bob.graveyard]
    outcomes: [[4]]

- name: homicidal-seclusion
  why: The bonus starts once the Bears are alone.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Homicidal Seclusion, Grizzly Bears, Hill Giant]}
      Bob: {}
    actions:
      - {cast: Murder, targets: [Hill Giant]}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].power']
    outcomes: [[5]]

- name: idol-of-endurance
  why: One activation lets one creature be cast.
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [{card: Grizzly Bears, id: a}, {card: Llanowar Elves, id: b}]}
      Bob: {}
    actions:
      - {cast: Idol of Endurance}
      - {activate: Idol of Endurance}
      - {cast: a}
      - {cast: b}
  expect:
    illegal: 4

- name: argent-dais
  why: Two attackers, one counter.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Argent Dais, 2 Grizzly Bears]}
      Bob: {}
    actions:
      - {attack: {2 Grizzly Bears: Bob}}
  expect:
    observe: ['Alice.battlefield[Argent Dais].counters[oil]']
    outcomes: [[1]]

- name: birthing-ritual
  why: The Elves can become the Bears, but not the Giant.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Birthing Ritual, Llanowar Elves], library: [Grizzly Bears, Hill Giant]}
      Bob: {}
    actions:
      - {advance: end}
  expect:
    observe: [Alice.graveyard, 'Alice.battlefield[Grizzly Bears]', 'Alice.battlefield[Hill Giant]']
    outcomes: [[0, 0, 0], [1, 0, 0], [1, 1, 0]]

- name: chaos-wand
  why: What is not cast goes back.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Chaos Wand]}
      Bob: {library: [Forest, Sacred Nectar, Island]}
    actions:
      - {activate: Chaos Wand}
  expect:
    observe: [Alice.life, Bob.library, Bob.exile]
    outcomes: [[24, 2, 0], [20, 3, 0]]

- name: culling-scales
  why: The Bears cost least.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, Hill Giant, Forest]}
      Bob: {battlefield: [Culling Scales]}
    actions:
      - {advance: upkeep}
  expect:
    observe: ['Alice.graveyard[Grizzly Bears]', Alice.battlefield]
    outcomes: [[1, 2]]

- name: daybreak-coronet
  why: It falls off with the other Aura.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, Hill Giant, {card: Holy Strength, attached_to: Grizzly Bears}]}
      Bob: {}
    actions:
      - {cast: Daybreak Coronet}
      - {cast: Disenchant, targets: [Holy Strength]}
  expect:
    observe: ['Alice.graveyard[Daybreak Coronet]']
    outcomes: [[1]]

- name: heat-stroke
  why: The unblocked Giant is spared.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Heat Stroke, Grizzly Bears, Hill Giant]}
      Bob: {battlefield: [Fortress Crab]}
    actions:
      - {attack: {Grizzly Bears: Bob, Hill Giant: Bob}}
      - {block: {Fortress Crab: Grizzly Bears}}
      - {advance: main2}
  expect:
    observe: ['Alice.battlefield[Hill Giant]', Alice.graveyard, Bob.graveyard]
    outcomes: [[1, 1, 1]]

- name: hive-mind
  why: Each other player gets a copy.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Hive Mind]}
      Carol: {}
    actions:
      - {cast: Sacred Nectar}
  expect:
    observe: [Alice.life, Bob.life, Carol.life]
    outcomes: [[24, 24, 24]]

- name: industrial-advancement
  why: The Bears dig two cards deep.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Industrial Advancement, Grizzly Bears], library: [Forest, Craw Wurm, Hill Giant]}
      Bob: {}
    actions:
      - {advance: end}
  expect:
    observe: [Alice.graveyard, 'Alice.battlefield[Craw Wurm]', 'Alice.battlefield[Hill Giant]']
    outcomes: [[0, 0, 0], [1, 0, 0], [1, 1, 0]]

- name: knowledge-pool
  why: The second spell can be swapped for the first.
  ask: outcomes
  board:
    players:
      Alice: {hand: [Grizzly Bears, Hill Giant]}
      Bob: {battlefield: [Knowledge Pool]}
    actions:
      - {cast: Grizzly Bears}
      - {cast: Hill Giant}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears]', 'Alice.exile[Hill Giant]']
    outcomes: [[0, 1], [1, 1]]

- name: kusari-gama
  why: The Crab takes what the dead blocker took.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Hill Giant, {card: Kusari-Gama, attached_to: Hill Giant}]}
      Bob: {battlefield: [Llanowar Elves, Fortress Crab]}
    actions:
      - {attack: {Hill Giant: Bob}}
      - {block: {Llanowar Elves: Hill Giant}}
      - {advance: end-combat}
  expect:
    observe: [Bob.battlefield.damage]
    outcomes: [[3]]

- name: brinebound-gift
  why: One Spirit as it enters, and one for the next Aura.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears], graveyard: [{card: Brine Comber, id: c}]}
      Bob: {}
    actions:
      - {cast: c}
      - {cast: Holy Strength, targets: [Grizzly Bears]}
  expect:
    observe: ['Alice.battlefield[Spirit]']
    outcomes: [[2]]

- name: court-of-locthwain
  why: He casts her card with a Swamp.
  ask: outcomes
  board:
    players:
      Alice: {library: [{card: Shock, id: s}]}
      Bob: {battlefield: [Court of Locthwain, Swamp]}
    actions:
      - {advance: upkeep}
      - {cast: s, by: Bob, targets: [Alice], pay: true}
  expect:
    observe: [Alice.life]
    outcomes: [[18]]

- name: comet
  why: Each roll has its own result.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Comet, Stellar Pup'], graveyard: [Shock]}
      Bob: {}
    actions:
      - {activate: 'Comet, Stellar Pup'}
  expect:
    observe: ['Alice.battlefield[Comet, Stellar Pup].counters[loyalty]', 'Alice.battlefield[Squirrel]', Alice.hand, Bob.life]
    outcomes: [[7, 2, 0, 20], [4, 0, 1, 20], [3, 0, 0, 20], [3, 0, 0, 15], [6, 0, 0, 20]]

- name: karmic-justice
  why: It sees its own destruction.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Karmic Justice]}
      Bob: {battlefield: [Forest]}
    actions:
      - {cast: Naturalize, by: Bob}
  expect:
    observe: [Alice.graveyard, Bob.battlefield]
    outcomes: [[1, 0], [1, 1]]
