# For each outcome, the steps told: the rule, who chooses, and what. Model-labelled.

- name: each-state-based-action-cites-its-rule
  source: CR 704.5
  board:
    players:
      Alice: {battlefield: [Forest, Bonesplitter (on Forest), Darksteel Garrison (on Bob), Sol Ring (on Forest), Holy Strength, Hill Fort (0 defense counters), Open Field (0 defense counters), Grizzly Bears (2 damage), Hill Giant (3 -1/-1 counters), Jace Beleren (0 loyalty counters)]}
      Bob: {battlefield: ['Gray Ogre (2 +1/+1 counters, 1 -1/-1 counter)', Tired Goat (3 rust counters), Tough Goat (2 rust counters)]}
    cards:
    - {name: Hill Fort, type_line: Battle — Siege, defense: '3'}
    - {name: Open Field, type_line: Battle, defense: '3'}
    - {name: Tired Goat, type_line: Creature — Goat, power: 2, toughness: 2, oracle_text: "This creature can't have more than two rust counters on it."}
    - {name: Tough Goat, type_line: Creature — Goat, power: 2, toughness: 2, oracle_text: "If this creature would be destroyed, regenerate it."}
    actions: [gain 1 life]
  told:
  - - 704.5n Bonesplitter becomes unattached
    - 704.5n Darksteel Garrison becomes unattached
    - 704.5p Sol Ring becomes unattached
    - 704.5m Holy Strength must go to the graveyard
    - 704.5v Hill Fort must go to the graveyard
    - 704.5w Open Field must go to the graveyard
    - 704.5g Grizzly Bears has been dealt lethal damage
    - 704.5f Hill Giant must go to the graveyard
    - 704.5i Jace Beleren must go to the graveyard
    - 704.5q 1 +1/+1 and -1/-1 counters on Gray Ogre cancel out
    - 704.5r Tired Goat has 1 too many rust counters

- name: a-permanent-at-its-limit-of-counters-is-left-alone
  source: CR 704.5r
  board:
    players: {Alice: {battlefield: [Tired Goat (2 rust counters)]}, Bob: {}}
    cards:
    - {name: Tired Goat, type_line: Creature — Goat, power: 2, toughness: 2, oracle_text: "This creature can't have more than two rust counters on it."}
    actions: [gain 1 life]
  told:
  - []

- name: several-reasons-make-one-loss
  source: CR 704.7
  board:
    players: {Alice: {}, Bob: {life: 0, counters: {poison: 10}}}
    actions: [gain 1 life]
  told:
  - - 704.5a Bob has lost
    - 704.5a Bob loses the game
    - 104.2a Alice wins the game

- name: nobody-left-is-a-draw
  source: CR 104.4a
  board:
    players: {Alice: {life: 0}, Bob: {life: 0}}
    actions: [draw 1]
  told:
  - - 704.5a Bob has lost
    - 704.5a Bob loses the game
    - 704.5a Alice has lost
    - 704.5a Alice loses the game
    - 104.4a the game is a draw

- name: a-player-concedes-and-leaves-once
  source: CR 104.3a
  board:
    players: {Alice: {}, Bob: {}, Carl: {}}
    actions: [Bob concedes, Bob concedes]
  told:
  - - 104.3a Bob concedes
    - '800.4a Bob leaves the game, with all that they own'

- name: an-effect-wins-the-game
  source: CR 104.2b
  board:
    players: {Alice: {}, Bob: {}}
    cards:
    - {name: First Place, type_line: Instant, oracle_text: "You win the game.", mana_cost: '{0}'}
    actions: [cast First Place]
  told:
  - - 104.2b Alice wins the game
    - 104.2a Alice wins the game

- name: the-controller-keeps-a-legend
  source: CR 704.5j
  board:
    players:
      Alice: {}
      Bob: {battlefield: ['Isamaru, Hound of Konda (owner Alice)', 'Isamaru, Hound of Konda (owner Alice)']}
    actions: [gain 1 life]
  told:
  - - '704.5j Bob keeps Isamaru, Hound of Konda'
    - '704.5j Bob controls more than one Isamaru, Hound of Konda'

