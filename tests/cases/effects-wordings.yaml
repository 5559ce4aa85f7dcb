# Rarer wordings of effects, such as returning, remembering and delaying. The expected answers are model-labelled.
- name: an-aura-raises-the-card-that-it-enchants
  source: CR 303.4a
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {graveyard: [Hill Giant]}
    actions:
    - cast Animate Dead
  expect:
    observe: ['Alice.battlefield[Hill Giant].power', 'Alice.battlefield[Animate Dead].attached_to']
    outcomes: [[2, Hill Giant]]

- name: the-raised-creature-is-sacrificed-when-the-aura-leaves
  source: CR 603.7a
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [Hill Giant]}
      Bob: {}
    actions:
    - cast Animate Dead
    - destroy Animate Dead
  expect:
    observe: [Alice.graveyard]
    outcomes: [[2]]

- name: an-aura-that-leaves-first-raises-nothing
  source: CR 603.4
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [Hill Giant]}
      Bob: {}
    actions:
    - cast Animate Dead hold
    - resolve 1
    - destroy Animate Dead
  expect:
    observe: [Alice.graveyard]
    outcomes: [[2]]

- name: protection-sheds-the-raising-aura
  source: CR 702.16c
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [White Knight]}
      Bob: {}
    actions:
    - cast Animate Dead
  expect:
    observe: [Alice.graveyard]
    outcomes: [[2]]

- name: only-the-cards-exiled-this-way-come-back
  source: CR 608.2c
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears], graveyard: [Hill Giant], exile: [Craw Wurm]}
      Bob: {battlefield: [Soul Warden], graveyard: [Serra Angel]}
    actions:
    - cast Living Death
  expect:
    observe: ['Alice.battlefield[Hill Giant]', 'Alice.graveyard[Grizzly Bears]', 'Bob.battlefield[Serra Angel]', Bob.life, Alice.exile]
    outcomes: [[1, 1, 1, 20, 1]]

- name: only-what-died-this-turn-comes-back
  source: CR 400.7
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears], graveyard: [Hill Giant], hand: [Craw Wurm]}
      Bob: {}
    actions:
    - destroy Grizzly Bears
    - discard Craw Wurm
    - cast Faith's Reward
  expect:
    observe: [Alice.battlefield, 'Alice.battlefield[Grizzly Bears]']
    outcomes: [[1, 1]]

- name: exile-also-triggers-a-return
  source: CR 603.6c
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, {card: Kaya's Ghostform, attached_to: Grizzly Bears}]}
      Bob: {}
    actions:
    - Bob casts Swords to Plowshares targeting Grizzly Bears
  expect:
    observe: ['Alice.battlefield[Grizzly Bears]', Alice.life]
    outcomes: [[1, 22]]

- name: a-delayed-trigger-watches-one-target
  source: CR 603.7c
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Saffi Eriksdotter, Grizzly Bears, Hill Giant]}
      Bob: {}
    actions:
    - activate Saffi Eriksdotter targeting Grizzly Bears
    - cast Wrath of God
  expect:
    observe: [Alice.battlefield, 'Alice.battlefield[Grizzly Bears]']
    outcomes: [[1, 1]]

- name: a-later-condition-is-tested-later
  source: CR 603.7
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Shirei, Shizo''s Caretaker', Soul Warden]}
      Bob: {}
    actions:
    - destroy Soul Warden
    - destroy Shirei, Shizo's Caretaker
    - advance end
  expect:
    observe: [Alice.battlefield]
    outcomes: [[0]]

- name: a-delayed-return-works-from-the-graveyard
  source: CR 113.6m
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [Prized Amalgam, Grizzly Bears]}
      Bob: {}
    actions:
    - cast Zombify targeting Grizzly Bears
    - advance end
  expect:
    observe: ['Alice.battlefield[Prized Amalgam].tapped']
    outcomes: [[true]]

- name: a-creature-from-the-hand-wakes-nothing
  source: CR 603.4
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [Prized Amalgam]}
      Bob: {}
    actions:
    - cast Grizzly Bears
    - advance end
  expect:
    observe: ['Alice.battlefield[Prized Amalgam]']
    outcomes: [[0]]

