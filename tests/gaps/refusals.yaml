# Boards that get an error, and some words of it. Model-labelled.

- name: a-creature-cannot-have-two-mates
  source: CR 702.95d
  ask: outcomes
  board:
    players:
      Alice:
        battlefield:
          - {card: Wolfir Silverheart, paired_with: Memnite}
          - {card: Trusted Forcemage, paired_with: Memnite}
          - Memnite
      Bob: {}
    actions: [gain 1 life]
  expect: {error: paired with only one}

- name: a-number-past-a-thousand-is-too-many-to-repeat
  ask: outcomes
  board: {players: {Alice: {}, Bob: {}}, actions: [{cast: Torment of Hailfire, x: 1001}]}
  expect: {error: one by one}

- name: a-land-cannot-be-found-attacking
  source: CR 506.3
  ask: outcomes
  board:
    step: declare-attackers
    players: {Alice: {battlefield: [{card: Forest, attacking: Bob}]}, Bob: {}}
    actions: [advance end]
  expect: {error: only a creature can attack}

- name: any-attack-by-a-crowd
  source: CR 508.1a
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Fervor]}, Bob: {}}
    actions: [{create: 100, token: 1/1 white Soldier creature}, {attack: any}]
  expect: {error: one by one}

- name: a-crowd-destroyed-this-way
  source: CR 608.2h
  ask: outcomes
  board:
    players: {Alice: {}, Bob: {}}
    actions: [{create: 100, token: 1/1 white Soldier creature}, cast Fumigate]
  expect: {error: very many tokens}

- name: a-crowd-with-two-to-attack
  source: CR 508.1b
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Fervor]}, Bob: {battlefield: [Jace Beleren]}}
    actions: [{create: 100, token: 1/1 white Soldier creature}, {attack: all}]
  expect: {error: one by one}

- name: a-crowd-that-must-attack
  source: CR 508.1d
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Fervor, Grand Melee]}, Bob: {}}
    actions: [{create: 100, token: 1/1 white Soldier creature}, advance declare-blockers]
  expect: {error: one by one}

- name: a-crowd-that-may-block
  source: CR 509.1a
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Memnite]}, Bob: {}}
    actions: [{create: 100, token: 1/1 white Soldier creature, to: Bob}, attack with Memnite, advance end-combat]
  expect: {error: one by one}

- name: a-crowd-that-may-be-blocked
  source: CR 509.1a
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Fervor]}, Bob: {battlefield: [Memnite]}}
    actions: [{create: 100, token: 1/1 white Soldier creature}, {attack: all}, advance end-combat]
  expect: {error: one by one}

- name: effects-on-a-crowd-whose-order-matters
  source: CR 616.1
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Corpsejack Menace, Hardened Scales]}, Bob: {}}
    actions: [{create: 100, token: 1/1 white Soldier creature}, cast Basri's Solidarity]
  expect: {error: each of a great many tokens}

- name: damage-to-a-crowd-that-gives-counters
  source: CR 615.5
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Vigor]}, Bob: {}}
    actions: [{create: 100, token: 1/1 white Soldier creature}, cast Pyroclasm]
  expect: {error: each of a great many tokens}

- name: lifelink-on-damage-to-a-crowd
  source: CR 702.15b
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Soulfire Grand Master]}, Bob: {}}
    actions: [{create: 100, token: 1/1 white Soldier creature, to: Bob}, cast Pyroclasm]
  expect: {error: lifelink}

- name: too-many-counters-to-share-out
  ask: outcomes
  board:
    active: Bob
    step: end
    players: {Alice: {battlefield: [Forgotten Ancient (101 +1/+1 counters), Ornithopter]}, Bob: {}}
    actions: [{advance: upkeep, may: true}]
  expect: {error: one by one}

- name: counters-to-share-out-among-a-crowd
  ask: outcomes
  board:
    step: end
    players: {Alice: {battlefield: [Forgotten Ancient (1 +1/+1 counter)]}, Bob: {}}
    actions: [{create: 100, token: 1/1 white Soldier creature}, {advance: upkeep, active: Alice, may: true}]
  expect: {error: one by one}

- name: too-much-combat-damage-to-divide
  source: CR 510.1c
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Memnite (2000000 +1/+1 counters)]}, Bob: {battlefield: [Ornithopter, Wall of Wood]}}
    actions: [attack with Memnite, block Memnite with Ornithopter and Wall of Wood, advance end-combat]
  expect: {error: divide so large}

- name: a-crowd-to-sacrifice-for-a-discount
  source: CR 601.2b
  ask: outcomes
  board:
    players: {Alice: {}, Bob: {}}
    actions: [{create: 100, token: 1/1 white Soldier creature}, 'cast Torgaar, Famine Incarnate']
  expect: {error: one by one}
