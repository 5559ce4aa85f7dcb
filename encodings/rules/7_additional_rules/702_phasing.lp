% Phasing (CR 702.26): the instruction phase_out(Permanents), and the keyword.
% A phased-out permanent keeps all its facts but zone/2, so every other rule treats it as though it did not exist.

#defined task/1.
#defined active/1.
#defined attached/2.
#defined controller/2.
#defined keyword/2.
#defined player/1.
#defined phased_out/2.      % phased_out(Permanent, Player): directly, under that player's control; or with(Host)

handled :- task(do(phase_out(_)); phasing_step).
want(here, Permanents) :- task(do(phase_out(Permanents))).
told_to_phase(Permanent) :- task(do(phase_out(Permanents))), acts_on(here, Permanents, Permanent), permanent(Permanent).

% CR 702.26a, 702.26m: before untapping, unless that step is skipped, permanents phase out and in at the same time.
then(with_events, phasing_step) :- turn_begins(Player), phased_out(_, Player).
then(with_events, phasing_step) :- turn_begins(_), keyword(_, phasing).
phasing_for(Player) :- task(phasing_step), active(Player), not skipped_step(untap).
told_to_phase(Permanent) :-
    phasing_for(Player), permanent(Permanent), keyword(Permanent, phasing), controller(Permanent, Player).

% CR 702.26g: what is attached to it phases out with it, and in with it.
phases_out(Permanent) :- told_to_phase(Permanent), not held_in_phase(Permanent).
phases_out(Attachment) :- phases_out(Host), attached(Attachment, Host), permanent(Attachment), not held_in_phase(Attachment).
phases_in(Permanent) :- phasing_for(Player), phased_out(Permanent, Player).
phases_in(Attachment) :- phases_in(Host), phased_out(Attachment, with(Host)).

% CR 101.2: rule(cant_phase_out(Permanents)).
want(Context, Permanents) :- task(do(phase_out(_)); phasing_step), standing(Context, _, rule(cant_phase_out(Permanents))).
held_in_phase(Permanent) :-
    task(do(phase_out(_)); phasing_step), in_force(Context, _, rule(cant_phase_out(Permanents))),
    selects(Context, Permanents, Permanent).

% CR 603.10b: triggers on phasing out look back in time, so that event is noticed before anything has gone.
binds(phasing, phasing_out, Permanent) :- phases_out(Permanent).
binds(phasing, phasing_in, Permanent) :- phases_in(Permanent).
adjust(happened(underwent(Permanent, phasing_out)), Many, phased) :- phases_out(Permanent), headcount(Permanent, Many).
then(firstly, notice) :- phases_out(_).
then(secondly, within(frame(phasing), shift_phase); thirdly, notice) :- binds(phasing, _, _).

handled :- task(shift_phase).
fades(Permanent) :- task(shift_phase), bound(here, phasing_out, Permanent).
reappears(Permanent) :- task(shift_phase), bound(here, phasing_in, Permanent).

% CR 702.26h: one that would phase out both directly and with its host does so with its host.
fades_with(Attachment, Host) :- fades(Attachment), attached(Attachment, Host), fades(Host).
add(phased_out(Attachment, with(Host))) :- fades_with(Attachment, Host).
add(phased_out(Permanent, Player)) :- fades(Permanent), controller(Permanent, Player), not fades_with(Permanent, _).
del(zone(Permanent, battlefield)) :- fades(Permanent).
note(phases_out(Permanent), "702.26b") :- fades(Permanent).

% CR 702.26d: phasing is not a zone change, so nothing enters or leaves, and control is unbroken (CR 302.6).
del(phased_out(Permanent, How)) :- reappears(Permanent), phased_out(Permanent, How).
add(zone(Permanent, battlefield)) :- reappears(Permanent).
del(sick(Permanent)) :- phasing_for(Player), phased_out(Permanent, Player), sick(Permanent).
note(phases_in(Permanent), "702.26c") :- reappears(Permanent).
adjust(happened(underwent(Crowd, phasing_in)), Many, phased) :- reappears(Crowd), copies(Crowd, Many).
adjust(happened(underwent(Permanent, phasing_in)), 1, phased) :- reappears(Permanent), not copies(Permanent, _).

% CR 608.2h: what effects had made of it is not kept, so an ability that asks about it meanwhile gets no answer.
#defined phased_out_altered/1.
add(phased_out_altered(Permanent)) :- fades(Permanent), shaped_by(Permanent, _, _).
del(phased_out_altered(Permanent)) :- reappears(Permanent), phased_out_altered(Permanent).
gap(as_it_phased_out(Permanent)) :- phased_out_altered(Permanent), ask_stats(final, Permanent).
gap(as_it_phased_out(Permanent)) :- phased_out_altered(Permanent), ask_trait(final, Permanent, _).
gap(as_it_phased_out(Permanent)) :- phased_out_altered(Permanent), considered(damage(Permanent, _, _, _)).

% CR 702.26n is not modelled: its controller has left the game, and someone else owns it.
gap(phased_out_without_a_controller(Permanent)) :-
    turn_begins(_), phased_out(Permanent, Player), seat(Player, _), not player(Player).
