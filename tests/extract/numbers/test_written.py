"""Signs, scales, decimals and currencies, as wires and newspapers write them."""

import random

import pytest
from records import reports, toll, words

import hitherto
from hitherto.extract.numbers.numerals import numbers_in
from hitherto.extract.parsing.sentences import pieces


def read(*texts):
    return hitherto.read(reports(*texts), quick=True).to_dict()


def amounts(text):
    return [(each["low"], each["unit"]) for each in read(text)["figures"]]


@pytest.mark.parametrize(
    ("written", "value", "unit"),
    [
        ("$4.1B", 4.1e9, "$"),
        ("$4.1b", 4.1e9, "$"),
        ("£4.1 bn", 4.1e9, "GBP"),
        ("$7MM", 7e6, "$"),
        ("€7mn", 7e6, "EUR"),
        ("$7 M", 7e6, "$"),
        ("$850K", 850e3, "$"),
        ("$1.2T", 1.2e12, "$"),
        ("US$2trn", 2e12, "USD"),
        ("7m euros", 7e6, "EUR"),
        ("Rs. 500 cr", 5e9, "INR"),
        ("Rs.40 lakh", 4e6, "INR"),
        ("₹2 lakh crore", 2e12, "INR"),
        ("HK$9 million", 9e6, "HKD"),
        ("HK $9 million", 9e6, "HKD"),
        ("A$9m", 9e6, "AUD"),
        ("$A9 million", 9e6, "AUD"),
        ("C$900", 900, "CAD"),
        ("NZ$9m", 9e6, "NZD"),
        ("S$9 million", 9e6, "SGD"),
        ("R$9 billion", 9e9, "BRL"),
        ("U.S.$900", 900, "USD"),
        ("CHF 9 million", 9e6, "CHF"),
        ("SEK9bn", 9e9, "SEK"),
        ("9m NOK", 9e6, "NOK"),
        ("$900 AUD", 900, "AUD"),
        ("$9 million Canadian", 9e6, "CAD"),
        ("nine million Canadian dollars", 9e6, "CAD"),
        ("900 Pakistani rupees", 900, "PKR"),
        ("9 million pesos", 9e6, "pesos"),
        ("9 million pounds", 9e6, "GBP"),
        ("900 pounds", 900, "GBP"),
        ("9 billion won", 9e9, "KRW"),
        ("¥9 billion", 9e9, "JPY"),
        ("R9 million", 9e6, "ZAR"),
        ("900 €", 900, "EUR"),
        ("one point two billion dollars", 1.2e9, "$"),
    ],
)
def test_a_sum_of_money(written, value, unit):
    (figure,) = read(f"The shipyard was fined {written}.")["figures"]
    assert (figure["measure"], figure["low"], figure["unit"]) == ("money", value, unit)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A $9 million fine was imposed.", [(9e6, "$")]),
        ("The repairs cost us $900.", [(900, "$")]),
        ("The shop sold a $5 T-shirt.", [(5, "$")]),
        ("The Chinese yard was fined ¥9 million.", [(9e6, "¥")]),
        ("The plant recalled 9 million pounds of beef.", [(9e6, None)]),
        ("Delegates to COP 31 flew home in an A320.", []),
    ],
)
def test_what_only_looks_like_a_currency_or_a_scale(text, expected):
    assert amounts(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The drought has displaced 1.2m people.", [(1.2e6, None)]),
        ("The drought has displaced 2 M people.", [(2e6, None)]),
        ("The app has 1.4B users.", [(1.4e9, None)]),
        ("The yard will cut 12k jobs.", [(12e3, None)]),
        ("The field holds 3MM barrels.", [(3e6, None)]),
        ("The population has grown to 4m.", [(4e6, None)]),
        ("The fire burned 2m acres.", [(2e6, "acre")]),
        ("A 9m swell sank the trawler.", [(9, "metre")]),
        ("The coast was hit by 9m waves.", [(9, "metre")]),
        ("A 14m steel girder fell on the quay.", [(14, "metre")]),
        ("The climber fell 30m.", [(30, "metre")]),
        ("The wreck lies in 40 m of water.", [(40, "metre")]),
        ("The town had 30mm of rain.", [(30, "millimetre")]),
        ("The farm is 12m (19km) from Orle.", [(12, "mile"), (19, "kilometre")]),
        ("She won the 400m hurdles.", []),
        ("He collapsed during a 10K race.", []),
        ("She finished in 2h 30m.", []),
        ("He was in seat 14B.", []),
    ],
)
def test_a_letter_with_no_currency_is_read_by_what_it_measures(text, expected):
    assert amounts(text) == expected


