# Triggers that look back in time, count main phases, or follow a card.

- name: phasing-out-triggers
  source: CR 603.10b
  why: The Imp sees itself phase out, and Bob discards in his upkeep.
  ask: outcomes
  board:
    step: end
    players:
      Alice: {}
      Bob: {battlefield: [Teferi's Imp], hand: [Forest]}
    actions:
      - {advance: draw}
  expect:
    observe: ["Bob.graveyard[Forest]"]
    outcomes: [[1]]

- name: phasing-in-triggers
  source: CR 702.26c
  why: The Imp phases in as Bob's turn begins, and he draws in his upkeep.
  ask: outcomes
  board:
    step: end
    players:
      Alice: {}
      Bob: {battlefield: [Teferi's Imp]}
    actions:
      - {cast: Reality Ripple, targets: [Teferi's Imp]}
      - {advance: upkeep}
  expect:
    observe: ["Bob.hand"]
    outcomes: [[1]]

- name: phasing-out-by-a-spell-triggers
  source: CR 603.10b
  why: Phasing out is one of the two events, and is not also leaving.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Ertai's Familiar]}
      Bob: {}
    actions:
      - {cast: Reality Ripple, by: Bob, targets: [Ertai's Familiar]}
  expect:
    observe: ["Alice.graveyard"]
    outcomes: [[3]]

- name: phasing-out-without-abilities
  source: CR 603.10b
  why: The Familiar had lost its trigger just before it phased out.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Ertai's Familiar]}
      Bob: {}
    actions:
      - {cast: Turn to Frog, by: Bob, targets: [Ertai's Familiar]}
      - {cast: Reality Ripple, by: Bob, targets: [Ertai's Familiar]}
  expect:
    observe: ["Alice.graveyard"]
    outcomes: [[0]]

- name: losing-control-to-another-player
  source: CR 603.10d
  why: Alice lost control, so she draws.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Khârn the Betrayer]}
      Bob: {}
    actions:
      - {cast: Ray of Command, by: Bob, targets: [Khârn the Betrayer]}
  expect:
    observe: ["Alice.hand", "Bob.hand"]
    outcomes: [[2, 0]]

- name: losing-control-as-it-leaves
  source: CR 603.10d
  why: A permanent that leaves the battlefield is no longer controlled.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Khârn the Betrayer]}
      Bob: {}
    actions:
      - {destroy: Khârn the Betrayer}
  expect:
    observe: ["Alice.hand"]
    outcomes: [[2]]

- name: losing-control-of-something-else
  source: CR 603.10d
  why: Only the Bears changed hands.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Khârn the Betrayer, Grizzly Bears]}
      Bob: {}
    actions:
      - {cast: Ray of Command, by: Bob, targets: [Grizzly Bears]}
  expect:
    observe: ["Alice.hand", "Bob.hand"]
    outcomes: [[0, 0]]

- name: losing-control-in-the-cleanup-step
  source: CR 603.10d, 514.3a
  why: Each player loses control once.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Khârn the Betrayer]}
      Bob: {}
    actions:
      - {cast: Ray of Command, by: Bob, targets: [Khârn the Betrayer]}
      - {advance: upkeep}
  expect:
    observe: ["Alice.hand", "Bob.hand"]
    outcomes: [[2, 2]]

- name: losing-control-with-a-doubler-is-declined
  source: CR 603.2d, 603.10d
  why: The Throne would have to see the creature as it was.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Khârn the Betrayer, {card: Roaming Throne, chosen: Berserker}]}
      Bob: {}
    actions:
      - {cast: Act of Aggression, by: Bob, targets: [Khârn the Betrayer]}
  expect:
    complete: false

- name: phased-out-source-as-printed
  source: CR 608.2h
  why: No effect had changed the Goblin, so its own power is used.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Spikeshot Goblin]}
      Bob: {}
    actions:
      - {activate: Spikeshot Goblin, targets: [Bob], hold: true}
      - {cast: Reality Ripple, by: Bob, targets: [Spikeshot Goblin]}
  expect:
    observe: ["Bob.life"]
    outcomes: [[19]]

- name: phased-out-source-keeps-its-counters
  source: CR 608.2h, 702.26d
  why: Its power is 3, and nothing else.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Spikeshot Goblin, counters: {+1/+1: 2}}]}
      Bob: {}
    actions:
      - {activate: Spikeshot Goblin, targets: [Bob], hold: true}
      - {cast: Reality Ripple, by: Bob, targets: [Spikeshot Goblin]}
  expect:
    observe: ["Bob.life"]
    outcomes: [[17]]

- name: phased-out-source-that-was-altered-is-declined
  source: CR 608.2h
  why: The Goblin was last known with the bonus.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Spikeshot Goblin, Glorious Anthem]}
      Bob: {}
    actions:
      - {activate: Spikeshot Goblin, targets: [Bob], hold: true}
      - {cast: Reality Ripple, by: Bob, targets: [Spikeshot Goblin]}
  expect:
    complete: false

- name: second-main-phase-comes-once
  source: CR 505.1b
  why: Of two postcombat main phases, only the first is the second main phase.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Cautious Survivor (tapped)]}
      Bob: {}
    actions:
      - {cast: Relentless Assault}
      - {advance: end}
  expect:
    observe: ["Alice.life"]
    outcomes: [[22]]

- name: second-main-phase-is-over
  source: CR 505.1b
  why: A main phase added after the second is the third.
  ask: outcomes
  board:
    step: main2
    players:
      Alice: {battlefield: [Cautious Survivor (tapped)]}
      Bob: {}
    actions:
      - {cast: Relentless Assault}
      - {advance: end}
  expect:
    observe: ["Alice.life"]
    outcomes: [[20]]

- name: second-main-phase-of-the-next-turn
  source: CR 505.1b
  why: The count starts again each turn.
  ask: outcomes
  board:
    step: main2
    players:
      Alice: {}
      Bob: {battlefield: [Cautious Survivor]}
    actions:
      - {advance: main1}
      - {attack: {Cautious Survivor: Alice}}
      - {advance: end}
  expect:
    observe: ["Bob.life"]
    outcomes: [[22]]

- name: granted-delayed-return
  source: CR 603.7c, 400.7e
  why: The card that the Bears became returns for Bob.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Endless Whispers, Grizzly Bears]}
      Bob: {}
    actions:
      - {destroy: Grizzly Bears}
      - {advance: end}
  expect:
    observe: ["Bob.battlefield[Grizzly Bears]"]
    outcomes: [[1]]

- name: granted-delayed-return-loses-track
  source: CR 603.7c
  why: The card left the graveyard and came back as a new object.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Endless Whispers, Grizzly Bears]}
      Bob: {}
    actions:
      - {destroy: Grizzly Bears}
      - {move: Grizzly Bears, to: hand}
      - {discard: Grizzly Bears}
      - {advance: end}
  expect:
    observe: ["Bob.battlefield[Grizzly Bears]"]
    outcomes: [[0]]

- name: state-trigger-doubled-twice
  source: CR 603.2d, 603.8
  why: Each Throne adds one trigger.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Roaming Throne, chosen: Serpent, count: 2}, Sea Serpent, Island]}
      Bob: {}
    actions:
      - {destroy: Island, hold: true}
  expect:
    observe: ["stack"]
    outcomes: [[3]]
