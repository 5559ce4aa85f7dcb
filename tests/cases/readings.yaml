# Wordings that the grammar could read in two ways, or whose meaning the rules narrow.

- name: artifact-land-is-not-sacrificed-as-both
  source: CR 609.3
  why: Bob can give up two permanents, so he must.
  ask: outcomes
  board:
    players:
      Alice: {hand: [Structural Collapse]}
      Bob: {battlefield: [Great Furnace, Mountain]}
    actions:
    - {cast: Structural Collapse, targets: [Bob]}
  expect:
    observe: ['Bob.battlefield']
    outcomes: [[0]]

- name: two-artifact-lands-both-go
  source: CR 609.3
  why: One is the artifact and the other the land.
  ask: outcomes
  board:
    players:
      Alice: {hand: [Structural Collapse]}
      Bob: {battlefield: [Great Furnace, Great Furnace]}
    actions:
    - {cast: Structural Collapse, targets: [Bob]}
  expect:
    observe: ['Bob.battlefield']
    outcomes: [[0]]

- name: lone-artifact-land-goes
  source: CR 609.3
  why: Bob does as much as he can.
  ask: outcomes
  board:
    players:
      Alice: {hand: [Structural Collapse]}
      Bob: {battlefield: [Great Furnace, Grizzly Bears]}
    actions:
    - {cast: Structural Collapse, targets: [Bob]}
  expect:
    observe: ['Bob.battlefield', 'Bob.life']
    outcomes: [[1, 18]]

- name: only-land-must-be-the-land
  source: CR 609.3
  why: Naming the Furnace as the artifact would leave no land, so the Ring goes too.
  ask: outcomes
  board:
    players:
      Alice: {hand: [Structural Collapse]}
      Bob: {battlefield: [Great Furnace, Sol Ring]}
    actions:
    - {cast: Structural Collapse, targets: [Bob]}
  expect:
    observe: ['Bob.battlefield']
    outcomes: [[0]]

- name: discarded-card-is-a-source-you-control
  source: CR 108.4a
  why: The card has no controller, so its owner stands in and the damage is tripled.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Fiery Emancipation], hand: [Twinshot Sniper]}
      Bob: {}
    actions:
    - {activate: Twinshot Sniper, targets: [Bob]}
  expect:
    observe: ['Bob.life']
    outcomes: [[14]]

- name: discarded-card-is-not-the-opponents-source
  source: CR 108.4a
  why: Alice owns the card, so the enchantment of Bob ignores it.
  ask: outcomes
  board:
    players:
      Alice: {hand: [Twinshot Sniper]}
      Bob: {battlefield: [Fiery Emancipation]}
    actions:
    - {activate: Twinshot Sniper, targets: [Bob]}
  expect:
    observe: ['Bob.life']
    outcomes: [[18]]

- name: own-discarded-card-is-no-foreign-source
  source: CR 108.4a
  why: The shield stops only what Alice does not control.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears], hand: [Twinshot Sniper, Channel Harm]}
      Bob: {}
    actions:
    - {cast: Channel Harm}
    - {activate: Twinshot Sniper, targets: [Alice]}
  expect:
    observe: ['Alice.life']
    outcomes: [[18]]

- name: cards-of-two-opponents-are-not-one-graveyard
  source: CR 601.2c
  why: Both targets have to lie in the same graveyard.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Deadeye Tracker], library: [Forest]}
      Bob: {graveyard: [Shock]}
      Carol: {graveyard: [Opt]}
    actions:
    - {activate: Deadeye Tracker, targets: [Shock, Opt]}
  expect:
    illegal: 1

- name: cards-of-one-opponent-are-one-graveyard
  source: CR 601.2c
  why: Both targets belong to Bob.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Deadeye Tracker], library: [Forest]}
      Bob: {graveyard: [Shock, Opt]}
      Carol: {}
    actions:
    - {activate: Deadeye Tracker, targets: [Shock, Opt]}
  expect:
    observe: ['Bob.exile']
    outcomes: [[2]]

- name: added-upkeep-is-not-the-next-turns
  source: CR 603.7a
  why: Alice has had only the card of her draw step.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Paradox Haze, attached_to: Alice}, "Mishra's Bauble"], library: [Forest, Forest, Forest]}
      Bob: {library: [Island, Island]}
    actions:
    - {advance: upkeep}
    - {advance: main1}
    - {advance: upkeep}
    - {activate: "Mishra's Bauble", targets: [Bob]}
    - {advance: main1}
  expect:
    observe: ['Alice.hand']
    outcomes: [[1]]

- name: next-turns-upkeep-comes-after-an-added-one
  source: CR 603.7a
  why: The second card arrives in the upkeep of Bob.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Paradox Haze, attached_to: Alice}, "Mishra's Bauble"], library: [Forest, Forest, Forest]}
      Bob: {library: [Island, Island]}
    actions:
    - {advance: upkeep}
    - {advance: main1}
    - {advance: upkeep}
    - {activate: "Mishra's Bauble", targets: [Bob]}
    - {advance: main1}
    - {advance: upkeep}
  expect:
    observe: ['Alice.hand']
    outcomes: [[2]]

