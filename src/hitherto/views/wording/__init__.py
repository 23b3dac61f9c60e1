"""Items in words, before any layout. The terminal, the page, the desk and the exports share them."""
