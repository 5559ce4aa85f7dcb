# Which form of a card may be cast, from where, when, and despite what.

- name: a-permission-for-lands-reaches-a-land-on-the-back
  source: CR 712.12, 601.3e
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Crucible of Worlds], graveyard: [Bala Ged Recovery // Bala Ged Sanctuary (id it)]}
      Bob: {}
    actions: [play it]
  expect: {observe: ['Alice.battlefield[Bala Ged Sanctuary]'], outcomes: [[1]]}

- name: a-permission-for-lands-does-not-reach-the-spell-on-the-front
  source: CR 712.11c
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Crucible of Worlds], graveyard: [Tangled Florahedron // Tangled Vale (id it)]}
      Bob: {}
    actions: [cast it]
  expect: {illegal: 1}

- name: a-permission-for-creatures-does-not-reach-an-adventure
  source: CR 715.3a
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Tomb], graveyard: [Curious Pair // Treats to Share (id it)]}, Bob: {}}
    cards:
    - {name: Tomb, mana_cost: '{1}', type_line: Enchantment, oracle_text: "You may cast creature spells from your graveyard."}
    actions: [cast it]
  expect: {observe: ['Alice.battlefield[Curious Pair]', 'Alice.battlefield[Food]'], outcomes: [[1, 0]]}

- name: a-permission-for-sorceries-reaches-only-the-adventure
  source: CR 715.3a
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Tomb], graveyard: [Curious Pair // Treats to Share (id it)]}, Bob: {}}
    cards:
    - {name: Tomb, mana_cost: '{1}', type_line: Enchantment, oracle_text: "You may cast instant and sorcery spells from your graveyard."}
    actions: [cast it]
  expect: {observe: ['Alice.battlefield[Curious Pair]', 'Alice.battlefield[Food]', Alice.exile], outcomes: [[0, 1, 1]]}

- name: a-permission-weighs-each-half-of-a-split-card
  source: CR 709.3a
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Tomb], graveyard: [Assault // Battery (id it)]}, Bob: {}}
    cards:
    - {name: Tomb, mana_cost: '{1}', type_line: Enchantment, oracle_text: "You may cast spells with mana value 4 or greater from your graveyard."}
    actions: [cast it]
  expect: {observe: ['Alice.battlefield[Elephant]', Bob.life], outcomes: [[1, 20]]}

- name: a-permission-for-colourless-spells-lets-a-morph-be-cast-face-down
  source: CR 702.37c
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Mystic Forge], library: [Glacial Stalker (id it), 5]}, Bob: {}}
    actions: [cast it]
  expect: {observe: [Alice.battlefield, 'Alice.battlefield[Glacial Stalker]'], outcomes: [[2, 0]]}

- name: a-face-down-card-is-a-creature-that-may-be-permitted
  source: CR 702.37c
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Tomb], graveyard: [Zoetic Cavern (id it)]}, Bob: {}}
    cards:
    - {name: Tomb, mana_cost: '{1}', type_line: Enchantment, oracle_text: "You may cast creature spells from your graveyard."}
    actions: [morph it]
  expect: {observe: [Alice.battlefield, 'Alice.battlefield[Zoetic Cavern]'], outcomes: [[2, 0]]}

- name: a-permission-that-asks-for-a-keyword-of-a-half-is-declined
  source: CR 601.3e
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Tomb], graveyard: [Curious Pair // Treats to Share (id it)]}, Bob: {}}
    cards:
    - {name: Tomb, mana_cost: '{1}', type_line: Enchantment, oracle_text: "You may cast spells with flying from your graveyard."}
    actions: [cast it]
  expect: {complete: false}

- name: such-a-permission-does-not-matter-to-a-card-in-hand
  source: CR 601.3
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Tomb]}, Bob: {}}
    cards:
    - {name: Tomb, mana_cost: '{1}', type_line: Enchantment, oracle_text: "You may cast spells with flying from your graveyard."}
    actions: [cast Curious Pair // Treats to Share]
  expect: {observe: ['Alice.battlefield[Food]'], outcomes: [[0], [1]]}

- name: only-the-top-card-of-a-library-is-on-top
  source: CR 401.5
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Future Sight], library: [Memnite (id first), Ornithopter (id second)]}
      Bob: {library: [Forest, Forest, Forest]}
    actions: [cast first, cast second]
  expect: {observe: [Alice.battlefield, Alice.library], outcomes: [[3, 0]]}

