# Cases about trigger events, conditions and rules that few cards have.

- name: made-to-discard-by-an-opponent
  why: CR 603.2.
  ask: outcomes
  board:
    active: Bob
    players:
      Alice: {hand: [Metrognome]}
      Bob: {}
    actions:
      - {cast: Mind Rot, by: Bob, targets: [Alice]}
  expect:
    observe: ["Alice.battlefield"]
    outcomes: [[4]]

- name: made-to-discard-by-oneself
  why: CR 603.2.
  ask: outcomes
  board:
    players:
      Alice: {hand: [Metrognome]}
      Bob: {}
    actions:
      - {cast: Mind Rot, targets: [Alice]}
  expect:
    observe: ["Alice.battlefield"]
    outcomes: [[0]]

- name: a-time-counter-comes-off-in-exile
  why: CR 603.2c, 702.62a.
  ask: outcomes
  board:
    step: untap
    players:
      Alice: {exile: [{card: Dinosaurs on a Spaceship, counters: {time: 2}}], library: 5}
      Bob: {}
    actions:
      - {advance: draw}
  expect:
    observe: ["Alice.battlefield[Dinosaur]"]
    outcomes: [[1]]

- name: loyalty-counters-come-off-together
  why: CR 603.2c, 120.3c.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ["Chandra, Fire Artisan"]}
      Bob: {}
    actions:
      - {damage: 2, source: Shock, to: "Chandra, Fire Artisan"}
  expect:
    observe: ["Bob.life"]
    outcomes: [[18]]

- name: the-nth-counter
  why: CR 122.7, the number is passed at once.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Political Triumph, counters: {plan: 3}}], library: 5}
      Bob: {}
    actions:
      - {counters: {plan: 2}, to: Political Triumph}
  expect:
    observe: ["Alice.hand", "Alice.graveyard"]
    outcomes: [[1, 1]]

- name: short-of-the-nth-counter
  why: CR 122.7.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Political Triumph, counters: {plan: 1}}], library: 5}
      Bob: {}
    actions:
      - {counters: {plan: 2}, to: Political Triumph}
  expect:
    observe: ["Alice.hand"]
    outcomes: [[0]]

- name: crewing-triggers
  why: CR 702.122b.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Speedway Fanatic, {card: Renegade Freighter, new: true}]}
      Bob: {}
    actions:
      - activate Renegade Freighter
      - attack with Renegade Freighter
      - advance end
  expect:
    observe: ["Bob.life"]
    outcomes: [[15]]

- name: saddling-triggers
  why: CR 702.171c.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Canyon Vaulter, Brightfield Glider]}
      Bob: {battlefield: [Hill Giant]}
    actions:
      - activate Brightfield Glider
      - attack with Brightfield Glider
      - advance end
  expect:
    observe: ["Bob.life"]
    outcomes: [[18]]

- name: enough-damage-at-once
  why: CR 603.2.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Innocent Bystander]}
      Bob: {}
    actions:
      - {damage: 3, source: Lightning Bolt, to: Innocent Bystander}
  expect:
    observe: ["Alice.battlefield[Clue]"]
    outcomes: [[1]]

- name: too-little-damage
  why: CR 603.2.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Innocent Bystander]}
      Bob: {}
    actions:
      - {damage: 2, source: Shock, to: Innocent Bystander}
  expect:
    observe: ["Alice.battlefield[Clue]"]
    outcomes: [[0]]

- name: targeted-by-an-aura
  why: CR 603.2, another kind of spell does not count.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Fugitive Druid], library: 5}
      Bob: {}
    actions:
      - {cast: Giant Growth, targets: [Fugitive Druid]}
      - {cast: Holy Strength, targets: [Fugitive Druid]}
  expect:
    observe: ["Alice.hand"]
    outcomes: [[1]]

- name: moving-within-a-library
  why: CR 400.7, a card that stays in the library is not put into it.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Dutiful Knowledge Seeker], library: [Forest, Island, Swamp, Plains, Mountain]}
      Bob: {}
    actions:
      - cast Anticipate
      - cast Opt
  expect:
    observe: ["Alice.battlefield[Dutiful Knowledge Seeker].counters[+1/+1]"]
    outcomes: [[0]]

- name: becoming-renowned
  why: CR 702.112a.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Valeron Wardens], library: 5}
      Bob: {}
    actions:
      - attack with Valeron Wardens
      - advance end
  expect:
    observe: ["Alice.hand"]
    outcomes: [[1]]

- name: pack-tactics-counts-all-attackers
  why: CR 603.4.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Gnoll Hunter, Craw Wurm]}
      Bob: {}
    actions:
      - attack with Gnoll Hunter and Craw Wurm
      - advance end
  expect:
    observe: ["Bob.life"]
    outcomes: [[11]]

- name: eminence-from-the-command-zone
  why: CR 113.6b, but not from a graveyard.
  ask: outcomes
  board:
    players:
      Alice: {command: [Edgar Markov], graveyard: [Edgar Markov]}
      Bob: {}
    actions:
      - cast Vampire Nighthawk
  expect:
    observe: ["Alice.battlefield"]
    outcomes: [[2]]

- name: a-crime-this-turn
  why: CR 700.13.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Slickshot Vault-Buster]}
      Bob: {battlefield: [Hill Giant]}
    actions:
      - {cast: Shock, targets: [Hill Giant]}
  expect:
    observe: ["Alice.battlefield[Slickshot Vault-Buster].power"]
    outcomes: [[3]]

