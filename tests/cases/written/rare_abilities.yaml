# The written entries for activated and static abilities of less played cards.

- name: nissa-of-shadowed-boughs
  why: The Giant costs more than she has lands.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Nissa of Shadowed Boughs, counters: {loyalty: 6}}, 2 Forest], hand: [Hill Giant], graveyard: [Grizzly Bears]}
      Bob: {}
    actions:
      - {activate: Nissa of Shadowed Boughs, ability: 2}
  expect:
    observe: ["Alice.battlefield[Grizzly Bears].power", Alice.hand]
    outcomes: [[4, 1], [null, 1]]

- name: shelldock-isle
  why: Bob's small library is enough.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Shelldock Isle], library: 40, exile: [{card: Hill Giant, exiled_with: Shelldock Isle}]}
      Bob: {library: 20}
    actions:
      - {activate: Shelldock Isle, ability: 2}
  expect:
    observe: ["Alice.battlefield[Hill Giant]"]
    outcomes: [[0], [1]]

- name: tamiyo-field-researcher
  why: Each of the two draws her a card.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Tamiyo, Field Researcher', Memnite, Hill Giant], library: 3}
      Bob: {}
    actions:
      - {activate: 'Tamiyo, Field Researcher', ability: 1, targets: [Memnite, Hill Giant]}
      - {attack: {Memnite: Bob, Hill Giant: Bob}}
      - {advance: end-combat}
  expect:
    observe: [Alice.hand]
    outcomes: [[2]]

- name: no-rest-for-the-wicked
  why: Only the card that died returns.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [No Rest for the Wicked, Memnite], graveyard: [Hill Giant]}
      Bob: {}
    actions:
      - {destroy: Memnite}
      - {activate: No Rest for the Wicked}
  expect:
    observe: ["Alice.hand[Memnite]", Alice.hand]
    outcomes: [[1, 1]]

- name: phyrexian-ingester
  why: It adds the exiled card's size.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Phyrexian Ingester]}
      Bob: {exile: [{card: Kraken Hatchling, exiled_with: Phyrexian Ingester}]}
    actions:
      - {advance: end}
  expect:
    observe: ["Alice.battlefield[Phyrexian Ingester].power", "Alice.battlefield[Phyrexian Ingester].toughness"]
    outcomes: [[3, 7]]

- name: plargg
  why: The Bears are the first card that fits.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Plargg, Dean of Chaos'], library: [Island, Hill Giant, Grizzly Bears, Swamp]}
      Bob: {}
    actions:
      - {activate: 'Plargg, Dean of Chaos', ability: 2}
  expect:
    observe: ["Alice.battlefield[Grizzly Bears]", Alice.library]
    outcomes: [[1, 3], [0, 4]]

- name: reset
  why: Not in an opponent's upkeep.
  ask: outcomes
  board:
    players:
      Alice: {hand: [Reset]}
      Bob: {}
    actions:
      - {advance: upkeep}
      - {cast: Reset, by: Alice}
  expect:
    illegal: 2

- name: rootwater-shaman
  why: An Aura for creatures is cast in the end step.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Rootwater Shaman]}
      Bob: {}
    actions:
      - {advance: end}
      - {cast: Rancor}
  expect:
    observe: ["Alice.battlefield[Rootwater Shaman].power"]
    outcomes: [[4]]

- name: tasigur
  why: Bob picks among the nonland cards.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Tasigur, the Golden Fang'], library: [Island, Shock], graveyard: [Opt]}
      Bob: {}
    actions:
      - {activate: 'Tasigur, the Golden Fang'}
  expect:
    observe: ["Alice.hand[Shock]", "Alice.hand[Opt]"]
    outcomes: [[1, 0], [0, 1]]

