# The written entries for the abilities of creatures.

- name: anrakyr
  why: She has the life for the Stone, but not for the Wurm.
  ask: outcomes
  board:
    players:
      Alice: {life: 5, battlefield: [Anrakyr the Traveller], hand: [Wurmcoil Engine], graveyard: [Mind Stone]}
      Bob: {}
    actions:
      - {attack: {Anrakyr the Traveller: Bob}}
  expect:
    observe: [Alice.life, Alice.battlefield]
    outcomes: [[5, 1], [3, 2]]

- name: alania
  why: Only the first instant can be copied.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Alania, Divergent Storm']}
      Bob: {}
    actions:
      - {cast: Sacred Nectar}
      - {cast: Angel's Mercy}
      - {cast: Angel's Mercy}
  expect:
    observe: [Alice.life, Bob.hand]
    outcomes: [[38, 0], [42, 1], [45, 1], [49, 2]]

- name: coveted-falcon
  why: A card for each permanent that is given away.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Coveted Falcon, face_down: true, id: f}, Forest]}
      Bob: {}
    actions:
      - {unmorph: f}
  expect:
    observe: [Alice.hand, Bob.battlefield]
    outcomes: [[0, 0], [1, 1], [2, 2]]

- name: garnet
  why: A lore counter becomes a +1/+1 counter.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Garnet, Princess of Alexandria', {card: History of Benalia, counters: {lore: 2}}]}
      Bob: {}
    actions:
      - {attack: {'Garnet, Princess of Alexandria': Bob}}
  expect:
    observe: ['Alice.battlefield[History of Benalia].counters[lore]', 'Alice.battlefield[Garnet, Princess of Alexandria].power']
    outcomes: [[2, 2], [1, 3]]

- name: angel-of-serenity
  why: What it exiles from either zone goes to hand when it leaves.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Grizzly Bears], graveyard: [Hill Giant]}
    actions:
      - {cast: Angel of Serenity, targets: [Grizzly Bears, Hill Giant]}
      - {cast: Murder, targets: [Angel of Serenity]}
  expect:
    observe: [Bob.hand]
    outcomes: [[0], [2]]

- name: baba-lysaga
  why: The Thopter and the Forest have three types between them.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Baba Lysaga, Night Witch', Ornithopter, Forest]}
      Bob: {}
    actions:
      - {activate: 'Baba Lysaga, Night Witch'}
  expect:
    observe: [Alice.graveyard, Bob.life]
    outcomes: [[0, 20], [1, 20], [2, 20], [2, 17], [3, 17]]

- name: barrin
  why: Her Bears came back, so she draws.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Barrin, Tolarian Archmage', Grizzly Bears]}
      Bob: {}
    actions:
      - {cast: Unsummon, targets: [Grizzly Bears]}
      - {advance: end}
  expect:
    observe: [Alice.hand]
    outcomes: [[2]]

- name: gomazoa
  why: It takes the creature that it blocks along.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Grizzly Bears, Hill Giant]}
      Bob: {battlefield: [Gomazoa]}
    actions:
      - {attack: {Grizzly Bears: Bob, Hill Giant: Bob}}
      - {block: {Gomazoa: Hill Giant}}
      - {activate: Gomazoa}
  expect:
    observe: ['Alice.library[Hill Giant]', Alice.battlefield, Bob.battlefield, Alice.shuffled]
    outcomes: [[1, 1, 0, true]]

- name: greenbelt-rampager
  why: One energy is too little; two must be paid.
  ask: outcomes
  board:
    players:
      Alice: {counters: {energy: 1}, hand: [{card: Greenbelt Rampager, id: r}]}
      Bob: {}
    actions:
      - {cast: r}
      - {cast: r}
  expect:
    observe: [Alice.battlefield, 'Alice.counters[energy]']
    outcomes: [[1, 0]]

