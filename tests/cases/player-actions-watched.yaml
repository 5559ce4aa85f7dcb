# Triggers on what players do, and what is remembered of it.

- name: investigating
  why: Only the first time each turn brings a second Clue.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Erdwal Illuminator]}
      Bob: {battlefield: [Erdwal Illuminator]}
    actions:
      - {cast: Thraben Inspector}
      - {cast: Thraben Inspector}
  expect:
    observe: ['Alice.battlefield[Clue]', 'Bob.battlefield[Clue]']
    outcomes: [[3, 0]]

- name: rolling
  why: Whatever the roll, he takes 1.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Brazen Dwarf], library: []}
      Bob: {}
    actions:
      - {cast: Sylvan Shepherd}
      - {cast: Farideh's Fireball, targets: [Sylvan Shepherd]}
  expect:
    observe: [Bob.life]
    outcomes: [[17]]

- name: giving-a-gift
  why: She draws only if he does.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Jolly Gerbils]}
      Bob: {}
    actions:
      - {cast: Dawn's Truce}
  expect:
    observe: [Alice.hand, Bob.hand]
    outcomes: [[0, 0], [1, 1]]

- name: milling
  why: Two of the five are not lands.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Glowing One]}
      Bob: {library: [3 Forest, 2 Shock]}
    actions:
      - {cast: Tome Scour, targets: [Bob]}
  expect:
    observe: [Alice.life]
    outcomes: [[22]]

- name: milling-for-each-player
  why: Each player who mills a creature card is an occasion.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Zellix, Sanity Flayer'], library: [Forest, 2 Hill Giant]}
      Bob: {library: [Forest, 2 Hill Giant]}
    actions:
      - {cast: Chill of Foreboding}
  expect:
    observe: ['Alice.battlefield[Horror]']
    outcomes: [[2]]

- name: becoming-plotted
  why: The Sharpshooter triggers when an effect plots it, and is cast later for nothing.
  ask: outcomes
  board:
    players:
      Alice: {hand: [{card: Longhorn Sharpshooter, id: s}]}
      Bob: {}
    actions:
      - {cast: Kellan Joins Up, may: true, trigger_targets: {Longhorn Sharpshooter: [Bob]}}
      - {advance: upkeep}
      - {advance: upkeep}
      - {advance: main1}
      - {cast: s, pay: true}
  expect:
    observe: [Bob.life, 'Alice.battlefield[Longhorn Sharpshooter]']
    outcomes: [[18, 1]]

- name: life-lost-last-turn
  why: One Soldier, in the upkeep after the Shock.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [First Response]}
      Bob: {}
    actions:
      - {cast: Shock, targets: [Alice]}
      - {advance: upkeep}
      - {advance: upkeep}
  expect:
    observe: ['Alice.battlefield[Soldier]']
    outcomes: [[1]]

- name: base-power-and-toughness
  why: The pumped Elves count, and the Bears do not.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Bess, Soul Nourisher', Glorious Anthem]}
      Bob: {}
    actions:
      - {cast: Llanowar Elves}
      - {cast: Grizzly Bears}
      - {cast: Suntail Hawk}
  expect:
    observe: ['Alice.battlefield[Bess, Soul Nourisher].counters[+1/+1]']
    outcomes: [[2]]

- name: turning-face-down
  why: The Angel is a 2/2; the double-faced card stays as it is (CR 712.16).
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Serra Angel, Delver of Secrets]}
    actions:
      - {cast: Ixidron}
  expect:
    observe: [Alice.battlefield.power, Bob.battlefield.power]
    outcomes: [[1, [1, 2]]]

- name: shuffling
  why: His shuffle may grow the Trickster.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Cosi's Trickster]}
      Bob: {battlefield: [Evolving Wilds], library: [Shock]}
    actions:
      - {activate: Evolving Wilds}
  expect:
    observe: [Alice.battlefield.power]
    outcomes: [[1], [2]]

- name: milling-an-unknown-card
  why: It might be a land.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Glowing One]}
      Bob: {}
    actions:
      - {cast: Tome Scour, targets: [Bob]}
  expect:
    complete: false

- name: the-first-of-two-cards-drawn-is-not-kept
  why: Either might be the land.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Keranos, God of Storms'], library: [Island, Shock, 2 Forest], this_turn: {drawn: 0}}
      Bob: {}
    actions:
      - {cast: Divination}
  expect:
    complete: false

- name: last-turn-is-not-stated
  why: The board does not say what happened.
  ask: outcomes
  board:
    step: untap
    players:
      Alice: {battlefield: [First Response]}
      Bob: {}
    actions:
      - {advance: upkeep}
  expect:
    complete: false

- name: who-saddled-it-is-not-stated
  why: The board says only that it is saddled.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Giant Beaver, designations: [saddled]}, Hill Giant]}
      Bob: {}
    actions:
      - {attack: {Giant Beaver: Bob}}
  expect:
    complete: false

- name: crewing-a-mount-is-not-saddling-it
  why: Only the Giant saddled it, and which of the two each creature did is not kept.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Giant Beaver, Craw Wurm, Hill Giant, {card: Swift Reconfiguration, attached_to: Giant Beaver}]}
      Bob: {}
    actions:
      - {activate: Giant Beaver, ability: 2, tapping: [Craw Wurm]}
      - {activate: Giant Beaver, ability: 1, tapping: [Hill Giant]}
      - {attack: {Giant Beaver: Bob}}
  expect:
    complete: false

- name: a-copy-turned-face-down
  why: What it is underneath is not kept.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Clone, copy_of: Hill Giant}]}
      Bob: {}
    actions:
      - {cast: Ixidron}
  expect:
    complete: false

- name: a-search-of-another-library-is-not-of-their-own
  source: CR 603.2
  why: The Archivist waits for Alice to search her own library, and she searches Bob's.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Archivist of Oghma], library: [Forest, Island]}
    actions: [{cast: Bribery, targets: [Bob]}]
  expect: {observe: [Bob.life, Bob.hand], outcomes: [[20, 0]]}

- name: a-search-of-a-target-library-can-be-of-their-own
  source: CR 603.2
  why: Alice aims the Extract at herself.
  ask: outcomes
  board:
    players:
      Alice: {library: [Forest]}
      Bob: {battlefield: [Archivist of Oghma]}
    actions: [{cast: Extract, targets: [Alice]}]
  expect: {observe: [Bob.life, Bob.hand], outcomes: [[21, 1]]}

- name: each-player-who-searches-searches-their-own-library
  source: CR 101.4
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Archivist of Oghma]}
      Bob: {library: [Forest]}
      Carol: {library: [Forest]}
    actions: [{cast: Boldwyr Heavyweights, may: true}]
  expect: {observe: [Alice.life], outcomes: [[22]]}

- name: a-search-that-finds-nothing-is-a-search
  source: CR 701.23b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Evolving Wilds], library: [Shock]}
      Bob: {battlefield: [Archivist of Oghma]}
    actions: [activate Evolving Wilds]
  expect: {observe: [Bob.life, Bob.hand], outcomes: [[21, 1]]}
