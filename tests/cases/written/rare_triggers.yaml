# The written entries for triggered abilities of less played cards.

- name: satoru-uncast
  why: A reanimated creature was not cast.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Satoru, the Infiltrator'], graveyard: [Hill Giant], library: 3}
      Bob: {}
    actions:
      - {cast: Zombify}
  expect:
    observe: [Alice.hand]
    outcomes: [[1]]

- name: satoru-paid-for
  why: Mana was spent on the Giant.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Satoru, the Infiltrator'], library: 3}
      Bob: {}
    actions:
      - {cast: Hill Giant}
  expect:
    observe: [Alice.hand]
    outcomes: [[0]]

- name: saruman
  why: The second spell mills Bob, and his Shock may be copied.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Saruman of Many Colors]}
      Bob: {library: [Shock, Island]}
    actions:
      - {cast: Memnite}
      - {cast: Llanowar Elves, may: false}
  expect:
    observe: [Bob.exile, Bob.graveyard]
    outcomes: [[1, 1]]

- name: saruman-nothing-milled
  why: With no card milled, nothing is exiled.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Saruman of Many Colors]}
      Bob: {graveyard: [Shock], library: []}
    actions:
      - {cast: Memnite}
      - {cast: Llanowar Elves}
  expect:
    observe: [Bob.exile]
    outcomes: [[0]]

- name: shelob
  why: The creature that she killed comes back as a Food.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Shelob, Child of Ungoliant']}
      Bob: {battlefield: [Hill Giant]}
    actions:
      - {cast: Prey Upon}
  expect:
    observe: ["Alice.battlefield[Hill Giant].types", "Alice.battlefield[Hill Giant].subtypes"]
    outcomes: [[[Artifact], [Food]]]

- name: mister-negative
  why: She draws as many cards as the exchange cost her.
  ask: outcomes
  board:
    players:
      Alice: {life: 7, library: 5}
      Bob: {life: 5}
    actions:
      - {cast: Mister Negative}
  expect:
    observe: [Alice.life, Alice.hand]
    outcomes: [[7, 0], [5, 2]]

- name: necrotic-plague
  why: Bob picks among Alice's creatures, and she controls the Aura.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, {card: Necrotic Plague, attached_to: Hill Giant}]}
      Bob: {battlefield: [Hill Giant, Memnite]}
    actions:
      - {cast: Murder, targets: [Hill Giant]}
  expect:
    observe: ["Alice.battlefield[Necrotic Plague].attached_to"]
    outcomes: [[Grizzly Bears]]

- name: oath-of-lieges
  why: Bob has fewer lands, so he may search in his upkeep.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Oath of Lieges, Plains]}
      Bob: {library: [Island]}
    actions:
      - {advance: upkeep}
  expect:
    observe: [Bob.battlefield]
    outcomes: [[0], [1]]

- name: oath-of-lim-dul
  why: Each of the two life costs a card or a permanent.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Oath of Lim-Dûl, 2 Swamp], hand: [Island]}
      Bob: {}
    actions:
      - {cast: Shock, by: Bob, targets: [Alice]}
  expect:
    observe: [Alice.hand, "Alice.battlefield[Swamp]"]
    outcomes: [[0, 1], [1, 0]]

- name: sen-triplets
  why: She plays Bob's land.
  ask: outcomes
  board:
    step: untap
    players:
      Alice: {battlefield: [Sen Triplets], library: 3}
      Bob: {hand: [{card: Island, id: c}]}
    actions:
      - {advance: main1}
      - {play: c, by: Alice}
  expect:
    observe: ["Alice.battlefield[Island]", Bob.hand]
    outcomes: [[1, 0]]

- name: sen-triplets-silence
  why: Bob cannot cast.
  ask: outcomes
  board:
    step: untap
    players:
      Alice: {battlefield: [Sen Triplets], library: 3}
      Bob: {hand: [Shock]}
    actions:
      - {advance: main1}
      - {cast: Shock, by: Bob, targets: [Alice]}
  expect:
    illegal: 2

- name: soaring-lightbringer
  why: One Glimmer for the player attacked, however many attack.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Soaring Lightbringer, Memnite]}
      Bob: {}
    actions:
      - {attack: {Soaring Lightbringer: Bob, Memnite: Bob}}
      - {advance: end-combat}
  expect:
    observe: [Bob.life]
    outcomes: [[14]]

- name: starving-revenant
  why: Each card kept costs 3 life and is drawn.
  ask: outcomes
  board:
    players:
      Alice: {library: [Island, Swamp, Forest]}
      Bob: {}
    actions:
      - {cast: Starving Revenant}
  expect:
    observe: [Alice.life, Alice.hand, Alice.graveyard]
    outcomes: [[20, 0, 2], [17, 1, 1], [14, 2, 0]]