- name: only-those-who-could-not-sacrifice-discard
  source: CR 101.3
  ask: outcomes
  board:
    players:
      Alice: {hand: [Forest]}
      Bob: {hand: [Island]}
    actions:
    - cast Plaguecrafter
  expect:
    observe: [Alice.hand, Bob.hand, Alice.graveyard]
    outcomes: [[1, 0, 1]]

- name: an-unpaid-pact-loses
  source: CR 118.3c
  ask: outcomes
  board:
    active: Bob
    players:
      Alice: {}
      Bob: {}
    actions:
    - cast Grizzly Bears hold
    - Alice casts Pact of Negation
    - advance upkeep
  expect:
    observe: [Alice.in_game]
    outcomes: [[false]]

- name: a-countered-ability-stops-its-source
  source: CR 113.7
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [The Chain Veil, Ajani Goldmane]}
      Bob: {}
    actions:
    - activate The Chain Veil hold
    - Bob casts Trickbind
    - untap The Chain Veil
    - activate The Chain Veil
  expect:
    illegal: 4

- name: a-target-is-drawn-to-the-redirector
  source: CR 115.7b
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Spellskite, Grizzly Bears]}
    actions:
    - cast Lightning Bolt targeting Grizzly Bears hold
    - activate Spellskite
  expect:
    observe: ['Bob.battlefield[Grizzly Bears]', 'Bob.battlefield[Spellskite].damage']
    outcomes: [[1, 3]]

- name: a-target-that-cannot-change-stays
  source: CR 115.7b
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Spellskite, Grizzly Bears]}
    actions:
    - cast Go for the Throat targeting Grizzly Bears hold
    - activate Spellskite
  expect:
    observe: ['Bob.battlefield[Grizzly Bears]', 'Bob.battlefield[Spellskite]']
    outcomes: [[0, 1]]

- name: lent-flashback-exiles-the-card
  source: CR 702.34a
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [{card: Lightning Bolt, id: bolt}]}
      Bob: {}
    actions:
    - cast Snapcaster Mage
    - cast bolt targeting Bob
  expect:
    observe: [Bob.life, Alice.exile]
    outcomes: [[17, 1]]

- name: a-copy-keeps-the-ability-that-made-it
  source: CR 707.9a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Unstable Shapeshifter]}
      Bob: {}
    actions:
    - enter Grizzly Bears
    - enter Hill Giant
  expect:
    observe: ['Alice.battlefield[Hill Giant]', 'Alice.battlefield[Grizzly Bears]']
    outcomes: [[2, 1]]

- name: a-stage-copies-the-depths-without-counters
  source: CR 707.2
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Thespian's Stage, {card: Dark Depths, counters: {ice: 10}}]}
      Bob: {}
    actions:
    - activate Thespian's Stage ability 2 targeting Dark Depths
  expect:
    observe: ['Alice.battlefield[Marit Lage]']
    outcomes: [[0], [1]]

- name: losing-control-in-the-cleanup-step-triggers
  source: CR 514.3a
  ask: outcomes
  board:
    active: Carol
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
      Carol: {}
    actions:
    - Alice casts Ray of Command
    - advance upkeep
  expect:
    observe: ['Bob.battlefield[Grizzly Bears].tapped']
    outcomes: [[true]]

- name: a-search-respects-a-total
  source: CR 608.2d
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Protean Hulk], library: [Craw Wurm, Grizzly Bears, Hill Giant]}
      Bob: {}
    actions:
    - destroy Protean Hulk
  expect:
    observe: ['Alice.battlefield[Craw Wurm]', 'Alice.battlefield[Grizzly Bears]', 'Alice.battlefield[Hill Giant]']
    outcomes: [[0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 1, 1]]

- name: too-little-power-cannot-be-offered
  source: CR 118.12a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Craw Wurm]}
      Bob: {}
    actions:
    - cast Phyrexian Dreadnought
  expect:
    observe: ['Alice.battlefield[Craw Wurm]', 'Alice.battlefield[Phyrexian Dreadnought]']
    outcomes: [[1, 0], [0, 0]]

- name: the-oracle-wins-with-a-short-library
  source: CR 608.2c
  ask: outcomes
  board:
    players:
      Alice: {library: 2}
      Bob: {}
    actions:
    - cast Thassa's Oracle
  expect:
    observe: [Bob.in_game]
    outcomes: [[false]]

- name: life-totals-are-exchanged
  source: CR 701.12c
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Soul Conduit], life: 3}
      Bob: {}
    actions:
    - activate Soul Conduit
  expect:
    observe: [Alice.life, Bob.life]
    outcomes: [[20, 3]]

