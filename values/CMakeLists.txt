omegaboard_module(values PUBLIC omegaboard::trees PRIVATE Threads::Threads)