- name: the-owner-decides-about-a-commander
  source: CR 903.9a
  board:
    players: {Alice: {}, Bob: {battlefield: ['Grizzly Bears (commander, owner Alice)', Hill Giant]}}
    actions: [destroy Grizzly Bears and Hill Giant]
  told:
  - - 704.6d Grizzly Bears may go to the command zone
    - 903.9a Alice puts Grizzly Bears into the command zone
  - - 704.6d Grizzly Bears may go to the command zone
    - 903.9a Alice leaves Grizzly Bears where it is

- name: a-token-that-has-left-cannot-move-again
  source: CR 111.8
  board:
    players: {Alice: {battlefield: [Grizzly Bears (token)]}, Bob: {}}
    actions: [cast Cloudshift]
  told:
  - - '111.8 this can''t happen: Grizzly Bears is put onto the battlefield under Alice''s control'
    - 704.5d Grizzly Bears ceases to exist

- name: a-token-in-exile-does-not-go-on-to-a-hand
  source: CR 111.8
  board:
    players: {Alice: {battlefield: [Grizzly Bears (token)]}, Bob: {}}
    cards:
    - {name: Two Steps, type_line: Instant, oracle_text: "Exile target creature, then return it to its owner's hand.", mana_cost: '{0}'}
    actions: [cast Two Steps]
  told:
  - - '111.8 this can''t happen: Grizzly Bears is put into its owner''s hand'
    - 704.5d Grizzly Bears ceases to exist

- name: the-controller-of-an-aura-picks-among-hosts-that-differ
  source: CR 303.4f
  board:
    players: {Alice: {battlefield: [2 Grizzly Bears]}, Bob: {}}
    actions: [enter Holy Strength by Bob]
  told:
  - - 303.4f Bob attaches Holy Strength to Grizzly Bears

- name: an-aura-with-no-host-says-so
  source: CR 303.4g
  board:
    players: {Alice: {}, Bob: {}}
    actions: [enter Holy Strength]
  told:
  - - '303.4g Holy Strength has nothing to enchant, and does not enter'

- name: an-aura-that-cannot-enter-picks-no-host
  source: CR 614.17d
  board:
    players: {Alice: {battlefield: [Goat Gate, Grizzly Bears]}, Bob: {}}
    cards:
    - {name: Goat Gate, type_line: Artifact, oracle_text: "Goats can't enter the battlefield.\nEnchantments can't enter the battlefield."}
    actions: [enter Holy Strength]
  told:
  - - '614.17d this can''t happen: Holy Strength enters'

- name: attaching-is-told
  source: CR 701.3a
  board:
    players: {Alice: {battlefield: [Grizzly Bears, Bonesplitter]}, Bob: {}}
    actions: [activate Bonesplitter]
  told:
  - - 701.3a Bonesplitter becomes attached to Grizzly Bears

- name: a-return-from-exile-is-told
  source: CR 610.3
  board:
    players: {Alice: {battlefield: [Jail Cell]}, Bob: {battlefield: [Grizzly Bears]}}
    cards:
    - {name: Jail Cell, type_line: Artifact, oracle_text: "{0}: Exile target creature until this artifact leaves the battlefield.\n{0}: This artifact phases out."}
    actions: [activate Jail Cell ability 1, destroy Jail Cell]
  told:
  - - 610.3 Grizzly Bears returns from exile

- name: nightfall-is-told-once
  source: CR 731.1
  board:
    players: {Alice: {}, Bob: {}}
    cards:
    - {name: Dusk Call, type_line: Instant, oracle_text: "It becomes night.", mana_cost: '{0}'}
    actions: [cast Dusk Call, cast Dusk Call]
  told:
  - - 731.1 it becomes night

- name: the-wrong-face-for-the-hour-is-told
  source: CR 702.145c
  board:
    players: {Alice: {battlefield: [Tavern Ruffian, Tavern Smasher]}, Bob: {}}
    actions: [gain 1 life]
  told:
  - - 702.145c Tavern Smasher transforms to suit the time of day

