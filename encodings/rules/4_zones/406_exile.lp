% Cards exiled with a permanent (607.2a), or until it leaves the battlefield (610.3).

#defined phased_out/2.      % phased_out(Permanent, How)
#defined ask_test/3.
#defined asked_selector/1.
#defined task/1.            % task(Task): the step being taken
#defined bound/3.           % bound(Context, Name, Value)
#defined zone/2.            % zone(Object, Zone)
#defined owner/2.           % owner(Object, Player)
#defined linked/2.          % linked(Source, Exiled)
#defined mentioned/1.       % mentioned(Word): it occurs in an ability of the board's cards
#defined acts_on/3.         % acts_on(Context, Selector, Thing)
#defined last/2.            % last(Object, Trait): last known information
#defined exiled_until/3.    % exiled_until(Card, Source, From): it goes back when the source leaves

% The link is kept only where some card asks about it, so that other states merge. A spell has no later ability to ask
% with.
recalls_exiled(Source) :- mentioned(exiled_with_source), zone(Source, (battlefield; entering)).
recalls_exiled(Source) :- mentioned(exiled_with_source), last(Source, zone(battlefield)).

performs(Event, add(linked(Source, new(Card)))) :-
    lands(Event, Card, exile), Event = relocate(_, _, effect), bound(here, source, Source), recalls_exiled(Source),
    not paid_with_itself(Card).
paid_with_itself(Source) :- bound(here, source, Source), bound(here, purpose, _).
departure(Card, del(linked(Source, Card))) :- departs(Card), linked(Source, Card).

% CR 400.7h: once_exiled_with_source also fits the card that a spell was, as it last lay in exile.
selector_means(once_exiled_with_source, or(exiled_with_source, last_exiled_with_source)) :-
    asked_selector(once_exiled_with_source).
trait(Card, exiled_with(Source)) :- mentioned(once_exiled_with_source), linked(Source, Card).
related_to(Context, last_exiled_with_source, Card, self, Source) :-
    ask_test(Context, last_exiled_with_source, Card), last(Card, exiled_with(Source)).
related_to(Context, last_exiled_with_source, Thing, self, nobody) :-
    ask_test(Context, last_exiled_with_source, Thing), not last(Thing, exiled_with(_)).

% CR 610.3a, 610.3b: if the source has already left, nothing is exiled.
handled :- task(do(exile_until_source_leaves(_))).
holds_in_exile(Which, Source) :-
    task(do(exile_until_source_leaves(Which))), bound(here, source, Source), zone(Source, battlefield).
% CR 702.26d: phasing out is not leaving.
holds_in_exile(Which, Source) :-
    task(do(exile_until_source_leaves(Which))), bound(here, source, Source), phased_out(Source, _).
want(here, Which) :- holds_in_exile(Which, _).
unbind(result) :- task(do(exile_until_source_leaves(_))).
propose(move(Object, exile)) :- holds_in_exile(Which, _), acts_on(here, Which, Object).
then(firstly, await_return(Object, From)) :- holds_in_exile(Which, _), acts_on(here, Which, Object), zone(Object, From).

handled :- task(await_return(_, _)).
add(exiled_until(Card, Source, From)) :-
    task(await_return(Old, From)), bound(here, successor(Old), Card), zone(Card, exile), bound(here, source, Source).

% CR 610.3, 610.3c, 610.3d: right after it leaves they all go back, permanents under their owners' control.
departure(Source, then(returning_from_exile, within(frame(return), return_from_exile))) :-
    departs(Source), exiled_until(_, Source, _).
binds(return, exiled_until, true) :- departs(Source), exiled_until(_, Source, _).
handled :- task(return_from_exile).
released(Card, Source, From) :-
    task(return_from_exile), exiled_until(Card, Source, From), not zone(Source, battlefield),
    not phased_out(Source, _).
del(exiled_until(Card, Source, From)) :- released(Card, Source, From).
propose(enter(Card, Player, plain)) :- released(Card, _, battlefield), owner(Card, Player).
propose(move(Card, From)) :- released(Card, _, From), From = (hand; graveyard).
note(returns(Card), "610.3") :- released(Card, _, _).
