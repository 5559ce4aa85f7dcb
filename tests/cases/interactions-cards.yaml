# Particular cards in awkward positions. The expected answers are model-labelled.
- name: delayed-return-of-a-player-who-left-never-triggers
  source: CR 800.4d
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {battlefield: [Grave Betrayal]}
      Carol: {}
    actions:
    - destroy Grizzly Bears
    - Bob concedes
    - advance end
  expect:
    observe: ['Alice.graveyard[Grizzly Bears]', 'Alice.battlefield[Grizzly Bears]']
    outcomes: [[1, 0]]

- name: a-dead-token-does-not-come-back
  source: CR 111.8
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grave Betrayal]}
      Bob: {battlefield: [{card: 1/1 white Soldier creature, token: true}]}
    actions:
    - destroy Soldier
    - advance end
  expect:
    observe: [Alice.battlefield]
    outcomes: [[1]]

- name: a-stolen-angel-shuffles-its-owners-library
  source: CR 701.24a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Angel of Fury, owner: Bob}]}
      Bob: {}
    actions:
    - destroy Angel of Fury
  expect:
    observe: [Alice.shuffled, Bob.shuffled, 'Bob.library[Angel of Fury]']
    outcomes: [[false, true, 1], [false, false, 0]]

- name: token-angel-still-lets-the-library-be-shuffled
  source: CR 701.24c
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Angel of Fury, token: true}]}
      Bob: {}
    actions:
    - destroy Angel of Fury
  expect:
    observe: [Alice.shuffled]
    outcomes: [[true], [false]]

- name: milled-incarnation-is-shuffled
  source: CR 603.6c
  ask: outcomes
  board:
    players:
      Alice: {library: [Vigor, Forest]}
      Bob: {}
    actions:
    - mill 1
  expect:
    observe: ['Alice.library[Vigor]', Alice.shuffled]
    outcomes: [[1, true]]

- name: hushbringer-stops-the-angel
  source: CR 603.10a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Angel of Fury]}
      Bob: {battlefield: [Hushbringer]}
    actions:
    - cast Wrath of God
  expect:
    observe: [Alice.shuffled]
    outcomes: [[false]]

- name: sorin-returns-what-he-destroyed
  source: CR 608.2c
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: 'Sorin, Lord of Innistrad', counters: {loyalty: 7}}]}
      Bob: {battlefield: [Grizzly Bears, Jace Beleren, Darksteel Myr]}
    actions:
    - activate Sorin, Lord of Innistrad ability 3 targeting Grizzly Bears, Jace Beleren, Darksteel Myr
  expect:
    observe: ['Alice.battlefield[Grizzly Bears]', 'Alice.battlefield[Jace Beleren].counters[loyalty]', Bob.battlefield]
    outcomes: [[1, 3, 1]]

- name: stolen-planeswalker-cannot-be-activated-again
  source: CR 606.3
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Ajani Goldmane, owner: Bob}, Vedalken Orrery]}
      Bob: {}
    actions:
    - activate Ajani Goldmane ability 1
    - cast Zealous Conscripts targeting Ajani Goldmane
    - activate Ajani Goldmane ability 1
  expect:
    illegal: 3

- name: attack-on-another-player-does-not-trigger-the-curse
  source: CR 508.3
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Curse of Inertia, attached_to: Bob}, Grizzly Bears]}
      Bob: {}
      Carol: {}
    actions:
    - attack Carol with Grizzly Bears hold
  expect:
    observe: [stack]
    outcomes: [[0]]

- name: attack-split-between-player-and-planeswalker
  source: CR 508.3
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Curse of Inertia, attached_to: Bob}, Grizzly Bears, Hill Giant]}
      Bob: {battlefield: [Jace Beleren]}
    actions:
    - {attack: {Grizzly Bears: Bob, Hill Giant: Jace Beleren}, hold: true}
  expect:
    observe: [stack]
    outcomes: [[1]]

- name: shallow-graves-gives-the-attacker-a-zombie
  source: CR 603.2
  ask: outcomes
  board:
    active: Bob
    players:
      Alice: {battlefield: [{card: Curse of Shallow Graves, attached_to: Carol}]}
      Bob: {battlefield: [Grizzly Bears, Hill Giant]}
      Carol: {}
    actions:
    - attack Carol with Grizzly Bears and Hill Giant
  expect:
    observe: ['Bob.battlefield[Zombie].tapped', 'Alice.battlefield[Zombie]']
    outcomes: [[true, 0], [null, 0]]

- name: opulence-pays-its-attacking-controller-once
  source: CR 603.2
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Curse of Opulence, attached_to: Bob}, Grizzly Bears]}
      Bob: {}
    actions:
    - attack Bob with Grizzly Bears
  expect:
    observe: ['Alice.battlefield[Gold]']
    outcomes: [[1]]

- name: protection-from-everything-sheds-curses
  source: CR 702.16j
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Curse of Inertia, attached_to: Bob}]}
      Bob: {}
    actions:
    - Bob casts The One Ring
  expect:
    illegal: 1

