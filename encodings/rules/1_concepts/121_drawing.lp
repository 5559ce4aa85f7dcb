% Drawing cards (121), and the effects that replace it.
%
% draw(Player, N) is the instruction, which only an effect that counts the cards can replace (121.2a).
% It is carried out one card at a time (121.2): draws_left(Player, N) is a single_draw(Player) now and
% the rest in a later step. A single draw that nothing replaces is a draw_card(Player).

#defined seat/2.            % seat(Player, N)
#defined active/1.          % active(Player)
#defined keyword/2.         % keyword(Object, Keyword)
#defined mentioned/1.
#defined asked_selector/1.
#defined history/2.
#defined ask_test/3.
#defined owner/2.
#defined known_owner/2.

draw_event(Event, Player) :- considered(Event), Event = (draw(Player, _); draws_left(Player, _); single_draw(Player)).
affected(Event, Player) :- draw_event(Event, Player).
event_names(Event, that_player, Player) :- draw_event(Event, Player).
event_size(Event, N) :- considered(Event), Event = draw(_, N).
event_size(Event, 1) :- considered(Event), Event = single_draw(_).
resized(draw(Player, N), Changed, draw(Player, Changed)) :- resize(draw(Player, N), Changed).

% CR 121.2c, 121.7: draws follow the rest of the event, player by player in turn order.
draw_order(Player, first_draws + (Seat - ActiveSeat + 8) \ 8) :-
    seat(Player, Seat), active(Active), seat(Active, ActiveSeat).
leads_to(draw(Player, N), later(Order, draws_left(Player, N))) :-
    considered(draw(Player, N)), draw_order(Player, Order).

% CR 121.6b: whatever replaces one draw is completed before the next.
leads_to(draws_left(Player, N), single_draw(Player)) :- considered(draws_left(Player, N)).
calculate(minus(N, 1)) :- considered(draws_left(_, N)).
leads_to(draws_left(Player, N), later(further_draws, draws_left(Player, Left))) :-
    considered(draws_left(Player, N)), N > 1, result(minus(N, 1), Left).

leads_to(single_draw(Player), draw_card(Player)) :- considered(single_draw(Player)).

asks(draws(Players), single_draw(Player), is(player, Players, Player)) :-
    pattern(draws(Players)), considered(single_draw(Player)).
asks(draws_cards(Players), draw(Player, N), is(player, Players, Player)) :-
    pattern(draws_cards(Players)), considered(draw(Player, N)).

% times(N) on a single draw: "draw two cards instead".
resized(single_draw(Player), Changed, draw(Player, Changed)) :- resize(single_draw(Player), Changed).

% as_draws: "draw that many cards instead".
rewrites(Effect, as_draws, Event, draw(Player, N)) :-
    rewriting(Effect, _, as_draws, Event), affected(Event, Player), event_size(Event, N).

% you_draw: the effect's controller draws in that player's place. each_draws: both draw one card.
rewrites(Effect, you_draw, Event, draw(You, 1)) :- rewriting(Effect, Context, you_draw, Event), you(Context, You).
rewrites(Effect, each_draws, Event, both(draw(You, 1), draw(Player, 1))) :-
    rewriting(Effect, Context, each_draws, Event), you(Context, You), affected(Event, Player).

% CR 702.52a: dredge N replaces a draw from the graveyard, if the library holds N cards.
intrinsic(of(Card), of(Card), while(draws(you), compares(cards_in(library, you), ge, N)),
          optionally(instead(seq(mill(you, N), move(self, hand))))) :-
    keyword(Card, dredge(N)), zone(Card, graveyard).

% drawn_this_turn fits the cards that went from a library to a hand, so long as just those were drawn.
keeps_history :- mentioned(drawn_this_turn).
listed_selector(drawn_this_turn) :- asked_selector(drawn_this_turn).
listed(drawn_this_turn, Card) :- mentioned(drawn_this_turn), history(moved(_, Card, library, hand), _).
asks_for_drawn(Player) :- ask_test(_, drawn_this_turn, Card), owner(Card, Player).
known_draws(Player, N) :- asks_for_drawn(Player), N = #count { Card : listed(drawn_this_turn, Card), known_owner(Card, Player) }.
gap(history_not_kept) :- known_draws(Player, N), #sum { Times : history(drew(Player), Times) } != N.
gap(unknown_cards(Player, Zone)) :- ask_test(_, drawn_this_turn, unknown_cards(Player, Zone)).

% CR 121.6c: draw_one(Player) binds `drawn` to the card. Which cards an effect that replaces this draw gives is not kept.
handled :- task(do(draw_one(_))).
unbind(drawn) :- task(do(draw_one(_))).
bind(notes_draw, true) :- task(do(draw_one(_))).
then(firstly, do(needs_known(Who, library, 1)); secondly, do(draw(Who, 1))) :- task(do(draw_one(Who))).
performs(Event, also_bind(drawn, new(Card))) :-
    bound(here, notes_draw, true), lands(Event, Card, hand), Event = relocate(_, _, draw).
gap(noted_draw_replaced) :- bound(here, notes_draw, true), draw_event(Event, _), applied_by(_, Event).
