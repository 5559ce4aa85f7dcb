# The keys `with`, `may`, `ability` and `trigger_targets`, on the rarer costs, offers and keywords. Model-labelled.

- name: surge-is-not-open-where-no-other-spell-was-cast
  source: CR 702.117a
  ask: outcomes
  board: {players: {Alice: {hand: [Goblin Freerunner]}, Bob: {}}, actions: [{cast: Goblin Freerunner, with: [surge]}]}
  expect: {illegal: 1}

- name: freerunning-is-not-open-where-no-combat-damage-was-dealt
  source: CR 702.173a
  ask: outcomes
  board: {players: {Alice: {hand: [Eagle Vision]}, Bob: {}}, actions: [{cast: Eagle Vision, with: [freerunning]}]}
  expect: {illegal: 1}

- name: madness-is-not-open-where-it-was-not-discarded
  source: CR 702.35a
  ask: outcomes
  board: {players: {Alice: {hand: [Fiery Temper]}, Bob: {}}, actions: [{cast: Fiery Temper, with: [madness]}]}
  expect: {illegal: 1}

- name: miracle-is-not-open-where-it-was-not-just-drawn
  source: CR 702.94a
  ask: outcomes
  board: {players: {Alice: {hand: [Thunderous Wrath]}, Bob: {}}, actions: [{cast: Thunderous Wrath, with: [miracle]}]}
  expect: {illegal: 1}

- name: foretell-is-not-open-where-it-is-not-foretold
  source: CR 702.143a
  ask: outcomes
  board:
    players: {Alice: {hand: [Behold the Multiverse]}, Bob: {}}
    actions: [{cast: Behold the Multiverse, with: [foretell]}]
  expect: {illegal: 1}

- name: plot-is-not-open-where-it-is-not-plotted
  source: CR 702.170d
  ask: outcomes
  board:
    players: {Alice: {hand: [Djinn of Fool's Fall]}, Bob: {}}
    actions: [{cast: Djinn of Fool's Fall, with: [plot]}]
  expect: {illegal: 1}

- name: mayhem-is-not-open-where-it-is-in-the-hand
  source: CR 702.187b
  ask: outcomes
  board: {players: {Alice: {hand: [Spider-Islanders]}, Bob: {}}, actions: [{cast: Spider-Islanders, with: [mayhem]}]}
  expect: {illegal: 1}

- name: escape-is-not-open-where-it-is-in-the-hand
  source: CR 702.138a
  ask: outcomes
  board:
    players: {Alice: {hand: [Underworld Charger]}, Bob: {}}
    actions: [{cast: Underworld Charger, with: [escape]}]
  expect: {illegal: 1}

- name: disturb-is-not-open-where-it-is-in-the-hand
  source: CR 702.146a
  ask: outcomes
  board: {players: {Alice: {hand: [Baithook Angler]}, Bob: {}}, actions: [{cast: Baithook Angler, with: [disturb]}]}
  expect: {illegal: 1}

- name: jump-start-is-not-open-where-it-is-in-the-hand
  source: CR 702.133a
  ask: outcomes
  board: {players: {Alice: {hand: [Radical Idea]}, Bob: {}}, actions: [{cast: Radical Idea, with: [jump_start]}]}
  expect: {illegal: 1}

- name: warp-is-not-open-from-the-command-zone
  source: CR 702.185a
  ask: outcomes
  board:
    players: {Alice: {command: ['Haliya, Guided by Light']}, Bob: {}}
    actions: [{cast: 'Haliya, Guided by Light', with: [warp]}]
  expect: {illegal: 1}

- name: two-alternative-costs-cannot-both-be-paid
  source: CR 118.9a
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Fist of Suns], hand: [Mulldrifter]}, Bob: {}}
    actions: [{cast: Mulldrifter, with: [evoke, alternative]}]
  expect: {illegal: 1}

- name: a-card-with-no-mana-cost-needs-another
  source: CR 118.6
  ask: outcomes
  board:
    players: {Alice: {hand: [Ancestral Vision]}, Bob: {}}
    actions: [{cast: Ancestral Vision, with: [], targets: [Alice]}]
  expect: {illegal: 1}

- name: a-kicker-is-added-to-a-permission-that-exiles
  source: CR 118.9d, 702.33a
  ask: outcomes
  board:
    players: {Alice: {battlefield: ['Kess, Dissident Mage'], graveyard: [Burst Lightning]}, Bob: {}}
    actions: [{cast: Burst Lightning, from: graveyard, with: [kicker], targets: [Bob]}]
  expect: {observe: [Bob.life, Alice.exile], outcomes: [[16, 1]]}

- name: an-alternative-cost-is-open-under-a-permission-that-exiles
  source: CR 118.9
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Kess, Dissident Mage'], graveyard: [Cyclonic Rift]}
      Bob: {battlefield: [Grizzly Bears, Hill Giant]}
    actions: [{cast: Cyclonic Rift, from: graveyard, with: [overload]}]
  expect: {observe: [Bob.hand, Alice.exile], outcomes: [[2, 1]]}

- name: a-permission-that-exiles-asks-the-mana-cost
  source: CR 601.2f
  ask: moves
  board:
    players: {Alice: {battlefield: ['Kess, Dissident Mage', Mountain], graveyard: [Shock, Lightning Strike]}, Bob: {}}
  expect: {legal: [cast Shock]}

- name: a-kicker-is-added-to-the-life-that-a-permission-asks
  source: CR 118.9d
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Bolas's Citadel], library: [Burst Lightning, 5]}, Bob: {}}
    actions: [{cast: Burst Lightning, from: library, with: [kicker], targets: [Bob]}]
  expect: {observe: [Alice.life, Bob.life], outcomes: [[19, 16]]}

- name: a-permission-adds-a-sacrifice-to-the-cost
  source: CR 601.2f
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Exploration Broodship (8 charge counters), Forest], graveyard: [Kavu Titan]}
      Bob: {}
    actions: [{cast: Kavu Titan, from: graveyard, with: [kicker]}]
  expect: {observe: ['Alice.graveyard[Forest]', 'Alice.battlefield[Kavu Titan].power'], outcomes: [[1, 5]]}

