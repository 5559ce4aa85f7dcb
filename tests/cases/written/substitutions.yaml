# Cases about effects that put one event in the place of another.

- name: sarcophagus-spares-only-the-cycled-card
  why: The cycled card reaches the graveyard; its twin, discarded otherwise, is exiled.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Abandoned Sarcophagus], hand: [Barkhide Mauler, Lay Waste, Shock]}
      Bob: {}
    actions:
      - {activate: Barkhide Mauler}
      - {discard: [Lay Waste, Shock]}
  expect:
    observe: [Alice.graveyard, "Alice.exile[Lay Waste]"]
    outcomes: [[2, 1]]

- name: sarcophagus-casts-and-exiles
  why: A spell with cycling is cast from the graveyard, and does not go back.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Abandoned Sarcophagus], graveyard: [Lay Waste]}
      Bob: {battlefield: [Forest]}
    actions:
      - {cast: Lay Waste, from: graveyard}
  expect:
    observe: [Alice.exile, Bob.graveyard]
    outcomes: [[1, 1]]

- name: ashiok-pays-with-cards
  why: Each payment of life exiles a card while there is one; the next costs life.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ["Ashiok, Wicked Manipulator", 2 Mana Confluence], library: [Forest]}
      Bob: {}
    actions:
      - {tap: Mana Confluence, chosen: G}
      - {tap: Mana Confluence, chosen: G}
  expect:
    observe: [Alice.life, Alice.exile]
    outcomes: [[19, 1]]

- name: ashiok-and-phyrexian-mana
  why: Life for a Phyrexian symbol is paid too, but life that is simply lost is not.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ["Ashiok, Wicked Manipulator"]}
      Bob: {}
    actions:
      - {cast: Gut Shot, targets: [Bob], pay: true}
      - {lose: 3}
  expect:
    observe: [Alice.life, Alice.exile]
    outcomes: [[17, 2]]

- name: breathstealers-crypt
  why: The land is kept for nothing; the creature costs 3 life or is discarded.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Breathstealer's Crypt], library: [Forest, Grizzly Bears, Island]}
      Bob: {}
    actions:
      - {draw: 2}
  expect:
    observe: [Alice.life, Alice.hand, Alice.graveyard]
    outcomes: [[17, 2, 0], [20, 1, 1]]

- name: deification
  why: The chosen type keeps one loyalty counter, and another type does not.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Deification, chosen: Jace}, Jace Beleren, Ajani Goldmane, Grizzly Bears]}
      Bob: {}
    actions:
      - {damage: 5, source: Lava Axe, by: Bob, to: [Jace Beleren, Ajani Goldmane]}
  expect:
    observe: ["Alice.battlefield[Jace Beleren].counters[loyalty]", Alice.graveyard]
    outcomes: [[1, 1]]

- name: deification-as-it-enters
  why: Only the right choice saves Jace, and less than lethal damage is taken in full.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Jace Beleren, Grizzly Bears]}
      Bob: {}
    actions:
      - {enter: Deification}
      - {damage: 1, source: Lava Axe, to: Jace Beleren}
      - {damage: 2, source: Lava Axe, to: Jace Beleren}
  expect:
    observe: ["Alice.battlefield[Jace Beleren].counters[loyalty]"]
    outcomes: [[1], [null]]

- name: eelectrocute-after-a-six
  why: A stated 6 opens the graveyard, and the spell is then exiled.
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [Eelectrocute], this_turn: {rolled: [2, 6]}}
      Bob: {}
    actions:
      - {cast: Eelectrocute, from: graveyard, targets: [Bob]}
  expect:
    observe: [Bob.life, Alice.exile]
    outcomes: [[18, 1]]

- name: eelectrocute-needs-a-six
  why: Of the results of a real roll, only the 6 lets it be cast.
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [Eelectrocute], battlefield: [Component Pouch]}
      Bob: {}
    actions:
      - {activate: Component Pouch, ability: 2}
      - {cast: Eelectrocute, from: graveyard, targets: [Bob]}
  expect:
    observe: [Bob.life, "Alice.battlefield[Component Pouch].counters[component]"]
    outcomes: [[18, 1]]

