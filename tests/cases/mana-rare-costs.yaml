# Alternative costs, and rarer costs and mana abilities. The expected answers are model-labelled.
- name: alternative-cost-needs-no-mana
  source: CR 118.9
  why: One life and the other blue card pay for it.
  ask: pay
  args: [Force of Will]
  board:
    players:
      Alice:
        hand: [Force of Will, Brainstorm]
      Bob: {}
  expect: {payable: true}

- name: alternative-cost-cannot-exile-itself
  source: CR 601.2a
  why: The spell has left the hand, and four lands are too few.
  ask: pay
  args: [Force of Will]
  board:
    players:
      Alice:
        battlefield: [4 Island]
        hand: [Force of Will]
      Bob: {}
  expect: {payable: false}

- name: alternative-cost-is-taxed
  source: CR 118.9d
  why: An increase applies to an alternative cost.
  ask: pay
  args: [Force of Will]
  board:
    players:
      Alice:
        hand: [Force of Will, Brainstorm]
      Bob:
        battlefield: ['Thalia, Guardian of Thraben']
  expect: {payable: false}

- name: island-pays-the-tax-and-returns
  source: CR 601.2g
  why: The Island is tapped for mana before it is returned.
  ask: pay
  args: [Daze]
  board:
    players:
      Alice:
        battlefield: [Island]
      Bob:
        battlefield: ['Thalia, Guardian of Thraben']
  expect: {payable: true}

- name: free-spell-under-trinisphere
  source: CR 601.2f
  why: A free spell costs three.
  ask: pay
  args: [Craterhoof Behemoth]
  board:
    players:
      Alice:
        battlefield: [Omniscience, 3 Island]
      Bob:
        battlefield: [Trinisphere]
  expect: {payable: true}

- name: free-spell-one-short
  source: CR 601.2f
  why: A free spell costs three.
  ask: pay
  args: [Craterhoof Behemoth]
  board:
    players:
      Alice:
        battlefield: [Omniscience, 2 Island]
      Bob:
        battlefield: [Trinisphere]
  expect: {payable: false}

- name: evoke-is-a-way
  source: CR 702.74a
  why: The evoke cost is three mana.
  ask: pay
  args: [Mulldrifter]
  board:
    players:
      Alice:
        battlefield: [3 Island]
      Bob: {}
  expect: {payable: true}

