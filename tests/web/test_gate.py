import http.client

import pytest
from desks import desk_on

from hitherto.web.bodies import MOST_ENCODED, MOST_TYPED


def test_nothing_is_served_without_the_token(desk):
    del desk.headers["Authorization"]
    for path in ("/", "/?token=wrong", "/?token=é", "/desk/desk.js", "/api/status", "/api/export/json"):
        assert desk.get(path).status_code == 401
    assert desk.post("/api/reports", json={"text": "A dam burst."}).status_code == 401
    assert desk.get(f"/api/status?token={desk.token}").status_code == 401


def test_the_cookie_alone_opens_nothing_of_a_story(tmp_path):
    with desk_on(tmp_path) as desk:
        story = desk.post("/desk-api/stories", json={"name": "Orle flood"}).json()["address"]
        assert desk.get(f"{story}api/status").status_code == 200
        del desk.headers["Authorization"]
        (cookie,) = desk.get(desk.address).cookies.values()
        for page in map(desk.get, ("/", story, "/desk/api.js")):
            assert page.status_code == 200 and "Orle" not in page.text and tmp_path.name not in page.text
        for headers in ({}, {"Authorization": f"Bearer {cookie}"}):
            for path in ("/desk-api/stories", f"{story}api/status", f"{story}api/export/json"):
                assert desk.get(path, headers=headers).status_code == 401
            assert desk.post(f"{story}api/reports", json={"text": "A."}, headers=headers).status_code == 401
        assert desk.get(f"/?token={cookie}").headers.get("location") is None


def test_the_printed_address_hands_its_token_to_the_page(desk):
    del desk.headers["Authorization"]
    answer = desk.get(desk.address)
    assert (answer.status_code, answer.headers["location"]) == (303, f"/#token={desk.token}")
    assert "HttpOnly" in answer.headers["set-cookie"] and "SameSite=strict" in answer.headers["set-cookie"]
    front = desk.get("/")
    assert front.status_code == 200 and desk.token not in front.text


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "news.example"},
        {"Origin": "https://news.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_sites_are_refused_even_with_the_token(desk, headers):
    answer = desk.post("/api/decisions", json={"action": "withhold", "items": ["Ann Orr"]}, headers=headers)
    assert (answer.status_code, desk.file.log()) == (403, [])


def test_a_story_is_renamed_or_deleted_only_from_the_desk(tmp_path):
    with desk_on(tmp_path) as desk:
        desk.post("/desk-api/stories", json={"name": "Flood"})
        for method in ("GET", "PATCH", "DELETE"):
            for headers, status in (({"Authorization": ""}, 401), ({"Origin": "https://news.example"}, 403)):
                address = "/desk-api/stories/Flood.hitherto"
                answer = desk.request(method, address, json={"name": "x"}, headers=headers)
                assert answer.status_code == status
        assert desk.get("/story/Flood.hitherto/api/status").json()["name"] == "Flood"


def test_every_answer_has_the_policy(desk):
    for answer in (desk.get("/"), desk.get("/nothing"), desk.get("/", headers={"Authorization": ""})):
        policy = answer.headers["content-security-policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy
        assert answer.headers["referrer-policy"] == "no-referrer"


def test_a_large_upload_is_refused_before_it_is_sent(desk):
    connection = http.client.HTTPConnection(desk.base_url.host, desk.base_url.port, timeout=60)
    headers = {"Content-Type": "application/json", "Content-Length": str(MOST_ENCODED + 1)}
    connection.request("POST", "/api/reports", headers=headers | {"Authorization": f"Bearer {desk.token}"})
    answer = connection.getresponse()
    assert answer.status == 413 and b"50 MB" in answer.read()
    connection.close()


def test_a_body_of_no_stated_length_is_capped_too(desk):
    chunks = iter([b" " * MOST_TYPED, b" "])
    assert (
        desk.post("/api/check", content=chunks, headers={"Content-Type": "application/json"}).status_code
        == 413
    )


def test_a_body_must_be_json_of_the_right_shape(desk):
    assert desk.post("/api/check", data={"text": "A dam burst."}).status_code == 415
    for body in (b"{", b"[]", b'{"text": 4}', b'{"path": "x"}', b'{"text": "\xff"}', b'{"text": "\\ud800"}'):
        answer = desk.post("/api/reports", content=body, headers={"Content-Type": "application/json"})
        assert answer.status_code == 400 and answer.json()["error"]
