# Continuous effects: layers, timestamps and dependency. Model-labelled.

- name: an-anthem-helps-only-its-controllers-creatures
  source: CR 613.4c
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Glorious Anthem, Grizzly Bears]}
      Bob: {battlefield: [Hill Giant]}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].power', 'Alice.battlefield[Grizzly Bears].toughness', 'Bob.battlefield[Hill Giant].power', 'Bob.battlefield[Hill Giant].toughness']
    outcomes: [[3, 3, 3, 3]]

- name: colour-changes-before-the-anthem-looks
  source: CR 613.5
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Honor of the Pure, Savannah Lions, Elite Vanguard]}
      Bob: {}
    actions:
      - {cast: Crimson Wisps, targets: [Savannah Lions]}
  expect:
    observe: ['Alice.battlefield[Savannah Lions].power', 'Alice.battlefield[Savannah Lions].toughness', 'Alice.battlefield[Elite Vanguard].power', 'Alice.battlefield[Elite Vanguard].toughness']
    outcomes: [[2, 1, 3, 2]]

- name: setting-comes-before-bonuses-and-counters
  source: CR 613.4
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Hill Giant, counters: {+1/+1: 1}}, Glorious Anthem]}
      Bob: {}
    actions:
      - {cast: Giant Growth, targets: [Hill Giant]}
      - {cast: Turn to Frog, targets: [Hill Giant]}
  expect:
    observe: ['Alice.battlefield[Hill Giant].power', 'Alice.battlefield[Hill Giant].toughness', 'Alice.battlefield[Hill Giant].subtypes', 'Alice.battlefield[Hill Giant].colors']
    outcomes: [[6, 6, [Frog], [U]]]

- name: switching-comes-last
  source: CR 613.4d
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Horned Turtle]}
      Bob: {}
    actions:
      - {cast: Twisted Image, targets: [Horned Turtle]}
      - {cast: Titan's Strength, targets: [Horned Turtle]}
  expect:
    observe: ['Alice.battlefield[Horned Turtle].power', 'Alice.battlefield[Horned Turtle].toughness']
    outcomes: [[5, 4]]

- name: two-switches-cancel
  source: CR 613.4d
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Horned Turtle]}
      Bob: {}
    actions:
      - {cast: Twisted Image, targets: [Horned Turtle]}
      - {cast: Twisted Image, targets: [Horned Turtle]}
  expect:
    observe: ['Alice.battlefield[Horned Turtle].power', 'Alice.battlefield[Horned Turtle].toughness']
    outcomes: [[1, 4]]

- name: counters-of-several-kinds-add-up
  source: CR 122.1a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Hill Giant, counters: {+1/+0: 2, -0/-1: 1, +2/+2: 1}}]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Hill Giant].power', 'Alice.battlefield[Hill Giant].toughness']
    outcomes: [[7, 4]]

- name: power-is-exact-at-any-size
  source: CR 122.1a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 1099511627776}}, Glorious Anthem]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].power', 'Alice.battlefield[Grizzly Bears].toughness']
    outcomes: [[1099511627779, 1099511627779]]

- name: humility-after-opalescence
  source: CR 613.6, 613.7
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Opalescence, Humility, Glorious Anthem]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Humility].power', 'Alice.battlefield[Humility].toughness', 'Alice.battlefield[Glorious Anthem].power', 'Alice.battlefield[Glorious Anthem].toughness']
    outcomes: [[1, 1, 1, 1]]

- name: opalescence-after-humility
  source: CR 613.6, 613.7
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Humility, Opalescence, Glorious Anthem]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Humility].power', 'Alice.battlefield[Humility].toughness', 'Alice.battlefield[Glorious Anthem].power', 'Alice.battlefield[Glorious Anthem].toughness', 'Alice.battlefield[Opalescence].types']
    outcomes: [[4, 4, 3, 3, [Enchantment]]]

- name: humility-between-two-opalescences
  source: CR 613.7
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Opalescence}, Humility]}
      Bob: {battlefield: [Opalescence]}
  expect:
    observe: ['Alice.battlefield[Humility].power', 'Alice.battlefield[Humility].toughness', 'Alice.battlefield[Opalescence].power', 'Alice.battlefield[Opalescence].toughness', 'Bob.battlefield[Opalescence].power', 'Bob.battlefield[Opalescence].toughness']
    outcomes: [[4, 4, 4, 4, 1, 1]]