- name: no-exchange-if-life-cannot-be-gained
  source: CR 119.7
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Soul Conduit], life: 3}
      Bob: {battlefield: ['Erebos, God of the Dead']}
    actions:
    - activate Soul Conduit
  expect:
    observe: [Alice.life, Bob.life]
    outcomes: [[3, 20]]

- name: second-from-the-top-is-drawn-second
  source: CR 401.7
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears], library: [Forest, Island]}
    actions:
    - cast Oust
    - Bob draws 2
  expect:
    observe: ['Bob.hand[Forest]', 'Bob.hand[Grizzly Bears]']
    outcomes: [[1, 1]]

- name: second-from-the-top-is-not-drawn-first
  source: CR 401.7
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears], library: [Forest, Island]}
    actions:
    - cast Oust
    - Bob draws 1
  expect:
    observe: ['Bob.hand[Forest]']
    outcomes: [[1]]

- name: either-cost-avoids-the-loss
  source: CR 118.12a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Torment of Scarabs, attached_to: Bob}]}
      Bob: {battlefield: [Grizzly Bears], hand: [Forest]}
    actions:
    - advance upkeep
  expect:
    observe: [Bob.life, Bob.battlefield, Bob.hand]
    outcomes: [[17, 1, 1], [20, 0, 1], [20, 1, 0]]

- name: a-sacrificed-card-is-taken-from-the-graveyard
  source: CR 400.7j
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Tergrid, God of Fright']}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - sacrifice Grizzly Bears
  expect:
    observe: ['Alice.battlefield[Grizzly Bears]']
    outcomes: [[1], [0]]

- name: the-second-creature-spell-returns-it
  source: CR 603.4
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [Vengevine]}
      Bob: {}
    actions:
    - cast Grizzly Bears
    - cast Lightning Bolt targeting Bob
    - cast Hill Giant
  expect:
    observe: ['Alice.battlefield[Vengevine]']
    outcomes: [[1], [0]]

- name: misfortunes-finds-only-a-new-name
  source: CR 201.2a
  ask: outcomes
  board:
    step: untap
    players:
      Alice: {battlefield: [{card: Curse of Misfortunes, attached_to: Bob}, {card: Curse of Inertia, attached_to: Bob}], library: [Curse of Inertia, Curse of Thirst]}
      Bob: {}
    actions:
    - advance upkeep
  expect:
    observe: ['Alice.battlefield[Curse of Inertia]', 'Alice.battlefield[Curse of Thirst]']
    outcomes: [[1, 0], [1, 1]]

- name: bounty-untaps-for-the-attacker
  source: CR 603.2
  ask: outcomes
  board:
    active: Bob
    players:
      Alice: {battlefield: [{card: Curse of Bounty, attached_to: Carol}]}
      Bob: {battlefield: [Grizzly Bears]}
      Carol: {}
    actions:
    - attack Carol with Grizzly Bears
  expect:
    observe: ['Bob.battlefield[Grizzly Bears].tapped']
    outcomes: [[false]]

- name: mana-arrives-in-the-next-main-phase
  source: CR 603.7
  ask: outcomes
  board:
    active: Bob
    players:
      Alice: {}
      Bob: {}
    actions:
    - cast Hill Giant hold
    - Alice casts Mana Drain
    - advance main1
  expect:
    observe: [Alice.pool]
    outcomes: [['{C}{C}{C}{C}']]

- name: a-phased-out-creature-misses-the-wrath-and-keeps-its-aura
  source: CR 702.26g
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, {card: Rancor, attached_to: Grizzly Bears}]}
      Bob: {}
    actions:
    - cast Slip Out the Back
    - cast Planar Cleansing
    - advance main1
    - advance main1
    - attack Bob with Grizzly Bears
    - advance main2
  expect:
    observe: [Bob.life]
    outcomes: [[15]]

- name: phasing-out-makes-a-target-illegal
  source: CR 702.26b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {}
    actions:
    - Bob casts Swords to Plowshares hold
    - cast Slip Out the Back
  expect:
    observe: [Alice.life, Alice.exile]
    outcomes: [[20, 0]]

