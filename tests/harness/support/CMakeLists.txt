# A test that links test_support and runs a program also needs add_dependencies on that program.
add_library(test_support STATIC desktop.cpp program.cpp)
target_include_directories(test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(test_support PUBLIC playproof::testing playproof::project playproof::report)
file(GENERATE OUTPUT "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/source-folder.txt"
     CONTENT "${PROJECT_SOURCE_DIR}\n")