- name: a-player-chooses-what-to-discard
  source: CR 701.9b
  board:
    players: {Alice: {}, Bob: {hand: [2 Forest, 1]}}
    actions: [cast Mind Rot targeting Bob]
  told:
  - - 701.9b Bob discards Forest
    - 701.9b Bob discards Forest
  - - 701.9b Bob discards Forest
    - 701.9b Bob discards 1 unknown card

- name: chance-chooses-a-random-discard
  source: CR 701.9b
  board:
    players: {Alice: {}, Bob: {hand: [Forest, 2]}}
    actions: [cast Hymn to Tourach targeting Bob]
  told:
  - - 701.9b chance discards Forest
    - 701.9b chance discards 1 unknown card
  - - 701.9b chance discards 2 unknown cards

- name: unknown-cards-alone-leave-no-choice-of-discard
  source: CR 701.9b
  board:
    players: {Alice: {}, Bob: {hand: 3}}
    actions: [cast Mind Rot targeting Bob]
  told:
  - []

- name: chance-orders-a-shuffled-library
  source: CR 401.2
  board:
    players: {Alice: {graveyard: [Forest], library: 1}, Bob: {}}
    cards:
    - {name: Quick Shuffle, type_line: Instant, oracle_text: "Shuffle your graveyard into your library.", mana_cost: '{0}'}
    actions: [cast Quick Shuffle, draw 1]
  told:
  - - 701.24a Alice shuffles their library
    - 401.2 chance has Forest come next in the library
  - - 701.24a Alice shuffles their library
    - 401.2 chance has 1 unknown card come next in the library

- name: the-owner-orders-cards-put-on-top-together
  source: CR 401.4
  board:
    players: {Alice: {battlefield: [Forest, Hill Giant]}, Bob: {}}
    actions: [{move: [Forest, Hill Giant], to: library}, draw 1]
  told:
  - - 401.4 Alice has Forest come next in the library
  - - 401.4 Alice has Hill Giant come next in the library

- name: chance-orders-cards-put-on-the-bottom-at-random
  source: CR 401.2
  board:
    players: {Alice: {graveyard: [Forest, Hill Giant], library: 0}, Bob: {}}
    cards:
    - {name: Blind Burial, type_line: Instant, oracle_text: "Put all cards from your graveyard on the bottom of your library in a random order.", mana_cost: '{0}'}
    actions: [cast Blind Burial, draw 1]
  told:
  - - 401.2 chance has Forest come next in the library
  - - 401.2 chance has Hill Giant come next in the library

- name: cards-that-are-put-back-are-no-longer-in-a-random-order
  source: CR 401.4
  board:
    players: {Alice: {graveyard: [Forest, Hill Giant], library: 0}, Bob: {}}
    cards:
    - {name: Blind Burial, type_line: Instant, oracle_text: "Put all cards from your graveyard on the bottom of your library in a random order.", mana_cost: '{0}'}
    - {name: Sort Out, type_line: Instant, oracle_text: "Look at the top two cards of your library, then put them back in any order.", mana_cost: '{0}'}
    actions: [cast Blind Burial, cast Sort Out, draw 1]
  told:
  - - 608.2d Alice puts Forest on top of the library
    - 608.2d Alice puts Hill Giant on top of the library
    - 401.4 Alice has Forest come next in the library
  - - 608.2d Alice puts Forest on top of the library
    - 608.2d Alice puts Hill Giant on top of the library
    - 401.4 Alice has Hill Giant come next in the library

- name: a-draw-of-a-card-that-could-be-seen-is-told
  source: CR 401.5
  board:
    players: {Alice: {battlefield: [Goblin Spy]}, Bob: {}}
    actions: [draw 1, Bob draws 1]
  told:
  - - 401.5 the card that Alice draws could be seen beforehand

