"""Words as a reader of the page sees them."""

import pytest

from hitherto.readers.formats.html.field import fragment_text


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<div class=dropcap>T</div><p>welve died.</p>", "Twelve died."),
        ("<p>T</p><p>welve died.</p>", "Twelve died."),
        ("<div class=drop-cap>T</div><p>WELVE died.</p>", "TWELVE died."),
        ("<p><span class=dropcap>\n T\n</span> welve died.</p>", "Twelve died."),
        ("<p><span style='float: left'>T</span> welve died.</p>", "Twelve died."),
        ("<div><span><b>“T</b></span><span>welve died.”</span></div>", "“Twelve died.”"),
        ("<p><img class=dropcap alt=T>welve died.</p>", "Twelve died."),
        ("<p><span aria-hidden=true>T</span><span class=sr-only>T</span>welve died.</p>", "Twelve died."),
        ("<div class=dropcap aria-hidden=true>1</div><p>2 died.</p>", "12 died."),
        ("<p><span class=dropcap>9</span> died.</p>", "9 died."),
        ("<div class=dropcap>A</div><p>t least 12 died.</p>", "At least 12 died."),
        ("<div class=dropcap>A</div><p>mbulances came.</p>", "Ambulances came."),
        ("<div class=dropcap>A</div><p>fire killed 12.</p>", "A fire killed 12."),
        ("<p><span class=dropcap>I</span> saw it.</p>", "I saw it."),
        ("<p><b>X</b> said so.</p><h2>B</h2><p>Boats</p>", "X said so.\n\nB\n\nBoats"),
    ],
)
def test_a_drop_capital_joins_its_word(markup: str, text: str) -> None:
    assert fragment_text(markup, "item") == text


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<b>17</b><br>people died", "17 people died"),
        ("<b>17</b> <br>\n <i>people</i> died", "17 people died"),
        ("Police denied that<br>17 died", "Police denied that 17 died"),
        ("Dead<br>4<br>Hurt<br>30", "Dead\n\n4\n\nHurt\n\n30"),
        ("10:42<br>police arrive", "10:42\n\npolice arrive"),
        ("17<br><br>people", "17\n\npeople"),
    ],
)
def test_a_line_break_ends_a_paragraph_unless_the_sentence_goes_on(markup: str, text: str) -> None:
    assert fragment_text(markup, "item") == text


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("12<sup>3</sup> died", "12 died"),
        ("12<sup><a href=#n>[3]</a></sup> died", "12 died"),
        ("12<a role=doc-noteref href=#n>3</a> died", "12 died"),
        ("12<span style='vertical-align: super'>3,4</span> died", "12 died"),
        ("the 4<sup>th</sup> floor", "the 4th floor"),
        ("40 km<sup>2</sup> of CO<sub>2</sub>", "40 km² of CO2"),
        ("2<sup>1</sup>/<sub>2</sub> hours", "2 1/2 hours"),
        ("<del>9</del><ins>12</ins> died", "12 died"),
        ("<s>Nine</s> <strike>Ten</strike> Twelve died", "Twelve died"),
        ("<span style='text-decoration: red line-through'>9</span>12 died", "12 died"),
        ("<span hidden>9</span>12 died", "12 died"),
    ],
)
def test_nothing_raised_struck_or_hidden_joins_a_number(markup: str, text: str) -> None:
    assert fragment_text(markup, "item") == text
