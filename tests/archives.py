"""A small fictional archive: two fires that read alike, and a flood. Also a month of politics."""

import random


def report(published, text):
    return {"published": published, "text": text}


FIRE = [
    report(
        "2031-03-04",
        "Two people were killed when a fire swept through the Calloway Mill warehouse in Brindlewick on "
        "Tuesday, police said. Fire chief Marta Quillon said crews were still at Tanner Street.",
    ),
    report(
        "2031-03-05",
        "At least three people have died after Tuesday's fire at the Calloway Mill warehouse in Brindlewick, "
        "police said. Marta Quillon, the fire chief, said Tanner Street would stay closed.",
    ),
    report(
        "2031-03-06",
        "The death toll from the Brindlewick warehouse fire has risen to at least five, the coroner said. "
        "Calloway Mill will be pulled down, according to Marta Quillon.",
    ),
]
LATER_FIRE = [
    report(
        "2031-09-12",
        "Two people were killed when a fire swept through the Osgood Dairy warehouse in Fennimore on "
        "Friday, police said. Fire chief Dmitri Valasco said crews were still at Alder Road.",
    ),
    report(
        "2031-09-13",
        "Four people are now known to have died in Friday's fire at Osgood Dairy in Fennimore, police said. "
        "Dmitri Valasco said the warehouse on Alder Road had no sprinklers.",
    ),
]
FLOOD = [
    report(
        "2031-03-05",
        "Six people were injured when the River Oswin flooded the village of Harrowmere, the mayor said. "
        "Ingrid Thalberg said boats had reached Harrowmere.",
    ),
    report(
        "2031-03-06",
        "Nine people were injured in the Harrowmere flood, mayor Ingrid Thalberg said, as the River Oswin "
        "began to fall.",
    ),
]
REPORTS = [*FIRE, *LATER_FIRE, *FLOOD]


def busy_month(subjects, turns):
    """Each subject has four reports on each of its turns, and every report names the same leader."""
    chance = random.Random(0)

    def words(count):
        return [
            "".join(chance.choice("bdgklmnrst") + chance.choice("aiou") for _ in range(4))
            for _ in range(count)
        ]

    def names(count):
        return [each.title() for each in words(count)]

    reports = []
    for _ in range(subjects):
        lasting = [*names(4), *words(6)]
        for turn in range(turns):
            passing = [*names(6), *words(6)]
            for _ in range(4):
                told = " and the ".join([*chance.sample(lasting, 8), *chance.sample(passing, 10), *words(4)])
                text = f"Varnhold spoke of the {told}. It is a test for Varnhold, and Varnhold has said so."
                reports.append(report(f"2031-06-{1 + 5 * turn:02}", text))
    return reports
