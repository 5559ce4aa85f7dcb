# A permanent whose "as it enters" choice the board does not tell. Model-labelled.

- name: an-untold-type-that-a-trigger-reads-is-declined
  source: CR 607.2d
  ask: outcomes
  board: {players: {Alice: {battlefield: [Door of Destinies]}, Bob: {}}, actions: [cast Grizzly Bears]}
  expect: {complete: false}

- name: an-untold-player-is-declined
  source: CR 607.2d
  ask: outcomes
  board: {players: {Alice: {battlefield: [Stuffy Doll]}, Bob: {}, Carol: {}}, actions: [Shock deals 2 to Stuffy Doll]}
  expect: {complete: false}

- name: protection-from-an-untold-colour-is-declined
  source: CR 702.16b
  ask: outcomes
  board: {players: {Alice: {}, Bob: {battlefield: [Voice of All]}}, actions: [cast Shock targeting Voice of All]}
  expect: {complete: false}

- name: an-untold-colour-and-creature-type-are-declined
  source: CR 607.2d
  ask: outcomes
  board: {players: {Alice: {battlefield: [Adaptive Automaton, Alloy Golem]}, Bob: {}}, actions: [cast Doom Blade]}
  expect: {complete: false}

- name: an-untold-colour-of-mana-and-a-size-are-declined
  source: CR 607.2d
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Entropic Specter]}, Bob: {hand: [2]}, Carol: {hand: [3]}}
    actions: [Shock deals 2 to Entropic Specter]
  expect: {complete: false}
