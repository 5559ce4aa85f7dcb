% Creating tokens (111.2, 701.7), and the effects that replace it.
%
% An effect sees all the tokens of one event as a batch (batches.lp). create(Player, Spec, N, Entry)
% is a batch of one kind, and create_several(Player, Batch, Entry) any other. Tokens that an effect
% adds or substitutes enter as the original ones would have.

creation(Event, Player, batch(Spec, N, none), Entry) :- considered(Event), Event = create(Player, Spec, N, Entry).
creation(Event, Player, Batch, Entry) :- considered(Event), Event = create_several(Player, Batch, Entry).

affected(Event, Player) :- creation(Event, Player, _, _).
event_names(Event, that_player, Player) :- creation(Event, Player, _, _).
void(create(Player, Spec, 0, Entry)) :- considered(create(Player, Spec, 0, Entry)).

% CR 616.1g: how many are created is settled before any of them enters.
want_kinds(Batch) :- creation(_, _, Batch, _).
leads_to(Event, enter_tokens(Player, Spec, N, Entry)) :-
    creation(Event, Player, Batch, Entry), batch_kind(Batch, Spec, N).

asks(creates(Players, Tokens), Event, and(is(player, Players, Player), includes(Tokens, Batch))) :-
    pattern(creates(Players, Tokens)), creation(Event, Player, Batch, _).
want_sifted(Context, Tokens, Batch) :- tested(Context, includes(Tokens, Batch)).
passed(Context, includes(Tokens, Batch)) :-
    tested(Context, includes(Tokens, Batch)), sifted(Context, Tokens, Batch, batch(_, _, _), _, _).

% remaking(..., Chosen, Total, Others): the effect looks at the Total tokens in Chosen, and leaves Others alone.
remaking(Effect, Context, Change, Event, Chosen, Total, Others) :-
    rewriting(Effect, Context, Change, Event), replacer(Effect, _, creates(_, Tokens), _),
    creation(Event, _, Batch, _), sifted(Context, Tokens, Batch, Chosen, Total, Others).

% times(A): "twice that many of those tokens".
want_operand(Context, Amount) :- remaking(_, Context, times(Amount), _, _, _, _).
want_multiplied(Chosen, By) :- remaking(_, Context, times(Amount), _, Chosen, _, _), operand(Context, Amount, By).
remade(Effect, times(Amount), Event, Scaled, Others) :-
    remaking(Effect, Context, times(Amount), Event, Chosen, _, Others), operand(Context, Amount, By),
    multiplied(Chosen, By, Scaled).

% adding(N, Spec): "those tokens plus"; N is a number or that_many.
remade(Effect, adding(N, Spec), Event, batch(Spec, N, none), Batch) :-
    remaking(Effect, _, adding(N, Spec), Event, _, _, _), creation(Event, _, Batch, _), N != that_many.
remade(Effect, adding(that_many, Spec), Event, batch(Spec, Total, none), Batch) :-
    remaking(Effect, _, adding(that_many, Spec), Event, _, Total, _), creation(Event, _, Batch, _).

% each_becomes(Specs): that many of each of the specs, an and/2 list, in their place.
want_each(Specs, Total) :- remaking(_, _, each_becomes(Specs), _, _, Total, _).
remade(Effect, each_becomes(Specs), Event, Made, Others) :-
    remaking(Effect, _, each_becomes(Specs), Event, _, Total, Others), each_of(Specs, Total, Made).

want_merged(Made, Others) :- remade(_, _, _, Made, Others).
recreated(Effect, Change, Event, Player, Batch, Entry) :-
    remade(Effect, Change, Event, Made, Others), merged(Made, Others, Batch), creation(Event, Player, _, Entry).

% CR 616.1b: created_by(Player) changes whose they are, which comes before any other effect.
want(Context, Who) :- rewriting(_, Context, created_by(Who), _).
recreated(Effect, created_by(Who), Event, Player, Batch, Entry) :-
    rewriting(Effect, Context, created_by(Who), Event), selects(Context, Who, Player), creation(Event, _, Batch, Entry).
tier(Effect, Event, 2) :- rewriting(Effect, _, created_by(_), Event).

rewrites(Effect, Change, Event, create(Player, Spec, N, Entry)) :-
    recreated(Effect, Change, Event, Player, batch(Spec, N, none), Entry).
rewrites(Effect, Change, Event, create_several(Player, Batch, Entry)) :-
    recreated(Effect, Change, Event, Player, Batch, Entry), Batch = batch(_, _, batch(_, _, _)).

made_of(Term, Players, Tokens) :- inspected(Term), Term = creates(Players, Tokens).
made_of(Term, 0, 0) :- inspected(Term), Term = (adding(_, _); each_becomes(_)).
