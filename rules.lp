% The rules of Magic: The Gathering (Comprehensive Rules of 2026-08-07): the table of contents.
%
%     mtgasp facts -b board.yaml > facts.lp
%     python -m clingo rules.lp facts.lp
%
% docs/architecture.md says how the folders fit together.

#include "encodings/language/arithmetic.lp".
#include "encodings/language/long_arithmetic.lp".

#include "encodings/machine/protocol.lp".

#include "encodings/replacement/choices.lp".
#include "encodings/replacement/graph.lp".
#include "encodings/replacement/procedure.lp".
