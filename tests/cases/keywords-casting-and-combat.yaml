# Amplify, awaken, conspire, demonstrate, emerge, enlist and increment.

- name: amplify
  why: Only the other Dragon can be revealed (CR 702.38a).
  ask: outcomes
  board:
    players:
      Alice: {hand: [2 Kilnmouth Dragon, Grizzly Bears]}
      Bob: {}
    actions:
      - {cast: Kilnmouth Dragon}
  expect:
    observe: [Alice.battlefield.power]
    outcomes: [[5], [8]]

- name: amplify-cannot-reveal-itself
  why: It is still in the hand as it enters.
  ask: outcomes
  board:
    players:
      Alice: {hand: [Kilnmouth Dragon]}
      Bob: {}
    actions:
      - {cast: Through the Breach, may: true}
  expect:
    observe: [Alice.battlefield.power]
    outcomes: [[5]]

- name: conspire
  why: Two red creatures copy it (CR 702.78a).
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [2 Hill Giant]}
      Bob: {}
    actions:
      - {cast: Burn Trail, targets: [Bob], with: [conspire]}
  expect:
    observe: [Alice.life, Bob.life, 'Alice.battlefield[Hill Giant].tapped']
    outcomes: [[20, 14, [true, true]], [17, 17, [true, true]], [20, 17, true]]

- name: conspire-needs-the-colour
  why: The Bears cannot help.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Hill Giant, Grizzly Bears]}
      Bob: {}
    actions:
      - {cast: Burn Trail, targets: [Bob]}
  expect:
    observe: [Bob.life]
    outcomes: [[17]]

- name: demonstrate
  why: If she copies it, so does he (CR 702.144a).
  ask: outcomes
  board:
    players:
      Alice: {library: [10 Forest]}
      Bob: {library: [10 Forest]}
    actions:
      - {cast: Incarnation Technique}
  expect:
    observe: [Alice.library, Bob.library]
    outcomes: [[5, 10], [0, 5]]

- name: awaken
  why: The land is a target only for the awaken cost (CR 702.113b).
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Island]}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
      - {cast: Clutch of Currents}
  expect:
    observe: [Alice.battlefield.power, Bob.hand]
    outcomes: [[null, 1], [3, 1]]

- name: awaken-stated
  why: Both targets are listed.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Island]}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
      - {cast: Clutch of Currents, with: [awaken], targets: [Grizzly Bears, Island]}
  expect:
    observe: [Alice.battlefield.power, Bob.hand]
    outcomes: [[3, 1]]

- name: emerge
  why: The Giant takes four off the cost (CR 702.119a); the Elves are too cheap.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Hill Giant, Llanowar Elves, 2 Island], hand: [Wretched Gryff]}
      Bob: {}
    actions:
      - {cast: Wretched Gryff, with: [emerge], pay: true}
  expect:
    observe: ['Alice.graveyard[Hill Giant]', 'Alice.battlefield[Wretched Gryff]']
    outcomes: [[1, 1]]

- name: emerge-that-is-lent
  why: It costs the mana cost, less the Bears.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, 2 Mountain], hand: [Hill Giant], library: [3 Forest]}
      Bob: {}
    actions:
      - {cast: 'Herigast, Erupting Nullkite', with: [], may: false}
      - {cast: Hill Giant, pay: true}
  expect:
    observe: ['Alice.graveyard[Grizzly Bears]', 'Alice.battlefield[Hill Giant]']
    outcomes: [[1, 1], [0, 1]]

- name: enlist
  why: The new Giant cannot help, and the hasty Goblin can (CR 702.154a).
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Barkweave Crusher, Grizzly Bears, {card: Hill Giant, new: true}, {card: Raging Goblin, new: true}]}
      Bob: {}
    actions:
      - {attack: {Barkweave Crusher: Bob}}
      - {advance: end-combat}
  expect:
    observe: [Bob.life]
    outcomes: [[18], [17], [16]]

- name: enlist-one-helper-for-two
  why: The Bears can be tapped only once.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [2 Barkweave Crusher, Grizzly Bears]}
      Bob: {}
    actions:
      - {attack: {2 Barkweave Crusher: Bob}}
      - {advance: end-combat}
  expect:
    observe: [Bob.life]
    outcomes: [[16], [14]]

- name: increment
  why: Two mana is more than 1, but not more than 2 (CR 702.191a).
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Ambitious Augmenter]}
      Bob: {}
    actions:
      - {cast: Grizzly Bears}
      - {cast: Mind Stone}
  expect:
    observe: ['Alice.battlefield[Ambitious Augmenter].power']
    outcomes: [[2]]

- name: conspire-twice
  why: Two instances are not paid apart (CR 702.78b).
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Wort, the Raidmother', Hill Giant]}
      Bob: {}
    actions:
      - {cast: Burn Trail, targets: [Bob], may: false}
  expect:
    complete: false

- name: conspire-that-is-lent
  why: Wort and the Bears copy a green spell.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Wort, the Raidmother', Grizzly Bears]}
      Bob: {}
    actions:
      - {cast: Natural Spring, targets: [Alice], may: false}
  expect:
    observe: [Alice.life]
    outcomes: [[28], [36]]
