omegaboard_module(trees PUBLIC omegaboard::ordinals omegaboard::draughts PRIVATE $<BUILD_INTERFACE:Boost::headers> Threads::Threads)