- name: multikicker-that-is-named-without-a-number-is-declined
  source: CR 702.33c
  ask: outcomes
  board: {players: {Alice: {}, Bob: {}}, actions: [{cast: Gnarlid Pack, with: [multikicker]}]}
  expect: {complete: false}

- name: multikicker-that-is-declined-is-not-paid
  source: CR 702.33c
  ask: outcomes
  board: {players: {Alice: {}, Bob: {}}, actions: [{cast: Gnarlid Pack, with: []}]}
  expect: {observe: ['Alice.battlefield[Gnarlid Pack].power'], outcomes: [[2]]}

- name: multikicker-beside-an-x-is-declined
  source: CR 702.33c
  ask: outcomes
  board: {players: {Alice: {}, Bob: {}}, actions: [{cast: Comet Storm, x: 1, targets: [Bob]}]}
  expect: {complete: false}

- name: kicks-are-counted-after-the-creature-has-left
  source: CR 702.33c, 608.2h
  ask: outcomes
  board:
    players: {Alice: {}, Bob: {}}
    actions:
      - {cast: Lightkeeper of Emeria, x: 2, hold: true}
      - {resolve: 1}
      - {cast: Unsummon, by: Bob, targets: [Lightkeeper of Emeria]}
  expect: {observe: [Alice.life, Alice.hand], outcomes: [[24, 1]]}

- name: a-mode-is-repeated-as-often-as-it-is-listed
  source: CR 700.2d
  ask: outcomes
  board: {players: {Alice: {}, Bob: {}}, actions: [{cast: Righteous Confluence, modes: [3, 1, 3]}]}
  expect: {observe: [Alice.life, Alice.battlefield], outcomes: [[30, 1]]}

- name: two-listed-modes-are-too-few-for-three
  source: CR 700.2d
  ask: outcomes
  board: {players: {Alice: {}, Bob: {}}, actions: [{cast: Righteous Confluence, modes: [1, 3]}]}
  expect: {illegal: 1}

- name: a-mode-is-not-repeated-without-leave
  source: CR 700.2d
  ask: outcomes
  board: {players: {Alice: {}, Bob: {}}, actions: [{cast: Cryptic Command, modes: [4, 4]}]}
  expect: {illegal: 1}

- name: a-repeated-mode-takes-the-next-stated-target
  source: CR 700.2d
  ask: outcomes
  board:
    players: {Alice: {}, Bob: {battlefield: [Sol Ring, Mind Stone, Ornithopter]}}
    actions: [{cast: Fiery Confluence, modes: [2, 3, 3], targets: [Sol Ring, Mind Stone]}]
  expect: {observe: [Bob.life, Bob.battlefield, 'Bob.battlefield[Ornithopter]'], outcomes: [[18, 1, 1]]}

