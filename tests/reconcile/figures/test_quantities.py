"""Fictional stories: each is its reports in order, and the histories that must come of them."""

import pytest
from records import by_id, record_of

STORIES = {
    "wildfire": (
        (
            "A wildfire has burned 300 acres near Tolland and is 5% contained.",
            "The blaze grew to 2,400 acres overnight. Containment rose to 20 percent.",
            "The 9,100-acre fire has destroyed 14 homes and threatens 600 homes.",
            "Crews have the fire 45 per cent contained. The number of homes destroyed has risen to 62.",
            "Better mapping put the fire at 8,700 acres. Containment slipped to 35%.",
        ),
        [[300, 2400, 9100, 8700], [5, 20, 45, 35], [14, 62], [600]],
    ),
    "two fires": (
        (
            "The Heron Fire has burned 900 acres. The Saddle Fire has burned 1,000 acres.",
            "The Saddle Fire grew to 1,100 acres and is 60% contained.",
            "The Heron Fire exploded to 7,000 acres and is 10% contained.",
            "The blaze now covers 9,500 acres.",
        ),
        [[900, 7000, 9500], [1000, 1100], [60], [10]],
    ),
    "outage": (
        (
            "The storm knocked out power to 40,000 customers.",
            "About 310,000 homes and businesses were without electricity on Monday.",
            "Power has been restored to 200,000 customers, the utility said.",
            "Outages fell to 95,000 by the evening.",
            "Some 40,000 households remain in the dark.",
        ),
        [[40000, 310000, 95000, 40000], [200000]],
    ),
    "outbreak": (
        (
            "Health officials have confirmed four cases of measles.",
            "The outbreak has now sickened 31 people. There are also 50 suspected cases.",
            "Officials reported 12 new cases, bringing the total to 43.",
            "The case count climbed to 118 on Friday.",
            "So far 160 people have tested positive.",
            "The outbreak, with more than 100 cases, has closed the schools.",
        ),
        [[4, 31, 43, 118, 160, 100], [50]],
    ),
    "outbreak in two countries": (
        (
            "There are 200 cases in Peru. Chile has recorded 180 cases.",
            "The number of cases in Chile rose to 900. Peru has reported 260 infections.",
            "There are 5,000 cases worldwide.",
        ),
        [[200, 260], [180, 900], [5000]],
    ),
    "quake": (
        (
            "A magnitude 6.9 earthquake struck off the coast at a depth of 20 km.",
            "The survey later revised the quake to 6.6.",
            "A 5.1-magnitude aftershock rattled the port.",
            "An aftershock measuring 6.2 followed at dawn.",
            "The 6.6 quake was felt 300 km away.",
        ),
        [[6.9, 6.6, 6.6], [5.1], [6.2], [20], [300]],
    ),
    "election night": (
        (
            "Ana Reyes has 1,200 votes and Tom Okafor has 1,150 votes, with 10% of precincts reporting.",
            "Okafor moved ahead with 20,400 votes to Reyes's 19,900.",
            "With 85 percent of precincts reporting, Reyes leads by 700 votes.",
            "The final count showed 51,000 votes for Reyes and 49,800 for Okafor. Turnout was 61%.",
        ),
        [[1200, 19900, 51000], [1150, 20400, 49800], [10, 85], [700], [61]],
    ),
    "fraud": (
        (
            "The treasurer is accused of stealing $2 million from the fund.",
            "Prosecutors now put the losses at $11.5 million. Bail was set at $500,000.",
            "Investigators have recovered $3 million.",
            "Auditors said the fraud cost savers 9 million dollars.",
        ),
        [[2e6, 11.5e6, 9e6], [500000], [3e6]],
    ),
    "siege": (
        (
            "Gunmen are holding 60 hostages at a bank.",
            "Police said 25 of the hostages had been freed.",
            "Commandos have now freed 48 people.",
            "Twelve people are still being held hostage.",
        ),
        [[60, 12], [25, 48]],
    ),
    "ferry": (
        (
            "A ferry carrying 90 people ran aground. It was doing 22 knots in a 10-knot zone.",
            "The owner said 112 people were on board, including 30 children.",
            "There were 109 aboard, the coastguard said. The ferry was travelling at 19 knots.",
        ),
        [[90, 112, 109], [22, 19], [10]],
    ),
    "storm": (
        (
            "The hurricane has sustained winds of 90 mph and is moving north at 12 mph.",
            "Its winds strengthened to 140 mph, with gusts of 165 mph. Some 800 people are in shelters.",
            "Winds have weakened to 60 mph. Shelters are housing 5,200 people.",
        ),
        [[90, 140, 60], [12], [165], [800, 5200]],
    ),
    "bushfire": (
        (
            "Flames have scorched some 1,200 hectares of bush. Police said 400 people were evacuated.",
            "The fire, now at 5,600 hectares, is zero percent contained. "
            "About 250 firefighters are on the scene.",
            "The fire has doubled in size to 11,000 hectares. Some 3,000 residents have been told to leave.",
            "A spot fire burned 40 hectares. More than 900 firefighters are battling the blaze.",
            "Containment stands at 30%.",
        ),
        [[1200, 5600, 11000], [40], [0, 30], [250, 900], [400, 3000]],
    ),
    "blackout": (
        (
            "A blackout has left 1.2 million homes without power.",
            "The number of customers without electricity dropped to 640,000.",
            "By Tuesday 210,000 were still without power, down from 640,000.",
            "The utility reported 18,000 outages. At the peak, 1.4 million customers had no power.",
        ),
        [[1.2e6, 640000, 210000, 640000, 18000, 1.4e6]],
    ),
    "cholera": (
        (
            "Cholera has infected 85 people, the ministry said.",
            "Confirmed cases have risen to 240. Doctors fear that 9,000 people could catch the disease.",
            "The ministry counted 60 more infections, for a total of 300.",
            "The number of people infected now stands at 1,020, and 410 patients have recovered.",
        ),
        [[85, 240, 300, 1020], [410]],
    ),
    "referendum and run-off": (
        (
            "Early returns gave Lindqvist 52% of the vote, while Marsh had 46%.",
            "Lindqvist's share of the vote slipped to 50.4 percent. Marsh has won 88,000 votes.",
            "Marsh took 49.9% of the vote. Marsh's tally rose to 131,000 votes.",
        ),
        [[52, 50.4], [46, 49.9], [88000, 131000]],
    ),
    "pension swindle": (
        (
            "The bank says £4m is missing from client accounts.",
            "The adviser allegedly siphoned off £17 million. He was fined £250,000 by the regulator.",
            "The £23m fraud affected 900 investors.",
            "Police now say 1,400 investors were cheated out of £31 million.",
        ),
        [[4e6, 17e6, 23e6, 31e6], [250000], [900, 1400]],
    ),
    "second quake": (
        (
            "An earthquake with a preliminary magnitude of 7.1 hit. At least 80 buildings collapsed.",
            "The quake, which measured 7.3, toppled more than 500 buildings.",
            "A second quake of magnitude 7.0 struck nine hours later.",
            "The M7.3 quake destroyed 1,900 buildings.",
        ),
        [[7.1, 7.3, 7.3], [7.0], [80, 500, 1900]],
    ),
    "airliner": (
        (
            "The jet had 140 people on board. Gunmen took 30 people hostage at the terminal.",
            "The airline said the plane was carrying 143 people. Ten hostages were released.",
            "More than 20 of those hostages are now reportedly free.",
        ),
        [[140, 143], [30], [10, 20]],
    ),
    "one quantity under three nouns": (
        (
            "Thieves took the passwords of 3 million users, the games firm Ombrel said.",
            "The theft at Ombrel affected 4.4 million people, an inquiry found.",
            "Ombrel now admits that the passwords of 6 million subscribers were taken.",
        ),
        [[3e6, 4.4e6, 6e6]],
    ),
    "two candidates": (
        (
            "At midnight Rosa Quill had 5,300 votes and Ivan Petrell had 5,900 votes.",
            "When counting ended, Quill won 18,400 votes to Petrell's 17,750.",
        ),
        [[5300, 18400], [5900, 17750]],
    ),
    "damages sought, damages awarded and the defendant's worth": (
        (
            "The boxer is suing the website for $50 million in damages.",
            "Jurors awarded the boxer $55 million in damages.",
            "The website's publisher is worth about $58 million.",
        ),
        [[50e6], [55e6], [58e6]],
    ),
    "two quarters' revenue and a bid": (
        (
            "Ketterby posted revenue of $6.1 billion in the first quarter.",
            "In the second quarter, Ketterby's revenue was $6.8 billion.",
            "Aldane has bid $7 billion for Ketterby.",
        ),
        [[6.1e9], [6.8e9], [7e9]],
    ),
    "old and new in one sentence": (
        ("The fire grew from 200 to 950 acres.", "It now covers 4,000 acres, up from 950."),
        [[200, 950, 4000, 950]],
    ),
}


