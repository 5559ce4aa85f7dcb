# Costs that use up what another payment supplies or needs, and effects whose doing depends on another.

- name: a-budgeted-activation-cost-is-judged-after-another-ability-supplies-its-counter
  source: CR 605.3a
  why: The second ability can't be paid for at first, but the first one's cost puts the counter there.
  ask: mana
  board:
    players: {Alice: {battlefield: [Gadget]}, Bob: {}}
    cards:
    - name: Gadget
      type_line: Artifact
      oracle_text: |-
        {T}, Put a charge counter on this artifact: Add {G}.
        Remove a charge counter from this artifact: Add {R}.
  expect: {pools: ['{R}{G}']}

- name: twin-creatures-are-both-able-to-crew-when-crewing-needs-the-earlier-and-the-later
  source: CR 702.122a
  ask: outcomes
  board:
    players: {Alice: {battlefield: [Cart, 3 Memnite]}, Bob: {}}
    cards: [{name: Cart, type_line: Artifact — Vehicle, power: '1', toughness: '1', oracle_text: Crew 2}]
    actions: [activate Cart]
  expect:
    observe: ['Alice.battlefield[Memnite].tapped', 'Alice.battlefield[Cart].power']
    outcomes: [[[true, true, false], 1], [[true, true, true], 1]]

- name: a-dependency-on-the-point-of-what-an-effect-is-doing-overrides-timestamps-in-the-control-layer
  source: CR 613.8a
  why: Confiscate is later, but changes to whom Control Magic gives the Bears, so it applies first.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, Control Magic (on Grizzly Bears)]}
      Bob: {battlefield: [Confiscate (on Control Magic)]}
    actions: [gain 1 life]
  expect: {observe: ['Alice.battlefield[Grizzly Bears]', 'Bob.battlefield[Grizzly Bears]'], outcomes: [[0, 1]]}

- name: the-parts-of-a-delve-move-cost-use-up-each-card-as-a-resource
  source: CR 702.66a
  ask: pay
  args: [Dig]
  board:
    players: {Alice: {graveyard: [Memnite]}, Bob: {}}
    cards: [{name: Dig, mana_cost: '{2}', type_line: Artifact, oracle_text: Delve}]
  expect: {payable: false}

- name: the-parts-of-a-convoke-move-cost-want-an-untapped-creature-as-a-resource
  source: CR 702.51a
  ask: pay
  args: [Rally]
  board:
    players: {Alice: {battlefield: [Memnite (tapped)]}, Bob: {}}
    cards: [{name: Rally, mana_cost: '{1}', type_line: Artifact, oracle_text: Convoke}]
  expect: {payable: false}

- name: the-parts-of-an-improvise-move-cost-tap-each-artifact-once-as-a-resource
  source: CR 702.126a
  ask: pay
  args: [Rig]
  board:
    players: {Alice: {battlefield: [Memnite]}, Bob: {}}
    cards: [{name: Rig, mana_cost: '{2}', type_line: Artifact, oracle_text: Improvise}]
  expect: {payable: false}