- name: a-spell-on-the-stack-has-its-repeated-modes
  source: CR 700.2d
  ask: outcomes
  board:
    players: {Alice: {}, Bob: {}}
    stack: [{card: Righteous Confluence, by: Alice, modes: [1, 1, 3]}]
    actions: [{resolve: 1}]
  expect: {observe: [Alice.life, Alice.battlefield], outcomes: [[25, 2]]}

- name: a-pawprint-mode-is-repeated
  source: CR 700.2i
  why: Each player sacrifices twice, and Alice draws for her two.
  ask: outcomes
  board:
    players: {Alice: {battlefield: [3 Memnite]}, Bob: {battlefield: [3 Memnite]}}
    actions: [{cast: Season of Loss, modes: [1, 1, 2]}]
  expect: {observe: [Alice.battlefield, Bob.battlefield, Alice.hand], outcomes: [[1, 1, 2]]}

- name: spare-pawprints-repeat-no-stated-mode
  source: CR 700.2i
  ask: outcomes
  board:
    players: {Alice: {battlefield: [3 Memnite]}, Bob: {battlefield: [3 Memnite]}}
    actions: [{cast: Season of Loss, modes: [1, 2]}]
  expect: {observe: [Alice.battlefield, Bob.battlefield, Alice.hand], outcomes: [[2, 2, 1]]}

- name: a-mode-that-was-ever-chosen-is-not-offered-again
  source: CR 700.2
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Three Bowls of Porridge]}, Bob: {battlefield: [Wall of Stone]}}
    actions:
      - {activate: Three Bowls of Porridge, modes: [1], targets: [Wall of Stone]}
      - untap Three Bowls of Porridge
      - {activate: Three Bowls of Porridge}
  expect:
    observe: [Alice.life, 'Bob.battlefield[Wall of Stone].damage', 'Bob.battlefield[Wall of Stone].tapped']
    outcomes: [[20, 2, true], [23, 2, false]]

- name: any-number-of-cards-may-be-exiled-for-a-discount
  source: CR 601.2b
  ask: outcomes
  board:
    players: {Alice: {hand: [March of Otherworldly Light, Savannah Lions]}, Bob: {battlefield: [Ornithopter]}}
    actions: [{cast: March of Otherworldly Light, x: 0, targets: [Ornithopter]}]
  expect: {observe: [Alice.exile, Bob.exile], outcomes: [[0, 1], [1, 1]]}

