# Boards that confirm the findings of encodings/check/findings.lp.

- name: mana-trigger-loop
  board: {players: {me: {battlefield: ["Toph, the First Metalbender", {card: Caged Sun, chosen: G}, Forest]}}}
  plays: [[{tap: Forest}]]

- name: trigger-from-mana-added
  board: {players: {me: {battlefield: [{card: Caged Sun, chosen: G}]}}}
  plays: [[{play: Crumbling Vestige}]]

- name: mandatory-loop
  board: {players: {me: {battlefield: [Marauding Raptor]}}}
  plays: [[{enter: Polyraptor}]]
