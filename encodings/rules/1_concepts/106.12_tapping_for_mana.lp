% Tapping a permanent for mana (106.12). The event produce(Player, Source, How, Tag, Bundle) then has the How
% tapping(Player), and so has produced(Player, Source, How, Bundle) once it has happened.

#defined tapped_a_land/1.
#defined task/1.  #defined bound/3.  #defined considered/1.
#defined action_ability/2.  % action_ability(Permanent, Id): the action may mean this one (602_activating.lp)
#defined mana_heard/3.      % mana_heard(Context, Trigger, Event): the trigger is tested against the event
#defined pattern/1.         % pattern(Pattern): some replacement effect watches for this

% CR 106.12: to tap a permanent for mana is to activate a mana ability of it that has {T} in its cost.
taps_for_mana(Ability) :- mana_ability(Ability), costs_tap(Ability).
meant_ability(Permanent, Id) :-
    task(act(tap)), action_ability(Permanent, Id), functions(Permanent, Id, Ability), taps_for_mana(Ability).
illegal("106.12", has_no_mana_ability_with_tap(Permanent)) :-
    task(act(tap)), bound(here, subject, Permanent), not meant_ability(Permanent, _).

% CR 106.12a: "is tapped for mana" triggers as such an ability resolves, if it produces the mana that is specified.
mana_test(Context, Trigger, Event, Players, Tapper, Permanents, Specified) :-
    mana_heard(Context, Trigger, Event),
    Trigger = tapped_for_mana(Players, Permanents, Specified), Event = produced(_, _, tapping(Tapper), _).

% CR 106.12b: a replacement effect for "is tapped for mana" modifies the event that produces the specified mana.
asks(tapped_for_mana(Players, Permanents, Specified), Event,
     and(is(permanent, Permanents, Source), and(is(player, Players, Tapper), yields(Specified, Bundle)))) :-
    pattern(tapped_for_mana(Players, Permanents, Specified)),
    considered(Event), Event = produce(_, Source, tapping(Tapper), _, Bundle).

% CR 106.12a, 106.12b: so where no mana is produced, nothing triggers and nothing is replaced.
void(Event) :- considered(Event), Event = produce(_, _, _, _, mana(0, 0, 0, 0, 0, 0)).

% CR 106.12a: color_made fits an object that has a colour of the mana that set the trigger off.
made_color(Context, Color) :- ask_test(Context, color_made, _), type_among(Context, produced, Color), Color != c.
want_types(Context, produced) :- ask_test(Context, color_made, _).
ask_test(Context, color(Color), Thing) :- ask_test(Context, color_made, Thing), made_color(Context, Color).
tested(Context, color_made, Thing, true) :-
    ask_test(Context, color_made, Thing), made_color(Context, Color), tested(Context, color(Color), Thing, true).
tested(Context, color_made, Thing, false) :-
    ask_test(Context, color_made, Thing), tested(Context, color(Color), Thing, false) : made_color(Context, Color).

% CR 106.12: the selector tapped_land_for_mana is each player who has done so this turn, whatever mana came of it.
add(tapped_a_land(Player)) :-
    mentioned(tapped_land_for_mana), task(resolve_mana(_, _)), bound(here, tapped_for_mana, true),
    bound(here, source, Land), type(Land, land), bound(here, you, Player).
add(tapped_a_land(Player)) :-
    mentioned(tapped_land_for_mana), task(follow_plan(Plan)), bound(Plan, taps, Land), type(Land, land),
    bound(here, you, Player).
listed_selector(tapped_land_for_mana) :- asked_selector(tapped_land_for_mana).
listed(tapped_land_for_mana, Player) :- tapped_a_land(Player).
