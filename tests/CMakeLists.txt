find_package(Catch2 REQUIRED)
include(Catch)

# Tests spend their time in the libraries, so they are compiled for build speed.
add_compile_options(-O0)

# Seconds after which a test program counts as hung.
if(CURIO_SANITIZE)
    set(timeout 2400)
else()
    set(timeout 1200)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC curio_common Catch2::Catch2WithMain fmt::fmt)
target_compile_definitions(test_support PRIVATE CURIO_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# curio_tests(FOLDER LIBRARIES...): one test program from every source file under FOLDER.
function(curio_tests folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE test_support ${ARGN})
    add_test(NAME ${folder} COMMAND ${folder}_tests ~[shared])
    set_tests_properties(${folder} PROPERTIES TIMEOUT ${timeout})
    # Each test that needs ../shared runs alone, so that it can be counted as skipped.
    catch_discover_tests(${folder}_tests TEST_SPEC [shared]
        PROPERTIES SKIP_REGULAR_EXPRESSION SKIPPED: TIMEOUT ${timeout})
endfunction()

curio_tests(common)
curio_tests(vision curio_vision Curio::ZXing nlohmann_json::nlohmann_json)
curio_tests(media curio_media)
curio_tests(ui curio_ui)
curio_tests(games curio_games)
curio_tests(activities curio_activities)
curio_tests(content curio_content)
curio_tests(app curio_runtime curio_editor)

add_library(cancellable_read OBJECT sanitizer/cancellable_read.cpp)
if(CURIO_SANITIZE MATCHES thread)
    target_link_libraries(curio PRIVATE cancellable_read)
endif()

# They mostly wait, so more run at once than there are cores.
add_test(NAME end-to-end COMMAND ${PYTHON} -m pytest -n 4 -q -rsfE -p no:cacheprovider ${CMAKE_CURRENT_SOURCE_DIR}/e2e)
set_tests_properties(end-to-end PROPERTIES ENVIRONMENT CURIO=$<TARGET_FILE:curio> COST 1000 TIMEOUT ${timeout})
