# When a choice that the board does not tell, or a dormant unmodelled line, can change an answer.

- name: untold-bonus-and-a-wipe
  why: No creature needs the bonus to live, and none is left to show it.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Patchwork Banner, Chronicle of Victory, Door of Destinies, Caged Sun, Grizzly Bears]}
      Bob: {}
    actions:
      - destroy all creatures
      - {advance: upkeep}
  expect:
    observe: [Alice.graveyard]
    outcomes: [[1]]

- name: untold-bonus-and-the-other-side
  why: Bob's creature is out of its reach.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Patchwork Banner]}
      Bob: {battlefield: [Doomed Traveler]}
    actions:
      - destroy all creatures
  expect:
    observe: ["Bob.battlefield[Spirit].power"]
    outcomes: [[1]]

- name: untold-bonus-for-every-side
  why: This one reaches Bob's token.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Gauntlet of Power]}
      Bob: {battlefield: [Doomed Traveler]}
    actions:
      - destroy all creatures
  expect:
    complete: false

- name: untold-bonus-on-a-survivor
  why: The token's size is printed.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Patchwork Banner, Doomed Traveler]}
      Bob: {}
    actions:
      - destroy all creatures
  expect:
    complete: false

- name: untold-bonus-with-no-counters
  why: Without counters, neither adds anything to any type.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Door of Destinies, Banner of Kinship, Doomed Traveler]}
      Bob: {}
    actions:
      - destroy all creatures
  expect:
    observe: ["Alice.battlefield[Spirit].power"]
    outcomes: [[1]]

- name: untold-bonus-with-a-counter
  why: With one, the token may be larger.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Door of Destinies, counters: {charge: 1}}, Doomed Traveler]}
      Bob: {}
    actions:
      - destroy all creatures
  expect:
    complete: false

- name: untold-bonus-that-gains-a-counter
  why: The counter comes during the game.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Door of Destinies, Grizzly Bears]}
      Bob: {}
    actions:
      - {counters: {charge: 1}, to: Door of Destinies}
  expect:
    complete: false

- name: untold-color-and-a-colorless-survivor
  why: No colour that could have been chosen is the Myr's (105.4).
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Caged Sun, Gauntlet of Power, Darksteel Myr]}
      Bob: {}
    actions:
      - destroy all creatures
  expect:
    observe: ["Alice.battlefield[Darksteel Myr].toughness"]
    outcomes: [[1]]

- name: untold-color-and-a-colored-survivor
  why: The token is white.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Caged Sun, Doomed Traveler]}
      Bob: {}
    actions:
      - destroy all creatures
  expect:
    complete: false

- name: untold-color-and-a-painted-creature
  why: An effect has made the Myr red, which may be the colour.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Caged Sun, {card: Painter's Servant, chosen: R}, Darksteel Myr]}
      Bob: {}
    actions:
      - {damage: 1, source: Shock, to: Bob}
  expect:
    complete: false

- name: untold-keyword-on-a-survivor
  why: So are its keywords.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Cover of Darkness, Doomed Traveler]}
      Bob: {}
    actions:
      - destroy all creatures
  expect:
    complete: false

- name: untold-bonus-and-lethal-damage
  why: With the bonus the Bears would live.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Patchwork Banner, Grizzly Bears]}
      Bob: {}
    actions:
      - {damage: 2, source: Shock, to: Grizzly Bears}
  expect:
    complete: false

- name: untold-bonus-as-last-known
  why: The trigger reads the power with which it died.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Patchwork Banner, Goblin Fireleaper]}
      Bob: {battlefield: [Darksteel Myr]}
    actions:
      - destroy all creatures
  expect:
    complete: false

- name: untold-bonus-in-combat
  why: The damage depends on it, though the attacker is gone by the end.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Patchwork Banner, Ball Lightning]}
      Bob: {}
    actions:
      - {attack: {Ball Lightning: Bob}}
      - {advance: upkeep}
  expect:
    complete: false

- name: untold-type-and-no-trigger
  why: The other creature's ability does not trigger, so the type is never asked.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Roaming Throne, Elvish Visionary]}
      Bob: {}
    actions:
      - destroy all creatures
  expect:
    observe: [Alice.graveyard]
    outcomes: [[2]]

- name: untold-type-and-a-trigger
  why: Here it decides how many tokens there are.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Roaming Throne, Doomed Traveler]}
      Bob: {}
    actions:
      - destroy all creatures
  expect:
    complete: false

- name: dormant-lines-and-a-wipe
  why: Nothing is exiled or searched for, and nobody attacks.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Duplicant, Opposition Agent, Firebender Ascension]}
      Bob: {}
    actions:
      - destroy all creatures
      - {advance: upkeep}
  expect:
    observe: [Alice.graveyard]
    outcomes: [[2]]

- name: dormant-line-woken-by-an-exile
  why: Having exiled a creature, it is no longer known.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Hill Giant]}
    actions:
      - {enter: Duplicant, may: true}
  expect:
    complete: false

- name: dormant-line-woken-by-a-search
  why: Bob searches.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Opposition Agent]}
      Bob: {battlefield: [Evolving Wilds], library: [Forest]}
    actions:
      - {activate: Evolving Wilds}
  expect:
    complete: false

- name: mill-trigger-and-a-wipe
  why: Dying is not being milled.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ["Zellix, Sanity Flayer", Grizzly Bears]}
      Bob: {}
    actions:
      - destroy all creatures
  expect:
    observe: [Alice.graveyard]
    outcomes: [[2]]

- name: untold-siege-and-no-attack
  why: Neither of its abilities has come up by Bob's upkeep.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Windcrag Siege, Doomed Traveler]}
      Bob: {}
    actions:
      - destroy all creatures
      - {advance: upkeep}
  expect:
    observe: ["Alice.battlefield[Spirit]"]
    outcomes: [[1]]

- name: untold-siege-and-an-attack
  why: The attacker's trigger might happen twice.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Windcrag Siege, Kiln Walker]}
      Bob: {}
    actions:
      - {attack: all}
  expect:
    complete: false
