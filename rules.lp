% The rules of Magic: The Gathering (Comprehensive Rules of 2026-08-07): the table of contents.
%
%     mtgasp facts -b board.yaml > facts.lp
%     python -m clingo rules.lp facts.lp
%
% docs/architecture.md says how the folders fit together.