- name: the-second-card-of-a-library-is-not-on-top
  source: CR 401.5
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Future Sight], library: [Memnite, Ornithopter (id second)]}, Bob: {}}
    actions: [cast second]
  expect: {illegal: 1}

- name: a-permission-is-only-for-its-player
  source: CR 601.3
  ask: outcomes
  board:
    players: {Alice: {graveyard: [Memnite (id it)]}, Bob: {battlefield: [Pact]}}
    cards:
    - {name: Pact, mana_cost: '{1}', type_line: Enchantment, oracle_text: "You may cast creature spells from your graveyard."}
    actions: [cast it]
  expect: {illegal: 1}

- name: a-permission-whose-condition-fails-is-shut
  source: CR 601.3
  ask: outcomes
  board:
    players: {Alice: {graveyard: [Gravecrawler (id it)]}, Bob: {}}
    actions: [cast it]
  expect: {illegal: 1}

- name: an-exiled-card-may-be-played-for-free
  source: CR 118.9
  ask: outcomes
  board:
    players: {Alice: {library: [Hill Giant (id it), 5]}, Bob: {}}
    cards:
    - {name: Glimpse, mana_cost: '{1}', type_line: Sorcery, oracle_text: "Exile the top card of your library. Until end of turn, you may play it without paying its mana cost."}
    actions: [cast Glimpse, cast it paying]
  expect: {observe: ['Alice.battlefield[Hill Giant]'], outcomes: [[1]]}

- name: only-the-owner-may-cast-what-was-released
  source: CR 601.3
  ask: outcomes
  board:
    players: {Alice: {}, Bob: {battlefield: [Memnite (id it)]}}
    actions: [cast Release to the Wind targeting it, cast it]
  expect: {illegal: 2}

- name: a-free-cast-cannot-be-face-down
  source: CR 118.9a
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Glacial Stalker (id it)]}, Bob: {}}
    actions: [cast Release to the Wind targeting it, cast it]
  expect: {observe: ['Alice.battlefield[Glacial Stalker]'], outcomes: [[1]]}

- name: a-land-with-morph-is-cast-only-face-down
  source: CR 702.37c
  ask: outcomes
  board:
    players: {Alice: {}, Bob: {}}
    actions: [cast Zoetic Cavern]
  expect: {observe: [Alice.battlefield.types], outcomes: [[[Creature]]]}

- name: a-listed-target-means-the-face-up-spell
  source: CR 601.2c
  ask: outcomes
  board:
    players: {Alice: {}, Bob: {battlefield: [Memnite]}}
    cards:
    - {name: Veiled Archer, mana_cost: '{1}', type_line: Creature — Elf, oracle_text: "When this creature enters, destroy target artifact.\nMorph {1}", power: 2, toughness: 2}
    actions: [cast Veiled Archer targeting Memnite]
  expect: {observe: ['Alice.battlefield[Veiled Archer]', Bob.battlefield], outcomes: [[1, 0]]}

- name: a-commander-is-cast-face-down-with-its-tax
  source: CR 903.8, 702.37c
  ask: outcomes
  board:
    players: {Alice: {pool: CCCCCC, command: [{card: Glacial Stalker, times_cast: 1}]}, Bob: {}}
    actions: [morph Glacial Stalker paying]
  expect: {observe: [Alice.battlefield.power, Alice.pool], outcomes: [[2, '{C}']]}

