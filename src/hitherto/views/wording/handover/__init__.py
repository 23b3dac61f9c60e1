"""The handover: one sheet of rows, which the desk shows and every form for sending writes."""
