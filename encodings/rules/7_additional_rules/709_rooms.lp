% Unlocking and locking the doors of Rooms (709.5). A door is a face's number; 613_printed_values.lp hides a locked one.

#defined task/1.  #defined bound/3.  #defined zone/2.  #defined layout/2.  #defined printed/3.
#defined cast_with/2.  #defined face_up/2.  #defined unlocked/2.

room_card(Object, Card) :- copiable(Object, Card, _, _), layout(Card, split), printed(Card, 1, subtype("Room")).
locked_door(Room, Door) :- room_card(Room, _), permanent(Room), Door = 1..2, not unlocked(Room, Door).
door_name(Room, Door, Name) :- room_card(Room, Card), printed(Card, Door, name(Name)).

% CR 709.5d, 709.5h: the half that was cast is unlocked as it enters. CR 707.10: a copy of the spell has that choice too.
% Though a copy is not cast, the ruling on Rooms of 2024-09-20 has its token enter with that door unlocked.
cast_door(Spell, 2) :- room_card(Spell, _), zone(Spell, stack), face_up(Spell, 2).
cast_door(Spell, 1) :- room_card(Spell, _), zone(Spell, stack), not face_up(Spell, 2).
performs(Event, add(unlocked(New, Door))) :- was_spell(Event, New, Spell), cast_door(Spell, Door).
entrance(New, Spell, adjust(happened(underwent(New, unlocking(Door))), 1, entered)) :-
    enters_now(New, Spell), cast_door(Spell, Door).

% CR 709.5e, 116.2m: the action `unlock` pays a locked door's mana cost, at sorcery timing. It may name the door.
handled :- task(act(unlock); open_door(_, _)).
to_unlock(Room) :- task(act(unlock)), bound(here, subject, Room).
illegal("709.5e", no_locked_door(Room)) :- to_unlock(Room), not locked_door(Room, _).
illegal("709.5e", not_controlled_by(Room, Player)) :- to_unlock(Room), bound(here, by, Player), not controller(Room, Player).
illegal("709.5e", needs_sorcery_timing(Room)) :- to_unlock(Room), controller(Room, Player), not sorcery_time(Player).
named_door(Door) :- to_unlock(Room), locked_door(Room, Door), bound(here, face, Door).
door_option(Room, Door) :- to_unlock(Room), locked_door(Room, Door), Door = Named : named_door(Named).
{ door_picked(Room, Door) : door_option(Room, Door) } = 1 :- door_option(Room, _).
chooses(Player, unlocks(Name), "709.5e") :-
    door_picked(Room, Door), door_option(Room, 3 - Door), door_name(Room, Door, Name), controller(Room, Player).
special_payment(unlocking, Room, Player, mana(Cost)) :-
    door_picked(Room, Door), room_card(Room, Card), printed(Card, Door, mana_cost(Cost)), controller(Room, Player).
use_fits(Context, special(unlocking), Key) :- want_use(Context, special(unlocking), Key), bill(Key, _, special(unlocking), _).
then(secondly, open_door(Room, Door)) :- door_picked(Room, Door).

% CR 709.5f, 709.5g: unlock_door(Rooms) and work_door(Rooms), which may lock one instead.
door_work(Rooms) :- task(do(unlock_door(Rooms); work_door(Rooms))).
handled :- door_work(_).
want(here, Rooms) :- door_work(Rooms).
worked_room(Room) :- door_work(Rooms), selects(here, Rooms, Room), permanent(Room).
offer(Player, "709.5f", unlocks(Name)) :- worked_room(Room), locked_door(Room, Door), door_name(Room, Door, Name), you(here, Player).
offer(Player, "709.5g", locks(Name)) :-
    task(do(work_door(_))), worked_room(Room), unlocked(Room, Door), door_name(Room, Door, Name), you(here, Player).
then(firstly, open_door(Room, Door)) :- worked_room(Room), door_name(Room, Door, Name), taken(unlocks(Name)).
del(unlocked(Room, Door)) :- worked_room(Room), door_name(Room, Door, Name), taken(locks(Name)).

% CR 709.5h, 709.5i: what triggers. An ability that speaks of its own door is printed on that half.
opening(Room, Door) :- task(open_door(Room, Door)), permanent(Room).
add(unlocked(Room, Door)) :- opening(Room, Door).
adjust(happened(underwent(Room, unlocking(Door))), 1, unlocked) :- opening(Room, Door).
adjust(happened(underwent(Room, full_unlocking)), 1, unlocked) :- opening(Room, Door), unlocked(Room, 3 - Door).
then(noticing_triggers, notice) :- opening(_, _).
event_pattern(unlocks_this_door, unlocks, self, anything) :- trigger_word(unlocks_this_door).
occurrence(Event, unlocks, Room, Room) :- recorded(Event), Event = underwent(Room, unlocking(_)).
withheld(Firing) :-
    occasion_of(Firing, unlocks_this_door, underwent(_, unlocking(Door))), Firing = firing(_, printed(Index), _, _),
    Index / 100 + 1 != Door.
