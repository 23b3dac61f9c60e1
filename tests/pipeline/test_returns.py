"""A report that goes back to an earlier state, and differences that are no edit."""

import json

import pytest
from records import toll

import hitherto
from hitherto import StoryFile

URL = "https://gazette.example/mill"
DOWN = {"url": URL, "text": "We are down for scheduled maintenance. We'll be back soon."}


def article(dead, **more):
    text = f"{dead} people died in the mill fire, police said."
    return {"url": URL, "published": "2021-03-04T09:00Z", "text": text, **more}


@pytest.fixture
def file(tmp_path):
    return StoryFile(tmp_path / "mill.hitherto", quick=True)


def add_hourly(file, *sources):
    for hour, source in enumerate(sources, 10):
        file.add(source, captured=f"2021-03-04T{hour}:00Z")
    return file.read()


def dead(story):
    return toll(story.to_dict())["low"]


def versions(file):
    return [each["version"] for each in file.read().to_dict()["documents"]]


def test_a_toll_that_goes_back_is_followed_each_time(file):
    story = add_hourly(file, *map(article, (9, 7, 9, 9, 7)))
    assert [dead(story.as_of(f"2021-03-04T{hour}:30Z")) for hour in range(10, 15)] == [9, 7, 9, 9, 7]
    assert (versions(file), file.verify()) == ([1, 2, 3, 4], [])


@pytest.mark.parametrize("ampersand", ["&", "&amp;", "&#038;", "&#x26;", "&amp;amp;"])
def test_an_escaped_ampersand_does_not_make_two_reports_one(file, ampersand):
    add_hourly(file, *(article(count, url=f"{URL}?a=t{ampersand}story=n{count}") for count in (7, 9)))
    found = [(each["version"], each["url"]) for each in file.read().to_dict()["documents"]]
    assert sorted(found) == [(1, f"{URL}?a=t&story=n7"), (1, f"{URL}?a=t&story=n9")]


def test_a_return_needs_no_time_of_capture(file):
    for count in (9, 7, 9):
        file.add(article(count))
    assert dead(file.read()) == 9
    file.set(URL, outlet="Gazette")
    assert (dead(StoryFile(file.path, quick=True).read()), versions(file)) == (9, [1, 2, 3])
    file.add({"text": "The road past the mill is shut."})
    file.remove(URL)
    assert versions(file) == [1]


def test_reading_old_files_again_is_no_return(file, tmp_path):
    folder = tmp_path / "saved"
    folder.mkdir()
    for name, count in (("a", 9), ("b", 7)):
        (folder / f"{name}.json").write_text(json.dumps(article(count)))
    for source in (folder, folder, folder / "a.json", [article(9), article(7)]):
        file.add(source)
    assert (dead(file.read()), versions(file)) == (7, [1, 2])


def test_a_stale_copy_that_states_its_time_is_no_return(file):
    old, new = article(9, modified="2021-03-04T09:10Z"), article(7, modified="2021-03-04T09:20Z")
    assert (dead(add_hourly(file, old, new, old)), versions(file)) == (7, [1, 2])


def test_returns_survive_being_added_to_another_story(file, tmp_path):
    add_hourly(file, *map(article, (9, 7, 9)))
    other = StoryFile(tmp_path / "other.hitherto", quick=True)
    assert [other.add(file.path).versions for _ in range(2)] == [2, 0]
    assert dead(other.read()) == 9


@pytest.mark.parametrize("pages", [(article(9), DOWN), (DOWN, article(9)), (article(9), DOWN, article(9))])
def test_a_maintenance_page_hides_nothing(file, pages):
    story = add_hourly(file, *pages)
    assert (dead(story), versions(file)) == (9, [1])
    assert "maintenance" in story.notices[0]


def test_an_article_comes_back_after_any_other_page(file):
    other = {"url": URL, "text": "Our engineers are looking into it."}
    assert dead(add_hourly(file, article(9), other, article(9))) == 9


def test_a_deleted_post_that_comes_back_stands_again(file):
    first, last = "9:00 a.m.\nFour people died in the mill fire.\n\n", "9:40 a.m.\nThe fire is out.\n\n"
    middle = "9:30 a.m.\nThe death toll in the mill fire has risen to nine, police said.\n\n"
    pages = (first + middle + last, first + last, first + middle + last)
    story = add_hourly(file, *(article(0, text=page) for page in pages))
    assert [dead(story.as_of(f"2021-03-04T{hour}:30Z")) for hour in (10, 11, 12)] == [9, 4, 9]


@pytest.mark.parametrize(
    ("before", "after", "count"),
    [
        ("3 comments", "1,041 comments", 1),
        ("Comments (3)", "Comments (4)", 1),
        ("1 share · 1.2K views", "2 shares · 3K views", 1),
        ("3 minutes ago", "1 hour ago", 1),
        ("Updated 3 minutes ago", "Updated an hour ago", 1),
        ("By Ida Roe, 3 mins ago", "By Ida Roe, 2 hours ago", 1),
        ("The council had 3 comments.", "The council had 4 comments.", 2),
        ("The roof fell 3 minutes ago.", "The roof fell 9 minutes ago.", 2),
    ],
)
@pytest.mark.parametrize("layout", ["{0}\n\n{1}", "Mill fire\n\n{1}\n\n{0}"])
def test_counters_and_ages_are_no_edit(file, layout, before, after, count):
    pages = [article(9, text=layout.format(article(9)["text"], line)) for line in (before, after)]
    add_hourly(file, *pages)
    assert len(versions(file)) == count


@pytest.mark.parametrize(
    "address",
    [
        f"{URL}?utm_source=feed&CMP=share#top",
        f"{URL}?sid=8f3a",
        "http://gazette.example:80/mill;jsessionid=8F3A",
        f"https://web.archive.org/web/20210304110000id_/{URL}",
    ],
)
def test_another_way_to_a_page_makes_no_second_report(file, address):
    add_hourly(file, article(9), article(7, url=address))
    assert (versions(file), dead(file.read())) == ([1, 2], 7)


@pytest.mark.parametrize("form", ["/read?story={}", "/article.php?sid={}", "/live#post-{}", "/[{}"])
def test_addresses_that_name_two_reports_stay_apart(file, form):
    add_hourly(file, *(article(count, url=URL + form.format(count)) for count in (9, 7)))
    assert versions(file) == [1, 1]


def test_a_wayback_address_gives_the_true_one_and_the_time_of_capture(tmp_path):
    page = tmp_path / "page.html"
    link = f'<link rel=canonical href="https://web.archive.org/web/20210304141500/{URL}">'
    page.write_text(f"<html><head>{link}</head><body><article><p>{article(9)['text']}</p></article>")
    [document] = hitherto.read([page], quick=True).to_dict()["documents"]
    assert (document["url"], document["captured"][:16]) == (URL, "2021-03-04T14:15")


def test_a_bare_guid_is_one_report_only_within_its_feed(file, tmp_path):
    for outlet, count in (("Gazette", 9), ("Herald", 8), ("Gazette", 7)):
        item = f"<item><guid>1042</guid><description>{article(count)['text']}</description></item>"
        (tmp_path / "feed.xml").write_text(f"<rss><channel><title>{outlet}</title>{item}</channel></rss>")
        file.add(tmp_path / "feed.xml")
    found = sorted((each["outlet"], each["version"]) for each in file.read().to_dict()["documents"])
    assert found == [("Gazette", 1), ("Gazette", 2), ("Herald", 1)]
