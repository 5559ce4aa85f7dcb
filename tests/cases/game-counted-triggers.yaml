# Expending, suspecting, pawprint modes, limits on triggering, and choosing a half to cast.

- name: expend-reaches-four
  why: The second spell takes the total from 2 to 6, and the third is past it.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Wandertale Mentor]}
      Bob: {}
    actions:
      - {cast: Grizzly Bears}
      - {cast: Hill Giant}
      - {cast: Serra Angel}
  expect:
    observe: ["Alice.battlefield[Wandertale Mentor].counters[+1/+1]"]
    outcomes: [[1]]

- name: expend-falls-short
  why: Three mana is not enough, and Bob's does not count.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Wandertale Mentor]}
      Bob: {}
    actions:
      - {cast: Gray Ogre}
      - {cast: Shock, by: Bob, targets: [Alice]}
  expect:
    observe: ["Alice.battlefield[Wandertale Mentor].counters[+1/+1]"]
    outcomes: [[0]]

- name: expend-unknown-earlier-spell
  why: The board does not say what was spent on the earlier spell.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Wandertale Mentor], this_turn: {cast: [Shock]}}
      Bob: {}
    actions:
      - {cast: Gray Ogre}
  expect:
    complete: false

- name: suspected-cannot-block
  why: CR 701.60c.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Memnite]}
      Bob: {battlefield: [Repeat Offender]}
    actions:
      - {activate: Repeat Offender}
      - {attack: {Memnite: Bob}}
      - {block: {Repeat Offender: Memnite}}
  expect:
    illegal: 3

- name: suspected-has-menace
  why: CR 701.60c.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Repeat Offender]}
      Bob: {battlefield: [Memnite]}
    actions:
      - {activate: Repeat Offender}
      - {attack: {Repeat Offender: Bob}}
      - {block: {Memnite: Repeat Offender}}
  expect:
    illegal: 3

- name: suspicion-is-cleared
  why: Suspected, a counter, cleared, and suspected again.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Repeat Offender]}
      Bob: {}
    actions:
      - {activate: Repeat Offender}
      - {activate: Repeat Offender}
      - {cast: Absolving Lammasu}
      - {activate: Repeat Offender}
  expect:
    observe: ["Alice.battlefield[Repeat Offender].counters[+1/+1]"]
    outcomes: [[1]]

- name: suspected-as-it-was
  why: The sacrificed creature was suspected.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Repeat Offender, Agency Coroner], library: 3}
      Bob: {}
    actions:
      - {activate: Repeat Offender}
      - {activate: Agency Coroner}
  expect:
    observe: [Alice.hand]
    outcomes: [[2]]

- name: pawprints-up-to-five
  why: Up to five cards, or up to two with the bounce.
  ask: outcomes
  board:
    players:
      Alice: {library: 9}
      Bob: {battlefield: [Sol Ring]}
    actions:
      - {cast: Season of Weaving}
  expect:
    observe: [Alice.hand, Bob.battlefield]
    outcomes: [[0, 1], [1, 1], [2, 1], [3, 1], [4, 1], [5, 1], [0, 0], [1, 0], [2, 0]]

- name: pawprints-too-many
  why: The three modes are worth six.
  ask: outcomes
  board:
    players:
      Alice: {library: 9}
      Bob: {}
    actions:
      - {cast: Season of Weaving, modes: [1, 2, 3]}
  expect:
    illegal: 1

- name: pawprints-may-repeat
  why: The list says how often.
  ask: outcomes
  board:
    players:
      Alice: {library: 9}
      Bob: {}
    actions:
      - {cast: Season of Weaving, modes: [1, 1, 1]}
  expect:
    observe: [Alice.hand]
    outcomes: [[3]]

- name: repeats-count-towards-the-pawprints
  why: These are worth six.
  ask: outcomes
  board: {players: {Alice: {library: 9}, Bob: {}}, actions: [{cast: Season of Weaving, modes: [1, 1, 2, 2]}]}
  expect:
    illegal: 1

