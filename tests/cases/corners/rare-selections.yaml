# Selectors, amounts and choices that few cards use. Model-labelled.

- name: the-most-cards-that-an-opponent-has-drawn
  source: CR 121.1
  ask: outcomes
  board:
    players: {Alice: {}, Bob: {this_turn: {drawn: 3}}, Carol: {this_turn: {drawn: 1}}}
    actions: [cast Thought Sponge]
  expect: {observe: ['Alice.battlefield[Thought Sponge].power'], outcomes: [[4]]}

- name: mana-of-a-colour-that-was-spent-is-remembered
  source: CR 601.2h, 608.2h
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Mountain, Forest]}, Bob: {battlefield: [Memnite]}}
    actions:
      - {cast: Tin Street Hooligan, pay: true, hold: true}
      - {resolve: 1}
      - {cast: Unsummon, by: Bob, targets: [Tin Street Hooligan]}
  expect: {observe: ['Bob.graveyard[Memnite]', Alice.hand], outcomes: [[1, 1]]}

- name: mana-that-is-taken-as-paid-has-no-known-colours
  source: CR 601.2h
  ask: outcomes
  board: {players: {Alice: {}, Bob: {battlefield: [Memnite]}}, actions: [cast Tin Street Hooligan]}
  expect: {complete: false}

- name: unknown-cards-may-have-the-mana-cost-that-is-sought
  source: CR 701.23b
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Urza's Saga (2 lore counters)]}, Bob: {}}
    actions: [put 1 lore counter on Urza's Saga]
  expect: {complete: false}

- name: an-artifact-is-found-by-its-mana-ability
  source: CR 605.1a
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Moonsilver Key], library: [Sol Ring, Memnite, Jack-o'-Lantern]}, Bob: {}}
    actions: [activate Moonsilver Key]
  expect:
    observe: ['Alice.hand[Sol Ring]', 'Alice.hand[Jack-o''-Lantern]', Alice.hand]
    outcomes: [[1, 0, 1], [0, 1, 1], [0, 0, 0]]

- name: unknown-cards-may-have-a-mana-ability
  source: CR 605.1a
  ask: outcomes
  board: {players: {Alice: {battlefield: [Moonsilver Key]}, Bob: {}}, actions: [activate Moonsilver Key]}
  expect: {complete: false}

- name: an-unread-line-may-be-a-mana-ability
  source: CR 605.1a
  ask: outcomes
  board:
    cards: [{name: Gadget, type_line: Artifact, oracle_text: Whistling is merry.}]
    players: {Alice: {battlefield: [Moonsilver Key], library: [Gadget]}, Bob: {}}
    actions: [activate Moonsilver Key]
  expect: {complete: false}

- name: creatures-with-modular-are-told-from-the-rest
  source: CR 702.43a
  ask: outcomes
  board:
    active: Bob
    step: end
    players:
      Alice: {battlefield: [Arcbound Overseer (6 +1/+1 counters), Arcbound Worker (1 +1/+1 counter), Memnite]}
      Bob: {}
    actions: [advance upkeep]
  expect:
    observe: ['Alice.battlefield[Arcbound Worker].power', 'Alice.battlefield[Memnite].power']
    outcomes: [[2, 1]]

- name: cards-with-flashback-are-told-from-the-rest
  source: CR 702.34a
  ask: outcomes
  board: {players: {Alice: {}, Bob: {graveyard: [Firebolt, Shock]}}, actions: [cast Tombfire targeting Bob]}
  expect: {observe: ['Bob.exile[Firebolt]', Bob.graveyard], outcomes: [[1, 1]]}

- name: unknown-cards-may-have-flashback
  source: CR 702.34a
  ask: outcomes
  board: {players: {Alice: {}, Bob: {graveyard: [2]}}, actions: [cast Tombfire targeting Bob]}
  expect: {complete: false}

- name: typecycling-is-cycling
  source: CR 702.29f
  ask: outcomes
  board:
    players: {Alice: {graveyard: [Noble Templar, Barren Moor, Shock]}, Bob: {}}
    actions: [cast Zenith Flare targeting Bob]
  expect: {observe: [Bob.life], outcomes: [[18]]}

- name: support-puts-a-counter-on-each-other-target
  source: CR 701.41a
  ask: outcomes
  board: {players: {Alice: {battlefield: [Joraga Auxiliary, Memnite]}, Bob: {}}, actions: [activate Joraga Auxiliary]}
  expect:
    observe: ['Alice.battlefield[Memnite].power', 'Alice.battlefield[Joraga Auxiliary].power']
    outcomes: [[1, 2], [2, 2]]

- name: an-adventure-above-the-number-is-not-discovered
  source: CR 701.57a, 715.3a
  why: The card's mana value is 1, and that of its Adventure is 7.
  ask: outcomes
  board:
    players: {Alice: {library: [Flaxen Intruder, 5]}, Bob: {}}
    actions: [{cast: Geological Appraiser, may: true}]
  expect: {observe: ['Alice.battlefield[Flaxen Intruder]', 'Alice.battlefield[Bear]'], outcomes: [[1, 0]]}

- name: an-adventure-escapes-for-its-own-cost
  source: CR 702.138a, 715.3
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Underworld Breach], graveyard: [Bonecrusher Giant, 3 Forest]}, Bob: {}}
    actions: [{cast: Stomp, from: graveyard, targets: [Bob]}]
  expect: {observe: [Bob.life, Alice.exile], outcomes: [[18, 4]]}