- name: a-disguised-creature-has-ward-and-a-morph-has-none
  source: CR 702.168a
  ask: outcomes
  board:
    players: {Alice: {hand: [Masked Fox (id fox), Glacial Stalker (id morph)]}, Bob: {}}
    cards:
    - {name: Masked Fox, mana_cost: '{1}', type_line: Creature — Fox, oracle_text: "Disguise {1}", power: 2, toughness: 2}
    actions: [morph fox, morph morph, Bob casts Shock targeting fox, Bob casts Shock targeting morph]
  expect: {observe: ['Alice.graveyard[Masked Fox]', 'Alice.graveyard[Glacial Stalker]'], outcomes: [[0, 1]]}

- name: turning-face-up-gives-a-new-timestamp
  source: CR 613.7f
  ask: outcomes
  board:
    players: {Alice: {hand: [Sculptor (id it)]}, Bob: {battlefield: [Hill Giant]}}
    cards:
    - {name: Sculptor, mana_cost: '{1}', type_line: Creature — Elf, oracle_text: "Other creatures have base power and toughness 5/5.\nMorph {1}", power: 2, toughness: 2}
    - {name: Mould, mana_cost: '{1}', type_line: Enchantment, oracle_text: "Creatures have base power and toughness 1/1."}
    actions: [morph it, enter Mould, unmorph it]
  expect: {observe: ['Bob.battlefield[Hill Giant].power'], outcomes: [[5]]}

- name: turning-face-up-is-paid-for
  source: CR 702.37e
  ask: outcomes
  board:
    players: {Alice: {pool: UUUUUU, hand: [Glacial Stalker (id it)]}, Bob: {battlefield: [Glorious Anthem]}}
    actions: [morph it, unmorph it paying]
  expect: {observe: [Alice.battlefield.power, Alice.pool], outcomes: [[4, '{U}']]}

- name: turning-face-up-while-abilities-are-removed-is-declined
  source: CR 702.37e
  ask: outcomes
  board:
    players: {Alice: {hand: [Glacial Stalker (id it)]}, Bob: {battlefield: [Humility]}}
    actions: [morph it, unmorph it]
  expect: {complete: false}

- name: an-adventurer-in-exile-is-cast-only-as-the-creature
  source: CR 715.3d
  ask: outcomes
  board:
    players: {Alice: {hand: [Curious Pair // Treats to Share (id it)]}, Bob: {}}
    actions: [cast Treats to Share, cast it]
  expect: {observe: ['Alice.battlefield[Food]', 'Alice.battlefield[Curious Pair]'], outcomes: [[1, 1]]}

- name: another-permission-lets-an-exiled-adventurer-go-on-an-adventure-again
  source: CR 715.3d
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Curious Pair // Treats to Share (id it)]}, Bob: {}}
    actions: [cast Release to the Wind targeting it, cast it]
  expect: {observe: ['Alice.battlefield[Food]'], outcomes: [[0], [1]]}

- name: an-omen-is-shuffled-away
  source: CR 720.3d
  ask: outcomes
  board:
    players: {Alice: {library: [3]}, Bob: {}}
    cards:
    - {name: Sky Drake // Portent Wing, layout: adventure, card_faces: [{name: Sky Drake, mana_cost: '{1}', type_line: Creature — Dragon, oracle_text: Flying, power: 2, toughness: 2}, {name: Portent Wing, mana_cost: '{1}', type_line: Sorcery — Omen, oracle_text: You gain 2 life.}]}
    actions: [cast Portent Wing]
  expect: {observe: [Alice.library, Alice.shuffled, Alice.life, Alice.graveyard], outcomes: [[4, true, 22, 0]]}

- name: a-ban-on-creature-spells-lets-bestow-through
  source: CR 702.103d
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Steel Golem]}, Bob: {}}
    actions: [cast Nyxborn Rollicker]
  expect: {observe: ['Alice.battlefield[Steel Golem].power'], outcomes: [[4]]}

- name: a-ban-by-mana-value-counts-x
  source: CR 202.3e, 601.2e
  ask: outcomes
  board:
    players: {Alice: {}, Bob: {battlefield: [Lid]}}
    cards:
    - {name: Lid, mana_cost: '{1}', type_line: Enchantment, oracle_text: "Each opponent can't cast spells with mana value 3 or less."}
    actions: [cast Blaze x=3 targeting Bob]
  expect: {observe: [Bob.life], outcomes: [[17]]}

- name: a-ban-by-mana-value-narrows-an-open-x
  source: CR 202.3e, 601.2e
  ask: outcomes
  board:
    players: {Alice: {pool: RRRRR}, Bob: {battlefield: [Lid]}}
    cards:
    - {name: Lid, mana_cost: '{1}', type_line: Enchantment, oracle_text: "Each opponent can't cast spells with mana value 3 or less."}
    actions: [cast Blaze targeting Bob paying]
  expect: {observe: [Bob.life], outcomes: [[17], [16]]}

- name: flash-for-a-small-x-narrows-an-open-x
  source: CR 601.2e
  ask: outcomes
  board:
    step: upkeep
    players: {Alice: {pool: UUUUUU}, Bob: {}}
    actions: [cast Silver Scrutiny paying]
  expect: {observe: [Alice.hand], outcomes: [[0], [1], [2], [3]]}

- name: a-ban-spares-other-players-and-other-spells
  source: CR 601.3
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Steel Golem]}, Bob: {}}
    actions: [cast Shock targeting Bob, Bob casts Ambush Viper]
  expect: {observe: [Bob.life, Bob.battlefield], outcomes: [[18, 1]]}

