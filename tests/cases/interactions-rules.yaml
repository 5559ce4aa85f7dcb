# Several rules at work on one board. The expected answers are model-labelled.
- name: morbid-ignores-a-noncreature
  source: CR 700.4
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Sol Ring]}
      Bob: {battlefield: [Craw Wurm]}
    actions:
    - destroy Sol Ring
    - cast Tragic Slip targeting Craw Wurm
  expect:
    observe: ['Bob.battlefield[Craw Wurm].power']
    outcomes: [[5]]

- name: morbid-sees-a-token
  source: CR 700.4
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: 1/1 white Soldier creature, token: true}]}
      Bob: {battlefield: [Craw Wurm]}
    actions:
    - destroy Soldier
    - cast Tragic Slip targeting Craw Wurm
  expect:
    observe: ['Bob.battlefield[Craw Wurm]']
    outcomes: [[0]]

- name: leaving-the-game-is-not-dying
  source: CR 800.4a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Blood Artist]}
      Bob: {battlefield: [Grizzly Bears]}
      Carol: {}
    actions:
    - Bob concedes
  expect:
    observe: [Alice.life]
    outcomes: [[20]]

- name: everyone-at-zero-is-a-draw
  source: CR 104.4a
  ask: outcomes
  board:
    players:
      Alice: {life: 3}
      Bob: {life: 3}
    actions:
    - cast Earthquake x=3
  expect:
    observe: [Alice.in_game, Bob.in_game]
    outcomes: [[false, false]]

- name: angel-dying-lets-the-loss-happen
  source: CR 704.5a
  ask: outcomes
  board:
    players:
      Alice: {life: 1, battlefield: [Platinum Angel]}
      Bob: {}
    actions:
    - lose 5
    - destroy Platinum Angel
  expect:
    observe: [Alice.in_game]
    outcomes: [[false]]

- name: bond-and-blood-win
  source: CR 603.2
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Sanguine Bond, Exquisite Blood]}
      Bob: {life: 4}
    actions:
    - gain 1
  expect:
    observe: [Bob.in_game, Alice.life]
    outcomes: [[false, 24]]

- name: pongify-makes-a-token-from-an-indestructible-creature
  source: CR 608.2c
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Darksteel Myr]}
    actions:
    - cast Pongify
  expect:
    observe: [Bob.battlefield]
    outcomes: [[2]]

- name: rule-effects-do-not-lock
  source: CR 611.2c
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - cast Silence
    - Bob casts Lightning Bolt targeting Alice
  expect:
    illegal: 2

- name: state-trigger-fires-mid-resolution
  source: CR 603.8
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Emperor Crocodile, Grizzly Bears]}
      Bob: {}
    actions:
    - cast Cloudshift targeting Grizzly Bears
  expect:
    observe: ['Alice.battlefield[Emperor Crocodile]']
    outcomes: [[0]]

- name: two-gideons-of-different-names-stay
  source: CR 704.5j
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Jace Beleren, 'Jace, the Mind Sculptor']}
      Bob: {}
    actions:
    - cast Jace Beleren
  expect:
    observe: [Alice.battlefield]
    outcomes: [[2]]

- name: remand-on-an-uncounterable-spell-draws
  source: CR 608.2c
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - cast Abrupt Decay hold
    - Bob casts Remand
  expect:
    observe: [Bob.hand, Bob.battlefield]
    outcomes: [[1, 0]]

- name: vortex-race-follows-apnap
  source: CR 603.3b
  ask: outcomes
  board:
    step: untap
    players:
      Alice: {life: 1, battlefield: [Ivory Tower, Nyx-Fleece Ram]}
      Bob: {battlefield: [Copper Tablet]}
    actions:
    - advance draw
  expect:
    observe: [Alice.in_game]
    outcomes: [[false]]

- name: sheoldred-sees-each-draw
  source: CR 121.2
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Sheoldred, the Apocalypse']}
      Bob: {}
    actions:
    - Bob draws 3
  expect:
    observe: [Bob.life]
    outcomes: [[14]]

- name: nether-traitor-dying-together-does-not-trigger
  source: CR 603.10a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Nether Traitor, Grizzly Bears, Swamp]}
      Bob: {}
    actions:
    - cast Wrath of God
  expect:
    observe: ['Alice.battlefield[Nether Traitor]']
    outcomes: [[0]]

