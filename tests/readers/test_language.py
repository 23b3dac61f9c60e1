import subprocess
import sys

import pytest

from hitherto.model.errors import HithertoError
from hitherto.readers.language import require_english

ENGLISH = (
    "Police said that the ferry sank after it left the harbour with twelve people aboard. "
    "Divers were still searching the wreck, and the captain has been held for questioning."
)
DUTCH = (
    "De veerboot was dinsdag op weg naar het eiland toen hij zonk. Of er nog mensen aan boord waren, "
    "is niet bekend, had de politie eerder gezegd. Duikers blijven zoeken naar twee vermiste passagiers."
)
DANISH = (
    "Færgen var på vej for at hente passagerer, da den sank ud for en by. Det er for tidligt at sige, "
    "om de to har overlevet, og kaptajnen menes at have været alene her til aften."
)


def test_plain_english_does_not_load_the_model():
    script = (
        "import sys; from hitherto.readers.language import require_english\n"
        "for text in sys.argv[1:]: require_english(text, ''); print('py3langid' in sys.modules)"
    )
    terse = "Ferry sinks off northern coast, dozens feared missing"
    texts = [ENGLISH, terse, "Trawler founders off skerry, bosun and coxswain adrift"]
    shown = subprocess.run([sys.executable, "-c", script, *texts], capture_output=True, text=True)
    assert shown.stdout.split() == ["False", "False", "True"]


@pytest.mark.parametrize("text", [DUTCH, DANISH])
@pytest.mark.parametrize("quotation", ["", "They said that the crew and the captain were with them."])
def test_a_foreign_report_is_refused_though_it_shares_or_quotes_english_words(text, quotation):
    with pytest.raises(HithertoError, match="not in English"):
        require_english(f"{text} {quotation}", "report.txt")