- name: fasting
  why: Either the step is skipped for 2 life, or the draw destroys the enchantment.
  ask: outcomes
  board:
    step: upkeep
    players:
      Alice: {battlefield: [Fasting]}
      Bob: {}
    actions:
      - {advance: begin-combat}
  expect:
    observe: [Alice.life, Alice.hand, Alice.graveyard]
    outcomes: [[22, 0, 0], [20, 1, 1]]

- name: fasting-with-another-skip
  why: The player may pick this skip over the mandatory one (616.1), and here says so.
  ask: outcomes
  board:
    step: upkeep
    players:
      Alice: {battlefield: [Fasting, Necropotence]}
      Bob: {}
    actions:
      - {advance: main1, may: true}
  expect:
    observe: [Alice.life, Alice.hand]
    outcomes: [[22, 0]]

- name: time-vault
  why: To untap it costs the turn, which passes back to Bob.
  ask: outcomes
  board:
    active: Bob
    step: end
    players:
      Alice: {battlefield: [{card: Time Vault, tapped: true}]}
      Bob: {}
    actions:
      - {advance: main1}
  expect:
    observe: ["Alice.battlefield[Time Vault].tapped", Alice.hand, Bob.hand]
    outcomes: [[true, 1, 0], [false, 0, 1]]

- name: time-vault-declined
  why: With the option refused, the turn is taken.
  ask: outcomes
  board:
    active: Bob
    step: end
    players:
      Alice: {battlefield: [{card: Time Vault, tapped: true}]}
      Bob: {}
    actions:
      - {advance: main1, may: false}
  expect:
    observe: ["Alice.battlefield[Time Vault].tapped", Alice.hand]
    outcomes: [[true, 1]]

- name: finale-of-promise
  why: With X at 10, each spell that is cast happens three times, and is exiled.
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [Sacred Nectar, Riot Control]}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
      - {cast: Finale of Promise, x: 10, targets: [Riot Control, Sacred Nectar], may: true}
  expect:
    observe: [Alice.life, Alice.exile]
    outcomes: [[35, 2]]

- name: firestorm-phoenix-waits
  why: It comes back to the hand, and cannot be cast this turn.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Firestorm Phoenix]}
      Bob: {}
    actions:
      - {destroy: Firestorm Phoenix}
      - {cast: Firestorm Phoenix}
  expect:
    illegal: 2

- name: firestorm-phoenix-next-turn
  why: Its owner's next turn lifts the ban.
  ask: outcomes
  board:
    active: Bob
    step: end
    players:
      Alice: {battlefield: [Firestorm Phoenix]}
      Bob: {}
    actions:
      - {destroy: Firestorm Phoenix}
      - {advance: main1}
      - {cast: Firestorm Phoenix, by: Alice}
  expect:
    observe: [Alice.battlefield, Alice.graveyard]
    outcomes: [[1, 0]]

- name: firestorm-phoenix-as-a-land
  why: A land that died as a copy of it cannot be played either.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Dryad Arbor, copy_of: Firestorm Phoenix, id: arbor}]}
      Bob: {}
    actions:
      - {destroy: arbor}
      - {play: arbor}
  expect:
    illegal: 2

- name: freyalises-winds
  why: The counters go in place of the untap; an effect untaps as usual.
  ask: outcomes
  board:
    active: Bob
    step: end
    players:
      Alice: {battlefield: [Freyalise's Winds, {card: Forest, tapped: true, counters: {wind: 2}}, {card: Island, tapped: true, counters: {wind: 1}}]}
      Bob: {}
    actions:
      - {untap: Island}
      - {advance: upkeep}
  expect:
    observe: ["Alice.battlefield[Forest].tapped", "Alice.battlefield[Forest].counters[wind]", "Alice.battlefield[Island].tapped"]
    outcomes: [[true, 0, false]]

- name: glimpse-the-cosmos
  why: With a Giant, one Island pays for it from the graveyard.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Hill Giant, Island], graveyard: [Glimpse the Cosmos], library: [Forest]}
      Bob: {}
    actions:
      - {cast: Glimpse the Cosmos, from: graveyard, pay: true}
  expect:
    observe: [Alice.exile, Alice.hand]
    outcomes: [[1, 1]]

