% The question `moves`: what the asked(Player) might do with priority (CR 117.1). Each candidate(Kind, Object, Number) is
% then tried as the action of that kind, which judges it. Number is an ability's, or `none`.
% With question(responses), only what could answer another player's action is a candidate.

#defined question/1.  #defined asked/1.  #defined some/1.  #defined mentioned/1.  #defined emblem/1.
#defined on_top/2.  #defined cast_with/2.  #defined token/1.  #defined game_over/0.

mover(Player) :- question((moves; responses)), asked(Player), player(Player), not game_over.

% CR 601.3, 305.1, 903.8: the cards in their hand and command zone. Any other card that can be seen is a move only if
% something lets them play it from there.
held(Card) :- mover(Player), owner(Card, Player), zone(Card, (hand; command)), not emblem(Card).
in_sight(Card) :- mover(_), zone(Card, (graveyard; exile)), not token(Card).
in_sight(Card) :-
    mover(_), on_top(Card, Height), owner(Card, Player), Height >= Other : on_top(Rival, Other), owner(Rival, Player).
near_card(Card) :- held(Card).
near_card(Card) :- in_sight(Card).

% CR 305.9, 712.12: a land is played, and never cast. Each face of a card counts that it can be cast or played as.
near_face(Card, Name, 1) :- near_card(Card), card(Card, Name).
near_face(Card, Name, Face) :- near_card(Card), card(Card, Name), hidden_form(Card, Face).
has_spell(Card) :- near_face(Card, Name, Face), not printed(Name, Face, type(land)).
candidate(cast, Card, none) :- question(moves), has_spell(Card).
candidate(play, Card, none) :- question(moves), near_face(Card, Name, Face), printed(Name, Face, type(land)).

% CR 722.3c: a prepared permanent stands for the copy of its spell.
has_prepared(Permanent) :- mover(Player), prepared(Permanent), controller(Permanent, Player).
candidate(cast, Permanent, none) :- has_prepared(Permanent), question(moves).
has_instant(Permanent) :-
    question(responses), has_prepared(Permanent), prepare_spell(Permanent, Name), printed(Name, 2, type(instant)).

% CR 117.1a, 702.8a.
has_instant(Card) :- question(responses), near_face(Card, Name, Face), printed(Name, Face, type(instant)).
has_instant(Card) :- question(responses), has_spell(Card), keyword(Card, (flash; sneak(_))).
candidate(cast, Card, none) :- has_instant(Card).

% CR 117.1b, 602.2: their activated abilities in any zone, and those that are open to any player.
open_activation(Object, Id, activated(Cost, Effect, Restriction)) :-
    mover(Player), you(of(Object), Player), functions(Object, Id, activated(Cost, Effect, Restriction)).
open_activation(Object, Id, activated(Cost, Effect, any_player)) :-
    mover(_), functions(Object, Id, activated(Cost, Effect, any_player)).
want_numbers(Object) :- open_activation(Object, _, _).
candidate(activate, Object, Number) :-
    open_activation(Object, Id, Ability), not mana_ability(Ability), ability_number(Object, Id, Number).

% CR 116.2b, 116.2f, 116.2h, 116.2k: special actions.
candidate(unmorph, Permanent, none) :-
    mover(Player), permanent(Permanent), controller(Permanent, Player), cast_with(Permanent, face_down).
candidate(unlock, Room, none) :- question(moves), mover(Player), locked_door(Room, _), controller(Room, Player).
keyword_in_hand(Card, Keyword) :- question(moves), held(Card), zone(Card, hand), keyword(Card, Keyword).
candidate(foretell, Card, none) :- keyword_in_hand(Card, foretell(_)).
candidate(plot, Card, none) :- keyword_in_hand(Card, plot(_)).
candidate(suspend, Card, none) :- keyword_in_hand(Card, suspend(_, _)).

% CR 601.2f: a price may depend on the targets. Otherwise one legal choice of them is as good as another.
targets_priced :- mentioned((targets; single_target; aimed_at; extra_targets; targeting_costs)).

% Unknown cards and unmodelled text may hold further moves.
gap(unknown_cards(Player, hand)) :- question(moves), mover(Player), some(unknown(Player, hand)).
opened_cards(Context, Cards) :-
    question(moves), standing(Context, _, rule((may_cast(_, Cards, _); may_play(_, Cards); may_play(_, Cards, _);
                                                   may_cast_once(_, Cards, _); may_play_land_once(_, Cards);
                                                   may_play_once(_, Cards, _)))),
    mover(Player), you(Context, Player).
want(Context, Cards) :- opened_cards(Context, Cards).
scanned(Cards) :- opened_cards(_, Cards).
knows_top(Player) :- mover(Player), on_top(Card, _), owner(Card, Player).
gap(unknown_cards(Player, library)) :-
    opened_cards(_, Cards), has_word(Cards, first_in_library), mover(Player), not knows_top(Player),
    library_size(Player, Size), Size > 0.
movers_own(Object) :- question(moves), mover(Player), you(of(Object), Player).
at_stake(ability_count, Object) :- movers_own(Object).
at_stake(permission, Card) :- movers_own(Card), in_sight(Card).
at_stake(special_action, Card) :- movers_own(Card), zone(Card, (hand; battlefield)).
at_stake((permission; special_action), Player) :- question(moves), mover(Player).
gap(bears_on(Line, activator)) :- question(moves), mover(_), doubt(_, Line, activator, _).
