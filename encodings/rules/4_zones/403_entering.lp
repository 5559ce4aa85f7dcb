% Objects put onto the battlefield: the events enter(Object, Player, Entry) and
% enter_tokens(Player, Spec, N, Entry).
%
% The permanent is first made in the zone `entering`, where the layers show it as it would be on the battlefield
% (614.12), while the card stays where it was; 403_arrival.lp takes it from there.

#defined considered/1.      % considered(Event): an event value in this step
#defined settled/1.         % settled(Event): nothing more replaces it
#defined player/1.          % player(Player): still in the game
#defined zone/2.            % zone(Object, Zone)
#defined type/2.            % type(Object, Type)
#defined supertype/2.       % supertype(Object, Supertype)
#defined face_up/2.         % face_up(Object, Face)
#defined copy_of/4.         % copy_of(Object, Card, Face, Mods)
#defined cast_with/2.       % cast_with(Object, Detail): how the spell was cast
#defined arriving/3.        % arriving(Permanent, Old, Batch): it is in the zone `entering`
#defined standing/3.        % standing(Context, Id, Static): whether or not its condition holds
#defined in_force/3.        % in_force(Context, Id, Static)
#defined matches/3.         % matches(Context, Selector, Thing)
#defined enters_directly/0. % a shortcut puts this step's permanents straight onto the battlefield

% arrival(Event, Permanent, Old, Player, Entry)
arrival(enter(Old, Player, Entry), new(Old), Old, Player, Entry) :- considered(enter(Old, Player, Entry)).
arrival(Event, new(Event), nowhere, Player, Entry) :-
    considered(Event), Event = enter_tokens(Player, _, _, Entry).

affected(Event, Player) :- arrival(Event, _, _, Player, _).
want_entry(New, Entry) :- arrival(_, New, _, _, Entry).

void(Event) :- arrival(Event, _, Old, _, _), Old != nowhere, not zone(Old, _).
void(Event) :- arrival(Event, _, Old, _, _), zone(Old, battlefield).
void(enter_tokens(Player, Spec, 0, Entry)) :- considered(enter_tokens(Player, Spec, 0, Entry)).

% CR 800.4b, 800.4d: nothing enters under the control of a player who has left.
forbidden(Event, "800.4b") :- arrival(Event, _, _, Player, _), not player(Player).
% CR 400.4a: an instant or sorcery card stays where it is.
forbidden(Event, "400.4a") :-
    arrival(Event, New, Old, _, Entry), type(Old, (instant; sorcery)), not entry_face(New, Entry, _),
    Entry != manifested, Entry != cloaked.
% CR 712.14a: only a double-faced card can enter transformed.
forbidden(Event, "712.14a") :-
    arrival(Event, _, Old, _, Entry), entry_node(Entry, transformed), Old != nowhere, not two_faced(Old).
% CR 111.8: once off the battlefield, a token cannot come back.
forbidden(Event, "111.8") :- arrival(Event, _, Old, _, _), stray_token(Old).
% CR 614.17d: a ban on cards in some zone looks at the card where it is.
want_match(Context, Cards, Old) :-
    standing(Context, _, rule(cant_enter_from(Cards))), arrival(_, _, Old, _, _), Old != nowhere.
banned_by(Context, Event, "614.17d") :-
    in_force(Context, _, rule(cant_enter_from(Cards))), arrival(Event, _, Old, _, _),
    matches(Context, Cards, Old).

made(Event, New, Old, Player) :- settled(Event), arrival(Event, New, Old, Player, _).

performs(Event, add(base_controller(New, Player))) :- made(Event, New, _, Player).
performs(Event, add(timestamp(New, stamp(New)))) :- made(Event, New, Old, _), not supertype(Old, world).
% CR 704.5k: world permanents that enter together are tied.
performs(Event, add(timestamp(New, stamp(world)))) :- made(Event, New, Old, _), supertype(Old, world).
% CR 302.6: it has not been controlled since the turn began.
performs(Event, add(sick(New))) :- made(Event, New, _, _).
performs(Event, Output) :-
    made(Event, New, _, _), arrival(Event, _, _, _, Entry), entry_output(New, Entry, Output).