- name: an-attacker-of-a-dead-planeswalker-deals-nothing
  source: CR 506.4c
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {battlefield: [Jace Beleren]}
    actions:
    - attack Jace Beleren with Grizzly Bears
    - destroy Jace Beleren
    - advance main2
  expect:
    observe: [Bob.life]
    outcomes: [[20]]

- name: commander-damage-kills
  source: CR 704.6c
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: 'Isamaru, Hound of Konda', commander: true, counters: {+1/+1: 19}}]}
      Bob: {life: 40}
    actions:
    - attack Bob with Isamaru, Hound of Konda
    - advance main2
  expect:
    observe: [Bob.in_game]
    outcomes: [[false]]

- name: saga-is-sacrificed-after-its-last-chapter
  source: CR 714.4
  ask: outcomes
  board:
    step: draw
    players:
      Alice: {battlefield: [{card: History of Benalia, counters: {lore: 2}}]}
      Bob: {}
    actions:
    - advance main1
  expect:
    observe: [Alice.graveyard]
    outcomes: [[1]]

- name: the-targeting-player-is-the-one-who-pays
  source: CR 118.12a
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Frost Titan, 2 Island]}
    actions:
    - cast Murder
  expect:
    observe: ['Bob.battlefield[Frost Titan]', 'Bob.battlefield[Island].tapped']
    outcomes: [[1, [false, false]]]

- name: other-sets-aside-the-land-that-entered
  source: CR 603.4
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Valakut, the Molten Pinnacle', 4 Mountain]}
      Bob: {}
    actions:
    - play Mountain
  expect:
    observe: [Bob.life, Alice.life]
    outcomes: [[20, 20]]

- name: five-other-mountains-are-enough
  source: CR 603.4
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Valakut, the Molten Pinnacle', 5 Mountain]}
      Bob: {}
    actions:
    - play Mountain
  expect:
    observe: [Bob.life, Alice.life]
    outcomes: [[20, 20], [17, 20], [20, 17]]

- name: a-milled-card-triggers-from-the-graveyard
  source: CR 113.6k
  ask: outcomes
  board:
    players:
      Alice: {library: [Narcomoeba, Forest]}
      Bob: {}
    actions:
    - mill 2
  expect:
    observe: [Alice.battlefield]
    outcomes: [[0], [1]]

- name: each-players-card-enters-at-once
  source: CR 101.4
  ask: outcomes
  board:
    players:
      Alice: {hand: [Soul Warden]}
      Bob: {hand: [Essence Warden]}
    actions:
    - cast Show and Tell
  expect:
    observe: [Alice.life, Bob.life]
    outcomes: [[20, 20], [21, 21]]

- name: monstrous-x-reaches-the-trigger
  source: CR 701.37c
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Hydra Broodmaster]}
      Bob: {}
    actions:
    - activate Hydra Broodmaster x=2
  expect:
    observe: ['Alice.battlefield[Hydra].power']
    outcomes: [[[2, 2]]]

- name: cycling-x-reaches-the-trigger
  source: CR 107.3e
  ask: outcomes
  board:
    players:
      Alice: {hand: [Shark Typhoon]}
      Bob: {}
    actions:
    - activate Shark Typhoon x=3
  expect:
    observe: ['Alice.battlefield[Shark].power']
    outcomes: [[3]]

- name: a-free-counterspell-resolves-once
  source: CR 118.9
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: 'Isamaru, Hound of Konda', commander: true}]}
      Bob: {}
    actions:
    - Bob casts Lightning Bolt targeting Alice hold
    - cast Fierce Guardianship
  expect:
    observe: [Alice.life, Alice.graveyard]
    outcomes: [[20, 1]]

- name: grist-is-a-creature-card-in-the-graveyard
  source: CR 113.6c
  ask: outcomes
  board:
    players:
      Alice: {graveyard: ['Grist, the Hunger Tide']}
      Bob: {}
    actions:
    - cast Zombify
  expect:
    observe: ['Alice.battlefield[Grist, the Hunger Tide].counters[loyalty]']
    outcomes: [[3]]

