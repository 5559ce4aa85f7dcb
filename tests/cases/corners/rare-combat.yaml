# Battles without a stated protector, responses before blocks, and unread text in combat. Model-labelled.

- name: a-stated-attack-on-a-battle-whose-protector-is-not-told-is-declined
  source: CR 310.11a
  ask: outcomes
  board:
    cards: [{name: Skirmish, type_line: Battle — Siege, defense: '3'}]
    players: {Alice: {battlefield: [Memnite, Skirmish (3 defense counters)]}, Bob: {}, Carol: {}}
    actions: [{attack: {Memnite: Skirmish}}]
  expect: {complete: false}

- name: an-open-attack-on-a-battle-whose-protector-is-not-told-is-declined
  source: CR 310.11a
  ask: outcomes
  board:
    cards: [{name: Skirmish, type_line: Battle — Siege, defense: '3'}]
    players: {Alice: {battlefield: [Memnite, Skirmish (3 defense counters)]}, Bob: {}, Carol: {}}
    actions: [{attack: any}]
  expect: {complete: false}

- name: an-attack-by-all-on-a-battle-whose-protector-is-not-told-is-declined
  source: CR 310.11a
  ask: outcomes
  board:
    cards: [{name: Skirmish, type_line: Battle — Siege, defense: '3'}]
    players: {Alice: {battlefield: [Memnite, Skirmish (3 defense counters)]}, Bob: {}, Carol: {}}
    actions: [{attack: all, to: Skirmish}]
  expect: {complete: false}

- name: a-required-attack-beside-such-a-battle-is-declined
  source: CR 508.1d
  ask: outcomes
  board:
    cards: [{name: Skirmish, type_line: Battle — Siege, defense: '3'}]
    players: {Alice: {battlefield: [Juggernaut, Skirmish (3 defense counters)]}, Bob: {}, Carol: {}}
    actions: [advance declare-blockers]
  expect: {complete: false}

- name: a-token-that-joins-an-attack-beside-such-a-battle-is-declined
  source: CR 508.4
  ask: outcomes
  board:
    cards: [{name: Skirmish, type_line: Battle — Siege, defense: '3'}]
    players: {Alice: {battlefield: [Hanweir Garrison, Skirmish (3 defense counters)]}, Bob: {}, Carol: {}}
    actions: [{attack: {Hanweir Garrison: Bob}}]
  expect: {complete: false}

- name: all-cannot-attack-their-own-planeswalker
  source: CR 508.1b
  ask: outcomes
  board: {players: {Alice: {battlefield: [Memnite, Jace Beleren]}, Bob: {}}, actions: [{attack: all, to: Jace Beleren}]}
  expect: {illegal: 1}

- name: the-stack-resolves-before-blocks
  source: CR 117.4, 509.1
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Hill Giant]}, Bob: {battlefield: [Grizzly Bears]}}
    actions:
      - attack with Hill Giant
      - {cast: Jump, targets: [Hill Giant], hold: true}
      - {block: {Grizzly Bears: Hill Giant}}
  expect: {illegal: 3}

- name: an-unread-trigger-on-blocks-is-declined
  source: CR 509.3
  ask: outcomes
  board:
    cards:
      - {name: Whistler, type_line: Creature — Human, power: '2', toughness: '2', oracle_text: 'Whenever a merry creature blocks or becomes blocked, you gain 1 life.'}
    players: {Alice: {battlefield: [Memnite]}, Bob: {battlefield: [Whistler]}}
    actions: [attack with Memnite, block Memnite with Whistler]
  expect: {complete: false}

- name: an-unread-trigger-on-going-unblocked-is-declined
  source: CR 509.3
  ask: outcomes
  board:
    cards:
      - {name: Whistler, type_line: Creature — Human, power: '2', toughness: '2', oracle_text: 'Whenever a merry creature attacks and isn''t blocked, you gain 1 life.'}
    players: {Alice: {battlefield: [Memnite, Whistler]}, Bob: {}}
    actions: [attack with Memnite, advance end-combat]
  expect: {complete: false}

- name: an-unread-trigger-on-transforming-is-declined
  source: CR 701.27
  ask: outcomes
  board:
    cards:
      - {name: Whistler, type_line: Creature — Human, power: '2', toughness: '2', oracle_text: 'Whenever a merry permanent transforms, you gain 1 life.'}
    players: {Alice: {battlefield: [Whistler, Delver of Secrets]}, Bob: {}}
    actions: [cast Moonmist]
  expect: {complete: false}

