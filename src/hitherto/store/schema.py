"""Format 3 of the story file. It is a promise, and a fixture holds it.

The database's `application_id` is 0x48544852, its `user_version` is the format, and it uses a rollback
journal.

Format 2 lacks `sitting` and `ruling`. In format 1, besides, a `lineage` has each `content` only once and
takes ids and addresses as written. Such a file is read as it is. The first change to its reports, decisions
or rulings migrates it in the same transaction, after which an older release refuses it.

The tables:

- `capture`: One row for each capture.
- `decision`: `number`, `time`, `author`, `reason`, `action`, `subject`, `names` (a JSON list), `fields` (a
  JSON object), `undoes`. Triggers refuse any change but a new last row.
- `anchor`: The words that a `decision` holds on to, by `position`: `post` (a hash of the update's words),
  `start`, `stop` and `quote`, which may only be emptied. An edit of the handover (`arrange`) has no
  quotations.
- `sitting`: One of a second reader: `number`, `author` (the model), `time`, `posts` (a JSON list of the
  hashes of the updates that were new to it, each with `:` and a number if it saw only so many sentences),
  `last_seen` (an update's id) and `dropped` (a JSON list of why parts of its reply failed).
- `ruling`: Those of a `sitting`, by `position`: `topic`, `anchors` (a JSON list of `[post, start, stop,
  quote]`), `fields` (a JSON object) and `reason`. `model.sittings.Topic` lists the topics.
- `setting`: `key` and `value`: the story's `name`, what `watch` remembers of its sources and alerts (ids and
  hashes; no words or destinations), the keys of the updates that each editor has handed over, and waiting
  proposals, an assistant's sittings among them. Each kept piece is a row `piece:NAME`: JSON with its `text`,
  that text's `sha256`, and what its `sentences` rest on, as hashes and offsets.
- `revision`: One `number`, which every change raises.
- `findings`, `checkpoint`: Caches of findings, of the models' answers and of the fold, keyed by hashes of the
  words and of hitherto's code and models. Their contents are no part of the format, and their rows may be
  deleted.

The columns of `capture`:

- `id`: The order of adding.
- `lineage`: Shared by the captures of one report: `item:`, `url:`, `file:` or `content:`, then that id (a
  bare one with its host and outlet), canonical address, absolute path or hash. Where several reports share
  that, a line follows: `apart:`, or `parted:` by an editor, and a hash.
- `content`: A hash of its outlet, stamps and words; white space, counters and ages aside.
- `place`, `origin`, `url`: What messages call it, the file or address that it was read from, and its own
  address.
- `captured`: The time of capture as it was stated or given, else the time of adding, in UTC.
- `file_day`, `date`, `tz`: The day in its file's name, and the `--date` and `--tz` that apply to it.
- `set_date`, `outlet`: What `hitherto set` has given it.
- `original`, `sha256`: Its own bytes, zlib-compressed, and their hash before compression. For a row or an
  entry of a larger file, only that part.
- `draft`, `draft_sha256`: What was read from the original, as JSON, and its hash.

In `draft`, a key that would be null, false or empty may be left out. Offsets are code points into `text`, end
exclusive.

- Draft: `text`; `entries`; `title`, `url`, `outlet`, `author`; the stamps `published`, `dateline`,
  `modified`, `captured`; `zone`; `captions` (pairs of offsets); `item`; the flags `cancelled`, `withheld` and
  `corrected`; `format`, `encoding`; `place` (within a file of many reports); `fields` (pairs of a row's other
  columns); `left_out`, `doubts` (lists of messages).
- Entry: `kind` (`article`, `update`, `original`, `frame`); the offsets `start`, `body`, `end`; the stamps
  `stamp`, `modified`; `key` (the publisher's id).
- Stamp: `written`; `label` (`correction`, `published`, `modified`, `updated`, `update`, `posted`); `clock`
  (`HH:MM:SS`); `weekday` (Monday is 0); `month_day` (a pair); `year`; `zone`; `ago` (seconds); the flags
  `meridiem` and `seconds` (they were written), `either_half` (a.m. or p.m.) and `either_order` (day or month
  first).
- Zone: `name`; `minutes` east of UTC, or an IANA `region`.
"""

