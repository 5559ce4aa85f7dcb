# Effects that treat several things as one event, and rarer replacements. The expected answers are model-labelled.

- name: instead-runs-once-for-simultaneous-damage
  source: CR 614.6
  why: 2 + 3 damage become one lot of 5 counters, plus 1 once.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, Hill Giant]}
      Bob: {battlefield: [{card: Pariah, attached_to: Phytohydra}, Phytohydra, Hardened Scales]}
    actions:
    - {attack: {Grizzly Bears: Bob, Hill Giant: Bob}}
    - {advance: end-combat}
  expect:
    observe: ['Bob.battlefield[Phytohydra].counters[+1/+1]']
    outcomes: [[6]]

- name: one-prevention-amount-is-divided-among-recipients
  source: CR 615.10
  why: 2 of the 6 damage is prevented, divided in any way.
  ask: orderings
  board:
    players:
      Alice: {battlefield: [Craw Wurm]}
      Bob: {battlefield: [{card: Cover of Winter, counters: {age: 2}}, Indomitable Ancients]}
    actions:
    - {damage: 3, source: Craw Wurm, to: [Bob, Indomitable Ancients], combat: true}
  expect:
    observe: [Bob.life, 'Bob.battlefield[Indomitable Ancients].damage']
    outcomes: [[17, 1], [18, 2], [19, 3]]

- name: several-kinds-of-counter-share-one-order
  source: CR 616.1
  why: Both kinds get (1 + 1) x 2, or both get 1 x 2 + 1.
  ask: orderings
  board:
    players:
      Alice: {battlefield: [Winding Constrictor, Doubling Season, Grizzly Bears]}
      Bob: {}
    actions:
    - {counters: {+1/+1: 1, charge: 1}, to: Grizzly Bears}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].counters[+1/+1]', 'Alice.battlefield[Grizzly Bears].counters[charge]']
    outcomes: [[3, 3], [4, 4]]
    counts: [1, 1]
    chooser: Alice

- name: a-kind-halved-to-nothing-is-not-added-to
  source: CR 614.7
  why: Halving first leaves only the charge counter to add to.
  ask: orderings
  board:
    players:
      Alice: {battlefield: [Winding Constrictor, Grizzly Bears]}
      Bob: {battlefield: ['Vorinclex, Monstrous Raider']}
    actions:
    - {counters: {+1/+1: 1, charge: 2}, to: Grizzly Bears}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].counters[+1/+1]', 'Alice.battlefield[Grizzly Bears].counters[charge]']
    outcomes: [[1, 1], [0, 2]]

- name: wither-from-a-spell-is-an-effect
  source: CR 614.16
  why: The resolving spell's effect puts the counters on.
  ask: orderings
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Doubling Season, Indomitable Ancients]}
    actions:
    - {damage: 3, source: Puncture Blast, to: Indomitable Ancients}
  expect:
    observe: ['Bob.battlefield[Indomitable Ancients].counters[-1/-1]']
    outcomes: [[6]]

- name: infect-in-combat-is-no-effect
  source: CR 614.16
  why: Combat damage is a turn-based action.
  ask: orderings
  board:
    players:
      Alice: {battlefield: [Glistener Elf]}
      Bob: {battlefield: [Doubling Season, Indomitable Ancients]}
    actions:
    - {damage: 1, source: Glistener Elf, to: Indomitable Ancients, combat: true}
  expect:
    observe: ['Bob.battlefield[Indomitable Ancients].counters[-1/-1]']
    outcomes: [[1]]

- name: a-card-put-on-top-during-a-shuffle-stays-on-top
  source: CR 701.24g
  why: The Zombie is the card drawn.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Darksteel Colossus, Gravebane Zombie], library: [Forest]}
      Bob: {}
    actions:
    - {sacrifice: [Darksteel Colossus, Gravebane Zombie]}
    - {draw: 1}
  expect:
    observe: ['Alice.hand[Gravebane Zombie]']
    outcomes: [[1]]

- name: each-kind-of-token-is-halved
  source: CR 616.1
  why: Halving first leaves 1 Treasure to become one of each; last, it halves 3 of each.
  ask: orderings
  board:
    players:
      Alice: {battlefield: [Lean Year]}
      Bob: {battlefield: [Academy Manufactor]}
    cards:
    - {name: Lean Year, oracle_text: 'If an opponent would create one or more tokens, they create half that many of those tokens instead, rounded down.', type_line: Enchantment, mana_cost: '{2}'}
    actions:
    - {create: 3, token: Treasure, to: Bob}
  expect:
    observe: ['Bob.battlefield[Treasure]', 'Bob.battlefield[Clue]']
    outcomes: [[1, 1]]
    counts: [2]
    chooser: Bob

