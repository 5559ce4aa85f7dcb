# What `--explain` tells of damage, replacement effects, zone changes and state-based actions. Model-labelled.

- name: wither-and-a-fight-are-told
  source: CR 702.80a, 701.14a
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Boggart Ram-Gang, Glorious Anthem]}, Bob: {battlefield: [Wall of Stone]}}
    actions: [Boggart Ram-Gang fights Wall of Stone]
  expect:
    observe: ['Bob.battlefield[Wall of Stone].toughness']
    outcomes: [[4]]
    mentions: [Boggart Ram-Gang has wither, because of Glorious Anthem]

- name: lost-protection-is-told
  source: CR 702.16e
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Humility]}, Bob: {battlefield: [Kor Firewalker]}}
    actions: [Shock deals 2 to Kor Firewalker]
  expect:
    observe: [Bob.graveyard]
    outcomes: [[1]]
    mentions: ['because of Humility, Kor Firewalker has lost protection from red']

- name: protection-from-another-colour-is-told
  source: CR 702.16e
  ask: outcomes
  args: [--explain]
  board: {players: {Alice: {}, Bob: {battlefield: [White Knight]}}, actions: [Shock deals 2 to White Knight]}
  expect: {observe: [Bob.graveyard], outcomes: [[1]], mentions: [which does not cover Shock]}

- name: granted-protection-is-told
  source: CR 702.16e
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {}, Bob: {battlefield: [Grizzly Bears, Absolute Law]}}
    actions: [Shock deals 2 to Grizzly Bears]
  expect: {observe: [Bob.graveyard], outcomes: [[0]], mentions: [Absolute Law gives Grizzly Bears protection from red]}

- name: loyalty-lost-to-damage-is-told
  source: CR 120.3c
  ask: outcomes
  args: [--explain]
  board: {players: {Alice: {}, Bob: {battlefield: [Jace Beleren]}}, actions: [Shock deals 2 to Jace Beleren]}
  expect: {observe: ['Bob.battlefield[Jace Beleren].counters[loyalty]'], outcomes: [[1]], mentions: ['[120.3c]']}

- name: damage-to-a-land-is-told
  source: CR 120.1a
  ask: outcomes
  args: [--explain]
  board: {players: {Alice: {}, Bob: {battlefield: [Forest]}}, actions: [Shock deals 2 to Forest]}
  expect: {mentions: ['which is not a creature, planeswalker or battle']}

- name: milling-named-and-unknown-cards-is-told
  source: CR 701.17a
  ask: outcomes
  args: [--explain]
  board: {players: {Alice: {library: [Island, 5]}, Bob: {}}, actions: [mill 2]}
  expect: {observe: [Alice.graveyard], outcomes: [[2]], mentions: [Island is milled, '[701.17a]']}

- name: entering-tapped-by-an-instruction-is-told
  source: CR 110.2
  ask: outcomes
  args: [--explain]
  board: {players: {Alice: {graveyard: [Reassembling Skeleton]}, Bob: {}}, actions: [activate Reassembling Skeleton]}
  expect: {mentions: [Reassembling Skeleton enters tapped]}

- name: a-token-that-enters-with-counters-is-told
  source: CR 111.2, 614.1c
  ask: outcomes
  args: [--explain]
  board: {players: {Alice: {battlefield: [Master Biomancer]}, Bob: {}}, actions: [create a 2/2 black Zombie]}
  expect: {observe: ['Alice.battlefield[Zombie].power'], outcomes: [[4]], mentions: ['[111.2]']}

- name: life-that-cannot-be-lost-is-told
  source: CR 119.8
  ask: outcomes
  args: [--explain]
  board: {players: {Alice: {}, Bob: {}}, actions: [cast Everybody Lives!, Shock deals 2 to Bob]}
  expect: {observe: [Bob.life], outcomes: [[20]], mentions: ['[119.8]']}

- name: an-instant-that-cannot-enter-is-told
  source: CR 400.4a
  ask: outcomes
  args: [--explain]
  board: {players: {Alice: {graveyard: [Shock]}, Bob: {}}, actions: [{enter: Shock}]}
  expect:
    observe: [Alice.graveyard]
    outcomes: [[1]]
    mentions: ['Shock is an instant or sorcery, so it can''t enter']

- name: a-discard-that-cannot-be-forced-is-told
  source: CR 101.2
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {}, Bob: {battlefield: ['Tamiyo, Collector of Tales'], hand: [Island]}}
    actions: [cast Mind Rot targeting Bob]
  expect: {observe: [Bob.hand], outcomes: [[1]], mentions: [Bob can't be made to discard]}

- name: a-shield-counter-is-told
  source: CR 122.1c
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {}, Bob: {battlefield: [Grizzly Bears (1 shield counter), Hill Giant (1 shield counter)]}}
    actions: [Shock deals 2 to Grizzly Bears, sacrifice Hill Giant]
  expect:
    observe: [Bob.battlefield, 'Bob.battlefield[Grizzly Bears].counters[shield]']
    outcomes: [[1, 0]]
    mentions: [shield counter, prevents it]
    omits: [does not apply]

- name: redirection-is-told
  source: CR 614.9
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {}, Bob: {battlefield: [Wall of Stone, Pariah (on Wall of Stone)]}}
    actions: [Shock deals 2 to Bob]
  expect: {observe: [Bob.life], outcomes: [[20]], mentions: ['[614.9]']}

- name: regeneration-is-told
  source: CR 701.19a
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Drudge Skeletons]}, Bob: {}}
    actions: [activate Drudge Skeletons, destroy Drudge Skeletons]
  expect: {mentions: [regenerates instead]}

