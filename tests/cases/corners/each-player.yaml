# One effect for each of several players or objects, and choices of players who have left. Model-labelled.

- name: creatures-that-are-not-paid-for-die-together
  source: CR 608.2e
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Blood Artist, Grizzly Bears]}, Bob: {life: 20}}
    actions: [cast Killing Wave x=21]
  expect: {observe: [Alice.life, Bob.life, Alice.battlefield], outcomes: [[22, 18, 0], [21, 19, 0], [20, 20, 0]]}

- name: life-paid-for-one-creature-is-not-there-for-the-next
  source: CR 118.3
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Grizzly Bears, Hill Giant], life: 5}, Bob: {}}
    actions: [cast Killing Wave x=3]
  expect: {observe: [Alice.life, Alice.battlefield], outcomes: [[5, 0], [2, 1]]}

- name: a-permanent-is-given-up-for-only-one-creature
  source: CR 608.2f
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Grizzly Bears, Hill Giant, Ornithopter (tapped)], pool: '{R}'}, Bob: {}}
    actions: [cast Fade Away]
  expect: {observe: [Alice.battlefield, Alice.pool], outcomes: [[0, '{R}'], [1, '']]}

- name: sacrifices-that-avoid-a-loss-of-life-are-made-together
  source: CR 608.2e
  ask: outcomes
  board:
    cards:
      - {name: Toll, type_line: Artifact, oracle_text: '{0}: Each player loses 4 life unless they sacrifice a nontoken creature or discard a card.'}
      - {name: Mourner, type_line: Creature, power: '1', toughness: '1', oracle_text: 'Whenever another creature dies, you gain 1 life.'}
    players: {Alice: {battlefield: [Toll, Mourner]}, Bob: {battlefield: [Hill Giant]}}
    actions: [activate Toll]
  expect:
    observe: [Alice.life, Bob.life, 'Alice.battlefield[Mourner]']
    outcomes: [[21, 20, 0], [20, 16, 0], [17, 20, 1], [16, 16, 1]]

- name: every-hand-is-counted-before-anyone-draws
  source: CR 608.2e
  ask: outcomes
  board:
    active: Bob
    players: {Alice: {battlefield: [Notion Thief], hand: [1]}, Bob: {hand: [2]}}
    actions: [cast Winds of Change]
  expect: {observe: [Alice.hand, Bob.hand, Alice.library, Bob.library], outcomes: [[3, 0, 58, 62]]}

- name: every-hand-is-discarded-before-anyone-draws
  source: CR 608.2e
  ask: outcomes
  board:
    active: Bob
    cards: [{name: Reel, type_line: Artifact, oracle_text: '{0}: Each player may discard their hand and draw two cards.'}]
    players: {Alice: {battlefield: [Notion Thief], hand: [1]}, Bob: {battlefield: [Reel], hand: [Forest]}}
    actions: [activate Reel]
  expect:
    observe: [Alice.hand, Alice.graveyard, Bob.graveyard]
    outcomes: [[1, 0, 0], [2, 1, 0], [3, 0, 1], [4, 1, 1]]

- name: different-numbers-of-cards-are-milled-in-one-event
  source: CR 608.2f
  ask: outcomes
  board:
    cards: [{name: Sieve, type_line: Artifact, oracle_text: '{0}: Each player mills cards equal to the number of cards in their hand.

      Whenever one or more creature cards are put into a graveyard from anywhere, you gain 1 life.'}]
    players:
      Alice: {battlefield: [Sieve], hand: [1], library: [Hill Giant, Craw Wurm]}
      Bob: {hand: [2], library: [Hill Giant, Craw Wurm]}
    actions: [activate Sieve]
  expect: {observe: [Alice.life, Alice.graveyard, Bob.graveyard], outcomes: [[21, 1, 2]]}

- name: each-amount-of-counters-is-worked-out-before-any-are-put-on
  source: CR 608.2f
  ask: outcomes
  board:
    cards: [{name: Bloom, type_line: Artifact, oracle_text: '{0}: For each creature you control, put a +1/+1 counter on that creature for each creature you control with power 2 or less.'}]
    players: {Alice: {battlefield: [Bloom, Grizzly Bears, Ornithopter]}, Bob: {}}
    actions: [activate Bloom]
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].power', 'Alice.battlefield[Ornithopter].power']
    outcomes: [[4, 2]]

- name: life-totals-are-set-up-and-down-at-once
  source: CR 119.5
  ask: outcomes
  board:
    players: {Alice: {battlefield: [2 Grizzly Bears], life: 1}, Bob: {battlefield: [Hill Giant]}}
    actions: [cast Biorhythm]
  expect: {observe: [Alice.life, Bob.life], outcomes: [[2, 1]]}

- name: searched-cards-enter-together
  source: CR 608.2e
  ask: outcomes
  board:
    cards: [{name: Call, type_line: Artifact, oracle_text: '{0}: Each player may search their library for a creature card, put it onto the battlefield, then shuffle.'}]
    players: {Alice: {battlefield: [Call], library: [Hill Giant]}, Bob: {library: [Soul Warden]}}
    actions: [activate Call]
  expect:
    observe: ['Alice.battlefield[Hill Giant]', 'Bob.battlefield[Soul Warden]', Bob.life]
    outcomes: [[0, 0, 20], [1, 0, 20], [0, 1, 20], [1, 1, 21]]

- name: each-owner-puts-an-attacker-on-the-top-or-the-bottom
  source: CR 608.2e
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Grizzly Bears, Hill Giant], library: [Forest]}, Bob: {}}
    actions: [attack Bob with Grizzly Bears and Hill Giant and hold, Bob casts Aetherspouts, draw 1]
  expect:
    observe: ['Alice.hand[Forest]', 'Alice.hand[Hill Giant]', Alice.library]
    outcomes: [[1, 0, 2], [0, 1, 2], [0, 0, 2]]