- name: no-crime-against-oneself
  why: CR 700.13.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Slickshot Vault-Buster, Hill Giant]}
      Bob: {}
    actions:
      - {cast: Shock, targets: [Hill Giant]}
  expect:
    observe: ["Alice.battlefield[Slickshot Vault-Buster].power"]
    outcomes: [[1]]

- name: void-after-a-warp
  why: CR 702.185c.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
      - {cast: Nova Hellkite, with: [warp]}
      - {cast: Plasma Bolt, targets: [Bob]}
  expect:
    observe: ["Bob.life"]
    outcomes: [[17]]

- name: addendum-outside-a-main-phase
  why: CR 608.2c.
  ask: outcomes
  board:
    step: draw
    players:
      Alice: {library: 5}
      Bob: {}
    actions:
      - cast Sphinx's Insight
      - advance main1
      - cast Sphinx's Insight
  expect:
    observe: ["Alice.life"]
    outcomes: [[22]]

- name: a-spell-that-the-board-says-was-cast
  why: CR 603.4, it is taken to have come from the hand.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Prairie Dog], this_turn: {cast: [Shock]}}
      Bob: {}
    actions:
      - advance end
  expect:
    observe: ["Alice.battlefield[Prairie Dog].power"]
    outcomes: [[2]]

- name: attacked-in-this-combat
  why: CR 603.4.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Clockwork Beast, counters: {+1/+0: 7}}]}
      Bob: {}
    actions:
      - attack with Clockwork Beast
      - advance end
  expect:
    observe: ["Alice.battlefield[Clockwork Beast].power"]
    outcomes: [[6]]

- name: a-suspended-card-has-an-ability
  why: CR 702.62b.
  ask: outcomes
  board:
    players:
      Alice: {exile: [{card: Greater Gargadon, counters: {time: 1}, id: beast}], battlefield: [Mountain]}
      Bob: {}
    actions:
      - activate beast
  expect:
    observe: ["Alice.battlefield[Greater Gargadon]"]
    outcomes: [[1], [0]]

- name: landwalk-is-ignored
  why: CR 609.4.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Bog Wraith]}
      Bob: {battlefield: [Swamp, Quagmire, Wall of Stone]}
    actions:
      - attack with Bog Wraith
      - Wall of Stone blocks Bog Wraith
      - advance end
  expect:
    observe: ["Bob.life"]
    outcomes: [[20]]

- name: a-spell-that-cannot-be-copied
  why: CR 101.2.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {}
    actions:
      - {cast: See Double, modes: [2], targets: [Grizzly Bears], hold: true}
      - {cast: Twincast, targets: [See Double]}
  expect:
    observe: ["Alice.battlefield"]
    outcomes: [[2]]

- name: equipment-falls-off-a-weak-creature
  why: CR 704.5n.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, O-Naginata]}
      Bob: {}
    actions:
      - {activate: O-Naginata, targets: [Grizzly Bears]}
  expect:
    observe: ["Alice.battlefield[Grizzly Bears].power"]
    outcomes: [[2]]

- name: two-counters-of-any-kinds
  why: CR 122.1.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Gnarlbark Elm, counters: {-1/-1: 1, stun: 1}}]}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
      - {activate: Gnarlbark Elm, targets: [Grizzly Bears]}
  expect:
    observe: ["Alice.battlefield[Gnarlbark Elm].counters[-1/-1]", "Bob.graveyard"]
    outcomes: [[0, 1]]

- name: one-counter-is-too-few
  why: CR 118.3.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Gnarlbark Elm, counters: {-1/-1: 1}}]}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
      - {activate: Gnarlbark Elm, targets: [Grizzly Bears]}
  expect:
    illegal: 1

- name: unattached-by-moving
  why: CR 701.3d.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Grizzly Bears, id: bear}, Hill Giant, {card: Grafted Wargear, attached_to: bear}]}
      Bob: {}
    actions:
      - {activate: Grafted Wargear, targets: [Hill Giant]}
  expect:
    observe: ["Alice.graveyard[Grizzly Bears]", "Alice.graveyard"]
    outcomes: [[1, 1]]

- name: unattached-by-leaving
  why: CR 701.3d, 603.10c.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Grizzly Bears, id: bear}, Hill Giant, {card: Grafted Wargear, attached_to: bear}]}
      Bob: {}
    actions:
      - destroy Grafted Wargear
  expect:
    observe: ["Alice.graveyard[Grizzly Bears]", "Alice.graveyard"]
    outcomes: [[1, 2]]

- name: unattached-from-the-dead
  why: CR 701.3d, there is nothing left to sacrifice.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Grizzly Bears, id: bear}, Hill Giant, {card: Grafted Wargear, attached_to: bear}]}
      Bob: {}
    actions:
      - destroy bear
  expect:
    observe: ["Alice.graveyard"]
    outcomes: [[1]]

- name: an-aura-enters-attached
  why: CR 603.2e.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Bramble Elemental]}
      Bob: {}
    actions:
      - {cast: Holy Strength, targets: [Bramble Elemental]}
  expect:
    observe: ["Alice.battlefield[Saproling]"]
    outcomes: [[2]]

- name: equipment-becomes-attached
  why: CR 603.2e, equipping the same creature again does nothing.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, Enormous Energy Blade]}
      Bob: {}
    actions:
      - activate Enormous Energy Blade
  expect:
    observe: ["Alice.battlefield[Grizzly Bears].tapped"]
    outcomes: [[true]]
