# Unlike the tests, these are optimised as the product is. The peers link here and nowhere else.
find_library(OPENCV_VIDEO opencv_video REQUIRED)
find_library(OPENCV_FEATURES opencv_features2d REQUIRED)
find_library(OPENCV_FLANN opencv_flann REQUIRED)
find_library(OPENCV_CALIB opencv_calib3d REQUIRED)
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
add_library(bench_scenes STATIC ../vision/recognise/held_things.cpp ../vision/recognise/qr/degradations.cpp
    ../vision/recognise/qr/photo_sets.cpp ../vision/recognise/qr/synthetic_photo.cpp)
target_link_libraries(bench_scenes PUBLIC curio_vision Curio::ZXing PkgConfig::GLib nlohmann_json::nlohmann_json)
curio_benchmark(qr bench_scenes PkgConfig::ZBar)
curio_benchmark(barcode bench_scenes curio_show PkgConfig::ZBar)
curio_benchmark(picture bench_scenes curio_show ${OPENCV_FEATURES} ${OPENCV_FLANN} ${OPENCV_CALIB})
curio_benchmark(difficulty curio_games)
