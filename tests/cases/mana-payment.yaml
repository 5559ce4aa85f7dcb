# Pools, payment, and actions that really pay. The expected answers are model-labelled.

- name: cradle-is-tapped-before-the-altar
  source: CR 605.3a
  why: The Cradle counts both creatures, which are then sacrificed.
  ask: mana
  board:
    players:
      Alice: {battlefield: [Gaea's Cradle, 2 Grizzly Bears, Ashnod's Altar]}
      Bob: {}
  expect: {pools: ['{G}{G}{C}{C}{C}{C}']}

- name: nykthos-loses-devotion-to-its-starter
  source: CR 700.5
  why: A Tusker must go to pay the {2}; the other one gives a devotion of two, and goes afterwards.
  ask: mana
  board:
    players:
      Alice: {battlefield: ['Nykthos, Shrine to Nyx', 2 Kalonian Tusker, Ashnod's Altar]}
      Bob: {}
  expect: {pools: ['{G}{G}{C}{C}', '{C}{C}{C}{C}{C}']}

- name: sacrificing-the-sphere-frees-the-tomb
  source: CR 106.12b
  why: With Damping Sphere gone, Ancient Tomb adds two again.
  ask: mana
  board:
    players:
      Alice: {battlefield: [Ancient Tomb, Damping Sphere, Krark-Clan Ironworks]}
      Bob: {}
  expect: {pools: ['{C}{C}{C}{C}{C}{C}']}

- name: ironworks-leaves-last
  source: CR 605.3a
  why: With or without the Signet, all three artifacts are then sacrificed.
  ask: mana
  board:
    players:
      Alice: {battlefield: [Krark-Clan Ironworks, Sol Ring, Azorius Signet]}
      Bob: {}
  expect: {pools: ['{W}{U}{C}{C}{C}{C}{C}{C}{C}', '{C}{C}{C}{C}{C}{C}{C}{C}']}

- name: opal-before-the-petals
  source: CR 602.5
  why: Mox Opal is tapped while there are still three artifacts.
  ask: mana
  board:
    players:
      Alice: {battlefield: [Mox Opal, Ornithopter, Lotus Petal]}
      Bob: {}
  expect: {pools: ['{W}{W}', '{W}{U}', '{W}{B}', '{W}{R}', '{W}{G}', '{U}{U}', '{U}{B}', '{U}{R}', '{U}{G}', '{B}{B}', '{B}{R}', '{B}{G}', '{R}{R}', '{R}{G}', '{G}{G}']}

- name: drum-competes-for-the-elf
  source: CR 118.10
  why: 'The Elves are tapped once: for green, or for the Drum.'
  ask: mana
  board:
    players:
      Alice: {battlefield: [Springleaf Drum, Llanowar Elves]}
      Bob: {}
  expect: {pools: ['{W}', '{U}', '{B}', '{R}', '{G}']}

- name: heritage-druid-with-many-elves
  source: CR 118.10
  why: Twelve Elves make four groups of three.
  ask: mana
  board:
    players:
      Alice: {battlefield: [Heritage Druid, {card: 1/1 green Elf creature, token: true, count: 11}]}
      Bob: {}
  expect: {pools: ['{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}{G}']}

- name: ogre-spends-all-the-life
  source: CR 119.4
  why: Ten life pays for three activations.
  ask: mana
  board:
    players:
      Alice: {life: 10, battlefield: [Treasonous Ogre]}
      Bob: {}
  expect: {pools: ['{R}{R}{R}']}

- name: wall-of-roots-once-each-turn
  source: CR 602.5b
  why: The Wall adds one mana a turn.
  ask: mana
  board:
    players:
      Alice: {battlefield: [Wall of Roots]}
      Bob: {}
  expect: {pools: ['{G}']}

- name: wall-of-roots-already-used
  source: CR 602.5b
  why: Its one activation has gone into the pool.
  ask: mana
  board:
    players:
      Alice: {battlefield: [Wall of Roots]}
      Bob: {}
    actions: [{activate: Wall of Roots}]
  expect: {pools: ['{G}']}

- name: storage-land-gives-its-counters
  source: CR 107.3a
  why: X can be all three counters.
  ask: mana
  board:
    players:
      Alice: {battlefield: [{card: Hollow Trees, counters: {storage: 3}}]}
      Bob: {}
  expect: {pools: ['{G}{G}{G}']}

- name: mine-counters-run-out
  source: CR 605.3b
  why: The last counter gives one mana.
  ask: mana
  board:
    players:
      Alice: {battlefield: [{card: Peat Bog, counters: {depletion: 1}}]}
      Bob: {}
  expect: {pools: ['{B}{B}']}

- name: priest-reads-what-was-sacrificed
  source: CR 608.2h
  why: The Crawler is tapped, then sacrificed for its mana value.
  ask: mana
  board:
    players:
      Alice: {battlefield: [Priest of Yawgmoth, Hedron Crawler]}
      Bob: {}
  expect: {pools: ['{B}{B}{C}']}

- name: high-tide-counts
  source: CR 605.1b
  why: The delayed trigger doubles each Island.
  ask: mana
  board:
    players:
      Alice: {battlefield: [2 Island]}
      Bob: {}
    actions: [{cast: High Tide}]
  expect: {pools: ['{U}{U}{U}{U}']}

- name: pili-pala-loops-under-reflection
  source: CR 732.2
  why: Each tap gives two mana, and each untap costs one in all.
  ask: mana
  board:
    players:
      Alice: {battlefield: [Pili-Pala, {card: Paradise Mantle, attached_to: Pili-Pala}, Mana Reflection, Forest]}
      Bob: {}
  expect: {pools: [], unbounded: true}

- name: pili-pala-breaks-even
  source: CR 732.2
  why: Without a doubler, untapping costs what the tap gives.
  ask: mana
  board:
    players:
      Alice: {battlefield: [Pili-Pala, {card: Paradise Mantle, attached_to: Pili-Pala}]}
      Bob: {}
  expect: {pools: ['{W}', '{U}', '{B}', '{R}', '{G}'], unbounded: false}

- name: many-doublers-stay-exact
  source: CR 106.12b
  why: Forty doublers give 2^40 mana.
  ask: mana
  board:
    players:
      Alice: {battlefield: [Forest, 40 Mana Reflection]}
      Bob: {}
  expect: {pools: ['{G}x1099511627776']}

- name: loop-pays-any-cost
  source: CR 732.2
  why: The loop gains one mana each time round.
  ask: pay
  args: ['{9}{W}{B}']
  board:
    players:
      Alice: {battlefield: [Pili-Pala, {card: Paradise Mantle, attached_to: Pili-Pala}, Mana Reflection]}
      Bob: {}
  expect: {payable: true}

- name: two-spells-share-the-lands
  source: CR 601.2h
  why: The Mountain pays for the Bolt and the Islands for Counterspell.
  ask: pay
  args: [Lightning Bolt, Counterspell]
  board:
    players:
      Alice: {battlefield: [2 Island, Mountain]}
      Bob: {}
  expect: {payable: true}

- name: two-spells-one-land-short
  source: CR 601.2h
  why: The dual land pays only once.
  ask: pay
  args: [Lightning Bolt, Counterspell]
  board:
    players:
      Alice: {battlefield: [Island, Volcanic Island]}
      Bob: {}
  expect: {payable: false}

- name: treasure-is-not-spent-twice
  source: CR 118.10
  why: The Treasure pays for mana or for the additional cost, not both.
  ask: pay
  args: [Deadly Dispute]
  board:
    players:
      Alice: {battlefield: [Swamp, {card: Treasure, token: true, count: 1}]}
      Bob: {}
  expect: {payable: false}

- name: second-treasure-pays-the-extra-cost
  source: CR 118.8
  why: One Treasure is mana and the other is the additional cost.
  ask: pay
  args: [Deadly Dispute]
  board:
    players:
      Alice: {battlefield: [Swamp, {card: Treasure, token: true, count: 2}]}
      Bob: {}
  expect: {payable: true}

- name: delve-exiles-the-graveyard
  source: CR 702.66a
  why: Six cards pay the generic part.
  ask: pay
  args: [Gurmag Angler]
  board:
    players:
      Alice: {battlefield: [Swamp], graveyard: [6 Forest]}
      Bob: {}
  expect: {payable: true}

- name: delve-one-card-short
  source: CR 702.66a
  why: Five cards and a Swamp are six of seven.
  ask: pay
  args: [Gurmag Angler]
  board:
    players:
      Alice: {battlefield: [Swamp], graveyard: [5 Forest]}
      Bob: {}
  expect: {payable: false}

- name: delve-uses-the-sacrificed-petal
  source: CR 601.2g
  why: The Petal is in the graveyard by the time that costs are paid.
  ask: pay
  args: [Gurmag Angler]
  board:
    players:
      Alice: {battlefield: [Lotus Petal], graveyard: [5 Forest]}
      Bob: {}
  expect: {payable: true}

- name: improvise-taps-artifacts
  source: CR 702.126a
  why: Three artifacts pay {3}.
  ask: pay
  args: [Reverse Engineer]
  board:
    players:
      Alice: {battlefield: [2 Island, 3 Ornithopter]}
      Bob: {}
  expect: {payable: true}

- name: convoke-pays-a-colour
  source: CR 702.51a
  why: A new green creature can pay {G}.
  ask: pay
  args: [Pack's Favor]
  board:
    players:
      Alice: {battlefield: [2 Plains, {card: Grizzly Bears, new: true}]}
      Bob: {}
  expect: {payable: true}

- name: affinity-is-locked-in-before-treasures-go
  source: CR 601.2f
  why: Two Treasures take {2} off, and then pay {2}.
  ask: pay
  args: [Frogmite]
  board:
    players:
      Alice: {battlefield: [{card: Treasure, token: true, count: 2}]}
      Bob: {}
  expect: {payable: true}

- name: lattice-lets-any-mana-pay
  source: CR 609.4b
  why: Forests pay for blue symbols.
  ask: pay
  args: [Counterspell]
  board:
    players:
      Alice: {battlefield: [2 Forest]}
      Bob: {battlefield: [Mycosynth Lattice]}
  expect: {payable: true}

- name: lattice-does-not-make-colourless
  source: CR 107.4c
  why: Colourless is not a colour.
  ask: pay
  args: ['{C}']
  board:
    players:
      Alice: {battlefield: [Forest]}
      Bob: {battlefield: [Mycosynth Lattice]}
  expect: {payable: false}

- name: snow-needs-a-snow-source
  source: CR 107.4h
  why: A plain Forest is not snow.
  ask: pay
  args: ['{S}']
  board:
    players:
      Alice: {battlefield: [Forest]}
      Bob: {}
  expect: {payable: false}

- name: restricted-mana-does-not-pay-a-bare-cost
  source: CR 106.6
  why: The Workshop pays only for artifact spells.
  ask: pay
  args: ['{1}']
  board:
    players:
      Alice: {battlefield: [Mishra's Workshop]}
      Bob: {}
  expect: {payable: false}

- name: cavern-for-another-type
  source: CR 106.6
  why: The Bear is not an Elf, so only the colourless mana counts.
  ask: pay
  args: [Grizzly Bears]
  board:
    players:
      Alice: {battlefield: [{card: Cavern of Souls, chosen: Elf}, Wastes]}
      Bob: {}
  expect: {payable: false}

- name: powerstone-starts-a-signet
  source: CR 106.6
  why: Its mana may pay for an ability.
  ask: pay
  args: [Savannah Lions]
  board:
    players:
      Alice: {battlefield: [{card: Powerstone, token: true}, Azorius Signet]}
      Bob: {}
  expect: {payable: true}

- name: phyrexian-life-to-exactly-zero
  source: CR 119.4
  why: Four life pays for two symbols.
  ask: pay
  args: [Dismember]
  board:
    players:
      Alice: {life: 4, battlefield: [Wastes]}
      Bob: {}
  expect: {payable: true}

- name: painland-damage-comes-before-life
  source: CR 601.2h
  why: The Tomb leaves three life, which pays for only one symbol.
  ask: pay
  args: [Dismember]
  board:
    players:
      Alice: {life: 5, battlefield: [Ancient Tomb]}
      Bob: {}
  expect: {payable: false}

- name: sphere-taxes-the-second-spell
  source: CR 601.2f
  why: One earlier spell adds {1}.
  ask: pay
  args: [Lightning Bolt]
  board:
    players:
      Alice: {battlefield: [Mountain]}
      Bob: {battlefield: [Damping Sphere]}
    actions: [{cast: Ornithopter}]
  expect: {payable: false}

- name: edgewalker-reduces-only-colours
  source: CR 118.7
  why: Edgewalker takes {W} off {1}{W}, and the {1} stays.
  ask: pay
  args: [Samite Healer]
  board:
    players:
      Alice: {battlefield: [Edgewalker]}
      Bob: {}
  expect: {payable: false}

- name: coloured-increase
  source: CR 601.2f
  why: Derelor adds {B} to a black spell.
  ask: pay
  args: [Dark Ritual]
  board:
    players:
      Alice: {battlefield: [Derelor, Swamp, Forest]}
      Bob: {}
  expect: {payable: false}

- name: diamond-discards-the-spell
  source: CR 602.5e
  why: It needs priority, so the card would still be in the hand.
  ask: pay
  args: [Dark Ritual]
  board:
    players:
      Alice: {hand: [Dark Ritual], battlefield: [Lion's Eye Diamond]}
      Bob: {}
  expect: {payable: false}

- name: diamond-pays-for-a-commander
  source: CR 602.5e
  why: The commander is not discarded.
  ask: pay
  args: ['Isamaru, Hound of Konda']
  board:
    players:
      Alice: {command: ['Isamaru, Hound of Konda'], battlefield: [Lion's Eye Diamond]}
      Bob: {}
  expect: {payable: true}

- name: no-mana-cost-is-unpayable
  source: CR 118.6
  why: It has no mana cost.
  ask: pay
  args: [Lotus Bloom]
  board:
    players:
      Alice: {battlefield: [3 Forest]}
      Bob: {}
  expect: {payable: false}

- name: large-mix-pays-many-colours
  source: CR 106.1a
  why: Selvala gives twelve mana in any colours.
  ask: pay
  args: ['{W}{W}{U}{U}{B}{B}{R}{R}{G}{G}']
  board:
    players:
      Alice: {battlefield: ['Selvala, Heart of the Wilds', Forest, 'Ghalta, Primal Hunger']}
      Bob: {}
  expect: {payable: true}

- name: cast-pays-in-every-way
  source: CR 601.2g
  why: The Forest and either other land pay.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Forest, Island, Swamp]}
      Bob: {}
    actions: [{cast: Grizzly Bears, pay: true}]
  expect: {observe: ['Alice.battlefield[Island].tapped', 'Alice.battlefield[Swamp].tapped', Alice.pool], outcomes: [[true, false, ''], [false, true, '']]}

- name: cast-without-the-mana
  source: CR 601.2h
  why: One Forest is too little.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Forest]}
      Bob: {}
    actions: [{cast: Grizzly Bears, pay: true}]
  expect: {illegal: 1}

- name: pool-is-spent-either-way
  source: CR 601.2h
  why: Either floating mana pays {1}.
  ask: outcomes
  board:
    players:
      Alice: {pool: '{W}{G}'}
      Bob: {}
    actions: [{cast: Sol Ring, pay: true}]
  expect: {observe: [Alice.pool], outcomes: [['{W}'], ['{G}']]}

- name: paying-sets-off-triggers
  source: CR 106.12a
  why: Both taps trigger Manabarbs, and the painland hurts too.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Forest, Ancient Tomb]}
      Bob: {battlefield: [Manabarbs]}
    actions: [{cast: Grizzly Bears, pay: true}]
  expect: {observe: [Alice.life, Alice.pool], outcomes: [[16, '{C}']]}

- name: aura-mana-is-added-once
  source: CR 605.4a
  why: The Forest gives exactly the two mana.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Forest, {card: Wild Growth, attached_to: Forest}]}
      Bob: {}
    actions: [{cast: Grizzly Bears, pay: true}]
  expect: {observe: [Alice.pool, 'Alice.battlefield[Grizzly Bears]'], outcomes: [['', 1]]}

- name: a-land-does-not-tap-twice
  source: CR 118.10
  why: Its own mana ability can't pay for its other {T} ability.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Mind Stone]}
      Bob: {}
    actions: [{activate: Mind Stone, ability: 2, pay: true}]
  expect: {illegal: 1}

- name: phyrexian-mana-or-life
  source: CR 107.4f
  why: The Island pays, or two life.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Island], pool: '{C}{C}'}
      Bob: {}
    actions: [{cast: Spined Thopter, pay: true}]
  expect: {observe: [Alice.life, 'Alice.battlefield[Island].tapped'], outcomes: [[20, true], [18, false]]}