- name: triggers-only-twice
  why: The third time does nothing, and another creature has its own count.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Nadu, Winged Wisdom', Memnite, Shuko], library: [5 Opt]}
      Bob: {}
    actions:
      - {activate: Shuko, targets: [Memnite]}
      - {activate: Shuko, targets: [Memnite]}
      - {activate: Shuko, targets: [Memnite]}
      - {activate: Shuko, targets: ['Nadu, Winged Wisdom']}
  expect:
    observe: [Alice.hand]
    outcomes: [[3]]

- name: triggers-only-twice-doubled
  why: An extra triggering would pass the limit.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Nadu, Winged Wisdom', Memnite, Shuko, 2 Annie Joins Up, Mirror Gallery], library: [5 Opt]}
      Bob: {}
    actions:
      - {activate: Shuko, targets: ['Nadu, Winged Wisdom']}
  expect:
    complete: false

- name: explores-a-land
  why: The land that it finds may be put onto the battlefield.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Nicanzil, Current Conductor'], library: [Island]}
      Bob: {}
    actions:
      - {cast: Merfolk Branchwalker}
  expect:
    observe: ["Alice.battlefield[Island]", "Alice.battlefield[Nicanzil, Current Conductor].counters[+1/+1]"]
    outcomes: [[0, 0], [1, 0]]

- name: explores-a-nonland
  why: Nicanzil grows.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Nicanzil, Current Conductor'], library: [Opt]}
      Bob: {}
    actions:
      - {cast: Merfolk Branchwalker}
  expect:
    observe: ["Alice.battlefield[Nicanzil, Current Conductor].counters[+1/+1]"]
    outcomes: [[1]]

- name: enchanted-player-loses
  why: The Aura is still there as its player leaves.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Curse of Vengeance, attached_to: Bob, counters: {spite: 2}}], library: 3}
      Bob: {life: 2}
      Carol: {}
    actions:
      - {cast: Shock, targets: [Bob]}
  expect:
    observe: [Alice.life, Alice.hand]
    outcomes: [[22, 2]]

- name: creature-dies-as-a-player-loses
  why: "CR 603.10f: the Tyrant triggers once, though it was watching both before and after."
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Memnite, Blood Tyrant], library: 3}
      Bob: {life: 1}
      Carol: {}
    actions:
      - {cast: Dry Spell}
  expect:
    observe: ["Alice.battlefield[Blood Tyrant].power"]
    outcomes: [[10]]

- name: only-the-creature-half-is-cheap-enough
  why: "CR 601.3e: the Adventure costs 7."
  ask: outcomes
  board:
    players:
      Alice: {hand: ["Sram's Expertise", Flaxen Intruder]}
      Bob: {}
    actions:
      - {cast: "Sram's Expertise"}
  expect:
    observe: ["Alice.battlefield[Flaxen Intruder]", "Alice.battlefield[Bear]"]
    outcomes: [[0, 0], [1, 0]]

- name: only-the-adventure-is-cheap-enough
  why: "CR 601.3e: the creature costs 5."
  ask: outcomes
  board:
    players:
      Alice: {hand: ["Sram's Expertise", Lonesome Unicorn]}
      Bob: {}
    actions:
      - {cast: "Sram's Expertise"}
  expect:
    observe: ["Alice.battlefield[Lonesome Unicorn]", "Alice.battlefield[Knight]"]
    outcomes: [[0, 0], [0, 1]]

- name: kicked-with-no-mode
  why: Any number of modes may be none.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
      - {cast: Inscription of Abundance, with: [kicker]}
  expect:
    observe: [Alice.graveyard]
    outcomes: [[1]]

- name: triggers-only-twice-with-a-condition
  why: Whether it counts against the limit is not worked out.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Tally Stone]}
      Bob: {}
    cards:
      - name: Tally Stone
        type_line: Artifact
        oracle_text: Whenever a creature enters, if you control an artifact, you gain 1 life. This ability triggers only twice each turn.
    actions:
      - {cast: Memnite}
  expect:
    complete: false

- name: a-divided-spell-copied-for-each-creature
  why: The copies' divisions are not worked out.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Zada, Hedron Grinder', Memnite]}
      Bob: {}
    actions:
      - {cast: Forked Bolt, targets: ['Zada, Hedron Grinder']}
  expect:
    complete: false
