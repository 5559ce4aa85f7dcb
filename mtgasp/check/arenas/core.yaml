# The arenas whose shapes are combined up to --size. docs/checking.md describes the format.

- name: mana
  probed: true
  shapes:
  - Forest
  - Reflecting Pool
  - Gaea's Cradle
  - {opp: Exotic Orchard}
  - Mana Reflection
  - Mana Flare
  - {opp: Contamination}
  - {opp: Damping Sphere}
  - {opp: Blood Moon}
  - Urborg, Tomb of Yawgmoth

- name: tapping
  probed: true
  shapes:
  - Pili-Pala
  - {card: Pili-Pala, tapped: true}
  - {card: Llanowar Elves, new: true}
  - Millikin
  - Cryptolith Rite
  - Fervor
  - {opp: Humility}
  - {opp: Null Rod}

- name: damage
  board: {players: {opp: {battlefield: [{card: Hill Giant, id: giant}]}}}
  plays:
  - [{damage: 2, source: Shock, to: [opp, giant]}]
  shapes:
  - Furnace of Rath
  - Torbran, Thane of Red Fell
  - Soul-Scar Mage
  - Leyline of Punishment
  - {opp: Ghosts of the Innocent}
  - {opp: Sphere of Law}
  - {opp: Palisade Giant}
  - {opp: Platinum Emperion}

- name: entering
  plays:
  - [{enter: Spike Feeder}]
  shapes:
  - Hardened Scales
  - Doubling Season
  - Essence of the Wild
  - {opp: Authority of the Consuls}
  - {opp: Humility}
  - {opp: Solemnity}

- name: dying
  board: {players: {me: {battlefield: [{card: Young Wolf, id: wolf}]}}}
  plays:
  - [{destroy: wolf}]
  shapes:
  - Zulaport Cutthroat
  - {card: Hyena Umbra, attached_to: wolf}
  - {opp: Rest in Peace}
  - {opp: "Kalitas, Traitor of Ghet"}
  - {opp: Night of Souls' Betrayal}
