% Effects that modify how a permanent enters the battlefield (614.1c-d, 614.12).
%
% The pattern is enters(Which). Tapping and counters change only the event. Any other replacement
% changes the permanent in the zone `entering`, and the event goes on in a later step, so that the next
% effect sees what it has become.

#defined considered/1.      % considered(Event): an event value in this step
#defined pattern/1.         % pattern(Pattern): some effect watches for it
#defined rewriting/4.       % rewriting(Effect, Context, Replacement, Event): the pattern fits
#defined operand/3.         % operand(Context, Amount, N): its value, and no less than 0
#defined selects/3.         % selects(Context, Selector, Thing)
#defined bound/3.           % bound(Context, Name, Value)
#defined you/2.             % you(Context, Player)
#defined on_arrival/4.
#defined zone/2.            % zone(Object, Zone)
#defined ability/3.         % ability(Object, Id, Ability)
#defined arriving/3.        % arriving(Permanent, Old, Batch): it is in the zone `entering`
#defined cast_with/2.       % cast_with(Object, Detail): how the spell was cast
#defined copiable/4.        % copiable(Object, Card, Face, Exceptions)

asks(enters(Which), Event, is(object, Which, New)) :- pattern(enters(Which)), newcomer(Event, New).
event_names(Event, (it; entering), New) :- newcomer(Event, New).

% CR 614.12: of its own abilities, only those that affect nothing but itself apply.
functions(New, Id, static(Condition, replace(Pattern, Replacement))) :-
    zone(New, entering), ability(New, Id, static(Condition, replace(Pattern, Replacement))),
    Pattern = (enters(self); puts_counters(_, self, _, _)).
% CR 614.17d: so does its own ban on counters.
functions(New, Id, Ban) :-
    zone(New, entering), ability(New, Id, Ban), Ban = static(_, rule(cant(puts_counters(_, self, _, _)))).

% with(Entry): tapped, untapped, or with counters.
want_amended(Context, Entry, Event) :- rewriting(_, Context, with(Entry), Event).
rewrites(Effect, with(Entry), Event, Result) :-
    rewriting(Effect, Context, with(Entry), Event), amended(Context, Entry, Event, Result).

amended(Context, plain, Event, Event) :- want_amended(Context, plain, Event).
amended(Context, tapped, Event, entering(New, tapped, Counters)) :-
    want_amended(Context, tapped, Event), Event = entering(New, _, Counters).
amended(Context, untapped, Event, entering(New, untapped, Counters)) :-
    want_amended(Context, untapped, Event), Event = entering(New, _, Counters).
want_operand(Context, Amount) :- want_amended(Context, counters(_, Amount), _).
want_added(Counters, Kind, N) :-
    want_amended(Context, counters(Kind, Amount), entering(_, _, Counters)), operand(Context, Amount, N).
amended(Context, counters(Kind, Amount), Event, entering(New, Status, More)) :-
    want_amended(Context, counters(Kind, Amount), Event), Event = entering(New, Status, Counters),
    operand(Context, Amount, N), added(Counters, Kind, N, More).
want_amended(Context, First, Event) :- want_amended(Context, and(First, _), Event).
want_amended(Context, Second, Between) :-
    want_amended(Context, and(First, Second), Event), amended(Context, First, Event, Between).
amended(Context, and(First, Second), Event, Result) :-
    want_amended(Context, and(First, Second), Event), amended(Context, First, Event, Between),
    amended(Context, Second, Between, Result).

% remakes(Effect, Replacement, Event, Change, Rest): Change happens now, and the event Rest later.
rewrites(Effect, Replacement, Event, both(Change, later(rest_of_entering, entering(New, unchanged, Counters)))) :-
    remakes(Effect, Replacement, Event, Change, entering(New, unchanged, Counters)).
rewrites(Effect, Replacement, Event,
         both(both(Change, output(Status)), later(rest_of_entering, entering(New, unchanged, Counters)))) :-
    remakes(Effect, Replacement, Event, Change, Rest), Rest = entering(New, _, Counters), status_output(Rest, Status).
status_output(entering(New, tapped, Counters), add(tapped(New))) :-
    remakes(_, _, _, _, entering(New, tapped, Counters)).

% alter(Permanent, Entry) is the change itself, which nothing replaces.
want_entry(New, Entry) :- considered(alter(New, Entry)).
performs(alter(New, Entry), Output) :- considered(alter(New, Entry)), entry_output(New, Entry, Output).

% CR 616.1b: under another player's control. Of several, the effect's controller picks one.
want(Context, Who) :- rewriting(_, Context, under(Who), _).
remakes(Effect, under(Who), Event, alter(New, under(Player)), Event) :-
    rewriting(Effect, Context, under(Who), Event), newcomer(Event, New), selects(Context, Who, Player).

% CR 616.1c, 707.5: as a copy, with any exceptions (707.9). A card that is entering too is still where it was.
want(Context, Original) :- rewriting(_, Context, copying(Original, _, _), _).
want_amended(Context, Entry, Event) :- rewriting(_, Context, copying(_, _, Entry), Event).
copy_choice(Context, Original, Mods, Card, Face, Copied) :-
    rewriting(_, Context, copying(Original, Mods, _), _), may_copy(Context, Original, Object),
    copiable(Object, Card, Face, Copied).
% An action's `copying` or `chosen` may name the original. The option to copy is then taken.
named_original(Context, Original, Object) :- stated_original(Context, Original, Object), selects(Context, Original, Object).
named_original(Context, Original, Object) :- original_by_name(Context, Original, Object, _).
original_by_name(Context, Original, Object, Name) :-
    rewriting(_, Context, copying(Original, _, _), _), selects(Context, Original, Object), name(Object, Name),
    bound(here, given_choice, name(Name)).