- name: the-controller-says-which-creature-explores-first
  source: CR 701.44d
  ask: outcomes
  board:
    cards: [{name: Chart, type_line: Artifact, oracle_text: '{0}: Each creature you control explores.'}]
    players: {Alice: {battlefield: [Chart, Grizzly Bears, Hill Giant], library: [Forest, Shock, Shock]}, Bob: {}}
    actions: [activate Chart]
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].power', 'Alice.battlefield[Hill Giant].power']
    outcomes: [[3, 3], [2, 4]]

- name: actions-of-several-players-that-cannot-be-gathered-are-declined
  source: CR 608.2e
  ask: outcomes
  board:
    cards: [{name: Churn, type_line: Artifact, oracle_text: '{0}: Each player may mill two cards and gain 2 life.'}]
    players: {Alice: {battlefield: [Churn]}, Bob: {}}
    actions: [activate Churn]
  expect: {complete: false}

- name: one-player's-actions-need-no-gathering
  source: CR 608.2e
  ask: outcomes
  board:
    cards: [{name: Churn, type_line: Artifact, oracle_text: '{0}: Each opponent may mill two cards and gain 2 life.'}]
    players: {Alice: {battlefield: [Churn]}, Bob: {}}
    actions: [activate Churn]
  expect: {observe: [Bob.life, Bob.graveyard], outcomes: [[20, 0], [22, 2]]}

- name: an-option-of-a-player-who-has-left-goes-to-another-opponent
  source: CR 800.4g
  ask: outcomes
  board:
    cards: [{name: Wake, type_line: Enchantment, oracle_text: 'Whenever an opponent gains life, that player may have you draw a card.'}]
    players: {Alice: {battlefield: [Wake]}, Bob: {}, Carol: {}}
    actions: [{gain: 1, to: Bob, hold: true}, Bob concedes]
  expect: {observe: [Alice.hand], outcomes: [[0], [1]]}

- name: so-does-that-of-the-last-controller-of-a-creature
  source: CR 800.4g
  ask: outcomes
  board:
    cards: [{name: Wake, type_line: Enchantment, oracle_text: 'Whenever a creature dies, its controller may have you draw a card.'}]
    players: {Alice: {battlefield: [Wake]}, Bob: {battlefield: [Hill Giant]}, Carol: {}}
    actions: [destroy Hill Giant and hold, Bob concedes]
  expect: {observe: [Alice.hand], outcomes: [[0], [1]]}

- name: a-player-who-has-left-cannot-be-made-to-draw
  source: CR 800.4f
  ask: outcomes
  board:
    cards: [{name: Wake, type_line: Enchantment, oracle_text: 'Whenever an opponent gains life, that player may draw a card. If the player does, you gain 5 life.'}]
    players: {Alice: {battlefield: [Wake]}, Bob: {}, Carol: {}}
    actions: [{gain: 1, to: Bob, hold: true}, Bob concedes]
  expect: {observe: [Alice.life], outcomes: [[20]]}

- name: a-stand-in-picks-for-a-player-who-has-left
  source: CR 800.4g
  ask: outcomes
  board:
    cards: [{name: Wake, type_line: Enchantment, oracle_text: 'Whenever an opponent gains life, that player chooses a creature you control. Destroy that creature.'}]
    players: {Alice: {battlefield: [Wake, Grizzly Bears, Hill Giant]}, Bob: {}, Carol: {}}
    actions: [{gain: 1, to: Bob, hold: true}, Bob concedes]
  expect: {observe: ['Alice.battlefield[Grizzly Bears]', 'Alice.battlefield[Hill Giant]'], outcomes: [[1, 0], [0, 1]]}

