import pytest
from desks import desk_on


@pytest.fixture
def desk(tmp_path):
    with desk_on(tmp_path / "flood.hitherto") as client:
        yield client
