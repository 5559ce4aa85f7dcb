% Keyword actions of a permanent that use its controller's library: explore (701.44) and connive (701.50).

#defined task/1.            % task(Task): the step being taken
#defined bound/3.
#defined selects/3.         % selects(Context, Selector, Thing)
#defined acts_on/3.         % acts_on(Context, Selector, Thing)
#defined mentioned/1.       % mentioned(Word): some card on the board uses it
#defined you/2.             % you(Context, Player)
#defined operand/3.

delving(explore, Which) :- task(do(explore(Which))), not watched_action(explore).
delving(connive, Which) :- task(do(connive(Which))).
% CR 701.50d, 701.50e: connive N takes that many cards, and conniving 0 is no event.
want_operand(here, Amount) :- task(do(connive(_, Amount))).
connives_for(1) :- task(do(connive(_))).
connives_for(N) :- task(do(connive(_, Amount))), operand(here, Amount, N), N > 0.
delving(connive, Which) :- task(do(connive(Which, _))), connives_for(_).
handled :- task(do(connive(_, _))).
handled :- delving(_, _).
want(here, Which) :- delving(_, Which).

% CR 701.44c, 701.50b: one that has left the battlefield still does it, for its last controller.
delver(Permanent) :- delving(_, Which), acts_on(here, Which, Permanent).
delver(Permanent) :- delving(_, Which), selects(here, Which, Permanent), not acts_on(here, Which, _).
binds(delver(Permanent), source, Permanent) :- delver(Permanent).
binds(delver(Permanent), you, Player) :- delver(Permanent), you(of(Permanent), Player).

% CR 701.44a: a land card on top goes to the hand. Otherwise it gets a counter, and the card may be put away.
on_finding(if(exists(and(ref(top), type(land))), move(ref(top), hand),
              seq(put_counters("+1/+1", 1, self), if(exists(ref(top)), may(you, move(ref(top), graveyard)), nothing)))) :-
    delving(explore, _).
exploration(Steps) :- on_finding(Steps), not minds_findings.
then((firstly, Permanent), within(frame(delver(Permanent)), do(seq(look_at_top(you, top, 1), Steps)))) :-
    exploration(Steps), delver(Permanent).

% Some abilities ask which kind of card it found.
minds_findings :- mentioned(land_exploration; nonland_exploration).
exploration(seq(if(exists(and(ref(top), type(land))), tell_finding(land_exploration),
                   if(exists(ref(top)), tell_finding(nonland_exploration), nothing)), Steps)) :-
    on_finding(Steps), minds_findings.
finding_told(Permanent, Change) :- task(do(tell_finding(Change))), bound(here, source, Permanent).
handled :- finding_told(_, _).
then(firstly, finish_delving(Permanent, Change)) :- finding_told(Permanent, Change).

% CR 701.50a: draw, then discard; a nonland card gives it a counter.
then((firstly, Permanent), within(frame(delver(Permanent)), do(seq(draw(you, N),
            seq(discard_cards(you, N, chosen),
                put_counters("+1/+1", count(and(ref(result), non(type(land)))), self)))))) :-
    delving(connive, _), connives_for(N), delver(Permanent).

% CR 701.44b: it has explored, or connived, once all of that is over, however little of it could be done.
delving_is(explore, exploration; connive, connivance).
then((secondly, Permanent), finish_delving(Permanent, Change)) :-
    delving_is(Verb, Change), mentioned(Change), delving(Verb, _), delver(Permanent).
handled :- task(finish_delving(_, _)).
adjust(happened(underwent(Permanent, Change)), 1, delved) :- task(finish_delving(Permanent, Change)).
then(noticing_triggers, notice) :- task(finish_delving(_, _)).

