- name: an-aura-that-cannot-enter-goes-with-the-rest
  source: CR 303.4g
  why: There is no land to enchant, so picked or not, the Aura goes to the bottom and the Forest is next.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Emergent Woodwurm], library: [Wild Growth, 3 Shock, Forest]}
      Bob: {}
    actions: [{attack: {Emergent Woodwurm: Bob}}, {draw: 1}]
  expect: {observe: ['Alice.hand[Forest]'], outcomes: [[1]]}

- name: a-card-that-entered-is-not-among-the-rest
  source: CR 608.2c
  why: The Bears stay on the battlefield, and the other three go under the Forest.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Emergent Woodwurm], library: [Grizzly Bears, 3 Shock, Forest]}
      Bob: {}
    actions: [{attack: {Emergent Woodwurm: Bob}, may: true}]
  expect: {observe: ['Alice.battlefield[Grizzly Bears]', Alice.library], outcomes: [[1, 4]]}

- name: a-card-that-an-opponent-set-apart-is-not-among-the-rest
  source: CR 608.2c
  why: Bob must pick the Bears, which the Cage keeps in the library; only the other four cards go to the graveyard.
  ask: outcomes
  board:
    players:
      Alice: {library: [Grizzly Bears, 5 Forest]}
      Bob: {battlefield: ["Grafdigger's Cage"]}
    actions: [{cast: Animal Magnetism}]
  expect: {observe: ['Alice.library[Grizzly Bears]', 'Alice.graveyard[Forest]'], outcomes: [[1, 4]]}

- name: a-card-returned-to-hand-is-measured-as-it-was
  source: CR 608.2h
  why: In the graveyard the Boneyard Wurm counted itself and was 2/2; in the hand it is 1/1.
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [Boneyard Wurm, Grizzly Bears]}
      Bob: {battlefield: [Craw Wurm]}
    actions: [{cast: Foul Renewal, targets: [Boneyard Wurm, Craw Wurm]}]
  expect: {observe: ['Bob.battlefield[Craw Wurm].toughness'], outcomes: [[2]]}

- name: a-second-permission-outlasts-the-use-of-the-first
  source: CR 611.2a
  why: Each of the two activations allows one spell.
  ask: outcomes
  board:
    players:
      Alice:
        battlefield: [Idol of Endurance]
        exile:
        - {card: Grizzly Bears, exiled_with: Idol of Endurance}
        - {card: Gray Ogre, exiled_with: Idol of Endurance}
      Bob: {}
    actions:
    - {activate: Idol of Endurance}
    - {untap: Idol of Endurance}
    - {activate: Idol of Endurance}
    - {cast: Grizzly Bears, from: exile}
    - {cast: Gray Ogre, from: exile}
  expect: {observe: [Alice.exile], outcomes: [[0]]}

- name: one-permission-allows-one-spell
  source: CR 611.2a
  why: The Bears use up the only activation.
  ask: outcomes
  board:
    players:
      Alice:
        battlefield: [Idol of Endurance]
        exile:
        - {card: Grizzly Bears, exiled_with: Idol of Endurance}
        - {card: Gray Ogre, exiled_with: Idol of Endurance}
      Bob: {}
    actions: [{activate: Idol of Endurance}, {cast: Grizzly Bears, from: exile}, {cast: Gray Ogre, from: exile}]
  expect: {illegal: 3}