- name: a-titan-returns-a-curse
  source: CR 303.4f
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [Curse of Inertia]}
      Bob: {battlefield: [{card: Runed Halo, chosen: Curse of Inertia}]}
    actions:
    - cast Sun Titan
  expect:
    observe: ['Alice.battlefield[Curse of Inertia].attached_to']
    outcomes: [[Alice], [null]]

- name: thirst-counts-curses
  source: CR 205.3h
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Curse of Inertia, attached_to: Bob}, {card: Curse of Thirst, attached_to: Bob}, {card: Paradox Haze, attached_to: Alice}]}
      Bob: {}
    actions:
    - advance draw
  expect:
    observe: [Bob.life]
    outcomes: [[18]]

- name: teferis-protection-sheds-curses
  source: CR 702.26
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Curse of Inertia, attached_to: Bob}]}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - Bob casts Teferi's Protection
    - cast Wrath of God
    - advance upkeep
  expect:
    observe: ['Alice.graveyard[Curse of Inertia]', 'Bob.battlefield[Grizzly Bears]']
    outcomes: [[1, 1]]

- name: orb-with-shalai
  source: CR 702.11c
  ask: outcomes
  board:
    players:
      Alice: {hand: [Curse of Inertia]}
      Bob: {battlefield: ['Shalai, Voice of Plenty']}
    actions:
    - cast Curse of Inertia
  expect:
    observe: ['Alice.battlefield[Curse of Inertia].attached_to']
    outcomes: [[Alice]]

- name: veil-does-not-trigger-in-another-end-step
  source: CR 603.2
  ask: outcomes
  board:
    active: Bob
    players:
      Alice: {battlefield: [The Chain Veil]}
      Bob: {}
    actions:
    - advance end
  expect:
    observe: [Alice.life]
    outcomes: [[20]]

- name: carth-adds-to-the-loyalty-cost
  source: CR 606.5
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Carth the Lion, {card: Garruk Wildspeaker, counters: {loyalty: 4}}]}
      Bob: {}
    actions:
    - activate Garruk Wildspeaker ability 3
  expect:
    observe: ['Alice.battlefield[Garruk Wildspeaker].counters[loyalty]']
    outcomes: [[1]]

- name: carth-lets-a-cost-be-paid
  source: CR 606.5
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Carth the Lion, Ajani Goldmane]}
      Bob: {}
    actions:
    - activate Ajani Goldmane ability 1
  expect:
    observe: ['Alice.battlefield[Ajani Goldmane].counters[loyalty]']
    outcomes: [[6]]

- name: needle-stops-loyalty-abilities
  source: CR 602.5
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [The Chain Veil, Ajani Goldmane]}
      Bob: {battlefield: [{card: Pithing Needle, chosen: Ajani Goldmane}]}
    actions:
    - activate The Chain Veil
    - activate Ajani Goldmane ability 1
  expect:
    illegal: 2

- name: nissa-enters-with-x-loyalty
  source: CR 107.3m
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - cast Nissa, Steward of Elements x=4
  expect:
    observe: ['Alice.battlefield[Nissa, Steward of Elements].counters[loyalty]']
    outcomes: [[4]]

- name: scarab-god-returns-to-hand
  source: CR 603.7c
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [The Scarab God]}
      Bob: {}
    actions:
    - destroy The Scarab God
    - advance end
  expect:
    observe: [Alice.hand]
    outcomes: [[1]]

- name: an-unknown-milled-card-still-triggers
  source: CR 603.2
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Bloodchief Ascension, counters: {quest: 3}}]}
      Bob: {}
    actions:
    - Bob mills 2
  expect:
    observe: [Bob.life]
    outcomes: [[20], [18], [16]]

- name: an-unknown-discarded-card-still-triggers
  source: CR 603.2
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Megrim]}
      Bob: {}
    actions:
    - Bob draws 2
    - cast Mind Rot targeting Bob
  expect:
    observe: [Bob.life]
    outcomes: [[16]]

- name: an-unknown-discard-may-be-a-creature
  source: CR 603.2
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Waste Not]}
      Bob: {}
    actions:
    - Bob draws 2
    - cast Mind Rot targeting Bob
  expect:
    complete: false

- name: an-unknown-discard-is-exiled-and-still-triggers
  source: CR 603.2
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Megrim, Rest in Peace]}
      Bob: {}
    actions:
    - Bob draws 2
    - cast Mind Rot targeting Bob
  expect:
    observe: [Bob.life]
    outcomes: [[16]]

- name: drawing-wakes-no-graveyard-trigger
  source: CR 603.2
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Syr Konrad, the Grim', Blood Artist, Soul Warden]}
      Bob: {}
    actions:
    - draw 2
  expect:
    observe: [Bob.life]
    outcomes: [[20]]