- name: glimpse-the-cosmos-price
  why: The same price answers `pay`.
  ask: pay
  args: [Glimpse the Cosmos]
  board:
    players:
      Alice: {battlefield: [Hill Giant, Island], graveyard: [Glimpse the Cosmos]}
      Bob: {}
  expect:
    payable: true

- name: guile
  why: The spell is exiled, not countered, and Alice may cast it.
  ask: outcomes
  board:
    active: Bob
    players:
      Alice: {battlefield: [Guile, "Baral, Chief of Compliance"]}
      Bob: {}
    actions:
      - {cast: Grizzly Bears, hold: true}
      - {cast: Counterspell, by: Alice}
  expect:
    observe: [Alice.battlefield, Bob.exile, Bob.graveyard, Alice.library]
    outcomes: [[3, 0, 0, 60], [2, 1, 0, 60]]

- name: guile-and-an-opponents-counter
  why: Bob's counterspell works as usual, and sets off his trigger.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Guile]}
      Bob: {battlefield: ["Baral, Chief of Compliance"]}
    actions:
      - {cast: Grizzly Bears, hold: true}
      - {cast: Counterspell, by: Bob, may: true}
  expect:
    observe: [Alice.graveyard, Bob.library]
    outcomes: [[1, 59]]

- name: invoke-calamity
  why: Mana values 2 and 5 are too much together, so at most one is cast.
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [Sacred Nectar], hand: [Tidings]}
      Bob: {}
    actions:
      - {cast: Invoke Calamity}
  expect:
    observe: [Alice.life, Alice.library, Alice.exile]
    outcomes: [[20, 60, 1], [24, 60, 2], [20, 56, 2]]

- name: invoke-calamity-twice
  why: Mana values 2 and 3 fit.
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [Sacred Nectar], hand: [Divination]}
      Bob: {}
    actions:
      - {cast: Invoke Calamity, may: true}
  expect:
    observe: [Alice.life, Alice.library, Alice.exile]
    outcomes: [[24, 58, 3]]

- name: land-equilibrium
  why: Bob may give up the new land itself, and its trigger still happens.
  ask: outcomes
  board:
    active: Bob
    players:
      Alice: {battlefield: [Land Equilibrium, Island]}
      Bob: {battlefield: [Forest]}
    actions:
      - {play: Radiant Fountain}
  expect:
    observe: ["Bob.battlefield[Forest]", Bob.graveyard, Bob.life]
    outcomes: [[1, 1, 22], [0, 1, 22]]

- name: land-equilibrium-when-behind
  why: With fewer lands beforehand, Bob keeps it.
  ask: outcomes
  board:
    active: Bob
    players:
      Alice: {battlefield: [Land Equilibrium, 2 Island]}
      Bob: {battlefield: [Forest]}
    actions:
      - {play: Swamp}
  expect:
    observe: [Bob.battlefield]
    outcomes: [[2]]

- name: maestros-ascendancy
  why: The spell costs a creature too, and is exiled.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Maestros Ascendancy, Grizzly Bears], graveyard: [Sacred Nectar]}
      Bob: {}
    actions:
      - {cast: Sacred Nectar, from: graveyard}
  expect:
    observe: [Alice.life, Alice.exile, "Alice.graveyard[Grizzly Bears]"]
    outcomes: [[24, 1, 1]]

- name: mavinda
  why: One Forest pays only if the spell is aimed at Alice's own creature.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ["Mavinda, Students' Advocate", Forest], graveyard: [Giant Growth]}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
      - {activate: "Mavinda, Students' Advocate"}
      - {cast: Giant Growth, from: graveyard, pay: true}
  expect:
    observe: ["Alice.battlefield[Mavinda, Students' Advocate].power", Alice.exile]
    outcomes: [[5, 1]]

- name: mavinda-surcharge
  why: Otherwise it takes nine lands.
  ask: pay
  args: [Sacred Nectar]
  board:
    players:
      Alice: {battlefield: ["Mavinda, Students' Advocate", 9 Plains], graveyard: [Sacred Nectar]}
      Bob: {}
    actions:
      - {activate: "Mavinda, Students' Advocate"}
  expect:
    payable: false