def histories(texts):
    """Each series' values in order, and the one that stands."""
    record = record_of(*texts)
    values = {each: figure["low"] for each, figure in by_id(record, "figures").items()}
    return [([values[f] for f in one["figures"]], values.get(one["current"])) for one in record["series"]]


@pytest.mark.parametrize("name", STORIES)
def test_one_quantity_is_one_series_and_different_ones_stay_apart(name):
    texts, expected = STORIES[name]
    found = [values for values, _ in histories(texts)]
    assert [values for values in expected if values not in found] == [], found


@pytest.mark.parametrize(
    ("name", "first", "latest"),
    [
        ("wildfire", 300, 8700),
        ("wildfire", 5, 35),
        ("outage", 40000, 40000),
        ("outbreak", 4, 160),
        ("quake", 6.9, 6.6),
        ("fraud", 2e6, 9e6),
        ("siege", 60, 12),
        ("storm", 90, 60),
        ("old and new in one sentence", 200, 4000),
    ],
)
def test_the_latest_value_may_fall_but_not_to_a_rounder_number(name, first, latest):
    assert [now for values, now in histories(STORIES[name][0]) if values[0] == first] == [latest]


def test_votes_are_labelled_by_candidate():
    groups = {one["group"] for one in record_of(*STORIES["election night"][0])["series"]}
    assert {"Ana Reyes", "Tom Okafor"} <= groups


@pytest.mark.parametrize(("price", "changes"), [("31.41", 0), ("38.00", 1)])
def test_a_cent_on_a_price_is_no_change(price, changes):
    record = record_of(
        "Aldane offered $31.40 a share for Ketterby.",
        f"Aldane's offer for Ketterby rose to ${price} a share.",
    )
    assert len(record["series"]) == 1
    assert len(record["changes"]) == changes
