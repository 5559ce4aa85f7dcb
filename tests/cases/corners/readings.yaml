- name: a trigger on a spell with X uses that spell's X
  source: CR 107.3e
  ask: outcomes
  board:
    cards:
    - {name: Ledger Imp, type_line: Creature — Imp, power: '1', toughness: '1', oracle_text: "Whenever you cast a spell with {X} in its mana cost, each opponent loses X life.\n{0}: When you next cast a spell with {X} in its mana cost this turn, you gain X life."}
    - {name: Empty Boast, mana_cost: '{X}', type_line: Instant, oracle_text: You gain 10 life.}
    players:
      Alice: {battlefield: [Ledger Imp, Mountain, Mountain]}
      Bob: {}
    actions:
    - {activate: Ledger Imp}
    - {cast: Empty Boast, x: 2}
  expect:
    observe: [Alice.life, Bob.life]
    outcomes: [[32, 18]]

- name: of two things that may be given up, the impossible one earns nothing
  source: CR 608.2d
  ask: outcomes
  board:
    cards:
    - {name: Toll Ogre, type_line: Creature — Ogre, power: '1', toughness: '1', oracle_text: "{0}: You may discard a card or sacrifice a Mountain. If you do, you gain 9 life."}
    players:
      Alice: {battlefield: [Toll Ogre, Mountain], hand: []}
      Bob: {}
    actions:
    - {activate: Toll Ogre}
  expect:
    observe: [Alice.life, Alice.graveyard]
    outcomes: [[20, 0], [29, 1]]

- name: a returned card is measured as a card, and is not among the other creatures
  source: CR 608.2h
  ask: outcomes
  board:
    cards:
    - {name: Rude Waking, mana_cost: '{0}', type_line: Instant, oracle_text: "Return target Giant card from your graveyard to the battlefield. You gain life equal to that card's mana value. Tap each other creature."}
    players:
      Alice: {battlefield: [Grizzly Bears], graveyard: [Hill Giant]}
      Bob: {}
    actions:
    - {cast: Rude Waking, targets: [Hill Giant]}
  expect:
    observe: [Alice.life, 'Alice.battlefield[Hill Giant].tapped', 'Alice.battlefield[Grizzly Bears].tapped']
    outcomes: [[24, false, true]]

- name: a card that might have entered goes where the otherwise sends it
  source: CR 608.2c
  ask: outcomes
  board:
    cards:
    - {name: Peering Ogre, type_line: Creature — Ogre, power: '1', toughness: '1', oracle_text: "{0}: Look at the top card of your library. If it's a Giant card, you may put it onto the battlefield. Otherwise, exile it."}
    players:
      Alice: {battlefield: [Peering Ogre], library: [Hill Giant, 9]}
      Bob: {}
    actions:
    - {activate: Peering Ogre}
  expect:
    observe: [Alice.battlefield, Alice.exile]
    outcomes: [[2, 0], [1, 1]]

- name: an Aura token has its abilities by definition, and so does its copy
  source: CR 111.3
  ask: outcomes
  board:
    cards:
    - {name: Badge Maker, type_line: Creature — Ogre, power: '1', toughness: '1', oracle_text: "{0}: Create a red Aura enchantment token named Badge attached to target creature. It has enchant creature and \"Enchanted creature gets +3/+0.\"\n{0}: Create a token that's a copy of target enchantment."}
    players:
      Alice: {battlefield: [Badge Maker]}
      Bob: {}
    actions:
    - {activate: Badge Maker, ability: 1}
    - {activate: Badge Maker, ability: 2}
  expect:
    observe: ['Alice.battlefield[Badge Maker].power']
    outcomes: [[7]]
