% What the abilities of some cards say, for the question `loops`. loop_flows.lp works out what they take and give.
% The reading is hopeful: it passes over conditions and harm, since a loop counts only once it has been played.
%
% A piece is card(Card, Face), or made(Piece, Spec) for a token that a card's text makes.

#defined loop_card/2.       % loop_card(Piece, Side): Side is `own`, or `foreign` for another player's

piece_of(Piece, Piece) :- question(loops), loop_card(Piece, _).
piece_of(made(Root, Spec), Root) :- in_text(Root, Ability), makes_token(Ability, Spec, _, _).
piece(Piece) :- piece_of(Piece, _).

% CR 111.3, 305.6: piece_trait(Piece, Trait), where an ability is the trait grant(Ability).
piece_trait(card(Card, Face), Trait) :- piece(card(Card, Face)), printed(Card, Face, Trait).
piece_trait(card(Card, Face), grant(Ability)) :- piece(card(Card, Face)), printed_ability(Card, Face, _, Ability).
piece_spec(Piece, Spec) :- piece(Piece), Piece = (card(Spec, _); made(_, Spec)), Spec = (described(_); predefined(_)).
wanted_predefined(Name) :- piece_spec(_, predefined(Name)).
piece_trait(Piece, Traits) :- piece_spec(Piece, described(Traits)).
piece_trait(Piece, Traits) :- piece_spec(Piece, predefined(Name)), predefined_traits(Name, Traits).
piece_trait(Piece, Grants) :- piece_spec(Piece, predefined(Name)), predefined_abilities(Name, Grants).
piece_trait(Piece, (Left; Right)) :- piece_trait(Piece, and(Left, Right)).
piece_trait(Piece, grant(Ability)) :- piece_trait(Piece, subtype(Subtype)), intrinsic_ability(Subtype, _, Ability).
piece_trait(Piece, grant(Other)) :- piece_trait(Piece, grant(Ability)), acts_as(Ability, Other).

% in_text(Root, Ability): the card, or one of its tokens, has that ability or grants it.
in_text(Root, Ability) :- piece_trait(Piece, grant(Ability)), piece_of(Piece, Root).
in_text(Root, Granted) :- in_text(Root, Ability), confers(Ability, _, grant(Granted)).
in_text(Root, Other) :- in_text(Root, Ability), acts_as(Ability, Other).
read_text(Ability) :- in_text(_, Ability).

% CR 702.1: acts_as(Ability, Other). A keyword stands for other abilities.
keyword_in_use(Keyword) :- read_text(keyword(Keyword)).
acts_as(keyword(Keyword), Ability) :- read_text(keyword(Keyword)), stands_for(Keyword, _, Ability).
acts_as(works_in(Zone, Ability), Ability) :- read_text(works_in(Zone, Ability)).

% An effect that changes an event is as good as a reaction(Trigger, Effect) to it, which does not use the stack.
acts_as(keyword(lifelink), reaction(deals_damage(self, anything, any), gain_life(you, ref(that_much)))) :-
    read_text(keyword(lifelink)).
acts_as(static(Condition, Static), reaction(Trigger, Effect)) :-
    read_text(static(Condition, Static)), reacts(Static, Trigger, Effect).
% CR 610.3: what is exiled until its source leaves comes back then.
acts_as(Ability, reaction(leaves(self), put_onto_battlefield(in(exile), owner, plain))) :-
    clause(Ability, exile_until_source_leaves(_)).

read_static(Static) :- read_text(static(_, Static)).
alters_event(Static, Pattern, Change) :- read_static(Static), Static = replace(Pattern, Change).
alters_event(Static, Pattern, nothing) :- read_static(Static), Static = rule(cant(Pattern)).
alters_event(Static, Pattern, Change) :- alters_event(Static, (while(Pattern, _); sized(Pattern, _, _)), Change).
alters_event(Static, (One; Other), Change) :- alters_event(Static, or(One, Other), Change).
alters_event(Static, Pattern, Change) :-
    alters_event(Static, Pattern, (optionally(Change); once(Change); also(Change, _))).
