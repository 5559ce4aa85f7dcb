# Zone changes, and the effects that replace them. The answers are model-labelled.

- name: anafenza-exiles-a-discarded-creature
  source: "official ruling: Anafenza, the Foremost"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ["Anafenza, the Foremost"]}
      Bob: {hand: [Grizzly Bears, Forest]}
    actions:
      - {discard: [Grizzly Bears, Forest]}
  expect:
    observe: ["Bob.exile[Grizzly Bears]", "Bob.graveyard[Forest]"]
    outcomes: [[1, 1]]

- name: anger-exiles-a-later-death
  source: "official ruling: Anger of the Gods"
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears, Craw Wurm]}
    actions:
      - {cast: Anger of the Gods}
      - {destroy: Craw Wurm}
  expect:
    observe: ["Bob.exile", "Bob.graveyard"]
    outcomes: [[2, 0]]

- name: anger-misses-a-creature-that-took-no-damage
  source: "CR 614.1a"
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Kor Firewalker]}
    actions:
      - {cast: Anger of the Gods}
      - {sacrifice: Kor Firewalker}
  expect:
    observe: ["Bob.exile", "Bob.graveyard"]
    outcomes: [[0, 1]]

- name: banished-creature-returns-without-counters
  source: "official ruling: Banisher Priest"
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}]}
    actions:
      - {cast: Banisher Priest}
      - {destroy: Banisher Priest}
  expect:
    observe: ["Bob.battlefield[Grizzly Bears].power"]
    outcomes: [[2]]

- name: banisher-gone-before-its-trigger
  source: "official ruling: Banisher Priest"
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [{card: Grizzly Bears, counters: {+1/+1: 2}}]}
    actions:
      - {enter: Banisher Priest, hold: true}
      - {destroy: Banisher Priest}
  expect:
    observe: ["Bob.battlefield[Grizzly Bears].power"]
    outcomes: [[4]]

- name: banisher-leaves-the-game
  source: "official ruling: Banisher Priest"
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
      Carol: {}
    actions:
      - {cast: Banisher Priest}
      - {concede: Alice}
  expect:
    observe: ["Bob.battlefield[Grizzly Bears]", "Bob.exile"]
    outcomes: [[1, 0]]

- name: banished-token-does-not-return
  source: "official ruling: Banisher Priest"
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [{card: 4/4 green Beast creature, token: true}]}
    actions:
      - {cast: Banisher Priest}
      - {destroy: Banisher Priest}
  expect:
    observe: ["Bob.battlefield", "Bob.exile"]
    outcomes: [[0, 0]]

- name: umbra-replaces-lethal-and-deathtouch-together
  source: "official ruling: Bear Umbra"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Vampire Nighthawk]}
      Bob: {battlefield: [Grizzly Bears, {card: Bear Umbra, attached_to: Grizzly Bears}]}
    actions:
      - {damage: 5, source: Vampire Nighthawk, to: Grizzly Bears}
  expect:
    observe: ["Bob.battlefield[Grizzly Bears].damage", "Bob.graveyard"]
    outcomes: [[0, 1]]

- name: indestructible-keeps-its-umbra
  source: "official ruling: Bear Umbra"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Darksteel Myr, {card: Bear Umbra, attached_to: Darksteel Myr}]}
      Bob: {}
    actions:
      - {destroy: Darksteel Myr}
  expect:
    observe: ["Alice.battlefield"]
    outcomes: [[2]]

- name: umbra-destroyed-along-with-its-creature
  source: "CR 702.89a"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Femeref Enchantress]}
      Bob: {battlefield: [Grizzly Bears, {card: Bear Umbra, attached_to: Grizzly Bears}]}
    actions:
      - {destroy: [Grizzly Bears, Bear Umbra]}
  expect:
    observe: ["Bob.battlefield[Grizzly Bears]", "Alice.hand"]
    outcomes: [[1, 1]]

- name: a-forced-discard-may-go-on-top
  source: "CR 701.9c"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Library of Leng], hand: [Forest]}
      Bob: {}
    actions:
      - {discard: Forest}
  expect:
    observe: ["Alice.graveyard", "Alice.library[Forest]"]
    outcomes: [[1, 0], [0, 1]]

- name: an-opponent-cannot-force-a-sacrifice
  source: "CR 101.2"
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Tajuru Preserver]}
    actions:
      - {cast: Diabolic Edict, targets: [Bob]}
  expect:
    observe: ["Bob.battlefield"]
    outcomes: [[1]]

- name: an-own-sacrifice-is-not-forced
  source: "CR 101.2"
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Tajuru Preserver]}
    actions:
      - {sacrifice: Tajuru Preserver}
  expect:
    observe: ["Bob.battlefield"]
    outcomes: [[0]]

- name: a-bounced-spell-leaves-the-stack
  source: "CR 400.7"
  ask: outcomes
  board:
    players:
      Alice: {hand: [Grizzly Bears]}
      Bob: {}
    actions:
      - {cast: Grizzly Bears, hold: true}
      - {move: Grizzly Bears, to: hand, hold: true}
  expect:
    observe: ["Alice.hand", "stack"]
    outcomes: [[1, 0]]

- name: a-spell-cast-by-an-effect-is-exiled
  source: "CR 400.7h"
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [Lava Spike]}
      Bob: {}
    actions:
      - {enter: Goblin Dark-Dwellers}
  expect:
    observe: ["Alice.exile[Lava Spike]", "Alice.graveyard[Lava Spike]"]
    outcomes: [[1, 0], [0, 1]]

