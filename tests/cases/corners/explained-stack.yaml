# What `--explain` tells of casting, targets and triggers. Model-labelled.

- name: a-sorcery-in-the-turn-of-another-is-told
  source: CR 307.1
  ask: outcomes
  args: [--explain]
  board: {players: {Alice: {}, Bob: {hand: [Divination]}}, actions: [{cast: Divination, by: Bob}]}
  expect: {illegal: 1, mentions: [it is not Bob's turn]}

- name: a-sorcery-outside-a-main-phase-is-told
  source: CR 307.1
  ask: outcomes
  args: [--explain]
  board: {step: upkeep, players: {Alice: {}, Bob: {}}, actions: [cast Divination]}
  expect: {illegal: 1, mentions: ['it is the upkeep step, not a main phase']}

- name: granted-flash-is-told
  source: CR 702.8a
  ask: outcomes
  args: [--explain]
  board:
    step: upkeep
    players: {Alice: {battlefield: ['Teferi, Mage of Zhalfir'], hand: [Grizzly Bears]}, Bob: {}}
    actions: [cast Grizzly Bears]
  expect: {mentions: [Grizzly Bears has flash]}

- name: a-shortened-search-is-told
  source: CR 614.1
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {library: [Forest, 4 Island]}, Bob: {battlefield: [Aven Mindcensor]}}
    actions: [cast Lay of the Land]
  expect: {mentions: [because of Aven Mindcensor]}

- name: shroud-is-told
  source: CR 702.18a
  ask: outcomes
  args: [--explain]
  board: {players: {Alice: {}, Bob: {battlefield: [Elvish Lookout]}}, actions: [cast Shock targeting Elvish Lookout]}
  expect: {illegal: 1, mentions: ['Elvish Lookout has shroud, so Shock can''t target it']}

- name: the-colour-that-protection-turns-away-is-told
  source: CR 702.16b
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Prodigal Sorcerer, Darkest Hour]}, Bob: {battlefield: [White Knight]}}
    actions: [activate Prodigal Sorcerer targeting White Knight]
  expect:
    illegal: 1
    mentions: [White Knight has protection from black, 'because of Darkest Hour, Prodigal Sorcerer is black']

- name: a-target-that-gains-hexproof-is-told
  source: CR 608.2b
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {}, Bob: {battlefield: [Grizzly Bears]}}
    actions:
      - {cast: Shock, targets: [Grizzly Bears], hold: true}
      - {cast: Ranger's Guile, by: Bob, targets: [Grizzly Bears]}
  expect: {observe: ['Bob.battlefield[Grizzly Bears].damage'], outcomes: [[0]], mentions: [Grizzly Bears has hexproof]}

- name: what-an-open-choice-of-targets-passes-over-is-told
  source: CR 601.2c
  ask: outcomes
  args: [--explain]
  board: {players: {Alice: {}, Bob: {battlefield: [Grizzly Bears, Elvish Lookout]}}, actions: [cast Murder]}
  expect: {observe: ['Bob.graveyard[Grizzly Bears]'], outcomes: [[1]], mentions: [Elvish Lookout has shroud]}

- name: a-spell-with-no-legal-target-is-told-why
  source: CR 601.2c
  ask: outcomes
  args: [--explain]
  board: {players: {Alice: {}, Bob: {battlefield: [Elvish Lookout]}}, actions: [cast Murder]}
  expect: {illegal: 1, mentions: [Elvish Lookout has shroud]}

- name: a-ban-on-targeting-is-told
  source: CR 101.2
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {}, Bob: {battlefield: [Grizzly Bears, Dense Foliage]}}
    actions: [cast Shock targeting Grizzly Bears]
  expect: {illegal: 1, mentions: [Dense Foliage says that Shock can't target Grizzly Bears]}

- name: hexproof-that-is-ignored-is-told
  source: CR 609.4
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Glaring Spotlight]}, Bob: {battlefield: [Gladecover Scout]}}
    actions: [cast Shock targeting Gladecover Scout]
  expect: {observe: [Bob.graveyard], outcomes: [[1]], mentions: [Glaring Spotlight lets Gladecover Scout be targeted]}

