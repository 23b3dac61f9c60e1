"""Keep watch on a piece: what its sentences rest on, and which of them the reports have since overtaken.

Keeping a piece costs one check, by the built-in judges: it is sent to no second reader, though that reader's
stored rulings count. After that the story's own account answers, with no further model. A sentence is checked
again only if its report has gone, or if a new one changes the standing of a person in it, counts the same
thing otherwise, or has half of its words and marks a turn, such as a denial. For a sentence with no source,
half of its words are enough. A figure other than a toll has moved only if a report announces it, or that
check agrees.
"""
