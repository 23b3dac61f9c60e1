"""The judge of whether a count is the story's toll, a part of it or another event's."""

from dataclasses import dataclass

from hitherto.model.findings import Count, Sign
from hitherto.model.judgement import Judgement
from hitherto.model.terms import CASUALTIES, TOLLS, Certainty, Scope

LEAD = 3
"""A report's first sentences are about its own event."""
OPENING = 8
"""Below these, one person's death is as likely to be background as news."""

_NARROWING = (Sign.SUBSET, Sign.INCREMENT, Sign.CONDITION)
_REASONS = {
    "another-event-by-name": "its event has a name that no report leads with",
    "another-time": "it is about another time, or is a statistic",
    "before-the-event": "it was so before this story's event",
    "bodies-found": "it counts bodies found, and its report gives a higher toll",
    "forecast": "it is expected or feared, not counted",
    "denied": "the report denies it",
    "far-above-its-own-lead": "it is far above the toll that its own report leads with",
    "far-below-the-toll": "it is far below the toll, and no place or group is named",
    "one-person": "it is one person, who may or may not be part of a larger count",
    "subset": "it is some of a larger count",
    "increment": "it is an addition to an earlier count",
    "condition": "it counts only those in one medical state",
    "attackers": "it counts attackers, not victims",
    "one-site": "it is the count at one site",
    "one-place": "it is the count in one place",
    "one-place-of-several": "it is the count in one place of several",
    "one-group-or-place": "it counts one group or place",
    "may-count-the-dead": "it counts people who were hit, and may take in the dead",
    "one-of-a-list": "it is one item in a list of people",
    "teaser": "it is in a heading far down the report, which may lead to another story",
    "several-events": "it adds up several incidents",
    "background": "it seems to be of another incident, since the report does not lead with it",
    "by-an-editor": "an editor decided so",
    "small-group": "it counts one small group",
    "vague-part": "it gives no number, and is of one group or place",
}


@dataclass(frozen=True, slots=True)
class OwnFeatures:
    """Those that need no other count to have been judged."""

    count: Count
    position: int
    known: float
    """The toll that stands, or 0."""
    is_elsewhere: bool
    is_background: bool
    any_dead: bool
    reports_lead_with_death: bool
    is_in_a_list: bool


@dataclass(frozen=True, slots=True)
class CountFeatures:
    own: OwnFeatures
    by_editor: Scope | None
    largest: float
    """The largest plain count of its measure, in its update or standing."""
    scale: float
    """The same, of any kind of casualty."""
    is_article: bool
    is_heading: bool
    is_own_lead: bool
    names_another_event: bool
    is_only_count: bool
    is_outlier: bool
    is_outdone: bool
    is_one_place_of_several: bool
    is_whole_scene: bool
    was_the_toll: bool
    is_as_old_as_the_toll: bool


_Ruled = tuple[Scope, str]


def judge_scope(features: CountFeatures) -> Judgement[Scope]:
    scope, rule = _ruled(features)
    return Judgement(scope, rule, _REASONS.get(rule) or rule.replace("-", " "))


def _ruled(features: CountFeatures) -> _Ruled:
    if features.by_editor:
        return features.by_editor, "by-an-editor"
    count, settled = features.own.count, by_own_words(features.own)
    if count.measure not in TOLLS:
        return settled or ((Scope.PART, "one-place") if count.place else (Scope.TOTAL, "plain-count"))
    if features.names_another_event and not features.own.is_elsewhere:
        return Scope.OTHER, "another-event-by-name"
    if settled:
        is_some = _narrowing(count) in (Sign.SUBSET, Sign.CONDITION) and not _set_aside(features.own)
        is_all_there_is = is_some and Sign.AMONG_OTHERS not in count.signs and features.is_only_count
        return (Scope.TOTAL, "only-count") if is_all_there_is else settled
    if features.is_outlier:
        return Scope.UNSURE, "far-above-its-own-lead"
    return _by_size(features)


def _narrowing(count: Count) -> Sign | None:
    return next((sign for sign in _NARROWING if sign in count.signs), None)