- name: a-target-that-no-longer-fits-is-told
  source: CR 608.2b
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {}, Bob: {battlefield: [Grizzly Bears]}}
    actions:
      - {cast: Doom Blade, targets: [Grizzly Bears], hold: true}
      - {cast: Singe, by: Bob, targets: [Grizzly Bears]}
  expect:
    observe: [Bob.battlefield]
    outcomes: [[1]]
    mentions: ['Grizzly Bears is no longer a legal target: it is not']

- name: an-ability-that-has-left-the-stack-is-told
  source: CR 608.2b
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Prodigal Sorcerer]}, Bob: {}}
    actions:
      - {activate: Prodigal Sorcerer, targets: [Bob], hold: true}
      - {cast: Stifle, by: Bob, hold: true}
      - {cast: Trickbind, by: Bob}
  expect:
    observe: [Bob.life]
    outcomes: [[20]]
    mentions: [an ability of Prodigal Sorcerer is no longer a legal target]

- name: a-condition-that-holds-is-told
  source: CR 608.2c
  ask: outcomes
  args: [--explain]
  board: {players: {Alice: {battlefield: [3 Ornithopter]}, Bob: {}}, actions: [cast Galvanic Blast targeting Bob]}
  expect: {observe: [Bob.life], outcomes: [[16]], mentions: [which is true]}

- name: a-source-that-has-gone-is-told
  source: CR 400.7
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Shivan Dragon]}, Bob: {}}
    actions: [{activate: Shivan Dragon, hold: true}, {cast: Unsummon, by: Bob, targets: [Shivan Dragon]}]
  expect: {mentions: [Shivan Dragon has left its zone]}

- name: a-lost-activated-ability-is-told
  source: CR 613.1f
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Prodigal Sorcerer]}, Bob: {battlefield: [Humility]}}
    actions: [activate Prodigal Sorcerer targeting Bob]
  expect: {illegal: 1, mentions: ['because of Humility, Prodigal Sorcerer has lost']}

- name: a-lost-keyword-that-stood-for-an-ability-is-told
  source: CR 613.1f
  ask: outcomes
  args: [--explain]
  board: {players: {Alice: {battlefield: [Young Wolf]}, Bob: {battlefield: [Humility]}}, actions: [destroy Young Wolf]}
  expect:
    observe: [Alice.graveyard]
    outcomes: [[1]]
    mentions: ['Young Wolf does not trigger: Humility has taken that ability away']

- name: a-keyword-that-triggers-on-dying-is-told
  source: CR 702.135a
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Ministrant of Obligation]}, Bob: {}}
    actions: [destroy Ministrant of Obligation]
  expect:
    observe: ['Alice.battlefield[Spirit]']
    outcomes: [[2]]
    mentions: [Ministrant of Obligation's afterlife 2 triggers]

- name: a-granted-keyword-that-triggers-is-told
  source: CR 702.108a
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Grizzly Bears, 'Bria, Riptide Rogue']}, Bob: {}}
    actions: [cast Shock targeting Bob]
  expect:
    observe: ['Alice.battlefield[Grizzly Bears].power']
    outcomes: [[3]]
    mentions: ['Bria, Riptide Rogue gives Grizzly Bears prowess']

- name: the-order-of-two-players-triggers-is-told
  source: CR 603.3b
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Soul Warden]}, Bob: {battlefield: [Soul Warden]}}
    actions: [{enter: Grizzly Bears}]
  expect: {observe: [Alice.life, Bob.life], outcomes: [[21, 21]], mentions: [Alice puts, Bob puts, '[603.3b]']}

- name: a-trigger-that-is-used-up-is-told
  source: CR 603.2
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [{card: Welcoming Vampire, triggered: true}]}, Bob: {}}
    actions: [{enter: Grizzly Bears}]
  expect: {observe: [Alice.hand], outcomes: [[0]], mentions: [it does so only once each turn]}

