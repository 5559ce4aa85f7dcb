% Permissions that can be used once each turn (CR 601.3). Each ability of each source is counted on its own.
%   rule(may_cast_once(Players, Cards, Way))   rule(may_play_land_once(Players, Cards))
%   rule(may_cast_for_once(Spells, Cost)), an alternative cost

#defined task/1.
#defined standing/3.
#defined in_force/3.
#defined source/2.
#defined resolutions/3.
#defined priced/1.
#defined matches/3.
#defined proposed_spell/2.
#defined to_cast/2.
#defined to_play/2.
#defined played_face/1.
#defined hidden_form/2.
#defined zone/2.
#defined effect/4.
#defined costs_stated/1.
#defined named_base/3.
#defined base_option/2.
#defined bound/3.
#defined mentioned/1.
#defined trigger_word/1.
#defined recorded/1.

unused(Context, Id, permitted_by(Source, Id), Rule) :-
    standing(Context, Id, rule(Rule)),
    Rule = (may_cast_once(_, _, _); may_play_land_once(_, _); may_cast_for_once(_, _); may_play_once(_, _, _)),
    source(Context, Source), not permit_spent(Source, Id).
% That of a resolved effect is not counted, for it ends when it is used, and a later effect may get its timestamp.
permit_spent(Source, Id) :- resolutions(Source, permission(Id), _), #false : Id = effect(_).

% The spell remembers which permission it is cast by.
permission(Context, Id, Players, Cards, adding(Permit, free)) :-
    task(act(cast)), unused(Context, Id, Permit, may_cast_once(Players, Cards, (normal; then_exiled(normal)))).
add(cast_with(Spell, then_exiled)) :-
    proposed_spell(Spell, _), add(cast_with(Spell, Permit)), unused(_, _, Permit, may_cast_once(_, _, then_exiled(_))).
permission(Context, Id, Players, Cards, paying(Permit, free)) :-
    task(act(cast)), unused(Context, Id, Permit, may_cast_once(Players, Cards, free)).
permission(Context, Id, Players, Cards, adding(Permit, Cost)) :-
    task(act(cast)), unused(Context, Id, Permit, may_cast_once(Players, Cards, (adding(Cost); then_exiled(adding(Cost))))).
want_match(Context, Spells, Spell) :- priced(Spell), unused(Context, _, _, may_cast_for_once(Spells, _)).
alternative_cost(Spell, Permit, Cost) :-
    priced(Spell), unused(Context, Id, Permit, may_cast_for_once(Spells, Cost)), in_force(Context, Id, _),
    matches(Context, Spells, Spell).
adjust(resolutions(Source, permission(Id)), 1, cast) :-
    proposed_spell(Spell, _), add(cast_with(Spell, permitted_by(Source, Id))).

cost_named(alternative, permitted_by(Source, Id)) :- alternative_cost(_, permitted_by(Source, Id), _).
stated_base(permitted_by(Source, Id), Cost) :-
    costs_stated(_), bound(here, way, adding(permitted_by(Source, Id), _)), base_option(permitted_by(Source, Id), Cost),
    not named_base(_, _, _).

% One that a resolved effect gives ends when it is used, whatever has become of its source.
del(effect(Frame, rule(Rule), Duration, Time)) :-
    proposed_spell(Spell, _), add(cast_with(Spell, Permit)), unused(Frame, effect(Time), Permit, Rule),
    effect(Frame, rule(Rule), Duration, Time).

% CR 702.37c: casting a card face down by such a permission is not worked out.
gap(form_of(Card)) :-
    to_cast(Card, _), hidden_form(Card, face_down), not zone(Card, hand),
    unused(_, _, _, (may_cast_once(_, _, _); may_play_once(_, _, _))).

% CR 305.1: a land uses up such a permission only where no other lets it be played.
permission(Context, Id, Players, Cards, once(Permit)) :-
    task(act(play)), unused(Context, Id, Permit, may_play_land_once(Players, Cards)).
land_permit(Permit) :-
    to_play(Card, Player), played_face(Face), permitted(Player, Card, Face, once(Permit)),
    not permitted(Player, Card, Face, normal).
{ spent_permit(Permit) : land_permit(Permit) } = 1 :- land_permit(_).
adjust(resolutions(Source, permission(Id)), 1, played) :- spent_permit(permitted_by(Source, Id)).


% rule(may_play_once(Players, Cards, Mods)) serves for one land or one spell, which is then changed for good (CR 400.7h).
permission(Context, Id, Players, Cards, adding(Permit, free)) :-
    task(act(cast)), unused(Context, Id, Permit, may_play_once(Players, Cards, _)).
permission(Context, Id, Players, Cards, once(Permit)) :-
    task(act(play)), unused(Context, Id, Permit, may_play_once(Players, Cards, _)).
then(firstly, do(establish(continuous(self, Mods), forever))) :-
    proposed_spell(Spell, _), add(cast_with(Spell, Permit)), unused(_, _, Permit, may_play_once(_, _, Mods)), Mods != none.
% Since that changes the land, its player may prefer it to a permission that has no limit.
changing_permit(Permit, Mods) :-
    to_play(Card, Player), unused(_, _, Permit, may_play_once(_, _, Mods)), permitted(Player, Card, _, once(Permit)).
{ land_permit(Permit) } :-
    changing_permit(Permit, _), to_play(Card, Player), played_face(Face), permitted(Player, Card, Face, normal).
then(secondly, do(establish(continuous(followed(exactly(Card)), Mods), forever))) :-
    spent_permit(Permit), changing_permit(Permit, Mods), to_play(Card, _), Mods != none.
del(effect(Frame, rule(Rule), Duration, Time)) :-
    spent_permit(Permit), unused(Frame, effect(Time), Permit, Rule),
    effect(Frame, rule(Rule), Duration, Time).

% CR 603.12: the trigger uses_permission(self) waits for a player to play something by the source's permission.
permit_used(Player, Source) :- proposed_spell(Spell, Player), add(cast_with(Spell, permitted_by(Source, _))).
permit_used(Player, Source) :- spent_permit(permitted_by(Source, _)), to_play(_, Player).
adjust(happened(used_permission(Player, Source)), 1, permitted) :- mentioned(uses_permission), permit_used(Player, Source).
event_pattern(uses_permission(self), uses_permission, self, anything) :- trigger_word(uses_permission(self)).
occurrence(Event, uses_permission, Source, Player) :- recorded(Event), Event = used_permission(Player, Source).
