# The written entries for less played instants and sorceries.

- name: redcap-melee
  why: A green creature costs her a land, and a red one does not.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Mountain]}
      Bob: {battlefield: [Grizzly Bears, Hill Giant]}
    actions:
      - {cast: Redcap Melee}
  expect:
    observe: ["Bob.graveyard[Hill Giant]", Alice.battlefield]
    outcomes: [[1, 1], [0, 0]]

- name: sleep
  why: The Giant stays tapped in Bob's untap step.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Hill Giant]}
    actions:
      - {cast: Sleep, targets: [Bob]}
      - {advance: upkeep}
  expect:
    observe: ["Bob.battlefield[Hill Giant].tapped"]
    outcomes: [[true]]

- name: misstep
  why: It holds a creature that was tapped later, for one untap step.
  ask: outcomes
  board:
    players:
      Alice: {library: 3}
      Bob: {battlefield: [Hill Giant]}
    actions:
      - {cast: Misstep, targets: [Bob]}
      - {cast: Pressure Point}
      - {advance: upkeep}
  expect:
    observe: ["Bob.battlefield[Hill Giant].tapped"]
    outcomes: [[true]]

- name: see-the-truth
  why: From the hand it takes one card, and with flashback all three.
  ask: outcomes
  board:
    players:
      Alice: {hand: [{card: See the Truth, id: c}], library: [5 Island]}
      Bob: {}
    actions:
      - {cast: c}
      - {cast: Snapcaster Mage}
      - {cast: c}
  expect:
    observe: [Alice.hand]
    outcomes: [[4]]

- name: ugins-insight
  why: She scries 4 for the Giant, so she may draw any three cards.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Hill Giant], library: [3 Island, Swamp]}
      Bob: {}
    actions:
      - {cast: "Ugin's Insight"}
  expect:
    observe: ["Alice.hand[Swamp]", Alice.hand]
    outcomes: [[0, 3], [1, 3]]

- name: you-cannot-pass
  why: Only the legend's blocker can be destroyed.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Isamaru, Hound of Konda']}
      Bob: {battlefield: [Kraken Hatchling, Memnite]}
    actions:
      - {attack: {'Isamaru, Hound of Konda': Bob}}
      - {block: {Kraken Hatchling: 'Isamaru, Hound of Konda'}}
      - {advance: main2}
      - {cast: You Cannot Pass!}
  expect:
    observe: ["Bob.graveyard[Kraken Hatchling]"]
    outcomes: [[1]]

- name: march-of-progress
  why: Overloaded, it copies each artifact creature.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Memnite, Ornithopter, Hill Giant]}
      Bob: {}
    actions:
      - {cast: March of Progress, with: [overload]}
  expect:
    observe: [Alice.battlefield]
    outcomes: [[5]]

- name: morgue-burst
  why: The damage is the returned card's power.
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [Hill Giant]}
      Bob: {}
    actions:
      - {cast: Morgue Burst, targets: [Hill Giant, Bob]}
  expect:
    observe: [Bob.life, Alice.hand]
    outcomes: [[17, 1]]

- name: psychic-intrusion
  why: She casts Bob's red card with an Island.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Island]}
      Bob: {hand: [{card: Shock, id: c}]}
    actions:
      - {cast: Psychic Intrusion}
      - {cast: c, by: Alice, targets: [Bob], pay: true}
  expect:
    observe: [Bob.life]
    outcomes: [[18]]

- name: riches
  why: Bob picks the creature.
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [{card: Rags // Riches, id: c}]}
      Bob: {battlefield: [Hill Giant, Memnite]}
    actions:
      - {cast: c}
  expect:
    observe: [Alice.battlefield.power]
    outcomes: [[3], [1]]

- name: reversal-of-fortune
  why: She may cast a copy, and the card stays in his hand.
  ask: outcomes
  board:
    players:
      Alice: {library: 3}
      Bob: {hand: [Divination]}
    actions:
      - {cast: Reversal of Fortune}
  expect:
    observe: [Alice.hand, Bob.hand]
    outcomes: [[0, 1], [2, 1]]

- name: seasons-past
  why: Two cards of one mana value cannot both return.
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [Shock, Opt, Island]}
      Bob: {}
    actions:
      - {cast: Seasons Past}
  expect:
    observe: [Alice.hand]
    outcomes: [[0], [1], [2]]

- name: sift-through-sands
  why: After both other spells she may search.
  ask: outcomes
  board:
    players:
      Alice: {library: [3 Island, The Unspeakable], this_turn: {cast: [Peer Through Depths, Reach Through Mists]}}
      Bob: {}
    actions:
      - {cast: Sift Through Sands}
  expect:
    observe: [Alice.battlefield]
    outcomes: [[0], [1]]

- name: silence-the-believers
  why: The Aura is exiled with its host.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Hill Giant, {card: Rancor, attached_to: Hill Giant}]}
    actions:
      - {cast: Silence the Believers, targets: [Hill Giant]}
  expect:
    observe: [Bob.exile]
    outcomes: [[2]]