- name: indoraptor
  why: Bob gives up the Bears or takes 3.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Indoraptor, the Perfect Hybrid']}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
      - {cast: Shock, targets: ['Indoraptor, the Perfect Hybrid']}
  expect:
    observe: [Bob.life, Bob.battlefield]
    outcomes: [[17, 1], [20, 0]]

- name: alpine-houndmaster
  why: At most one of each name.
  ask: outcomes
  board:
    players:
      Alice: {library: [2 Alpine Watchdog, Igneous Cur]}
      Bob: {}
    actions:
      - {cast: Alpine Houndmaster}
  expect:
    observe: ['Alice.hand[Alpine Watchdog]', 'Alice.hand[Igneous Cur]']
    outcomes: [[0, 0], [1, 0], [0, 1], [1, 1]]

- name: barrowgoyf
  why: It mills one, and may take it.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Barrowgoyf], graveyard: [Forest], library: [Grizzly Bears, Forest]}
      Bob: {}
    actions:
      - {attack: {Barrowgoyf: Bob}}
      - {advance: end-combat}
  expect:
    observe: [Alice.graveyard, Alice.hand]
    outcomes: [[1, 0], [2, 0], [1, 1]]

- name: bronze-bombshell
  why: The thief loses it and takes 7.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Bronze Bombshell]}
    actions:
      - {cast: Act of Treason}
  expect:
    observe: [Alice.life, Bob.graveyard]
    outcomes: [[13, 1]]

- name: chrome-replicator
  why: Two Forests do not count, but two Replicators do.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [2 Forest], hand: [2 Chrome Replicator]}
      Bob: {}
    actions:
      - {cast: Chrome Replicator}
      - {cast: Chrome Replicator}
  expect:
    observe: ['Alice.battlefield[Construct]']
    outcomes: [[1]]

- name: dawnbreak-reclaimer
  why: Both come back, or neither.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Dawnbreak Reclaimer], graveyard: [Hill Giant]}
      Bob: {graveyard: [Grizzly Bears]}
    actions:
      - {advance: end}
  expect:
    observe: [Alice.battlefield, Bob.battlefield]
    outcomes: [[1, 0], [2, 1]]

- name: deep-sea-kraken
  why: Only his spell takes a counter off.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {exile: [{card: Deep-Sea Kraken, counters: {time: 5}}]}
    actions:
      - {cast: Grizzly Bears}
      - {cast: Angel's Mercy, by: Bob}
  expect:
    observe: ['Bob.exile.counters[time]']
    outcomes: [[4]]

- name: desmond-miles
  why: One damage, so one card is looked at.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Desmond Miles], library: [Forest, Island]}
      Bob: {}
    actions:
      - {attack: {Desmond Miles: Bob}}
      - {advance: end-combat}
  expect:
    observe: [Alice.graveyard]
    outcomes: [[0], [1]]

- name: elite-spellbinder
  why: From exile the Shock takes all three lands.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [3 Mountain], hand: [{card: Shock, id: s}]}
    actions:
      - {cast: Elite Spellbinder}
      - {cast: s, by: Bob, targets: [Alice], pay: true}
  expect:
    observe: [Alice.life, Bob.battlefield.tapped]
    outcomes: [[18, [true, true, true]], [18, [true, false, false]]]

- name: fairgrounds-trumpeter
  why: Counters that a permanent enters with count.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Fairgrounds Trumpeter]}
      Bob: {}
    actions:
      - {cast: Spike Feeder}
      - {advance: end}
  expect:
    observe: ['Alice.battlefield[Fairgrounds Trumpeter].power']
    outcomes: [[3]]

- name: fandaniel
  why: The Bears, or 4 life.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Fandaniel, Telophoroi Ascian'], graveyard: [2 Shock]}
      Bob: {battlefield: [Grizzly Bears]}
    actions:
      - {advance: end}
  expect:
    observe: [Bob.life, Bob.battlefield]
    outcomes: [[16, 1], [20, 0]]

