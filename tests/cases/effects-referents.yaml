# What pronouns and phrases such as "that creature" refer to. The expected answers are model-labelled.
- name: that-creature-is-what-was-targeted-not-the-spell
  source: CR 603.2
  ask: outcomes
  board:
    players:
      Ann:
        battlefield: ['Horobi, Death''s Wail']
      Ben:
        battlefield: [Craw Wurm]
    actions:
    - cast: Giant Growth
      targets: [Craw Wurm]
  expect:
    observe: ['Ben.graveyard[Craw Wurm]']
    outcomes:
    - [1]

- name: otherwise-does-not-see-the-other-branchs-token
  source: CR 608.2c
  ask: outcomes
  board:
    players:
      Ann:
        battlefield: []
        library: [Grizzly Bears, Plains]
      Ben: {}
    actions:
    - {enter: 'Bruse Tarl, Roving Rancher'}
    - {cast: Grizzly Bears}
  expect:
    observe: ['Ann.battlefield[Grizzly Bears]', 'Ann.battlefield[Ox]']
    outcomes:
    - [1, 0]

- name: a-larger-effect-instead-keeps-the-duration
  source: CR 611.2a
  ask: outcomes
  board:
    players:
      Ann:
        battlefield: [Festering Newt, Bogbrew Witch]
      Ben:
        battlefield: [Colossal Dreadmaw]
    actions:
    - {destroy: Festering Newt}
    - {advance: upkeep}
  expect:
    observe: ['Ben.battlefield[Colossal Dreadmaw].power']
    outcomes:
    - [6]

- name: that-many-is-the-damage-not-the-one-sacrifice
  source: CR 608.2h
  ask: outcomes
  board:
    players:
      Ann:
        battlefield: [RMS Titanic]
      Ben: {}
    actions:
    - {damage: 5, source: RMS Titanic, to: Ben, combat: true}
  expect:
    observe: ['Ann.battlefield[Treasure]']
    outcomes:
    - [5]

- name: each-player-searches-their-own-library
  source: CR 701.23a
  ask: outcomes
  board:
    players:
      Ann:
        battlefield: [Demolition Field]
        library: [Plains]
      Ben:
        battlefield: [Reliquary Tower]
        library: [Island]
    actions:
    - {activate: Demolition Field, ability: 2}
  expect:
    observe: ['Ann.battlefield[Plains]', 'Ben.battlefield[Island]']
    outcomes:
    - [0, 0]
    - [0, 1]
    - [1, 0]
    - [1, 1]

- name: that-creature-is-not-the-equipment-on-it
  source: CR 614.1a
  ask: outcomes
  board:
    players:
      Ann: {}
      Ben:
        battlefield:
        - Grizzly Bears
        - {card: Bonesplitter, attached_to: Grizzly Bears}
    actions:
    - {cast: Fiery Annihilation}
  expect:
    observe: ['Ben.exile[Grizzly Bears]', 'Ben.exile[Bonesplitter]']
    outcomes:
    - [1, 0]
    - [1, 1]

- name: each-other-leaves-out-what-is-changed
  source: CR 608.2h
  ask: outcomes
  board:
    players:
      Ann:
        battlefield: [Dire Fleet Captain, Talas Scout]
      Ben: {}
    actions:
    - attack: {Dire Fleet Captain: Ben, Talas Scout: Ben}
  expect:
    observe: ['Ann.battlefield[Dire Fleet Captain].power']
    outcomes:
    - [3]

- name: losing-all-other-abilities-keeps-the-granted-one
  source: CR 613.1f
  ask: outcomes
  board:
    players:
      Ann:
        battlefield:
        - Grizzly Bears
        - {card: Darksteel Mutation, attached_to: Grizzly Bears}
      Ben: {}
    actions:
    - {destroy: Grizzly Bears}
  expect:
    observe: ['Ann.battlefield[Grizzly Bears]']
    outcomes:
    - [1]

- name: damage-to-several-at-once-is-dealt-once
  source: CR 603.2c
  ask: outcomes
  board:
    players:
      Ann:
        battlefield: [Blaze Commando]
      Ben:
        battlefield: [Craw Wurm, Hill Giant]
    actions:
    - {cast: Pyroclasm}
  expect:
    observe: ['Ann.battlefield[Soldier]']
    outcomes:
    - [2]

