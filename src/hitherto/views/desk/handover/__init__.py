"""The handover at the desk: what is shown, what is offered beside it, and the edits."""
