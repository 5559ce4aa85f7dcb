% CR 608.2i: an earlier event is judged on its objects as they were then.
% Derive recalls(Context, Trigger); read past_fits(Context, Trigger, past(Event, Scene, Times), Truth).
% A scene is a frame that binds each object of the event to its traits at the time (608_recording.lp).

pass(both).

#defined history/2.         % history(Event, Times)
#defined scene/3.           % scene(Scene, Event, Times): the same events, by how their objects looked
#defined bound/3.
#defined arriving/3.        % arriving(Permanent, Old, Batch): it is in the zone `entering`

recorded(Event) :- history(Event, _).
past(Event, Scene, Times) :- scene(Scene, Event, Times).
past(Event, none, Times) :- history(Event, Times), not scene(_, Event, _).
past_event(Kind, past(Event, Scene, Times)) :- past(Event, Scene, Times), occurrence(Event, Kind, _, _).

trigger_word(Trigger) :- recalls(_, Trigger).
looks_over(Context, Trigger, Kind, (FirstSelector, SecondSelector)) :-
    recalls(Context, Trigger), event_pattern(Trigger, Kind, FirstSelector, SecondSelector).
past_parties(Context, Trigger, Past, (Scene, FirstSelector, First), (Scene, SecondSelector, Second)) :-
    looks_over(Context, Trigger, Kind, (FirstSelector, SecondSelector)), past_event(Kind, Past),
    Past = past(Event, Scene, _), occurrence(Event, Kind, First, Second).
past_party(Context, Scene, Selector, Party) :- past_parties(Context, _, _, (Scene, Selector, Party), _).
past_party(Context, Scene, Selector, Party) :- past_parties(Context, _, _, _, (Scene, Selector, Party)).

% Players do not change, and an object that had gone by then has its last known information (CR 608.2h).
past_test(Context, (Scene, Selector, Party), as_in(Scene, Selector), Party) :-
    past_party(Context, Scene, Selector, Party), bound(Scene, Party, zone(_)).
past_test(Context, (Scene, Selector, Party), Selector, Party) :-
    past_party(Context, Scene, Selector, Party), not bound(Scene, Party, zone(_)), Party != unstated, Party != unnamed.
ask_test(Context, Test, Party) :- past_test(Context, _, Test, Party).
past_truth(Context, Role, Truth) :- past_test(Context, Role, Test, Party), tested(Context, Test, Party, Truth).
past_truth(Context, (Scene, Selector, unstated), unknown) :- past_party(Context, Scene, Selector, unstated).
% An `unnamed` party was certainly there, but the board does not say what it was.
past_truth(Context, (Scene, anything, unnamed), true) :- past_party(Context, Scene, anything, unnamed).
past_truth(Context, (Scene, Selector, unnamed), unknown) :- past_party(Context, Scene, Selector, unnamed), Selector != anything.
past_fits(Context, Trigger, Past, Truth) :-
    past_parties(Context, Trigger, Past, First, Second), past_truth(Context, First, One),
    past_truth(Context, Second, Other), conjoined(One, Other, Truth).

% What it wore is not kept.
gap(history_not_kept) :- past_party(Context, _, _, Gone), departed(Gone), ask_test(Context, wearing(_), Gone).

% as_in(Scene, Selector). A word that is in neither list gets no value, which makes the answer incomplete.
recalled_word(Scene, Selector) :- asked_selector(as_in(Scene, Selector)).
selector_means(as_in(Scene, and(Left, Right)), and(as_in(Scene, Left), as_in(Scene, Right))) :-
    recalled_word(Scene, and(Left, Right)).
selector_means(as_in(Scene, or(Left, Right)), or(as_in(Scene, Left), as_in(Scene, Right))) :-
    recalled_word(Scene, or(Left, Right)).
selector_means(as_in(Scene, non(Selector)), non(as_in(Scene, Selector))) :- recalled_word(Scene, non(Selector)).

% Which object it is does not change.
selector_means(as_in(Scene, Selector), Selector) :-
    recalled_word(Scene, Selector),
    Selector = (anything; self; itself; attached_to_source; target(_); ref(_); exactly(_); player; you; opponent;
                token; commander; stack_ability(_); owned_by(_); was_cast_with(_); cast_by(_); x_in_cost).

% Its characteristics, controller and zone do: they are read from a stand-in whose last known information they are.
last(was(Scene, Object), Trait) :- scene(Scene, _, _), bound(Scene, Object, Trait).
scenic_word(Scene, Selector) :-
    recalled_word(Scene, Selector),
    Selector = (type(_); supertype(_); subtype(_); color(_); name(_); keyword(_); has_chosen(_); controlled_by(_); in(_);
                spell; permanent_card; colorless; monocolored; multicolored; where(mana_value, _, _)).
related_to(Context, as_in(Scene, Selector), Object, Selector, was(Scene, Object)) :-
    scenic_word(Scene, Selector), ask_test(Context, as_in(Scene, Selector), Object).

% CR 400.7d: to a permanent, the spell that it was is not "another" spell.
selector_means(as_in(Scene, other), non(or(self, own_spell))) :- recalled_word(Scene, other).
resolved_into(Spell, Permanent) :- arriving(Permanent, Spell, _), zone(Spell, stack).
resolved_into(Spell, Permanent) :- history(moved(Spell, Permanent, stack, battlefield), _).
related_to(Context, own_spell, Spell, self, Permanent) :-
    ask_test(Context, own_spell, Spell), resolved_into(Spell, Permanent).
related_to(Context, own_spell, Thing, self, nobody) :- ask_test(Context, own_spell, Thing), not resolved_into(Thing, _).