- name: fear-of-burning-alive
  why: His creature takes as much as he did.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Fear of Burning Alive], graveyard: [Forest, Ornithopter, Duress]}
      Bob: {battlefield: [Fortress Crab]}
    actions:
      - {cast: Shock, targets: [Bob]}
  expect:
    observe: [Bob.battlefield.damage]
    outcomes: [[2]]

- name: hans-eriksson
  why: The Wurm kills Hans, and attacks.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Hans Eriksson], library: [Craw Wurm]}
      Bob: {}
    actions:
      - {attack: {Hans Eriksson: Bob}}
      - {advance: end-combat}
  expect:
    observe: [Alice.graveyard, Bob.life]
    outcomes: [[1, 14]]

- name: hundred-handed-one
  why: Monstrous, it blocks a flier and another.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Storm Crow, Grizzly Bears]}
      Bob: {battlefield: [{card: Hundred-Handed One, designations: [monstrous]}]}
    actions:
      - {attack: {Storm Crow: Bob, Grizzly Bears: Bob}}
      - {block: {Hundred-Handed One: [Storm Crow, Grizzly Bears]}}
      - {advance: end-combat}
  expect:
    observe: [Bob.life]
    outcomes: [[20]]

- name: izzet-staticaster
  why: Every Elf of that name dies.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Izzet Staticaster, Llanowar Elves]}
      Bob: {battlefield: [{card: Llanowar Elves, id: e}, Elvish Mystic]}
    actions:
      - {activate: Izzet Staticaster, targets: [e]}
  expect:
    observe: [Alice.graveyard, Bob.graveyard]
    outcomes: [[1, 1]]

- name: kalitas-bloodchief
  why: The token has the size of the Wurm.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Kalitas, Bloodchief of Ghet']}
      Bob: {battlefield: [Craw Wurm]}
    actions:
      - {activate: 'Kalitas, Bloodchief of Ghet', targets: [Craw Wurm]}
  expect:
    observe: ['Alice.battlefield[Vampire].power', 'Alice.battlefield[Vampire].toughness']
    outcomes: [[6, 4]]

- name: krark
  why: Twice, or back to hand.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Krark, the Thumbless']}
      Bob: {}
    actions:
      - {cast: Sacred Nectar}
  expect:
    observe: [Alice.life, Alice.hand]
    outcomes: [[28, 0], [20, 1]]

- name: lavinia
  why: One land allows the Shock and any creature, but not the Stone.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Mountain]}
      Bob: {battlefield: ['Lavinia, Azorius Renegade', 3 Island]}
    actions:
      - {cast: Shock, targets: [Bob], pay: true}
      - {cast: Hill Giant}
      - {cast: Mind Stone}
  expect:
    illegal: 3

- name: lord-of-the-void
  why: She must take the Bears.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Lord of the Void]}
      Bob: {library: [6 Forest, Grizzly Bears, Hill Giant]}
    actions:
      - {attack: {Lord of the Void: Bob}}
      - {advance: end-combat}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears]', Bob.exile]
    outcomes: [[1, 6]]

- name: lynde
  why: He passes the Curse on, and draws.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: ['Lynde, Cheerful Tormentor', {card: Curse of Hospitality, attached_to: Bob}]}
    actions:
      - {advance: upkeep}
  expect:
    observe: [Bob.hand, 'Bob.battlefield[Curse of Hospitality].attached_to']
    outcomes: [[0, Bob], [2, Alice]]

- name: keeper-of-the-mind
  why: One card more is too few.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Keeper of the Mind], hand: [Forest]}
      Bob: {hand: [2 Forest]}
    actions:
      - {activate: Keeper of the Mind, targets: [Bob]}
  expect:
    illegal: 1

