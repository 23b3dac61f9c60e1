"""The pretrained models as terminal text."""

from collections.abc import Sequence

from rich.text import Text

from hitherto.model.models import HeldModel
from hitherto.views.terminal.layout import QUIET, STRONG, WIDTH, pad, wrap
from hitherto.views.wording.phrases import fold


def models(listed: Sequence[HeldModel], width: int = WIDTH) -> list[Text]:
    rows = []
    for each in listed:
        lead = Text(pad(each.name, max(len(other.name) for other in listed)), STRONG)
        about = f"{each.origin} · {each.size / 1e6:.0f} MB · {each.licence} · for {each.purpose}"
        rows += wrap(about, width, lead)
        rows += wrap(fold(str(each.folder or "not on this machine")), width, " " * lead.cell_len, QUIET)
    return rows
