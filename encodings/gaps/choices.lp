% CR 614.12a, 607.2d: a permanent has made its "as it enters" choice. Where the board does not tell which, the value is
% untold(Card), and whatever reads it makes the answer incomplete.

#defined chosen/2.          % chosen(Object, Choice)
#defined functions/3.       % functions(Object, Id, Ability)
#defined printed_ability/4. % printed_ability(Card, Face, Index, Ability)
#defined some/1.            % some(Quantity): it is positive
#defined task/1.            % task(Task)
#defined bound/3.           % bound(Frame, Name, Value)

reads_choice(Root) :- asks_chosen(_, _, _, Root).
reads_choice(Root) :- asks_choice(_, Value, Root), not awaits_event(Root, Value, _).
% CR 614.12c, 603.2d: an anchor word marks one ability. If that only repeats the triggers of an attack, it waits for one.
awaits_event(Root, Value, attacks(Creatures)) :-
    conditional_static(Root, _, was_chosen(Value), rule(extra_trigger(attacks(Creatures), _))).
reads_choice(Root) :- awaits_event(Root, _, Cause), fires(Root, Cause, _).
reads_choice(Root) :- asks_chosen_player(_, Root, _).
reads_choice(Root) :- want_types(Context, chosen_color), context_root(Context, Root, _).
gap(choice_not_told(Card)) :- reads_choice(Root), choice_in(Root, untold(Card)).

% Protection from it is granted as it stands, and is in doubt when something is tested against it.
tested(Context, untold(Card), Thing, false) :- ask_test(Context, untold(Card), Thing).
gap(choice_not_told(Card)) :- ask_test(_, untold(Card), _).

% The layers go on as if nothing was chosen, so what the permanent's continuous effects change is in doubt.
untold_change(Object, Card, Selector, Change) :-
    chosen(Object, untold(Card)), functions(Object, _, static(_, continuous(Selector, Change))),
    not adds_nothing(Object, Change).
untold_change(Object, Card, Selector, (First; Second)) :- untold_change(Object, Card, Selector, and(First, Second)).
% A bonus for each counter on its source is nothing, whatever it reaches, until there is one.
adds_nothing(Object, modify_pt(Each, Each)) :-
    chosen(Object, untold(_)), functions(Object, _, static(_, continuous(_, modify_pt(Each, Each)))),
    Each = total(counters(Kind), self), Kind != any, not some(counters(Object, Kind)).

untold_scope(Selector, self) :- untold_change(_, _, Selector, _), Selector = self.
untold_scope(Selector, attached) :- untold_change(_, _, Selector, _), Selector = attached_to_source.
untold_scope(Selector, any) :-
    untold_change(_, _, Selector, _), Selector != self, Selector != attached_to_source, not on_creatures(Selector).

% CR 613.1: types and control are settled before layers 6 and 7, so an effect there on creatures reaches no others.
conjunct(Selector, Selector) :- untold_change(_, _, Selector, _).
conjunct(Selector, (First; Second)) :- conjunct(Selector, and(First, Second)).
acts_early(Selector) :- untold_change(_, _, Selector, (add(_); remove(_); set_types(_); set_subtypes(_); control(_))).
on_creatures(Selector) :- conjunct(Selector, in(battlefield)), conjunct(Selector, type(creature)), not acts_early(Selector).
whose_creatures(Selector, you) :- on_creatures(Selector), conjunct(Selector, controlled_by(you)).
whose_creatures(Selector, any) :- on_creatures(Selector), not conjunct(Selector, controlled_by(you)).
% CR 105.4: colourless can't be the chosen colour, and colours too are settled before layer 7.
beyond_size(Selector) :- untold_change(_, _, Selector, Change), #false : Change = modify_pt(_, _).
needs_color(Selector) :- conjunct(Selector, has_chosen(color)), not beyond_size(Selector).
untold_scope(Selector, creatures(Whose, colored)) :- whose_creatures(Selector, Whose), needs_color(Selector).
untold_scope(Selector, creatures(Whose, all)) :- whose_creatures(Selector, Whose), not needs_color(Selector).

on_side(Object, any, Creature) :-
    doubt(Object, _, _, creatures(any, _)), type(Creature, creature), zone(Creature, (battlefield; entering)).
on_side(Object, you, Creature) :-
    doubt(Object, _, _, creatures(you, _)), you(of(Object), Player), type(Creature, creature), controller(Creature, Player).