- name: humility-removes-a-lords-bonus
  source: CR 613.1f
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Elvish Archdruid, Llanowar Elves]}
      Bob: {battlefield: [Humility]}
  expect:
    observe: ['Alice.battlefield[Llanowar Elves].power', 'Alice.battlefield[Llanowar Elves].toughness']
    outcomes: [[1, 1]]

- name: a-type-change-outlasts-its-ability
  source: CR 613.6
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Magus of the Moon, Mutavault]}
      Bob: {battlefield: [Humility]}
  expect:
    observe: ['Alice.battlefield[Mutavault].subtypes', 'Alice.battlefield[Magus of the Moon].power', 'Alice.battlefield[Magus of the Moon].toughness']
    outcomes: [[[Mountain], 1, 1]]

- name: urborg-waits-for-blood-moon
  source: CR 613.8a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Urborg, Tomb of Yawgmoth', Forest, Blood Moon]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Forest].subtypes', 'Alice.battlefield[Urborg, Tomb of Yawgmoth].subtypes']
    outcomes: [[[Forest], [Mountain]]]

- name: dependency-ignores-timestamps
  source: CR 613.8b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Blood Moon, 'Urborg, Tomb of Yawgmoth', Forest]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Forest].subtypes', 'Alice.battlefield[Urborg, Tomb of Yawgmoth].subtypes']
    outcomes: [[[Forest], [Mountain]]]

- name: independent-land-types-go-by-timestamp
  source: CR 613.7
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Prismatic Omen, Mutavault, Blood Moon]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Mutavault].subtypes']
    outcomes: [[[Mountain]]]

- name: a-later-addition-keeps-the-set-type
  source: CR 613.7
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Blood Moon, Mutavault, Prismatic Omen]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Mutavault].subtypes']
    outcomes: [[[Plains, Island, Swamp, Mountain, Forest]]]

- name: a-later-effect-widens-an-earlier-one
  source: CR 613.8a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Kormus Bell, Plains, 'Urborg, Tomb of Yawgmoth']}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Plains].power', 'Alice.battlefield[Plains].toughness', 'Alice.battlefield[Plains].colors']
    outcomes: [[1, 1, [B]]]

- name: a-chain-of-dependencies
  source: CR 613.8b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [March of the Machines, Glorious Anthem, Mycosynth Lattice]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Glorious Anthem].power', 'Alice.battlefield[Glorious Anthem].toughness', 'Alice.battlefield[Mycosynth Lattice].power', 'Alice.battlefield[Mycosynth Lattice].toughness']
    outcomes: [[4, 4, 7, 7]]

- name: ashaya-under-blood-moon
  source: CR 305.7, 613.8a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Blood Moon, {card: 'Ashaya, Soul of the Wild', counters: {+1/+1: 1}}, Grizzly Bears]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Ashaya, Soul of the Wild].power', 'Alice.battlefield[Ashaya, Soul of the Wild].toughness', 'Alice.battlefield[Grizzly Bears].subtypes']
    outcomes: [[1, 1, [Bear, Mountain]]]

- name: a-loop-goes-by-timestamp
  source: CR 613.8b
  ask: outcomes
  board:
    cards: [{name: Tide, type_line: Enchantment, oracle_text: All Islands are Swamps.}, {name: Ebb, type_line: Enchantment, oracle_text: All Swamps are Islands.}]
    players:
      Alice: {battlefield: [Tide, Ebb, Island, Swamp]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Island].subtypes', 'Alice.battlefield[Swamp].subtypes']
    outcomes: [[[Island], [Island]]]

- name: a-loop-the-other-way-round
  source: CR 613.8b
  ask: outcomes
  board:
    cards: [{name: Tide, type_line: Enchantment, oracle_text: All Islands are Swamps.}, {name: Ebb, type_line: Enchantment, oracle_text: All Swamps are Islands.}]
    players:
      Alice: {battlefield: [Ebb, Tide, Island, Swamp]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Island].subtypes', 'Alice.battlefield[Swamp].subtypes']
    outcomes: [[[Swamp], [Swamp]]]

