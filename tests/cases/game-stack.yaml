- name: an-ended-turn-loses-a-delayed-trigger
  source: CR 724.1b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Sundial of the Infinite], graveyard: [Hellspark Elemental]}
      Bob: {}
    actions:
    - {activate: Hellspark Elemental}
    - {advance: end, hold: true}
    - {activate: Sundial of the Infinite}
    - {advance: upkeep}
  expect:
    observe: ["Alice.battlefield[Hellspark Elemental]"]
    outcomes: [[1]]

- name: a-stifled-delayed-trigger-does-not-return
  source: CR 603.7b
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - {cast: Turn to Mist}
    - {advance: end, hold: true}
    - {cast: Stifle}
    - {advance: end}
  expect:
    observe: [Bob.exile]
    outcomes: [[1]]

- name: stifle-counters-one-of-two-equal-triggers
  source: CR 701.6a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Soul Warden]}
      Bob: {}
    actions:
    - {create: 2, token: 1/1 white Soldier creature, hold: true}
    - {cast: Stifle, by: Bob}
  expect:
    observe: [Alice.life]
    outcomes: [[21]]

- name: an-ability-outlives-its-source
  source: CR 113.7a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Prodigal Sorcerer]}
      Bob: {}
    actions:
    - {activate: Prodigal Sorcerer, targets: [Bob], hold: true}
    - {destroy: Prodigal Sorcerer}
  expect:
    observe: [Bob.life]
    outcomes: [[19]]

- name: protection-gained-in-response
  source: CR 608.2b
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - {cast: Lightning Helix, targets: [Grizzly Bears], hold: true}
    - {cast: Gods Willing, by: Bob, chosen: R}
  expect:
    observe: [Alice.life, Bob.battlefield]
    outcomes: [[20, 1]]

- name: a-target-that-changed-type-is-illegal
  source: CR 608.2b
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - {cast: Doom Blade, hold: true}
    - {cast: Aphotic Wisps, by: Bob}
  expect:
    observe: [Bob.battlefield]
    outcomes: [[1]]

- name: a-fight-needs-both
  source: CR 701.14b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Hill Giant]}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - {cast: Prey Upon, hold: true}
    - {move: Grizzly Bears, to: hand}
  expect:
    observe: ["Alice.battlefield[Hill Giant].damage"]
    outcomes: [[0]]

- name: an-exile-trigger-after-its-source-left
  source: CR 603.7
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - {cast: Oblivion Ring, hold: true}
    - {resolve: 1}
    - {move: Oblivion Ring, to: hand}
  expect:
    observe: [Bob.exile]
    outcomes: [[1]]

- name: until-it-leaves-does-nothing-if-it-has
  source: CR 610.3b
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - {cast: Banisher Priest, hold: true}
    - {resolve: 1}
    - {destroy: Banisher Priest}
  expect:
    observe: [Bob.battlefield]
    outcomes: [[1]]

- name: a-reflexive-trigger-targets-afterwards
  source: CR 603.12
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Hill Giant]}
      Bob: {}
    actions:
    - {cast: Heart-Piercer Manticore}
  expect:
    observe: [Alice.life, Bob.life, "Alice.battlefield[Hill Giant]", "Alice.battlefield[Heart-Piercer Manticore]"]
    outcomes: [[20, 20, 1, 1], [17, 20, 0, 1], [20, 17, 0, 1], [20, 20, 0, 0]]

- name: x-counts-for-mana-value-on-the-stack
  source: CR 202.3e
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Endless One, x: 4, hold: true}
    - {cast: Disdainful Stroke, by: Bob}
  expect:
    observe: [Alice.graveyard]
    outcomes: [[1]]

- name: a-blinked-permanent-forgets-x
  source: CR 400.7
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Endless One, x: 3}
    - {cast: Cloudshift}
  expect:
    observe: ["Alice.graveyard[Endless One]"]
    outcomes: [[1]]

- name: a-stolen-creatures-death-trigger-is-the-thiefs
  source: CR 603.3a
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Doomed Traveler]}
    actions:
    - {cast: Act of Treason}
    - {sacrifice: Doomed Traveler}
  expect:
    observe: ["Alice.battlefield[Spirit]", "Bob.battlefield[Spirit]"]
    outcomes: [[1, 0]]

- name: an-aura-listed-with-its-creature-gives-it-back
  source: CR 613.1b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Grizzly Bears, owner: Bob}, {card: Control Magic, attached_to: Grizzly Bears}]}
      Bob: {}
    actions:
    - {destroy: Control Magic}
  expect:
    observe: ["Bob.battlefield[Grizzly Bears]"]
    outcomes: [[1]]

