- name: chroma-counts-hybrid-symbols-of-its-controller
  why: The Shaman has two red symbols and the Ram-Gang three; Bob's do not count.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Boggart Ram-Gang]}
      Bob: {battlefield: [Hill Giant, Colossal Dreadmaw]}
    actions:
      - {cast: Outrage Shaman}
  expect:
    observe: ["Bob.battlefield[Colossal Dreadmaw].damage"]
    outcomes: [[0], [5]]

- name: chroma-defines-power
  why: CR 604.3. Six green symbols of its own, and one of the Bears.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Primalcrux]}
      Bob: {battlefield: [Llanowar Elves]}
    actions:
      - {cast: Grizzly Bears}
  expect:
    observe: ["Alice.battlefield[Primalcrux].power"]
    outcomes: [[7]]