- name: dependency-is-judged-on-the-board
  source: CR 613.8a
  ask: outcomes
  board:
    cards: [{name: Tide, type_line: Enchantment, oracle_text: All Islands are Swamps.}, {name: Ebb, type_line: Enchantment, oracle_text: All Swamps are Islands.}]
    players:
      Alice: {battlefield: [Tide, Ebb, Swamp]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Swamp].subtypes']
    outcomes: [[[Swamp]]]

- name: control-of-a-control-aura
  source: CR 613.8a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Control Magic, attached_to: Grizzly Bears}]}
      Bob: {battlefield: [Grizzly Bears, {card: Confiscate, attached_to: Control Magic}]}
  expect:
    observe: ['Bob.battlefield[Grizzly Bears]', 'Bob.battlefield[Control Magic]']
    outcomes: [[1, 1]]

- name: a-stolen-anthem-changes-sides
  source: CR 613.1b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, {card: Confiscate, attached_to: Glorious Anthem}]}
      Bob: {battlefield: [Glorious Anthem, Hill Giant]}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].power', 'Alice.battlefield[Grizzly Bears].toughness', 'Bob.battlefield[Hill Giant].power', 'Bob.battlefield[Hill Giant].toughness']
    outcomes: [[3, 3, 3, 3]]

- name: control-ends-with-the-turn
  source: CR 611.2a
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
      - {cast: Act of Treason, targets: [Grizzly Bears]}
      - {advance: upkeep}
  expect:
    observe: ['Bob.battlefield[Grizzly Bears]']
    outcomes: [[1]]

- name: an-exchange-of-control
  source: CR 701.12b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {battlefield: [Hill Giant]}
    actions:
      - {cast: Switcheroo, targets: [Grizzly Bears, Hill Giant]}
  expect:
    observe: ['Bob.battlefield[Grizzly Bears]', 'Alice.battlefield[Hill Giant]']
    outcomes: [[1, 1]]

- name: for-as-long-as-ends-with-the-source
  source: CR 611.2b
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
      - {enter: Sower of Temptation}
      - {destroy: Sower of Temptation}
  expect:
    observe: ['Bob.battlefield[Grizzly Bears]']
    outcomes: [[1]]

- name: for-as-long-as-may-never-start
  source: CR 611.2b
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
      - {enter: Sower of Temptation, hold: true}
      - {destroy: Sower of Temptation}
  expect:
    observe: ['Bob.battlefield[Grizzly Bears]']
    outcomes: [[1]]

- name: a-resolved-effect-fixes-its-objects
  source: CR 611.2c
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {}
    actions:
      - {cast: Overrun}
      - {enter: Hill Giant}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].power', 'Alice.battlefield[Grizzly Bears].toughness', 'Alice.battlefield[Hill Giant].power', 'Alice.battlefield[Hill Giant].toughness']
    outcomes: [[5, 5, 3, 3]]

- name: a-resolved-effect-fixes-its-numbers
  source: CR 608.2h
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {}
    actions:
      - {enter: Craterhoof Behemoth}
      - {enter: Hill Giant}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].power', 'Alice.battlefield[Grizzly Bears].toughness']
    outcomes: [[4, 4]]

- name: a-defined-size-follows-the-game
  source: CR 604.3
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Tarmogoyf], graveyard: [Forest, Ornithopter]}
      Bob: {graveyard: [Shock]}
  expect:
    observe: ['Alice.battlefield[Tarmogoyf].power', 'Alice.battlefield[Tarmogoyf].toughness']
    outcomes: [[4, 5]]

- name: unknown-cards-leave-a-count-open
  source: CR 604.3
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Tarmogoyf]}
      Bob: {}
    actions:
      - {mill: 1}
  expect:
    complete: false

- name: unknown-cards-still-count-as-cards
  source: CR 604.3
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Maro], hand: [Forest]}
      Bob: {}
    actions:
      - {draw: 2}
  expect:
    observe: ['Alice.battlefield[Maro].power', 'Alice.battlefield[Maro].toughness']
    outcomes: [[3, 3]]

- name: a-changeling-is-every-creature-type
  source: CR 702.73a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Woodland Changeling, Elvish Archdruid, Goblin King]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Woodland Changeling].power', 'Alice.battlefield[Woodland Changeling].toughness']
    outcomes: [[4, 4]]

- name: a-new-creature-type-ends-changeling
  source: CR 205.1a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Woodland Changeling, Elvish Archdruid]}
      Bob: {}
    actions:
      - {cast: Turn to Frog, targets: [Woodland Changeling]}
  expect:
    observe: ['Alice.battlefield[Woodland Changeling].power', 'Alice.battlefield[Woodland Changeling].toughness']
    outcomes: [[1, 1]]

