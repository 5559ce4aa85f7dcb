# More than 64 identical tokens, which are one object. Model-labelled.

- name: counters-on-a-crowd-are-doubled-for-each
  source: CR 614.1a
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Corpsejack Menace]}, Bob: {}}
    actions: [{create: 100, token: 1/1 white Soldier creature}, cast Basri's Solidarity, cast Pyroclasm]
  expect: {observe: ['Alice.battlefield[Soldier]'], outcomes: [[100]]}

- name: each-token-of-a-crowd-hears-its-own-damage
  source: CR 603.2
  ask: outcomes
  board: {players: {Alice: {library: [200]}, Bob: {}}, actions: [{create: 100, token: Ripjaw Raptor}, cast Tremor]}
  expect: {observe: [Alice.hand], outcomes: [[100]]}