- name: a-prototype-card-that-is-cast-from-the-graveyard-is-declined
  source: CR 718.3a
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Underworld Breach], graveyard: [Goring Warplow, 3 Forest]}, Bob: {}}
    actions: [{cast: Goring Warplow, from: graveyard}]
  expect: {complete: false}

- name: a-prototype-card-that-an-effect-casts-is-declined
  source: CR 718.3a
  ask: outcomes
  board: {players: {Alice: {hand: [Goring Warplow]}, Bob: {}}, actions: [{cast: Rishkar's Expertise, may: true}]}
  expect: {complete: false}

- name: two-cards-that-are-spliced-are-declined
  source: CR 702.47b
  ask: outcomes
  board:
    players: {Alice: {hand: [Lava Spike, Desperate Ritual, Evermind]}, Bob: {}}
    actions: [cast Lava Spike targeting Bob]
  expect: {complete: false}

- name: a-spliced-target-among-stated-ones-is-declined
  source: CR 702.47d
  ask: outcomes
  board:
    players: {Alice: {hand: [Reach Through Mists, Glacial Ray]}, Bob: {}}
    actions: [{cast: Reach Through Mists, with: [splice], targets: [Bob]}]
  expect: {complete: false}

- name: an-unread-card-that-could-be-spliced-is-declined
  source: CR 702.47a
  ask: outcomes
  board:
    cards:
      - {name: Whistle, type_line: Instant — Arcane, oracle_text: 'Whistle a merry tune.

      Splice onto Arcane {1}'}
    players: {Alice: {hand: [Lava Spike, Whistle]}, Bob: {}}
    actions: [cast Lava Spike targeting Bob]
  expect: {complete: false}

- name: a-player-is-chosen-by-name
  source: CR 608.2d
  ask: outcomes
  board:
    players: {Alice: {}, Bob: {}, Carol: {}}
    actions: [{cast: Stuffy Doll, chosen: Bob}, Shock deals 2 to Stuffy Doll]
  expect: {observe: [Bob.life, Carol.life], outcomes: [[18, 20]]}

- name: a-loyalty-ability-that-adds-mana-uses-the-stack
  source: CR 605.1a, 606.3
  ask: outcomes
  board:
    players: {Alice: {battlefield: ['Chandra, Novice Pyromancer']}, Bob: {}}
    actions: [{activate: 'Chandra, Novice Pyromancer', ability: '-1', hold: true}]
  expect: {observe: [stack, Alice.pool], outcomes: [[1, '']]}

- name: an-effect-that-is-done-once-is-declined-when-its-source-has-gone
  source: CR 603.2h
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Terrasymbiosis, Memnite]}, Bob: {}}
    actions: [{counters: {+1/+1: 1}, to: Memnite, hold: true}, {cast: Naturalize, by: Bob, targets: [Terrasymbiosis]}]
  expect: {complete: false}

- name: cards-drawn-this-turn-are-not-known-in-an-unknown-hand
  source: CR 121.1
  ask: outcomes
  board:
    step: upkeep
    players: {Alice: {battlefield: [Sylvan Library], hand: [2]}, Bob: {}}
    actions: [{advance: main1, may: true}]
  expect: {complete: false}

- name: a-whole-hand-of-unknown-cards-is-discarded
  source: CR 701.9a
  ask: outcomes
  board: {players: {Alice: {hand: [3]}, Bob: {hand: [2]}}, actions: [cast Wheel of Fortune]}
  expect: {observe: [Alice.graveyard, Bob.graveyard, Bob.hand], outcomes: [[4, 2, 7]]}

- name: half-of-a-huge-life-total-is-rounded-as-the-card-says
  source: CR 107.1a
  ask: outcomes
  board: {players: {Alice: {life: 4000000}, Bob: {life: 4000001}}, actions: [cast Infernal Contract]}
  expect: {observe: [Alice.life], outcomes: [[2000000]]}

- name: half-of-a-huge-life-total-is-rounded-down
  source: CR 107.1a
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Heartless Hidetsugu], life: 4000000}, Bob: {life: 4000001}}
    actions: [activate Heartless Hidetsugu]
  expect: {observe: [Alice.life, Bob.life], outcomes: [[2000000, 2000001]]}

