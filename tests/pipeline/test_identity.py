"""Two captures are versions of one report only on evidence, alike in `read` and in a story file."""

import json
import random

import pytest
from click.testing import CliRunner
from records import toll

import hitherto
from hitherto import HithertoError, StoryFile
from hitherto.cli import main
from hitherto.model.capture import Capture, Cut
from hitherto.pipeline.intake import take_in
from hitherto.pipeline.lineages import lineages_of, reading_from
from hitherto.readers import read_inputs
from hitherto.readers.reports import Anchors
from hitherto.service.story_file import StoryFileService
from hitherto.store import captures
from hitherto.store.database import Database

FIRE = "Two people died in a fire at the Orrin mill on Tuesday, police said."
HURT = "Nine workers were injured and remain in hospital, a doctor told reporters."
DAY = "2031-03-04"
POSTS = [f"Crews have reached Block {each}, the town council said." for each in "ABCDEFGHIJKLMN"]


def pasted(text):
    return Capture("Pasted text", text.encode(), charset="utf-8")


def blog(numbers, edits=None, first_hour=9, stamp=None):
    def clock(number):
        return stamp(number) if stamp else f"{(first_hour + number) % 24:02}:05"

    posts = (f"{clock(each)}\n{(edits or {}).get(each, POSTS[each])}" for each in sorted(numbers)[::-1])
    return pasted("Orrin mill fire\n\n" + "\n\n".join(posts))


def stored(*additions, date=None):
    """What a story file would read, with no parsing of the words."""
    rows = []
    for each in additions:
        new = take_in([each], Anchors.of(date, None)).new_to(rows)
        rows = [*(new.moved.get(row, row) for row in rows), *(row for row, _ in new.added)]
    return reading_from(lineages_of(rows, Anchors()))


def kept(file):
    return StoryFileService(file.path, quick=True).read()


def both(*inputs, date=None):
    return stored(*inputs, date=date), read_inputs(inputs, date)


def versions(reading):
    return sorted(each.version for each in reading.documents)


def standing(reading):
    latest = {
        update.replaces or update.id: document.words(update).strip()
        for document in reading.documents
        for update in document.updates
        if update.kind != "frame"
    }
    return sorted(filter(None, latest.values()))


@pytest.mark.parametrize("outlets", [("Gull", "Tern"), ("Gull", "Gull"), ("", "")])
@pytest.mark.parametrize(
    "address",
    ["-", "TBC", "Open article", "https://gull.example/", "gull.example", "https://gull.example/a/fires"],
)
def test_rows_that_share_a_placeholder_are_a_report_each(tmp_path, address, outlets):
    rows = [f'"{text}",{DAY} 0{at}:00,{outlets[at]},{address}' for at, text in enumerate((FIRE, HURT))]
    (tmp_path / "rows.csv").write_text("\n".join(["text,date,outlet,url", *rows]))
    for reading in (*both(tmp_path / "rows.csv"), stored(*[tmp_path / "rows.csv"] * 2)):
        found = sorted((each.version, each.outlet or "", each.text) for each in reading.documents)
        assert found == sorted([(1, outlets[0], FIRE), (1, outlets[1], HURT)])


@pytest.mark.parametrize("address", ["n/a", "https://gull.example/en/news/"])
def test_a_placeholder_does_not_join_two_days_bulletins(address):
    first = {"url": address, "outlet": "Gull", "published": DAY, "text": FIRE}
    second = first | {"published": "2031-03-05", "text": FIRE.replace("Two", "Six")}
    assert list(map(versions, both(first, second))) == [[1, 1]] * 2


@pytest.mark.parametrize("name", ["cid", "ref", "source", "eid", "uid"])
def test_a_parameter_may_name_a_report_or_only_a_visit(name):
    first, second = ({"url": f"https://gull.example/news.php?{name}={each}"} for each in (77, 78))
    for reading in both(first | {"text": FIRE}, second | {"text": HURT}):
        assert sorted((each.version, each.url[-2:]) for each in reading.documents) == [(1, "77"), (1, "78")]
    assert list(map(versions, both(first | {"text": FIRE}, second | {"text": FIRE}))) == [[1]] * 2


def test_one_address_has_versions_in_read_too():
    first = {"url": "https://gull.example/mill", "published": f"{DAY}T09:00Z", "text": FIRE}
    second = first | {"modified": f"{DAY}T10:00Z", "text": FIRE.replace("Two", "Six")}
    story = hitherto.read([second, first], quick=True)
    assert (versions(read_inputs([second, first])), toll(story.to_dict())["low"]) == ([1, 2], 6)
    assert "another version" in story.notices[0]