- name: convoke-and-treasure-are-carried-out
  source: CR 702.51a
  why: Both Bears are tapped and the Treasure is gone.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [2 Grizzly Bears, {card: Treasure, token: true, count: 1}]}
      Bob: {}
    actions: [{cast: Pack's Favor, pay: true, targets: [Grizzly Bears]}]
  expect: {observe: ['Alice.battlefield[Grizzly Bears].tapped', 'Alice.battlefield[Treasure]'], outcomes: [[[true, true], 0]]}

- name: every-affordable-x
  source: CR 107.3a
  why: X is 0, 1 or 2.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [3 Mountain]}
      Bob: {}
    actions: [{cast: Blaze, pay: true, targets: [Bob]}]
  expect: {observe: [Bob.life], outcomes: [[20], [19], [18]]}

- name: upkeep-mana-pays-an-upkeep
  source: CR 106.6
  why: The Unicorn pays the first age counter, or Alice lets the Wall go.
  ask: outcomes
  board:
    step: untap
    players:
      Alice: {battlefield: [Adarkar Unicorn, Illusionary Wall]}
      Bob: {}
    actions: [{advance: upkeep}]
  expect: {observe: ['Alice.battlefield[Illusionary Wall]'], outcomes: [[0], [1]]}

- name: equip-is-cheaper
  source: CR 601.2f
  why: Equip {1} costs nothing.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Auriok Steelshaper, Bonesplitter]}
      Bob: {}
    actions: [{activate: Bonesplitter, pay: true}]
  expect: {observe: ['Alice.battlefield[Bonesplitter].attached_to'], outcomes: [[Auriok Steelshaper]]}