- name: second-combat-is-not-before-attackers
  source: CR 506.7d
  why: Only the first combat phase counts.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Fire Bowman, Aggravated Assault]}
      Bob: {}
    actions:
    - {advance: main2}
    - {activate: Aggravated Assault}
    - {advance: begin-combat}
    - {activate: Fire Bowman, targets: [Bob]}
  expect:
    illegal: 4

- name: first-combat-is-before-attackers
  source: CR 506.7d
  why: An added phase can be the first.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Fire Bowman, Aggravated Assault]}
      Bob: {}
    actions:
    - {activate: Aggravated Assault}
    - {advance: begin-combat}
    - {activate: Fire Bowman, targets: [Bob]}
  expect:
    observe: ['Bob.life']
    outcomes: [[19]]

- name: returned-artifact-enters-as-a-creature
  source: CR 611.2e
  why: It is a creature as it enters, so the Warden triggers.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Soul Warden], hand: [Brilliance Unleashed], graveyard: [Sol Ring]}
      Bob: {}
    actions:
    - {cast: Brilliance Unleashed, targets: [Sol Ring]}
  expect:
    observe: ['Alice.life']
    outcomes: [[21]]

- name: crime-against-a-card-in-a-graveyard
  source: CR 700.13
  why: The card lies in an opponent's graveyard.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Blood Hustler, Scavenging Ooze]}
      Bob: {graveyard: [Shock]}
    actions:
    - {activate: Scavenging Ooze, targets: [Shock]}
  expect:
    observe: ['Alice.battlefield[Blood Hustler].power']
    outcomes: [[2]]

- name: crime-against-an-ability
  source: CR 700.13
  why: The ability that Stifle aims at is Bob's.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Blood Hustler], hand: [Stifle]}
      Bob: {battlefield: [Prodigal Pyromancer]}
    actions:
    - {activate: Prodigal Pyromancer, by: Bob, targets: [Alice], hold: true}
    - {cast: Stifle}
  expect:
    observe: ['Alice.battlefield[Blood Hustler].power']
    outcomes: [[2]]

- name: the-target-is-not-another-creature-that-died
  source: CR 608.2c
  why: Only the target died, so no card is drawn.
  ask: outcomes
  board:
    players:
      Alice: {hand: [Chain Assassination]}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - {cast: Chain Assassination}
  expect:
    observe: ['Alice.hand']
    outcomes: [[0]]

- name: an-earlier-death-is-another
  source: CR 608.2c
  why: The Giant died before the target did.
  ask: outcomes
  board:
    players:
      Alice: {hand: [Chain Assassination]}
      Bob: {battlefield: [Grizzly Bears, Hill Giant]}
    actions:
    - {destroy: Hill Giant}
    - {cast: Chain Assassination}
  expect:
    observe: ['Alice.hand']
    outcomes: [[1]]

- name: a-dead-attacker-still-dealt-its-damage
  source: CR 608.2i
  why: Both creatures dealt combat damage, though one has since died.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, Hill Giant], graveyard: [{card: Excess, id: excess}]}
      Bob: {}
    actions:
    - {attack: {Grizzly Bears: Bob, Hill Giant: Bob}}
    - {advance: main2}
    - {destroy: Hill Giant}
    - {cast: excess}
  expect:
    observe: ['Alice.battlefield[Treasure]']
    outcomes: [[2]]

- name: a-dead-attacker-still-lowers-the-cost
  source: CR 608.2i
  why: Two creatures attacked, so two Mountains pay for the spell.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, Hill Giant, Mountain, Mountain], hand: [Witchstalker Frenzy]}
      Bob: {battlefield: [{card: Craw Wurm, tapped: true}]}
    actions:
    - {attack: {Grizzly Bears: Bob, Hill Giant: Bob}}
    - {destroy: Hill Giant}
    - {cast: Witchstalker Frenzy, targets: [Craw Wurm], pay: true}
  expect:
    observe: [Bob.battlefield]
    outcomes: [[0]]

- name: defending-player-stays-silenced-after-combat
  source: CR 608.2h
  why: Who the defending player is gets settled as the trigger resolves, and the ban lasts for the turn.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Xantid Swarm]}
      Bob: {}
    actions:
    - {attack: {Xantid Swarm: Bob}}
    - {advance: end}
    - {cast: Shock, by: Bob, targets: [Alice]}
  expect:
    illegal: 3

