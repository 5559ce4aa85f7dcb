% Patterns for a single draw that depend on the draws before it.

#defined step/1.            % step(Step)
#defined happened/2.        % happened(Event, Times): not yet noticed
#defined history/2.         % history(Event, Times): noticed earlier in this turn
#defined first_draw_due/1.  % first_draw_due(Player): their draw step has begun, and they have not drawn in it

% draws_extra(Players): any draw but the first in that player's own draw step.
first_in_draw_step(Player) :- step(draw), active(Player), first_draw_due(Player).
asks(draws_extra(Players), single_draw(Player), and(is(player, Players, Player), equals(draw, extra, Which))) :-
    pattern(draws_extra(Players)), draw_kind(Player, Which).
draw_kind(Player, first) :- considered(single_draw(Player)), first_in_draw_step(Player).
draw_kind(Player, extra) :- considered(single_draw(Player)), not first_in_draw_step(Player).
performs(draw_card(Player), del(first_draw_due(Player))) :- considered(draw_card(Player)), first_draw_due(Player).
made_of(draws_extra(Players), Players, 0) :- inspected(draws_extra(Players)).

% CR 121.2b: draws_after(Players, N): any draw by a player who has drawn N cards this turn.
cards_drawn(Player, N) :-
    pattern(draws_after(_, _)), player(Player),
    N = #sum { Times, noticed : history(drew(Player), Times); Times, new : happened(drew(Player), Times) }.
asks(draws_after(Players, Most), single_draw(Player), and(is(player, Players, Player), size(ge, Most, N))) :-
    pattern(draws_after(Players, Most)), considered(single_draw(Player)), cards_drawn(Player, N).
