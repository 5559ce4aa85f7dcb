# Cases about static abilities.

- name: abaddon-gives-cascade-up-to-the-life-lost
  why: Bob has lost 2, so the Bears cascade into the Elves, which Alice may cast.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Abaddon the Despoiler], hand: [Grizzly Bears], library: [Llanowar Elves]}
      Bob: {this_turn: {life_lost: 2}}
    actions:
      - {cast: Grizzly Bears}
  expect:
    observe: ["Alice.battlefield[Llanowar Elves]"]
    outcomes: [[0], [1]]

- name: ashes-and-eidolon-count-what-they-should
  why: >-
    The Bears in the graveyard are an Elf card, so the Guide can return them. The Eidolon counts two creatures and one
    Aura.
  ask: outcomes
  board:
    players:
      Alice:
        battlefield:
          - {card: Ashes of the Fallen, chosen: Elf}
          - Eidolon of Countless Battles
          - Memnite
          - {card: Rancor, attached_to: Memnite}
        graveyard: [Grizzly Bears]
      Bob: {}
    cards:
      - {name: Guide, mana_cost: G, type_line: Sorcery, oracle_text: Return target Elf card from your graveyard to your hand.}
    actions:
      - {cast: Guide}
  expect:
    observe: ["Alice.hand[Grizzly Bears]", "Alice.battlefield[Eidolon of Countless Battles].power"]
    outcomes: [[1, 3]]

- name: entering-with-counters-on-a-condition
  why: >-
    A Dragon on the battlefield does for the Disciple, Polukranos has not escaped, the Sponge counts Bob's three cards
    and the Barricade is kicked. Lae'zel adds one to each.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Shivan Dragon, "Lae'zel, Vlaakith's Champion"]}
      Bob: {this_turn: {drawn: 3}}
    actions:
      - {enter: Dragon's Disciple}
      - {enter: "Polukranos, Unchained"}
      - {enter: Thought Sponge}
      - {cast: Prison Barricade, with: kicker}
  expect:
    observe:
      - Alice.battlefield[Dragon's Disciple].power
      - Alice.battlefield[Polukranos, Unchained].power
      - Alice.battlefield[Thought Sponge].power
      - Alice.battlefield[Prison Barricade].power
    outcomes: [[3, 7, 5, 3]]

- name: riders-and-winnower-leave-one-blocker
  why: >-
    Only a Wall or a flier can block the Riders, and the Winnower bars the even mana value of Wall of Omens. That
    leaves Wall of Wood.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Elven Riders, Void Winnower]}
      Bob: {battlefield: [Wall of Wood, Wall of Omens, Llanowar Elves]}
    actions:
      - {attack: {Elven Riders: Bob}}
      - {advance: end-combat}
  expect:
    observe: [Bob.life, Bob.graveyard, "Bob.graveyard[Wall of Wood]"]
    outcomes: [[17, 0, 0], [20, 1, 1]]

- name: might-may-ignore-the-blocker
  why: The enchanted Bears deal their 5 to the Wall or to Bob.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, {card: Indomitable Might, attached_to: Grizzly Bears}]}
      Bob: {battlefield: [Wall of Wood]}
    actions:
      - {attack: {Grizzly Bears: Bob}}
      - {block: {Wall of Wood: Grizzly Bears}}
      - {advance: end-combat}
  expect:
    observe: [Bob.life, Bob.graveyard]
    outcomes: [[15, 0], [20, 1]]

- name: canonist-allows-one-nonartifact-spell
  why: The Bears are the one. Memnite is an artifact, and the Elves are one too many.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Ethersworn Canonist]}
      Bob: {}
    actions:
      - {cast: Grizzly Bears}
      - {cast: Memnite}
      - {cast: Llanowar Elves}
  expect:
    illegal: 3