- name: ogre-battlecaster
  why: Two more red mana cast the spell, whose mana value pumps the Ogre.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Ogre Battlecaster, 2 Plains, 2 Mountain], graveyard: [Sacred Nectar]}
      Bob: {}
    actions:
      - {attack: {Ogre Battlecaster: Bob}}
  expect:
    observe: [Alice.life, Alice.exile, "Alice.battlefield[Ogre Battlecaster].power"]
    outcomes: [[20, 0, 3], [24, 1, 5]]

- name: ogre-battlecaster-with-an-alternative-cost
  why: The surcharge is added to an alternative cost as well (118.9d).
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Ogre Battlecaster, 2 Mountain], graveyard: [Fireblast]}
      Bob: {}
    actions:
      - {attack: {Ogre Battlecaster: Bob}, may: true}
  expect:
    observe: ["Alice.graveyard[Mountain]", Alice.exile]
    outcomes: [[2, 1]]

- name: parallel-thoughts
  why: The library goes to the pile, from which a draw may take either card.
  ask: outcomes
  board:
    players:
      Alice: {library: [Forest, Island]}
      Bob: {}
    actions:
      - {enter: Parallel Thoughts}
      - {draw: 1, may: true}
  expect:
    observe: ["Alice.hand[Forest]", "Alice.hand[Island]", Alice.exile]
    outcomes: [[1, 0, 1], [0, 1, 1]]

- name: primeval-spawn-not-cast
  why: Put onto the battlefield, it is exiled.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
      - {enter: Primeval Spawn}
  expect:
    observe: [Alice.battlefield, Alice.exile]
    outcomes: [[0, 1]]

- name: primeval-spawn-free-or-paid
  why: It stays only if mana was spent.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Omniscience]}
      Bob: {}
    actions:
      - {cast: Primeval Spawn}
  expect:
    observe: [Alice.battlefield, Alice.exile]
    outcomes: [[1, 1], [2, 0]]

- name: runesword
  why: The blocker cannot regenerate and is exiled, and the sword goes with its bearer.
  ask: outcomes
  board:
    step: declare-blockers
    players:
      Alice: {battlefield: [Runesword, {card: Raging Goblin, attacking: Bob}]}
      Bob: {battlefield: [{card: Drudge Skeletons, blocking: Raging Goblin}]}
    actions:
      - {activate: Drudge Skeletons}
      - {activate: Runesword}
      - {advance: main2}
  expect:
    observe: [Bob.exile, Alice.graveyard]
    outcomes: [[1, 2]]

- name: runesword-after-the-damage
  why: Damage from before the activation does not stop regeneration.
  ask: outcomes
  board:
    step: declare-blockers
    players:
      Alice: {battlefield: [Runesword, {card: Raging Goblin, attacking: Bob}]}
      Bob: {battlefield: [Uthden Troll]}
    actions:
      - {damage: 1, source: Raging Goblin, to: Uthden Troll}
      - {activate: Runesword}
      - {activate: Uthden Troll}
      - {destroy: Uthden Troll}
  expect:
    observe: [Bob.battlefield]
    outcomes: [[1]]

- name: shared-fate
  why: Bob's draw exiles a card of Alice's.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Shared Fate]}
      Bob: {}
    actions:
      - {draw: 1, to: Bob}
  expect:
    observe: [Alice.exile, Bob.hand, Bob.library]
    outcomes: [[1, 0, 60]]

- name: soul-echo
  why: If Bob so chooses, damage takes counters, however few are left.
  ask: outcomes
  board:
    step: untap
    players:
      Alice: {battlefield: [{card: Soul Echo, counters: {echo: 2}}]}
      Bob: {}
    actions:
      - {advance: upkeep}
      - {damage: 3, source: Lightning Bolt, to: Alice}
  expect:
    observe: [Alice.life, "Alice.battlefield[Soul Echo].counters[echo]"]
    outcomes: [[17, 2], [20, 0]]