- name: an-aura-returns-itself-from-the-graveyard
  source: CR 400.7f
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Forest, {card: Genju of the Cedars, attached_to: Forest}]}
      Bob: {}
    actions:
    - destroy Forest
  expect:
    observe: [Alice.hand]
    outcomes: [[0], [1]]

- name: conditional-flash-works-in-the-hand
  source: CR 601.3d
  ask: outcomes
  board:
    active: Bob
    players:
      Alice: {battlefield: [Coral Merfolk]}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - Alice casts Crashing Tide targeting Grizzly Bears
  expect:
    observe: [Bob.hand]
    outcomes: [[1]]

- name: a-replaced-amount-keeps-its-duration
  source: CR 614.15
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Festering Newt, Bogbrew Witch]}
      Bob: {battlefield: [Colossal Dreadmaw]}
    actions:
    - destroy Festering Newt
    - advance upkeep
  expect:
    observe: ['Bob.battlefield[Colossal Dreadmaw].power']
    outcomes: [[6]]

- name: a-second-death-is-a-new-object
  source: CR 400.7
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grave Betrayal]}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - destroy Grizzly Bears
    - cast Zombify
  expect:
    illegal: 2

- name: owner-leaves-before-the-return
  source: CR 800.4a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grave Betrayal]}
      Bob: {battlefield: [Grizzly Bears]}
      Carol: {}
    actions:
    - destroy Grizzly Bears
    - Bob concedes
    - advance end
  expect:
    observe: [Alice.battlefield]
    outcomes: [[1]]

- name: stifled-first-trigger-makes-no-delayed-one
  source: CR 603.7a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grave Betrayal]}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - destroy Grizzly Bears hold
    - Bob casts Stifle
    - advance end
  expect:
    observe: [Alice.battlefield]
    outcomes: [[1]]

- name: a-creature-killed-by-an-end-step-trigger-waits
  source: CR 513.2
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grave Betrayal]}
      Bob: {battlefield: [Ball Lightning]}
    actions:
    - advance end
  expect:
    observe: [Alice.battlefield, Bob.graveyard]
    outcomes: [[1, 1]]

- name: time-stop-skips-the-end-step
  source: CR 724.1
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grave Betrayal]}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - destroy Grizzly Bears
    - cast Time Stop
    - advance main1
  expect:
    observe: [Alice.battlefield, Bob.graveyard]
    outcomes: [[1, 1]]

- name: exiled-instead-never-triggers
  source: CR 614.6
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grave Betrayal, Leyline of the Void]}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - destroy Grizzly Bears hold
  expect:
    observe: [stack]
    outcomes: [[0]]

- name: the-same-target-twice-is-illegal
  source: CR 115.3
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: 'Liliana, the Necromancer', counters: {loyalty: 8}}]}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - activate Liliana, the Necromancer ability 3 targeting Grizzly Bears, Grizzly Bears
  expect:
    illegal: 1

- name: protection-from-black-stops-liliana
  source: CR 702.16b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: 'Liliana, the Necromancer', counters: {loyalty: 8}}]}
      Bob: {battlefield: [White Knight]}
    actions:
    - activate Liliana, the Necromancer ability 3 targeting White Knight
  expect:
    illegal: 1

- name: a-destroyed-token-cannot-be-chosen
  source: CR 111.7
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: 'Liliana, the Necromancer', counters: {loyalty: 8}}]}
      Bob: {battlefield: [{card: 1/1 white Soldier creature, token: true}]}
    actions:
    - activate Liliana, the Necromancer ability 3 targeting Soldier
  expect:
    observe: [Alice.battlefield]
    outcomes: [[1]]

- name: ground-seal-stops-the-second-ability
  source: CR 601.2c
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: 'Liliana, the Necromancer', counters: {loyalty: 8}}], graveyard: [Grizzly Bears]}
      Bob: {battlefield: [Ground Seal]}
    actions:
    - activate Liliana, the Necromancer ability 2
  expect:
    illegal: 1

- name: curse-goes-when-its-owner-leaves
  source: CR 800.4a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {}
      Carol: {battlefield: [{card: Curse of Inertia, attached_to: Bob}]}
    actions:
    - Carol concedes
    - attack Bob with Grizzly Bears hold
  expect:
    observe: [stack]
    outcomes: [[0]]

- name: true-name-protection-sheds-a-curse
  source: CR 702.16k
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Curse of Inertia, attached_to: Bob}]}
      Bob: {hand: [Absolute Virtue]}
    actions:
    - Bob enters Absolute Virtue
  expect:
    observe: ['Alice.graveyard[Curse of Inertia]']
    outcomes: [[1]]

- name: orb-on-the-stack-cannot-target-its-controller
  source: CR 702.11c
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Curse of Inertia, attached_to: Bob}]}
      Bob: {battlefield: [Witchbane Orb]}
    actions:
    - advance main1
  expect:
    observe: ['Alice.battlefield[Curse of Inertia]']
    outcomes: [[1]]
