# Cases about "has all activated abilities of".

- name: an-ability-from-any-graveyard
  why: CR 613.1f, the ability is the new source's own.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Necrotic Ooze]}
      Bob: {graveyard: [Prodigal Sorcerer, Hill Giant]}
    actions:
      - {activate: Necrotic Ooze, targets: [Bob]}
  expect:
    observe: ["Bob.life", "Alice.battlefield.tapped"]
    outcomes: [[19, true]]

- name: not-from-a-card-that-does-not-fit
  why: CR 613.1f, an artifact is no creature card.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Necrotic Ooze]}
      Bob: {graveyard: [Rod of Ruin]}
    actions:
      - {activate: Necrotic Ooze, targets: [Bob]}
  expect:
    illegal: 1

- name: not-while-the-ability-is-lost
  why: CR 613.8a.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Necrotic Ooze, Humility]}
      Bob: {graveyard: [Prodigal Sorcerer]}
    actions:
      - {activate: Necrotic Ooze, targets: [Bob]}
  expect:
    illegal: 1

- name: a-keyword-that-is-an-activated-ability
  why: CR 702.107a.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Necrotic Ooze], graveyard: [Ainok Bond-Kin]}
      Bob: {}
    actions:
      - activate Necrotic Ooze
  expect:
    observe: ["Alice.battlefield.power"]
    outcomes: [[5]]

- name: from-a-card-exiled-with-the-source
  why: CR 607.2a.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Patchwork Crawler], graveyard: [Prodigal Sorcerer]}
      Bob: {}
    actions:
      - {activate: Patchwork Crawler, targets: [Prodigal Sorcerer]}
      - {activate: Patchwork Crawler, ability: 2, targets: [Bob]}
  expect:
    observe: ["Bob.life"]
    outcomes: [[19]]

- name: a-basic-land-type-lends-its-ability
  why: CR 305.6.
  ask: mana
  board:
    players:
      Alice: {battlefield: [Mirran Safehouse], graveyard: [Forest]}
      Bob: {}
  expect:
    pools: ["{G}"]

- name: an-unknown-card-may-lend-anything
  why: The graveyard is not listed.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Necrotic Ooze], graveyard: 2}
      Bob: {}
    actions:
      - activate Necrotic Ooze
  expect: {complete: false}

- name: an-unmodelled-ability-is-lent-too
  why: What the ability does is not known.
  ask: outcomes
  board:
    cards:
      - {name: Test Imp, type_line: Creature — Imp, power: "1", toughness: "1", oracle_text: "Juggle twice: Add {B}."}
    players:
      Alice: {battlefield: [Necrotic Ooze], graveyard: [Test Imp]}
      Bob: {}
    actions:
      - activate Necrotic Ooze
  expect: {complete: false}
