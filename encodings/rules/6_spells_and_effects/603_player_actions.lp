% The records of things that players do, each made only on a board where some card asks about it (CR 603.2).
% 603_player_action_events.lp has the trigger words.

#defined task/1.
#defined mentioned/1.
#defined lands/3.
#defined settled/1.
#defined now_aside/2.
#defined bound/3.
#defined happened/2.
#defined history/2.
#defined plainly_heard/3.
#defined in_batch/2.

% CR 701.16a: a player has investigated whatever becomes of the Clue.
want(here, Players) :- task(do(investigate(Players, 1))), mentioned(investigation).
then((secondly, Player), perform(Player, investigation)) :-
    task(do(investigate(Players, 1))), mentioned(investigation), selects(here, Players, Player).

% CR 706.1: every roll here is of one die.
then(firstly, perform(Player, rolling)) :- task(do(roll_die(Who, _))), mentioned(rolling), selects(here, Who, Player).

% CR 702.174c: the gift is given as the spell, or the permanent's gift ability, resolves.
then(lastly, perform(Player, giving)) :-
    task(do(draw(promised_player, _); create(promised_player, _, _, _); extra_turn(promised_player))),
    mentioned(giving), you(here, Player).

% CR 701.17c: a milled card is judged in the zone that it went to.
performs(Event, adjust(happened(milled(Player, new(Card))), 1, mill)) :-
    mentioned(milled), lands(Event, Card, _), Event = relocate(_, _, mill), owner(Card, Player).
performs(Event, adjust(happened(milled(Player, unknown_cards(Player, Place))), Many, mill)) :-
    mentioned(milled), settled(Event), Event = relocate_unknown(Player, Many, library, Place, mill).
% CR 603.2c: "a player mills one or more" happens once for each player.
shared_occasion(Trigger, Part, Event, by(Player)) :-
    plainly_heard(Trigger, Part, Event), in_batch(Trigger, Part), Part = milled(Players, _), Players != anything,
    Event = milled(Player, _).

% CR 701.8a: the controller of a spell or ability that destroys.
performs(Event, adjust(happened(destroyed_by(Player, Permanent)), Many, destroy)) :-
    mentioned(destroys), settled(Event), Event = destroy(Permanent, Manner), Manner != state_based, you(here, Player),
    headcount(Permanent, Many).
looks_back(Part) :- event_pattern(Part, destroys, _, _).
watches_departures(Trigger) :- watch_part(Trigger, destroys(_, _)).

% CR 121.2: the card that a player draws first in a turn. Of several drawn at once, the first is not kept.
gap(order_of_draws(Card)) :-
    heard(_, _, _, draws_first(_, _), moved(_, Card, _, _)), owner(Card, Player), happened(drew(Player), Draws), Draws > 1.

% CR 702.170c: an effect can make an exiled card plotted. Either way, its own ability can see that.
handled :- task(do(become_plotted(_))).
want(here, Cards) :- task(do(become_plotted(Cards))).
now_aside(plot, Card) :- task(do(become_plotted(Cards))), acts_on(here, Cards, Card), zone(Card, exile).
adjust(happened(underwent(Card, plotting)), 1, plotted) :- now_aside(plot, Card), mentioned(plotting).
then(noticing_triggers, notice) :- now_aside(plot, _), mentioned(plotting).
own_arrival(undergoes(self, plotting)) :- trigger_word(undergoes(self, plotting)).

% CR 701.24a: a shuffle is no event that could be replaced, so nothing else looks for what it triggers.
then(noticing_triggers, notice) :- shuffles(_), mentioned(shuffling).