- name: eighth-doctor-spell
  why: The artifact comes back once, and is exiled when it would leave.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [The Eighth Doctor], graveyard: [Sol Ring]}
      Bob: {}
    actions:
      - {cast: Sol Ring, from: graveyard}
      - {move: Sol Ring, to: hand}
  expect:
    observe: [Alice.exile, Alice.hand]
    outcomes: [[1, 0]]

- name: eighth-doctor-once
  why: A land uses up the same permission.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [The Eighth Doctor], graveyard: [Sol Ring, Ancient Den]}
      Bob: {}
    actions:
      - {play: Ancient Den, from: graveyard}
      - {cast: Sol Ring, from: graveyard}
  expect:
    illegal: 2

- name: serra-paragon-or-crucible
  why: The land gains the ability only if it was played by the Angel's permission.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Serra Paragon, Crucible of Worlds], graveyard: [Forest]}
      Bob: {}
    actions:
      - {play: Forest, from: graveyard}
      - {destroy: Forest}
  expect:
    observe: [Alice.life, Alice.exile]
    outcomes: [[20, 0], [22, 1]]

- name: twinning-staff-and-storm
  why: Two copies by storm become three, not four.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Twinning Staff], this_turn: {cast: [Opt, Shock]}}
      Bob: {}
    actions:
      - {cast: Weather the Storm}
  expect:
    observe: [Alice.life]
    outcomes: [[32]]

- name: twinning-staff-own-ability
  why: Its own copy is doubled, and each copy may be aimed anew.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Twinning Staff]}
      Bob: {}
    actions:
      - {cast: Lava Spike, targets: [Bob], hold: true}
      - {activate: Twinning Staff}
  expect:
    observe: [Alice.life, Bob.life]
    outcomes: [[20, 11], [17, 14], [14, 17]]

- name: twinning-staff-with-fixed-targets
  why: Only the additional copy can be aimed anew, and it may resolve before or after the other.
  ask: outcomes
  board:
    cards: [{name: Maker, type_line: Artifact, oracle_text: "{T}: Copy target sorcery spell."}]
    players:
      Alice: {life: 3, battlefield: [Twinning Staff, Maker]}
      Bob: {life: 3}
    actions:
      - {cast: Lava Spike, targets: [Bob], hold: true}
      - {activate: Maker}
  expect:
    observe: [Alice.in_game, Bob.in_game]
    outcomes: [[true, false], [false, true]]

- name: unpredictable-cyclone
  why: Cycling a creature digs to a creature, which may be cast.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Unpredictable Cyclone], hand: [Barkhide Mauler], library: [Forest, Grizzly Bears, Island]}
      Bob: {}
    actions:
      - {activate: Barkhide Mauler}
  expect:
    observe: [Alice.battlefield, Alice.hand, Alice.library]
    outcomes: [[2, 0, 2], [1, 0, 3]]

- name: unpredictable-cyclone-from-the-stack
  why: The same for an ability that the board lists; a land's cycling draws as usual.
  ask: outcomes
  board:
    stack: [{source: Barkhide Mauler, ability: 1, by: Alice}]
    players:
      Alice: {battlefield: [Unpredictable Cyclone], graveyard: [Barkhide Mauler], hand: [Tranquil Thicket], library: [Forest, Grizzly Bears]}
      Bob: {}
    actions:
      - {activate: Tranquil Thicket, may: true}
  expect:
    observe: [Alice.battlefield, "Alice.hand[Forest]"]
    outcomes: [[2, 1]]

- name: the-great-work
  why: The last chapter opens Bob's graveyard too, and Urabrask returns.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: The Great Work, counters: {lore: 2}, id: Urabrask}]}
      Bob: {graveyard: [Sacred Nectar]}
    actions:
      - {counters: {lore: 1}, to: Urabrask}
      - {cast: Bob's Sacred Nectar, from: graveyard}
  expect:
    observe: [Alice.life, Bob.exile, "Alice.battlefield[Urabrask]"]
    outcomes: [[24, 1, 1]]

- name: desolation
  why: Only Alice tapped a land, and giving up the Plains hurts.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Desolation, Plains, Forest]}
      Bob: {battlefield: [Plains, Sol Ring]}
    actions:
      - {tap: Forest}
      - {tap: Sol Ring}
      - {advance: end}
  expect:
    observe: [Alice.life, "Alice.graveyard[Plains]", Bob.graveyard]
    outcomes: [[18, 1, 0], [20, 0, 0]]

