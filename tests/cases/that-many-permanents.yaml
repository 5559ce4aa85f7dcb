# "That many", after permanents have left the battlefield, counts permanents and not the cards that they become.

- name: a-merged-creature-is-one-sacrifice
  why: One permanent leaves, though two cards reach the graveyard (CR 730.3).
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {}
    actions:
      - {cast: Sea-Dasher Octopus, with: [mutate], targets: [Grizzly Bears]}
      - {cast: Hellion Eruption}
  expect:
    observe: ["Alice.battlefield[Hellion]"]
    outcomes: [[1]]

- name: tokens-are-counted-too
  why: A card and two tokens are exiled.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {}
    actions:
      - {cast: Raise the Alarm}
      - {enter: Day of the Dragons}
  expect:
    observe: ["Alice.battlefield[Dragon]"]
    outcomes: [[3]]

- name: permanents-are-counted-as-one-enters
  why: Shimatsu gets a counter for each permanent given up; without any it dies.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {}
    actions:
      - {cast: Sea-Dasher Octopus, with: [mutate], targets: [Grizzly Bears]}
      - {enter: Shimatsu the Bloodcloaked}
  expect:
    observe: ["Alice.battlefield[Shimatsu the Bloodcloaked].power"]
    outcomes: [[null], [1]]

- name: a-merged-artifact-brings-back-one-creature
  why: One permanent is sacrificed (CR 730.3), so only one of the three creature cards returns.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Ornithopter], graveyard: [Hill Giant]}
      Bob: {}
    actions:
      - {cast: Sea-Dasher Octopus, with: [mutate], targets: [Ornithopter]}
      - {cast: "Lich-Knights' Conquest"}
  expect:
    observe: [Alice.battlefield]
    outcomes: [[1]]
