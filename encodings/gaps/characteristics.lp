% The characteristics that an answer reads or prints.

#defined question/1.        % question(board): an end state is being printed
#defined task/1.            % task(Task)
#defined permanent/1.       % permanent(Object)
#defined ask_trait/3.       % ask_trait(View, Thing, Trait): a selector tests it
#defined ask_stats/2.       % ask_stats(View, Thing): its power or toughness is measured
#defined ask_measure/3.     % ask_measure(Context, Measure, Thing)
#defined functions/3.       % functions(Object, Id, Ability)
#defined last/2.            % last(Object, Trait): last known information
#defined considered/1.      % considered(Event)

at_stake((power; types; subtypes; colors), Object) :- question(board), permanent(Object).

% CR 704.5f-p: state-based actions look at every permanent's types and toughness.
at_stake((power; types), Object) :- task(check_state), permanent(Object).
% CR 120.3: the results of damage depend on the recipient's types.
at_stake(types, Recipient) :- considered(damage(_, Recipient, _, _)).

at_stake(power, Thing) :- ask_stats(_, Thing).
at_stake(types, Thing) :- ask_trait(_, Thing, (type(_); supertype(_))).
at_stake(subtypes, Thing) :- ask_trait(_, Thing, (subtype(_); name(_))).
at_stake(colors, Thing) :- ask_trait(_, Thing, color(_)).
at_stake(keywords, Thing) :- ask_trait(_, Thing, keyword(_)).
at_stake(mana_value, Thing) :- ask_measure(_, (mana_value; symbols(_, _)), Thing).

% CR 608.2h: what was in doubt about a permanent stays so in its last known information.
was_in_doubt(Object, Line, Topic) :- departs(Object), doubt(_, Line, Topic, any).
was_in_doubt(Object, Line, Topic) :- departs(Object), doubt(Bearer, Line, Topic, Scope), within_scope(Bearer, Scope, Object).
departure(Object, add(last(Object, doubted(Line, Topic)))) :-
    was_in_doubt(Object, Line, Topic), permanent(Object), Topic = (power; types; subtypes; colors; keywords; damage).
gap(Line) :- last(Object, doubted(Line, Topic)), at_stake(Topic, Object).

% CR 613.8a: a modelled effect may itself depend on a characteristic in doubt. Whatever that effect changes is then in
% doubt too, so a characteristic is at stake wherever an effect that reads it changes something that is.
layered(Object, Id, and(Condition, Selector), Mods) :-
    doubt(_, _, (power; types; subtypes; colors; keywords), _),
    functions(Object, Id, static(Condition, continuous(Selector, Mods))).

layer_change(Mods, Mods) :- layered(_, _, _, Mods).
layer_change(Mods, (First; Second)) :- layer_change(Mods, and(First, Second)).
layer_matters(Mods) :- layer_change(Mods, (modify_pt(_, _); base_pt(_, _); switch_pt)), at_stake(power, _).
layer_matters(Mods) :- layer_change(Mods, grant(keyword(haste))), at_stake((activation; attack), _).
layer_matters(Mods) :- layer_change(Mods, grant(keyword(_))), task(_).
layer_matters(Mods) :- layer_change(Mods, grant(keyword(_))), at_stake((keywords; targeting), _).
layer_matters(Mods) :- layer_change(Mods, (grant(activated(_, _, _)); grant(triggered(_, _, _)); grant(static(_, _)))).
layer_matters(Mods) :- layer_change(Mods, (add(_); remove(_); set_types(_); set_subtypes(_); set_colors(_))).
layer_matters(Mods) :- layer_change(Mods, (lose_abilities; lose(_); control(_))).

layer_reads(Term) :- layered(_, _, Term, Mods), layer_matters(Mods).
layer_reads((First; Second)) :-
    layer_reads((and(First, Second); or(First, Second); is(First, Second); compares(First, _, Second))).
layer_reads((First; Second)) :- layer_reads((total(First, Second); greatest(First, Second); where(First, _, Second))).
layer_reads(Inner) :- layer_reads((non(Inner); exists(Inner); count(Inner))).

at_stake(power, Object) :- layer_reads((power; toughness)), permanent(Object).
at_stake(types, Object) :- layer_reads((type(_); supertype(_))), permanent(Object).
at_stake(subtypes, Object) :- layer_reads((subtype(_); name(_); has_chosen(subtype))), permanent(Object).
at_stake(colors, Object) :- layer_reads((color(_); colorless; multicolored; monocolored; has_chosen(color))), permanent(Object).
at_stake(keywords, Object) :- layer_reads(keyword(_)), permanent(Object).
