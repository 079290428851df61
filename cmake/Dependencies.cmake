find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(spdlog REQUIRED)
find_package(ZXing REQUIRED)

pkg_check_modules(FluidSynth REQUIRED IMPORTED_TARGET fluidsynth)
pkg_check_modules(GLib REQUIRED IMPORTED_TARGET glib-2.0)
pkg_check_modules(GStreamer REQUIRED IMPORTED_TARGET gstreamer-1.0 gstreamer-app-1.0 gstreamer-video-1.0)
pkg_check_modules(Pango REQUIRED IMPORTED_TARGET pangocairo)
pkg_check_modules(RtMidi REQUIRED IMPORTED_TARGET rtmidi)
pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2)
pkg_check_modules(SQLite REQUIRED IMPORTED_TARGET sqlite3)
pkg_check_modules(Yaml REQUIRED IMPORTED_TARGET yaml-cpp)

# ZXing 1.4 returns wide strings unless asked for UTF-8.
add_library(Curio::ZXing INTERFACE IMPORTED)
target_link_libraries(Curio::ZXing INTERFACE ZXing::ZXing)
target_compile_definitions(Curio::ZXing INTERFACE ZX_USE_UTF8)

# Debian ships OpenCV's CMake files only with every module (and Qt, VTK and Java behind them), so find the two we use.
find_path(OPENCV_INCLUDE opencv2/core.hpp PATH_SUFFIXES opencv4 REQUIRED)
find_library(OPENCV_CORE opencv_core REQUIRED)
find_library(OPENCV_IMGPROC opencv_imgproc REQUIRED)
add_library(Curio::OpenCV INTERFACE IMPORTED)
target_include_directories(Curio::OpenCV INTERFACE ${OPENCV_INCLUDE})
target_link_libraries(Curio::OpenCV INTERFACE ${OPENCV_IMGPROC} ${OPENCV_CORE})
