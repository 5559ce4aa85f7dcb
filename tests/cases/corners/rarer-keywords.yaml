# Rare turns of mutate, sneak, web-slinging and their like, and what is declined.

- name: mutating-onto-a-double-faced-card
  why: CR 730.2i.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: "Thing in the Ice", id: bear}], library: 9}
      Bob: {}
    actions:
      - {cast: Dreamtail Heron, with: [mutate], targets: [bear]}
  expect: {complete: false}

- name: mutating-onto-a-face-down-creature
  why: CR 730.2e.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: "Willbender", id: bear, face_down: true}], library: 9}
      Bob: {}
    actions:
      - {cast: Dreamtail Heron, with: [mutate], targets: [bear]}
  expect: {complete: false}

- name: mutating-over-a-commander
  why: CR 903.3.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: "Isamaru, Hound of Konda", id: bear, commander: true}], library: 9}
      Bob: {}
    actions:
      - {cast: Dreamtail Heron, with: [mutate], targets: [bear]}
  expect: {complete: false}

- name: a-commander-mutates
  why: CR 903.3.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: "Grizzly Bears", id: bear}], library: 9, command: [{card: "Snapdax, Apex of the Hunt", commander: true}]}
      Bob: {}
    actions:
      - {cast: "Snapdax, Apex of the Hunt", targets: [bear]}
  expect: {complete: false}

- name: mutating-over-a-used-ability
  why: CR 602.5b.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: "Basking Rootwalla", id: bear, activated: [1]}], library: 9}
      Bob: {}
    actions:
      - {cast: Dreamtail Heron, with: [mutate], targets: [bear]}
  expect: {complete: false}

- name: mutating-over-an-exhausted-ability
  why: CR 702.193a.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: "Aerial Doombot", id: bear}], library: 9}
      Bob: {}
    actions:
      - activate bear
      - {cast: Dreamtail Heron, with: [mutate], targets: [bear]}
  expect: {complete: false}

- name: mutating-onto-a-copy
  why: CR 730.2a.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: "Grizzly Bears", id: bear}], library: 9}
      Bob: {battlefield: [Hill Giant]}
    actions:
      - {cast: Cytoshape, targets: [bear]}
      - {cast: Dreamtail Heron, with: [mutate], targets: [bear]}
  expect: {complete: false}

- name: a-merged-permanent-goes-to-a-library
  why: CR 730.3a.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: "Grizzly Bears", id: bear}], library: 9}
      Bob: {}
    actions:
      - {cast: Dreamtail Heron, with: [mutate], targets: [bear]}
      - {cast: Griptide, targets: [bear]}
  expect: {complete: false}

- name: a-merged-permanent-under-a-replacement
  why: CR 730.3d.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: "Grizzly Bears", id: bear}], library: 9}
      Bob: {battlefield: [Rest in Peace]}
    actions:
      - {cast: Dreamtail Heron, with: [mutate], targets: [bear]}
      - destroy bear
  expect: {complete: false}

- name: no-target-means-no-mutating
  why: CR 702.140a.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: "Grizzly Bears", id: bear}], library: 9}
      Bob: {}
    actions:
      - {cast: Dreamtail Heron, targets: []}
  expect:
    observe: ["Alice.battlefield"]
    outcomes: [[2]]

- name: a-mutating-spell-on-the-board
  why: CR 702.140c.
  ask: outcomes
  board:
    stack: [{card: Dreamtail Heron, by: Alice, with: [mutate], targets: [bear]}]
    players:
      Alice: {battlefield: [{card: "Grizzly Bears", id: bear}], library: 9}
      Bob: {}
    actions:
      - resolve 1
  expect:
    observe: ["Alice.battlefield"]
    outcomes: [[1]]

- name: a-copy-of-a-mutating-spell
  why: CR 730.2d, 707.10f, a token component leaves no card.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: "Grizzly Bears", id: bear}, Lithoform Engine], library: 9}
      Bob: {}
    actions:
      - {cast: Dreamtail Heron, with: [mutate], targets: [bear], hold: true}
      - {activate: Lithoform Engine, ability: 3, targets: [Dreamtail Heron]}
      - cast Wrath of God
  expect:
    observe: ["Alice.graveyard", "Alice.hand"]
    outcomes: [[3, 3]]

- name: mutations-of-a-creature-that-has-left
  why: CR 608.2h.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: "Grizzly Bears", id: bear}], library: 9}
      Bob: {}
    actions:
      - {cast: Insatiable Hemophage, targets: [bear], hold: true}
      - resolve 1
      - {cast: Murder, by: Bob, targets: [bear]}
  expect:
    observe: ["Bob.life"]
    outcomes: [[19]]

- name: sneaking-on-the-stack
  why: CR 702.190b, the board does not tell whom the returned creature attacked.
  ask: outcomes
  board:
    step: declare_blockers
    stack: [{card: "Leonardo, Leader in Blue", by: Alice, with: [sneak]}]
    players:
      Alice: {}
      Bob: {}
    actions:
      - resolve 1
  expect: {complete: false}

