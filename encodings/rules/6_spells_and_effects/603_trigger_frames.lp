% What a triggered ability remembers of its event. A frame keeps only the names that its effect mentions, so that
% triggers which will do the same thing are equal.

#defined happened/2.
#defined about/3.           % about(Event, Name, Value): for the events of other folders
#defined cast_with/2.
#defined last/2.
#defined controller/2.
#defined owner/2.
#defined seat/2.
#defined bound/3.

firing_event(Firing, Kind, Event, First, Second) :-
    occasion_of(Firing, Part, Event), event_pattern(Part, Kind, _, _), occurrence(Event, Kind, First, Second).

firing_detail(Firing, Name, Value) :- occasion_of(Firing, _, Event), about(Event, Name, Value).
firing_detail(Firing, it, First) :- firing_event(Firing, Kind, _, First, _), not seat(First, _), Kind != player_attacks.
firing_detail(Firing, it, Creature) :- firing_event(Firing, player_attacks, attacked(_, Creature, _), _, _).
firing_detail(Firing, recipient, Recipient) :- occasion_of(Firing, _, damage(_, Recipient, _, _)).
firing_detail(Firing, defender, Defender) :-
    occasion_of(Firing, _, (attacked(_, _, Defender); attacked_alone(_, Defender); went_unblocked(_, Defender))).
firing_detail(Firing, players_attacked, N) :-
    mentioned(melee), occasion_of(Firing, _, attacked(_, _, _)),
    N = #count { Player : happened(attacked(_, _, Player), _), seat(Player, _) }.
firing_detail(Firing, opposed, Creature) :- firing_event(Firing, (blocks; blocked_by), _, _, Creature).
firing_detail(Firing, targeter, Targeter) :- occasion_of(Firing, _, targeted(_, _, _, Targeter)).
firing_detail(Firing, activation, Frame) :-
    mentioned(activation), occasion_of(Firing, _, activated(_, _, Sort)), Sort != mana,
    stack_height(Top), some(stacked(Top, Frame)).

% "That player" is the player in the event, or else whoever controls the object in it.
event_player(Firing, Player) :- firing_event(Firing, _, _, _, Player), seat(Player, _).
event_player(Firing, Player) :- firing_event(Firing, is_dealt_damage(_), _, Player, _), seat(Player, _).
event_object(Firing, Object) :- firing_event(Firing, _, _, Object, _), not event_player(Firing, _).
firing_detail(Firing, that_player, Player) :- event_player(Firing, Player).
firing_detail(Firing, that_player, Player) :- event_object(Firing, unknown_cards(Player, _)).
firing_detail(Firing, that_player, Player) :- event_object(Firing, Object), controller(Object, Player).
firing_detail(Firing, that_player, Player) :- event_object(Firing, Object), last(Object, controller(Player)).
firing_detail(Firing, that_player, Player) :-
    event_object(Firing, Object), owner(Object, Player), not controller(Object, _).

% "That much" is the event's amount; for several events their total, or their number if they have no amounts.
firing_detail(Firing, that_much, Amount) :-
    possible_firing(Firing), Firing = firing(_, _, _, each(Event)), event_amount(Event, Amount).
batched_event(Firing, Event) :- occasion_of(Firing, _, Event), Firing = firing(_, _, _, (together; to(_); by(_))).
batch_share(Firing, Event, Times) :- batched_event(Firing, Event), happened(Event, Times), not event_amount(Event, _).
calculate(times(Amount, Times)) :- batched_event(_, Event), happened(Event, Times), event_amount(Event, Amount).
batch_share(Firing, Event, Share) :-
    batched_event(Firing, Event), happened(Event, Times), event_amount(Event, Amount),
    result(times(Amount, Times), Share).
batch_place(Firing, Event, Place) :-
    batched_event(Firing, Event), Place = #count { Earlier : batched_event(Firing, Earlier), Earlier <= Event }.
batch_total(Firing, 0, 0) :- batched_event(Firing, _).
batch_step(Firing, Place, plus(Total, Share)) :-
    batch_total(Firing, Place - 1, Total), batch_place(Firing, Event, Place), batch_share(Firing, Event, Share).
calculate(Sum) :- batch_step(_, _, Sum).
batch_total(Firing, Place, Total) :- batch_step(Firing, Place, Sum), result(Sum, Total).
firing_amount(Firing, Total) :- batch_total(Firing, Place, Total), not batch_place(Firing, _, Place + 1).
binds_if(Firing, that_much, that_much, Total) :- firing_amount(Firing, Total).

