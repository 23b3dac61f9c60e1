"""Whether a name that is to be withheld is in the reports at all."""

from difflib import get_close_matches

from hitherto.model.record import Record


def is_mentioned(record: Record, name: str) -> bool:
    wanted = " ".join(name.casefold().split())
    texts = (" ".join(each.text.casefold().split()) for each in record.documents.values())
    return name in record.entities or any(wanted in text for text in texts)


def names_like(record: Record, name: str) -> list[str]:
    forms = {
        form.casefold(): each.name for each in record.entities.values() for form in (each.name, *each.aliases)
    }
    return list(dict.fromkeys(forms[each] for each in get_close_matches(name.casefold(), forms, 5, 0.75)))