- name: desolation-after-a-payment
  why: Lands tapped to pay for it count (ruling), and so do those that the board tells of.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [3 Swamp]}
      Bob: {battlefield: [Plains], this_turn: {tapped_land: true}}
    actions:
      - {cast: Desolation, pay: true}
      - {advance: end}
  expect:
    observe: [Alice.graveyard, Bob.graveyard, Bob.life]
    outcomes: [[1, 1, 18]]

- name: piracy-tap
  why: Alice takes the mana of Bob's land, and its damage.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Ancient Tomb]}
    actions:
      - {cast: Piracy}
      - {tap: Ancient Tomb, by: Alice}
  expect:
    observe: [Alice.pool, Alice.life, Bob.pool]
    outcomes: [["{C}{C}", 18, ""]]

- name: piracy-pays-for-a-spell
  why: Bob's lands pay for her spell.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Forest, Ancient Ziggurat]}
    actions:
      - {cast: Piracy}
      - {cast: Grizzly Bears, pay: true}
  expect:
    observe: [Alice.battlefield, Bob.battlefield.tapped, Bob.pool]
    outcomes: [[1, [true, true], ""]]

- name: piracy-not-for-abilities
  why: They do not pay for an ability.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Shivan Dragon]}
      Bob: {battlefield: [Mountain]}
    actions:
      - {cast: Piracy}
      - {activate: Shivan Dragon, pay: true}
  expect:
    illegal: 2

- name: piracy-mana
  why: The question `mana` counts them.
  ask: mana
  board:
    players:
      Alice: {battlefield: [Island]}
      Bob: {battlefield: [2 Forest, Sol Ring]}
    actions:
      - {cast: Piracy}
  expect:
    pools: ["{U}{G}{G}"]

- name: alchemists-gambit
  why: In the extra turn protection prevents nothing, and its end loses the game.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Kor Firewalker]}
    actions:
      - {cast: Alchemist's Gambit, with: []}
      - {advance: upkeep}
      - {damage: 3, source: Lightning Bolt, to: Kor Firewalker}
      - {advance: end}
  expect:
    observe: [Bob.graveyard, Alice.in_game]
    outcomes: [[1, false]]

- name: alchemists-gambit-cleaved
  why: With cleave there is no loss.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
      - {cast: Alchemist's Gambit, with: [cleave]}
      - {advance: upkeep}
      - {advance: end}
  expect:
    observe: [Alice.hand, Alice.in_game]
    outcomes: [[1, true]]

- name: chromatic-armor
  why: One land pays for the first change, after which only the new colour is stopped.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Wall of Stone, Plains, {card: Chromatic Armor, attached_to: Wall of Stone, chosen: R, counters: {sleight: 1}}]}
      Bob: {}
    actions:
      - {activate: Chromatic Armor, chosen: G, pay: true}
      - {damage: 3, source: Lightning Bolt, to: Wall of Stone}
      - {damage: 1, source: Hornet Sting, to: Wall of Stone}
  expect:
    observe: ["Alice.battlefield[Wall of Stone].damage", "Alice.battlefield[Plains].tapped"]
    outcomes: [[3, true]]

- name: sacred-boon
  why: The shield takes 1 and then 2, and one trigger gives the three counters.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Wall of Stone, Winding Constrictor]}
      Bob: {}
    actions:
      - {cast: Sacred Boon, targets: [Wall of Stone]}
      - {damage: 1, source: Lightning Bolt, to: Wall of Stone}
      - {damage: 3, source: Lightning Bolt, to: Wall of Stone}
      - {advance: end}
  expect:
    observe: ["Alice.battlefield[Wall of Stone].toughness", "Alice.battlefield[Wall of Stone].damage"]
    outcomes: [[12, 1]]

- name: scars-of-the-veteran
  why: Only what was prevented becomes counters.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears]}
      Bob: {}
    actions:
      - {cast: Scars of the Veteran, targets: [Grizzly Bears]}
      - {damage: 3, source: Lightning Bolt, to: Grizzly Bears}
      - {advance: end}
  expect:
    observe: ["Alice.battlefield[Grizzly Bears].toughness"]
    outcomes: [[5]]

