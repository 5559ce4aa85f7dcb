# `pay` for several cards in order, where the way in which one is paid for bears on the next. Model-labelled.

- name: a-tap-that-kills-pays-for-no-more
  source: CR 603.2
  why: The Mountain pays for the first, and the damage waits until the second has been cast.
  ask: pay
  args: [Shock, Shock]
  board: {players: {Alice: {battlefield: [City of Brass, Mountain], life: 1}, Bob: {}}}
  expect: {payable: true}

- name: life-that-is-paid-sets-off-a-trigger
  source: CR 119.4
  ask: pay
  args: [Shock, Shock]
  board: {players: {Alice: {battlefield: [Mana Confluence, 'Vilis, Broker of Blood'], library: [5 Island]}, Bob: {}}}
  expect: {payable: false}

- name: a-sacrifice-for-the-first-makes-mana-for-the-second
  source: CR 603.2
  ask: pay
  args: [Walking Corpse, Shock]
  board: {players: {Alice: {battlefield: [Phyrexian Tower, Pitiless Plunderer, Memnite]}, Bob: {}}}
  expect: {payable: true}

- name: a-discount-that-is-sacrificed-is-missed
  source: CR 601.2f
  ask: pay
  args: [Lightning Strike, Lightning Strike]
  board: {players: {Alice: {battlefield: [Phyrexian Altar, Goblin Electromancer]}, Bob: {}}}
  expect: {payable: false}

- name: a-counter-that-is-paid-sets-off-a-trigger
  source: CR 603.2
  ask: pay
  args: [Llanowar Elves, Shock]
  board: {players: {Alice: {battlefield: [Wall of Roots, 'Hapatra, Vizier of Poisons', Phyrexian Altar]}, Bob: {}}}
  expect: {payable: true}

- name: an-untapping-for-the-first-sets-off-a-trigger
  source: CR 603.2
  ask: pay
  args: [Llanowar Elves, Llanowar Elves]
  board: {players: {Alice: {battlefield: [Forest, Arbor Elf, Wake Thrasher]}, Bob: {}}}
  expect: {payable: true}

- name: a-rider-on-the-mana-is-kept-for-the-second
  source: CR 106.6
  ask: pay
  args: [Shock, Shock]
  board: {players: {Alice: {battlefield: [Pyromancer's Goggles, Mountain]}, Bob: {}}}
  expect: {payable: true}

- name: a-kicker-that-might-give-mana-is-not-tried
  source: CR 702.33a
  ask: pay
  args: [Grow from the Ashes, Craw Wurm]
  board: {players: {Alice: {battlefield: [2 Forest, Island]}, Bob: {}}}
  expect: {complete: false}

- name: a-spell-that-is-waiting-stays-under-the-first
  source: CR 117.1a
  ask: pay
  args: [Dark Ritual, Murder]
  board: {stack: [{card: Divination}], players: {Alice: {battlefield: [Swamp]}, Bob: {}}}
  expect: {payable: true}

- name: an-exhaust-ability-gives-mana-once
  source: CR 702.177a
  ask: pay
  args: ['4']
  board: {players: {Alice: {battlefield: ['Loot, the Pathfinder', Forest, Seeker of Skybreak]}, Bob: {}}}
  expect: {payable: false}

- name: a-ban-of-their-own-could-be-sacrificed-first
  source: CR 601.3
  ask: pay
  args: [Shock]
  board: {players: {Alice: {battlefield: [Meddling Mage (chosen Shock), Phyrexian Altar]}, Bob: {}}}
  expect: {complete: false}

- name: a-delayed-trigger-waits-for-the-payment
  source: CR 603.7
  ask: pay
  args: [Opt, Opt, Opt, Opt]
  board: {effects: [{card: High Tide}], players: {Alice: {battlefield: [2 Island]}, Bob: {}}}
  expect: {payable: true}

- name: a-trigger-on-either-of-two-events-is-looked-at
  source: CR 603.2
  ask: pay
  args: [Shock, Shock]
  board:
    players:
      Alice: {battlefield: [Phyrexian Altar, Memnite, Ornithopter, Ichor Wellspring], library: [5 Island]}
      Bob: {}
  expect: {payable: true}

- name: a-ban-that-reads-what-is-tapped-is-looked-at
  source: CR 601.2f
  ask: pay
  args: [Shock, Opt]
  board: {players: {Alice: {battlefield: [Mountain, Island, Trinisphere]}, Bob: {}}}
  expect: {payable: false}

- name: a-sacrifice-is-looked-at-beside-a-token-that-is-made
  source: CR 601.2h
  ask: pay
  args: [Strike It Rich, Shock]
  board: {players: {Alice: {battlefield: [Phyrexian Altar, Memnite]}, Bob: {}}}
  expect: {payable: true}

- name: an-ability-that-targets-a-player-for-mana-pays
  source: CR 605.1a
  ask: pay
  args: ['1']
  board: {players: {Alice: {battlefield: [The Warring Triad], library: [5 Island]}, Bob: {}}}
  expect: {payable: true}

- name: an-untapper-that-is-banned-leaves-a-complete-no
  source: CR 602.5
  ask: pay
  args: ['9']
  board:
    players: {Alice: {battlefield: [Forest, 'Nissa, Who Shakes the World']}, Bob: {battlefield: [The Immortal Sun]}}
  expect: {payable: false}

- name: a-surcharge-makes-an-untapper-useless
  source: CR 602.2b
  ask: pay
  args: ['3']
  board: {players: {Alice: {battlefield: [2 Forest, Arbor Elf]}, Bob: {battlefield: [Suppression Field]}}}
  expect: {payable: false}

- name: a-counter-that-is-doubled-on-an-untapper-is-declined
  source: CR 614.1a
  ask: pay
  args: ['3']
  board: {players: {Alice: {battlefield: [Devoted Druid, Winding Constrictor]}, Bob: {}}}
  expect: {complete: false}

- name: an-unread-trigger-on-activating-spoils-a-no
  source: CR 603.2
  ask: pay
  args: ['9']
  board:
    cards:
      - {name: Whistler, type_line: Creature — Human, power: '2', toughness: '2', oracle_text: 'Whenever you activate a merry ability, you gain 1 life.'}
    players: {Alice: {battlefield: [Forest, Arbor Elf, Whistler]}, Bob: {}}
  expect: {complete: false}

- name: an-unread-ban-on-casting-spoils-a-yes
  source: CR 601.3
  ask: pay
  args: [Shock]
  board:
    cards:
      - {name: Whistler, type_line: Creature — Human, power: '2', toughness: '2', oracle_text: Merry players can't cast spells.}
    players: {Alice: {battlefield: [Mountain], hand: [Shock]}, Bob: {battlefield: [Whistler]}}
  expect: {complete: false}