- name: unknown-milled-cards-may-trigger
  source: CR 603.2
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Syr Konrad, the Grim']}
      Bob: {}
    actions:
    - mill 2
  expect:
    complete: false

- name: a-cast-trigger-survives-its-spell
  source: CR 113.7a
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - cast Kozilek, Butcher of Truth hold
    - Bob casts Counterspell targeting Kozilek, Butcher of Truth
  expect:
    observe: [Alice.hand, Alice.shuffled]
    outcomes: [[4, true]]

- name: an-uncounterable-spell-resolves
  source: CR 113.6g
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - cast Supreme Verdict hold
    - Bob casts Counterspell
  expect:
    observe: [Bob.battlefield]
    outcomes: [[0]]

- name: an-uncounterable-creature-resolves
  source: CR 113.6g
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - cast Thrun, the Last Troll hold
    - Bob casts Counterspell
  expect:
    observe: [Alice.battlefield]
    outcomes: [[1]]

- name: a-token-defines-its-own-size
  source: CR 208.2a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Voice of Resurgence, Grizzly Bears]}
      Bob: {}
    actions:
    - destroy Voice of Resurgence
  expect:
    observe: ['Alice.battlefield[Elemental].power']
    outcomes: [[2]]

- name: all-return-as-zombies
  source: CR 611.2e
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Grimoire of the Dead, counters: {study: 3}}]}
      Bob: {graveyard: [Grizzly Bears]}
    actions:
    - activate Grimoire of the Dead ability 2
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].colors']
    outcomes: [[[B, G]]]

- name: no-damage-to-a-player-who-left
  source: CR 800.4e
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Vampire Nighthawk]}
      Bob: {}
      Carol: {}
    actions:
    - attack Bob with Vampire Nighthawk
    - Bob concedes
    - advance main2
  expect:
    observe: [Alice.life]
    outcomes: [[20]]

- name: no-token-for-a-player-who-left
  source: CR 800.4b
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
      Carol: {}
    actions:
    - cast Beast Within hold
    - Bob concedes
  expect:
    observe: [Alice.graveyard, Bob.battlefield]
    outcomes: [[1, 0]]

- name: an-untap-trigger-waits-for-the-upkeep
  source: CR 502.4
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Mesmeric Orb, {card: Forest, tapped: true}]}
    actions:
    - advance upkeep
  expect:
    observe: [Bob.graveyard]
    outcomes: [[1]]

- name: a-skipped-upkeep-delays-the-return
  source: CR 614.10
  ask: outcomes
  board:
    step: untap
    players:
      Alice: {battlefield: [Eon Hub, Phyrexian Arena]}
      Bob: {}
    actions:
    - advance main1
  expect:
    observe: [Alice.life]
    outcomes: [[20]]

- name: a-planeswalker-pays-its-last-loyalty-and-resolves
  source: CR 606.4
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Jace Beleren, counters: {loyalty: 1}}]}
      Bob: {}
    actions:
    - activate Jace Beleren ability 2 targeting Alice
  expect:
    observe: [Alice.hand, Alice.graveyard]
    outcomes: [[1, 1]]

- name: cost-triggers-go-above-the-ability
  source: CR 602.2a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Goblin Bombardment, Doomed Traveler], life: 1}
      Bob: {life: 1, battlefield: [Blood Artist]}
    actions:
    - activate Goblin Bombardment targeting Bob
  expect:
    observe: [Alice.in_game, Bob.in_game]
    outcomes: [[false, true], [true, false]]

- name: cast-triggers-resolve-first
  source: CR 603.3
  ask: outcomes
  board:
    players:
      Alice: {life: 2}
      Bob: {life: 3, battlefield: [Eidolon of the Great Revel]}
    actions:
    - cast Lightning Bolt targeting Bob
  expect:
    observe: [Alice.in_game, Bob.life]
    outcomes: [[false, 3]]

- name: the-legend-rule-is-not-a-sacrifice
  source: CR 704.5j
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Isamaru, Hound of Konda', Mayhem Devil]}
      Bob: {}
    actions:
    - cast Isamaru, Hound of Konda
  expect:
    observe: [Bob.life, Alice.life]
    outcomes: [[20, 20]]