- name: starving-revenant-takes-the-life-at-once
  why: Two cards kept are one loss of 6 life, so the Witness grows once.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Wax-Wane Witness], library: [Island, Swamp, Forest]}
      Bob: {}
    actions:
      - {cast: Starving Revenant}
  expect:
    observe: [Alice.life, "Alice.battlefield[Wax-Wane Witness].power"]
    outcomes: [[20, 2], [17, 3], [14, 3]]

- name: valki
  why: A creature card is exiled from Bob's hand until Valki dies.
  ask: outcomes
  board:
    players:
      Alice: {hand: ['Valki, God of Lies']}
      Bob: {hand: [Hill Giant, Shock]}
    actions:
      - {cast: 'Valki, God of Lies'}
  expect:
    observe: ["Bob.exile[Hill Giant]", Bob.hand]
    outcomes: [[1, 1]]

- name: maddening-hex
  why: The die is the damage, and the Aura moves to the other opponent.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Maddening Hex, attached_to: Bob}]}
      Bob: {}
      Carol: {}
    actions:
      - {cast: Shock, by: Bob, targets: [Alice]}
  expect:
    observe: [Bob.life, "Alice.battlefield[Maddening Hex].attached_to"]
    outcomes: [[19, Carol], [18, Carol], [17, Carol], [16, Carol], [15, Carol], [14, Carol]]

- name: nahiri-forged-in-fury
  why: The exiled Equipment is free.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Nahiri, Forged in Fury', Memnite, {card: Bonesplitter, attached_to: Memnite}], library: [{card: Leonin Scimitar, id: c}]}
      Bob: {}
    actions:
      - {attack: {Memnite: Bob}}
      - {advance: main2}
      - {cast: c, pay: true}
  expect:
    observe: ["Alice.battlefield[Leonin Scimitar]"]
    outcomes: [[1]]

- name: orvar-discarded
  why: Bob's spell makes her discard it.
  ask: outcomes
  board:
    players:
      Alice: {hand: ['Orvar, the All-Form']}
      Bob: {battlefield: [Hill Giant]}
    actions:
      - {cast: Funeral Charm, by: Bob, modes: [1], targets: [Alice]}
  expect:
    observe: ["Alice.battlefield[Hill Giant]"]
    outcomes: [[1]]

- name: oskar
  why: She may cast what she discards, for its cost.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Oskar, Rubbish Reclaimer'], hand: [Memnite]}
      Bob: {}
    actions:
      - {cast: Mind Rot, targets: [Alice]}
  expect:
    observe: ["Alice.battlefield[Memnite]"]
    outcomes: [[0], [1]]

- name: parker-luck
  why: Each loses life for the other's card.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Parker Luck], library: [Shock]}
      Bob: {library: [Hill Giant]}
    actions:
      - {advance: end}
  expect:
    observe: [Alice.life, Bob.life, Alice.hand, Bob.hand]
    outcomes: [[16, 19, 1, 1]]

- name: phabine
  why: A land makes a Citizen, which the nonland card then pumps.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ["Phabine, Boss's Confidant"], library: [Island]}
      Bob: {library: [Shock]}
    actions:
      - {advance: begin-combat}
  expect:
    observe: ["Alice.battlefield[Citizen].power", Bob.hand]
    outcomes: [[2, 1]]

- name: quicksilver-fountain
  why: With only Islands left, the counters go.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Quicksilver Fountain, {card: Island, counters: {flood: 1}}]}
      Bob: {}
    actions:
      - {advance: end}
  expect:
    observe: ["Alice.battlefield[Island].counters[flood]"]
    outcomes: [[0]]

- name: radagast
  why: The second Bear shares a type with the first.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Radagast the Brown], library: [Runeclaw Bear, Hill Giant, Island]}
      Bob: {}
    actions:
      - {cast: Grizzly Bears}
  expect:
    observe: ["Alice.hand[Hill Giant]", "Alice.hand[Runeclaw Bear]"]
    outcomes: [[0, 0], [1, 0]]

- name: shadow-of-the-goblin
  why: Only the land from the graveyard counts.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Shadow of the Goblin, Crucible of Worlds, Exploration], hand: [Island], graveyard: [{card: Swamp, id: c}]}
      Bob: {}
    actions:
      - {play: Island}
      - {play: c}
  expect:
    observe: [Bob.life]
    outcomes: [[19]]

