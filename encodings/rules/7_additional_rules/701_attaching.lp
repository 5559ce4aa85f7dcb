% The instructions attach(Attachments, Host) and unattach(Attachments) (701.3).

#defined task/1.            % task(Task): the step being taken
#defined acts_on/3.         % acts_on(Context, Selector, Thing)
#defined zone/2.            % zone(Object, Zone)
#defined attached/2.        % attached(Attachment, Host)
#defined timestamp/2.       % timestamp(Object, Time)

handled :- task(do(attach(_, _); unattach(_))).
want(here, (Attachments; Host)) :- task(do(attach(Attachments, Host))).
want(here, Attachments) :- task(do(unattach(Attachments))).

to_attach(Attachment, Thing) :-
    task(do(attach(Attachments, Host))), acts_on(here, Attachments, Attachment), zone(Attachment, battlefield),
    acts_on(here, Host, Thing).
want_attach(Attachment, Host) :- to_attach(Attachment, Host).

% CR 701.3b: nothing happens if the host is illegal, or is the one that it is already on.
attaches(Attachment, Host) :- to_attach(Attachment, Host), can_attach(Attachment, Host), not attached(Attachment, Host).
gap(several_hosts(Attachment)) :- attaches(Attachment, One), attaches(Attachment, Other), One < Other.

detaches(Attachment) :- attaches(Attachment, _).
detaches(Attachment) :- task(do(unattach(Attachments))), acts_on(here, Attachments, Attachment).
del(attached(Attachment, Former)) :- detaches(Attachment), attached(Attachment, Former).
add(attached(Attachment, Host)) :- attaches(Attachment, Host).
note(attaches(Attachment, Host), "701.3a") :- attaches(Attachment, Host).

% CR 701.3c, 613.7e: it gets a new timestamp.
del(timestamp(Attachment, Time)) :- attaches(Attachment, _), timestamp(Attachment, Time).
add(timestamp(Attachment, stamp(Attachment))) :- attaches(Attachment, _).

% CR 603.2e, 603.10c: triggers see both, and one on unattaching sees its own source leave.
adjust(happened(was_attached(Attachment, Host)), 1, attach) :- mentioned(attaches), attaches(Attachment, Host).
comes_off(Attachment, Host) :- mentioned(unattaches), detaches(Attachment), attached(Attachment, Host).
comes_off(Attachment, Host) :- mentioned(unattaches), due(unattach(Attachment)), attached(Attachment, Host).
adjust(happened(was_unattached(Attachment, Host)), 1, unattach) :- comes_off(Attachment, Host).
then(noticing_triggers, notice) :- mentioned(attaches), attaches(_, _).
then(noticing_triggers, notice) :- comes_off(_, _).
watches_departures(Trigger) :- watch_part(Trigger, unattaches(_)).
looks_back(Part) :- event_pattern(Part, unattaches, _, _), happened(moved(_, _, battlefield, _), _).