@pytest.mark.parametrize(
    ("text", "written", "value", "unit"),
    [
        ("Inflation was -1.5% in May.", "-1.5", -1.5, "percent"),
        ("Inflation came in at \u22121.5 per cent.", "\u22121.5", -1.5, "percent"),
        ("Inflation slid to –1.5%, the worst in years.", "–1.5", -1.5, "percent"),
        ("The fund returned negative 7 percent.", "negative 7", -7, "percent"),
        (
            "The bank cut its rate to minus nought point five percent.",
            "minus nought point five",
            -0.5,
            "percent",
        ),
        ("The mercury sank to minus twenty degrees.", "minus twenty", -20, "degree"),
        ("Crews worked in -18C winds.", "-18", -18, "°C"),
        ("It was 18 degrees below zero.", "18", -18, "degree"),
        ("It was 18 F below zero.", "18", -18, "°F"),
        ("The yard had a cash flow of -$3 million.", "-$3 million", -3e6, "$"),
        ("The yard had a cash flow of $-3 million.", "-3 million", -3e6, "$"),
        ("The index fell to -4.", "-4", -4, None),
    ],
)
def test_a_number_below_zero(text, written, value, unit):
    record = read(text)
    assert [(words(record, e), e["low"], e["unit"]) for e in record["figures"]] == [(written, value, unit)]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("-12 people were killed in the fire.", 12),
        ("The survivors -12 of them children- were fed.", 12),
        ("Most voters –60 percent– agreed.", 60),
        ("The ferry sank --12 people drowned.", 12),
        ("The margin is plus or minus 3 percent.", 3),
        ("The margin is +/-3 percent.", 3),
        ("The crew, minus two cooks, sailed on.", 2),
        ("Virus-31 has killed 12 people.", 12),
        ("Casualties\n\nInjured: -17", 17),
    ],
)
def test_a_dash_that_is_no_minus_sign(text, value):
    assert [each["low"] for each in read(text)["figures"]] == [value]


@pytest.mark.parametrize(
    ("written", "low", "high", "bound"),
    [
        ("$2-3bn", 2e9, 3e9, "range"),
        ("HK$5m to $10m", 5e6, 1e7, "range"),
        ("between 1.5m and 2m tonnes", 1.5e6, 2e6, "range"),
        ("10-15%", 10, 15, "range"),
        ("-5 to -10 degrees", -10, -5, "range"),
        ("between -2 and 3 percent", -2, 3, "range"),
        ("20 to 30 below zero", -30, -20, "range"),
        ("more than 20 below zero", None, -20, "less-than"),
        ("three point two five percent", 3.25, 3.25, "exact"),
        ("zero point oh five percent", 0.05, 0.05, "exact"),
        ("two and a half percent", 2.5, 2.5, "exact"),
        ("half a percentage point", 0.5, 0.5, "exact"),
        ("2-1/2 feet", 2.5, 2.5, "exact"),
        ("2,5 percent", 2.5, 2.5, "exact"),
        (".5 percent", 0.5, 0.5, "exact"),
    ],
)
def test_ranges_and_fractions(written, low, high, bound):
    (figure,) = read(f"The forecast is {written}.")["figures"]
    assert (figure["low"], figure["high"], figure["bound"]) == (low, high, bound)


def test_at_one_point_is_no_decimal():
    assert amounts("At one point six people were trapped.") == [(6, None)]
    assert amounts("The crowd was estimated at one point six million people.") == [(1.6e6, None)]


def test_a_proportion_is_no_toll():
    record = read("The fever killed one in five patients.")
    assert record["statements"] and record["figures"] == []


@pytest.mark.parametrize(
    "text",
    [
        "The death toll rose to 9.Twenty-one people were injured.",
        "The death toll rose to 9.A further 21 people were injured.",
        'The death toll rose to 9."Twenty-one people were injured," police said.',
        "Nine people died.21 people were injured.",
        "Nine people died at 4 p.m. Twenty-one people were injured.",
        "Nine people died, police told the BBC.Twenty-one people were injured.",
    ],
)
def test_a_sentence_ends_though_no_space_follows(text):
    record = read(text)
    assert (toll(record)["low"], toll(record, "injured")["low"]) == (9, 21)


@pytest.mark.parametrize(
    "text",
    [
        "Dr.Varga spoke in St.Orle on Sept.11 last year.",
        "Shares in Norvik (4410.T) and Orle.Com fell.",
        "It cost Rs. 500.",
    ],
)
def test_a_stop_that_ends_no_sentence(text):
    assert [each.text for each in pieces(text)] == [text]


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("-$2.5bn", "-$2.5 billion"),
        ("minus £300", "-300 GBP"),
        ("-12C", "-12 °C"),
        ("about -0.4 percent", "about -0.4"),
        ("-5 to -10 degrees", "-10 to -5"),
    ],
)
def test_how_a_negative_amount_is_shown(written, shown):
    story = hitherto.read(reports(f"The reading was {written}."), quick=True)
    assert [each.amount for each in story.figures()] == [shown]


def test_values_on_both_sides_of_zero_reach_every_view():
    story = hitherto.read(
        reports(
            *(
                f"Growth in Orle was revised to {each} percent, the treasury said."
                for each in (2, 0, -3, -0.4)
            )
        )
    )
    assert [each.value for each in story.figures()] == [2, 0, -3, -0.4]
    assert "-0.4" in story.page()
    assert '"low": -0.4' in story.export("json")


def test_any_run_of_number_words_has_a_value():
    parts = "one two twenty point oh half a and of third million lakh hundred minus below zero"
    parts += " 2 1/2 .5 2,5 ½ $ - m k %"
    choose = random.Random(5)
    for _ in range(3000):
        text = "".join(choose.choice(parts.split()) + choose.choice([" ", " ", "-", ""]) for _ in range(7))
        for (start, end), value, _ in numbers_in(text):
            assert 0 <= start < end <= len(text)
            assert isinstance(value, float)
