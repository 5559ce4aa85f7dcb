- name: lammastide-weave-counts-only-the-named-card
  why: Two cards are milled, and the life is the mana value of the one that was named.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Bruvac the Grandiloquent]}
      Bob: {library: [Grizzly Bears, Hill Giant, 5]}
    actions:
      - {cast: Lammastide Weave, targets: [Bob], chosen: Grizzly Bears}
  expect:
    observe: [Alice.life]
    outcomes: [[22]]

- name: lammastide-weave-adds-up-two-named-cards
  why: CR 701.17d. Both milled cards have the name, so their mana values are added.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Bruvac the Grandiloquent]}
      Bob: {library: [Grizzly Bears, Grizzly Bears, 5]}
    actions:
      - {cast: Lammastide Weave, targets: [Bob], chosen: Grizzly Bears}
  expect:
    observe: [Alice.life]
    outcomes: [[24]]

- name: lammastide-weave-misses
  why: The milled card has another name.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {library: [Hill Giant, Grizzly Bears]}
    actions:
      - {cast: Lammastide Weave, targets: [Bob], chosen: Grizzly Bears}
  expect:
    observe: [Alice.life, Alice.hand]
    outcomes: [[20, 1]]

- name: parallel-thoughts-with-two-piles
  why: CR 607.3. A doubled trigger makes two piles, and a card would come from each.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ["Yarok, the Desecrated"], library: [8 Forest]}
      Bob: {}
    actions:
      - {enter: Parallel Thoughts}
      - {draw: 1, may: true}
  expect:
    complete: false