- name: an-aura-returns-after-its-creature
  source: CR 400.7f
  ask: outcomes
  board:
    players:
      Ann:
        battlefield:
        - Grizzly Bears
        - {card: Journey to Eternity, attached_to: Grizzly Bears}
      Ben: {}
    actions:
    - {destroy: Grizzly Bears}
  expect:
    observe: ['Ann.battlefield[Grizzly Bears]', 'Ann.battlefield[Atzal, Cave of Eternity]']
    outcomes:
    - [1, 1]

- name: a-returned-source-is-changed-as-the-new-object
  source: CR 400.7
  ask: outcomes
  board:
    players:
      Ann:
        battlefield: [Princess Yue]
      Ben: {}
    actions:
    - {destroy: Princess Yue}
  expect:
    observe: ['Ann.battlefield[Moon]']
    outcomes:
    - [1]

- name: x-of-monstrosity-is-x-of-its-trigger
  source: CR 701.37c
  ask: outcomes
  board:
    players:
      Ann:
        battlefield: ['Polukranos, World Eater']
      Ben:
        battlefield: [Grizzly Bears]
    actions:
    - {activate: 'Polukranos, World Eater', x: 2}
  expect:
    observe: ['Ben.battlefield[Grizzly Bears]']
    outcomes:
    - [0]
    - [1]

- name: x-of-cycling-is-x-of-its-trigger
  source: CR 107.3e
  ask: outcomes
  board:
    players:
      Ann:
        hand: [Shark Typhoon]
      Ben: {}
    actions:
    - {activate: Shark Typhoon, x: 3}
  expect:
    observe: ['Ann.battlefield[Shark].power']
    outcomes:
    - [3]

- name: that-creature-dealt-the-damage-when-no-recipient-is-named
  source: CR 603.2
  ask: outcomes
  board:
    players:
      Ann:
        battlefield:
        - Grizzly Bears
        - {card: Guilty Conscience, attached_to: Grizzly Bears}
      Ben: {}
    actions:
    - {damage: 2, source: Grizzly Bears, to: Ben}
  expect:
    observe: [Ben.life, 'Ann.graveyard[Grizzly Bears]']
    outcomes:
    - [18, 1]

- name: cast-from-anywhere-but-the-hand
  source: CR 601.2a
  ask: outcomes
  board:
    players:
      Ann:
        graveyard:
        - {card: Otterball Antics, id: antics}
      Ben: {}
    actions:
    - {cast: antics}
  expect:
    observe: ['Ann.battlefield[Otter].power']
    outcomes:
    - [2]

- name: cast-from-the-hand-is-not-from-elsewhere
  source: CR 601.2a
  ask: outcomes
  board:
    players:
      Ann:
        hand: [Otterball Antics]
      Ben: {}
    actions:
    - {cast: Otterball Antics}
  expect:
    observe: ['Ann.battlefield[Otter].power']
    outcomes:
    - [1]

- name: what-a-sacrificed-equipment-was-on-is-known-later
  source: CR 608.2h
  ask: outcomes
  board:
    players:
      Ann:
        battlefield:
        - Grizzly Bears
        - {card: Wings of Hubris, attached_to: Grizzly Bears}
      Ben: {}
    actions:
    - {activate: Wings of Hubris, ability: 1}
    - {advance: end}
  expect:
    observe: ['Ann.graveyard[Grizzly Bears]']
    outcomes:
    - [1]

- name: what-a-departed-aura-was-on-is-known
  source: CR 608.2h
  ask: outcomes
  board:
    players:
      Ann:
        battlefield:
        - card: Reality Acid
          attached_to: Grizzly Bears
          counters: {time: 2}
      Ben:
        battlefield: [Grizzly Bears]
    actions:
    - {destroy: Reality Acid}
  expect:
    observe: ['Ben.graveyard[Grizzly Bears]']
    outcomes:
    - [1]

- name: a-condition-on-dying-looks-back
  source: CR 603.10a
  ask: outcomes
  board:
    players:
      Ann:
        battlefield:
        - card: Syr Vondam, Sunstar Exemplar
          counters: {+1/+1: 2}
      Ben:
        battlefield: [Sol Ring]
    actions:
    - {destroy: 'Syr Vondam, Sunstar Exemplar'}
  expect:
    observe: ['Ben.graveyard[Sol Ring]']
    outcomes:
    - [0]
    - [1]

