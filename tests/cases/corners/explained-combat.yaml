# What `--explain` tells of attacks, blocks and combat damage. Model-labelled.

- name: haste-vigilance-and-a-toll-are-told
  source: CR 508.1h, 702.10b, 702.20b
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Serra Angel (new), Fervor]}, Bob: {battlefield: [Ghostly Prison]}}
    actions: [attack with Serra Angel]
  expect:
    mentions:
      - Fervor gives Serra Angel haste
      - Serra Angel has vigilance
      - 'because of Ghostly Prison, attacking with Serra Angel costs {2}'

- name: a-granted-defender-is-told
  source: CR 702.3b
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Guard Duty (on Grizzly Bears)]}}
    actions: [attack with Grizzly Bears]
  expect: {illegal: 1, mentions: [Guard Duty gives Grizzly Bears defender]}

- name: lost-haste-is-told
  source: CR 302.6
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Raging Goblin (new)]}, Bob: {battlefield: [Humility]}}
    actions: [attack with Raging Goblin]
  expect: {illegal: 1, mentions: ['because of Humility, Raging Goblin has lost haste']}

- name: leave-to-attack-and-an-order-to-attack-are-told
  source: CR 508.1d, 609.4
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Wall of Wood, Rolling Stones, Juggernaut]}, Bob: {}}
    actions: [attack with Wall of Wood and Juggernaut]
  expect: {mentions: [because of Rolling Stones, Juggernaut has to attack if it can]}

- name: an-order-to-attack-that-is-disobeyed-is-told
  source: CR 508.1d
  ask: outcomes
  args: [--explain]
  board: {players: {Alice: {battlefield: [Grizzly Bears, Juggernaut]}, Bob: {}}, actions: [attack with Grizzly Bears]}
  expect: {illegal: 1, mentions: [Juggernaut has to attack if it can]}

- name: who-stays-home-from-an-open-attack-is-told
  source: CR 508.1a
  ask: outcomes
  args: [--explain]
  board: {players: {Alice: {battlefield: [Grizzly Bears, Wall of Wood]}, Bob: {}}, actions: [{attack: any}]}
  expect: {mentions: [Wall of Wood can't attack, Alice attacks Bob with Grizzly Bears]}

- name: granted-reach-is-told
  source: CR 702.17b
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Air Elemental]}, Bob: {battlefield: [Grizzly Bears, Spidersilk Armor]}}
    actions: [attack with Air Elemental, block Air Elemental with Grizzly Bears]
  expect: {mentions: [Spidersilk Armor gives Grizzly Bears reach]}

- name: a-blocker-with-shadow-is-told
  source: CR 702.28b
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Soltari Foot Soldier]}}
    actions: [attack with Grizzly Bears, block Grizzly Bears with Soltari Foot Soldier]
  expect: {illegal: 2, mentions: [Soltari Foot Soldier has shadow]}

- name: a-lure-that-is-ignored-is-told
  source: CR 509.1c
  ask: outcomes
  args: [--explain]
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, Hill Giant, Lure (on Grizzly Bears)]}
      Bob: {battlefield: [Wall of Wood]}
    actions: [attack with Grizzly Bears and Hill Giant, block Hill Giant with Wall of Wood]
  expect: {illegal: 2, mentions: [because of Lure]}

- name: a-blocker-that-must-block-is-told
  source: CR 509.1c
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Watchdog]}}
    actions: [attack with Grizzly Bears, no blocks]
  expect: {illegal: 2, mentions: [because of Watchdog]}

- name: a-limit-on-blockers-is-told
  source: CR 509.1b
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Stalking Tiger]}, Bob: {battlefield: [Wall of Wood, Grizzly Bears]}}
    actions: [attack with Stalking Tiger, block Stalking Tiger with Wall of Wood and Grizzly Bears]
  expect: {illegal: 2, mentions: [because of Stalking Tiger]}

- name: menace-is-told-where-every-block-is-tried
  source: CR 702.111b
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Boggart Brute]}, Bob: {battlefield: [Wall of Wood]}}
    actions: [attack with Boggart Brute, advance end-combat]
  expect: {observe: [Bob.life], outcomes: [[17]], mentions: [Boggart Brute has menace]}

- name: a-creature-that-assigns-no-damage-is-told
  source: CR 510.1a
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Keeper of Tresserhorn]}, Bob: {}}
    actions: [attack with Keeper of Tresserhorn, advance end-combat]
  expect: {observe: [Bob.life], outcomes: [[18]], mentions: [Keeper of Tresserhorn assigns no combat damage]}

- name: trample-past-a-blocker-that-is-gone-is-told
  source: CR 702.19d
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [War Mammoth]}, Bob: {battlefield: [Wall of Wood]}}
    actions: [attack with War Mammoth, block War Mammoth with Wall of Wood, destroy Wall of Wood, advance end-combat]
  expect: {observe: [Bob.life], outcomes: [[17]], mentions: [War Mammoth has trample and no blocker left]}

- name: the-colour-that-protection-evades-is-told
  source: CR 702.16f
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [White Knight]}, Bob: {battlefield: [Grizzly Bears, Darkest Hour, Wall of Wood]}}
    actions: [{attack: {White Knight: Bob}}, {block: {Grizzly Bears: White Knight}}]
  expect: {illegal: 2, mentions: ['because of Darkest Hour, Grizzly Bears is black']}

- name: the-power-that-bars-a-block-is-told
  source: CR 509.1b
  ask: outcomes
  args: [--explain]
  board:
    players:
      Alice: {battlefield: [Kithkin Billyrider, Goldmeadow Dodger]}
      Bob: {battlefield: [Hill Giant, Glorious Anthem]}
    actions: [attack with Goldmeadow Dodger, block Goldmeadow Dodger with Hill Giant]
  expect: {illegal: 2, mentions: ['because of Glorious Anthem, Hill Giant']}

- name: lost-flying-is-told-where-it-bars-an-attack
  source: CR 508.1c
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Wind Drake]}, Bob: {battlefield: [Moat, Gravity Sphere]}}
    actions: [attack with Wind Drake]
  expect: {illegal: 1, mentions: ['because of Gravity Sphere, Wind Drake has lost flying']}

- name: toxic-is-told
  source: CR 702.164c
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Bilious Skulldweller]}, Bob: {}}
    actions: [attack with Bilious Skulldweller, advance end-combat]
  expect: {observe: [Bob.life, 'Bob.counters[poison]'], outcomes: [[19, 1]], mentions: [Bilious Skulldweller has toxic]}
