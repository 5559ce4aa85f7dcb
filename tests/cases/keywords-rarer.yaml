# Cases about keywords that few cards have.

- name: partner-with-fetches-the-partner
  why: CR 702.124j, the target may search, and may fail to find.
  ask: outcomes
  board:
    players:
      Alice: {library: ["Toothy, Imaginary Friend", Forest]}
      Bob: {}
    actions:
      - {cast: "Pir, Imaginative Rascal", targets: [Alice]}
  expect:
    observe: [Alice.hand, Alice.shuffled]
    outcomes: [[1, true], [0, true], [0, false]]

- name: sneak-replaces-an-unblocked-attacker
  why: CR 702.190b, it enters tapped and attacking, and so deals combat damage.
  ask: outcomes
  board:
    step: declare_blockers
    players:
      Alice: {battlefield: [{card: Ornithopter, attacking: Bob, tapped: true}], hand: ["Leonardo, Leader in Blue"]}
      Bob: {}
    actions:
      - {cast: "Leonardo, Leader in Blue"}
      - {advance: main2}
  expect:
    observe: ["Alice.hand[Ornithopter]", "Alice.battlefield.tapped", Bob.life]
    outcomes: [[1, true, 16]]

- name: sneak-is-closed-in-a-main-phase
  why: CR 702.190a.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Ornithopter]}
      Bob: {}
    actions:
      - {cast: "Leonardo, Leader in Blue", with: [sneak]}
  expect:
    illegal: 1

- name: web-slinging-returns-a-tapped-creature
  why: CR 702.188a, the untapped one cannot be returned.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Grizzly Bears, tapped: true}, Hill Giant]}
      Bob: {}
    actions:
      - {cast: "Spider-Man, Web-Slinger"}
  expect:
    observe: ["Alice.hand[Grizzly Bears]", "Alice.hand[Hill Giant]"]
    outcomes: [[1, 0], [0, 0]]

- name: prowl-after-a-rogue-connects
  why: CR 702.76a.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Krovikan Scoundrel], hand: [Morsel Theft], library: 5}
      Bob: {}
    actions:
      - {damage: 2, source: Krovikan Scoundrel, to: Bob, combat: true}
      - {cast: Morsel Theft, targets: [Bob]}
  expect:
    observe: [Alice.hand]
    outcomes: [[0], [1]]

- name: no-prowl-after-a-bear-connects
  why: CR 702.76a, it shares no creature type.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears], hand: [Morsel Theft], library: 5}
      Bob: {}
    actions:
      - {damage: 2, source: Grizzly Bears, to: Bob, combat: true}
      - {cast: Morsel Theft, targets: [Bob], with: [prowl]}
  expect:
    illegal: 2

- name: teamwork-taps-for-power
  why: CR 702.194a.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Hill Giant]}
      Bob: {battlefield: [Craw Wurm]}
    actions:
      - {cast: Repulsor Blast, targets: [Craw Wurm]}
  expect:
    observe: ["Alice.battlefield[Hill Giant].tapped", Bob.life]
    outcomes: [[true, 18], [false, 20]]

- name: cast-converted
  why: CR 702.162a, the back face is a Vehicle.
  ask: outcomes
  board:
    cards:
      - name: Test Walker // Test Truck
        layout: transform
        card_faces:
          - {name: Test Walker, mana_cost: "{4}{U}", type_line: Artifact Creature — Robot, power: "3", toughness: "4", oracle_text: "More Than Meets the Eye {3}{U}\nCraft with artifact {1}"}
          - {name: Test Truck, type_line: Artifact — Vehicle, power: "5", toughness: "5", colors: [U]}
    players:
      Alice: {}
      Bob: {}
    actions:
      - {cast: Test Walker}
  expect:
    observe: [Alice.battlefield.subtypes]
    outcomes: [[[Robot]], [[Vehicle]]]