- name: amounts-for-each-player-are-fixed-before-any-is-dealt
  source: CR 608.2f
  ask: outcomes
  board:
    players:
      Ann: {}
      Ben:
        battlefield:
        - Heartless Hidetsugu
        - {card: Lifelink, attached_to: Heartless Hidetsugu}
    actions:
    - {activate: Heartless Hidetsugu}
  expect:
    observe: [Ann.life, Ben.life]
    outcomes:
    - [10, 30]

- name: a-token-for-each-thing-is-one-event
  source: CR 608.2f
  ask: outcomes
  board:
    players:
      Ann:
        battlefield:
        - Rhys the Redeemed
        - Peregrin Took
        - {card: 1/1 white Soldier creature, token: true}
        - {card: 2/2 black Zombie creature, token: true, count: 2}
      Ben: {}
    actions:
    - {activate: Rhys the Redeemed, ability: 2}
  expect:
    observe: ['Ann.battlefield[Food]', 'Ann.battlefield[Zombie]', 'Ann.battlefield[Soldier]']
    outcomes:
    - [1, 4, 2]

- name: damage-to-each-player-by-a-count-is-one-event
  source: CR 608.2f
  ask: outcomes
  board:
    players:
      Ann:
        battlefield: [Blaze Commando, Reliquary Tower]
      Ben:
        battlefield: [2 Reliquary Tower]
    actions:
    - {cast: Price of Progress}
  expect:
    observe: ['Ann.battlefield[Soldier]', Ann.life, Ben.life]
    outcomes:
    - [2, 18, 16]

- name: itself-is-the-source-not-the-target
  source: CR 120.1
  ask: outcomes
  board:
    players:
      Ann:
        battlefield: [Psionic Entity]
      Ben: {}
    actions:
    - activate: Psionic Entity
      targets: [Ben]
  expect:
    observe: [Ben.life, 'Ann.graveyard[Psionic Entity]']
    outcomes:
    - [18, 1]

- name: a-negative-amount-of-damage-is-none
  source: CR 107.1b
  ask: outcomes
  board:
    players:
      Ann:
        battlefield: [Storm World]
      Ben:
        hand: [6 Forest]
    actions:
    - {advance: upkeep}
  expect:
    observe: [Ben.life]
    outcomes:
    - [20]

- name: the-payer-sacrifices-their-own
  source: CR 118.12a
  ask: outcomes
  board:
    players:
      Ann:
        battlefield: [Hill Giant]
      Ben:
        battlefield: [Grizzly Bears]
    actions:
    - {enter: Demanding Dragon}
  expect:
    observe: [Ben.life, 'Ben.battlefield[Grizzly Bears]', 'Ann.battlefield[Hill Giant]']
    outcomes:
    - [15, 1, 1]
    - [20, 0, 1]

- name: a-returned-group-is-known-later
  source: CR 603.7c
  ask: outcomes
  board:
    players:
      Ann:
        graveyard: [Grizzly Bears]
      Ben: {}
    actions:
    - {cast: Rally the Ancestors, x: 2}
    - {advance: upkeep}
    - {advance: upkeep}
  expect:
    observe: ['Ann.exile[Grizzly Bears]']
    outcomes:
    - [1]

- name: a-permanent-not-exiled-does-not-return
  source: CR 603.7c
  ask: outcomes
  board:
    players:
      Ann: {}
      Ben:
        battlefield:
        - {card: Grizzly Bears, tapped: true}
    actions:
    - {enter: Vizier of Deferment}
    - {destroy: Grizzly Bears}
    - {advance: end}
  expect:
    observe: ['Ben.battlefield[Grizzly Bears]']
    outcomes:
    - [0]

- name: an-amount-for-each-player-is-dealt-at-once
  source: CR 608.2f
  ask: outcomes
  board:
    players:
      Ann:
        battlefield: [Grizzly Bears]
        life: 1
      Ben:
        battlefield: [Craw Wurm]
        life: 1
    actions:
    - {cast: Searing Rays, chosen: G}
  expect:
    observe: [Ann.in_game, Ben.in_game]
    outcomes:
    - [false, false]