- name: lent-flash-is-only-for-the-spells-that-it-names
  source: CR 601.3b
  ask: outcomes
  board:
    step: upkeep
    players: {Alice: {battlefield: [Sigarda's Aid]}, Bob: {}}
    actions: [cast Memnite]
  expect: {illegal: 1}

- name: lent-flash-waits-for-its-condition
  source: CR 601.3b
  ask: outcomes
  board:
    step: upkeep
    players: {Alice: {battlefield: [Dial]}, Bob: {}}
    cards:
    - {name: Dial, mana_cost: '{1}', type_line: Artifact, oracle_text: "As long as you control a Forest, you may cast spells as though they had flash."}
    actions: [cast Memnite]
  expect: {illegal: 1}

- name: flash-is-bought-only-when-it-is-needed
  source: CR 601.3c
  ask: outcomes
  board:
    players: {Alice: {pool: CCCCCCC}, Bob: {}}
    cards:
    - {name: Late Gift, mana_cost: '{1}', type_line: Sorcery, oracle_text: "You may cast this card as though it had flash if you pay {1}{1} more to cast it.\nYou gain 1 life."}
    actions: [cast Late Gift paying and hold, cast Late Gift paying]
  expect: {observe: [Alice.pool, Alice.life], outcomes: [['{C}{C}{C}', 22]]}

- name: sorcery-timing-binds-opponents-only-and-allows-their-main-phase
  source: CR 307.5
  ask: outcomes
  board:
    players: {Alice: {}, Bob: {battlefield: [Curfew Bell]}}
    cards:
    - {name: Curfew Bell, mana_cost: '{1}', type_line: Enchantment, oracle_text: "Your opponents can cast spells only any time they could cast a sorcery."}
    actions: [cast Shock targeting Bob and hold, Bob casts Shock targeting Alice]
  expect: {observe: [Alice.life, Bob.life], outcomes: [[18, 18]]}

- name: sorcery-timing-stops-a-cast-during-resolution
  source: CR 307.5
  ask: outcomes
  board:
    players: {Alice: {pool: R, hand: [Fiery Temper]}, Bob: {battlefield: [Curfew Bell]}}
    cards:
    - {name: Curfew Bell, mana_cost: '{1}', type_line: Enchantment, oracle_text: "Your opponents can cast spells only any time they could cast a sorcery."}
    actions: [discard Fiery Temper]
  expect: {observe: [Alice.life, Bob.life, Alice.graveyard], outcomes: [[20, 20, 1]]}

- name: sorcery-timing-does-not-stop-its-own-controllers-madness
  source: CR 307.5
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Curfew Bell], pool: R, hand: [Fiery Temper]}, Bob: {}}
    cards:
    - {name: Curfew Bell, mana_cost: '{1}', type_line: Enchantment, oracle_text: "Your opponents can cast spells only any time they could cast a sorcery."}
    actions: [discard Fiery Temper]
  expect: {observe: [Bob.life], outcomes: [[20], [17]]}