- name: cast-converted-by-name
  why: CR 702.162a.
  ask: outcomes
  board:
    cards:
      - name: Test Walker // Test Truck
        layout: transform
        card_faces:
          - {name: Test Walker, mana_cost: "{4}{U}", type_line: Artifact Creature — Robot, power: "3", toughness: "4", oracle_text: "More Than Meets the Eye {3}{U}\nCraft with artifact {1}"}
          - {name: Test Truck, type_line: Artifact — Vehicle, power: "5", toughness: "5", colors: [U]}
    players:
      Alice: {}
      Bob: {}
    actions:
      - {cast: Test Walker, with: [more_than_meets_the_eye]}
  expect:
    observe: [Alice.battlefield.subtypes]
    outcomes: [[[Vehicle]]]

- name: the-converted-cost-is-payable
  why: CR 702.162a, four lands are enough.
  ask: pay
  args: ["Jetfire, Ingenious Scientist"]
  board:
    players:
      Alice: {battlefield: [4 Island]}
      Bob: {}
  expect:
    payable: true

- name: each-kicker-has-its-own-ability
  why: CR 702.33f.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
      - cast Anavolver
  expect:
    observe: [Alice.battlefield.power]
    outcomes: [[3], [4], [5], [6]]

- name: craft-takes-a-permanent-or-a-card
  why: CR 702.167a, 702.167b.
  ask: outcomes
  board:
    cards:
      - name: Test Walker // Test Truck
        layout: transform
        card_faces:
          - {name: Test Walker, mana_cost: "{4}{U}", type_line: Artifact Creature — Robot, power: "3", toughness: "4", oracle_text: "More Than Meets the Eye {3}{U}\nCraft with artifact {1}"}
          - {name: Test Truck, type_line: Artifact — Vehicle, power: "5", toughness: "5", colors: [U]}
    players:
      Alice: {battlefield: [Test Walker, Ornithopter], graveyard: [Sol Ring, Forest]}
      Bob: {}
    actions:
      - activate Test Walker
  expect:
    observe: ["Alice.exile[Ornithopter]", "Alice.exile[Sol Ring]", Alice.exile, "Alice.battlefield[Test Truck]"]
    outcomes: [[1, 0, 1, 1], [0, 1, 1, 1]]

- name: recover-or-exile
  why: CR 702.59a.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, 3 Swamp], graveyard: [Grim Harvest]}
      Bob: {}
    actions:
      - destroy Grizzly Bears
  expect:
    observe: [Alice.hand, Alice.exile]
    outcomes: [[1, 0], [0, 1]]

- name: ripple-casts-a-namesake
  why: CR 702.60a, the second spell may ripple again but finds nothing.
  ask: outcomes
  board:
    players:
      Alice: {library: [Surging Sentinels, Forest]}
      Bob: {}
    actions:
      - cast Surging Sentinels
  expect:
    observe: [Alice.battlefield, Alice.library]
    outcomes: [[1, 2], [2, 1]]

- name: gravestorm-counts-the-dead
  why: CR 702.69a, one copy for the creature.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears], hand: [Follow the Bodies]}
      Bob: {}
    actions:
      - destroy Grizzly Bears
      - cast Follow the Bodies
  expect:
    observe: ["Alice.battlefield[Clue]"]
    outcomes: [[2]]

- name: read-ahead-skips-chapters
  why: CR 702.155a, only the chosen chapter triggers.
  ask: outcomes
  board:
    players:
      Alice: {library: 5}
      Bob: {}
    actions:
      - cast Love Song of Night and Day
  expect:
    observe: [Alice.hand, "Alice.battlefield[Bird]", Alice.graveyard]
    outcomes: [[2, 0, 0], [0, 1, 0], [0, 0, 1]]

- name: cipher-casts-a-copy
  why: CR 702.99a, the copy is optional and is not encoded.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears], library: 5}
      Bob: {}
    actions:
      - cast Last Thoughts
      - {damage: 2, source: Grizzly Bears, to: Bob, combat: true}
  expect:
    observe: [Alice.hand, Alice.exile]
    outcomes: [[1, 0], [1, 1], [2, 1]]