- name: slinging-a-mana-creature
  why: CR 601.2g.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Llanowar Elves, Plains]}
      Bob: {}
    actions:
      - {cast: "Spider-Man, Web-Slinger", with: [web_slinging], pay: true}
  expect: {complete: false}

- name: one-of-two-kickers-on-the-stack
  why: CR 702.33f.
  ask: outcomes
  board:
    stack: [{card: Anavolver, by: Alice, with: [kicker]}]
    players:
      Alice: {}
      Bob: {}
    actions:
      - resolve 1
  expect: {complete: false}

- name: waterbending-beside-generic-mana
  why: CR 701.67b.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [3 Ornithopter, 3 Island, 2 Swamp]}
      Bob: {}
    actions:
      - {cast: "Katara, Seeking Revenge", with: [additional], pay: true}
  expect: {complete: false}

- name: converted-from-the-library
  why: CR 601.3e.
  ask: outcomes
  board:
    cards:
      - name: Test Walker // Test Truck
        layout: transform
        card_faces:
          - {name: Test Walker, mana_cost: "{4}{U}", type_line: Artifact Creature — Robot, power: "3", toughness: "4", oracle_text: "More Than Meets the Eye {3}{U}"}
          - {name: Test Truck, type_line: Artifact — Vehicle, power: "5", toughness: "5", colors: [U]}
    players:
      Alice: {battlefield: [Future Sight], library: [{card: Test Walker, id: jet}]}
      Bob: {}
    actions:
      - cast jet
  expect: {complete: false}

- name: not-converted-when-nothing-is-named
  why: CR 702.162a.
  ask: outcomes
  board:
    cards:
      - name: Test Walker // Test Truck
        layout: transform
        card_faces:
          - {name: Test Walker, mana_cost: "{4}{U}", type_line: Artifact Creature — Robot, power: "3", toughness: "4", oracle_text: "More Than Meets the Eye {3}{U}"}
          - {name: Test Truck, type_line: Artifact — Vehicle, power: "5", toughness: "5", colors: [U]}
    players:
      Alice: {}
      Bob: {}
    actions:
      - {cast: Test Walker, with: []}
  expect:
    observe: ["Alice.battlefield.subtypes"]
    outcomes: [[[Robot]]]

- name: converted-by-its-back-name
  why: CR 702.162a.
  ask: outcomes
  board:
    cards:
      - name: Test Walker // Test Truck
        layout: transform
        card_faces:
          - {name: Test Walker, mana_cost: "{4}{U}", type_line: Artifact Creature — Robot, power: "3", toughness: "4", oracle_text: "More Than Meets the Eye {3}{U}"}
          - {name: Test Truck, type_line: Artifact — Vehicle, power: "5", toughness: "5", colors: [U]}
    players:
      Alice: {}
      Bob: {}
    actions:
      - {cast: Test Truck}
  expect:
    observe: ["Alice.battlefield.subtypes"]
    outcomes: [[[Vehicle]]]

- name: converted-on-the-stack
  why: CR 702.162a.
  ask: outcomes
  board:
    cards:
      - name: Test Walker // Test Truck
        layout: transform
        card_faces:
          - {name: Test Walker, mana_cost: "{4}{U}", type_line: Artifact Creature — Robot, power: "3", toughness: "4", oracle_text: "More Than Meets the Eye {3}{U}"}
          - {name: Test Truck, type_line: Artifact — Vehicle, power: "5", toughness: "5", colors: [U]}
    stack: [{card: Test Walker, by: Alice, with: [more_than_meets_the_eye]}]
    players:
      Alice: {}
      Bob: {}
    actions:
      - resolve 1
  expect:
    observe: ["Alice.battlefield.subtypes"]
    outcomes: [[[Vehicle]]]

- name: teamwork-gets-no-help-from-a-pilot
  why: CR 702.194a, its bonus is only for crewing and saddling.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Dynamite Diver]}
      Bob: {battlefield: [Craw Wurm]}
    actions:
      - {cast: Repulsor Blast, with: [teamwork], targets: [Craw Wurm]}
  expect:
    illegal: 1

- name: a-prepared-creature-without-its-spell
  why: CR 722.3c.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Grizzly Bears, id: bear, prepared: true}]}
      Bob: {}
    actions:
      - cast bear
  expect: {complete: false}

- name: sneaking-at-a-planeswalker
  why: CR 702.190b.
  ask: outcomes
  board:
    step: declare_blockers
    players:
      Alice: {battlefield: [{card: Ornithopter, attacking: Jace Beleren, tapped: true}]}
      Bob: {battlefield: [Jace Beleren]}
    actions:
      - {cast: "Leonardo, Leader in Blue", with: [sneak]}
      - advance main2
  expect:
    observe: ["Bob.life", "Bob.graveyard"]
    outcomes: [[20, 1]]

