import spacy

from hitherto.extract.parsing.language_model import locate_model
from hitherto.extract.parsing.parser import shared_parser

SENTENCES = [
    "Ida Roe's crews were closing the Orle bridge on Tuesday.",
    "The bridge closes, and crews close the road to Orle.",
    "Close to 40 geese lay where the road had been.",
]


def test_the_shortcuts_give_the_parse_that_spacy_gives():
    """Words come again in other roles, and with and without a space after them."""
    nlp = spacy.load(locate_model())
    for text in SENTENCES:
        (sentence,) = shared_parser().parse(text)
        ours = [(each.lemma, each.tag, each.dep, each.head.text, each.entity) for each in sentence.words]
        assert ours == [(t.lemma_.lower(), t.tag_, t.dep_, t.head.text, t.ent_type_) for t in nlp(text)]
