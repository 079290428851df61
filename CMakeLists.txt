cmake_minimum_required(VERSION 3.25)
project(Curio VERSION 0.1.0 DESCRIPTION "A camera kiosk" LANGUAGES CXX)

option(CURIO_TESTS "Build the tests" OFF)
option(CURIO_BENCHMARKS "Build the benchmarks, and link the peers that they measure" OFF)
option(CURIO_WERROR "Treat warnings as errors" OFF)
set(CURIO_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/Compiler.cmake)
include(cmake/Bundles.cmake)
include(cmake/Dependencies.cmake)

# curio_library(NAME FOLDER): a static library of every source file under FOLDER.
function(curio_library name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
endfunction()

curio_library(curio_common common)
target_link_libraries(curio_common PUBLIC Threads::Threads PRIVATE PkgConfig::GStreamer PkgConfig::Pixbuf PkgConfig::XxHash csv fmt::fmt)

curio_library(curio_vision vision)
target_link_libraries(curio_vision PUBLIC curio_common Curio::OpenCV PRIVATE Curio::ZXing PkgConfig::GStreamer fmt::fmt)

curio_library(curio_media media)
target_link_libraries(curio_media PUBLIC curio_common
    PRIVATE PkgConfig::GStreamer PkgConfig::SDL PkgConfig::FluidSynth PkgConfig::RtMidi PkgConfig::Alsa fmt::fmt)

curio_library(curio_games games)
target_link_libraries(curio_games PUBLIC curio_common)
# A fused multiply-add rounds differently, and the same seed must give the same game on every machine.
target_compile_options(curio_games PRIVATE -ffp-contract=off)

curio_library(curio_content content)
target_link_libraries(curio_content PUBLIC curio_common PRIVATE PkgConfig::Yaml PkgConfig::GLib fmt::fmt)

curio_library(curio_app app)
target_link_libraries(curio_app
    PUBLIC curio_vision curio_media curio_games curio_content fmt::fmt
    PRIVATE PkgConfig::SDL PkgConfig::Pango PkgConfig::Pixbuf PkgConfig::SQLite PkgConfig::Systemd PkgConfig::GStreamer
            PkgConfig::Gio Curio::ZXing CLI11::CLI11 spdlog::spdlog nlohmann_json::nlohmann_json)
set_source_files_properties(app/health/checkup.cpp PROPERTIES COMPILE_DEFINITIONS CURIO_VERSION="${PROJECT_VERSION}")
# `curio new` writes the map's schema beside each map, so the program carries it.
file(READ config/content.schema.json schema)
file(CONFIGURE OUTPUT generated/content_schema.inc CONTENT [[R"json(@schema@)json"]] @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS config/content.schema.json)
set_source_files_properties(app/authoring/map/schema.cpp PROPERTIES
    INCLUDE_DIRECTORIES ${PROJECT_BINARY_DIR}/generated)
# CLI11 runs once, at start, and optimising it fully doubles this file's time to compile.
set_source_files_properties(app/cli/command_line.cpp PROPERTIES
    COMPILE_DEFINITIONS CURIO_VERSION="${PROJECT_VERSION}"
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)

add_executable(curio app/cli/main.cpp)
target_link_libraries(curio PRIVATE curio_app)

# The program finds its data relative to itself: beside it in a build tree, under share/ once installed.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/content/demo ${PROJECT_BINARY_DIR}/demo SYMBOLIC)
include(cmake/Packaging.cmake)

if(CURIO_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(CURIO_BENCHMARKS)
    add_subdirectory(tests/bench)
endif()