@pytest.mark.parametrize("link", ["", "<link>https://gull.example/{}</link>"])
def test_one_guid_on_unlike_items_is_no_evidence_and_each_has_its_own_versions(tmp_path, link):
    paths = []
    for number, texts in enumerate([(FIRE, HURT), (POSTS[0], FIRE.replace("Two", "Six"), HURT)]):
        items = (
            f"<item><guid>news</guid>{link.format(each.split()[1])}<description>{each}</description></item>"
            for each in texts
        )
        paths.append(tmp_path / f"{number}.xml")
        paths[-1].write_text(f"<rss><channel><title>Gull</title>{''.join(items)}</channel></rss>")
    for reading in both(*paths):
        assert versions(reading) == [1, 1, 1, 2]
        assert standing(reading) == sorted([POSTS[0], FIRE.replace("Two", "Six"), HURT])


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        ({"outlet": "Tern", "text": HURT}, [(1, "Gull"), (1, "Tern")]),
        ({"outlet": "Tern", "text": FIRE.replace("Two", "Six")}, [(1, "Gull"), (1, "Tern")]),
        ({"text": HURT}, [(1, ""), (1, "Gull")]),
        ({"outlet": "Gull", "text": FIRE.replace("Two", "Six")}, [(1, "Gull"), (2, "Gull")]),
    ],
)
def test_a_used_file_name_holds_a_version_only_if_the_report_is_the_same(tmp_path, second, expected):
    file, page = StoryFile(tmp_path / "mill.hitherto", quick=True), tmp_path / "page.json"
    for report in ({"outlet": "Gull", "text": FIRE}, second, second):
        page.write_text(json.dumps(report))
        file.add(page)
    assert sorted((each.version, each.outlet or "") for each in kept(file).documents) == expected


@pytest.mark.parametrize("shorter", [FIRE.rpartition(" ")[0], FIRE.partition(" ")[2]])
def test_an_article_less_a_word_is_one_report_and_the_fuller_stands(shorter):
    for order in ((FIRE, shorter), (shorter, FIRE)):
        for reading in both(*map(pasted, order)):
            assert (versions(reading).count(1), standing(reading)) == (1, [FIRE])


def test_rival_bulletins_and_reprints_are_no_versions():
    assert list(map(versions, both(pasted(FIRE), pasted(FIRE.replace("Two", "Six"))))) == [[1, 1]] * 2
    reprint = {"outlet": "Tern", "text": FIRE.rpartition(" ")[0]}
    assert list(map(versions, both({"outlet": "Gull", "text": FIRE}, reprint))) == [[1, 1]] * 2


def test_a_two_post_blog_with_one_word_edited_is_one_report():
    edited = POSTS[0].replace("council", "mayor")
    for reading in both(blog([0, 1]), blog([0, 1], {0: edited})):
        assert (versions(reading), standing(reading)) == ([1, 2], [edited, POSTS[1]])


@pytest.mark.parametrize("number", range(3))
def test_a_post_that_gives_only_its_age_is_known_through_an_edit(number):
    edits = {number: POSTS[number].replace("town", "county")}
    first = blog(range(3), stamp=lambda each: f"{5 - each} hours ago")
    second = blog(range(3), edits, stamp=lambda each: f"{7 - each} hours ago")
    assert standing(stored(first, second)) == [edits.get(each, POSTS[each]) for each in range(3)]


def test_two_outlets_blogs_stay_apart_though_they_share_posts():
    blogs = ({"outlet": each, "text": blog(range(3)).data.decode()} for each in ("Gull", "Tern"))
    assert list(map(versions, both(*blogs))) == [[1, 1]] * 2


@pytest.mark.parametrize("date", [None, DAY])
def test_a_stale_tab_withdraws_and_restores_nothing(date):
    edited = {1: "Crews have left Block B, the town council said."}
    new, stale = blog([0, 1, 3, 4, 5], edited), blog(range(4))
    expected = sorted([POSTS[0], edited[1], *POSTS[3:6]])
    for order in ((new, stale), (stale, new), (stale, new, stale)):
        assert [standing(each) for each in both(*order, date=date)] == [expected] * 2
    reading = stored(new, stale, date=date)
    assert versions(reading) == [1] and "older copy" in reading.notices[-1].message


def test_a_pinned_post_does_not_delete_those_that_have_left_the_page():
    later = blog(range(5, 9)).data.decode().replace("\n\n", f"\n\n09:05\n{POSTS[0]}\n\n", 1)
    assert standing(stored(blog(range(7)), pasted(later), date=DAY)) == POSTS[:9]


def test_a_fetched_page_may_withdraw_its_newest_post():
    looks = (
        {
            "url": "https://gull.example/live",
            "captured": f"{DAY}T{hour}:00Z",
            "text": blog(range(n)).data.decode(),
        }
        for hour, n in ((20, 4), (21, 3))
    )
    assert [standing(each) for each in both(*looks, date=DAY)] == [POSTS[:3]] * 2


@pytest.mark.parametrize("seed", range(12))
def test_a_blog_in_any_order_of_states_is_one_report_with_each_post_once(seed):
    chance = random.Random(seed)
    pages = [range(start, min(start + chance.randint(5, 7), len(POSTS))) for start in (0, 3, 6, 9)]
    pages += chance.choices(pages, k=2)
    chance.shuffle(pages)
    is_aged = seed % 3 == 0
    states = [
        blog(page, stamp=(lambda n, top=page[-1]: f"{top - n + 2} hours ago") if is_aged else None)
        for page in pages
    ]
    for reading in both(*states, date=DAY if seed % 3 == 1 else None):
        assert (versions(reading).count(1), standing(reading)) == (1, POSTS)


