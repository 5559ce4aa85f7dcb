# Cases about what spells do as they resolve.

- name: reward-prevents-by-devotion
  why: Alice's devotion to white is 2, so 2 of the 3 damage are prevented and dealt to Bob.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Serra Angel]}
      Bob: {}
    actions:
      - {cast: Acolyte's Reward, targets: [Serra Angel, Bob]}
      - {damage: 3, source: Lightning Bolt, to: Serra Angel}
  expect:
    observe: ["Alice.battlefield[Serra Angel].damage", Bob.life]
    outcomes: [[1, 18]]

- name: break-the-ice-takes-snow-or-colourless
  why: The plain Forest is safe, also if the spell is overloaded.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Snow-Covered Swamp, Wastes, Forest]}
    actions:
      - {cast: Break the Ice}
  expect:
    observe: ["Bob.graveyard[Snow-Covered Swamp]", "Bob.graveyard[Wastes]", "Bob.graveyard[Forest]"]
    outcomes: [[1, 0, 0], [0, 1, 0], [1, 1, 0]]

- name: everybody-lives-through-an-empty-library
  why: Bob loses no life, and the draw from nothing does not end the game.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {library: []}
    actions:
      - {cast: Everybody Lives!}
      - {lose: 5, to: Bob}
      - {draw: 1, to: Bob}
  expect:
    observe: [Bob.life, Bob.in_game]
    outcomes: [[20, true]]

- name: twinferno-copies-only-the-next-spell
  why: The first Spike is copied, and the copy may go at Alice. The second is not.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
      - {cast: Twinferno, modes: [1]}
      - {cast: Lava Spike, targets: [Bob]}
      - {cast: Lava Spike, targets: [Bob]}
  expect:
    observe: [Alice.life, Bob.life]
    outcomes: [[20, 11], [17, 14]]