- name: tempt-with-immortality
  why: If Bob accepts, she returns a second creature.
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [2 Memnite]}
      Bob: {graveyard: [Hill Giant]}
    actions:
      - {cast: Tempt with Immortality}
  expect:
    observe: [Alice.battlefield, Bob.battlefield]
    outcomes: [[1, 0], [2, 1]]

- name: terrific-team-up
  why: Both deal their raised power.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Memnite, Grizzly Bears]}
      Bob: {battlefield: [Indomitable Ancients]}
    actions:
      - {cast: Terrific Team-Up, targets: [Memnite, Grizzly Bears, Indomitable Ancients]}
  expect:
    observe: ["Bob.battlefield[Indomitable Ancients].damage"]
    outcomes: [[5]]

- name: triton-tactics
  why: The creature that it blocked is tapped at end of combat.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Serra Angel]}
      Bob: {battlefield: [Giant Spider]}
    actions:
      - {attack: {Serra Angel: Bob}}
      - {cast: Triton Tactics, by: Bob, targets: [Giant Spider]}
      - {block: {Giant Spider: Serra Angel}}
      - {advance: main2}
  expect:
    observe: ["Alice.battlefield[Serra Angel].tapped", Bob.battlefield]
    outcomes: [[true, 1]]

- name: repeated-reverberation-spell
  why: The sorcery is copied twice.
  ask: outcomes
  board:
    players:
      Alice: {library: 9}
      Bob: {}
    actions:
      - {cast: Repeated Reverberation}
      - {cast: Divination}
  expect:
    observe: [Alice.hand]
    outcomes: [[6]]

- name: repeated-reverberation-loyalty
  why: The loyalty ability uses it up.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Ajani Goldmane], library: 9}
      Bob: {}
    actions:
      - {cast: Repeated Reverberation}
      - {activate: Ajani Goldmane, ability: 1}
      - {cast: Divination}
  expect:
    observe: [Alice.life, Alice.hand]
    outcomes: [[26, 2]]

- name: sorceresss-schemes
  why: An exiled card needs flashback.
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [Shock], exile: [Think Twice, Opt]}
      Bob: {}
    actions:
      - {cast: "Sorceress's Schemes"}
  expect:
    observe: ["Alice.hand[Shock]", "Alice.hand[Think Twice]", Alice.pool]
    outcomes: [[1, 0, "{R}"], [0, 1, "{R}"]]

- name: runic-repetition
  why: Only her own card with flashback.
  ask: outcomes
  board:
    players:
      Alice: {exile: [Think Twice, Opt]}
      Bob: {exile: [Firebolt]}
    actions:
      - {cast: Runic Repetition}
  expect:
    observe: ["Alice.hand[Think Twice]"]
    outcomes: [[1]]

- name: pull-from-eternity
  why: Neither a foretold card nor a hidden one is face up.
  ask: outcomes
  board:
    players:
      Alice: {exile: [{card: Behold the Multiverse, set_aside: foretell}], hand: ["Summoner's Egg", Island]}
      Bob: {exile: [Opt]}
    actions:
      - {cast: "Summoner's Egg"}
      - {cast: Pull from Eternity}
  expect:
    observe: [Bob.graveyard]
    outcomes: [[1]]

- name: season-of-gathering
  why: Two and three pawprints use up all five.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Memnite, Hill Giant], library: 5}
      Bob: {}
    actions:
      - {cast: Season of Gathering, modes: [2, 3]}
  expect:
    observe: ["Alice.graveyard[Memnite]", Alice.hand]
    outcomes: [[1, 3], [0, 3]]

- name: shower-of-coals
  why: Seven cards double the damage.
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [7 Island]}
      Bob: {}
    actions:
      - {cast: Shower of Coals, targets: [Bob]}
  expect:
    observe: [Bob.life]
    outcomes: [[16]]