% CR 603.3a: the controller of the source when the ability triggered controls it.
binds(Firing, source, Object) :- possible_firing(Firing), Firing = firing(of(Object), _, _, _).
binds(Firing, you, Player) :- possible_firing(Firing), Firing = firing(Context, _, _, _), you(Context, Player).
binds(Firing, kind, triggered) :- possible_firing(Firing).
binds(Firing, effect, Effect) :- possible_firing(Firing), Firing = firing(_, _, triggered(_, _, Effect), _).
binds(Firing, condition, Condition) :-
    possible_firing(Firing), Firing = firing(_, _, triggered(_, Condition, _), _), Condition != always.
% Nothing reads `while`: it keeps the names that its condition mentions.
binds(Firing, while, Condition) :- while_condition(Firing, Condition).

% A delayed trigger that waits for a step goes on meaning the player that its maker meant.
keeps_inherited(Firing, that_player) :- firing_event(Firing, begins(_), _, _, _), Firing = firing(f(_), _, _, _).
binds_if(Firing, Name, Name, Value) :-
    firing_detail(Firing, Name, Value), not keeps_inherited(Firing, Name), not immediate(Firing).
% CR 508.5: "defending player" is found through the creature in the event.
binds_if(Firing, defending_player, it, Creature) :- firing_detail(Firing, it, Creature).
binds(Firing, Name, Value) :- firing_detail(Firing, Name, Value), immediate(Firing).
binds(Firing, Name, Value) :- occasion_of(Firing, _, Event), about(Event, Name, Value).

% CR 400.7e: a zone-change trigger can find what the object became.
binds_if(Firing, it, successor(Old), New) :- firing_detail(Firing, it, Old), happened(moved(Old, New, _, _), _).
binds_if(Firing, self, successor(Old), New) :-
    firing_detail(Firing, it, Old), Firing = firing(of(Old), _, _, _), happened(moved(Old, New, _, _), _).
binds_if(Firing, attached_to_source, successor(Old), New) :-
    firing_event(Firing, _, _, Old, _), happened(moved(Old, New, _, _), _).

% CR 400.7f: an Aura's trigger on its host leaving can find the Aura in the graveyard, whether it went along or follows.
host_left(Firing, Aura) :-
    firing_event(Firing, moves(battlefield, _), _, Host, _), Firing = firing(of(Aura), _, _, _), known_host(Aura, Host).
binds_if(Firing, self, successor(Aura), New) :-
    host_left(Firing, Aura), happened(moved(Aura, New, battlefield, graveyard), _).
binds_if(Firing, self, follows_source, true) :- host_left(Firing, _).
aura_followed(Frame, Aura, New) :-
    task(notice), happened(moved(Aura, New, battlefield, graveyard), _), some(waiting(Frame)),
    bound(Frame, follows_source, true), bound(Frame, source, Aura).
inherits(followed(Frame), Frame) :- aura_followed(Frame, _, _).
binds(followed(Frame), successor(Aura), New) :- aura_followed(Frame, Aura, New).
clear(waiting(Frame)) :- aura_followed(Frame, _, _).
adjust(waiting(frame(followed(Frame))), Count, followed) :- aura_followed(Frame, _, _), waiting(Frame, Count).

% CR 107.3m: a permanent's own enters trigger uses the X that its spell had. So does a spell's own cast trigger.
own_entrance(Firing, Object) :-
    firing_event(Firing, (moves(_, battlefield); casts), _, Object, _), Firing = firing(of(Object), _, _, _).
binds_if(Firing, x, x, Value) :- own_entrance(Firing, Object), cast_with(Object, x(Value)).
binds(Firing, given_choice, Choice) :- own_entrance(Firing, _), bound(here, given_choice, Choice).
borrows_targets(Firing) :-
    own_entrance(Firing, _), bound(here, lent_target(_), _),
    Firing = firing(_, _, triggered(_, _, (targeting(_, _, _, _, _, _); modal(_, _, _))), _).
borrows_targets(Firing) :-
    own_entrance(Firing, _), bound(here, lends_none, true),
    Firing = firing(_, _, triggered(_, _, targeting(_, 0, _, _, _, _)), _).
binds(Firing, given_target(Index), Target) :- borrows_targets(Firing), bound(here, lent_target(Index), Target).
binds(Firing, targets_given, true) :- borrows_targets(Firing).