- name: shape-stealer
  why: It becomes as large as its blocker.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Shape Stealer]}
      Bob: {battlefield: [Hill Giant]}
    actions:
      - {attack: {Shape Stealer: Bob}}
      - {block: {Hill Giant: Shape Stealer}}
      - {advance: end-combat}
  expect:
    observe: [Bob.graveyard]
    outcomes: [[1]]

- name: skyfire-kirin
  why: Only a creature of the spell's mana value can be taken.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Skyfire Kirin]}
      Bob: {battlefield: [Llanowar Elves, Grizzly Bears]}
    actions:
      - {cast: Lava Spike, targets: [Bob]}
  expect:
    observe: ["Bob.battlefield[Llanowar Elves]", "Bob.battlefield[Grizzly Bears]"]
    outcomes: [[0, 1], [1, 1]]

- name: smirking-spelljacker
  why: She may cast the exiled spell as it attacks.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Smirking Spelljacker]}
      Bob: {exile: [{card: Memnite, exiled_with: Smirking Spelljacker}]}
    actions:
      - {attack: {Smirking Spelljacker: Bob}}
  expect:
    observe: ["Alice.battlefield[Memnite]"]
    outcomes: [[0], [1]]

- name: swarming-goblins
  why: One, two or three Goblins.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
      - {cast: Swarming Goblins}
  expect:
    observe: ["Alice.battlefield[Goblin]"]
    outcomes: [[1], [2], [3]]

- name: tetsuo
  why: Damage for the Equipment's mana value.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Tetsuo, Imperial Champion', {card: Loxodon Warhammer, attached_to: 'Tetsuo, Imperial Champion'}]}
      Bob: {}
    actions:
      - {attack: {'Tetsuo, Imperial Champion': Bob}, modes: [1], trigger_targets: {'Tetsuo, Imperial Champion': [Bob]}}
  expect:
    observe: [Bob.life]
    outcomes: [[17]]

- name: millennium-calendar
  why: Two permanents untap.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [The Millennium Calendar, {card: Island, tapped: true, count: 2}]}
      Bob: {library: 3}
    actions:
      - {advance: upkeep}
      - {advance: upkeep}
  expect:
    observe: ["Alice.battlefield[The Millennium Calendar].counters[time]"]
    outcomes: [[2]]

- name: tunnel-ignus
  why: Only the second land hurts.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Exploration], hand: [Island, Swamp]}
      Bob: {battlefield: [Tunnel Ignus]}
    actions:
      - {play: Island}
      - {play: Swamp}
  expect:
    observe: [Alice.life]
    outcomes: [[17]]

- name: vault-13
  why: Two come back, and the third goes under its library.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: "Vault 13: Dweller's Journey", id: v, counters: {lore: 2}}]}
      Bob: {library: [], exile: [{card: Memnite, exiled_with: v, count: 3}]}
    actions:
      - {counters: {lore: 1}, to: v}
  expect:
    observe: [Bob.battlefield, Bob.library]
    outcomes: [[2, 1]]

- name: vengeful-pharaoh
  why: It triggers once for two attackers.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [2 Hill Giant]}
      Bob: {graveyard: [Vengeful Pharaoh], library: []}
    actions:
      - {attack: {Hill Giant: Bob}}
      - {advance: end-combat}
  expect:
    observe: [Alice.graveyard, Bob.library]
    outcomes: [[1, 1]]

- name: wild-defiance
  why: An instant makes it larger in time.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Wild Defiance, Memnite]}
      Bob: {}
    actions:
      - {cast: Shock, by: Bob, targets: [Memnite]}
  expect:
    observe: ["Alice.battlefield[Memnite].power"]
    outcomes: [[4]]

- name: wild-pair
  why: Power and toughness add up to 4.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Wild Pair], library: [Kraken Hatchling, Hill Giant]}
      Bob: {}
    actions:
      - {cast: Grizzly Bears}
  expect:
    observe: ["Alice.battlefield[Kraken Hatchling]", "Alice.battlefield[Hill Giant]"]
    outcomes: [[0, 0], [1, 0]]

- name: ob-nixilis-captive-kingpin
  why: Only the loss of exactly 1 counts.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Ob Nixilis, Captive Kingpin', Prodigal Pyromancer], library: [2 Island]}
      Bob: {}
    actions:
      - {activate: Prodigal Pyromancer, targets: [Bob]}
      - {cast: Shock, targets: [Bob]}
  expect:
    observe: [Alice.exile]
    outcomes: [[1]]

