# cpp-httplib as one header, without its optional libraries, for `scripts/release libcxx`.
add_library(httplib::httplib INTERFACE IMPORTED)
target_include_directories(httplib::httplib INTERFACE ${OMEGABOARD_HEADERS})