- name: selfless-squire-in-combat
  why: One effect prevents two attackers' damage, and that is one trigger (615.13).
  ask: outcomes
  board:
    active: Bob
    step: declare-blockers
    players:
      Alice: {battlefield: [Hardened Scales]}
      Bob: {battlefield: [{card: Grizzly Bears, attacking: Alice}, {card: Hill Giant, attacking: Alice}]}
    actions:
      - {cast: Selfless Squire, by: Alice}
      - {advance: main2}
  expect:
    observe: [Alice.life, "Alice.battlefield[Selfless Squire].power"]
    outcomes: [[20, 7]]

- name: selfless-squire-and-other-effects
  why: Each copy of an effect, and a shield, is a trigger of its own (ruling).
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Selfless Squire, Hardened Scales, 2 Urza's Armor, Samite Healer]}
      Bob: {}
    actions:
      - {activate: Samite Healer, targets: [Alice]}
      - {damage: 5, source: Lava Axe, to: Alice}
  expect:
    observe: [Alice.life, "Alice.battlefield[Selfless Squire].power"]
    outcomes: [[18, 7]]

- name: telekinesis
  why: The creature misses two untap steps.
  ask: outcomes
  board:
    step: end
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
      - {cast: Telekinesis, targets: [Grizzly Bears]}
      - {repeat: 3, actions: [{advance: upkeep}]}
  expect:
    observe: ["Bob.battlefield[Grizzly Bears].tapped"]
    outcomes: [[true]]

- name: telekinesis-wears-off
  why: It untaps in the third.
  ask: outcomes
  board:
    step: end
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
      - {cast: Telekinesis}
      - {repeat: 5, actions: [{advance: upkeep}]}
  expect:
    observe: ["Bob.battlefield[Grizzly Bears].tapped"]
    outcomes: [[false]]

- name: bloatfly-swarm-and-radiation
  why: Of the three cards that the rad counters mill, two are no lands (728.1).
  ask: outcomes
  board:
    step: draw
    players:
      Alice: {battlefield: [{card: Bloatfly Swarm, counters: {+1/+1: 5}}], library: [Shock, Forest, Opt, Island]}
      Bob: {}
    actions:
      - {damage: 3, source: Lightning Bolt, to: Bloatfly Swarm}
      - {advance: main2}
  expect:
    observe: ["Alice.battlefield[Bloatfly Swarm].power", Alice.life, "Alice.counters[rad]", Alice.graveyard, "Bob.counters[rad]"]
    outcomes: [[2, 18, 1, 3, 3]]

- name: twinning-staff-among-several-copies
  why: Where the additional copy goes among two with fixed targets is not tried.
  ask: outcomes
  board:
    cards: [{name: Maker, type_line: Artifact, oracle_text: "{T}: Copy target sorcery spell twice."}]
    players:
      Alice: {battlefield: [Twinning Staff, Maker]}
      Bob: {}
    actions:
      - {cast: Lava Spike, targets: [Bob], hold: true}
      - {activate: Maker}
  expect:
    complete: false

- name: sacred-boon-with-its-trigger-on-the-stack
  why: Damage that is prevented in response is not added up.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Wall of Stone]}
      Bob: {}
    actions:
      - {cast: Sacred Boon, targets: [Wall of Stone]}
      - {advance: end, hold: true}
      - {damage: 1, source: Lightning Bolt, to: Wall of Stone}
  expect:
    complete: false

- name: breathstealers-crypt-and-another-replacement
  why: Which card counts as drawn is declined.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Breathstealer's Crypt, Thought Reflection], library: [Grizzly Bears, Hill Giant, Forest]}
      Bob: {}
    actions:
      - {draw: 1}
  expect:
    complete: false

- name: land-equilibrium-and-another-players-effect
  why: Who puts the land there is not kept.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Land Equilibrium]}
      Bob: {battlefield: [Grizzly Bears], library: [Forest]}
    actions:
      - {cast: Path to Exile, may: true}
  expect:
    complete: false