- name: shield-stays-with-the-creature-that-was-equipped
  source: CR 608.2h
  why: The shield was made for the Bears, and does not follow the Equipment to the Giant.
  ask: outcomes
  board:
    cards:
    - name: Kite Buckler
      type_line: Artifact — Equipment
      oracle_text: "{1}: Prevent the next 2 damage that would be dealt to equipped creature this turn.\nEquip {1}"
    players:
      Alice: {battlefield: [Grizzly Bears, Hill Giant, {card: Kite Buckler, attached_to: Grizzly Bears}]}
      Bob: {}
    actions:
    - {activate: Kite Buckler, ability: 1}
    - {activate: Kite Buckler, ability: 2, targets: [Hill Giant]}
    - {damage: 2, source: Shock, to: [Grizzly Bears, Hill Giant]}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].damage', 'Alice.battlefield[Hill Giant].damage']
    outcomes: [[0, 2]]

- name: sacrificed-equipment-still-names-its-creature
  source: CR 608.2h
  why: The Equipment is gone when its ability resolves, so the creature is the one that it last equipped.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, {card: Wings of Hubris, attached_to: Grizzly Bears}]}
      Bob: {}
    actions:
    - {activate: Wings of Hubris, ability: 1}
    - {advance: end}
  expect:
    observe: [Alice.battlefield]
    outcomes: [[0]]

- name: discount-goes-to-who-activates
  source: CR 602.2
  why: Any player may activate the Warmonger, and Alice does, so her Zirda takes {1} off.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ["Zirda, the Dawnwaker", Mountain]}
      Bob: {battlefield: [Warmonger]}
    actions:
    - {activate: Warmonger, by: Alice, pay: true}
  expect:
    observe: [Bob.life]
    outcomes: [[19]]

- name: no-discount-for-another-player-using-your-creature
  source: CR 602.2
  why: Bob activates Alice's Warmonger, so her Zirda does not help him, and one land is too few.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ["Zirda, the Dawnwaker", Warmonger]}
      Bob: {battlefield: [Mountain]}
    actions:
    - {activate: Warmonger, by: Bob, pay: true}
  expect:
    illegal: 1

- name: surcharge-falls-on-who-activates
  source: CR 602.2
  why: It is Alice's turn and Bob activates, so her Tithe Taker adds {1}, though the Warmonger is hers.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Tithe Taker, Warmonger]}
      Bob: {battlefield: [Mountain, Mountain]}
    actions:
    - {activate: Warmonger, by: Bob, pay: true}
  expect:
    illegal: 1

- name: one-of-two-entering-choices-is-not-enough
  source: CR 614.12a
  why: The board gives the colour and not the creature type, so the Bears' size is unknown.
  ask: outcomes
  board:
    players: {Alice: {battlefield: [{card: Clan Flag, chosen: G}, Grizzly Bears]}, Bob: {}}
    cards:
    - name: Clan Flag
      type_line: Artifact
      oracle_text: "As Clan Flag enters, choose a color and a creature type.\nCreatures of the chosen type get +3/+1."
  expect: {complete: false}

- name: a-choice-of-the-wrong-kind-is-not-the-choice
  source: CR 614.12a
  ask: mana
  board:
    players: {Alice: {battlefield: [{card: Coldsteel Heart, chosen: Elf}]}, Bob: {}}
  expect: {complete: false}

- name: a-copy-commits-no-crime
  why: CR 700.13. The copy that targets Bob's creature is not cast.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Slickshot Vault-Buster, Hill Giant]}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
      - {cast: Giant Growth, targets: [Hill Giant], hold: true}
      - {cast: Twincast, targets: [Giant Growth], new_target: Grizzly Bears}
  expect:
    observe: ["Alice.battlefield[Slickshot Vault-Buster].power", "Bob.battlefield[Grizzly Bears].power"]
    outcomes: [[1, 5]]

- name: a-changed-target-is-no-crime
  why: CR 700.13. Alice targets only her own creature and spell.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Slickshot Vault-Buster, Hill Giant]}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
      - {cast: Giant Growth, targets: [Hill Giant], hold: true}
      - {cast: Deflection, targets: [Giant Growth], new_target: Grizzly Bears}
  expect:
    observe: ["Alice.battlefield[Slickshot Vault-Buster].power", "Bob.battlefield[Grizzly Bears].power"]
    outcomes: [[1, 5]]

- name: a-crime-is-one-targeting
  why: CR 700.13, 702.21a. Ward triggers once, and Alice can pay for it once.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Slickshot Vault-Buster], pool: "{G}{G}"}
      Bob: {battlefield: [Tomakul Honor Guard]}
    actions:
      - {cast: Giant Growth, targets: [Tomakul Honor Guard], may: true}
  expect:
    observe: ["Alice.battlefield[Slickshot Vault-Buster].power", "Bob.battlefield[Tomakul Honor Guard].power"]
    outcomes: [[3, 6]]

- name: a-card-exiled-from-among-others-is-not-the-rest
  why: CR 608.2c. The exiled card stays in exile if it is not cast.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Keldon Flamesage], library: [Revitalize, Divination, 5]}
      Bob: {}
    actions:
      - {attack: {Keldon Flamesage: Bob}}
  expect:
    observe: [Alice.life, Alice.exile]
    outcomes: [[20, 0], [20, 1], [23, 0]]
