omegaboard_module(draughts PUBLIC omegaboard::ordinals PRIVATE Threads::Threads)