- name: an-offer-that-is-declined-is-not-taken
  source: CR 603.5
  ask: outcomes
  board: {players: {Alice: {battlefield: [Soul's Attendant]}, Bob: {}}, actions: [{enter: Grizzly Bears, may: false}]}
  expect: {observe: [Alice.life], outcomes: [[20]]}

- name: a-payment-that-is-accepted-is-made
  source: CR 118.12a
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Island]}, Bob: {battlefield: [Rhystic Study]}}
    actions: [{cast: Ornithopter, may: true}]
  expect: {observe: [Bob.hand], outcomes: [[0]]}

- name: a-payment-that-is-declined-is-not-made
  source: CR 118.12a
  ask: outcomes
  board:
    players: {Alice: {}, Bob: {battlefield: [Rhystic Study]}}
    actions: [{cast: Ornithopter, may: {Alice: false, Bob: true}}]
  expect: {observe: [Bob.hand], outcomes: [[1]]}

- name: a-dead-commander-is-sent-to-the-command-zone
  source: CR 903.9a
  ask: outcomes
  board:
    players: {Alice: {battlefield: ['Isamaru, Hound of Konda (commander)']}, Bob: {}}
    actions: [{destroy: ['Isamaru, Hound of Konda'], may: true}]
  expect: {observe: [Alice.command, Alice.graveyard], outcomes: [[1, 0]]}

- name: a-dead-commander-is-left-in-the-graveyard
  source: CR 903.9a
  ask: outcomes
  board:
    players: {Alice: {battlefield: ['Isamaru, Hound of Konda (commander)']}, Bob: {}}
    actions: [{destroy: ['Isamaru, Hound of Konda'], may: false}]
  expect: {observe: [Alice.command, Alice.graveyard], outcomes: [[0, 1]]}

- name: a-bounced-commander-is-sent-to-the-command-zone
  source: CR 903.9b
  ask: outcomes
  board:
    players: {Alice: {battlefield: ['Isamaru, Hound of Konda (commander)']}, Bob: {}}
    actions: [{move: ['Isamaru, Hound of Konda'], to: hand, may: true}]
  expect: {observe: [Alice.command, Alice.hand], outcomes: [[1, 0]]}

- name: an-attacker-is-exerted
  source: CR 701.43d
  ask: outcomes
  board: {players: {Alice: {battlefield: [Gust Walker]}, Bob: {}}, actions: [{attack: {Gust Walker: Bob}, may: true}]}
  expect: {observe: ['Alice.battlefield[Gust Walker].power'], outcomes: [[3]]}

- name: an-attacker-is-not-exerted
  source: CR 701.43d
  ask: outcomes
  board: {players: {Alice: {battlefield: [Gust Walker]}, Bob: {}}, actions: [{attack: {Gust Walker: Bob}, may: false}]}
  expect: {observe: ['Alice.battlefield[Gust Walker].power'], outcomes: [[2]]}

- name: a-permanent-is-left-tapped
  source: CR 502.3
  ask: outcomes
  board:
    active: Bob
    step: end
    players: {Alice: {battlefield: [Rubinia Soulsinger (tapped)]}, Bob: {}}
    actions: [{advance: upkeep, may: true}]
  expect: {observe: ['Alice.battlefield[Rubinia Soulsinger].tapped'], outcomes: [[true]]}

- name: a-permanent-is-not-left-tapped
  source: CR 502.3
  ask: outcomes
  board:
    active: Bob
    step: end
    players: {Alice: {battlefield: [Rubinia Soulsinger (tapped)]}, Bob: {}}
    actions: [{advance: upkeep, may: false}]
  expect: {observe: ['Alice.battlefield[Rubinia Soulsinger].tapped'], outcomes: [[false]]}

- name: a-copy-keeps-its-targets
  source: CR 707.10c
  ask: outcomes
  board:
    players: {Alice: {}, Bob: {}}
    actions: [{cast: Shock, targets: [Bob], hold: true}, {cast: Twincast, targets: [Shock], may: false}]
  expect: {observe: [Alice.life, Bob.life], outcomes: [[20, 16]]}

- name: a-cost-to-block-is-declined
  source: CR 509.1d
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Archangel of Tithes]}, Bob: {battlefield: [Giant Spider]}}
    actions: [attack with Archangel of Tithes, {advance: end-combat, may: false}]
  expect: {observe: [Bob.life], outcomes: [[17]]}

- name: a-source-that-has-died-is-known-by-its-id
  source: CR 603.3d
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Goblin Arsonist, id: goblin}]}
      Bob: {battlefield: [{card: Llanowar Elves, id: elf}]}
    actions: [{destroy: [goblin], may: true, trigger_targets: {goblin: [elf]}}]
  expect: {observe: [Bob.graveyard, Bob.life], outcomes: [[1, 20]]}

- name: a-target-is-found-again-in-the-graveyard
  source: CR 603.3d
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Myr Retriever, {card: Ornithopter, id: thopter}], graveyard: [Memnite]}, Bob: {}}
    actions: [{destroy: [Myr Retriever, thopter], trigger_targets: {Myr Retriever: [thopter]}}]
  expect: {observe: ['Alice.hand[Ornithopter]', Alice.hand], outcomes: [[1, 1]]}

- name: a-token-that-is-gone-cannot-be-the-target
  source: CR 603.3d, 111.7
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Festering Goblin]}
      Bob: {battlefield: [{card: 1/1 white Soldier creature, id: soldier}, Grizzly Bears]}
    actions: [{destroy: [Festering Goblin, soldier], trigger_targets: {Festering Goblin: [soldier]}}]
  expect: {illegal: 1}

- name: saddle-and-station-are-named-by-their-keywords
  source: CR 702.171a, 702.184a
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Gilded Ghoda, Galvanizing Sawship, Hill Giant, Memnite]}, Bob: {}}
    actions:
      - {activate: Gilded Ghoda, ability: saddle, tapping: [Memnite]}
      - {activate: Galvanizing Sawship, ability: station, tapping: [Hill Giant]}
      - attack with Gilded Ghoda
  expect: {observe: ['Alice.battlefield[Treasure]', 'Alice.battlefield[Galvanizing Sawship].power'], outcomes: [[1, 6]]}