- name: a-blocked-creature-cannot-sneak
  why: CR 702.190a.
  ask: outcomes
  board:
    step: declare_blockers
    players:
      Alice: {battlefield: [{card: Ornithopter, attacking: Bob, tapped: true}]}
      Bob: {battlefield: [{card: Wall of Swords, blocking: Ornithopter}]}
    actions:
      - {cast: "Leonardo, Leader in Blue"}
  expect:
    illegal: 1

- name: sneak-is-a-move
  why: CR 702.190a.
  ask: moves
  board:
    step: declare_blockers
    players:
      Alice: {battlefield: [{card: Ornithopter, attacking: Bob, tapped: true}, 5 Plains], hand: ["Leonardo, Leader in Blue"]}
      Bob: {}
  expect: {legal: ["cast Leonardo, Leader in Blue"]}

- name: the-mutate-cost-is-payable
  why: CR 702.140a.
  ask: pay
  args: [Dreamtail Heron]
  board:
    players:
      Alice: {battlefield: [4 Island, Grizzly Bears]}
      Bob: {}
  expect: {payable: true}

- name: a-waterbend-cost-is-payable
  why: CR 701.67a.
  ask: pay
  args: [Benevolent River Spirit]
  board:
    players:
      Alice: {battlefield: [2 Island, 5 Ornithopter]}
      Bob: {}
  expect: {payable: true}

- name: slinging-a-mana-creature-is-not-priced
  why: CR 601.2g.
  ask: pay
  args: ["Spider-Man, Web-Slinger"]
  board:
    players:
      Alice: {battlefield: [Avacyn's Pilgrim]}
      Bob: {}
  expect: {complete: false}

- name: rippling-into-unknown-cards
  why: CR 702.60a.
  ask: outcomes
  board:
    players:
      Alice: {library: 9}
      Bob: {}
    actions:
      - cast Surging Sentinels
  expect: {complete: false}

- name: gravestorm-counts-what-the-board-says-died
  why: CR 702.69a.
  ask: outcomes
  board:
    players:
      Alice: {this_turn: {died: [Grizzly Bears, Hill Giant]}}
      Bob: {}
    actions:
      - cast Follow the Bodies
  expect:
    observe: ["Alice.battlefield[Clue]"]
    outcomes: [[3]]

- name: recover-does-not-see-its-own-death
  why: CR 603.10a, it was not in the graveyard before.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Garza's Assassin, Grizzly Bears]}
      Bob: {}
    actions:
      - cast Wrath of God
  expect:
    observe: ["Alice.graveyard", "Alice.life"]
    outcomes: [[3, 20]]

- name: a-countered-spell-does-not-haunt
  why: CR 702.55a.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {}
    actions:
      - {cast: Benediction of Moons, hold: true}
      - {cast: Counterspell, by: Bob, targets: [Benediction of Moons]}
  expect:
    observe: ["Alice.exile"]
    outcomes: [[0]]

- name: an-encoded-card-leaves-exile
  why: CR 702.99c.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears], library: 9}
      Bob: {}
    actions:
      - cast Last Thoughts
      - {move: Last Thoughts, to: hand}
      - {damage: 2, source: Grizzly Bears, to: Bob, combat: true}
  expect:
    observe: ["Alice.hand"]
    outcomes: [[2]]

- name: read-ahead-with-doubled-counters
  why: CR 702.155a, chapter 1 doubled is exactly chapter 2, and more than 3 is none.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Doubling Season], library: 5}
      Bob: {}
    actions:
      - cast Love Song of Night and Day
  expect:
    observe: ["Alice.hand", "Alice.battlefield[Bird]", "Alice.graveyard"]
    outcomes: [[0, 2, 0], [0, 0, 1]]

- name: each-opponent-is-made-to-discard
  why: CR 603.2, the ability is the cause though its victim chooses.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Liliana of the Veil]}
      Bob: {hand: [Metrognome]}
    actions:
      - {activate: Liliana of the Veil, ability: 1}
  expect:
    observe: ["Bob.battlefield"]
    outcomes: [[4]]

- name: a-discard-in-cleanup-has-no-cause
  why: CR 514.1.
  ask: outcomes
  board:
    players:
      Alice: {hand: [8 Metrognome]}
      Bob: {library: 5}
    actions:
      - {advance: upkeep, active: Bob}
  expect:
    observe: ["Alice.battlefield"]
    outcomes: [[0]]

- name: a-copy-of-a-preparation-card-is-prepared
  why: CR 722.2b.
  ask: outcomes
  board:
    players:
      Alice: {library: 9}
      Bob: {battlefield: [Emeritus of Ideation]}
    actions:
      - cast Clone
      - {cast: Ancestral Recall, targets: [Alice]}
  expect:
    observe: ["Alice.hand", "Alice.graveyard"]
    outcomes: [[3, 0], [3, 2]]

- name: the-second-combat-is-not-told-from-the-first
  why: CR 603.4.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Clockwork Beast, counters: {+1/+0: 7}}]}
      Bob: {}
    actions:
      - attack with Clockwork Beast
      - advance main2
      - cast Relentless Assault
      - advance end
  expect: {complete: false}
