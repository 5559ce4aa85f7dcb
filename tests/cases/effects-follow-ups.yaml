# Effects that refer to what they looked at, revealed, searched for or damaged. The answers are model-labelled.

- name: excess-damage-counts-marked-damage
  source: CR 120.10
  why: Two of the five damage are lethal to the damaged Giant.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [{card: Hill Giant, damage: 1}]}
    actions: [{cast: Hell to Pay, x: 5, targets: [Hill Giant]}]
  expect:
    observe: ['Alice.battlefield[Treasure]']
    outcomes: [[3]]

- name: excess-damage-after-doubling
  source: CR 120.10
  why: Four damage is dealt, which is one too many.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Furnace of Rath]}
      Bob: {battlefield: [Hill Giant]}
    actions: [{cast: Hell to Pay, x: 2, targets: [Hill Giant]}]
  expect:
    observe: ['Alice.battlefield[Treasure]']
    outcomes: [[1]]

- name: excess-damage-none
  source: CR 120.10
  why: Exactly lethal damage leaves no excess.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Hill Giant]}
    actions: [{cast: Hell to Pay, x: 3, targets: [Hill Giant]}]
  expect:
    observe: ['Alice.battlefield[Treasure]']
    outcomes: [[0]]

- name: excess-damage-with-deathtouch
  source: CR 120.4a, 702.2c
  why: One damage from the deathtouch creature is lethal, so its other three make Elves.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Kessig Recluse, Glorious Anthem, Glorious Anthem]}
      Bob: {battlefield: [Colossal Dreadmaw]}
    actions: [{cast: Windswift Slice, targets: [Kessig Recluse, Colossal Dreadmaw]}]
  expect:
    observe: ['Alice.battlefield[Elf Warrior]']
    outcomes: [[3]]

- name: damage-dealt-this-way-is-doubled
  source: CR 120.4
  why: She gains what was really dealt.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Furnace of Rath, 2 Swamp]}
      Bob: {}
    actions: [{cast: Corrupt, targets: [Bob]}]
  expect:
    observe: ['Alice.life', 'Bob.life']
    outcomes: [[24, 16]]

- name: damage-dealt-this-way-to-several
  source: CR 120.4
  why: Two players take 2 each.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
      Carol: {}
    actions: [{cast: Syphon Soul}]
  expect:
    observe: ['Alice.life']
    outcomes: [[24]]

- name: player-dealt-damage-this-way
  source: CR 120.3a
  why: Damage to a player lets her scry, so she may draw either card.
  ask: outcomes
  board:
    players:
      Alice: {library: [Island, Forest]}
      Bob: {}
    actions: [{cast: Play with Fire, targets: [Bob]}, {draw: 1}]
  expect:
    observe: ['Alice.hand[Island]']
    outcomes: [[1], [0]]

- name: creature-dealt-damage-this-way
  source: CR 120.3e
  why: Damage to a creature gives no scry.
  ask: outcomes
  board:
    players:
      Alice: {library: [Island, Forest]}
      Bob: {battlefield: [Hill Giant]}
    actions: [{cast: Play with Fire, targets: [Hill Giant]}, {draw: 1}]
  expect:
    observe: ['Alice.hand[Island]']
    outcomes: [[1]]

- name: damaged-creature-dies-later
  source: CR 603.7
  why: The damaged creature dies, and a Skeleton is made.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Hill Giant]}
    actions: [{cast: Skeletonize, targets: [Hill Giant]}]
  expect:
    observe: ['Alice.battlefield[Skeleton]']
    outcomes: [[1]]

- name: search-three-zones
  source: CR 701.23b
  why: The copy in the graveyard must be exiled; those in hidden zones need not be found.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Hill Giant], hand: [Hill Giant], graveyard: [Hill Giant, Forest], library: [Hill Giant, Forest]}
    actions: [{cast: Eradicate, targets: [Hill Giant]}]
  expect:
    observe: ['Bob.graveyard', 'Bob.hand', 'Bob.library']
    outcomes: [[1, 1, 2], [1, 0, 2], [1, 1, 1], [1, 0, 1]]

- name: search-three-zones-after-countering
  source: CR 701.23b, 608.2h
  why: The countered card is in the graveyard by then, and is exiled too.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {hand: [Shock], library: [Forest]}
    actions: [{cast: Shock, by: Bob, targets: [Alice], hold: true}, {cast: Counterbore, by: Alice, targets: [Shock]}]
  expect:
    observe: ['Bob.exile', 'Alice.life']
    outcomes: [[1, 20]]

- name: name-and-discard
  source: CR 201.4
  why: She may name the pair or miss; she cannot name the land.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {hand: [2 Shock, Forest]}
    actions: [{cast: Cabal Therapy, targets: [Bob]}]
  expect:
    observe: ['Bob.hand[Shock]', 'Bob.hand[Forest]']
    outcomes: [[0, 1], [2, 1]]