- name: an-animated-land-keeps-its-types
  source: CR 205.1b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Mutavault, Goblin King]}
      Bob: {}
    actions:
      - {activate: Mutavault, ability: 2}
  expect:
    observe: ['Alice.battlefield[Mutavault].power', 'Alice.battlefield[Mutavault].toughness', 'Alice.battlefield[Mutavault].types']
    outcomes: [[3, 3, [Creature, Land]]]

- name: subtypes-go-with-their-type
  source: CR 205.1a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, {card: Song of the Dryads, attached_to: Grizzly Bears}]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].types', 'Alice.battlefield[Grizzly Bears].subtypes', 'Alice.battlefield[Grizzly Bears].colors', 'Alice.battlefield[Grizzly Bears].power']
    outcomes: [[[Land], [Forest], [], null]]

- name: other-abilities-spares-those-of-the-same-effect
  source: CR 613.1f
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Serra Angel, {card: Darksteel Mutation, attached_to: Serra Angel}]}
      Bob: {}
    actions:
      - {destroy: Serra Angel}
  expect:
    observe: ['Alice.battlefield[Serra Angel].types', 'Alice.battlefield[Serra Angel].power']
    outcomes: [[[Artifact, Creature], 0]]

- name: a-god-without-devotion
  source: CR 700.5
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Heliod, God of the Sun', Serra Angel]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Heliod, God of the Sun].types', 'Alice.battlefield[Heliod, God of the Sun].subtypes']
    outcomes: [[[Enchantment], []]]

- name: a-god-with-devotion
  source: CR 700.5
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Heliod, God of the Sun', Serra Angel, Kitchen Finks]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Heliod, God of the Sun].power']
    outcomes: [[5]]

- name: the-later-of-gain-and-loss-wins
  source: CR 613.9
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Favorable Winds, Grizzly Bears, {card: Flight, attached_to: Grizzly Bears}, Gravity Sphere, Hill Giant, {card: Flight, attached_to: Hill Giant}]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].power', 'Alice.battlefield[Grizzly Bears].toughness', 'Alice.battlefield[Hill Giant].power', 'Alice.battlefield[Hill Giant].toughness']
    outcomes: [[2, 2, 4, 4]]

- name: a-keyword-counter-grants-its-keyword
  source: CR 122.1b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Favorable Winds, {card: Grizzly Bears, counters: {flying: 1}}]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].power', 'Alice.battlefield[Grizzly Bears].toughness']
    outcomes: [[3, 3]]

- name: a-granted-static-ability-applies
  source: CR 613.7a
  ask: outcomes
  board:
    cards: [{name: Muster, type_line: Enchantment, oracle_text: Creatures you control have "Other creatures you control get +1/+0."}]
    players:
      Alice: {battlefield: [Muster, Grizzly Bears, Hill Giant]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].power', 'Alice.battlefield[Grizzly Bears].toughness']
    outcomes: [[3, 2]]

- name: each-object-counts-its-own-attachments
  source: CR 613.4c
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Bruenor Battlehammer, Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}, Hill Giant]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].power', 'Alice.battlefield[Grizzly Bears].toughness', 'Alice.battlefield[Hill Giant].power', 'Alice.battlefield[Hill Giant].toughness']
    outcomes: [[6, 2, 3, 3]]

- name: an-ability-that-works-from-the-graveyard
  source: CR 113.6b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Favorable Winds, Grizzly Bears, Island], graveyard: [Wonder]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].power', 'Alice.battlefield[Grizzly Bears].toughness']
    outcomes: [[3, 3]]

- name: a-party-needs-different-creatures
  source: CR 700.8
  ask: outcomes
  board:
    cards: [{name: Roster, type_line: Creature — Wall, oracle_text: This creature gets +1/+1 for each creature in your party., power: '1', toughness: '1'}]
    players:
      Alice: {battlefield: [Roster, Woodland Changeling, Prodigal Sorcerer, Fugitive Wizard]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Roster].power', 'Alice.battlefield[Roster].toughness']
    outcomes: [[3, 3]]

