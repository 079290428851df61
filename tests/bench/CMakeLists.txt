# Unlike the tests, these are optimised as the product is. The peers link here and nowhere else.
find_library(OPENCV_VIDEO opencv_video REQUIRED)
pkg_check_modules(ZBar REQUIRED IMPORTED_TARGET zbar)

# curio_benchmark(NAME LIBRARIES...): the program NAME_bench, from the source files NAME*.cpp.
function(curio_benchmark name)
    file(GLOB sources CONFIGURE_DEPENDS ${name}*.cpp)
    if(sources)
        add_executable(${name}_bench ${sources})
        target_link_libraries(${name}_bench PRIVATE curio_vision fmt::fmt nlohmann_json::nlohmann_json ${ARGN})
        add_dependencies(benchmarks ${name}_bench)
    endif()
endfunction()

add_custom_target(benchmarks)
curio_benchmark(ball ${OPENCV_VIDEO})
curio_benchmark(qr PkgConfig::ZBar Curio::ZXing)
target_sources(qr_bench PRIVATE ../vision/recognise/qr/degradations.cpp ../vision/recognise/qr/photo_sets.cpp
    ../vision/recognise/qr/synthetic_photo.cpp)
curio_benchmark(difficulty curio_games)