- name: phasing-triggers-nothing
  source: CR 702.26d
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Soul Warden, Thragtusk]}
      Bob: {}
    actions:
    - cast Reality Ripple targeting Thragtusk
    - advance main1
    - advance main1
  expect:
    observe: [Alice.life, Alice.battlefield]
    outcomes: [[20, 2]]

- name: a-phased-out-anthem-does-nothing
  source: CR 702.26b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Elvish Archdruid, Llanowar Elves]}
      Bob: {}
    actions:
    - cast Reality Ripple targeting Elvish Archdruid
  expect:
    observe: ['Alice.battlefield[Llanowar Elves].power']
    outcomes: [[1]]

- name: a-delayed-sacrifice-misses-a-phased-out-creature
  source: CR 702.26b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Sneak Attack], hand: [Grizzly Bears]}
      Bob: {}
    actions:
    - activate Sneak Attack
    - cast Reality Ripple targeting Grizzly Bears
    - advance main1
  expect:
    observe: ['Alice.graveyard[Grizzly Bears]']
    outcomes: [[0]]

- name: a-phased-out-priest-still-holds-its-card
  source: CR 702.26d
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - cast Banisher Priest
    - cast Reality Ripple targeting Banisher Priest
  expect:
    observe: [Bob.exile]
    outcomes: [[1]]

- name: the-keyword-phases-out-in-the-untap-step
  source: CR 702.26a
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Sandbar Crocodile]}
    actions:
    - advance main1
    - Bob casts Wrath of God
  expect:
    observe: ['Bob.graveyard[Sandbar Crocodile]']
    outcomes: [[0]]

- name: targets-come-from-one-graveyard
  source: CR 601.2c
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Unlicensed Hearse], graveyard: [Grizzly Bears]}
      Bob: {graveyard: [Hill Giant]}
    actions:
    - activate Unlicensed Hearse
  expect:
    observe: [Alice.exile, Bob.exile]
    outcomes: [[0, 0], [1, 0], [0, 1]]

- name: an-opponent-activates-an-open-ability
  source: CR 602.2
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Lethal Vapors]}
      Bob: {battlefield: [Copper Tablet]}
    actions:
    - Bob activates Lethal Vapors
    - advance main1
  expect:
    observe: [Alice.life, Bob.life, Alice.graveyard]
    outcomes: [[19, 20, 1]]

- name: hexproof-is-ignored
  source: CR 609.4
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Glaring Spotlight]}
      Bob: {battlefield: [Slippery Bogle]}
    actions:
    - cast Murder
  expect:
    observe: [Bob.graveyard]
    outcomes: [[1]]

- name: each-exiled-creature-pays-its-controller
  source: CR 608.2h
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {battlefield: [Hill Giant]}
    actions:
    - cast Curse of the Swine x=2
  expect:
    observe: ['Alice.battlefield[Boar]', 'Bob.battlefield[Boar]']
    outcomes: [[1, 1]]

- name: untapping-ends-the-loan
  source: CR 603.7
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Coffin Queen], graveyard: [Grizzly Bears]}
      Bob: {}
    actions:
    - activate Coffin Queen
    - untap Coffin Queen
  expect:
    observe: [Alice.exile]
    outcomes: [[1]]

- name: an-x-spell-cannot-be-cast
  source: CR 601.3
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Gaddock Teeg]}
    actions:
    - cast Blaze x=1 targeting Bob
  expect:
    illegal: 1

- name: a-state-trigger-that-is-resolving-does-not-trigger-again
  source: CR 603.8
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Dark Depths, counters: {ice: 1}}]}
      Bob: {}
    actions:
    - activate Dark Depths
  expect:
    observe: ['Alice.battlefield[Marit Lage]']
    outcomes: [[1]]

- name: each-counter-triggers-by-itself
  source: CR 603.2c
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Fathom Mage]}
      Bob: {}
    actions:
    - put 2 +1/+1 counters on Fathom Mage
  expect:
    observe: [Alice.hand]
    outcomes: [[0], [1], [2]]

- name: only-what-reaches-a-graveyard-pays
  source: CR 608.2c
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Forest, Darksteel Citadel]}
    actions:
    - cast Terastodon targeting Forest, Darksteel Citadel
  expect:
    observe: ['Bob.battlefield[Elephant]']
    outcomes: [[0], [1]]

- name: a-lone-death-is-not-undone
  source: CR 603.4
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Lifeline, Grizzly Bears]}
      Bob: {}
    actions:
    - destroy Grizzly Bears
    - advance end
  expect:
    observe: ['Alice.battlefield[Grizzly Bears]']
    outcomes: [[0]]