- name: reveal-three-and-lose-one
  source: CR 701.20a
  why: Bob shows three of four cards, so any one may be lost.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {hand: [3 Forest, Shock]}
    actions: [{cast: Blackmail, targets: [Bob]}]
  expect:
    observe: ['Bob.hand[Shock]', 'Bob.hand']
    outcomes: [[0, 3], [1, 3]]

- name: the-rest-go-even-if-none-is-taken
  source: CR 608.2d
  why: The two cards leave the top whether or not she takes the creature.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [2 Forest], library: [Hill Giant, Shock, Island]}
      Bob: {}
    actions: [{cast: Seismic Sense}, {draw: 1}]
  expect:
    observe: ['Alice.hand[Hill Giant]', 'Alice.hand[Island]', 'Alice.library']
    outcomes: [[1, 1, 1], [0, 1, 2]]

- name: the-rest-after-a-cast
  source: CR 608.2g
  why: Cards that could not be cast go to the bottom too.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Perception Bobblehead], library: [Forest, Island]}
      Bob: {}
    actions: [{activate: Perception Bobblehead, ability: 2}, {draw: 1}]
  expect:
    observe: ['Alice.hand[Island]']
    outcomes: [[1]]

- name: milled-card-or-a-counter
  source: CR 701.17c
  why: She takes the land, or the creature gets a counter.
  ask: outcomes
  board:
    players:
      Alice: {library: [Forest, Shock, Shock]}
      Bob: {}
    actions: [{cast: Blanchwood Prowler}]
  expect:
    observe: ['Alice.hand[Forest]', 'Alice.battlefield[Blanchwood Prowler].counters[+1/+1]']
    outcomes: [[1, 0], [0, 1]]

- name: an-opponent-splits-the-cards
  source: CR 608.2d
  why: Bob sends either card to the graveyard.
  ask: outcomes
  board:
    players:
      Alice: {library: [Forest, Shock, Shock]}
      Bob: {}
    actions: [{cast: Murmurs from Beyond}]
  expect:
    observe: ['Alice.hand[Forest]', 'Alice.hand']
    outcomes: [[1, 2], [0, 2]]

- name: each-reveals-the-top-card
  source: CR 701.20a
  why: One of the two cards is no land.
  ask: outcomes
  board:
    players:
      Alice: {library: [Forest]}
      Bob: {library: [Shock]}
    actions: [{cast: Selvala's Charge}]
  expect:
    observe: ['Alice.battlefield[Elephant]', 'Bob.hand']
    outcomes: [[1, 1]]

- name: lesser-than-what-died
  source: CR 603.10a
  why: The Cleric that died cost 4, so the cheaper one comes back and it does not.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ["Orah, Skyclave Hierophant"], graveyard: [Soul Warden]}
      Bob: {}
    actions: [{cast: Murder, targets: ["Orah, Skyclave Hierophant"]}]
  expect:
    observe: ['Alice.battlefield[Soul Warden]', 'Alice.battlefield']
    outcomes: [[1, 1]]

- name: targets-within-a-total
  source: CR 601.2c
  why: Together they cost 4, which is too much.
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [Grizzly Bears, Runeclaw Bear]}
      Bob: {}
    actions: [{cast: Patch Up, targets: [Grizzly Bears, Runeclaw Bear]}]
  expect:
    illegal: 1

- name: search-for-different-names
  source: CR 201.2b
  why: She cannot find both Bears.
  ask: outcomes
  board:
    players:
      Alice: {library: [2 Grizzly Bears, Hill Giant]}
      Bob: {}
    actions: [{cast: Shared Summons}]
  expect:
    observe: ['Alice.hand[Grizzly Bears]', 'Alice.hand[Hill Giant]']
    outcomes: [[0, 0], [1, 0], [0, 1], [1, 1]]

- name: ability-from-an-artifact-source
  source: CR 113.7a
  why: The source has been sacrificed, and was an artifact.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Bottle Gnomes]}
    actions: [{activate: Bottle Gnomes, by: Bob, hold: true}, {cast: Rust, by: Alice}]
  expect:
    observe: ['Bob.life']
    outcomes: [[20]]

- name: ability-from-another-source
  source: CR 113.7
  why: The creature is no artifact, so there is no target.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Prodigal Sorcerer]}
    actions: [{activate: Prodigal Sorcerer, by: Bob, targets: [Alice], hold: true}, {cast: Rust, by: Alice}]
  expect:
    illegal: 2

- name: each-deals-its-own-power
  source: CR 608.2f
  why: Two and three damage together kill the 5/5.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, Hill Giant]}
      Bob: {battlefield: [Silverback Ape]}
    actions: [{cast: Allies at Last, targets: [Grizzly Bears, Hill Giant, Silverback Ape]}]
  expect:
    observe: ['Bob.battlefield']
    outcomes: [[0]]

