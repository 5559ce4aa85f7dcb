% The characteristics that an answer reads or prints.

#defined question/1.        % question(board): an end state is being printed
#defined asked/1.           % asked(Object): `show` tells its characteristics
#defined task/1.            % task(Task)
#defined permanent/1.       % permanent(Object)
#defined ask_trait/3.       % ask_trait(View, Thing, Trait): a selector tests it
#defined ask_stats/2.       % ask_stats(View, Thing): its power or toughness is measured
#defined ask_measure/3.     % ask_measure(Context, Measure, Thing)
#defined last/2.            % last(Object, Trait): last known information
#defined considered/1.      % considered(Event)

at_stake((power; types; subtypes; colors), Object) :- question(board), permanent(Object).
at_stake((power; types; subtypes; colors; keywords), Object) :- question(show), asked(Object).

% A refusal ends the branch before any board is printed, and may rest on the traits that many rules read.
at_stake((power; types; subtypes), Object) :-
    doubt(_, _, (power; growth; types; subtypes), _), illegal(_, _), permanent(Object).
% CR 702.13b, 702.36b, 702.51a: these alone read a colour without a selector.
at_stake(colors, (Blocker; Attacker)) :- faces(Blocker, Attacker), keyword(Attacker, (fear; intimidate)).
at_stake(colors, Creature) :- move(assist(convoke, Creature), _, _).

% CR 704.5f-p: state-based actions look at every permanent's types and toughness.
at_stake((power; types), Object) :- task(check_state), permanent(Object).
% CR 120.3: the results of damage depend on the recipient's types.
at_stake(types, Recipient) :- considered(damage(_, Recipient, _, _)).

at_stake(power, Thing) :- ask_stats(_, Thing).
at_stake(types, Thing) :- ask_trait(_, Thing, (type(_); supertype(_))).
at_stake(subtypes, Thing) :- ask_trait(_, Thing, (subtype(_); name(_))).
at_stake(colors, Thing) :- ask_trait(_, Thing, color(_)).
at_stake((keywords; keyword(Name)), Thing) :- ask_trait(_, Thing, keyword(Name)).
at_stake(mana_value, Thing) :- ask_measure(_, (mana_value; symbols(_, _)), Thing).

% CR 608.2h: what was in doubt about a permanent stays so in its last known information.
was_in_doubt(Object, Line, Topic) :- departs(Object), doubt(_, Line, Topic, any).
was_in_doubt(Object, Line, Topic) :-
    departs(Object), doubt(Bearer, Line, Topic, Scope), within_scope(Bearer, Scope, Object).
departure(Object, add(last(Object, doubted(Line, Topic)))) :-
    was_in_doubt(Object, Line, Topic), permanent(Object), Topic = (power; growth; types; subtypes; colors; keywords; damage).
gap(bears_on(Line, Topic)) :- last(Object, doubted(Line, Topic)), at_stake(Topic, Object).
