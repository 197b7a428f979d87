omegaboard_module(formats PUBLIC omegaboard::trees omegaboard::values)
include(${PROJECT_SOURCE_DIR}/cmake/examples.cmake)
omegaboard_embed_examples(omegaboard_formats)
