% The paragraph that defines the triggered ability of each keyword that has one, which a trace cites when it triggers.
% These declarations are never grounded with a question.

trigger_rule(afflict, "702.130a").  trigger_rule(afterlife, "702.135a").  trigger_rule(annihilator, "702.86a").
trigger_rule(backup, "702.165a").  trigger_rule(battle_cry, "702.91a").  trigger_rule(blitz, "702.152a").
trigger_rule(bushido, "702.45a").  trigger_rule(cascade, "702.85a").  trigger_rule(casualty, "702.153a").
trigger_rule(champion, "702.72a").  trigger_rule(cumulative_upkeep, "702.24a").  trigger_rule(decayed, "702.147a").
trigger_rule(conspire, "702.78a").  trigger_rule(demonstrate, "702.144a").  trigger_rule(increment, "702.191a").
trigger_rule(dethrone, "702.105a").  trigger_rule(echo, "702.30a").  trigger_rule(evoke, "702.74a").
trigger_rule(evolve, "702.100a").  trigger_rule(exalted, "702.83a").  trigger_rule(exploit, "702.110a").
trigger_rule(extort, "702.101a").  trigger_rule(fabricate, "702.123a").  trigger_rule(fading, "702.32a").
trigger_rule(firebending, "702.189a").  trigger_rule(flanking, "702.25a").  trigger_rule(for_mirrodin, "702.163a").
trigger_rule(frenzy, "702.68a").  trigger_rule(graft, "702.58a").  trigger_rule(ingest, "702.115a").
trigger_rule(job_select, "702.182a").  trigger_rule(living_weapon, "702.92a").  trigger_rule(madness, "702.35a").
trigger_rule(melee, "702.121a").  trigger_rule(mentor, "702.134a").  trigger_rule(miracle, "702.94a").
trigger_rule(mobilize, "702.181a").  trigger_rule(modular, "702.43a").  trigger_rule(myriad, "702.116a").
trigger_rule(offspring, "702.175a").  trigger_rule(persist, "702.79a").  trigger_rule(poisonous, "702.70a").
trigger_rule(provoke, "702.39a").  trigger_rule(prowess, "702.108a").  trigger_rule(rampage, "702.23a").
trigger_rule(ravenous, "702.156a").  trigger_rule(rebound, "702.88a").  trigger_rule(renown, "702.112a").
trigger_rule(soulbond, "702.95a").  trigger_rule(soulshift, "702.46a").  trigger_rule(start_your_engines, "702.179d").
trigger_rule(storm, "702.40a").  trigger_rule(suspend, "702.62a").  trigger_rule(training, "702.149a").
trigger_rule(gravestorm, "702.69a").  trigger_rule(haunt, "702.55a").  trigger_rule(partner_with, "702.124j").
trigger_rule(recover, "702.59a").  trigger_rule(ripple, "702.60a").
trigger_rule(undying, "702.93a").  trigger_rule(vanishing, "702.63a").  trigger_rule(ward, "702.21a").