- name: umbra-armor-is-told
  source: CR 702.89a
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Grizzly Bears, Hyena Umbra (on Grizzly Bears)]}, Bob: {}}
    actions: [destroy Grizzly Bears]
  expect: {observe: ['Alice.graveyard[Hyena Umbra]', Alice.battlefield], outcomes: [[1, 1]], mentions: ['[702.89a]']}

- name: two-effects-alike-that-each-prevent-some-are-told
  source: CR 615.1
  ask: outcomes
  args: [--explain]
  board: {players: {Alice: {}, Bob: {battlefield: [2 Urza's Armor]}}, actions: [Lightning Bolt deals 3 to Bob]}
  expect: {observe: [Bob.life], outcomes: [[19]], mentions: [Urza's Armor prevents 1 of it]}

- name: a-spell-whose-damage-cannot-be-prevented-is-told
  source: CR 615.12
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {}, Bob: {battlefield: [Grizzly Bears, Bubble Matrix]}}
    actions: [cast Pinpoint Avalanche targeting Grizzly Bears]
  expect: {observe: [Bob.graveyard], outcomes: [[1]], mentions: [Pinpoint Avalanche says that it can't be prevented]}

- name: excess-damage-is-told
  source: CR 120.4a
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {}, Bob: {battlefield: [Grizzly Bears]}}
    actions: [cast Flame Spill targeting Grizzly Bears]
  expect: {observe: [Bob.life], outcomes: [[18]], mentions: ['[120.4a]']}

- name: an-effect-for-other-kinds-of-card-is-no-near-miss
  source: CR 614.1
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Forest]}, Bob: {battlefield: [Imposing Sovereign, 'Anafenza, the Foremost']}}
    actions: [play Island, cast Shock targeting Bob]
  expect: {mentions: [Island enters], omits: [does not apply]}

- name: the-colour-that-a-replacement-asks-for-is-told
  source: CR 614.1a
  ask: outcomes
  args: [--explain]
  board:
    players:
      Alice: {battlefield: ['Torbran, Thane of Red Fell', Prodigal Sorcerer, {card: Painter's Servant, chosen: R}]}
      Bob: {}
    actions: [activate Prodigal Sorcerer targeting Bob]
  expect: {observe: [Bob.life], outcomes: [[17]], mentions: ['because of Painter''s Servant, Prodigal Sorcerer is red']}

- name: lethal-damage-with-deathtouch-is-told-under-both-rules
  source: CR 704.5g, 704.5h
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Typhoid Rats]}, Bob: {battlefield: [Llanowar Elves]}}
    actions: [Typhoid Rats deals 1 to Llanowar Elves]
  expect: {observe: [Bob.graveyard], outcomes: [[1]], mentions: [Llanowar Elves has lethal damage, '[704.5h]']}

- name: lethal-damage-that-is-withstood-is-told
  source: CR 702.12b
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {}, Bob: {battlefield: [Ornithopter, Darksteel Forge]}}
    actions: [Shock deals 2 to Ornithopter]
  expect:
    mentions: ['is not destroyed, because it is indestructible', Darksteel Forge gives Ornithopter indestructible]

- name: deathtouch-that-is-withstood-is-told
  source: CR 702.12b
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Typhoid Rats]}, Bob: {battlefield: [Darksteel Sentinel]}}
    actions: [Typhoid Rats deals 1 to Darksteel Sentinel]
  expect: {mentions: ['is not destroyed, because it is indestructible']}

- name: an-effect-behind-the-legend-rule-is-told
  source: CR 704.5j
  ask: outcomes
  args: [--explain]
  board: {players: {Alice: {battlefield: [2 Grizzly Bears]}, Bob: {}}, actions: [{enter: Leyline of Singularity}]}
  expect:
    observe: [Alice.graveyard]
    outcomes: [[1]]
    mentions: ['because of Leyline of Singularity, Grizzly Bears is legendary']

- name: the-world-rule-is-told
  source: CR 704.5k
  ask: outcomes
  args: [--explain]
  board: {players: {Alice: {battlefield: [Concordant Crossroads]}, Bob: {}}, actions: [cast Gravity Sphere]}
  expect:
    observe: ['Alice.graveyard[Concordant Crossroads]']
    outcomes: [[1]]
    mentions: [Concordant Crossroads is not the one newest world]

- name: an-older-role-is-told
  source: CR 704.5z
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [Grizzly Bears]}, Bob: {}}
    actions: [cast Monstrous Rage targeting Grizzly Bears, cast Monstrous Rage targeting Grizzly Bears]
  expect: {observe: ['Alice.battlefield[Grizzly Bears].power'], outcomes: [[7]], mentions: [newest Role]}

- name: the-end-of-a-saga-is-told
  source: CR 714.4
  ask: outcomes
  args: [--explain]
  board:
    players: {Alice: {battlefield: [History of Benalia (2 lore counters)]}, Bob: {}}
    actions: [put 1 lore counter on History of Benalia]
  expect: {observe: [Alice.graveyard], outcomes: [[1]], mentions: [has finished its last chapter]}

- name: a-skipped-step-is-told
  source: CR 500.11
  ask: outcomes
  args: [--explain]
  board: {step: end, players: {Alice: {battlefield: [Eon Hub]}, Bob: {}}, actions: [advance draw]}
  expect: {mentions: ['skips the upkeep step, because of Eon Hub']}

- name: the-hand-limit-is-told
  source: CR 514.1
  ask: outcomes
  args: [--explain]
  board: {step: end, players: {Alice: {hand: [8]}, Bob: {}}, actions: [advance cleanup]}
  expect: {observe: [Alice.hand], outcomes: [[7]], mentions: [Alice may keep only 7 cards]}
