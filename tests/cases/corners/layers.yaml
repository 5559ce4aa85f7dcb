# Corners of the layers, on real cards. tests/objects/ and tests/language/ put single words to the rules.

- name: a-land-that-gains-a-power-setting-ability-has-that-power
  source: CR 613.4b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ["Svogthos, the Restless Tomb"], graveyard: [2 Grizzly Bears, Forest]}
      Bob: {}
    actions: [{activate: "Svogthos, the Restless Tomb", ability: 2}]
  expect:
    observe: ["Alice.battlefield[Svogthos, the Restless Tomb].power"]
    outcomes: [[2]]

- name: a-gained-power-setting-ability-overrides-an-earlier-setting-effect
  source: CR 604.3a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Godhead of Awe, Chimeric Mass (3 charge counters)]}
      Bob: {}
    actions: [{activate: Chimeric Mass}]
  expect:
    observe: ["Alice.battlefield[Chimeric Mass].power"]
    outcomes: [[3]]

- name: each-exalted-counter-triggers
  source: CR 122.1b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Memnite (3 exalted counters)]}
      Bob: {}
    actions: [{attack: {Memnite: Bob}}]
  expect:
    observe: ["Alice.battlefield[Memnite].power"]
    outcomes: [[4]]

- name: a-copy-of-a-back-face-has-mana-value-zero
  source: CR 712.8e
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Insectile Aberration, Null Sweep]}
      Bob: {}
    cards:
      - name: Null Sweep
        type_line: Artifact
        oracle_text: "{0}: Create a token that's a copy of target creature. Then destroy each creature with mana value 0."
    actions: [{activate: Null Sweep}]
  expect:
    observe: [Alice.battlefield]
    outcomes: [[2]]

- name: a-counter-on-power-that-no-card-makes-is-declined
  source: CR 122.1a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Grizzly Bears, counters: {"-3/-3": 1}}]}
      Bob: {}
    actions: [{gain: 1}]
  expect: {complete: false}

- name: a-face-down-creature-that-becomes-a-copy-stays-as-it-is
  source: CR 708.10
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Craw Wurm], hand: [Exalted Angel (id mask)]}
      Bob: {}
    actions: [{morph: mask}, {cast: True Polymorph, targets: [mask, Craw Wurm]}]
  expect:
    observe: [Alice.battlefield.power]
    outcomes: [[[2, 6]]]