- name: split-second-stops-madness
  source: CR 702.61a
  ask: outcomes
  board:
    players: {Alice: {pool: R, hand: [Fiery Temper]}, Bob: {}}
    actions: [cast Sudden Shock targeting Bob and hold, discard Fiery Temper]
  expect: {observe: [Alice.life, Bob.life], outcomes: [[20, 18]]}

- name: split-second-allows-mana-and-ends-with-its-spell
  source: CR 702.61b
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Forest, Prodigal Sorcerer]}, Bob: {}}
    actions: [cast Sudden Shock targeting Bob and hold, activate Forest, activate Prodigal Sorcerer targeting Bob]
  expect: {observe: [Alice.pool, Bob.life], outcomes: [['{G}', 17]]}

- name: a-casting-restriction-that-is-met
  source: CR 601.3
  ask: outcomes
  board:
    players: {Alice: {}, Bob: {}}
    actions: [cast Memnite, cast Illusory Angel]
  expect: {observe: [Alice.battlefield], outcomes: [[2]]}

- name: a-spell-limit-counts-only-the-spells-that-it-names
  source: CR 601.3
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Deafening Silence]}, Bob: {}}
    actions: [cast Memnite, cast Shock targeting Bob, cast Memnite]
  expect: {observe: [Alice.battlefield, Bob.life], outcomes: [[3, 18]]}

- name: a-spell-limit-for-opponents-leaves-its-controller-free
  source: CR 601.3
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Hush]}, Bob: {}}
    cards:
    - {name: Hush, mana_cost: '{1}', type_line: Enchantment, oracle_text: "Your opponents can't cast more than one spell each turn."}
    actions: [cast Memnite, cast Memnite]
  expect: {observe: [Alice.battlefield], outcomes: [[3]]}

- name: a-legendary-sorcery-is-led-by-a-legendary-creature
  source: CR 205.4e
  ask: outcomes
  board:
    players: {Alice: {}, Bob: {}}
    cards:
    - {name: Decree, mana_cost: '{1}', type_line: Legendary Sorcery, oracle_text: "You gain 1 life."}
    actions: [cast Isamaru, cast Decree]
  expect: {observe: [Alice.life], outcomes: [[21]]}

- name: no-other-legend-leads-a-legendary-sorcery
  source: CR 205.4e
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Karakas, Memnite], graveyard: [Isamaru]}, Bob: {battlefield: [Isamaru]}}
    cards:
    - {name: Decree, mana_cost: '{1}', type_line: Legendary Sorcery, oracle_text: "You gain 1 life."}
    actions: [cast Decree]
  expect: {illegal: 1}