- name: unless-pays-is-real
  source: CR 118.12
  why: Alice may pay with her three Forests.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [3 Forest]}
      Bob: {}
    actions: [{cast: Grizzly Bears, hold: true}, {cast: Mana Leak, by: Bob}]
  expect: {observe: ['Alice.battlefield[Grizzly Bears]', 'Alice.battlefield[Forest].tapped'], outcomes: [[1, [true, true, true]], [0, [false, false, false]]]}

- name: unless-pays-without-the-mana
  source: CR 118.12
  why: Two Forests can't pay {3}.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [2 Forest]}
      Bob: {}
    actions: [{cast: Grizzly Bears, hold: true}, {cast: Mana Leak, by: Bob}]
  expect: {observe: ['Alice.battlefield[Grizzly Bears]'], outcomes: [[0]]}

- name: cavern-mana-stops-counterspell
  source: CR 106.6
  why: The Elves can't be countered.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Cavern of Souls, chosen: Elf}]}
      Bob: {}
    actions: [{cast: Llanowar Elves, pay: true, hold: true}, {cast: Counterspell, by: Bob}]
  expect: {observe: ['Alice.battlefield[Llanowar Elves]'], outcomes: [[1]]}

- name: spent-mana-adds-a-counter
  source: CR 106.6
  why: The creature enters with a counter.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Biophagus]}
      Bob: {}
    actions: [{cast: Savannah Lions, pay: true}]
  expect: {observe: ['Alice.battlefield[Savannah Lions].counters[+1/+1]'], outcomes: [[1]]}

- name: spent-mana-triggers
  source: CR 106.6
  why: The trigger gains two life.
  ask: outcomes
  board:
    players:
      Alice: {pool: '{R}{R}{R}{R}{R}', battlefield: [Scaled Nurturer]}
      Bob: {}
    actions: [{cast: Shivan Dragon, pay: true}]
  expect: {observe: [Alice.life], outcomes: [[22]]}
