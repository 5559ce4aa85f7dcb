% Trigger words for attaching and unattaching (CR 701.3). 603_trigger_events.lp explains the predicates. `it` is the host.

pass(both).

% CR 603.2e, 303.4f: what enters attached becomes attached too.
event_pattern(attaches(Attachments, Hosts), attaches, Hosts, Attachments) :- trigger_word(attaches(Attachments, Hosts)).
occurrence(Event, attaches, Host, Attachment) :- recorded(Event), Event = was_attached(Attachment, Host).
occurrence(Event, attaches, Host, New) :-
    mentioned(attaches), happened(Event, _), Event = moved(_, New, _, battlefield), attached(New, Host).

% CR 701.3d: an attachment that leaves the battlefield becomes unattached.
event_pattern(unattaches(Attachments), unattaches, anything, Attachments) :- trigger_word(unattaches(Attachments)).
occurrence(Event, unattaches, Host, Attachment) :- recorded(Event), Event = was_unattached(Attachment, Host).
occurrence(Event, unattaches, Host, Old) :-
    mentioned(unattaches), happened(Event, _), Event = moved(Old, _, battlefield, _), last(Old, attached(Host)).