- name: a-card-chosen-to-be-cast-may-be-cast-as-the-half-that-fits
  source: CR 601.3e
  ask: outcomes
  board:
    players: {Alice: {hand: [Curious Pair // Treats to Share]}, Bob: {}}
    cards:
    - {name: Whim, mana_cost: '{1}', type_line: Sorcery, oracle_text: "You may cast an instant or sorcery spell from your hand without paying its mana cost."}
    actions: [cast Whim]
  expect: {observe: ['Alice.battlefield[Food]', 'Alice.battlefield[Curious Pair]'], outcomes: [[0, 0], [1, 0]]}

- name: a-card-chosen-to-be-cast-is-not-cast-as-a-half-that-does-not-fit
  source: CR 601.3e
  ask: outcomes
  board:
    players: {Alice: {hand: [Curious Pair // Treats to Share]}, Bob: {}}
    cards:
    - {name: Whim, mana_cost: '{1}', type_line: Sorcery, oracle_text: "You may cast a creature spell from your hand without paying its mana cost."}
    actions: [cast Whim]
  expect: {observe: ['Alice.battlefield[Food]', 'Alice.battlefield[Curious Pair]'], outcomes: [[0, 0], [0, 1]]}

- name: a-card-chosen-to-be-cast-whose-halves-agree-is-answered
  source: CR 601.3e
  ask: outcomes
  board:
    players:
      Alice: {hand: [Tangled Florahedron // Tangled Vale, Assault // Battery], graveyard: [Curious Pair // Treats to Share]}
      Bob: {}
    cards:
    - {name: Whim, mana_cost: '{1}', type_line: Sorcery, oracle_text: "You may cast a creature spell from your hand without paying its mana cost."}
    actions: [cast Whim]
  expect: {observe: ['Alice.battlefield[Tangled Florahedron]'], outcomes: [[0], [1]]}

- name: a-card-chosen-to-be-cast-by-a-keyword-of-its-half-is-declined
  source: CR 601.3e
  ask: outcomes
  board:
    players: {Alice: {hand: [Curious Pair // Treats to Share]}, Bob: {}}
    cards:
    - {name: Whim, mana_cost: '{1}', type_line: Sorcery, oracle_text: "You may cast a spell with flying from your hand without paying its mana cost."}
    actions: [cast Whim]
  expect: {complete: false}

- name: cascade-casts-only-a-half-that-costs-less
  source: CR 702.85a
  ask: outcomes
  board:
    players: {Alice: {library: [Beanstalk Sprite // Great Harvest, 3]}, Bob: {}}
    cards:
    - {name: Beanstalk Sprite // Great Harvest, layout: adventure, card_faces: [{name: Beanstalk Sprite, mana_cost: '{1}', type_line: Creature — Faerie, oracle_text: '', power: 2, toughness: 2}, {name: Great Harvest, mana_cost: '{4}', type_line: Sorcery — Adventure, oracle_text: You gain 9 life.}]}
    actions: [cast Bloodbraid Elf]
  expect: {observe: ['Alice.battlefield[Beanstalk Sprite]', Alice.life], outcomes: [[0, 20], [1, 20]]}

- name: cascade-may-cast-a-cheap-adventure
  source: CR 702.85a
  ask: outcomes
  board:
    players: {Alice: {library: [Curious Pair // Treats to Share, 3]}, Bob: {}}
    actions: [cast Bloodbraid Elf]
  expect: {observe: ['Alice.battlefield[Curious Pair]', 'Alice.battlefield[Food]'], outcomes: [[0, 0], [1, 0], [0, 1]]}

- name: bans-wait-for-their-conditions
  source: CR 601.3
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Edict]}, Bob: {}}
    cards:
    - {name: Edict, mana_cost: '{1}', type_line: Enchantment, oracle_text: "As long as you control a Swamp, players can't play lands.\nAs long as you control a Swamp, players can't cast spells.\nAs long as you control a Swamp, players can't cast more than one spell each turn.\nAs long as you control a Swamp, each player can cast spells only any time they could cast a sorcery."}
    actions: [play Forest, cast Memnite and hold, cast Shock targeting Bob]
  expect: {observe: [Alice.battlefield, Bob.life], outcomes: [[3, 18]]}

- name: sorcery-timing-whose-condition-fails-allows-madness
  source: CR 307.5
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Edict], pool: R, hand: [Fiery Temper]}, Bob: {}}
    cards:
    - {name: Edict, mana_cost: '{1}', type_line: Enchantment, oracle_text: "As long as you control a Swamp, each player can cast spells only any time they could cast a sorcery."}
    actions: [discard Fiery Temper]
  expect: {observe: [Bob.life], outcomes: [[20], [17]]}

- name: split-second-works-only-on-the-stack
  source: CR 702.61a
  ask: outcomes
  board:
    players: {Alice: {hand: [Sudden Shock]}, Bob: {}}
    actions: [cast Memnite]
  expect: {observe: [Alice.battlefield], outcomes: [[1]]}

- name: an-effect-casts-the-adventure-of-a-land-which-is-then-played
  source: CR 715.3d
  ask: outcomes
  board:
    players: {Alice: {library: [Harbor // Set Sail (id it)]}, Bob: {}}
    cards:
    - {name: Harbor // Set Sail, layout: adventure, card_faces: [{name: Harbor, type_line: Land — Town, oracle_text: ''}, {name: Set Sail, mana_cost: '{1}', type_line: Sorcery — Adventure, oracle_text: You gain 1 life.}]}
    - {name: Peek, mana_cost: '{1}', type_line: Sorcery, oracle_text: "Exile the top card of your library. You may cast it without paying its mana cost."}
    actions: [cast Peek, play it]
  expect: {observe: [Alice.life, Alice.battlefield], outcomes: [[21, 1]]}

- name: a-split-card-chosen-to-be-cast-whose-halves-both-fit-is-answered
  source: CR 601.3e
  ask: outcomes
  board:
    players: {Alice: {hand: [Sow // Reap]}, Bob: {}}
    cards:
    - {name: Sow // Reap, layout: split, card_faces: [{name: Sow, mana_cost: '{1}', type_line: Sorcery, oracle_text: You gain 1 life.}, {name: Reap, mana_cost: '{1}', type_line: Instant, oracle_text: You gain 5 life.}]}
    - {name: Whim, mana_cost: '{1}', type_line: Sorcery, oracle_text: "You may cast an instant or sorcery spell from your hand without paying its mana cost."}
    actions: [cast Whim]
  expect: {observe: [Alice.life], outcomes: [[20], [21], [25]]}

- name: a-permission-for-lands-reaches-only-the-land-face-that-it-names
  source: CR 712.12
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Dig], graveyard: [Cove // Crag (id it)]}, Bob: {}}
    cards:
    - {name: Cove // Crag, layout: modal_dfc, card_faces: [{name: Cove, type_line: Land — Island, oracle_text: ''}, {name: Crag, type_line: Land — Desert, oracle_text: ''}]}
    - {name: Dig, mana_cost: '{1}', type_line: Enchantment, oracle_text: "You may play Desert lands from your graveyard."}
    actions: [play it]
  expect: {observe: ['Alice.battlefield[Cove]', 'Alice.battlefield[Crag]'], outcomes: [[0, 1]]}

- name: mana-for-turning-face-up-pays-for-that
  source: CR 106.6
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Overgrown Zealot], hand: [Shy Elk (id it)]}, Bob: {}}
    cards:
    - {name: Shy Elk, mana_cost: '{1}', type_line: Creature — Elk, oracle_text: "Morph {2}", power: 2, toughness: 2}
    actions: [morph it, unmorph it paying]
  expect: {observe: ['Alice.battlefield[Shy Elk]'], outcomes: [[1]]}

- name: mana-for-foretelling-pays-for-that
  source: CR 106.6
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Seer]}, Bob: {}}
    cards:
    - {name: Seer, mana_cost: '{1}', type_line: Artifact, oracle_text: "{T}: Add {U}{U}. Spend this mana only to foretell a card from your hand."}
    actions: [foretell Saw It Coming paying]
  expect: {observe: [Alice.exile], outcomes: [[1]]}

- name: mana-for-turning-face-up-does-not-pay-for-foretelling
  source: CR 106.6
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Overgrown Zealot]}, Bob: {}}
    actions: [foretell Saw It Coming paying]
  expect: {illegal: 1}

- name: turning-up-a-face-down-copy-is-declined
  source: CR 708.10
  ask: outcomes
  board:
    players: {Alice: {hand: [Glacial Stalker (id it)]}, Bob: {battlefield: [Hill Giant]}}
    actions: [morph it, cast Mirrorweave targeting Hill Giant, unmorph it]
  expect: {complete: false}

- name: another-permanent-being-a-copy-does-not-matter-to-turning-face-up
  source: CR 708.10
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Memnite], hand: [Glacial Stalker (id it)]}, Bob: {battlefield: [Hill Giant]}}
    cards:
    - {name: Guise, mana_cost: '{1}', type_line: Instant, oracle_text: "Target artifact becomes a copy of target creature until end of turn."}
    actions: [morph it, cast Guise targeting Memnite and Hill Giant, unmorph it]
  expect: {observe: ['Alice.battlefield[Glacial Stalker]'], outcomes: [[1]]}