- name: instructions-replace-only-the-named-tokens
  source: CR 614.6
  why: The 2 Treasures become 2 cards, and any Squirrels added first are still created.
  ask: orderings
  board:
    players:
      Alice: {battlefield: [Paper Money, 'Chatterfang, Squirrel General']}
      Bob: {}
    cards:
    - {name: Paper Money, oracle_text: 'If you would create one or more Treasure tokens, draw that many cards instead.', type_line: Enchantment, mana_cost: '{2}'}
    actions:
    - {create: 2, token: Treasure}
  expect:
    observe: [Alice.hand, 'Alice.battlefield[Treasure]', 'Alice.battlefield[Squirrel]']
    outcomes: [[2, 0, 0], [2, 0, 2]]
    counts: [1, 1]

- name: only-the-first-tokens-may-become-copies
  source: CR 614.1a
  why: Whether or not the Treasure is replaced, the Clue cannot be.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Esix, Fractal Bloom', Grizzly Bears]}
      Bob: {}
    actions:
    - {create: 1, token: Treasure}
    - {create: 1, token: Clue}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears]', 'Alice.battlefield[Treasure]', 'Alice.battlefield[Clue]']
    outcomes: [[2, 0, 1], [1, 1, 1]]

- name: own-effect-turns-a-gain-into-a-loss
  source: CR 616.1
  why: Doubled first, 4 is lost; otherwise 2.
  ask: orderings
  board:
    players:
      Alice: {battlefield: [Rain of Gore, Boon Reflection]}
      Bob: {}
    actions:
    - {gain: 2}
  expect:
    observe: [Alice.life]
    outcomes: [[16], [18]]
    chooser: Alice

- name: another-players-effect-still-gives-life
  source: CR 614.1a
  why: The effect is not the gaining player's.
  ask: orderings
  board:
    players:
      Alice: {battlefield: [Rain of Gore]}
      Bob: {}
    actions:
    - {gain: 2, to: Bob}
  expect:
    observe: [Bob.life]
    outcomes: [[22]]

- name: combat-lifelink-is-no-spell-or-ability
  source: CR 510.2
  why: The gain is a result of combat damage.
  ask: orderings
  board:
    players:
      Alice: {battlefield: [Rain of Gore, Vampire Nighthawk]}
      Bob: {}
    actions:
    - {damage: 2, source: Vampire Nighthawk, to: Bob, combat: true}
  expect:
    observe: [Alice.life]
    outcomes: [[22]]

- name: doubling-between-two-chosen-players
  source: CR 614.1a
  why: Only damage to the other chosen player is doubled.
  ask: orderings
  board:
    players:
      Alice: {battlefield: [{card: Bitter Feud, chosen: [Alice, Bob]}]}
      Bob: {}
    actions:
    - {damage: 1, source: Shock, to: [Alice, Bob]}
  expect:
    observe: [Alice.life, Bob.life]
    outcomes: [[19, 18]]

- name: second-discard-before-drawing-finds-an-empty-hand
  source: CR 614.5
  why: The first copy has the Forest discarded, and the second turns its draw into a mill.
  ask: orderings
  board:
    players:
      Alice: {battlefield: [2 Chains of Mephistopheles], hand: [Forest], library: [5 Island]}
      Bob: {}
    actions:
    - {draw: 1}
  expect:
    observe: [Alice.hand, Alice.graveyard]
    outcomes: [[0, 2]]
    counts: [2]

- name: a-draw-may-become-a-dig-for-either-kind
  source: CR 614.11
  why: The draw and the dig for a land both find the Forest.
  ask: orderings
  board:
    players:
      Alice: {battlefield: [Abundance], library: [Forest, Grizzly Bears]}
      Bob: {}
    actions:
    - {draw: 1}
  expect:
    observe: ['Alice.hand[Forest]', 'Alice.hand[Grizzly Bears]']
    outcomes: [[1, 0], [0, 1]]

- name: resetting-life-is-a-gain
  source: CR 119.5
  why: From -2 to 20 is a gain of 22, doubled.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Exquisite Archangel, Boon Reflection], life: 1}
      Bob: {}
    actions:
    - {lose: 3}
  expect:
    observe: [Alice.life, Alice.in_game]
    outcomes: [[42, true]]

- name: each-instance-of-absorb-applies
  source: CR 702.64c
  why: Each Sliver has absorb 1 twice.
  ask: orderings
  board:
    players:
      Alice: {}
      Bob: {battlefield: [2 Lymph Sliver]}
    actions:
    - {damage: 1, source: Shock, to: Lymph Sliver}
  expect:
    observe: [Bob.battlefield.damage]
    outcomes: [[[0, 0]]]
    counts: [2]