- name: uphill-battle-taps-only-what-is-cast
  why: The Bears are cast, and Memnite is put onto the battlefield.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Uphill Battle]}
    actions:
      - {cast: Grizzly Bears}
      - {enter: Memnite}
  expect:
    observe: ["Alice.battlefield[Grizzly Bears].tapped", "Alice.battlefield[Memnite].tapped"]
    outcomes: [[true, false]]

- name: keywords-by-colour-and-by-mana-value
  why: >-
    The black Corpse has lifelink from the Scion. The Scion has the greatest mana value, so Favor protects it from
    the black source.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Scion of Draco, Walking Corpse, Favor of the Mighty]}
      Bob: {}
    actions:
      - {damage: 2, source: Walking Corpse, to: Scion of Draco}
      - {damage: 2, source: Walking Corpse, to: Bob}
  expect:
    observe: [Alice.life, "Alice.battlefield[Scion of Draco].damage"]
    outcomes: [[22, 0]]

- name: coil-exiles-a-card-for-each-damage
  why: The Pegasus prevents 1 of Shock's damage only if it applies first, and the Coil takes the rest.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Immortal Coil, Plated Pegasus], graveyard: [3 Swamp]}
      Bob: {}
    actions:
      - {cast: Shock, by: Bob, targets: [Alice]}
  expect:
    observe: [Alice.life, Alice.exile]
    outcomes: [[20, 1], [20, 2]]

- name: disciples-add-damage-and-etching-exiles
  why: Shock deals 4 to the Giant, which is exiled as a source of Alice's has damaged it.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Disciples of the Inferno, Etching of Kumano]}
      Bob: {battlefield: [Hill Giant]}
    actions:
      - {cast: Shock, targets: [Hill Giant]}
  expect:
    observe: ["Bob.exile[Hill Giant]", Bob.graveyard]
    outcomes: [[1, 0]]

- name: mirror-starts-its-owner-afresh
  why: The Mirror and both Swamps join five more in the library, and Alice draws seven of the eight.
  ask: outcomes
  board:
    players:
      Alice: {life: 1, battlefield: [Lich's Mirror], hand: [Swamp], graveyard: [Swamp], library: [5 Swamp]}
      Bob: {}
    actions:
      - {lose: 1, to: Alice}
  expect:
    observe: [Alice.life, Alice.hand, Alice.library, Alice.graveyard, Alice.battlefield]
    outcomes: [[20, 7, 1, 0, 0]]

- name: aria-stops-draws-and-life
  why: Neither happens.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Mornsong Aria], library: [Swamp]}
      Bob: {}
    actions:
      - {draw: 1, to: Alice}
      - {gain: 2, to: Bob}
  expect:
    observe: [Alice.hand, Bob.life]
    outcomes: [[0, 20]]

- name: tomorrow-or-the-mask-replaces-a-draw
  why: Alice picks which applies. She keeps one of three cards, or exiles the first.
  ask: orderings
  board:
    players:
      Alice: {battlefield: ["Tomorrow, Azami's Familiar", Uba Mask], library: [Island, 3 Swamp]}
      Bob: {}
    actions:
      - {draw: 1, to: Alice}
  expect:
    observe: ["Alice.hand[Island]", "Alice.hand[Swamp]", "Alice.exile[Island]"]
    outcomes: [[1, 0, 0], [0, 1, 0], [0, 0, 1]]

- name: guidance-costs-three-from-the-graveyard
  why: Two lands would pay its mana cost, but not this one.
  ask: pay
  args: [Raffine's Guidance]
  board:
    players:
      Alice: {battlefield: [2 Plains, Memnite], graveyard: [Raffine's Guidance]}
      Bob: {}
  expect:
    payable: false

- name: zaffai-casts-one-spell-for-nothing
  why: Alice has no mana.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Zaffai and the Tempests], hand: [Lava Spike]}
      Bob: {}
    actions:
      - {cast: Lava Spike, targets: [Bob], pay: true}
  expect:
    observe: [Bob.life]
    outcomes: [[17]]