has_successor(Old, New) :- made(_, New, Old, _), Old != nowhere.
performs(Event, add(Fact)) :- made(Event, New, Old, _), carried(Old, New, Fact).

% CR 400.7a-d: a permanent keeps the face, copied values and casting choices of the spell it was.
was_spell(Event, New, Spell) :- made(Event, New, Spell, _), zone(Spell, stack).
carried_over(Event, carried(Frame, New), continuous(Selector, Mods), Duration, Timestamp) :-
    was_spell(Event, New, Spell), effect(Frame, continuous(Selector, Mods), Duration, Timestamp),
    bound(Frame, affected, Spell).
inherits(carried(Frame, New), Frame) :- carried_over(_, carried(Frame, New), _, _, _).
binds(carried(Frame, New), affected, New) :- carried_over(_, carried(Frame, New), _, _, _).
performs(Event, add(effect(frame(Key), Static, Duration, Timestamp))) :-
    carried_over(Event, Key, Static, Duration, Timestamp).
performs(Event, add(face_up(New, Face))) :- was_spell(Event, New, Spell), face_up(Spell, Face).
performs(Event, add(cast_with(New, Detail))) :- was_spell(Event, New, Spell), cast_with(Spell, Detail).
performs(Event, add(copy_of(New, Card, Face, Mods))) :-
    was_spell(Event, New, Spell), copy_of(Spell, Card, Face, Mods).

% CR 111.2, 111.3: a token is owned by the player who creates it, and is what its effect says.
minted(Event, New, Player, Spec, N) :- made(Event, New, _, Player), Event = enter_tokens(_, Spec, N, _).
performs(Event, add(token(New))) :- minted(Event, New, _, _, _).
performs(Event, add(owner(New, Player))) :- minted(Event, New, Player, _, _).
performs(Event, adjust(copies(New), N, Event)) :- minted(Event, New, _, _, N).
copy_spec(copy(Card, Face, Mods)) :- considered(enter_tokens(_, copy(Card, Face, Mods), _, _)).
performs(Event, add(card(New, Spec))) :- minted(Event, New, _, Spec, _), not copy_spec(Spec).
performs(Event, add(card(New, Card))) :- minted(Event, New, _, copy(Card, _, _), _).
performs(Event, add(copy_of(New, Card, Face, Mods))) :- minted(Event, New, _, copy(Card, Face, Mods), _).

% CR 614.12: it waits in the zone `entering`. An effect applied on the way may start a further batch.
staged(Event, New, Old) :- made(Event, New, Old, _), not enters_directly.
next_batch(Batch + 1) :- Batch = #max { 0; Open : arriving(_, _, Open) }.
performs(Event, add(zone(New, entering))) :- staged(Event, New, _).
performs(Event, add(arriving(New, Old, Batch))) :- staged(Event, New, Old), next_batch(Batch).
performs(Event, then(before_events, admit(Batch))) :- staged(Event, _, _), next_batch(Batch).

% entrance(Permanent, Old, Output): what follows once enters_now(Permanent, Old).
departs(Old) :- enters_now(_, Old), Old != nowhere.
entrance(New, Old, Output) :- enters_now(New, Old), departure(Old, Output).
entrance(New, Old, adjust(happened(moved(Old, New, From, battlefield)), 1, entered)) :-
    enters_now(New, Old), zone(Old, From).
entrance(New, nowhere, adjust(happened(moved(nowhere, New, nowhere, battlefield)), Many, entered)) :-
    enters_now(New, nowhere), headcount(New, Many).
% CR 400.7j: the rest of the effect can find it.
entrance(New, Old, also_bind(result, New)) :- enters_now(New, Old).
entrance(New, Old, also_bind(successor(Old), New)) :- enters_now(New, Old), Old != nowhere.
% CR 607.2c: so can an ability that asks what was put onto the battlefield with its source.
entrance(New, Old, add(brought_by(New, Source))) :-
    mentioned(brought_by_source), enters_now(New, Old), bound(here, source, Source), Source != Old.
