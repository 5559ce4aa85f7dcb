import gc

gc.set_threshold(500_000)  # as the command line does
