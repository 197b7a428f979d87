omegaboard_module(ordinals PRIVATE $<BUILD_INTERFACE:Boost::headers>)