- name: an-unread-trigger-on-copying-is-declined
  source: CR 707.10
  ask: outcomes
  board:
    cards:
      - {name: Whistler, type_line: Creature — Human, power: '2', toughness: '2', oracle_text: 'Whenever you cast or copy a merry spell, you gain 1 life.'}
    stack: [{card: Twincast, targets: [Shock]}, {card: Shock, targets: [Bob]}]
    players: {Alice: {battlefield: [Whistler]}, Bob: {}}
    actions: [resolve 1]
  expect: {complete: false}

- name: an-unread-ban-on-blocking-is-declined
  source: CR 509.1b
  ask: outcomes
  board:
    cards:
      - {name: Whistler, type_line: Creature — Human, power: '2', toughness: '2', oracle_text: Merry creatures can't block.}
    players: {Alice: {battlefield: [Memnite]}, Bob: {battlefield: [Whistler]}}
    actions: [attack with Memnite, advance end-combat]
  expect: {complete: false}

- name: an-unread-ban-on-a-stated-block-is-declined
  source: CR 509.1b
  ask: outcomes
  board:
    cards:
      - {name: Whistler, type_line: Creature — Human, power: '2', toughness: '2', oracle_text: Merry creatures can't block.}
    players: {Alice: {battlefield: [Memnite, Lure (on Memnite)]}, Bob: {battlefield: [Whistler]}}
    actions: [attack with Memnite, block Memnite with Whistler]
  expect: {complete: false}

- name: an-unread-requirement-to-block-is-declined
  source: CR 509.1c
  ask: outcomes
  board:
    cards:
      - {name: Whistler, type_line: Creature — Human, power: '2', toughness: '2', oracle_text: Merry creatures block each combat if able.}
    players: {Alice: {battlefield: [Memnite]}, Bob: {battlefield: [Whistler]}}
    actions: [attack with Memnite, no blocks]
  expect: {complete: false}

- name: an-unread-rule-for-assigning-damage-is-declined
  source: CR 510.1
  ask: outcomes
  board:
    cards:
      - {name: Whistler, type_line: Creature — Human, power: '2', toughness: '2', oracle_text: Merry creatures assign combat damage as they please.}
    players: {Alice: {battlefield: [Memnite]}, Bob: {battlefield: [Whistler]}}
    actions: [attack with Memnite, block Memnite with Whistler, advance end-combat]
  expect: {complete: false}

- name: an-unread-colour-is-declined-where-fear-asks
  source: CR 702.36b
  ask: outcomes
  board:
    cards:
      - {name: Whistler, type_line: Creature — Human, power: '2', toughness: '2', oracle_text: Merry creatures are black.}
    players: {Alice: {battlefield: [Severed Legion]}, Bob: {battlefield: [Whistler]}}
    actions: [attack with Severed Legion, advance end-combat]
  expect: {complete: false}

- name: an-unread-ban-on-casting-is-declined-for-suspend
  source: CR 702.62a
  ask: outcomes
  board:
    cards:
      - {name: Whistler, type_line: Creature — Human, power: '2', toughness: '2', oracle_text: Merry players can't cast spells.}
    players: {Alice: {battlefield: [Whistler], hand: [Rift Bolt]}, Bob: {}}
    actions: [suspend Rift Bolt]
  expect: {complete: false}

- name: an-unread-ban-on-sacrificing-is-declined
  source: CR 118.3
  ask: outcomes
  board:
    cards:
      - {name: Whistler, type_line: Creature — Human, power: '2', toughness: '2', oracle_text: Merry players can't sacrifice creatures to activate abilities.}
    players: {Alice: {battlefield: [Whistler, Mogg Fanatic]}, Bob: {}}
    actions: [activate Mogg Fanatic targeting Bob]
  expect: {complete: false}

- name: an-unread-colour-is-declined-where-convoke-asks
  source: CR 702.51a
  ask: pay
  args: [Gather Courage]
  board:
    cards:
      - {name: Whistler, type_line: Creature — Human, power: '2', toughness: '2', oracle_text: Merry creatures are green.}
    players: {Alice: {battlefield: [Whistler]}, Bob: {}}
  expect: {complete: false}
