# What `show` tells of the effects on one object. Model-labelled.

- name: the-choice-behind-an-effect-is-shown
  source: CR 607.2d
  ask: show
  args: [Memnite]
  board: {players: {Alice: {battlefield: [Memnite, Xenograft (chosen Sliver)]}, Bob: {}}}
  expect: {mentions: [Xenograft, Sliver]}

- name: a-size-that-an-ability-defines-is-shown
  source: CR 604.3
  ask: show
  args: [Nightmare]
  board: {players: {Alice: {battlefield: [Nightmare, 2 Swamp]}, Bob: {}}}
  expect: {mentions: [2/2, 613.4a]}

- name: a-condition-that-fails-is-shown
  source: CR 611.3a
  ask: show
  args: [Kird Ape]
  board: {players: {Alice: {battlefield: [Kird Ape]}, Bob: {}}}
  expect: {mentions: [1/1, 611.3a]}

- name: effects-that-depend-on-each-other-are-shown
  source: CR 613.8b
  ask: show
  args: [Ornithopter]
  board:
    players:
      Alice: {battlefield: ['Toph, the First Metalbender', Encroaching Mycosynth, Ornithopter, Grizzly Bears]}
      Bob: {}
  expect: {mentions: [613.8b]}
