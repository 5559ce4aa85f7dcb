% Cards that stay in exile tied to a creature: cipher and haunt. 702_rarer_keywords.lp has their abilities.

% CR 702.99a, 702.99c: for as long as the card stays in exile, the creature lets its controller cast copies of it.
handled :- task(do(encode)).
then(firstly, do(establish(continuous(ref(bearer), grant(Ability)), while(exists(and(exactly(Card), in(exile))))))) :-
    task(do(encode)), bound(here, result, Card), zone(Card, exile),
    Ability = triggered(deals_damage(self, player, combat), always, cast_copies(exactly(Card), free)).

% CR 702.55a: a spell's haunt triggers only if it went to the graveyard by resolving.
then(firstly, rise_to_haunt(Spell)) :- finishing(Spell), keyword(Spell, haunt).
handled :- task(rise_to_haunt(_)).
restless(Card) :- task(rise_to_haunt(Spell)), bound(here, successor(Spell), Card), zone(Card, graveyard), not token(Card).
binds(restless, source, Card; restless, kind, triggered; restless, you, Player; restless, effect, Effect) :-
    restless(Card), owner(Card, Player), haunting(Effect).
adjust(waiting(frame(restless)), 1, haunt) :- restless(_).
note(triggers(Card), "702.55a") :- restless(Card).

% CR 702.55b: the exiled card haunts the target, until that leaves the battlefield.
handled :- task(do(haunt)).
add(haunts(Card, Creature)) :- task(do(haunt)), bound(here, result, Card), zone(Card, exile), bound(here, target(1), Creature).
laid_to_rest(Card, Creature) :- task(priority(_)), haunts(Card, Creature), not zone(Creature, _), not phased_out(Creature, _).
del(haunts(Card, Creature)) :- laid_to_rest(Card, Creature).
untidy :- laid_to_rest(_, _).