- name: ertha-jo
  why: The ping is copied.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Ertha Jo, Frontier Mentor', Prodigal Sorcerer]}
      Bob: {}
    actions:
      - {activate: Prodigal Sorcerer, targets: [Bob]}
  expect:
    observe: [Alice.life, Bob.life]
    outcomes: [[20, 18], [19, 19], [20, 19]]

- name: wernog
  why: His Clue gives her a second.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
      - {cast: 'Wernog, Rider''s Chaplain'}
  expect:
    observe: ['Alice.battlefield[Clue]', 'Bob.battlefield[Clue]', Bob.life]
    outcomes: [[2, 1, 20], [1, 0, 19]]

- name: gonti-canny-acquisitor
  why: His Bears cost her one mana.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Forest], hand: [Heartless Conscription]}
      Bob: {battlefield: [{card: Grizzly Bears, id: e}]}
    actions:
      - {cast: Heartless Conscription}
      - {cast: 'Gonti, Canny Acquisitor'}
      - {cast: e, by: Alice, pay: true}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears]']
    outcomes: [[1]]

- name: brine-comber
  why: An Aura makes a Spirit, and another spell does not.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Brine Comber]}
      Bob: {}
    actions:
      - {cast: Giant Growth}
      - {cast: Holy Strength}
  expect:
    observe: ['Alice.battlefield[Spirit]']
    outcomes: [[1]]

- name: werewolf-ransacker
  why: The Stone goes, and its controller takes 3.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Mind Stone]}
      Bob: {battlefield: [Afflicted Deserter]}
    actions:
      - {advance: upkeep}
  expect:
    observe: [Alice.life, Alice.battlefield]
    outcomes: [[20, 1], [17, 0]]

- name: frostpyre-arcanist
  why: Only the Shock has a namesake.
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [Shock], library: [Shock, Duress]}
      Bob: {}
    actions:
      - {cast: Frostpyre Arcanist}
  expect:
    observe: [Alice.hand, 'Alice.hand[Shock]']
    outcomes: [[0, 0], [1, 1]]

- name: indominus-rex
  why: The Scout gives a hexproof counter, and so a card.
  ask: outcomes
  board:
    players:
      Alice: {hand: [Gladecover Scout]}
      Bob: {}
    actions:
      - {cast: 'Indominus Rex, Alpha'}
  expect:
    observe: [Alice.graveyard, Alice.hand, 'Alice.battlefield.counters[hexproof]']
    outcomes: [[0, 1, 0], [1, 1, 1]]

- name: indominus-rex-variant
  why: A counter for a variant of hexproof is not modelled (CR 702.1c).
  ask: outcomes
  board:
    players:
      Alice: {hand: [Eradicator Valkyrie]}
      Bob: {}
    actions:
      - {cast: 'Indominus Rex, Alpha'}
  expect:
    complete: false

- name: bloodthirst-x
  why: Two counters for the Shock.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {}
    actions:
      - {cast: Shock, targets: [Bob]}
      - {cast: 'Indoraptor, the Perfect Hybrid'}
  expect:
    observe: ['Alice.battlefield.counters[+1/+1]']
    outcomes: [[2]]

- name: kairi
  why: Either artifact can be bounced, but not both.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Kairi, the Swirling Sky'], library: [6 Forest]}
      Bob: {battlefield: [Thran Dynamo, Gilded Lotus]}
    actions:
      - {cast: Day of Judgment}
  expect:
    observe: [Bob.hand, Alice.library]
    outcomes: [[0, 6], [1, 6], [0, 0]]

- name: draugr-necromancer
  why: Only the snow land can stand for green.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Draugr Necromancer, Swamp, Snow-Covered Swamp]}
      Bob: {battlefield: [{card: Llanowar Elves, id: e}]}
    actions:
      - {cast: Shock, targets: [e]}
      - {cast: e, by: Alice, pay: true}
  expect:
    observe: ['Alice.battlefield[Llanowar Elves]', 'Alice.battlefield[Swamp].tapped']
    outcomes: [[1, false]]