- name: when-a-card-is-discarded-this-way
  source: CR 603.12
  why: The discarded Giant cost 4.
  ask: outcomes
  board:
    players:
      Alice: {hand: [Hill Giant], library: [Forest]}
      Bob: {battlefield: [Wall of Stone]}
    actions: [{cast: Fiery Encore}]
  expect:
    observe: ['Bob.battlefield[Wall of Stone].damage']
    outcomes: [[4]]

- name: base-power-alone-changes
  source: CR 613.4b
  why: Its toughness stays.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Riptide Mangler]}
      Bob: {battlefield: [Silverback Ape]}
    actions: [{activate: Riptide Mangler, targets: [Silverback Ape]}]
  expect:
    observe: ['Alice.battlefield[Riptide Mangler].power', 'Alice.battlefield[Riptide Mangler].toughness']
    outcomes: [[5, 3]]

- name: half-of-their-permanents
  source: CR 107.1a
  why: Half of three, rounded down, is one.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [3 Forest]}
    actions: [{cast: Curse of the Cabal, targets: [Bob]}]
  expect:
    observe: ['Bob.battlefield']
    outcomes: [[2]]

- name: spell-or-creature-to-hand
  source: CR 400.7
  why: The spell leaves the stack without resolving.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {hand: [Shock]}
    actions: [{cast: Shock, by: Bob, targets: [Alice], hold: true}, {cast: Unsubstantiate, by: Alice, targets: [Shock]}]
  expect:
    observe: ['Alice.life', 'Bob.hand', 'stack']
    outcomes: [[20, 1, 0]]

- name: a-random-opponent
  source: CR 608.2d
  why: Either opponent may be dealt the damage.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: "Indoraptor, the Perfect Hybrid", id: raptor, counters: {+1/+1: 1}}]}
      Bob: {}
      Carol: {}
    actions: [{cast: Gut Shot, targets: [raptor]}]
  expect:
    observe: ['Bob.life', 'Carol.life']
    outcomes: [[16, 20], [20, 16]]

- name: a-pick-among-unknown-cards
  source: CR 608.2d
  why: The library is not listed, so what she may take is not known.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Browse]}
      Bob: {}
    actions: [{activate: Browse}]
  expect:
    complete: false

- name: only-those-who-searched-shuffle
  source: CR 701.24a
  why: Each player shuffles only after choosing to search.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Noble Benefactor], library: [Forest, Island]}
      Bob: {library: [Shock]}
    actions: [{cast: Murder, targets: [Noble Benefactor]}]
  expect:
    observe: ['Alice.hand', 'Alice.shuffled', 'Bob.hand', 'Bob.shuffled']
    outcomes: [[0, false, 0, false], [0, false, 1, true], [1, true, 0, false], [1, true, 1, true]]

- name: kinship-needs-a-shared-type
  source: CR 205.3m
  why: The top card is an Elf too, so she may reveal it and make a Wolf.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Wolf-Skull Shaman], library: [Llanowar Elves]}
      Bob: {}
    actions: [{advance: upkeep}, {advance: upkeep}]
  expect:
    observe: ['Alice.battlefield[Wolf]']
    outcomes: [[0], [1]]

- name: kinship-without-a-shared-type
  source: CR 205.3m
  why: A Giant gives her nothing.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Wolf-Skull Shaman], library: [Hill Giant]}
      Bob: {}
    actions: [{advance: upkeep}, {advance: upkeep}]
  expect:
    observe: ['Alice.battlefield[Wolf]']
    outcomes: [[0]]

- name: a-spell-suspends-itself
  source: CR 702.62b
  why: It ends in exile, and not in the graveyard.
  ask: outcomes
  board:
    players:
      Alice: {library: [3 Island]}
      Bob: {}
    actions: [{cast: Arc Blade, targets: [Bob]}]
  expect:
    observe: ['Alice.exile[Arc Blade]', 'Alice.graveyard', 'Bob.life']
    outcomes: [[1, 0, 18]]

- name: players-being-attacked
  source: CR 508.1b
  why: Only one of her two opponents is attacked.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Apothecary White]}
      Bob: {}
      Carol: {}
    actions: [{attack: {Apothecary White: Bob}}]
  expect:
    observe: ['Alice.battlefield[Food]']
    outcomes: [[1]]

- name: kicked-with-either-or-both
  source: CR 702.33d
  why: She gains 3 life for each kicker that she pays.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [2 Swamp, Forest, Plains]}
      Bob: {}
    actions: [{cast: Stronghold Arena, pay: true}]
  expect:
    observe: ['Alice.life']
    outcomes: [[20], [23], [26]]