within_scope(Object, creatures(Whose, all), Creature) :- on_side(Object, Whose, Creature).
within_scope(Object, creatures(Whose, colored), Creature) :- on_side(Object, Whose, Creature), color(Creature, _).

% The topic `growth` is that of power, but for state-based actions: what survives them without it survives with it.
at_stake(growth, Thing) :- doubt(_, _, growth, _), at_stake(power, Thing), not task(check_state).
at_stake(growth, Thing) :- doubt(_, _, growth, _), task(check_state), state_based((bury(Thing); destroy(Thing)), ("704.5f"; "704.5g")).
% Rules that read a size without a selector or an amount leave no stake, so any step but these is taken to.
blind_to_size(Task) :-
    doubt(_, _, growth, _), task(Task),
    Task = (check_state; priority(_); notice; lapse; resolve_all; resolve; happen(_); set_table; finish_spell(_);
            propose_spell(_); put_on_stack(_); become_cast; act((destroy; sacrifice; move)); do((destroy(_, _); seq(_, _)))).
blind_to_size(Task) :- doubt(_, _, growth, _), task(Task), Task = (act(cast); pay_cost(mana(_))), not mentioned(harmonize).
at_stake(growth, Creature) :- doubt(_, _, growth, _), task(Task), not blind_to_size(Task), permanent(Creature).
at_stake(growth, Creature) :- doubt(_, _, growth, _), considered(damage(_, Creature, _, _)).
at_stake(growth, Thing) :- doubt(_, _, growth, _), ask_stats(_, Thing).
at_stake(growth, Thing) :- doubt(_, _, growth, _), task(_), layer_reads((power; toughness)), layer_sees(Thing).

% CR 305.6: a land type would bring an ability with it, but a creature type does not.
chooses_creature_type(Card) :-
    chosen(_, untold(Card)),
    printed_ability(Card, _, _, works_in(_, static(_, replace(_, as_enters(seq(choose_value(_, subtype), _)))))).

untold_topic(Card, Change, Topic) :- untold_change(_, Card, _, Change), change_topic(Change, Topic), Topic != subtypes.
untold_topic(Card, Change, subtypes) :-
    untold_change(_, Card, _, Change), change_topic(Change, subtypes), chooses_creature_type(Card).

doubted_change(Change) :- untold_change(_, _, _, Change).
change_topic(Change, power) :- doubted_change(Change), Change = modify_pt(_, _), not only_raises(Change).
change_topic(Change, growth) :- only_raises(Change).
never_negative(N) :- doubted_change(modify_pt(N, _); modify_pt(_, N)), 0 <= N, N < big.
never_negative(Amount) :- doubted_change(modify_pt(Amount, _); modify_pt(_, Amount)), Amount = total(counters(_), _).
only_raises(modify_pt(Power, Toughness)) :-
    doubted_change(modify_pt(Power, Toughness)), never_negative(Power), never_negative(Toughness).
% A keyword of combat shows on a printed board, as growth does, and otherwise acts only where these are at stake.
change_topic(grant(keyword(Keyword)), (growth; keywords; attack; must_attack; block; assignment; sickness)) :-
    doubted_change(grant(keyword(Keyword))),
    Keyword = (flying; reach; fear; menace; trample; first_strike; double_strike; vigilance; haste).
change_topic(define_pt(Power, Toughness), power) :- doubted_change(define_pt(Power, Toughness)).
change_topic(Change, colors) :- doubted_change(Change), Change = (set_colors(has_chosen(color)); add(has_chosen(color))).
change_topic(Change, subtypes) :-
    doubted_change(Change), Change = (set_subtypes(has_chosen(subtype)); add(has_chosen(subtype))).
change_topic(and(First, Second), nothing) :- doubted_change(and(First, Second)).
change_topic(grant(keyword(protection(Quality))), nothing) :-
    doubted_change(grant(keyword(protection(Quality)))),
    Quality = (has_chosen((color; subtype; type; name)); answers_to(chosen_player)).

doubt(Object, choice_not_told(Card), Topic, Scope) :-
    untold_change(Object, Card, Selector, Change), untold_scope(Selector, Scope), untold_topic(Card, Change, Topic).
doubt(Object, choice_not_told(Card), abilities, any) :-
    untold_change(Object, Card, _, Change), not untold_topic(Card, Change, _).

% A choice that is made anew is known.
del(chosen(Source, untold(Card))) :- task(do(keep_choice)), bound(here, source, Source), chosen(Source, untold(Card)).
