omegaboard_module(trees PUBLIC omegaboard::ordinals omegaboard::draughts PRIVATE $<BUILD_INTERFACE:Boost::headers> Threads::Threads)
include(${PROJECT_SOURCE_DIR}/cmake/examples.cmake)
omegaboard_embed_constructions(omegaboard_trees relay king-fork king-guarded king-rest king-finish)