alters_event(Static, Pattern, more(N)) :- alters_event(Static, Pattern, (times(N); plus(N))), N < 1000.

% CR 614.1a: more or fewer of something, or something else in its place.
reacts(Static, tapped_for_mana(you, Source, any), add_mana(you, any_mix(any_color, 3 * (Times - 1)))) :-
    alters_event(Static, tapped_for_mana(_, Source, _), times(Times)).
reacts(Static, counters_put(Kind, Things), quietly(more_counters(N), ref(it))) :-
    alters_event(Static, puts_counters(_, Things, Kind, _), more(N)).
reacts(Static, counters_put(Kind, Things), quietly(no_counters, ref(it))) :-
    alters_event(Static, puts_counters(_, Things, Kind, _), (nothing; minus(_); half(_); as_kind(_))).
reacts(Static, creates(you, Tokens), quietly(more_tokens, ref(it))) :-
    alters_event(Static, creates(_, Tokens), more(_)).
reacts(Static, creates(you, Tokens), create(you, 1, Spec, quiet)) :-
    alters_event(Static, creates(_, Tokens), (adding(_, List); each_becomes(List))), token_listed(List, Spec).
token_listed(List, List) :- alters_event(_, creates(_, _), (adding(_, List); each_becomes(List))).
token_listed(List, (Left; Right)) :- token_listed(List, and(Left, Right)).
reacts(Static, enters(Things), put_counters(Kind, Amount, ref(it))) :-
    alters_event(Static, enters(Things), with(counters(Kind, Amount))), Things != self.
reacts(Static, gains_life(Player), quietly(mend, Player)) :- alters_event(Static, gains_life(Player), more(_)).
reacts(Static, Pattern, Effect) :- alters_event(Static, Pattern, (instead(Effect); also(_, Effect))).

% CR 615.1, 614.9: damage that is prevented or redirected does no harm.
reacts(Static, is_dealt_damage(Things, any), seq(quietly(mend, ref(it)), Effect)) :-
    alters_event(Static, deals_damage(_, Things, _), (afterwards(_, _, Effect); instead_of_damage(Effect))).
reacts(Static, is_dealt_damage(Things, any), quietly(mend, ref(it))) :-
    alters_event(Static, deals_damage(_, Things, _), prevent(_)).
reacts(Static, is_dealt_damage(Things, any), seq(quietly(mend, ref(it)), deal_damage(none, 1, Recipient))) :-
    alters_event(Static, deals_damage(_, Things, _), redirect(Recipient)).

% CR 601.2f: a reduction is as good as mana back.
cheapens(Static, Use, generic(N)) :-
    read_static(Static), Static = rule(costs(Use, (less(generic(N), _); less_to_one(generic(N), _)))).
cheapens(Static, (One; Other), Cost) :- cheapens(Static, (and(One, Other); or(One, Other)), Cost).
reacts(Static, pays_to(activate, Things), add_mana(you, fixed(c, N))) :-
    cheapens(Static, activating(Things, _), generic(N)).
reacts(Static, pays_to(cast, Things), add_mana(you, fixed(c, N))) :- cheapens(Static, casting(Things), generic(N)).

% clause(Ability, Instruction): each part of its effect, but for what waits for a later step.
clause(Ability, Effect) :-
    read_text(Ability), Ability = (activated(_, Effect, _); triggered(_, _, Effect); reaction(_, Effect);
        spell(Effect)).
clause(Ability, (One; Other)) :-
    clause(Ability, (seq(One, Other); if(_, One, Other); if_paid(_, _, One, Other); either(_, One, Other);
        and(One, Other))).