- name: wheel-takes-milled-cards
  source: "official ruling: Wheel of Sun and Moon"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Wheel of Sun and Moon, attached_to: Bob}]}
      Bob: {library: [Forest, Island, Swamp]}
    actions:
      - {mill: 2, to: Bob}
      - {draw: 1, to: Bob}
  expect:
    observe: ["Bob.graveyard", "Bob.hand[Swamp]"]
    outcomes: [[0, 1]]

- name: own-discard-does-not-free-the-baloth
  source: "CR 614.1a"
  ask: outcomes
  board:
    players:
      Alice: {hand: [Obstinate Baloth]}
      Bob: {}
    actions:
      - {discard: Obstinate Baloth}
  expect:
    observe: ["Alice.battlefield", "Alice.graveyard"]
    outcomes: [[0, 1]]

- name: forced-discard-frees-the-baloth
  source: "official ruling: Obstinate Baloth"
  ask: outcomes
  board:
    players:
      Alice: {hand: [Obstinate Baloth]}
      Bob: {}
    actions:
      - {discard: Obstinate Baloth, by: Bob}
  expect:
    observe: ["Alice.battlefield", "Alice.life"]
    outcomes: [[1, 24]]

- name: leyline-exiles-unknown-cards
  source: "CR 614.1a"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Leyline of the Void]}
      Bob: {}
    actions:
      - {mill: 3, to: Bob}
      - {mill: 2, to: Alice}
  expect:
    observe: ["Bob.exile", "Bob.graveyard", "Alice.graveyard"]
    outcomes: [[3, 0, 2]]

- name: voidwalker-marks-the-exiled-card
  source: "CR 400.7j"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Dauthi Voidwalker]}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
      - {destroy: Grizzly Bears}
  expect:
    observe: ["Bob.exile[Grizzly Bears]"]
    outcomes: [[1]]

- name: regeneration-shield-is-used-once
  source: "CR 701.19a"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Drudge Skeletons]}
      Bob: {}
    actions:
      - {activate: Drudge Skeletons}
      - {destroy: Drudge Skeletons}
      - {destroy: Drudge Skeletons}
  expect:
    observe: ["Alice.graveyard"]
    outcomes: [[1]]

- name: regeneration-removes-lethal-damage
  source: "CR 701.19a"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Drudge Skeletons]}
      Bob: {}
    actions:
      - {activate: Drudge Skeletons}
      - {damage: 3, source: Lightning Bolt, to: Drudge Skeletons}
  expect:
    observe: ["Alice.battlefield.tapped", "Alice.battlefield.damage"]
    outcomes: [[true, 0]]

- name: incinerate-stops-regeneration
  source: "CR 701.19c"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Drudge Skeletons]}
      Bob: {}
    actions:
      - {activate: Drudge Skeletons}
      - {cast: Incinerate, by: Bob, targets: [Drudge Skeletons]}
  expect:
    observe: ["Alice.graveyard"]
    outcomes: [[1]]

- name: shield-counter-does-not-stop-lethal-damage
  source: "CR 122.1c"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Grizzly Bears, damage: 2, counters: {shield: 1}}]}
      Bob: {}
    actions:
      - {gain: 1}
  expect:
    observe: ["Alice.graveyard"]
    outcomes: [[1]]

- name: stun-counter-replaces-untapping
  source: "CR 122.1d"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Forest, tapped: true, counters: {stun: 2}}]}
      Bob: {}
    actions:
      - {untap: Forest}
  expect:
    observe: ["Alice.battlefield.tapped", "Alice.battlefield.counters[stun]"]
    outcomes: [[true, 1]]

- name: bounced-commander-may-go-home
  source: "CR 903.9b"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true, owner: Bob}]}
      Bob: {}
    actions:
      - {move: "Isamaru, Hound of Konda", to: hand}
  expect:
    observe: ["Bob.hand", "Bob.command"]
    outcomes: [[1, 0], [0, 1]]

- name: exiled-commander-may-go-home
  source: "CR 903.9a"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: "Isamaru, Hound of Konda", commander: true}]}
      Bob: {}
    actions:
      - {move: "Isamaru, Hound of Konda", to: exile}
  expect:
    observe: ["Alice.exile", "Alice.command"]
    outcomes: [[1, 0], [0, 1]]

- name: bounced-token-ceases-to-exist
  source: "CR 704.5d"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Treasure, token: true}]}
      Bob: {}
    actions:
      - {move: Treasure, to: hand}
  expect:
    observe: ["Alice.battlefield", "Alice.hand"]
    outcomes: [[0, 0]]

- name: discard-from-known-and-unknown-cards
  source: "CR 701.9b"
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {hand: [Forest]}
    actions:
      - {draw: 2, to: Bob}
      - {cast: Mind Rot, targets: [Bob]}
  expect:
    observe: ["Bob.hand", "Bob.hand[Forest]"]
    outcomes: [[1, 1], [1, 0]]

- name: equipment-moves-to-another-creature
  source: "CR 701.3a"
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, Hill Giant, {card: Bonesplitter, attached_to: Grizzly Bears}]}
      Bob: {}
    actions:
      - {activate: Bonesplitter, targets: [Hill Giant]}
  expect:
    observe: ["Alice.battlefield[Grizzly Bears].power", "Alice.battlefield[Hill Giant].power"]
    outcomes: [[2, 5]]
