"""Tell an address from a path, without the cost of importing an HTTP client."""


def is_address(source: object) -> bool:
    return isinstance(source, str) and source.lower().startswith(("http://", "https://"))