may_copy(Context, Original, Object) :- named_original(Context, Original, Object).
may_copy(Context, Original, Object) :-
    rewriting(_, Context, copying(Original, _, _), _), selects(Context, Original, Object),
    not named_original(Context, Original, _).
taken_up(Effect, Event) :-
    rewriting(Effect, Context, copying(Original, _, _), Event), named_original(Context, Original, _).
answers(name(Name)) :- original_by_name(_, _, _, Name), not tier(_, _, "616.1b").
% CR 707.9b: the original's own exceptions are copied too.
exceptions_joined(Copied, none, Copied) :- copy_choice(_, _, none, _, _, Copied).
exceptions_joined(none, Mods, Mods) :- copy_choice(_, _, Mods, _, _, none).
exceptions_joined(Copied, Mods, and(Copied, Mods)) :-
    copy_choice(_, _, Mods, _, _, Copied), Copied != none, Mods != none.
remakes(Effect, copying(Original, Mods, Entry), Event, alter(New, copy_of(Card, Face, Joined)), Rest) :-
    rewriting(Effect, Context, copying(Original, Mods, Entry), Event), newcomer(Event, New),
    copy_choice(Context, Original, Mods, Card, Face, Copied), exceptions_joined(Copied, Mods, Joined),
    amended(Context, Entry, Event, Rest).

% CR 707.2: shaped(Mods) sets its size and more as it enters, and those are copiable values.
remakes(Effect, shaped(Mods), Event, alter(New, copy_of(Card, Face, Joined)), Event) :-
    rewriting(Effect, _, shaped(Mods), Event), newcomer(Event, New), copiable(New, Card, Face, Copied),
    exceptions_joined(Copied, Mods, Joined).
copy_choice(Context, self, Mods, Card, Face, Copied) :-
    rewriting(_, Context, shaped(Mods), Event), newcomer(Event, New), copiable(New, Card, Face, Copied).

% CR 616.1d: with its back face up.
remakes(Effect, transformed, Event, alter(New, transformed), Event) :-
    rewriting(Effect, _, transformed, Event), newcomer(Event, New).

% becoming(Mods): "it enters as a Zombie in addition to its other types".
remakes(Effect, becoming(Mods, Entry), Event, alter(New, as(Mods)), Rest) :-
    rewriting(Effect, Context, becoming(Mods, Entry), Event), newcomer(Event, New),
    amended(Context, Entry, Event, Rest).
want_amended(Context, Entry, Event) :- rewriting(_, Context, becoming(_, Entry), Event).

% CR 614.12a: as_enters(Instructions) are followed before it enters, by each player in turn order.
preparing(Effect, Context, Instructions, Event, New) :-
    rewriting(Effect, Context, as_enters(Instructions), Event), newcomer(Event, New).
remakes(Effect, as_enters(Instructions), Event,
        output(then(firstly + Rank, within(frame(as_enters(Context, New)), do(Instructions)))), Event) :-
    preparing(Effect, Context, Instructions, Event, New), you(Context, Player), turn_rank(Player, Rank).
effect_scope(as_enters(Context, New), Context) :- preparing(_, Context, _, _, New).
binds(as_enters(Context, New), (it; entering), New) :- preparing(_, Context, _, _, New).
binds(as_enters(Context, New), given_choice, Choice) :-
    preparing(_, Context, _, _, New), bound(here, given_choice, Choice).
% CR 107.3m: X in its own ability is the X of the spell that it was.
binds(as_enters(of(New), New), x, X) :- preparing(_, of(New), _, _, New), cast_with(New, x(X)).

% to(Place): it goes somewhere else, and a token is not created.
rewrites(Effect, to(Place), Event, both(output(forget(New)), relocate(Old, Place, effect))) :-
    rewriting(Effect, _, to(Place), Event), newcomer(Event, New), arriving(New, Old, _), Old != nowhere.
rewrites(Effect, to(Place), Event, output(forget(New))) :-
    rewriting(Effect, _, to(Place), Event), newcomer(Event, New), arriving(New, nowhere, _).

% put_by(Players, Which): the player who puts it there is taken to be its controller, unless another's effect does it.
asks(put_by(Players, Which), Event, and(is(object, Which, New), is(player, Players, Player))) :-
    pattern(put_by(Players, Which)), newcomer(Event, New), controller(New, Player).
event_names(Event, that_player, Player) :- pattern(put_by(_, _)), newcomer(Event, New), controller(New, Player).
gap(who_puts(New)) :-
    replacer(_, Context, put_by(_, Which), _), newcomer(_, New), matches(Context, Which, New), bound(here, you, Player),
    not controller(New, Player).
% once_there(Instructions): it enters, and they are followed straight afterwards.
effect_scope(side(Effect, Event), Context) :- rewriting(Effect, Context, once_there(_), Event).
rewrites(Effect, once_there(Instructions), Event, both(Event, output(Output))) :-
    rewriting(Effect, _, once_there(Instructions), Event), newcomer(Event, New), instance(Effect, Source),
    Output = add(on_arrival(New, Source, frame(side(Effect, Event)), Instructions)).
arrives_with(on_arrival(New, Source, Frame, Instructions)) :- at_the_door(New, _), on_arrival(New, Source, Frame, Instructions).
del(Fact) :- arrives_with(Fact).
then(firstly, notice; (secondly, (New, Source)), within(Frame, do(Instructions))) :-
    arrives_with(on_arrival(New, Source, Frame, Instructions)), enters_now(New, _).