def test_an_older_state_from_before_midnight_is_dated_by_the_posts_it_shares():
    reading = stored(blog(range(3, 7), first_hour=21), blog(range(5), first_hour=21), date=DAY)
    days = {
        each.words(u).strip(): u.time.day.day for each in reading.documents for u in each.updates if u.time
    }
    assert [days[each] for each in POSTS[:7]] == [3, 3, 3, 4, 4, 4, 4]


def test_a_bridging_state_is_stored_and_said(tmp_path):
    file = StoryFile(tmp_path / "mill.hitherto", quick=True)
    added = [file.add(blog(page), DAY) for page in (range(3), range(5, 8), range(1, 7))][-1]
    assert "taken for a version" in added.notices[0] and (added.reports, added.withdrawn) == (0, 0)
    story = kept(file)
    assert (versions(story).count(1), standing(story), file.verify()) == (1, POSTS[:8], [])


def test_an_editor_parts_versions_for_good(tmp_path):
    file, page = StoryFile(tmp_path / "mill.hitherto", quick=True), {"url": "https://gull.example/mill"}
    texts = (FIRE, HURT, HURT.replace("Nine", "Ten"))
    for text in texts:
        file.add(page | {"text": text})
    second = next(each.id for each in kept(file).documents if each.version == 2)
    assert CliRunner().invoke(main, ["part", str(file.path), second, "--quick"]).exit_code == 0
    file.add(page | {"text": FIRE})
    other = StoryFile(tmp_path / "other.hitherto", quick=True)
    other.add(file.path)
    for story in (kept(file), kept(other)):
        assert (versions(story), standing(story)) == ([1, 1, 2], sorted([FIRE, texts[2]]))
    with pytest.raises(HithertoError, match="only one version"):
        file.part(next(each.id for each in kept(file).documents if each.text == FIRE))
    assert file.verify() == []


@pytest.mark.parametrize(
    "edit", ["Six boats are out, police said.", "Four boats are out, police said. Two more are on their way."]
)
def test_states_that_share_one_short_post_and_one_edited_are_one_report(edit):
    shared = {2: "The mayor has arrived.", 3: "Four boats are out, police said."}
    old, new = blog(range(4), shared), blog(range(2, 6), shared | {3: edit})
    expected = sorted([*POSTS[:2], shared[2], edit, *POSTS[4:6]])
    for reading in (*both(old, new), *both(new, old)):
        assert (versions(reading).count(1), standing(reading)) == (1, expected)


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ({2: "More soon.", 3: FIRE}, {2: "More soon.", 3: HURT}),
        ({2: HURT, 3: FIRE}, {2: "More soon.", 3: FIRE.replace("Two", "Six")}),
        ({2: "More soon.", 3: FIRE}, {2: "More soon.", 4: FIRE.replace("Two", "Six")}),
    ],
)
def test_rival_blogs_with_a_short_post_or_a_like_one_in_common_stay_apart(ours, theirs):
    assert list(map(versions, both(blog(range(4), ours), blog(range(2, 6), theirs)))) == [[1, 1]] * 2


@pytest.mark.parametrize("words", [("Two", "Six"), ("Six", "Two")])
@pytest.mark.parametrize("is_blog", [True, False])
def test_of_versions_that_nothing_puts_in_order_the_last_by_name_stands(tmp_path, words, is_blog):
    paths, texts = [tmp_path / f"{each}.json" for each in "ab"], [FIRE.replace("Two", w) for w in words]
    for path, text in zip(paths, texts, strict=True):
        page = {"text": blog(range(3), {2: text}).data.decode()}
        path.write_text(json.dumps(page if is_blog else {"url": "https://gull.example/mill", "text": text}))
    at_once = [row for row, _ in take_in(paths[::-1], Anchors()).new_to([]).added]
    for reading in (*both(*paths), read_inputs(paths[::-1]), reading_from(lineages_of(at_once, Anchors()))):
        assert standing(reading) == [*POSTS[: 2 * is_blog], texts[1]]


def test_a_change_of_kind_keeps_the_original_and_a_trim_erases_what_it_cuts(tmp_path):
    posts = "".join(f"<p>{9 + at}:05</p><p>{each}</p>" for at, each in enumerate(POSTS[:3]))
    page = f"<!doctype html><article><h1>Orrin mill fire</h1>{posts}</article>".encode()
    file = StoryFileService(tmp_path / "mill.hitherto", quick=True)
    file.add(Capture("mill.html", page))

    def after(cut):
        file.recut(kept(file).documents[0].id, cut)
        assert file.verify() == []
        with Database(file.path).reading() as connection:
            return kept(file).documents[0].updates[0].kind, list(captures.originals(connection))

    assert after(Cut("article")) == ("article", [page])
    assert after(Cut("blog", kept(file).documents[0].text)) == ("update", [page])
    assert after(Cut("article", POSTS[0])) == ("article", [POSTS[0].encode()])
