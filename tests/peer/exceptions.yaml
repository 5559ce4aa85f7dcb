# XMage cases that the rules contradict, or that were converted unfaithfully. The reasons are model-labelled.
SpiritOfTheLabyrinthTest.testDrawCard: >-
  Conversion. XMage's first turn has no draw (103.8a), but a board in the main phase implies the draw step's card, which
  uses up the one draw that is allowed. The board should say `this_turn: {drawn: 0}`.
MiracleTest.testMiracleOnExtraTurn: >-
  Conversion, for the same reason. After the implied card, Think Twice draws the turn's second, which is no miracle
  (702.94a).
LazavDimirMastermindTest.testCopyNightveilSpecter: >-
  Conversion. Its id is on the wrong one of two Silvercoat Lions. Bob draws that one in his turn (504.1), and the other is
  the card that is exiled and may be cast.
CantDrawTest.testCardsNotDrawnFromLibraryEffect: >-
  XMage is wrong. Under Leovold's limit, Alice may not take up Sylvan Library's offer of two more cards (121.2b), so she
  never comes to pay life.
FaithsShieldTest.testCardExile1: >-
  Conversion. XMage tries a Lightning Bolt at a player with protection from red, and goes on when it cannot be cast. Here
  that action is illegal (702.16b), so the line in which she names red has no outcome.
AwakenTest.testCastWithAwaken: >-
  Conversion. It lists only the creature as a target, so the spell is not cast for its awaken cost, with which it would
  target a land as well (702.113b, 601.2c).
AwakenTest.testShamblingVentAndAnimation: >-
  Conversion, for the same reason. It lists only the spell to be countered (702.113b).