- name: cemetery-illuminator
  why: An exiled sorcery lets the Adventure be cast, and not the creature.
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [Duress], library: [{card: Lonesome Unicorn, id: u}]}
      Bob: {}
    actions:
      - {cast: Cemetery Illuminator}
      - {cast: u}
  expect:
    observe: ['Alice.battlefield[Knight]', 'Alice.battlefield[Lonesome Unicorn]']
    outcomes: [[1, 0]]

- name: imodane
  why: The Shock is echoed; the sweeper is not.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Imodane, the Pyrohammer']}
      Bob: {battlefield: [Fortress Crab]}
    actions:
      - {cast: Shock, targets: [Fortress Crab]}
      - {cast: Pyroclasm}
  expect:
    observe: [Bob.life]
    outcomes: [[18]]

- name: imodane-two-targets
  why: A target that has gone still counts.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Imodane, the Pyrohammer']}
      Bob: {battlefield: [Fortress Crab, Grizzly Bears]}
    actions:
      - {cast: Furious Reprisal, targets: [Fortress Crab, Grizzly Bears], hold: true}
      - {cast: Unsummon, by: Bob, targets: [Grizzly Bears]}
  expect:
    observe: [Bob.life, Bob.battlefield.damage]
    outcomes: [[20, 2]]

- name: dragon-whelp-three-times
  why: Three is safe.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Dragon Whelp]}
      Bob: {}
    actions:
      - {activate: Dragon Whelp}
      - {activate: Dragon Whelp}
      - {activate: Dragon Whelp}
      - {advance: end}
  expect:
    observe: [Alice.battlefield.power]
    outcomes: [[5]]

- name: dragon-whelp-four-times
  why: The fourth is not.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Dragon Whelp]}
      Bob: {}
    actions:
      - {activate: Dragon Whelp}
      - {activate: Dragon Whelp}
      - {activate: Dragon Whelp}
      - {activate: Dragon Whelp}
      - {advance: end}
  expect:
    observe: [Alice.graveyard]
    outcomes: [[1]]

- name: embodiment-of-agonies
  why: The split card costs what the Bolt does, and the Vision has no cost.
  ask: outcomes
  board:
    players:
      Alice: {graveyard: [Turn // Burn, Prophetic Bolt, Shock, Lightning Bolt, Ancestral Vision, Ornithopter]}
      Bob: {}
    actions:
      - {cast: Embodiment of Agonies}
  expect:
    observe: [Alice.battlefield.power]
    outcomes: [[3]]

- name: fortune-loyal-steed
  why: Its rider may go and come back with it.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Fortune, Loyal Steed', Lone Missionary], library: []}
      Bob: {}
    actions:
      - {activate: 'Fortune, Loyal Steed'}
      - {attack: {'Fortune, Loyal Steed': Bob}}
      - {advance: main2}
  expect:
    observe: [Alice.life, 'Alice.battlefield[Fortune, Loyal Steed].tapped']
    outcomes: [[20, false], [24, false]]

- name: epochrasite
  why: Cast from exile, it is large and has haste.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Epochrasite]}
      Bob: {}
    actions:
      - {cast: Murder}
      - {advance: upkeep}
      - {advance: upkeep}
      - {advance: upkeep}
      - {advance: upkeep}
      - {advance: upkeep}
      - {advance: upkeep, may: true}
      - {attack: {Epochrasite: Bob}}
      - {advance: end-combat}
  expect:
    observe: [Bob.life]
    outcomes: [[16]]

- name: ephara
  why: She draws after the turn in which the Bears came, and not after the next.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Ephara, God of the Polis']}
      Bob: {}
    actions:
      - {cast: Grizzly Bears}
      - {advance: upkeep}
      - {advance: upkeep}
  expect:
    observe: [Alice.hand]
    outcomes: [[1]]

