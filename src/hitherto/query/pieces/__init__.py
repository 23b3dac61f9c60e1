"""Keep watch on a piece: what its sentences rest on, and which of them the reports have since overtaken."""