- name: a-creature-haunts
  why: CR 702.55a, 702.55c.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Belfry Spirit]}
      Bob: {battlefield: [Hill Giant]}
    actions:
      - destroy Belfry Spirit
      - destroy Hill Giant
  expect:
    observe: [Alice.exile, "Alice.battlefield[Bat]"]
    outcomes: [[1, 2]]

- name: a-board-says-which-creature-is-haunted
  why: CR 702.55b, 702.55c. Only the Giant's death makes the two Bats.
  ask: outcomes
  board:
    players:
      Alice: {exile: [{card: Belfry Spirit, haunting: Hill Giant}]}
      Bob: {battlefield: [Hill Giant, Grizzly Bears]}
    actions:
      - destroy Grizzly Bears
      - destroy Hill Giant
  expect:
    observe: [Alice.exile, "Alice.battlefield[Bat]"]
    outcomes: [[1, 2]]

- name: a-spell-haunts-only-its-target
  why: CR 702.55a, 702.55b.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {battlefield: [Hill Giant]}
    actions:
      - cast Benediction of Moons
      - destroy Hill Giant
  expect:
    observe: [Alice.exile, Alice.life]
    outcomes: [[1, 22], [1, 24]]

- name: waterbending-taps-new-creatures
  why: CR 701.67a, summoning sickness does not matter.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Flexible Waterbender, {card: Grizzly Bears, new: true}, Island]}
      Bob: {}
    actions:
      - {activate: Flexible Waterbender, pay: true}
  expect:
    observe: ["Alice.battlefield[Flexible Waterbender].power", "Alice.battlefield[Grizzly Bears].tapped"]
    outcomes: [[5, true]]

- name: waterbending-taps-its-source-only-once
  why: CR 118.10.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [North Pole Patrol, Grizzly Bears, Island]}
      Bob: {battlefield: [Hill Giant]}
    actions:
      - {activate: North Pole Patrol, ability: 2, pay: true}
  expect:
    illegal: 1

- name: waterbending-for-an-effect
  why: CR 701.67a, 118.12.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, Ornithopter], library: 5}
      Bob: {}
    actions:
      - cast Waterbending Lesson
  expect:
    observe: [Alice.hand, "Alice.battlefield[Ornithopter].tapped"]
    outcomes: [[3, true], [2, false]]

- name: power-up-is-cheaper-when-new
  why: CR 702.193a.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Brave Brawler, new: true}, 3 Forest]}
      Bob: {}
    actions:
      - {activate: Brave Brawler, pay: true}
  expect:
    observe: ["Alice.battlefield[Brave Brawler].counters[+1/+1]"]
    outcomes: [[2]]

- name: power-up-costs-all-later
  why: CR 702.193a.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Brave Brawler, 4 Plains]}
      Bob: {}
    actions:
      - {activate: Brave Brawler, pay: true}
  expect:
    illegal: 1

- name: forecast-once-in-the-upkeep
  why: CR 702.57b.
  ask: outcomes
  board:
    step: upkeep
    players:
      Alice: {hand: [Skyscribing], library: 5}
      Bob: {library: 5}
    actions:
      - activate Skyscribing
      - activate Skyscribing
  expect:
    illegal: 2

- name: an-upkeep-paid-in-counters
  why: CR 702.24a, two age counters ask for two.
  ask: outcomes
  board:
    step: untap
    players:
      Alice: {battlefield: [{card: Aboroth, counters: {age: 1}}], library: 5}
      Bob: {}
    actions:
      - {advance: draw}
  expect:
    observe: ["Alice.battlefield[Aboroth].power"]
    outcomes: [[7], [null]]

- name: an-upkeep-paid-in-cards
  why: CR 702.24a.
  ask: outcomes
  board:
    cards:
      - {name: Test Lash, type_line: Enchantment, oracle_text: "Cumulative upkeep—Exile the top two cards of your library."}
    step: untap
    players:
      Alice: {battlefield: [{card: Test Lash, counters: {age: 1}}], library: 5}
      Bob: {}
    actions:
      - {advance: draw}
  expect:
    observe: [Alice.exile]
    outcomes: [[4], [0]]

