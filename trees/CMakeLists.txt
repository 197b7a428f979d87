omegaboard_module(trees PUBLIC omegaboard::ordinals omegaboard::draughts PRIVATE Boost::headers Threads::Threads)