def _set_aside(own: OwnFeatures) -> _Ruled | None:
    count, is_toll = own.count, own.count.measure in TOLLS
    is_expected = count.certainty is Certainty.EXPECTED and is_toll and count.value != own.known
    if Sign.FORECAST in count.signs or is_expected:
        return Scope.OTHER, "forecast"
    if own.is_elsewhere:
        return Scope.OTHER, "another-time"
    if Sign.BEFOREHAND in count.signs:
        return Scope.OTHER, "before-the-event"
    if is_toll and own.is_background:
        return Scope.UNSURE, "several-events" if Sign.SEVERAL_EVENTS in count.signs else "background"
    if Sign.ATTACKERS in count.signs and count.measure != "detained":
        return Scope.PART, "attackers"
    if (
        Sign.ALIVE_OR_DEAD in count.signs
        and (own.any_dead or count.measure == "dead")
        and count.value != own.known
    ):
        return Scope.UNSURE, "may-count-the-dead"
    return None


def by_own_words(own: OwnFeatures) -> _Ruled | None:
    """None for a plain count, which its size must settle."""
    count = own.count
    if set_aside := _set_aside(own):
        return set_aside
    if sign := _narrowing(count):
        return Scope.PART, sign.value
    if count.certainty is Certainty.DENIED and count.measure in TOLLS:
        return Scope.UNSURE, "denied"
    if Sign.IMPLIED in count.signs:
        is_foretold = count.measure == "dead" and own.reports_lead_with_death and not own.known
        is_news = (own.position < OPENING or is_foretold) and (count.value or 0) >= own.known
        # A man who was shot and has died is one person.
        is_one_of_the_dead = count.measure == "injured" and own.any_dead and Sign.DEFINITE in count.signs
        return None if is_news and not is_one_of_the_dead else (Scope.PART, "one-person")
    return (Scope.PART, "one-of-a-list") if own.is_in_a_list else None


def _by_size(features: CountFeatures) -> _Ruled:
    count, known, position = features.own.count, features.own.known, features.own.position
    largest = features.largest
    if count.value is None:
        return (Scope.PART, "vague-part") if Sign.GROUP in count.signs else (Scope.TOTAL, "vague")
    if Sign.BODIES in count.signs and Sign.FORMER not in count.signs and features.is_outdone:
        return Scope.PART, "bodies-found"
    if count.value == known and (Sign.IMPLIED not in count.signs or known == largest):
        return Scope.TOTAL, "repeats-the-toll"
    if features.is_article and features.is_heading and position >= OPENING and largest:
        return Scope.UNSURE, "teaser"
    is_one_site = Sign.SITE in count.signs and Sign.TOLL not in count.signs
    if is_one_site and (count.value < largest or count.group == "patients" or (known and position >= LEAD)):
        return Scope.PART, "one-site"
    if features.is_one_place_of_several:
        return Scope.PART, "one-place-of-several"
    is_few = Sign.GROUP in count.signs or Sign.IMPLIED in count.signs
    is_only_death = count.measure == "dead" and features.scale < 30 and count.value >= largest
    if is_few and count.value * 10 < features.scale and not is_only_death:
        return Scope.PART, "small-group"
    if count.measure not in CASUALTIES and count.value < 2:
        return Scope.UNSURE, "one-person"
    if count.value >= largest:
        return Scope.TOTAL, "largest-so-far"
    return _by_how_far_below(features, count.value / largest)


def _by_how_far_below(features: CountFeatures, share: float) -> _Ruled:
    count = features.own.count
    is_nationality = Sign.GROUP in count.signs and not (count.group or "").islower()
    narrowed = Sign.GROUP in count.signs or (count.place is not None and not features.is_whole_scene)
    if (narrowed and share < 0.8) or is_nationality or Sign.IMPLIED in count.signs:
        return Scope.PART, "one-group-or-place"
    if {Sign.FORMER, Sign.REVISED} & set(count.signs):
        return Scope.TOTAL, "earlier-or-revised"
    if Sign.FRESH_EVENT in count.signs and features.own.position >= LEAD and features.is_outdone:
        return Scope.UNSURE, "background"
    if features.was_the_toll and Sign.FURTHER not in count.signs:
        return Scope.TOTAL, "earlier-or-revised"
    if (
        share >= (0.3 if Sign.TOLL in count.signs or features.is_own_lead else 0.5)
        or count.measure == "missing"
    ):
        return Scope.TOTAL, "near-the-toll"
    # Reports of one day come in no real order, and read first this one would have been the toll.
    if features.is_own_lead and features.is_article and features.is_as_old_as_the_toll:
        return Scope.TOTAL, "lead-of-the-same-moment"
    return Scope.UNSURE, "far-below-the-toll"
