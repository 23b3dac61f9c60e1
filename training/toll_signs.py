"""The features of events and tolls whose sign is known beforehand. A weight against it is noise."""

from common import known_signs

from hitherto.judges.figures.scope_features import COUNT_FEATURES
from hitherto.judges.figures.toll_features import TOLL_FEATURES

_AWAY = (
    "it is set long ago",
    "it is set in the past",
    "it is a statistic",
    "it is dated to another month",
    "it tells of harm at another time",
    "it is called a separate matter",
    "it names an event that no report leads with",
    "it counts casualties in a place that the story has not named",
    "it is of another kind of event",
    "it names an event that was set apart before",
    "it points back to another event",
    "it points back to an event that no report leads with",
    "it follows a passage on another event",
    "it goes on from a passage on another event",
    "its clause is set in another year",
    "its clause is set in the past",
    "few reports lead with a toll of its kind",
    "its sentence is another event's",
    "its event has a name that no report leads with",
    "it is of a place that no report leads with",
    "the names in its clause are in few leads",
    "the same number was another event's",
    "it is far above the toll",
    "it is of an event that is brought in anew, below a higher toll",
)
_HOME = (
    "it is in the lead",
    "it has the leads' words",
    "it is the toll that stands",
    "its report leads with the toll's rise to it",
)
_FOR_A_VALUE = ("it is the newest value",)
_AGAINST_A_VALUE = (
    "later reports give others",
    "it is rounded, beside a count",
    "it is an early count, and a later one is higher",
    "it is far below what stood",
    "it only rounds another",
    "it is only an estimate",
    "it is only implied, beside other values",
    "it is one person, and the reports lead with other things",
    "a value as new as it is a little higher",
    "it is called an estimate or a fear",
    "several reports lead with no toll",
    "few reports give this toll",
    "it is a loose fall that nobody is credited with",
)

OF_ANOTHER_EVENT = known_signs(COUNT_FEATURES, _AWAY, _HOME)
OF_THE_WHOLE_TOLL = known_signs(COUNT_FEATURES, _HOME, _AWAY)
OF_THE_VALUE = known_signs(TOLL_FEATURES, _FOR_A_VALUE, _AGAINST_A_VALUE)
