"""A draft's quotations, names, ages and titles, against the reports'."""

from functools import cache

import pytest
from records import reports

import hitherto
from hitherto.meaning.literal import LiteralMeaning
from hitherto.pipeline.extraction import extract_here
from hitherto.query.check.details import details_of
from hitherto.query.check.evidence import Evidence
from hitherto.query.check.quotations import quotations_of

REPORTS = (
    '"If the survey finds cracks, the bridge will be demolished," Mayor Ilse Varga said. '
    '"We have never seen the water come up so fast," she said. "The pumps are running day and night."\n\n'
    '"We will reopen the school on Monday unless the river rises again," Deputy Mayor Piet Oduya said.\n\n'
    '"I do not believe that the engineers falsified the records," said Sgt. Anton Reylander, 52.\n\n'
    '"The cellars are flooded, but I don\'t know if the archive survived," Oduya said.',
    "Katherine Brell, the chief executive of Norvolt, toured the substation. "
    "The 34-year-old Tomas Lindqvist was rescued from a roof. Former Gov. Dana Moravec sent blankets.",
)


@cache
def story():
    return hitherto.read(reports(*REPORTS), quick=True)


def put(function, draft):
    service = story()._story
    return function(
        draft, extract_here(draft), Evidence(service.built.ledger, service.record, LiteralMeaning())
    )


@pytest.mark.parametrize(
    ("draft", "fidelity", "reported"),
    [
        ("“We’ve never seen the water come up so fast,” Varga said.", "verbatim", "We have never"),
        (
            'Varga said: "We have never seen the water come up so fast. The pumps are running."',
            "verbatim",
            "pumps",
        ),
        ('"We have never seen the water ... so fast," Varga said.', "verbatim", "come up"),
        ('"The cellars are flooded," Oduya said.', "verbatim", "cellars"),
        ('Varga said that if cracks are found "the bridge will be demolished".', "verbatim", "bridge"),
        ('Reylander denied that "the engineers falsified the records".', "verbatim", "engineers"),
        ('"We have never seen the river come up so fast," Varga said.', "altered", "the water come"),
        ('"We have seen the water come up so fast," Varga said.', "altered", "never"),
        ('"The pumps are running day and evening," Varga said.', "altered", "night"),
        ('"The bridge will be demolished," Varga said.', "cut", "If the survey finds cracks"),
        ('"We will reopen the school on Monday," Oduya said.', "cut", "unless the river rises again"),
        ('Oduya said they "will reopen" the school.', "cut", "unless"),
        ('Reylander said "the engineers falsified the records".', "cut", "I do not believe"),
        ('"I do ... believe that the engineers falsified the records," Reylander said.', "cut", "do not"),
        ('"We have never had a better summer," Varga said.', "not found", ""),
        ('"We have never seen the water rise so fast," Tomas Lindqvist said.', "not found", ""),
    ],
)
def test_a_quotation_is_compared_with_the_reports(draft, fidelity, reported):
    (quotation,) = put(quotations_of, draft)
    assert quotation.fidelity == fidelity and reported in quotation.reported
    assert draft[quotation.start - 1] in '"“' and draft[quotation.end] in '"”'
    assert (quotation.evidence is None) == (fidelity == "not found")


def test_a_label_or_a_title_is_no_quotation():
    assert put(quotations_of, 'The "temporary" cinema showed "The Long Grey Winter" on Friday.') == []


@pytest.mark.parametrize(
    ("draft", "verdict", "message"),
    [
        ('"The bridge will be demolished," Varga said.', "overstated", "cut from a condition"),
        ('"The pumps are failing day and night," Varga said.', "contradicted", "other words"),
        ('"Nobody warned this town," Varga said.', "unsupported", "nobody is quoted as saying"),
    ],
)
def test_a_quotation_decides_its_claim(draft, verdict, message):
    (result,) = story().check(draft)
    assert result.verdict == verdict and message in result.message


@pytest.mark.parametrize(
    ("draft", "kind", "written", "reported"),
    [
        ("Catherine Brell toured the substation.", "name", "Catherine Brell", "Katherine Brell"),
        ("Crews rescued Tomas Lindquist.", "name", "Tomas Lindquist", "Tomas Lindqvist"),
        ("Mr Rylander said the records were sound.", "name", "Rylander", "Reylander"),
        ("Anton Reylander, 25, spoke on Friday.", "age", "25", "52"),
        ("Crews rescued 43-year-old Tomas Lindqvist.", "age", "43", "34"),
        ("Lt. Anton Reylander spoke on Friday.", "title", "Lt.", "Sgt."),
        ("Governor Ilse Varga spoke on Friday.", "title", "Governor", "Mayor"),
        ("Mayor Piet Oduya spoke on Friday.", "title", "Mayor", "Deputy Mayor"),
        ("Gov. Dana Moravec sent blankets.", "title", "Gov.", "Former Gov."),
        ("Katherine Brell, the finance director, spoke.", "title", "finance director", "chief executive"),
    ],
)
def test_a_detail_that_differs_is_listed(draft, kind, written, reported):
    (detail,) = put(details_of, draft)
    assert (detail.kind, draft[detail.start : detail.end], detail.reported) == (kind, written, reported)


@pytest.mark.parametrize(
    "draft",
    [
        "Sergeant Anton Reylander, 52, spoke on Friday.",
        "CEO Katherine Brell, 61, spoke on Friday.",
        "Captain Tomas Lindqvist was rescued.",
        "Senator Dana Moravec sent blankets.",
        "Mara Reylander, 19, spoke on Friday.",
        "Anton Reylander and his brother Antos Reylander spoke on Friday.",
    ],
)
def test_what_the_reports_merely_lack_is_no_difference(draft):
    assert put(details_of, draft) == []