- name: ob-nixilis-two-attackers
  why: Two attackers for 1 each are a loss of 2.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Ob Nixilis, Captive Kingpin', Memnite, Llanowar Elves], library: [2 Island]}
      Bob: {}
    actions:
      - {attack: {Memnite: Bob, Llanowar Elves: Bob}}
      - {advance: end-combat}
  expect:
    observe: [Alice.exile]
    outcomes: [[0]]

- name: share-the-spoils-a-player-loses
  why: Each player who is left exiles a card.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Share the Spoils], library: [Island]}
      Bob: {library: [Island]}
      Carol: {life: 2}
    actions:
      - {cast: Shock, targets: [Carol]}
  expect:
    observe: [Alice.exile, Bob.exile]
    outcomes: [[1, 1]]

- name: share-the-spoils
  why: Bob casts her red card with an Island, and exiles his next card.
  ask: outcomes
  board:
    players:
      Alice: {library: [{card: Shock, id: c}]}
      Bob: {battlefield: [Island], library: [3 Swamp]}
    actions:
      - {cast: Share the Spoils}
      - {advance: upkeep}
      - {cast: c, by: Bob, targets: [Alice], pay: true}
  expect:
    observe: [Alice.life, Bob.exile]
    outcomes: [[18, 2]]

- name: share-the-spoils-once
  why: After a land, there is no spell.
  ask: outcomes
  board:
    players:
      Alice: {library: [{card: Island, id: l}, Island]}
      Bob: {library: [{card: Memnite, id: c}]}
    actions:
      - {cast: Share the Spoils}
      - {play: l}
      - {cast: c, by: Alice}
  expect:
    illegal: 3

- name: unlucky-witness
  why: Having played the land, she cannot cast the other card.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Unlucky Witness], library: [{card: Island, id: l}, {card: Shock, id: c}]}
      Bob: {}
    actions:
      - {destroy: Unlucky Witness}
      - {play: l}
      - {cast: c, targets: [Bob]}
  expect:
    illegal: 3

- name: creation-of-avacyn
  why: The Giant costs 4 life, and may enter or go to her hand.
  ask: outcomes
  board:
    players:
      Alice: {library: [Hill Giant]}
      Bob: {}
    actions:
      - {cast: The Creation of Avacyn}
      - {counters: {lore: 1}, to: The Creation of Avacyn}
      - {counters: {lore: 1}, to: The Creation of Avacyn}
  expect:
    observe: [Alice.life, "Alice.battlefield[Hill Giant]", Alice.hand]
    outcomes: [[16, 1, 0], [16, 0, 1]]

- name: summoners-egg
  why: Only a creature card hatches.
  ask: outcomes
  board:
    players:
      Alice: {hand: ["Summoner's Egg", Hill Giant, Island]}
      Bob: {}
    actions:
      - {cast: "Summoner's Egg"}
      - {destroy: "Summoner's Egg"}
  expect:
    observe: [Alice.battlefield, Alice.exile]
    outcomes: [[0, 0], [1, 0], [0, 1]]

- name: thijarian-witness
  why: The first attacker to die was not alone, but the second was.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Thijarian Witness, Memnite, Grizzly Bears]}
      Bob: {}
    actions:
      - {attack: {Memnite: Bob, Grizzly Bears: Bob}}
      - {destroy: Memnite}
      - {destroy: Grizzly Bears}
  expect:
    observe: ["Alice.exile[Grizzly Bears]", Alice.graveyard, "Alice.battlefield[Clue]"]
    outcomes: [[1, 1, 1]]

- name: thijarian-witness-blocker
  why: The lone blocker dies, and neither attacker was alone.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Thijarian Witness, Memnite, Hill Giant]}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
      - {attack: {Memnite: Bob, Hill Giant: Bob}}
      - {block: {Grizzly Bears: Hill Giant}}
      - {advance: end-combat}
  expect:
    observe: [Bob.exile, "Alice.battlefield[Clue]"]
    outcomes: [[1, 1]]

- name: nelly-borca
  why: Alice's creatures hit Carol, so Alice and Bob draw once.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Memnite, Hill Giant], library: 3}
      Bob: {battlefield: ['Nelly Borca, Impulsive Accuser'], library: 3}
      Carol: {}
    actions:
      - {attack: {Memnite: Carol, Hill Giant: Carol}}
      - {advance: end-combat}
  expect:
    observe: [Alice.hand, Bob.hand]
    outcomes: [[1, 1]]

- name: zada
  why: The Bears get a copy, and the creature with shroud does not.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Zada, Hedron Grinder', Grizzly Bears, Memnite, Kalonian Behemoth]}
      Bob: {}
    actions:
      - {cast: Giant Growth, targets: ['Zada, Hedron Grinder']}
  expect:
    observe: [Alice.battlefield.power]
    outcomes: [[[6, 5, 4, 9]]]

