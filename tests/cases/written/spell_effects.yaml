# The written entries for the effects of instants and sorceries.

- name: combo-attack
  why: The creature that is still there deals its damage.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, Hill Giant]}
      Bob: {battlefield: [Fortress Crab]}
    actions:
      - {cast: Combo Attack, targets: [Grizzly Bears, Hill Giant, Fortress Crab], hold: true}
      - {cast: Unsummon, by: Bob, targets: [Grizzly Bears]}
  expect:
    observe: ['Bob.battlefield[Fortress Crab].damage']
    outcomes: [[3]]

- name: irencrag-feat
  why: One more spell, and no second.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
      - {cast: Irencrag Feat}
      - {cast: Grizzly Bears}
      - {cast: Hill Giant}
  expect:
    illegal: 3

- name: clinging-mists
  why: The vigilant attacker is tapped, and stays so.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Serra Angel]}
      Bob: {life: 5}
    actions:
      - {attack: {Serra Angel: Bob}}
      - {cast: Clinging Mists, by: Bob}
      - {advance: upkeep}
      - {advance: upkeep}
  expect:
    observe: ['Alice.battlefield[Serra Angel].tapped', Bob.life]
    outcomes: [[true, 5]]

- name: debt-of-loyalty
  why: The Bears regenerate, and change sides.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
      - {cast: Debt of Loyalty}
      - {cast: Murder}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].tapped']
    outcomes: [[true]]

- name: debt-of-loyalty-no-regeneration
  why: The shield does not apply.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
      - {cast: Debt of Loyalty}
      - {cast: Wrath of God}
  expect:
    observe: [Alice.battlefield, Bob.graveyard]
    outcomes: [[0, 1]]

- name: emergent-sequence
  why: The land counts itself and the one played before.
  ask: outcomes
  board:
    players:
      Alice: {hand: [Island], library: [Forest]}
      Bob: {}
    actions:
      - {play: Island}
      - {cast: Emergent Sequence}
  expect:
    observe: ['Alice.battlefield[Forest].power']
    outcomes: [[2], [null]]

- name: engulf-the-shore
  why: Two Islands reach the Bears only.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [2 Island]}
      Bob: {battlefield: [Grizzly Bears, Hill Giant]}
    actions:
      - {cast: Engulf the Shore}
  expect:
    observe: ['Bob.hand[Grizzly Bears]', Bob.battlefield]
    outcomes: [[1, 1]]

- name: legerdemain
  why: The creatures are swapped; the Stone has no partner.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {battlefield: [Hill Giant, Mind Stone]}
    actions:
      - {cast: Legerdemain}
  expect:
    observe: ['Alice.battlefield[Hill Giant]', 'Bob.battlefield[Mind Stone]']
    outcomes: [[1, 1]]

- name: abandon-hope
  why: She picks which card he loses.
  ask: outcomes
  board:
    players:
      Alice: {hand: [Forest]}
      Bob: {hand: [Shock, Island]}
    actions:
      - {cast: Abandon Hope, x: 1}
  expect:
    observe: [Bob.hand, 'Bob.graveyard[Shock]']
    outcomes: [[1, 0], [1, 1]]

- name: alchemists-gift
  why: With lifelink she gains 3.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {}
    actions:
      - {cast: Alchemist's Gift}
      - {attack: {Grizzly Bears: Bob}}
      - {advance: end-combat}
  expect:
    observe: [Alice.life, Bob.life]
    outcomes: [[20, 17], [23, 17]]

- name: alpha-brawl
  why: The dying Bears still strike back.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Llanowar Elves]}
      Bob: {battlefield: [Hill Giant, 2 Grizzly Bears]}
    actions:
      - {cast: Alpha Brawl, targets: [Hill Giant]}
  expect:
    observe: [Alice.battlefield, Bob.graveyard]
    outcomes: [[1, 3]]

- name: astarions-thirst
  why: Her commander grows by the power of the Giant.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: 'Isamaru, Hound of Konda', commander: true}]}
      Bob: {battlefield: [Hill Giant]}
    actions:
      - {cast: Astarion's Thirst, targets: [Hill Giant]}
  expect:
    observe: [Alice.battlefield.power]
    outcomes: [[5]]

- name: balance
  why: Each is cut down to the least of each kind.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [3 Plains], hand: [Shock]}
      Bob: {battlefield: [Forest, 2 Grizzly Bears], hand: [3 Island]}
    actions:
      - {cast: Balance}
  expect:
    observe: [Alice.battlefield, Bob.battlefield, Alice.hand, Bob.hand]
    outcomes: [[1, 1, 1, 1]]

- name: change-of-plans
  why: The Bears connive; phased out, they escape the Wrath.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears], library: [Shock]}
      Bob: {}
    actions:
      - {cast: Change of Plans, x: 1}
      - {cast: Wrath of God}
  expect:
    observe: ['Alice.graveyard[Shock]', 'Alice.graveyard[Grizzly Bears]']
    outcomes: [[1, 0], [1, 1]]

- name: cinder-cloud
  why: Only the white creature costs him life.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Serra Angel, Hill Giant]}
    actions:
      - {cast: Cinder Cloud}
  expect:
    observe: ['Bob.graveyard[Serra Angel]', Bob.life]
    outcomes: [[1, 16], [0, 20]]

- name: cone-of-flame
  why: One, two and three.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Fortress Crab]}
    actions:
      - {cast: Cone of Flame, targets: [Alice, Fortress Crab, Bob]}
  expect:
    observe: [Alice.life, Bob.battlefield.damage, Bob.life]
    outcomes: [[19, 2, 17]]