- name: a-cost-lets-any-player-activate
  source: CR 602.2
  ask: moves
  board: {players: {Alice: {battlefield: [2 Island]}, Bob: {battlefield: [Ribbon Snake]}}}
  expect: {legal: [activate Ribbon Snake 1]}

- name: a-card-may-be-plotted
  source: CR 702.170a
  ask: moves
  board: {players: {Alice: {battlefield: [4 Island], hand: [Djinn of Fool's Fall]}, Bob: {}}}
  expect: {legal: [plot Djinn of Fool's Fall]}

- name: the-step-that-a-spell-needs-is-no-part-of-its-price
  source: CR 601.3
  ask: pay
  args: [Fog Patch]
  board: {players: {Alice: {battlefield: [2 Forest], hand: [Fog Patch]}, Bob: {}}}
  expect: {payable: true}

- name: unread-text-may-hold-a-move
  ask: moves
  board:
    cards:
      - {name: Gadget, type_line: Artifact, oracle_text: 'Whistle {2}'}
      - {name: Gizmo, type_line: Artifact, oracle_text: '{1}: Draw a card. Any player may activate this ability but only while whistling.'}
    players: {Alice: {battlefield: [Gadget]}, Bob: {battlefield: [Gizmo]}}
  expect: {complete: false}

- name: a-keyword-that-is-unheard-of-may-work-in-the-hand
  ask: moves
  board:
    cards: [{name: Gadget, type_line: Artifact, mana_cost: '{5}', oracle_text: 'Whistle {2}'}]
    players: {Alice: {hand: [Gadget]}, Bob: {}}
  expect: {complete: false}

- name: a-type-that-was-chosen-before-can-be-chosen-again
  source: CR 205.3m
  ask: outcomes
  board: {players: {Alice: {battlefield: [Adaptive Automaton (chosen Sliver)]}, Bob: {}}, actions: [cast Xenograft]}
  expect: {observe: ['Alice.battlefield[Adaptive Automaton].subtypes'], includes: [[[Construct, Sliver]]]}

- name: an-army-may-be-chosen-where-a-card-amasses
  source: CR 701.47a
  ask: outcomes
  board:
    players: {Alice: {hand: [Relentless Advance]}, Bob: {}}
    actions: [{cast: Xenograft}, create a Treasure, {enter: Memnite}]
  expect: {observe: ['Alice.battlefield[Memnite].subtypes'], includes: [[[Construct, Army]]]}

- name: a-free-cast-is-the-only-cost-that-is-stated
  source: CR 118.9
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Omniscience], hand: [Kavu Titan]}, Bob: {}}
    actions: [{cast: Kavu Titan, with: [alternative, kicker]}]
  expect: {observe: ['Alice.battlefield[Kavu Titan].power'], outcomes: [[5]]}

- name: an-additional-cost-that-cannot-be-paid-is-not-open
  source: CR 601.2b
  ask: outcomes
  board:
    players: {Alice: {hand: [Requiting Hex]}, Bob: {battlefield: [Memnite]}}
    actions: [{cast: Requiting Hex, with: [additional], targets: [Memnite]}]
  expect: {illegal: 1}

- name: a-graveyard-permission-that-exiles-is-priced
  source: CR 601.2f
  ask: pay
  args: [shock]
  board:
    players: {Alice: {battlefield: ['Kess, Dissident Mage', Mountain], graveyard: [{card: Shock, id: shock}]}, Bob: {}}
  expect: {payable: true}

- name: a-price-with-convoke-from-an-earlier-effect-is-declined
  source: CR 702.51a
  ask: pay
  args: [Ornithopter of Paradise]
  board:
    players: {Alice: {battlefield: [Wand of the Worldsoul, Memnite]}, Bob: {}}
    actions: [activate Wand of the Worldsoul ability 2]
  expect: {complete: false}

- name: mana-that-may-be-spent-as-any-colour-is-not-known
  source: CR 601.2h, 609.4b
  ask: outcomes
  board: {players: {Alice: {battlefield: [Chromatic Orrery]}, Bob: {}}, actions: [cast Unexplained Vision]}
  expect: {complete: false}

- name: a-creature-cannot-become-blocked-before-blocks
  source: CR 509.1h
  ask: outcomes
  board:
    cards: [{name: Gadget, type_line: Artifact, oracle_text: '{0}: Attacking creatures become blocked.'}]
    players: {Alice: {battlefield: [Memnite]}, Bob: {battlefield: [Gadget]}}
    actions: [attack with Memnite, {activate: Gadget}]
  expect: {complete: false}

- name: an-attacked-planeswalker-that-phases-out-is-dealt-no-damage
  source: CR 506.4
  ask: outcomes
  board:
    cards: [{name: Gadget, type_line: Artifact, oracle_text: '{0}: Target permanent phases out.'}]
    players: {Alice: {battlefield: [Hill Giant]}, Bob: {battlefield: [Jace Beleren, Gadget]}}
    actions: [{attack: {Hill Giant: Jace Beleren}}, {activate: Gadget, targets: [Jace Beleren]}, advance upkeep]
  expect: {observe: [Bob.life, 'Bob.battlefield[Jace Beleren].counters[loyalty]'], outcomes: [[20, 3]]}

- name: a-battle-that-is-no-siege-is-protected-by-its-controller
  source: CR 310.8a
  ask: outcomes
  board:
    cards: [{name: Skirmish, type_line: Battle, defense: '3'}]
    players: {Alice: {battlefield: [Memnite]}, Bob: {battlefield: [Skirmish (3 defense counters)]}}
    actions: [{attack: {Memnite: Skirmish}}, advance end-combat]
  expect: {observe: ['Bob.battlefield[Skirmish].counters[defense]'], outcomes: [[2]]}
