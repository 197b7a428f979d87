omegaboard_module(games PUBLIC omegaboard::ordinals PRIVATE Boost::headers Threads::Threads)