- name: a-stand-in-does-not-sacrifice-their-own-creatures
  source: CR 800.4g
  ask: outcomes
  board:
    cards: [{name: Wake, type_line: Enchantment, oracle_text: 'Whenever an opponent gains life, that player sacrifices a creature.'}]
    players: {Alice: {battlefield: [Wake]}, Bob: {}, Carol: {battlefield: [Grizzly Bears, Hill Giant]}}
    actions: [{gain: 1, to: Bob, hold: true}, Bob concedes]
  expect: {observe: [Carol.battlefield], outcomes: [[2]]}

- name: fabricate-makes-servos-where-no-counters-can-be-put-on
  source: CR 702.123a
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Solemnity]}, Bob: {}}
    actions: [enter Glint-Sleeve Artisan]
  expect: {observe: ['Alice.battlefield[Servo]'], outcomes: [[1]]}

- name: riot-gives-haste-where-no-counters-can-be-put-on
  source: CR 702.136a
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Solemnity]}, Bob: {}}
    actions: [enter Zhur-Taa Goblin, attack Bob with Zhur-Taa Goblin, advance main2]
  expect: {observe: [Bob.life], outcomes: [[18]]}

- name: graft-keeps-a-counter-that-could-not-arrive
  source: CR 122.5
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Solemnity, Simic Initiate (1 +1/+1 counter)]}, Bob: {}}
    actions: [enter Hill Giant]
  expect: {observe: ['Alice.battlefield[Simic Initiate].power'], outcomes: [[1]]}

- name: a-ban-on-other-counters-leaves-both-options-of-fabricate
  source: CR 702.123a
  ask: outcomes
  board:
    players: {Alice: {battlefield: ['Melira, Sylvok Outcast']}, Bob: {}}
    actions: [enter Glint-Sleeve Artisan]
  expect:
    observe: ['Alice.battlefield[Servo]', 'Alice.battlefield[Glint-Sleeve Artisan].power']
    outcomes: [[1, 2], [0, 3]]

- name: an-ability-does-not-turn-back-what-has-transformed-since
  source: CR 701.27f
  ask: outcomes
  board:
    cards: [{name: Dawn Dial // Dusk Dial, layout: transform, card_faces: [{name: Dawn Dial, type_line: Artifact, oracle_text: '{0}: Transform this artifact.

          {0}: You gain 1 life.'}, {name: Dusk Dial, type_line: Artifact, oracle_text: '{0}: Transform this artifact.'}]}]
    players: {Alice: {battlefield: [Dawn Dial]}, Bob: {}}
    actions: [activate Dawn Dial ability 2 and hold, activate Dawn Dial ability 1 and hold, activate Dawn Dial ability 1]
  expect: {observe: ['Alice.battlefield[Dusk Dial]', Alice.life], outcomes: [[1, 21]]}

- name: a-later-ability-does-turn-it-back
  source: CR 701.27f
  ask: outcomes
  board:
    cards: [{name: Dawn Dial // Dusk Dial, layout: transform, card_faces: [{name: Dawn Dial, type_line: Artifact, oracle_text: '{0}: Transform this artifact.'}, {name: Dusk Dial, type_line: Artifact, oracle_text: '{0}: Transform this artifact.'}]}]
    players: {Alice: {battlefield: [Dawn Dial (id dial)]}, Bob: {}}
    actions: [activate dial and hold, activate dial and hold, {resolve: 1, hold: true}, activate dial]
  expect: {observe: ['Alice.battlefield[Dawn Dial]', stack], outcomes: [[1, 0]]}

- name: a-delayed-ability-does-not-turn-back-what-has-transformed-since
  source: CR 701.27f
  ask: outcomes
  board:
    cards: [{name: Dawn Dial // Dusk Dial, layout: transform, card_faces: [{name: Dawn Dial, type_line: Artifact, oracle_text: '{0}: Transform this artifact.

          {0}: Transform this artifact at the beginning of the next end step.

          {0}: You gain 1 life at the beginning of the next end step.'}, {name: Dusk Dial, type_line: Artifact}]}]
    players: {Alice: {battlefield: [Dawn Dial]}, Bob: {}}
    actions: [activate Dawn Dial ability 2, activate Dawn Dial ability 3, activate Dawn Dial ability 1, advance end]
  expect: {observe: ['Alice.battlefield[Dusk Dial]', Alice.life], outcomes: [[1, 21]]}
