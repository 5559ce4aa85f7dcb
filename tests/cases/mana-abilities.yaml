# Could-produce, legal activations, and tapping for mana. The expected answers are model-labelled.

- name: storage-land-ignores-its-cost
  source: CR 106.7
  why: X is a cost, so it need not be payable.
  ask: could-produce
  args: [Reflecting Pool]
  board:
    players:
      Alice: {battlefield: [Reflecting Pool, Hollow Trees]}
      Bob: {}
  expect: {types: [G]}

- name: tron-land-alone
  source: CR 106.7
  why: Either branch adds colourless.
  ask: could-produce
  args: [Urza's Tower]
  board:
    players:
      Alice: {battlefield: [Urza's Tower]}
      Bob: {}
  expect: {types: [C]}

- name: nykthos-follows-devotion
  source: CR 106.7
  why: Only green has any devotion.
  ask: could-produce
  args: ['Nykthos, Shrine to Nyx']
  board:
    players:
      Alice: {battlefield: ['Nykthos, Shrine to Nyx', Grizzly Bears]}
      Bob: {}
  expect: {types: [G, C]}

- name: command-tower-without-a-commander
  source: CR 903.4f
  why: No colour identity is defined.
  ask: could-produce
  args: [Command Tower]
  board:
    players:
      Alice: {battlefield: [Command Tower]}
      Bob: {}
  expect: {types: []}

- name: command-tower-with-a-commander
  source: CR 903.4
  why: The commander is white.
  ask: could-produce
  args: [Command Tower]
  board:
    players:
      Alice: {battlefield: [Command Tower], command: ['Isamaru, Hound of Konda']}
      Bob: {}
  expect: {types: [W]}

- name: a-trigger-is-not-tapping
  source: CR 106.12
  why: Contamination replaces the tap, but not the Vestige's trigger.
  ask: could-produce
  args: [Crumbling Vestige]
  board:
    players:
      Alice: {battlefield: [Crumbling Vestige]}
      Bob: {battlefield: [Contamination]}
  expect: {types: [W, U, B, R, G]}

- name: a-hundred-pools
  source: CR 106.7
  why: Every Pool mirrors the Forest through both effects.
  ask: could-produce
  args: [Reflecting Pool]
  board:
    players:
      Alice: {battlefield: [Forest, 100 Reflecting Pool]}
      Bob: {battlefield: [Contamination, Ritual of Subdual]}
  expect: {types: [B, C]}

- name: unknown-land-leaves-a-mirror-open
  source: CR 106.7
  why: The mirrored land's ability is not modelled.
  ask: could-produce
  args: [Reflecting Pool]
  board:
    cards: [{name: Odd Fen, type_line: Land, oracle_text: '{T}: Add one mana of a color that you dreamt of.'}]
    players:
      Alice: {battlefield: [Reflecting Pool, Odd Fen]}
      Bob: {}
  expect: {types: [], complete: false}

- name: life-that-is-not-there
  source: CR 119.4
  why: At 0 life she can't pay 1.
  ask: taps
  args: [Mana Confluence]
  board:
    players:
      Alice: {life: 0, battlefield: [Mana Confluence]}
      Bob: {}
  expect: {legal: []}

- name: last-life-can-be-paid
  source: CR 119.4
  why: One life pays 1.
  ask: taps
  args: [Mana Confluence]
  board:
    players:
      Alice: {life: 1, battlefield: [Mana Confluence]}
      Bob: {}
  expect: {legal: [1]}

- name: no-counter-to-remove
  source: CR 118.3
  why: Only the first ability needs none.
  ask: taps
  args: [Vivid Crag]
  board:
    players:
      Alice: {battlefield: [Vivid Crag]}
      Bob: {}
  expect: {legal: [1]}

- name: solemnity-forbids-the-counter
  source: CR 614.17b
  why: The cost's counter can't be put on.
  ask: taps
  args: [Wall of Roots]
  board:
    players:
      Alice: {battlefield: [Wall of Roots]}
      Bob: {battlefield: [Solemnity]}
  expect: {legal: []}

- name: drum-needs-an-untapped-creature
  source: CR 118.3
  why: The only creature is tapped.
  ask: taps
  args: [Springleaf Drum]
  board:
    players:
      Alice: {battlefield: [Springleaf Drum, {card: Grizzly Bears, tapped: true}]}
      Bob: {}
  expect: {legal: []}

- name: millikin-with-an-empty-library
  source: CR 701.17b
  why: There is no card to mill.
  ask: taps
  args: [Millikin]
  board:
    players:
      Alice: {battlefield: [Millikin], library: 0}
      Bob: {}
  expect: {legal: []}

- name: arrest-stops-mana
  source: CR 602.5
  why: The Aura bans every activated ability.
  ask: taps
  args: [Llanowar Elves]
  board:
    players:
      Alice: {battlefield: [Llanowar Elves]}
      Bob: {battlefield: [{card: Arrest, attached_to: Llanowar Elves}]}
  expect: {legal: []}

- name: abolisher-works-on-its-own-turn
  source: CR 602.5
  why: It is Bob's turn.
  ask: taps
  args: [Sol Ring]
  board:
    active: Bob
    players:
      Alice: {battlefield: [Sol Ring]}
      Bob: {battlefield: [Grand Abolisher]}
  expect: {legal: []}

- name: abolisher-rests-on-other-turns
  source: CR 602.5
  why: It is Alice's turn.
  ask: taps
  args: [Sol Ring]
  board:
    players:
      Alice: {battlefield: [Sol Ring]}
      Bob: {battlefield: [Grand Abolisher]}
  expect: {legal: [1]}

- name: chosen-settles-the-colour
  source: CR 608.2d
  why: The action names red.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Birds of Paradise]}
      Bob: {}
    actions: [{tap: Birds of Paradise, chosen: R}]
  expect: {observe: [Alice.pool], outcomes: [['{R}']]}

- name: storage-land-offers-every-x
  source: CR 107.3a
  why: None, one or both counters come off.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Hollow Trees, counters: {storage: 2}}]}
      Bob: {}
    actions: [{tap: Hollow Trees}]
  expect: {observe: [Alice.pool], outcomes: [[''], ['{G}'], ['{G}{G}']]}

