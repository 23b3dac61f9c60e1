from hypothesis import settings

# The same examples on every run and machine. No deadline, as the first example loads the language model.
settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")