- name: keranos
  why: The land draws a card, which is not the first.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: ['Keranos, God of Storms'], library: [Island, Shock]}
    actions:
      - {advance: draw}
  expect:
    observe: [Alice.life, Bob.hand]
    outcomes: [[20, 2]]

- name: ashling-the-limitless
  why: Evoked, the Elemental is sacrificed, and leaves a token.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: ['Ashling, the Limitless'], hand: [Air Elemental]}
      Bob: {}
    actions:
      - {cast: Air Elemental}
  expect:
    observe: [Alice.graveyard, 'Alice.battlefield[Air Elemental].token']
    outcomes: [[0, false], [1, true]]

- name: henzie
  why: Blitz costs one less, and the Giant keeps the ability.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Henzie "Toolbox" Torre, commander: true, times_cast: 1}, 3 Mountain], hand: [Hill Giant]}
      Bob: {}
    actions:
      - {cast: Hill Giant, pay: true}
      - {attack: {Hill Giant: Bob}}
      - {advance: end}
  expect:
    observe: [Bob.life, Alice.graveyard, Alice.hand]
    outcomes: [[17, 1, 1]]

- name: herigast
  why: She may trade her hand for three cards.
  ask: outcomes
  board:
    players:
      Alice: {hand: [Forest]}
      Bob: {}
    actions:
      - {cast: 'Herigast, Erupting Nullkite'}
  expect:
    observe: [Alice.hand, Alice.exile]
    outcomes: [[1, 0], [3, 1]]

- name: jackdaw-savior
  why: Only the cheaper card comes back.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Jackdaw Savior], graveyard: [Grizzly Bears, Hill Giant]}
      Bob: {}
    actions:
      - {cast: Murder}
  expect:
    observe: ['Alice.battlefield[Grizzly Bears]', Alice.battlefield]
    outcomes: [[1, 1]]

- name: ertais-familiar
  why: It stays, so nothing is milled.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Ertai's Familiar]}
      Bob: {}
    actions:
      - {activate: Ertai's Familiar}
      - {advance: upkeep}
      - {advance: upkeep}
  expect:
    observe: [Alice.graveyard]
    outcomes: [[0]]

- name: coveted-falcon-takes-back
  why: Her Forest comes home.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Coveted Falcon]}
      Bob: {battlefield: [{card: Forest, owner: Alice}, Island]}
    actions:
      - {attack: {Coveted Falcon: Bob}}
  expect:
    observe: [Alice.battlefield, Bob.battlefield]
    outcomes: [[2, 1]]

- name: faerie-artisans
  why: The second copy replaces the first.
  ask: outcomes
  board:
    players:
      Alice: {}
      Bob: {battlefield: [Faerie Artisans]}
    actions:
      - {cast: Grizzly Bears}
      - {cast: Hill Giant}
  expect:
    observe: ['Bob.battlefield[Grizzly Bears]', 'Bob.battlefield[Hill Giant]']
    outcomes: [[0, 1]]

- name: hunting-velociraptor
  why: After it connects, three lands cast the Dreadmaw.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [Hunting Velociraptor, 3 Mountain], hand: [Colossal Dreadmaw]}
      Bob: {}
    actions:
      - {attack: {Hunting Velociraptor: Bob}}
      - {advance: main2}
      - {cast: Colossal Dreadmaw, pay: true}
  expect:
    observe: ['Alice.battlefield[Colossal Dreadmaw]']
    outcomes: [[1]]

- name: havengul-lich
  why: The Lich pings as the Sorcerer would.
  ask: outcomes
  board:
    players:
      Alice: {battlefield: [{card: Havengul Lich, id: l}]}
      Bob: {graveyard: [{card: Prodigal Sorcerer, id: s}]}
    actions:
      - {activate: l}
      - {cast: s, by: Alice}
      - {activate: l, ability: 2, targets: [Bob]}
  expect:
    observe: [Bob.life, 'Alice.battlefield[Prodigal Sorcerer]']
    outcomes: [[19, 1]]