- name: fortify-and-reconfigure-are-named-by-their-keywords
  source: CR 702.67a, 702.151a
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Darksteel Garrison, Forest, Rabbit Battery, Memnite]}, Bob: {}}
    actions:
      - {activate: Darksteel Garrison, ability: fortify}
      - {activate: Rabbit Battery, ability: reconfigure, targets: [Memnite]}
  expect:
    observe: ['Alice.battlefield[Darksteel Garrison].attached_to', 'Alice.battlefield[Memnite].power']
    outcomes: [[Forest, 2]]

- name: outlast-and-level-up-are-named-by-their-keywords
  source: CR 702.107a, 702.87a
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Disowned Ancestor, Beastbreaker of Bala Ged]}, Bob: {}}
    actions: [{activate: Disowned Ancestor, ability: outlast}, {activate: Beastbreaker of Bala Ged, ability: level_up}]
  expect:
    observe: ['Alice.battlefield[Disowned Ancestor].power', 'Alice.battlefield[Beastbreaker of Bala Ged].power']
    outcomes: [[1, 4]]

- name: abilities-in-the-hand-are-named-by-their-keywords
  source: CR 702.29e, 702.53a, 702.77a
  ask: outcomes
  board:
    players:
      Alice:
        battlefield: [Memnite]
        hand: [Noble Templar, Drift of Phantasms, Mosquito Guard]
        library: [Plains, Divination]
      Bob: {}
    actions:
      - {activate: Noble Templar, ability: typecycling, chosen: Plains}
      - {activate: Drift of Phantasms, ability: transmute, chosen: Divination}
      - {activate: Mosquito Guard, ability: reinforce}
  expect: {observe: [Alice.hand, Alice.graveyard, 'Alice.battlefield[Memnite].power'], outcomes: [[2, 3, 2]]}

- name: ninjutsu-is-named-by-its-keyword
  source: CR 702.49a
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Memnite], hand: [Ninja of the Deep Hours]}, Bob: {}}
    actions: [attack with Memnite, no blocks, {activate: Ninja of the Deep Hours, ability: ninjutsu}]
  expect: {observe: ['Alice.hand[Memnite]', 'Alice.battlefield[Ninja of the Deep Hours].tapped'], outcomes: [[1, true]]}

- name: abilities-in-the-graveyard-are-named-by-their-keywords
  source: CR 702.84a, 702.97a, 702.128a, 702.129a
  ask: outcomes
  board:
    players: {Alice: {graveyard: [Dregscape Zombie, Drudge Beetle, Sacred Cat, Proven Combatant]}, Bob: {}}
    actions:
      - {activate: Dregscape Zombie, ability: unearth}
      - {activate: Drudge Beetle, ability: scavenge}
      - {activate: Sacred Cat, ability: embalm}
      - {activate: Proven Combatant, ability: eternalize}
  expect:
    observe:
      - 'Alice.battlefield[Dregscape Zombie].power'
      - 'Alice.battlefield[Sacred Cat].power'
      - 'Alice.battlefield[Proven Combatant].power'
      - Alice.exile
    outcomes: [[4, 1, 4, 3]]

- name: a-choice-of-a-copy-for-a-spell-that-is-countered-is-no-fault
  source: CR 701.6a
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
    actions: [{cast: Clone, copying: Grizzly Bears, hold: true}, {cast: Counterspell, by: Bob, targets: [Clone]}]
  expect: {observe: ['Alice.graveyard[Clone]'], outcomes: [[1]]}

- name: a-cost-that-unread-text-might-offer-is-declined
  ask: outcomes
  board:
    cards: [{name: Whistler, type_line: Sorcery, mana_cost: '{1}', oracle_text: 'Whistle {2}

      You gain 1 life.'}]
    players: {Alice: {}, Bob: {}}
    actions: [{cast: Whistler, with: [kicker]}]
  expect: {complete: false}

- name: play-goes-on-to-the-named-players-turn
  source: CR 500.1
  ask: outcomes
  board: {players: {Alice: {}, Bob: {}}, actions: [{advance: end, active: Bob}]}
  expect: {observe: [Alice.hand, Bob.hand], outcomes: [[0, 1]]}
