from hitherto.readers.galleries import gallery_captions


def captions(text):
    return [text[start:end].strip() for start, end in gallery_captions(text)]


def test_each_caption_of_a_gallery_runs_to_its_button():
    text = "The ferry sank.\n\nA raft. Hide Caption 1 of 2 Search goes on. Hide Caption 2 of 2 Police came."
    assert captions(text) == ["A raft. Hide Caption 1 of 2", "Search goes on. Hide Caption 2 of 2"]


def test_prose_that_runs_into_a_gallery_is_no_caption():
    assert captions(f"{'The ferry sank. ' * 40}hide caption A raft. hide caption") == ["A raft. hide caption"]
