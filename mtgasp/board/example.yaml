# A board for mtgasp. Everything but `players` is optional. Try:
#   mtgasp outcomes -b board.yaml
#   mtgasp outcomes -b board.yaml "tap Sol Ring"      (one more action)
active: Alice                 # whose turn it is
step: main1
players:                      # in turn order
  Alice:
    life: 20
    battlefield:              # earlier in the file = on the battlefield for longer
      - 2 Mountain
      - Sol Ring
      - Furnace of Rath
      - Torbran, Thane of Red Fell
      - {card: Llanowar Elves, id: elf, new: true}
      - {card: 1/1 white Soldier creature, token: true, count: 2}
    hand: [Lightning Bolt]
    library: 53               # that many unknown cards, or a list with the top card first
  Bob:
    life: 20
    battlefield:
      - Forest (tapped)
      - {card: Grizzly Bears, counters: {+1/+1: 1}}
actions:                      # done in order, before the question is asked
  - {cast: Lightning Bolt, targets: [Bob]}      # or, as a phrase: cast Lightning Bolt targeting Bob