- name: a-creature-long-stolen-can-attack
  source: CR 302.6
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Control Magic, attached_to: Grizzly Bears}]}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - {attack: {Grizzly Bears: Bob}}
    - {advance: main2}
  expect:
    observe: [Bob.life]
    outcomes: [[18]]

- name: a-leavers-delayed-trigger-never-comes
  source: CR 800.4d
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
      Carol: {}
    actions:
    - {cast: Turn to Mist, by: Carol}
    - {concede: Carol}
    - {advance: end}
  expect:
    observe: [Bob.exile]
    outcomes: [[1]]

- name: the-turn-goes-on-without-its-player
  source: CR 800.4j
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Underworld Dreams]}
      Carol: {}
    actions:
    - {concede: Alice}
    - {advance: main1}
    - {advance: main1}
  expect:
    observe: [Bob.hand, Carol.life]
    outcomes: [[1, 19]]

- name: each-upkeep-names-its-player
  source: CR 603.2b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Sulfuric Vortex]}
      Bob: {}
      Carol: {}
    actions:
    - {advance: upkeep}
    - {advance: upkeep}
  expect:
    observe: [Alice.life, Bob.life, Carol.life]
    outcomes: [[20, 18, 18]]

- name: commander-tax
  source: CR 903.8
  ask: outcomes
  board:
    players:
      Alice: {command: ["Isamaru, Hound of Konda"], battlefield: [3 Plains]}
      Bob: {}
    actions:
    - {cast: "Isamaru, Hound of Konda", pay: true}
    - {destroy: "Isamaru, Hound of Konda"}
    - {cast: "Isamaru, Hound of Konda", pay: true}
  expect:
    observe: [Alice.command, Alice.graveyard]
    outcomes: [[0, 1]]

- name: loyalty-at-instant-speed
  source: CR 606.3
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: ["Teferi, Master of Time"]}
    actions:
    - {activate: "Teferi, Master of Time", ability: 1}
  expect:
    observe: ["Bob.battlefield.counters[loyalty]"]
    outcomes: [[4]]

- name: one-trigger-for-each-player-hit
  source: CR 603.2c
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Professional Face-Breaker, Grizzly Bears, Hill Giant]}
      Bob: {}
      Carol: {}
    actions:
    - {attack: {Grizzly Bears: Bob, Hill Giant: Bob, Professional Face-Breaker: Carol}}
    - {advance: main2}
  expect:
    observe: ["Alice.battlefield[Treasure]"]
    outcomes: [[2]]

- name: a-goaded-creature-attacks-someone-else
  source: CR 701.15b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {battlefield: [{card: Shiny Impetus, attached_to: Grizzly Bears}]}
      Carol: {}
    actions:
    - {attack: {Grizzly Bears: Bob}}
  expect:
    illegal: 1

- name: life-gained-this-turn
  source: CR 603.4
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Resplendent Angel]}
      Bob: {}
    actions:
    - {gain: 3}
    - {gain: 2}
    - {advance: end}
  expect:
    observe: ["Alice.battlefield[Angel]"]
    outcomes: [[1]]

- name: too-little-life-gained-this-turn
  source: CR 603.4
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Resplendent Angel]}
      Bob: {}
    actions:
    - {gain: 3}
    - {advance: end}
  expect:
    observe: ["Alice.battlefield[Angel]"]
    outcomes: [[0]]

- name: raid
  source: CR 603.4
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {}
    actions:
    - {attack: {Grizzly Bears: Bob}}
    - {advance: main2}
    - {cast: Mardu Hordechief}
  expect:
    observe: ["Alice.battlefield[Warrior]"]
    outcomes: [[1]]

- name: targets-listed-for-a-creature-go-to-its-trigger
  source: CR 603.3d
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears, Hill Giant]}
    actions:
    - {cast: Flametongue Kavu, targets: [Hill Giant]}
  expect:
    observe: ["Bob.battlefield[Grizzly Bears]", "Bob.battlefield[Hill Giant]"]
    outcomes: [[1, 0]]

- name: a-changed-target-must-be-another
  source: CR 115.7a
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Lava Spike, targets: [Bob], hold: true}
    - {cast: Deflection, by: Bob}
  expect:
    observe: [Alice.life, Bob.life]
    outcomes: [[17, 20]]

