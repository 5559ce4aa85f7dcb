# The moves of a payment: what they cost, and when they can be made.

- name: x-things-are-sacrificed-for-mana
  source: CR 605.3a
  ask: mana
  board:
    players: {Alice: {battlefield: [Gadget, 2 Memnite]}, Bob: {}}
    cards: [{name: Gadget, type_line: Artifact, oracle_text: '{T}, Sacrifice X creatures: Add X {B}.'}]
  expect: {pools: ['{B}{B}']}

- name: x-life-is-paid-for-mana
  source: CR 605.3a
  ask: mana
  board:
    players: {Alice: {battlefield: [Gadget], life: 3}, Bob: {}}
    cards: [{name: Gadget, type_line: Artifact, oracle_text: '{T}, Pay X life: Add X {B}.'}]
  expect: {pools: ['{B}{B}{B}']}

- name: x-mana-is-filtered
  source: CR 605.3a
  ask: mana
  board:
    players: {Alice: {battlefield: [Gadget, 2 Forest]}, Bob: {}}
    cards: [{name: Gadget, type_line: Artifact, oracle_text: '{X}, {T}: Add X {B}.'}]
  expect: {pools: ['{G}{G}', '{B}{G}', '{B}{B}']}

- name: two-things-read-as-one-payment-are-left-open
  source: CR 605.3a
  ask: mana
  board:
    players: {Alice: {battlefield: [Gadget, 2 Memnite]}, Bob: {}}
    cards:
    - {name: Gadget, type_line: Artifact, oracle_text: '{T}, Sacrifice two creatures: Add an amount of {B} equal to the sacrificed creature''s power.'}
  expect: {complete: false}

- name: each-sacrifice-is-read-by-itself
  source: CR 605.3a
  ask: mana
  board:
    players:
      Alice: {battlefield: [Illuminor Szeras, Grizzly Bears, Hill Giant, Sol Ring (tapped)]}
      Bob: {battlefield: [Craw Wurm]}
  expect: {pools: ['{B}{B}{B}{B}']}

- name: a-free-mana-ability-can-be-taxed
  source: CR 601.2f
  ask: mana
  board:
    players: {Alice: {battlefield: [Gadget, Wastes, Tax]}, Bob: {}}
    cards:
    - {name: Gadget, type_line: Artifact, oracle_text: '{T}: Add {G}{G}{G}.'}
    - {name: Tax, type_line: Enchantment, oracle_text: 'Activated abilities of artifacts cost {1} more to activate.'}
  expect: {pools: ['{G}{G}{G}', '{C}']}

- name: a-taxed-mana-ability-cannot-start-itself
  source: CR 601.2f
  ask: mana
  board:
    players: {Alice: {battlefield: [Gadget, Tax]}, Bob: {}}
    cards:
    - {name: Gadget, type_line: Artifact, oracle_text: '{T}: Add {G}{G}{G}.'}
    - {name: Tax, type_line: Enchantment, oracle_text: 'Activated abilities of artifacts cost {1} more to activate.'}
  expect: {pools: ['']}

