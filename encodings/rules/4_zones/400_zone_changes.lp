% Zone changes other than onto the battlefield (400.6, 400.7).
%
% Every way to move a card ends as the event relocate(Object, Place, How), which is what
% zone-change replacement effects see. How says what moves it: effect, destroy, sacrifice,
% discard(Cause), mill, draw or state_based.

#defined considered/1.      % considered(Event): an event value in this step
#defined settled/1.         % settled(Event): nothing more replaces it
#defined zone/2.            % zone(Object, Zone)
#defined owner/2.           % owner(Object, Player)
#defined controller/2.      % controller(Object, Player)
#defined copies/2.          % copies(Crowd, N)

place_zone(hand, hand).  place_zone(graveyard, graveyard).  place_zone(exile, exile).
place_zone(command, command).
place_zone(library_top, library).  place_zone(library_bottom, library).
place_zone(library_bottom_random, library).  place_zone(library_middle, library).
place_zone(library_shuffled, library).

% concerns(Event, Object): the event is something that happens to this one object.
concerns(move(Object, Place), Object) :- considered(move(Object, Place)).
concerns(relocate(Object, Place, How), Object) :- considered(relocate(Object, Place, How)).

% CR 616.1: an object's controller orders the effects, or its owner if it has no controller.
affected(Event, Player) :- concerns(Event, Object), controller(Object, Player).
affected(Event, Player) :-
    concerns(Event, Object), owner(Object, Player), not controller(Object, _).

% CR 400.7: an object that has already moved is gone, so nothing happens to it.
void(Event) :- concerns(Event, Object), not zone(Object, _).

void(relocate(Object, Place, How)) :-
    considered(relocate(Object, Place, How)), zone(Object, Place), Place != exile.

% CR 111.8: once off the battlefield, a token stays where it is.
forbidden(Event, "111.8") :- concerns(Event, Token), stray_token(Token).

leads_to(move(Object, Place), relocate(Object, Place, effect)) :- settled(move(Object, Place)).

% CR 400.7: a card that changes zones is a new object. So is one exiled from exile (400.8).
% A card that is only rearranged within its library is not.
lands(relocate(Object, Place, How), Object, To) :-
    settled(relocate(Object, Place, How)), place_zone(Place, To), zone(Object, From), From != To.
lands(relocate(Object, exile, How), Object, exile) :-
    settled(relocate(Object, exile, How)), zone(Object, exile).

performs(Event, add(zone(new(Object), To))) :- lands(Event, Object, To).
performs(Event, add(timestamp(new(Object), stamp(Object)))) :- lands(Event, Object, _).
performs(Event, add(Fact)) :- lands(Event, Object, _), carried(Object, new(Object), Fact).
performs(Event, Output) :- lands(Event, Object, _), departure(Object, Output).
performs(Event, adjust(happened(moved(Object, new(Object), From, To)), Many, Event)) :-
    lands(Event, Object, To), zone(Object, From), headcount(Object, Many).

succeeds(Object, new(Object)) :- lands(_, Object, _).

% CR 400.7j: the rest of the effect can find the object that it moved.
followed(relocate(Object, Place, How), Object) :-
    lands(relocate(Object, Place, How), Object, _), How != state_based, How != draw.
performs(Event, also_bind(successor(Object), new(Object))) :- followed(Event, Object).
performs(Event, also_bind(result, new(Object))) :- followed(Event, Object).

% headcount(Object, N): how many objects this one stands for.
headcount(Object, Many) :- copies(Object, Many).
headcount(Object, 1) :- zone(Object, _), not copies(Object, _).
