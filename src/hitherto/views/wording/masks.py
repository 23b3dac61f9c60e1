"""A mask in words: why a name is masked, and in which forms."""

from hitherto.model.masks import MASK, MaskedName
from hitherto.views.wording.phrases import counted, fold


def why_masked(masked: MaskedName) -> str:
    if masked.decision is not None:
        return f"Withheld by decision {masked.decision}."
    return f"A report withdraws the naming: “{fold(masked.sentence or '')}”"


def forms_of(masked: MaskedName) -> str:
    if not masked.places:
        return "No report has it yet. It will be masked if it comes."
    where = f"Masked in {counted(masked.places, 'place')}"
    if MASK in masked.name:
        return f"{where}, in {counted(len(masked.forms), 'form')}."
    return f"{where}, as: {'; '.join(map(fold, masked.forms))}."


def masked_unasked(entity: str) -> str:
    """The notice that a name is masked although no editor has asked for it."""
    return (
        f"{entity}: this person's name is masked, because a report withdraws their naming. "
        "`hitherto masks --show-names` says who it is, and in a story file the decision `unmask` lifts it."
    )