- name: a-diamond-is-not-used-in-the-middle-of-casting
  source: CR 602.5e
  ask: outcomes
  board: {players: {Alice: {battlefield: [Lion's Eye Diamond]}, Bob: {}}, actions: [cast Shock targeting Bob paying]}
  expect: {illegal: 1}

- name: a-slow-source-is-used-before-the-spell-is-announced
  source: CR 602.5e
  ask: pay
  args: [Shock]
  board:
    players: {Alice: {battlefield: [Gadget]}, Bob: {}}
    cards: [{name: Gadget, type_line: Artifact, oracle_text: '{T}: Add {R}. Activate only as an instant.'}]
  expect: {payable: true}

- name: a-hand-is-discarded-for-mana-once-the-spell-has-left-it
  source: CR 601.2g
  ask: pay
  args: [Shock]
  board:
    players: {Alice: {battlefield: [Gadget]}, Bob: {}}
    cards: [{name: Gadget, type_line: Artifact, oracle_text: '{T}, Discard your hand: Add {R}.'}]
  expect: {payable: true}

- name: a-diamond-pays-a-bare-cost
  source: CR 602.5e
  ask: pay
  args: [R]
  board: {players: {Alice: {battlefield: [Lion's Eye Diamond]}, Bob: {}}}
  expect: {payable: true}

- name: a-spell-without-convoke-is-not-helped
  source: CR 702.51a
  ask: pay
  args: [Hill Giant]
  board: {players: {Alice: {battlefield: [3 Mountain, Memnite], graveyard: [Shock]}, Bob: {}}}
  expect: {payable: false}

- name: a-colourless-creature-convokes-for-generic-mana
  source: CR 702.51a
  ask: pay
  args: [Rite]
  board:
    players: {Alice: {battlefield: [Forest, Memnite]}, Bob: {}}
    cards: [{name: Rite, type_line: Sorcery, mana_cost: '{1}{G}', oracle_text: "Convoke\nYou gain 1 life."}]
  expect: {payable: true}

- name: only-its-casters-creatures-convoke
  source: CR 702.51a
  ask: pay
  args: [Rite]
  board:
    players: {Alice: {battlefield: [Forest, Pithing Needle]}, Bob: {battlefield: [Memnite]}}
    cards: [{name: Rite, type_line: Sorcery, mana_cost: '{1}{G}', oracle_text: "Convoke\nYou gain 1 life."}]
  expect: {payable: false}

- name: only-its-casters-artifacts-improvise
  source: CR 702.126a
  ask: pay
  args: [Rite]
  board:
    players: {Alice: {battlefield: [Forest, Grizzly Bears]}, Bob: {battlefield: [Memnite]}}
    cards: [{name: Rite, type_line: Sorcery, mana_cost: '{1}{G}', oracle_text: "Improvise\nYou gain 1 life."}]
  expect: {payable: false}

- name: improvising-pays-no-colour
  source: CR 702.126a
  ask: pay
  args: [Rite]
  board:
    players: {Alice: {battlefield: [Wastes, Gadget]}, Bob: {}}
    cards:
    - {name: Rite, type_line: Sorcery, mana_cost: '{1}{G}', oracle_text: "Improvise\nYou gain 1 life."}
    - {name: Gadget, type_line: Artifact, mana_cost: '{G}'}
  expect: {payable: false}

- name: only-its-casters-graveyard-is-delved
  source: CR 702.66a
  ask: pay
  args: [Rite]
  board:
    players: {Alice: {battlefield: [Forest], hand: [Shock]}, Bob: {graveyard: [Shock]}}
    cards: [{name: Rite, type_line: Sorcery, mana_cost: '{1}{G}', oracle_text: "Delve\nYou gain 1 life."}]
  expect: {payable: false}

- name: unknown-cards-leave-delve-open
  source: CR 702.66a
  ask: pay
  args: [Rite]
  board:
    players: {Alice: {battlefield: [Forest], graveyard: [2]}, Bob: {}}
    cards: [{name: Rite, type_line: Sorcery, mana_cost: '{1}{G}', oracle_text: "Delve\nYou gain 1 life."}]
  expect: {complete: false}

- name: an-opponents-unknown-cards-are-not-delved
  source: CR 702.66a
  ask: pay
  args: [Rite]
  board:
    players: {Alice: {battlefield: [Forest]}, Bob: {graveyard: [2]}}
    cards: [{name: Rite, type_line: Sorcery, mana_cost: '{1}{G}', oracle_text: "Delve\nYou gain 1 life."}]
  expect: {payable: false}

- name: a-gap-in-the-search-reaches-the-action
  source: CR 601.2g
  ask: outcomes
  board: {players: {Alice: {battlefield: [Doubling Cube, Forest]}, Bob: {}}, actions: [cast Sol Ring paying]}
  expect: {complete: false}

- name: a-plan-says-what-pays-a-mana-ability
  source: CR 601.2g
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Ashnod's Altar, Memnite, Ornithopter]}, Bob: {}}
    cards: [{name: Rite, type_line: Sorcery, mana_cost: '{1}', oracle_text: You gain 1 life.}]
    actions: [cast Rite paying]
  expect: {observe: ['Alice.battlefield[Memnite]', 'Alice.battlefield[Ornithopter]', Alice.pool], outcomes: [[0, 1, '{C}'], [1, 0, '{C}']]}

- name: a-rider-needs-its-kind-of-spell
  source: CR 106.6
  ask: outcomes
  board: {players: {Alice: {battlefield: [Scaled Nurturer]}, Bob: {}}, actions: [cast Llanowar Elves paying]}
  expect: {observe: [Alice.life], outcomes: [[20]]}

- name: an-effect-of-spent-mana-is-no-trigger
  source: CR 106.6
  ask: outcomes
  board: {players: {Alice: {battlefield: [Generator Servant]}, Bob: {}}, actions: [cast Myr Sire paying and hold]}
  expect: {observe: [stack], outcomes: [[1]]}

- name: an-untap-cost-needs-a-tapped-land
  source: CR 107.6
  ask: mana
  board: {players: {Alice: {battlefield: [Benthic Explorers]}, Bob: {battlefield: [Island (tapped), Swamp]}}}
  expect: {pools: ['{U}']}

- name: a-creature-tapped-for-mana-is-then-untapped
  source: CR 605.3a
  ask: mana
  board:
    players: {Alice: {battlefield: [Gadget, Llanowar Elves]}, Bob: {}}
    cards: [{name: Gadget, type_line: Artifact, oracle_text: '{T}, Untap a tapped creature you control: Add {U}.'}]
  expect: {pools: ['{U}{G}{G}']}

- name: counters-to-remove-need-a-holder
  source: CR 605.3a
  ask: mana
  board:
    players: {Alice: {battlefield: [Gadget]}, Bob: {}}
    cards:
    - {name: Gadget, type_line: Artifact, oracle_text: 'Remove a charge counter from a creature you control: Add {G}.'}
  expect: {pools: ['']}

- name: zero-life-is-paid-for-mana-at-negative-life
  source: CR 119.4b
  ask: mana
  board:
    players: {Alice: {battlefield: [Gadget, Platinum Angel], life: -1}, Bob: {}}
    cards:
    - {name: Gadget, type_line: Artifact, oracle_text: '{T}, Pay X life: Add {B}, then add an additional {B} for each creature you control.'}
  expect: {pools: ['{B}{B}']}