- name: either-half-of-a-split-card
  source: CR 709.3
  why: The second half is blue.
  ask: pay
  args: [Fire // Ice]
  board:
    players:
      Alice:
        battlefield: [2 Island]
      Bob: {}
  expect: {payable: true}

- name: haste-from-spent-mana
  source: CR 400.7a
  why: The permanent keeps the haste that the spell was given.
  ask: outcomes
  board:
    players:
      Alice:
        battlefield: [Hall of the Bandit Lord, Forest]
      Bob: {}
    actions:
    - {cast: Devoted Druid, pay: true}
    - {tap: Devoted Druid}
  expect:
    observe: [Alice.pool, Alice.life]
    outcomes:
    - ['{G}', 17]

- name: palace-counts-this-cast
  source: CR 903.8
  why: The white must come from the Palace, and this is the first cast.
  ask: outcomes
  board:
    players:
      Alice:
        battlefield: [Opal Palace, Forest]
        command: [Jasmine Boreal]
        pool: '{G}{G}{G}{G}'
      Bob: {}
    actions:
    - {cast: Jasmine Boreal, pay: true}
  expect:
    observe: ['Alice.battlefield[Jasmine Boreal].counters[+1/+1]']
    outcomes:
    - [1]

- name: exerted-stays-tapped
  source: CR 701.43a
  why: It misses Alice's next untap step.
  ask: outcomes
  board:
    players:
      Alice:
        battlefield: [Oasis Ritualist]
      Bob: {}
    actions:
    - {tap: Oasis Ritualist, ability: 2}
    - {advance: upkeep}
    - {advance: upkeep}
  expect:
    observe: ['Alice.battlefield[Oasis Ritualist].tapped']
    outcomes:
    - [true]

- name: exerting-pays
  source: CR 701.43a
  why: Exerting is always possible.
  ask: pay
  args: [UU]
  board:
    players:
      Alice:
        battlefield: [Oasis Ritualist]
      Bob: {}
  expect: {payable: true}

- name: adnate-sacrifices-itself
  source: CR 602.2b
  why: It is the only black or artifact creature.
  ask: mana
  board:
    players:
      Alice:
        battlefield: [Soldevi Adnate, Grizzly Bears]
      Bob: {}
  expect:
    pools: ['{B}{B}']

- name: metalworker-reveals-any-number
  source: CR 107.1c
  why: Any number includes none.
  ask: orderings
  board:
    players:
      Alice:
        battlefield: [Metalworker]
        hand: [Sol Ring, Ornithopter, Forest]
      Bob: {}
    actions:
    - {tap: Metalworker}
  expect:
    observe: [Alice.pool]
    outcomes:
    - ['']
    - ['{C}{C}']
    - ['{C}{C}{C}{C}']

- name: metalworker-with-no-artifacts
  source: CR 106.7
  why: Nothing could be revealed.
  ask: could-produce
  args: [Metalworker]
  board:
    players:
      Alice:
        battlefield: [Metalworker]
      Bob: {}
  expect:
    types: []

- name: chosen-player-is-the-payer
  source: CR 605.1a
  why: Choosing a player is not targeting.
  ask: mana
  board:
    players:
      Alice:
        battlefield: [Victory Chimes, Yurlok of Scorch Thrash]
      Bob: {}
  expect:
    pools: ['{C}', '{B}{R}{G}']

- name: cube-doubles-what-is-left
  source: CR 701.10f
  why: The Cube is tapped for mana, so what it adds is doubled.
  ask: orderings
  board:
    players:
      Alice:
        battlefield: [Doubling Cube, Mana Reflection]
        pool: '{G}{U}'
      Bob: {}
    actions:
    - {tap: Doubling Cube}
  expect:
    observe: [Alice.pool]
    outcomes:
    - ['{U}{U}{U}{G}{G}{G}']

- name: cube-leaves-pools-open
  source: CR 701.10f
  why: The search does not follow an ability that reads the pool.
  ask: mana
  board:
    players:
      Alice:
        battlefield: [Doubling Cube, 7 Forest]
      Bob: {}
  expect: {complete: false}

- name: dawn-white-pays-anything
  source: CR 609.4b
  why: The land is a Plains.
  ask: pay
  args: [Lightning Bolt]
  board:
    players:
      Alice:
        battlefield: [Celestial Dawn, Forest]
      Bob: {}
  expect: {payable: true}

- name: dawn-other-mana-is-colourless
  source: CR 609.4b
  why: Green may be spent only as colourless.
  ask: pay
  args: [G]
  board:
    players:
      Alice:
        battlefield: [Celestial Dawn, Llanowar Elves]
      Bob: {}
  expect: {payable: false}

- name: spell-refuses-mana
  source: CR 601.2h
  why: One creature cannot pay both hybrid symbols.
  ask: pay
  args: ['Hogaak, Arisen Necropolis']
  board:
    players:
      Alice:
        battlefield: [7 Swamp, Grizzly Bears]
        graveyard: [6 Forest]
      Bob: {}
  expect: {payable: false}

- name: spell-paid-without-mana
  source: CR 702.51a
  why: Convoke and delve are not mana.
  ask: pay
  args: ['Hogaak, Arisen Necropolis']
  board:
    players:
      Alice:
        battlefield: [2 Grizzly Bears]
        graveyard: [5 Forest]
      Bob: {}
  expect: {payable: true}

- name: life-for-black-symbols
  source: CR 119.4
  why: Four symbols take eight life.
  ask: pay
  args: [Phyrexian Obliterator]
  board:
    players:
      Alice:
        battlefield: ['K''rrik, Son of Yawgmoth']
        life: 8
      Bob: {}
  expect: {payable: true}

- name: life-for-black-symbols-only
  source: CR 107.4b
  why: Life does not pay generic mana.
  ask: pay
  args: [Hymn to Tourach, Sol Ring]
  board:
    players:
      Alice:
        battlefield: ['K''rrik, Son of Yawgmoth']
      Bob: {}
  expect: {payable: false}

- name: no-life-or-treasures-for-mana
  source: CR 101.2
  why: Only a land may be sacrificed, and no life paid.
  ask: mana
  board:
    players:
      Alice:
        battlefield:
        - Mana Confluence
        - {card: Treasure, token: true}
        - Crystal Vein
      Bob:
        battlefield: ['Yasharn, Implacable Earth']
  expect:
    pools: ['{C}{C}']

- name: no-life-for-phyrexian-mana
  source: CR 107.4f
  why: The life cannot be paid.
  ask: pay
  args: [Gitaxian Probe]
  board:
    players:
      Alice:
        battlefield: [Forest]
      Bob:
        battlefield: [Angel of Jubilation]
  expect: {payable: false}

- name: fetch-land-is-stopped
  source: CR 101.2
  why: Its cost includes life.
  ask: taps
  args: [Polluted Delta]
  board:
    players:
      Alice:
        battlefield: [Polluted Delta]
      Bob:
        battlefield: [Angel of Jubilation]
  expect:
    legal: []

- name: shock-land-is-not-stopped
  source: CR 614.12a
  why: That life pays for no spell or ability.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob:
        battlefield: [Angel of Jubilation]
    actions:
    - {play: Steam Vents}
  expect:
    observe: [Alice.life]
    outcomes:
    - [18]
    - [20]

- name: only-on-own-turns
  source: CR 602.5
  why: Mana abilities are not excepted.
  ask: taps
  args: [Forest]
  board:
    players:
      Alice:
        battlefield: [Forest]
      Bob:
        battlefield: [City of Solitude]
    active: Bob
  expect:
    legal: []

- name: off-turn-tax
  source: CR 601.2f
  why: It costs four on Bob's turn.
  ask: pay
  args: [Lightning Bolt, --player, Alice]
  board:
    players:
      Alice:
        battlefield: [3 Mountain]
      Bob:
        battlefield: [Defense Grid]
    active: Bob
  expect: {payable: false}

- name: unknown-sequel-spares-the-mana
  source: CR 603.7
  why: What happens later changes no pool.
  ask: mana
  board:
    players:
      Alice:
        battlefield: [Undiscovered Paradise]
      Bob: {}
  expect:
    pools: ['{W}', '{U}', '{B}', '{R}', '{G}']

- name: unknown-sequel-is-not-played
  source: CR 603.7
  why: The return is not modelled.
  ask: outcomes
  board:
    players:
      Alice:
        battlefield: [Undiscovered Paradise]
      Bob: {}
    actions:
    - {tap: Undiscovered Paradise}
  expect: {complete: false}

- name: unknown-limit-spares-the-type
  source: CR 106.6
  why: A restriction does not change the type.
  ask: could-produce
  args: [Reflecting Pool]
  board:
    players:
      Alice:
        battlefield: [Reflecting Pool, Brotherhood Headquarters]
      Bob: {}
  expect:
    types: [W, U, B, R, G, C]

- name: unknown-limit-leaves-a-spell-open
  source: CR 106.6
  why: The restriction is not modelled.
  ask: pay
  args: [Opt]
  board:
    players:
      Alice:
        battlefield: [Font]
      Bob: {}
    cards:
    - {name: Font, type_line: Artifact, oracle_text: '{T}: Add {U}. Spend this mana only to cast a spell that rhymes with moon.'}
  expect: {complete: false}

- name: limited-mana-serves-either-of-two-uses
  source: CR 106.6
  why: An instant is one of them.
  ask: pay
  args: [Opt]
  board:
    players:
      Alice:
        battlefield: [Unblinking Observer]
      Bob: {}
  expect: {payable: true}

- name: counter-comes-before-the-mana
  source: CR 106.7
  why: The ability would first add a counter.
  ask: could-produce
  args: [Empowered Autogenerator]
  board:
    players:
      Alice:
        battlefield: [Empowered Autogenerator]
      Bob: {}
  expect:
    types: [W, U, B, R, G]

- name: slow-land-is-foreseen
  source: CR 502.3
  why: Staying tapped changes no pool.
  ask: mana
  board:
    players:
      Alice:
        battlefield: [Mogg Hollows]
      Bob: {}
  expect:
    pools: ['{R}', '{G}', '{C}']

- name: wasted-mana-either-side-of-a-filter
  source: CR 601.2g
  why: Either Signet can start the other with its spare colour.
  ask: outcomes
  board:
    players:
      Alice:
        battlefield: [Azorius Signet, Rakdos Signet]
        pool: '{G}'
      Bob: {}
    actions:
    - {cast: Tidehollow Sculler, pay: true}
  expect:
    observe: [Alice.pool]
    outcomes:
    - ['{U}']
    - ['{R}']

- name: only-mana-from-creatures
  source: CR 601.2h
  why: Both sources are creatures.
  ask: pay
  args: [Myr Superion]
  board:
    players:
      Alice:
        battlefield: [Llanowar Elves, Blood Pet]
      Bob: {}
  expect: {payable: true}

- name: land-mana-is-refused
  source: CR 601.2h
  why: Only one source is a creature.
  ask: pay
  args: [Myr Superion]
  board:
    players:
      Alice:
        battlefield: [Llanowar Elves, 3 Forest]
      Bob: {}
  expect: {payable: false}

- name: x-takes-black
  source: CR 601.2h
  why: It takes three black mana.
  ask: pay
  args: [Consume Spirit, --x, '2']
  board:
    players:
      Alice:
        battlefield: [2 Swamp, 4 Forest]
      Bob: {}
  expect: {payable: false}

- name: x-gets-black
  source: CR 601.2h
  why: It takes three black mana.
  ask: pay
  args: [Consume Spirit, --x, '2']
  board:
    players:
      Alice:
        battlefield: [3 Swamp, Forest]
      Bob: {}
  expect: {payable: true}

- name: trigger-sets-itself-off
  source: CR 605.1b
  why: The Sun is a land, so its own mana triggers it again.
  ask: mana
  board:
    players:
      Alice:
        battlefield:
        - Toph, the First Metalbender
        - {card: Caged Sun, chosen: G}
        - Forest
      Bob: {}
  expect: {unbounded: true}

- name: saga-keeps-its-first-chapter
  source: CR 714.2b
  why: With a lore counter, the Saga has gained its mana ability.
  ask: could-produce
  args: [Reflecting Pool]
  board:
    players:
      Alice:
        battlefield:
        - Reflecting Pool
        - card: Urza's Saga
          counters: {lore: 1}
      Bob: {}
  expect:
    types: [C]

- name: saga-before-its-first-chapter
  source: CR 106.7
  why: No chapter has given it a mana ability.
  ask: could-produce
  args: [Reflecting Pool]
  board:
    players:
      Alice:
        battlefield: [Reflecting Pool, Urza's Saga]
      Bob: {}
  expect:
    types: []

- name: granted-improvise
  source: CR 702.126a
  why: The three artifacts pay the generic part.
  ask: pay
  args: [Hill Giant]
  board:
    players:
      Alice:
        battlefield: [Inspiring Statuary, 2 Ornithopter, Mountain]
      Bob: {}
  expect: {payable: true}

- name: granted-improvise-skips-artifacts
  source: CR 702.126a
  why: Only nonartifact spells have it.
  ask: pay
  args: [Sol Ring]
  board:
    players:
      Alice:
        battlefield: [Inspiring Statuary]
      Bob: {}
  expect: {payable: false}

- name: cheaper-from-the-command-zone
  source: CR 113.6b
  why: The reduction works from there.
  ask: pay
  args: [Shivan Dragon]
  board:
    players:
      Alice:
        battlefield: [5 Mountain]
        command: [The Ur-Dragon]
      Bob: {}
  expect: {payable: true}

- name: unknown-other-cost-leaves-a-no-open
  source: CR 118.9
  why: The invented keyword is not modelled, and may be another cost.
  ask: pay
  args: [Marsh Wader]
  board:
    cards:
    - {name: Marsh Wader, mana_cost: "{4}{U}", type_line: Creature — Bird, power: "3", toughness: "4", oracle_text: "Wade {3}{U}"}
    players:
      Alice:
        battlefield: [4 Island, Gray Ogre]
      Bob: {}
  expect: {complete: false}

- name: mutate-makes-it-payable
  source: CR 702.140a
  why: Four lands pay for mutating onto the Ogre.
  ask: pay
  args: [Dreamtail Heron]
  board:
    players:
      Alice:
        battlefield: [4 Island, Gray Ogre]
      Bob: {}
  expect: {payable: true}

- name: emerge-makes-it-payable
  source: CR 702.119a
  why: The Ogre takes three off the seven.
  ask: pay
  args: [Elder Deep-Fiend]
  board:
    players:
      Alice:
        battlefield: [4 Island, Gray Ogre]
      Bob: {}
  expect: {payable: true}

- name: unknown-other-cost-spares-a-yes
  source: CR 601.2f
  why: The mana cost can be paid.
  ask: pay
  args: [Elder Deep-Fiend]
  board:
    players:
      Alice:
        battlefield: [8 Island]
      Bob: {}
  expect: {payable: true}

- name: unknown-mode-costs-leave-it-open
  source: CR 702.183a
  why: The cost of each mode is not modelled.
  ask: pay
  args: [Fire Magic]
  board:
    players:
      Alice:
        battlefield: [Mountain]
      Bob: {}
  expect: {complete: false}

- name: commander-tax
  source: CR 903.8
  why: The third cast costs five.
  ask: pay
  args: ['Isamaru, Hound of Konda']
  board:
    players:
      Alice:
        battlefield: [4 Plains]
        command:
        - {card: 'Isamaru, Hound of Konda', times_cast: 2}
      Bob: {}
  expect: {payable: false}

- name: commander-tax-is-reduced
  source: CR 601.2f
  why: A reduction applies to the tax.
  ask: pay
  args: ['Isamaru, Hound of Konda']
  board:
    players:
      Alice:
        battlefield: [4 Plains, Pearl Medallion]
        command:
        - {card: 'Isamaru, Hound of Konda', times_cast: 2}
      Bob: {}
  expect: {payable: true}

- name: frozen-life-pays-no-phyrexian-mana
  source: CR 119.8
  why: A life total that can't change pays no life.
  ask: pay
  args: [Gitaxian Probe]
  board:
    players:
      Alice:
        battlefield: [Platinum Emperion]
      Bob: {}
  expect: {payable: false}

- name: frozen-life-is-only-its-controllers
  source: CR 107.4f
  why: Alice's life can still be paid.
  ask: pay
  args: [Gitaxian Probe]
  board:
    players:
      Alice: {}
      Bob:
        battlefield: [Platinum Emperion]
  expect: {payable: true}

- name: neither-additional-cost
  source: CR 118.8
  why: There is no creature, and the other choice makes five mana.
  ask: pay
  args: [Spark Harvest]
  board:
    players:
      Alice:
        battlefield: [4 Swamp]
      Bob: {}
  expect: {payable: false}

- name: mana-as-the-additional-cost
  source: CR 118.8
  why: The second choice is paid.
  ask: pay
  args: [Spark Harvest]
  board:
    players:
      Alice:
        battlefield: [5 Swamp]
      Bob: {}
  expect: {payable: true}

- name: creature-as-the-additional-cost
  source: CR 118.8
  why: The first choice is paid.
  ask: pay
  args: [Spark Harvest]
  board:
    players:
      Alice:
        battlefield: [Swamp, Memnite]
      Bob: {}
  expect: {payable: true}

- name: free-spell-has-no-x
  source: CR 107.3b
  why: Without its mana cost, X is 0.
  ask: pay
  args: [Hangarback Walker, --x, '2']
  board:
    players:
      Alice:
        battlefield: [Omniscience]
      Bob: {}
  expect: {payable: false}

- name: life-as-the-only-other-cost
  source: CR 118.8
  why: Three mana and three life.
  ask: pay
  args: [Toxic Deluge, --x, '3']
  board:
    players:
      Alice:
        battlefield: [3 Swamp, Mana Confluence]
      Bob: {}
  expect: {payable: true}

- name: life-for-the-spell-and-its-mana
  source: CR 119.4
  why: It would take four life.
  ask: pay
  args: [Toxic Deluge, --x, '3']
  board:
    players:
      Alice:
        battlefield: [2 Swamp, Mana Confluence]
        life: 3
      Bob: {}
  expect: {payable: false}

- name: bargain-lowers-the-price
  source: CR 702.166a
  why: Sacrificing the artifact saves one mana.
  ask: pay
  args: [Ice Out]
  board:
    players:
      Alice:
        battlefield: [2 Island, Memnite]
      Bob: {}
  expect: {payable: true}

- name: nothing-to-bargain-with
  source: CR 702.166a
  why: It costs three.
  ask: pay
  args: [Ice Out]
  board:
    players:
      Alice:
        battlefield: [2 Island]
      Bob: {}
  expect: {payable: false}

- name: unknown-offer-leaves-a-no-open
  source: CR 118.9
  why: The alternative cost is not modelled.
  ask: pay
  args: [Grizzly Bears]
  board:
    players:
      Alice:
        battlefield: [Pact]
      Bob: {}
    cards:
    - {name: Pact, type_line: Enchantment, oracle_text: You may howl at the moon rather than pay the mana cost for a spell you cast.}
  expect: {complete: false}

- name: a-counted-offer-pays-for-a-small-spell
  source: CR 118.9
  why: Two counters cover a mana value of 2.
  ask: pay
  args: [Grizzly Bears]
  board:
    players:
      Alice:
        battlefield:
        - card: As Foretold
          counters: {time: 2}
      Bob: {}
  expect: {payable: true}

- name: choice-of-costs-is-taxed-once
  source: CR 601.2f
  why: The tax is on the total, which comes to seven.
  ask: outcomes
  board:
    players:
      Alice:
        battlefield: [7 Mountain]
      Bob:
        battlefield: ['Thalia, Guardian of Thraben']
    actions:
    - {cast: Lightning Axe, pay: true}
  expect:
    observe: ['Alice.battlefield[Mountain].tapped']
    outcomes:
    - - [true, true, true, true, true, true, true]