- name: a-token-copy-ignores-counters-and-effects
  source: CR 707.2
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}]}
      Bob: {}
    actions:
      - {cast: Giant Growth, targets: [Grizzly Bears]}
      - {cast: Cackling Counterpart, targets: [Grizzly Bears]}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].power']
    outcomes: [[[2, 7]]]

- name: becoming-a-copy-lasts-for-its-duration
  source: CR 707.4
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Mirage Mirror, Hill Giant]}
      Bob: {}
    actions:
      - {activate: Mirage Mirror, targets: [Hill Giant]}
  expect:
    observe: ['Alice.battlefield[Hill Giant]']
    outcomes: [[2]]

- name: a-copy-effect-wears-off
  source: CR 707.4
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Mirage Mirror, Hill Giant]}
      Bob: {}
    actions:
      - {activate: Mirage Mirror, targets: [Hill Giant]}
      - {advance: upkeep}
  expect:
    observe: ['Alice.battlefield[Hill Giant]']
    outcomes: [[1]]

- name: the-size-of-a-token-is-fixed
  source: CR 111.3
  ask: outcomes
  board:
    cards: [{name: Seed, type_line: Artifact, oracle_text: '{T}: Create an X/X green Elemental creature token, where X is the number of lands you control.'}]
    players:
      Alice: {battlefield: [2 Forest, Seed]}
      Bob: {}
    actions:
      - {activate: Seed}
      - {enter: Island}
  expect:
    observe: ['Alice.battlefield[Elemental].power', 'Alice.battlefield[Elemental].toughness']
    outcomes: [[2, 2]]

- name: each-shared-type-counts-the-others
  source: CR 205.3
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Coat of Arms, 2 Llanowar Elves, Woodland Changeling, Grizzly Bears, Ornithopter]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Llanowar Elves].power', 'Alice.battlefield[Woodland Changeling].power', 'Alice.battlefield[Grizzly Bears].power']
    outcomes: [[[3, 3], 6, 3]]

- name: an-effect-can-reach-cards-elsewhere
  source: CR 611.3
  ask: outcomes
  board:
    cards: [{name: Tally, type_line: Creature — Wall, oracle_text: This creature gets +1/+1 for each Goblin card in your graveyard., power: '1', toughness: '1'}]
    players:
      Alice: {battlefield: [{card: Conspiracy, chosen: Goblin}, Tally], graveyard: [Grizzly Bears, Forest]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Tally].power', 'Alice.battlefield[Tally].toughness']
    outcomes: [[2, 2]]

- name: a-defining-ability-applies-first
  source: CR 613.3
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Darkest Hour, Transguild Courier]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Transguild Courier].colors']
    outcomes: [[[B]]]

- name: mana-abilities-can-be-spared
  source: CR 605.1a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Blood Sun, Mutavault]}
      Bob: {}
    actions:
      - {tap: Mutavault}
  expect:
    observe: [Alice.pool]
    outcomes: [['{C}']]

- name: other-abilities-are-not-spared
  source: CR 605.1a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Blood Sun]}
      Bob: {}
    actions:
      - {play: Izzet Boilerworks}
  expect:
    observe: ['Alice.battlefield[Izzet Boilerworks].tapped']
    outcomes: [[false]]

- name: a-negative-x-counts-as-zero
  source: CR 107.1b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Chameleon Colossus, {card: Sensory Deprivation, attached_to: Chameleon Colossus}, {card: Sensory Deprivation, attached_to: Chameleon Colossus}]}
      Bob: {}
    actions:
      - {activate: Chameleon Colossus}
  expect:
    observe: ['Alice.battlefield[Chameleon Colossus].power', 'Alice.battlefield[Chameleon Colossus].toughness']
    outcomes: [[-2, 4]]

- name: other-means-other-than-the-bearer
  source: CR 109.1
  ask: outcomes
  board:
    cards: [{name: Banner, type_line: Artifact — Equipment, oracle_text: Equipped creature gets +1/+1 for each other creature you control.}]
    players:
      Alice: {battlefield: [Grizzly Bears, Hill Giant, {card: Banner, attached_to: Grizzly Bears}]}
      Bob: {}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].power', 'Alice.battlefield[Grizzly Bears].toughness']
    outcomes: [[3, 3]]

- name: a-player-can-have-hexproof
  source: CR 613.10
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Leyline of Sanctity]}
    actions:
      - {cast: Shock, targets: [Bob]}
  expect:
    illegal: 1