- name: tatsumasa
  why: It returns when the Dragon dies.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ["Tatsumasa, the Dragon's Fang"]}
      Bob: {}
    actions:
      - {activate: "Tatsumasa, the Dragon's Fang", ability: 1}
      - {destroy: Dragon Spirit}
  expect:
    observe: [Alice.battlefield, Alice.exile]
    outcomes: [[1, 0]]

- name: tomb-of-urami
  why: All her lands go.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Tomb of Urami, 2 Swamp]}
      Bob: {}
    actions:
      - {activate: Tomb of Urami, ability: 2}
  expect:
    observe: ["Alice.battlefield[Urami]", Alice.graveyard]
    outcomes: [[1, 3]]

- name: trap-runner
  why: The unblocked Giant deals no damage.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Hill Giant]}
      Bob: {battlefield: [Trap Runner]}
    actions:
      - {attack: {Hill Giant: Bob}}
      - {block: {}}
      - {activate: Trap Runner}
      - {advance: end-combat}
  expect:
    observe: [Bob.life]
    outcomes: [[20]]

- name: varchild
  why: A Survivor cannot attack Varchild's controller.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Changeling Outcast]}
      Bob: {battlefield: ['Varchild, Betrayer of Kjeldor']}
    actions:
      - {attack: {Changeling Outcast: Bob}}
  expect:
    illegal: 1

- name: whisperwood-elemental
  why: The Giant leaves a face-down creature.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Whisperwood Elemental, Hill Giant], library: [Island]}
      Bob: {}
    actions:
      - {activate: Whisperwood Elemental}
      - {destroy: Hill Giant}
  expect:
    observe: [Alice.battlefield.power]
    outcomes: [[2]]

- name: tibalt
  why: She casts Bob's blue card with a Mountain, after Tibalt has gone.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Mountain], hand: ['Valki, God of Lies'], library: [Island, Island]}
      Bob: {library: [{card: Opt, id: c}]}
    actions:
      - {cast: 'Tibalt, Cosmic Impostor'}
      - {activate: 'Tibalt, Cosmic Impostor', ability: 1}
      - {destroy: 'Tibalt, Cosmic Impostor'}
      - {cast: c, by: Alice, pay: true}
  expect:
    observe: [Alice.hand, Bob.graveyard]
    outcomes: [[1, 1]]

- name: nowhere-to-run
  why: Neither hexproof nor ward protects them.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Nowhere to Run]}
      Bob: {battlefield: [Gladecover Scout, Tomakul Honor Guard]}
    actions:
      - {cast: Shock, targets: [Gladecover Scout]}
      - {cast: Lightning Bolt, targets: [Tomakul Honor Guard]}
  expect:
    observe: [Bob.graveyard]
    outcomes: [[2]]

- name: phyrexian-purge
  why: Three life for each target.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [2 Memnite]}
    actions:
      - {cast: Phyrexian Purge}
  expect:
    observe: [Alice.life, Bob.battlefield]
    outcomes: [[20, 2], [17, 1], [14, 0]]

- name: soulfire-grand-master
  why: Only the next spell comes back.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Soulfire Grand Master], hand: [Shock, Lava Spike]}
      Bob: {}
    actions:
      - {activate: Soulfire Grand Master}
      - {cast: Shock, targets: [Bob]}
      - {cast: Lava Spike, targets: [Bob]}
  expect:
    observe: ["Alice.hand[Shock]", Alice.graveyard]
    outcomes: [[1, 1]]

- name: spatial-binding
  why: The Giant stays.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Spatial Binding, Hill Giant]}
      Bob: {}
    actions:
      - {activate: Spatial Binding, targets: [Hill Giant]}
      - {cast: Slip Out the Back}
  expect:
    observe: ["Alice.battlefield[Hill Giant].power"]
    outcomes: [[4]]

- name: airtight-alibi
  why: It is not suspected, so the ability tries to suspect it again.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Repeat Offender, {card: Airtight Alibi, attached_to: Repeat Offender}]}
      Bob: {}
    actions:
      - {activate: Repeat Offender}
      - {activate: Repeat Offender}
  expect:
    observe: ["Alice.battlefield[Repeat Offender].power"]
    outcomes: [[4]]