- name: unknown-cards-that-could-fare-differently-are-declined
  source: CR 616.1
  why: Each of the two cards could be exiled or put on the bottom.
  ask: orderings
  board:
    players:
      Alice: {battlefield: [Rest in Peace, {card: Wheel of Sun and Moon, attached_to: Alice}]}
      Bob: {}
    actions:
    - {mill: 2}
  expect:
    complete: false

- name: an-exchange-is-a-gain-and-a-loss
  source: CR 701.12c
  why: Alice gains 15, doubled, and Bob loses 15.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Soul Conduit, Boon Reflection], life: 5}
      Bob: {}
    actions:
    - {activate: Soul Conduit, targets: [Alice, Bob]}
  expect:
    observe: [Alice.life, Bob.life]
    outcomes: [[35, 5]]

- name: no-exchange-with-a-player-who-cannot-gain
  source: CR 119.7
  why: Alice can't gain life, so Bob loses none.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Soul Conduit], life: 5}
      Bob: {battlefield: [Leyline of Punishment]}
    actions:
    - {activate: Soul Conduit, targets: [Alice, Bob]}
  expect:
    observe: [Alice.life, Bob.life]
    outcomes: [[5, 20]]

- name: doubling-a-life-total-is-a-gain
  source: CR 701.10d
  why: The gain of 5 is doubled.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Rhox Faithmender], life: 5}
      Bob: {}
    actions:
    - {cast: Beacon of Immortality, targets: [Alice]}
  expect:
    observe: [Alice.life]
    outcomes: [[15]]

- name: a-moved-counter-is-put-on
  source: CR 122.5
  why: One leaves, and one plus one arrive.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Simic Fluxmage, counters: {+1/+1: 1}}, Hardened Scales, Grizzly Bears]}
      Bob: {}
    actions:
    - {activate: Simic Fluxmage, targets: [Grizzly Bears]}
  expect:
    observe: ['Alice.battlefield[Simic Fluxmage].counters[+1/+1]', 'Alice.battlefield[Grizzly Bears].counters[+1/+1]']
    outcomes: [[0, 2]]

- name: a-counter-that-cannot-arrive-does-not-leave
  source: CR 122.5
  why: Counters can't be put on creatures.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Simic Fluxmage, counters: {+1/+1: 1}}, Solemnity, Grizzly Bears]}
      Bob: {}
    actions:
    - {activate: Simic Fluxmage, targets: [Grizzly Bears]}
  expect:
    observe: ['Alice.battlefield[Simic Fluxmage].counters[+1/+1]', 'Alice.battlefield[Grizzly Bears].counters[+1/+1]']
    outcomes: [[1, 0]]

- name: doubling-counters-puts-them-on
  source: CR 701.10e
  why: 2 more are put on, plus 1.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Vorel of the Hull Clade, Hardened Scales, {card: Grizzly Bears, counters: {+1/+1: 2}}]}
      Bob: {}
    actions:
    - {activate: Vorel of the Hull Clade, targets: [Grizzly Bears]}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].counters[+1/+1]']
    outcomes: [[5]]

- name: only-modular-counters-are-added-to
  source: CR 702.43a
  why: The first counter gets no bonus. The modular one does, if Alice moves it.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Arcbound Worker, counters: {+1/+1: 1}}, {card: 'Zabaz, the Glimmerwasp', counters: {+1/+1: 1}}]}
      Bob: {}
    actions:
    - {counters: {+1/+1: 1}, to: 'Zabaz, the Glimmerwasp'}
    - {sacrifice: Arcbound Worker}
  expect:
    observe: ['Alice.battlefield.counters[+1/+1]']
    outcomes: [[2], [4]]

- name: a-commander-need-not-be-shuffled-in
  source: CR 903.9b
  why: Alice may send it to the command zone, and shuffles either way.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Bronze Sable, commander: true}], library: 0}
      Bob: {}
    actions:
    - {cast: Deglamer, targets: [Bronze Sable]}
  expect:
    observe: [Alice.command, Alice.library, Alice.shuffled]
    outcomes: [[1, 0, true], [0, 1, true]]

- name: prevented-damage-comes-back-to-its-source
  source: CR 615.5
  why: The source is a creature, so it is the one dealt damage.
  ask: orderings
  board:
    players:
      Alice: {battlefield: [Hill Giant]}
      Bob: {}
    actions:
    - {cast: Comeuppance, by: Bob}
    - {damage: 2, source: Hill Giant, to: Bob, combat: true}
  expect:
    observe: [Alice.life, Bob.life, 'Alice.battlefield[Hill Giant].damage']
    outcomes: [[20, 20, 2]]
