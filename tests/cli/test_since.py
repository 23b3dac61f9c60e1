import json

import pytest
from click.testing import CliRunner
from records import reports

from hitherto.cli import main

TEXTS = (
    "Floods swept through Marle and four people died. The council closed the stone bridge to traffic.",
    "The council closed the stone bridge to traffic. Soldiers evacuated a care home beside the river.",
    "The death toll rose to six. Engineers restored power to the northern suburbs.",
)


@pytest.fixture
def brief(tmp_path):
    def run(*options, texts=TEXTS):
        undated = {"text": "Volunteers rescued forty horses from a riding school."}
        path = tmp_path / "reports.json"
        path.write_text(json.dumps([*reports(*texts), undated]), encoding="utf-8")
        return CliRunner().invoke(main, ["brief", str(path), *options], catch_exceptions=False)

    return run


def test_repeats_and_undated_reports_are_not_new(brief):
    text = brief("--since", "2031-03-04T08:30").stdout.partition("\n")[2]  # The heading is the whole story's.
    found = [word for word in ("swept", "bridge", "horses", "care home", "suburbs") if word in text]
    assert found == ["care home", "suburbs"]
    assert "moved from 4" in text


def test_since_with_as_of_has_no_hindsight(brief):
    options = ("--since", "2031-03-04T08:30", "--as-of", "2031-03-04T09:30", "--format", "markdown")
    text = brief(*options).stdout
    assert "care home" in text
    assert "unchanged" in text
    assert text == brief(*options, texts=(*TEXTS[:2], "Soldiers did not evacuate the care home.")).stdout


def test_nothing_new_is_said_plainly(brief):
    assert "No new statements" in brief("--since", "2031-03-04T10:00").stdout


@pytest.mark.parametrize("options", [["teatime"], ["2031-03-04T10:00", "--as-of", "2031-03-04T09:00"]])
def test_a_moment_that_cannot_be_used_is_refused(brief, options):
    result = brief("--since", *options)
    assert result.exit_code == 2
    assert f'--since "{options[0]}"' in result.stderr