- name: devouring-food
  why: CR 702.82c.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Gingerbrute, Grizzly Bears]}
      Bob: {}
    actions:
      - cast Feasting Hobbit
  expect:
    observe: ["Alice.battlefield[Feasting Hobbit].counters[+1/+1]"]
    outcomes: [[3], [0]]

- name: a-creature-that-cannot-crew
  why: CR 702.122d.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Smuggler's Copter, Grizzly Bears, {card: Revoke Privileges, attached_to: Grizzly Bears}]}
      Bob: {}
    actions:
      - activate Smuggler's Copter
  expect:
    illegal: 1

- name: reinforce-x
  why: CR 702.77a, 107.3a.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears], hand: [Swell of Courage]}
      Bob: {}
    actions:
      - {activate: Swell of Courage, x: 3}
  expect:
    observe: [Alice.battlefield.power]
    outcomes: [[5]]

- name: firebending-by-power
  why: CR 702.189a.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Sun Warriors, Grizzly Bears]}
      Bob: {}
    actions:
      - attack with Sun Warriors
  expect:
    observe: [Alice.pool]
    includes: [["{R}{R}"]]

- name: a-prepared-spell-is-cast-once
  why: CR 722.3c, the copy ceases to exist, and the creature is unprepared.
  ask: outcomes
  board:
    players:
      Alice: {library: 9}
      Bob: {}
    actions:
      - cast Emeritus of Ideation
      - {cast: Ancestral Recall, targets: [Alice]}
  expect:
    observe: ["Alice.hand", "Alice.graveyard", "Alice.exile", "Alice.battlefield"]
    outcomes: [[3, 0, 0, 1]]

- name: an-unprepared-creature-has-no-spell
  why: CR 722.3c.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Emeritus of Ideation, id: sage, prepared: true}], library: 9}
      Bob: {}
    actions:
      - {cast: sage, targets: [Alice]}
      - {cast: sage, targets: [Alice]}
  expect:
    illegal: 2

- name: a-prepared-sorcery-keeps-its-timing
  why: CR 722.3c, 117.1a.
  ask: outcomes
  board:
    step: upkeep
    players:
      Alice: {battlefield: [{card: "Emeritus of Woe", id: woe, prepared: true}], library: 9}
      Bob: {}
    actions:
      - {cast: woe}
  expect:
    illegal: 1

- name: only-the-controller-casts-the-copy
  why: CR 722.3c.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Emeritus of Ideation, id: sage, prepared: true}]}
      Bob: {library: 9}
    actions:
      - {cast: sage, by: Bob, targets: [Bob]}
  expect:
    illegal: 1

- name: unprepared-by-an-effect
  why: CR 722.3b.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Emeritus of Ideation, id: sage, prepared: true}], library: 9}
      Bob: {}
    actions:
      - {cast: Biblioplex Tomekeeper, modes: [2], targets: [sage]}
      - {cast: sage, targets: [Alice]}
  expect:
    illegal: 2

- name: paradigm-returns-once-a-turn
  why: CR 702.192a, a second spell of the name adds no trigger, and the copy is optional.
  ask: outcomes
  board:
    players:
      Alice: {library: 9, battlefield: [Grizzly Bears]}
      Bob: {library: 9}
    actions:
      - cast Germination Practicum
      - cast Germination Practicum
      - {advance: upkeep, active: Bob}
      - {advance: main1, active: Alice}
  expect:
    observe: ["Alice.exile", "Alice.battlefield[Grizzly Bears].power"]
    outcomes: [[2, 6], [2, 8]]

- name: a-prepared-spell-is-a-move
  why: CR 722.3c.
  ask: moves
  board:
    players:
      Alice: {battlefield: [{card: Emeritus of Ideation, prepared: true}, Island], hand: []}
      Bob: {}
  expect:
    legal: [cast Emeritus of Ideation]