APPLICATION_ID = int.from_bytes(b"HTHR")
FORMAT = 3

_REFUSE = "BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END"

CAPTURE = """CREATE TABLE capture (
    id INTEGER PRIMARY KEY, lineage TEXT NOT NULL, content TEXT NOT NULL,
    place TEXT NOT NULL, origin TEXT, url TEXT, captured TEXT NOT NULL,
    file_day TEXT, date TEXT, tz TEXT, set_date TEXT, outlet TEXT,
    sha256 TEXT NOT NULL, draft_sha256 TEXT NOT NULL, draft TEXT NOT NULL,
    original BLOB NOT NULL)"""
CAPTURE_INDEX = "CREATE INDEX capture_state ON capture (lineage, content)"
LABEL_INDEX = """CREATE INDEX capture_label ON capture (
    id, lineage, content, place, origin, url, captured, file_day, date, tz, set_date, outlet,
    sha256, draft_sha256)"""
"""Spares a page for each capture whenever an open story asks whether its file has changed."""
SITTINGS = (
    """CREATE TABLE sitting (
        number INTEGER PRIMARY KEY, author TEXT NOT NULL, time TEXT NOT NULL,
        posts TEXT NOT NULL, last_seen TEXT NOT NULL, dropped TEXT NOT NULL)""",
    """CREATE TABLE ruling (
        sitting INTEGER NOT NULL REFERENCES sitting, position INTEGER NOT NULL,
        topic TEXT NOT NULL, anchors TEXT NOT NULL, fields TEXT NOT NULL, reason TEXT NOT NULL,
        PRIMARY KEY (sitting, position))""",
)

STATEMENTS = (
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT}",
    CAPTURE,
    CAPTURE_INDEX,
    LABEL_INDEX,
    """CREATE TABLE decision (
        number INTEGER PRIMARY KEY, time TEXT NOT NULL, author TEXT NOT NULL, reason TEXT NOT NULL,
        action TEXT NOT NULL, subject TEXT NOT NULL, names TEXT NOT NULL, fields TEXT NOT NULL,
        undoes INTEGER)""",
    """CREATE TABLE anchor (
        decision INTEGER NOT NULL REFERENCES decision, position INTEGER NOT NULL,
        post TEXT NOT NULL, start INTEGER NOT NULL, stop INTEGER NOT NULL, quote TEXT NOT NULL,
        PRIMARY KEY (decision, position))""",
    f"CREATE TRIGGER decision_stays BEFORE DELETE ON decision {_REFUSE}",
    f"CREATE TRIGGER decision_is_fixed BEFORE UPDATE ON decision {_REFUSE}",
    f"""CREATE TRIGGER decision_is_new BEFORE INSERT ON decision
        WHEN NEW.number <= (SELECT max(number) FROM decision) {_REFUSE}""",
    f"CREATE TRIGGER anchor_stays BEFORE DELETE ON anchor {_REFUSE}",
    f"""CREATE TRIGGER anchor_is_fixed BEFORE UPDATE OF decision, position, post, start, stop ON anchor
        {_REFUSE}""",
    f"CREATE TRIGGER quote_is_only_erased BEFORE UPDATE OF quote ON anchor WHEN NEW.quote != '' {_REFUSE}",
    *SITTINGS,
    "CREATE TABLE setting (key TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "CREATE TABLE revision (number INTEGER NOT NULL)",
    "INSERT INTO revision VALUES (0)",
    "CREATE TABLE findings (words TEXT PRIMARY KEY, extractor TEXT NOT NULL, data BLOB NOT NULL)",
    "CREATE TABLE checkpoint (steps INTEGER NOT NULL, key TEXT NOT NULL, data BLOB NOT NULL)",
)
