omegaboard_module(ordinals PRIVATE Boost::headers)
