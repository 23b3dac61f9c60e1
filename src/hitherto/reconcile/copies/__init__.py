"""Wire copy and reprints: whose words each sentence is.

A copy adds no origin, and never confirms an unconfirmed claim. The newsroom behind a sentence, if it:

- Credits a named outlet: "police told Reuters": That outlet.
- Is in a report with an agency's dateline, byline, author or copyright line: The agency.
- Has another report's wording, even lightly edited: The agency that either names, from the moment that one
  does. "The Associated Press contributed" is enough. Otherwise the outlet that had it first.
- The same, where no agency is named and the stamps cannot say which came first: One for both, and neither is
  called a copy.
- Shares only a quotation or an official's words, or nothing: Its own outlet.

A sentence that is reworded within a reprint is part of it. Wire copy that names no agency and matches no
other report passes for the outlet's own. So does a full rewrite.
"""
