"""Kills that are given in words: what a notice says, and which reports it takes out of a story.

- A notice: Has a label (`KILL:`, `STORY WITHDRAWN`, `BULLETIN KILL`), or opens by saying so: "The story
  headlined … is withdrawn", "Please disregard our previous story". Words that news may have too, such as
  "Withdrawn:", count only if they name a report. The cue words are in `readers/data/kills.toml`.
- Its report: Is found by a cited address or id; the headline, even cut or a little reworded; a `slug`; the
  notice's own address or file; the subject; or as the outlet's previous story. It must be the same outlet's,
  where both state one, and published no later than the notice.
- Also left out: A reprint: a report that has the killed first sentence, and little of its own.
- Kept: A later substitute, even under the same headline; a replacement story within the notice; other
  outlets' own reporting.
- No notice: A correction, the kill of a picture or paragraph, news of another outlet's retraction, or one
  post of a live blog.
"""
