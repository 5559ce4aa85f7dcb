# Boards that confirm the findings of encodings/check/findings.lp.

- name: mana-trigger-loop
  mine: ["Toph, the First Metalbender", {card: Caged Sun, chosen: G}, Forest]
  actions: [{tap: Forest}]

- name: trigger-from-mana-added
  mine: [{card: Caged Sun, chosen: G}]
  actions: [{play: Crumbling Vestige, chosen: G}]

- name: mandatory-loop
  board:
    cards: [{name: Wellspring, type_line: Enchantment, oracle_text: "Whenever you gain life, you gain 1 life."}]
  mine: [Wellspring]
  actions: [gain 1 life]