clause(Ability, Inner) :-
    clause(Ability, (targeting(_, _, _, _, _, Inner); may(_, Inner); for_each(_, _, Inner); let(_, _, Inner);
                     repeat(_, Inner); at_once(Inner); modal(_, _, Inner); mode(_, Inner); reflexive(Inner);
                     with_damage(_, Inner))).
clause(Ability, Inner) :- clause(Ability, delayed(Trigger, _, Inner)), #false : Trigger = beginning_of(_, _).
asked_instruction(Instruction) :- clause(_, Instruction).
clause(Ability, Meaning) :- clause(Ability, Instruction), instruction_means(Instruction, Meaning).

makes_token(Ability, Spec, Amount, Entry) :-
    clause(Ability, create(_, Amount, Spec, Entry)), Spec = (described(_); predefined(_)).

% CR 611: confers(Ability, Things, Trait), by a static ability or by an effect.
modifies_with(Ability, Things, Change) :- read_text(Ability), Ability = static(_, continuous(Things, Change)).
modifies_with(Ability, Things, Change) :- clause(Ability, establish(continuous(Things, Change), _)).
modifies_with(Ability, Things, grant(keyword(haste))) :-
    read_text(Ability), Ability = static(_, rule(activate_as_though_haste(Things))).
modifies_with(Ability, Things, (Left; Right)) :- modifies_with(Ability, Things, and(Left, Right)).
modifies_with(Ability, Things, Traits) :-
    modifies_with(Ability, Things, (add(Traits); set_types(Traits); set_subtypes(Traits); set_colors(Traits))).
modifies_with(Ability, Things, grant(Intrinsic)) :-
    modifies_with(Ability, Things, subtype(Subtype)), intrinsic_ability(Subtype, _, Intrinsic).
confers(Ability, Things, Trait) :-
    modifies_with(Ability, Things, Trait), Trait = (type(_); subtype(_); color(_); every_creature_type; grant(_)).
confers(Ability, Things, grant(Other)) :- confers(Ability, Things, grant(Granted)), acts_as(Granted, Other).
% CR 704.5f, 704.5g: only a creature dies of its wounds.
confers(Ability, Things, unharmed) :-
    modifies_with(Ability, Things, (set_types(type(artifact; enchantment; land)); remove(type(creature)))).
% CR 707.2: a copy that is a token counts as one more of the original.
confers(Ability, Things, token) :- clause(Ability, create(_, _, copy(Things, _), _)).

% charge(Ability, Cost): each part of what it costs. CR 118.12: that includes what it offers its controller to pay.
charge(Ability, Cost) :- read_text(Ability), Ability = activated(Cost, _, _).
charge(Ability, Cost) :- clause(Ability, if_paid(you, Cost, Then, _)), Then != nothing.
charge(Ability, (Left; Right)) :- charge(Ability, and(Left, Right)).

% waits_for(Ability, Trigger): each event that sets it off.
waits_for(Ability, Trigger) :- read_text(Ability), Ability = (triggered(Trigger, _, _); reaction(Trigger, _)).
waits_for(Ability, (One; Other)) :- waits_for(Ability, or(One, Other)).
waits_for(Ability, Inner) :-
    waits_for(Ability, (one_or_more(Inner); once_each_turn(Inner); twice_each_turn(Inner); nth_each_turn(_, Inner); while(_, Inner))).

% CR 602.5b, 606.3: what is limited to so many uses is renewed only on a new object (CR 400.7).
restricted_by(Ability, Limit) :- read_text(Ability), Ability = activated(_, _, Limit).
restricted_by(Ability, (Left; Right)) :- restricted_by(Ability, and(Left, Right)).
rationed_ability(Ability) :- restricted_by(Ability, (times_each_turn(_); only_once)).
rationed_ability(Ability) :- charge(Ability, loyalty(_)).
rationed_ability(Ability) :- waits_for(Ability, (once_each_turn(_); twice_each_turn(_); nth_each_turn(_, _))).

