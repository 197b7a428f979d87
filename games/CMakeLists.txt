omegaboard_module(games PUBLIC omegaboard::ordinals PRIVATE $<BUILD_INTERFACE:Boost::headers> Threads::Threads)