- name: zada-spell-countered
  why: The spell is copied as it last was.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Zada, Hedron Grinder', Memnite]}
      Bob: {}
    actions:
      - {cast: Giant Growth, targets: ['Zada, Hedron Grinder'], hold: true}
      - {cast: Counterspell, by: Bob}
  expect:
    observe: [Alice.battlefield.power]
    outcomes: [[[3, 4]]]

- name: savior-of-ollenbock
  why: It trains, and may exile the card.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Savior of Ollenbock, Hill Giant]}
      Bob: {graveyard: [Memnite]}
    actions:
      - {attack: {Savior of Ollenbock: Bob, Hill Giant: Bob}}
  expect:
    observe: [Bob.exile, Alice.exile]
    outcomes: [[0, 0], [1, 0], [0, 1]]

- name: sigardas-splendor
  why: She draws in the first upkeep, and not after losing life.
  ask: outcomes
  board:
    players:
      Alice: {library: 9}
      Bob: {library: 9}
    actions:
      - {cast: "Sigarda's Splendor"}
      - {advance: upkeep}
      - {advance: upkeep}
      - {cast: Shock, by: Bob, targets: [Alice]}
      - {advance: upkeep}
      - {advance: upkeep}
  expect:
    observe: [Alice.hand]
    outcomes: [[2]]

- name: sigardas-splendor-nothing-noted
  why: The board does not tell what was noted.
  ask: outcomes
  board:
    step: untap
    players:
      Alice: {battlefield: ["Sigarda's Splendor"], library: 9}
      Bob: {}
    actions:
      - {advance: upkeep}
  expect:
    complete: false

- name: soul-seizer
  why: It may become an Aura that takes the Giant.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Soul Seizer]}
      Bob: {battlefield: [Hill Giant]}
    actions:
      - {attack: {Soul Seizer: Bob}}
      - {advance: end-combat}
  expect:
    observe: ["Alice.battlefield[Hill Giant]"]
    outcomes: [[0], [1]]

- name: day-of-the-doctor
  why: The legend stays in exile to be cast.
  ask: outcomes
  board:
    players:
      Alice: {library: [Island, {card: 'Isamaru, Hound of Konda', id: c}, Swamp]}
      Bob: {}
    actions:
      - {cast: The Day of the Doctor}
      - {cast: c}
  expect:
    observe: ["Alice.battlefield[Isamaru, Hound of Konda]", Alice.library]
    outcomes: [[1, 2]]

- name: day-of-the-doctor-ends
  why: She may exile the creatures, for 13 damage.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: The Day of the Doctor, counters: {lore: 3}}]}
      Bob: {battlefield: [Hill Giant]}
    actions:
      - {counters: {lore: 1}, to: The Day of the Doctor}
  expect:
    observe: [Alice.life, Bob.battlefield]
    outcomes: [[20, 1], [7, 0]]

- name: esper-valigarmanda
  why: Red mana pays for Bob's blue instant.
  ask: outcomes
  board:
    players:
      Alice: {library: 3}
      Bob: {graveyard: [Opt]}
    actions:
      - {cast: 'Summon: Esper Valigarmanda'}
      - {counters: {lore: 1}, to: 'Summon: Esper Valigarmanda'}
  expect:
    observe: [Alice.hand, Alice.pool]
    outcomes: [[0, "{R}{R}"], [1, "{R}"]]

- name: seraph
  why: She gets the creature that it killed, until it leaves.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Seraph]}
      Bob: {battlefield: [Hill Giant]}
    actions:
      - {cast: Prey Upon}
      - {advance: end}
      - {destroy: Seraph}
  expect:
    observe: ["Bob.graveyard[Hill Giant]", Alice.battlefield]
    outcomes: [[1, 0]]

- name: seraph-returns
  why: The Giant comes back on her side.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Seraph]}
      Bob: {battlefield: [Hill Giant]}
    actions:
      - {cast: Prey Upon}
      - {advance: end}
  expect:
    observe: ["Alice.battlefield[Hill Giant]"]
    outcomes: [[1]]

- name: shivan-sand-mage
  why: Two more counters on the suspended card.
  ask: outcomes
  board:
    players:
      Alice: {exile: [{card: Rift Bolt, counters: {time: 1}}], library: 3}
      Bob: {library: 3}
    actions:
      - {cast: Shivan Sand-Mage, modes: [2]}
      - {advance: upkeep}
      - {advance: upkeep}
  expect:
    observe: [Alice.exile]
    outcomes: [[1]]