- name: a-death-in-company-is-undone
  source: CR 603.4
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Lifeline, Grizzly Bears]}
      Bob: {battlefield: [Hill Giant]}
    actions:
    - destroy Grizzly Bears
    - advance end
  expect:
    observe: ['Alice.battlefield[Grizzly Bears]']
    outcomes: [[1]]

- name: a-bestowed-aura-is-no-creature
  source: CR 702.103b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, Soul Warden]}
      Bob: {}
    actions:
    - cast Boon Satyr targeting Grizzly Bears
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].power', 'Alice.battlefield[Boon Satyr].types', 'Alice.battlefield[Boon Satyr].subtypes', Alice.life]
    outcomes: [[6, [Enchantment], [Aura], 20]]

- name: bestow-is-optional
  source: CR 702.103a
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {}
    actions:
    - cast Boon Satyr
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].power', 'Alice.battlefield[Boon Satyr].power']
    outcomes: [[6, null], [2, 4]]

- name: a-bestowed-aura-outlives-its-host
  source: CR 702.103f
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, {card: Boon Satyr, attached_to: Grizzly Bears}]}
      Bob: {}
    actions:
    - cast Wrath of God
  expect:
    observe: ['Alice.battlefield[Boon Satyr].power', 'Alice.battlefield[Boon Satyr].attached_to']
    outcomes: [[4, null]]

- name: a-bestowed-spell-without-a-target-is-a-creature
  source: CR 702.103e
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, Soul Warden]}
      Bob: {}
    actions:
    - cast Boon Satyr targeting Grizzly Bears hold
    - Bob casts Unsummon targeting Grizzly Bears
  expect:
    observe: ['Alice.battlefield[Boon Satyr].power', Alice.life]
    outcomes: [[4, 21]]

- name: a-bestowed-spell-is-not-a-creature-spell
  source: CR 702.103b
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {}
    actions:
    - cast Boon Satyr targeting Grizzly Bears hold
    - Bob casts Essence Scatter
  expect:
    illegal: 2

- name: the-loss-waits-for-the-extra-turn
  source: CR 603.7
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - cast Final Fortune
    - advance main1
  expect:
    observe: [Alice.in_game]
    outcomes: [[true]]

- name: the-extra-turn-ends-in-a-loss
  source: CR 603.7
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - cast Final Fortune
    - advance main1
    - advance end
  expect:
    observe: [Alice.in_game]
    outcomes: [[false]]

- name: the-first-draw-of-a-draw-step-does-not-trigger
  source: CR 603.2
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Orcish Bowmasters]}
      Bob: {}
    actions:
    - advance main1
  expect:
    observe: ['Alice.battlefield[Orc Army]']
    outcomes: [[0]]

- name: a-second-draw-does
  source: CR 603.2
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Xyris, the Writhing Storm', Howling Mine]}
      Bob: {}
    actions:
    - advance main1
  expect:
    observe: ['Alice.battlefield[Snake]']
    outcomes: [[1]]

- name: an-even-division-follows-the-legal-targets
  source: CR 608.2b
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
    - cast Fireball x=5 targeting Bob, Grizzly Bears hold
    - Bob casts Unsummon targeting Grizzly Bears
  expect:
    observe: [Bob.life]
    outcomes: [[15]]

- name: an-even-division-rounds-down
  source: CR 107.1a
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Hill Giant]}
    actions:
    - cast Fireball x=5 targeting Bob, Hill Giant
  expect:
    observe: [Bob.life, 'Bob.battlefield[Hill Giant].damage']
    outcomes: [[18, 2]]

- name: an-exiled-spell-can-be-cast-again
  source: CR 607.2a
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
    - cast Lightning Bolt targeting Bob hold
    - Bob casts Spell Queller
    - destroy Spell Queller
  expect:
    observe: [Bob.life, Alice.life, Alice.exile]
    outcomes: [[20, 20, 1], [17, 20, 0], [20, 17, 0]]

- name: the-creatures-controller-picks-the-target
  source: CR 603.3d
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Death Match]}
      Bob: {}
    actions:
    - Bob enters Hill Giant
  expect:
    observe: ['Bob.battlefield[Hill Giant]']
    outcomes: [[1], [0]]