% Loops that the flows cannot show: through an instruction that is neither read here nor known to give nothing, such
% as an extra combat; through copies of spells or of permanents; and through rare events.
accounted_for(Instruction) :- clause(_, Instruction), instruction_means(Instruction, _).
accounted_for(Instruction) :-
    clause(_, Instruction),
    Instruction = (seq(_, _); if(_, _, _); if_paid(_, _, _, _); either(_, _, _); and(_, _); targeting(_, _, _, _, _, _);
                   may(_, _); for_each(_, _, _); let(_, _, _); repeat(_, _); at_once(_); modal(_, _, _); mode(_, _);
                   reflexive(_); with_damage(_, _); delayed(_, _, _); establish(_, _); choose(_, _, _, _, _);
                   quietly(_, _); tap(_); untap(_); sacrifice(_); sacrifice_own(_, _); destroy(_, _); discard(_);
                   move(_, _); shuffle_in(_); exile_until_source_leaves(_); put_onto_battlefield(_, _, _);
                   create(_, _, _, _); copy_spell(_, _, _); put_counters(_, _, _); put_counters(_, _, _, _);
                   distribute_counters(_, _, _); proliferate(_); double_counters(_, _); put_same_counters(_, _);
                   remove_counters(_, _, _); move_counters(_, _, _, _); deal_damage(_, _, _); divide_damage(_, _, _);
                   fight(_, _); gain_life(_, _); lose_life(_, _); draw(_, _); add_mana(_, _); attach(_, _); mill(_, _);
                   remember(_, _); unknown(_, _)).
% These use up a library, rest on chance, or touch nothing that a round could need.
accounted_for(Instruction) :-
    clause(_, Instruction),
    Instruction = (nothing; scry(_, _); surveil(_, _); search(_, _, _, _, _); look_at_top(_, _, _); exile_top(_, _);
                   show(_); reveal_until(_, _, _, _); sort_top(_, _, _, _, _, _); shuffle(_); needs_known(_, _, _);
                   explore(_); discard_cards(_, _, _); flip_coin(_); roll_die(_, _); choose_at_random(_, _, _, _, _);
                   choose_value(_, _); choose_source(_); keep_choice; require(_); count_resolution;
                   remember_origins(_, _); remember_source(_, _); counter(_); counter_to(_, _); retarget(_, _, _);
                   regenerate(_); stay_tapped(_); unattach(_); goad(_); remove_from_combat(_); become_monarch(_);
                   win(_); lose(_); lose_mana(_); skip_next(_, _); pair(_, _); undergo(_, _); phase_out(_);
                   divide_shields(_, _, _)).
past_the_flows(Root) :-
    in_text(Root, Ability), clause(Ability, Instruction), not accounted_for(Instruction), not waits_for_turn(Ability).
past_the_flows(Root) :- in_text(Root, Ability), clause(Ability, (extra_turn(_); extra_turn_with(_); extra_phases(_))).
waits_for_turn(Ability) :-
    waits_for(Ability, (beginning_of(_, _); attacks(_); attacks(_, _); blocks(_, _); deals_damage(_, _, combat))).
past_the_flows(Root) :- in_text(Root, keyword(enchant(Selector))), selector_word(Selector, in(graveyard)).
past_the_flows(Root) :- in_text(Root, spell(Effect)), clause(spell(Effect), copy_spell(_, _, _)).
past_the_flows(Root) :- in_text(Root, (keyword(buyback(_)); static(_, replace(enters(self), copying(_, _, _))))).
past_the_flows(Root) :-
    in_text(Root, Ability), is_fruitful(Ability),
    waits_for(Ability, (becomes_target(_, _, _); performs_action(_, _); copies_spell(_, _); state(_); cycles(_, _);
                        loses_control(_, _); undergoes(_, _); exploits(_))).
is_fruitful(Ability) :- bids(Ability, _, _, _).
is_fruitful(Ability) :- clause(Ability, (add_mana(_, _); create(_, _, _, _); establish(_, _))).