- name: deadly-tempest
  why: The indestructible Myr costs nothing.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Darksteel Myr, Hill Giant]}
      Bob: {battlefield: [2 Grizzly Bears]}
    actions:
      - {cast: Deadly Tempest}
  expect:
    observe: [Alice.life, Bob.life]
    outcomes: [[19, 18]]

- name: devouring-greed
  why: Two life, or four with the Spirit.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Chapel Geist]}
      Bob: {}
    actions:
      - {cast: Devouring Greed, targets: [Bob]}
  expect:
    observe: [Alice.life, Bob.life, Alice.battlefield]
    outcomes: [[22, 18, 1], [24, 16, 0]]

- name: duneblast
  why: At most one is spared.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {battlefield: [Hill Giant]}
    actions:
      - {cast: Duneblast}
  expect:
    observe: [Alice.battlefield, Bob.battlefield]
    outcomes: [[0, 0], [1, 0], [0, 1]]

- name: faiths-shield
  why: At 5 life she is protected too, if she names red.
  ask: outcomes
  board:
    players:
      Alice: {life: 5, battlefield: [Forest]}
      Bob: {}
    actions:
      - {cast: Shock, by: Bob, targets: [Alice], hold: true}
      - {cast: Faith's Shield}
  expect:
    observe: [Alice.life]
    outcomes: [[5], [3]]

- name: gruesome-discovery
  why: Two cards go, not four.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {hand: [5 Forest]}
    actions:
      - {cast: Murder}
      - {cast: Gruesome Discovery, targets: [Bob]}
  expect:
    observe: [Bob.hand]
    outcomes: [[3]]

- name: final-punishment
  why: He loses the 2 again.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
      - {cast: Shock, targets: [Bob]}
      - {cast: Final Punishment, targets: [Bob]}
  expect:
    observe: [Bob.life]
    outcomes: [[16]]

- name: revel-in-silence
  why: She cannot use her planeswalker.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Jace Beleren]}
      Bob: {hand: [Flamescroll Celebrant]}
    actions:
      - {cast: Revel in Silence, by: Bob}
      - {activate: Jace Beleren, ability: 1}
  expect:
    illegal: 2

- name: heartless-conscription
  why: She casts his Elves with a Swamp.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Swamp]}
      Bob: {battlefield: [{card: Llanowar Elves, id: e}]}
    actions:
      - {cast: Heartless Conscription}
      - {cast: e, by: Alice, pay: true}
  expect:
    observe: ['Alice.battlefield[Llanowar Elves]', Alice.exile]
    outcomes: [[1, 1]]

- name: hoarders-greed
  why: She wins the first clash, and not the second.
  ask: outcomes
  board:
    players:
      Alice: {library: [2 Forest, Hill Giant, 3 Forest]}
      Bob: {library: [Forest]}
    actions:
      - {cast: Hoarder's Greed}
  expect:
    observe: [Alice.life, Alice.hand]
    outcomes: [[16, 4]]

- name: ghastly-conscription
  why: His creature cards are her 2/2s.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {graveyard: [Craw Wurm, Hill Giant, Forest]}
    actions:
      - {cast: Ghastly Conscription, targets: [Bob]}
  expect:
    observe: [Alice.battlefield.power, Bob.graveyard]
    outcomes: [[[2, 2], 1]]

- name: lifestreams-blessing
  why: The Giant counts, though it has died since.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Hill Giant]}
      Bob: {}
    actions:
      - {cast: Lifestream's Blessing, hold: true}
      - {cast: Murder, by: Bob}
  expect:
    observe: [Alice.hand, Alice.life]
    outcomes: [[3, 20]]

- name: approach-of-the-second-sun
  why: The first goes seventh from the top.
  ask: outcomes
  board:
    players:
      Alice: {library: [8 Forest]}
      Bob: {}
    actions:
      - {cast: Approach of the Second Sun}
      - {cast: Concentrate}
      - {cast: Concentrate}
  expect:
    observe: [Alice.life, 'Alice.hand[Forest]', 'Alice.library[Approach of the Second Sun]']
    outcomes: [[27, 6, 1]]

- name: approach-of-the-second-sun-twice
  why: The second wins, turns later.
  ask: outcomes
  board:
    players:
      Alice: {library: [8 Forest], hand: [2 Approach of the Second Sun]}
      Bob: {}
    actions:
      - {cast: Approach of the Second Sun}
      - {advance: upkeep}
      - {advance: upkeep}
      - {advance: main1}
      - {cast: Approach of the Second Sun}
  expect:
    observe: [Alice.life, Bob.in_game]
    outcomes: [[27, false]]

- name: cobra-trap
  why: One Forest is enough once he has destroyed her Stone.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Forest, Mind Stone]}
      Bob: {}
    actions:
      - {cast: Naturalize, by: Bob}
      - {cast: Cobra Trap, pay: true}
  expect:
    observe: ['Alice.battlefield[Snake]']
    outcomes: [[4]]

- name: aurelias-fury
  why: Once hit, he cannot cast an instant.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Hill Giant]}
    actions:
      - {cast: Aurelia's Fury, x: 2, targets: [Bob, Hill Giant]}
      - {cast: Shock, by: Bob}
  expect:
    illegal: 2

- name: aurelias-fury-taps
  why: The Giant is tapped.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Hill Giant]}
    actions:
      - {cast: Aurelia's Fury, x: 1, targets: [Hill Giant]}
      - {cast: Angel's Mercy, by: Bob}
  expect:
    observe: [Bob.battlefield.tapped, Bob.life]
    outcomes: [[true, 27]]
