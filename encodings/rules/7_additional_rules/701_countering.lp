% Abilities on the stack as things to select, and countering (CR 701.6).

#defined task/1.
#defined bound/3.
#defined some/1.
#defined mentioned/1.
#defined zone/2.
#defined you/2.

% CR 113.9: only effects that say so reach abilities. Their entries are things only where some card can point at one.
selectable_ability(Frame, Kind) :-
    mentioned((stack_ability; targeter; activation; ward)), some(stacked(_, Frame)), bound(Frame, kind, Kind),
    Kind != spell.
extant(Frame) :- selectable_ability(Frame, _).
in_group(anything, Frame) :- selectable_ability(Frame, _), mentioned(stack_ability).
controller(Frame, Player) :- selectable_ability(Frame, _), bound(Frame, you, Player).
listed_selector(stack_ability(Kind)) :- asked_selector(stack_ability(Kind)).
listed(stack_ability((Kind; any)), Frame) :- selectable_ability(Frame, Kind).

% CR 113.7, 113.7a: an ability is from_source(Objects) if its source is such an object, or last was.
ability_source(Frame, Source) :- mentioned(from_source), selectable_ability(Frame, _), bound(Frame, source, Source).
related_to(Context, from_source(Objects), Frame, Objects, Source) :-
    ask_test(Context, from_source(Objects), Frame), ability_source(Frame, Source).

to_counter(Selector, graveyard) :- task(do(counter(Selector))).
to_counter(Selector, Place) :- task(do(counter_to(Selector, Place))).
handled :- to_counter(_, _).
want(here, Selector) :- to_counter(Selector, _).
counter_aimed_at(Spell) :- to_counter(Selector, _), selects(here, Selector, Spell), zone(Spell, stack).
counter_aimed_at(Frame) :- to_counter(Selector, _), selects(here, Selector, Frame), selectable_ability(Frame, _).

% CR 113.6g: a spell's own "can't be countered" works on the stack.
own_ward(Spell, Condition) :-
    to_counter(_, _), zone(Spell, stack), ability(Spell, _, static(Condition, rule(cant_be_countered(self)))).
want_condition(of(Spell), Condition) :- own_ward(Spell, Condition).
kept_on_stack(Spell, of(Spell)) :- own_ward(Spell, Condition), holds(of(Spell), Condition).
want(Context, Spells) :- to_counter(_, _), standing(Context, _, rule(cant_be_countered(Spells))).
kept_on_stack(Spell, Context) :-
    in_force(Context, _, rule(cant_be_countered(Spells))), selects(Context, Spells, Spell), to_counter(_, _).
uncounterable(Spell) :- kept_on_stack(Spell, _).
note(cannot_be_countered(Spell), "101.2") :- counter_aimed_at(Spell), uncounterable(Spell).

% CR 701.6a: it leaves the stack without resolving, and a spell goes to its owner's graveyard.
countered(Thing) :- counter_aimed_at(Thing), not uncounterable(Thing), not watched_spell(Thing).
propose(move(Spell, Place)) :- countered(Spell), zone(Spell, stack), to_counter(_, Place).
note(countered(Spell), "701.6a") :- countered(Spell), zone(Spell, stack).
then((firstly, Spell), perform(Player, countering)) :-
    mentioned(countering), countered(Spell), zone(Spell, stack), you(here, Player).

% Equal abilities share a frame: a target means one of them, and "all" means every one.
counters_one :- to_counter((target(_); ref(_)), _).
adjust(stacked(Level, Frame), -1, countered) :-
    countered(Frame), counters_one, some(stacked(Level, Frame)), Level >= Other : some(stacked(Other, Frame)).
clear(stacked(Level, Frame)) :- countered(Frame), some(stacked(Level, Frame)), not counters_one.
note(ability_countered(Source), "701.6a") :- countered(Frame), bound(Frame, source, Source).