- name: squandered-land-is-remembered
  source: CR 608.2h
  why: The land could produce black when it was sacrificed.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Squandered Resources, Forest]}
      Bob: {battlefield: [Contamination]}
    actions: [{activate: Squandered Resources}]
  expect: {observe: [Alice.pool], outcomes: [['{B}']]}

- name: hall-leaves-colourless-alone
  source: CR 106.1a
  why: Colourless is not a colour.
  ask: outcomes
  board:
    step: untap
    players:
      Alice: {battlefield: [Hall of Gemstone, Wastes]}
      Bob: {}
    actions: [{advance: upkeep}, {tap: Wastes}]
  expect: {observe: [Alice.pool], outcomes: [['{C}']]}

- name: caged-sun-adds-to-the-chosen-colour
  source: CR 605.1b
  why: Green mana from a land gives one more.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Caged Sun, chosen: G}, Forest, Island]}
      Bob: {}
    actions: [{tap: Forest}, {tap: Island}]
  expect: {observe: [Alice.pool], outcomes: [['{U}{G}{G}']]}

- name: a-trigger-with-while-is-a-mana-ability
  source: CR 605.1b
  why: The monarch gets the extra mana at once.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Forest]}
      Bob: {}
    actions: [{enter: Regal Behemoth}, {tap: Forest, hold: true}]
  expect: {observe: [stack], outcomes: [[0]]}

- name: pools-empty-between-steps
  source: CR 500.5
  why: The mana is lost.
  ask: outcomes
  board:
    players:
      Alice: {pool: '{G}{U}'}
      Bob: {}
    actions: [{advance: main2}]
  expect: {observe: [Alice.pool], outcomes: [['']]}

- name: omnath-keeps-only-green
  source: CR 106.4
  why: The green stays, and Omnath counts it.
  ask: outcomes
  board:
    players:
      Alice: {pool: '{G}{U}', battlefield: ['Omnath, Locus of Mana']}
      Bob: {}
    actions: [{advance: main2}]
  expect: {observe: [Alice.pool, 'Alice.battlefield[Omnath, Locus of Mana].power'], outcomes: [['{G}', 2]]}

- name: horizon-stone-makes-it-colourless
  source: CR 106.4
  why: The mana becomes colourless instead of being lost.
  ask: outcomes
  board:
    players:
      Alice: {pool: '{G}{U}', battlefield: [Horizon Stone]}
      Bob: {}
    actions: [{advance: main2}]
  expect: {observe: [Alice.pool], outcomes: [['{C}{C}']]}

- name: ritual-is-not-tapping
  source: CR 106.12
  why: Mana Reflection does not touch a spell.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Mana Reflection]}
      Bob: {}
    actions: [{cast: Dark Ritual}]
  expect: {observe: [Alice.pool], outcomes: [['{B}{B}{B}']]}

- name: a-fetch-land-has-no-mana-ability
  source: CR 106.12
  why: It cannot be tapped for mana.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Evolving Wilds]}
      Bob: {}
    actions: [{tap: Evolving Wilds}]
  expect: {illegal: 1}
