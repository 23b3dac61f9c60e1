"""The few properties of Word's text that decide whether and how it is read."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from hitherto.readers.formats.superscripts import LEAST_LIFT

Look = dict[str, bool]

_SWITCHES = {"vanish", "strike", "dstrike", "del", "moveFrom"}
_OFF = {"0", "false", "off"}
_HALF_POINTS = {"": 1, "pt": 2, "mm": 5.67, "cm": 56.7, "in": 144}
_MEASURE = re.compile(rf"\+?(\d+(?:\.\d+)?)({'|'.join(_HALF_POINTS)})")
_LONGEST_LINEAGE = 20


def name_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def value_of(element: Element | None, name: str = "val") -> str:
    attributes = {} if element is None else element.attrib
    return next((value for key, value in attributes.items() if key.rpartition("}")[2] == name), "")


def child(element: Element | None, name: str) -> Element | None:
    return None if element is None else next((each for each in element if name_of(each) == name), None)


def own_look(properties: Element | None) -> Look:
    """Only its children count: further down stand the properties from before a tracked change."""
    look = {}
    for each in () if properties is None else properties:
        if (name := name_of(each)) in _SWITCHES:
            look[name] = value_of(each) not in _OFF
        elif name == "vertAlign":
            look["raised"] = value_of(each) == "superscript"
        elif name == "position":
            look["lifted"] = _half_points(value_of(each)) >= LEAST_LIFT
    return look


def _half_points(measure: str) -> float:
    found = _MEASURE.fullmatch(measure)
    return float(found[1]) * _HALF_POINTS[found[2]] if found else 0


def style_looks(events: Iterator[tuple[str, Element]]) -> dict[str, Look]:
    """The look of each named style, with what it inherits."""
    own, parents = {}, {}
    for event, element in events:
        if event == "end" and name_of(element) == "style" and (name := value_of(element, "styleId")):
            own[name], parents[name] = own_look(child(element, "rPr")), value_of(child(element, "basedOn"))
            element.clear()
    looks: dict[str, Look] = {}
    for name in own:
        ancestor, looks[name] = name, {}
        for _ in range(_LONGEST_LINEAGE):
            looks[name] = own.get(ancestor, {}) | looks[name]
            ancestor = parents.get(ancestor, "")
    return looks
