# Loops that each turn on another kind of cost, effect or trigger, and decks that just miss one. Model-labelled.

- name: a-copy-of-an-untapping-ability
  source: CR 707.10
  ask: loops
  deck: [Basalt Monolith, Rings of Brighthearth]
  expect: {loops: [{cards: [Basalt Monolith, Rings of Brighthearth], grows: [mana]}]}

- name: a-tripled-tap
  source: CR 106.12b
  ask: loops
  deck: [Basalt Monolith, Nyxbloom Ancient]
  expect: {loops: [{cards: [Basalt Monolith, Nyxbloom Ancient], grows: [mana]}]}

- name: a-cheaper-untapping
  source: CR 602.2b
  ask: loops
  deck: [Basalt Monolith, Forensic Gadgeteer]
  expect: {loops: [{cards: [Basalt Monolith, Forensic Gadgeteer], grows: [mana]}]}

- name: an-untapping-that-triggers
  ask: loops
  deck: [Basalt Monolith, Wake Thrasher]
  expect: {loops: [{cards: [Basalt Monolith, Wake Thrasher], grows: [triggers]}]}

- name: a-counter-removed-by-a-cost
  ask: loops
  deck: [Devoted Druid, Quillspike]
  expect: {loops: [{cards: [Devoted Druid, Quillspike], grows: [triggers]}]}

- name: a-land-untapped-by-tapping-its-token
  ask: loops
  deck: [Earthcraft, Squirrel Nest, Forest]
  expect: {loops: [{cards: [Earthcraft, Forest, Squirrel Nest], grows: [tokens]}]}

- name: a-changeling-that-is-tapped-makes-treasure
  source: CR 702.73a
  ask: loops
  deck: ['Magda, Brazen Outlaw', Clock of Omens, Universal Automaton]
  expect: {loops: [{cards: [Clock of Omens, 'Magda, Brazen Outlaw', Universal Automaton], grows: [tokens]}]}

- name: an-aura-that-comes-back-with-its-host
  source: CR 704.5m
  ask: loops
  deck: [Kaya's Ghostform, Sun Titan, Goblin Bombardment]
  expect: {loops: [{cards: [Goblin Bombardment, Kaya's Ghostform, Sun Titan], grows: [damage]}]}

- name: prevented-damage-gives-counters
  source: CR 615.5
  ask: loops
  deck: [Vigor, Walking Ballista, Hardened Scales]
  expect: {loops: [{cards: [Hardened Scales, Vigor, Walking Ballista], grows: [damage]}]}

- name: a-blink-pays-for-itself
  ask: loops
  deck: [Eldrazi Displacer, Brood Monitor]
  expect: {loops: [{cards: [Brood Monitor, Eldrazi Displacer], grows: [triggers]}]}

- name: two-creatures-return-each-other
  ask: loops
  deck: [Karmic Guide, Reveillark, Carrion Feeder]
  expect: {loops: [{cards: [Carrion Feeder, Karmic Guide, Reveillark], grows: [triggers]}]}

- name: an-entering-counter-undoes-persist
  source: CR 702.79a, 704.5q
  ask: loops
  deck: [Murderous Redcap, 'Renata, Called to the Hunt']
  expect: {loops: [{cards: [Murderous Redcap, 'Renata, Called to the Hunt'], grows: [triggers]}]}

- name: exile-until-it-leaves-needs-both-to-leave
  why: Nothing untaps, returns or gives mana back.
  ask: loops
  deck: [Banisher Priest, Boros Guildgate, Jace Beleren, Dismember]
  expect: {loops: []}

- name: costs-that-nothing-gives-back
  why: Cards, life and the library run out.
  ask: loops
  deck: [Putrid Imp, Millikin, Greed, Sky Skiff, Quirion Ranger, Barren Moor]
  expect: {loops: []}

- name: counters-that-only-move-about
  why: Each use taps or costs mana, and nothing untaps.
  ask: loops
  deck: [Power Conduit, Simic Fluxmage, Contagion Clasp, Vorel of the Hull Clade, Fate Transfer, Vampire Hexmage]
  expect: {loops: []}

- name: more-tokens-but-no-second-use
  why: The Inspector enters once.
  ask: loops
  deck:
    - Parallel Lives
    - Academy Manufactor
    - Thraben Inspector
    - Boon Reflection
    - Rosie Cotton of South Lane
    - Intangible Virtue
  expect: {loops: []}

- name: spells-that-are-cast-once
  why: No spell gives mana or returns one.
  ask: loops
  deck: [Arc Lightning, Time Ebb, Armament Corps, Terror, Goblin Electromancer, Cloudshift]
  expect: {loops: []}

- name: lands-and-rocks-with-nothing-to-untap-them
  why: The Elixir untaps one creature, and nothing untaps it.
  ask: loops
  deck: [Ancient Ziggurat, Bloom Tender, Thousand-Year Elixir, Boros Signet, Savage Lands, Fervor]
  expect: {loops: []}

- name: buyback-is-not-searched-so-there-is-no-no
  ask: loops
  deck: [Whispers of the Muse, Animate Dead, Twincast, Goldspan Dragon]
  expect: {loops: [], complete: false}

- name: triggers-that-are-doubled-once
  why: Nothing brings a card back.
  ask: loops
  deck: [Panharmonicon, Arcbound Worker, Darksteel Plate, Liliana's Caress, Putrid Imp, Greed]
  expect: {loops: []}

- name: costs-that-take-counters-and-cards
  why: Each use taps or costs mana, and nothing gives either back.
  ask: loops
  deck:
    - Scavenging Ooze
    - Gristle Glutton
    - Grim Lavamancer
    - Crackleburr
    - Power Conduit
    - Clockwork Beetle
    - Fog Bank
    - Ghostly Flicker
  expect: {loops: []}