- name: new-targets-may-stay
  source: CR 115.7d
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Lava Spike, targets: [Bob], hold: true}
    - {cast: Redirect, by: Bob}
  expect:
    observe: [Alice.life, Bob.life]
    outcomes: [[17, 20], [20, 17]]

- name: a-first-attack-is-first-whoever-is-attacked
  source: CR 603.2
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ["Aurelia, the Warleader"]}
      Bob: {}
      Carol: {}
    actions:
    - {attack: {"Aurelia, the Warleader": Bob}}
    - {attack: {"Aurelia, the Warleader": Carol}}
    - {attack: {"Aurelia, the Warleader": Bob}}
  expect:
    illegal: 3

- name: a-second-attack-is-allowed
  source: CR 500.8
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ["Aurelia, the Warleader"]}
      Bob: {}
      Carol: {}
    actions:
    - {attack: {"Aurelia, the Warleader": Bob}}
    - {attack: {"Aurelia, the Warleader": Carol}}
    - {advance: end}
  expect:
    observe: [Bob.life, Carol.life]
    outcomes: [[17, 17]]

- name: each-players-second-spell
  source: CR 603.2
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ["Lotho, Corrupt Shirriff"]}
      Bob: {}
    actions:
    - {cast: Ornithopter}
    - {cast: Shock, by: Bob, targets: [Bob]}
    - {cast: Memnite}
    - {cast: Memnite}
  expect:
    observe: ["Alice.battlefield[Treasure]"]
    outcomes: [[1]]

- name: x-in-a-cast-trigger
  source: CR 107.3a
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - {cast: Hydroid Krasis, x: 5}
  expect:
    observe: [Alice.life, Alice.hand, "Alice.battlefield[Hydroid Krasis].power"]
    outcomes: [[22, 2, 5]]

- name: an-emblem-triggers
  source: CR 114.4
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: "Chandra, Torch of Defiance", counters: {loyalty: 7}}]}
      Bob: {}
    actions:
    - {activate: "Chandra, Torch of Defiance", ability: 4}
    - {cast: Ornithopter}
  expect:
    observe: [Alice.life, Bob.life]
    outcomes: [[15, 20], [20, 15]]

- name: attacking-a-cursed-player-rewards-both
  source: CR 508.3b
  ask: outcomes
  board:
    active: Bob
    players:
      Alice: {battlefield: [{card: Curse of Opulence, attached_to: Carol}]}
      Bob: {battlefield: [Grizzly Bears]}
      Carol: {}
    actions:
    - {attack: {Grizzly Bears: Carol}}
  expect:
    observe: ["Alice.battlefield[Gold]", "Bob.battlefield[Gold]"]
    outcomes: [[1, 1]]

- name: the-curses-own-controller-is-rewarded-once
  source: CR 508.3b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Curse of Vitality, attached_to: Bob}, Grizzly Bears]}
      Bob: {}
    actions:
    - {attack: {Grizzly Bears: Bob}}
  expect:
    observe: [Alice.life]
    outcomes: [[22]]

- name: one-additional-upkeep
  source: CR 500.9
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Paradox Haze, attached_to: Bob}, Sulfuric Vortex]}
      Bob: {}
    actions:
    - {advance: main1}
  expect:
    observe: [Bob.life, Bob.hand]
    outcomes: [[16, 1]]

- name: a-copied-activation
  source: CR 707.10
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Rings of Brighthearth, Ajani Goldmane, 2 Plains]}
      Bob: {}
    actions:
    - {activate: Ajani Goldmane, ability: 1}
  expect:
    observe: [Alice.life, "Alice.battlefield[Ajani Goldmane].counters[loyalty]"]
    outcomes: [[22, 5], [24, 5]]

- name: no-loyalty-abilities
  source: CR 602.5
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Ajani Goldmane]}
      Bob: {battlefield: [The Immortal Sun]}
    actions:
    - {activate: Ajani Goldmane, ability: 1}
  expect:
    illegal: 1

- name: each-attacker-has-its-own-defending-player
  source: CR 508.5
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Leeching Sliver, Metallic Sliver]}
      Bob: {}
      Carol: {}
    actions:
    - {attack: {Leeching Sliver: Bob, Metallic Sliver: Carol}}
  expect:
    observe: [Bob.life, Carol.life]
    outcomes: [[19, 19]]

- name: a-copied-trigger
  source: CR 707.10
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Strionic Resonator]}
      Bob: {}
    actions:
    - {enter: Lone Missionary, hold: true}
    - {activate: Strionic Resonator}
  expect:
    observe: [Alice.life]
    outcomes: [[28]]