- name: sorin-ravenous-neonate
  why: Another white permanent brings the counter.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: 'Sorin, Ravenous Neonate', id: s, counters: {loyalty: 7}}, Serra Angel]}
      Bob: {battlefield: [Hill Giant], hand: [Sorin of House Markov]}
    actions:
      - {activate: s, ability: 3, targets: [Hill Giant]}
  expect:
    observe: ["Alice.battlefield[Hill Giant].counters[lifelink]", "Alice.battlefield[Hill Giant].subtypes"]
    outcomes: [[1, [Giant, Vampire]]]

- name: matopi-golem
  why: It regenerates once, and shrinks.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Matopi Golem]}
      Bob: {}
    actions:
      - {activate: Matopi Golem}
      - {destroy: Matopi Golem}
  expect:
    observe: ["Alice.battlefield[Matopi Golem].power", "Alice.battlefield[Matopi Golem].tapped"]
    outcomes: [[2, true]]

- name: matopi-golem-no-regeneration
  why: No counter, since it does not regenerate.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Matopi Golem]}
      Bob: {}
    actions:
      - {activate: Matopi Golem}
      - {cast: Wrath of God}
  expect:
    observe: ["Alice.graveyard[Matopi Golem]"]
    outcomes: [[1]]

- name: soldevi-sentry
  why: Bob may draw when it regenerates.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Soldevi Sentry]}
      Bob: {library: 3}
    actions:
      - {activate: Soldevi Sentry}
      - {destroy: Soldevi Sentry}
  expect:
    observe: [Alice.battlefield, Bob.hand]
    outcomes: [[1, 0], [1, 1]]

- name: marath
  why: Two counters become a 2/2.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: 'Marath, Will of the Wild', counters: {+1/+1: 3}}]}
      Bob: {}
    actions:
      - {activate: 'Marath, Will of the Wild', x: 2, modes: [3]}
  expect:
    observe: [Alice.battlefield.power]
    outcomes: [[[1, 2]]]

- name: threefold-signal
  why: The three-coloured spell is copied.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Threefold Signal]}
      Bob: {}
    actions:
      - {cast: Woolly Thoctar, x: 1}
  expect:
    observe: ["Alice.battlefield[Woolly Thoctar]"]
    outcomes: [[2]]

- name: mirror-golem
  why: It has protection from instants, and not from sorceries.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Mirror Golem], exile: [{card: Opt, exiled_with: Mirror Golem}]}
      Bob: {}
    actions:
      - {cast: Firebolt, targets: [Mirror Golem]}
      - {cast: Shock, targets: [Mirror Golem]}
  expect:
    illegal: 2

- name: moritte
  why: A creature's copy has two counters and is a Sliver, and a land's copy has none.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Muscle Sliver, Forest]}
      Bob: {battlefield: [Goblin King]}
    actions:
      - {cast: Moritte of the Frost}
  expect:
    observe: ["Alice.battlefield[Muscle Sliver].power", "Alice.battlefield[Forest].counters[+1/+1]"]
    outcomes: [[2, 0], [2, [0, 0]], [[3, 6], 0]]

- name: moritte-changed-copy
  why: The Food's copiable values are not worked out.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Shelob, Child of Ungoliant']}
      Bob: {battlefield: [Hill Giant]}
    actions:
      - {cast: Prey Upon}
      - {cast: Moritte of the Frost}
  expect:
    complete: false

- name: moritte-animated-copy
  why: Nor is whether an effect or an exception made this copy a creature.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [March of the Machines, Sol Ring]}
      Bob: {}
    actions:
      - {cast: Copy Artifact, copying: Sol Ring}
      - {cast: Moritte of the Frost}
  expect:
    complete: false