- name: a-trigger-for-the-second-time-is-told
  source: CR 603.2
  ask: outcomes
  args: [--explain]
  board: {players: {Alice: {battlefield: ['Jori En, Ruin Diver']}, Bob: {}}, actions: [cast Shock targeting Bob]}
  expect: {observe: [Alice.hand], outcomes: [[0]], mentions: [it waits for the second time]}

- name: a-trigger-for-dying-or-exile-is-no-near-miss
  source: CR 700.4
  ask: outcomes
  args: [--explain]
  board: {players: {Alice: {battlefield: [God-Eternal Oketra]}, Bob: {}}, actions: [exile God-Eternal Oketra]}
  expect: {mentions: [God-Eternal Oketra triggers], omits: [does not trigger]}

- name: the-controller-that-a-target-needs-is-told
  source: CR 613.1b
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {battlefield: [Control Magic (on Grizzly Bears)]}}
    actions: [cast Ranger's Guile targeting Grizzly Bears]
  expect: {illegal: 1, mentions: ['because of Control Magic, Bob controls Grizzly Bears']}

- name: the-colours-that-a-target-needs-are-told
  source: CR 613.1e
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Ornithopter, Darkest Hour]}, Bob: {}}
    actions: [cast Ultimate Price targeting Ornithopter]
  expect:
    observe: ['Alice.graveyard[Ornithopter]']
    outcomes: [[1]]
    mentions: ['because of Darkest Hour, Ornithopter is black']

- name: the-type-that-bars-an-activation-is-told
  source: CR 602.5
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Prodigal Sorcerer, Mycosynth Lattice]}, Bob: {battlefield: [Null Rod]}}
    actions: [activate Prodigal Sorcerer targeting Bob]
  expect: {illegal: 1, mentions: ['because of Mycosynth Lattice, Prodigal Sorcerer is an artifact']}

- name: the-colour-that-bars-a-spell-is-told
  source: CR 601.3
  ask: outcomes
  args: [--explain]
  board:
    players:
      Alice: {hand: [Shock]}
      Bob: {battlefield: [{card: Painter's Servant, chosen: U}, {card: 'Iona, Shield of Emeria', chosen: U}]}
    actions: [cast Shock targeting Bob]
  expect: {illegal: 1, mentions: ['because of Painter''s Servant, Shock is blue']}

- name: an-anthem-that-is-gone-is-told
  source: CR 604.2
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Goblin King, Raging Goblin]}, Bob: {battlefield: [Lignify (on Goblin King)]}}
    actions: [Prodigal Sorcerer deals 1 to Raging Goblin]
  expect: {observe: [Alice.graveyard], outcomes: [[1]], mentions: ['because of Lignify, Goblin King has lost']}

- name: an-animated-land-that-is-new-is-told
  source: CR 302.6
  ask: outcomes
  args: [--explain]
  board: {players: {Alice: {battlefield: [Forest (new), Living Lands]}, Bob: {}}, actions: [tap Forest]}
  expect: {illegal: 1, mentions: ['because of Living Lands, Forest is a creature']}

- name: a-lost-mana-ability-is-told-where-mana-is-short
  source: CR 613.1f
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Llanowar Elves]}, Bob: {battlefield: [Humility]}}
    actions: [{cast: Giant Growth, targets: [Llanowar Elves], pay: true}]
  expect: {illegal: 1, mentions: ['because of Humility, Llanowar Elves has lost']}

- name: the-lost-abilities-of-lands-are-told
  source: CR 305.6, 613.1f
  ask: taps
  args: [--explain]
  board: {players: {Alice: {battlefield: [Dryad Arbor, Elves of Deep Shadow]}, Bob: {battlefield: [Humility]}}}
  expect:
    legal: []
    mentions: ['because of Humility, Dryad Arbor has lost', 'because of Humility, Elves of Deep Shadow has lost']

- name: an-ability-that-a-land-never-got-is-told
  source: CR 604.2, 613.8a
  ask: taps
  args: [--explain]
  board: {players: {Alice: {battlefield: [Ornithopter, Citanul Hierophants]}, Bob: {battlefield: [Humility]}}}
  expect: {mentions: [Humility]}