- name: scrying-tells-where-each-card-goes
  source: CR 701.22a
  board:
    players: {Alice: {library: [Forest, 5]}, Bob: {}}
    cards:
    - {name: Quick Scry, type_line: Instant, oracle_text: "Scry 1.", mana_cost: '{0}'}
    actions: [cast Quick Scry]
  told:
  - - 701.22a Alice puts Forest on top of the library
  - - 701.22a Alice puts Forest on the bottom of the library

- name: surveilling-tells-how-many-unknown-cards-go
  source: CR 701.25a
  board:
    players: {Alice: {}, Bob: {}}
    cards:
    - {name: Quick Peek, type_line: Instant, oracle_text: "Surveil 1.", mana_cost: '{0}'}
    actions: [cast Quick Peek]
  told:
  - - 701.25a Alice puts 0 unknown cards into the graveyard
  - - 701.25a Alice puts 1 unknown card into the graveyard

- name: a-fixed-number-of-unknown-cards-is-no-choice
  source: CR 608.2d
  board:
    players: {Alice: {}, Bob: {}}
    actions: [cast Ransack the Lab]
  told:
  - []

- name: sorting-tells-both-piles
  source: CR 608.2d
  board:
    players: {Alice: {library: [2 Forest]}, Bob: {}}
    actions: [cast Ransack the Lab]
  told:
  - - 608.2d Alice puts Forest into its owner's hand
    - 608.2d Alice puts Forest into the graveyard

- name: the-order-of-timestamps-is-chosen-only-among-effects-that-contend
  source: CR 613.7m
  board:
    players: {Alice: {battlefield: [Grizzly Bears], graveyard: [Giant Age, Tiny Age, Blue Tint, Hard Age]}, Bob: {}}
    cards:
    - {name: Giant Age, type_line: Enchantment, oracle_text: "Creatures have base power and toughness 5/5."}
    - {name: Tiny Age, type_line: Enchantment, oracle_text: "Creatures have base power and toughness 1/1."}
    - {name: Blue Tint, type_line: Enchantment, oracle_text: "All creatures are blue in addition to their other colors."}
    - {name: Hard Age, type_line: Enchantment, oracle_text: "Creatures get +1/+1 and have indestructible."}
    actions: [cast Replenish]
  told:
  - - 613.7m Alice makes Giant Age number 1 in timestamp order
    - 613.7m Alice makes Tiny Age number 2 in timestamp order
  - - 613.7m Alice makes Giant Age number 2 in timestamp order
    - 613.7m Alice makes Tiny Age number 1 in timestamp order

- name: one-contending-permanent-each-leaves-no-choice-of-timestamps
  source: CR 613.7m
  board:
    players: {Alice: {graveyard: [Giant Age]}, Bob: {graveyard: [Tiny Age]}}
    cards:
    - {name: Giant Age, type_line: Enchantment, oracle_text: "Creatures have base power and toughness 5/5."}
    - {name: Tiny Age, type_line: Enchantment, oracle_text: "Creatures have base power and toughness 1/1."}
    - {name: All Return, type_line: Instant, oracle_text: "Each player returns all enchantment cards from their graveyard to the battlefield.", mana_cost: '{0}'}
    actions: [cast All Return]
  told:
  - []

- name: what-falls-to-a-player-who-has-left-is-exiled-and-does-not-die
  source: CR 800.4c
  board:
    players:
      Alice: {battlefield: [Control Magic (on Grizzly Bears)]}
      Bob: {battlefield: ['Grizzly Bears (owner Carl, 1 damage)']}
      Carl: {}
    actions: [Bob concedes, destroy Control Magic]
  told:
  - - 104.3a Bob concedes
    - '800.4a Bob leaves the game, with all that they own'
    - '800.4c Grizzly Bears is exiled, as its controller has left the game'

- name: effects-in-different-layers-leave-no-choice-of-timestamps
  source: CR 613.7m
  board:
    players: {Alice: {graveyard: [Giant Age, Red Age]}, Bob: {}}
    cards:
    - {name: Giant Age, type_line: Enchantment, oracle_text: "Creatures have base power and toughness 5/5."}
    - {name: Red Age, type_line: Enchantment, oracle_text: "All creatures are red."}
    actions: [cast Replenish]
  told:
  - []
