# With CMAKE_UNITY_BUILD, each folder is compiled as one translation unit. Most of the compiler's time, and nearly all
# of clang-tidy's, goes on system headers, which a folder's files then read once between them.

# curio_bundle_folders(DIRECTORY): groups by folder the sources of every target in and below DIRECTORY.
function(curio_bundle_folders directory)
    get_directory_property(targets DIRECTORY ${directory} BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
        get_property(sources TARGET ${target} PROPERTY SOURCES)
        foreach(source IN LISTS sources)
            cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${directory} NORMALIZE)
            cmake_path(GET source PARENT_PATH folder)
            cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
            string(REPLACE / - group ${folder}) # scripts/lint finds a folder's bundle by this name
            set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
        endforeach()
    endforeach()

    get_directory_property(children DIRECTORY ${directory} SUBDIRECTORIES)
    foreach(child IN LISTS children)
        curio_bundle_folders(${child})
    endforeach()
endfunction()

if(CMAKE_UNITY_BUILD)
    cmake_language(DEFER CALL curio_bundle_folders ${PROJECT_SOURCE_DIR})
    # GCC takes a bundled source file for a header, where a type from an anonymous namespace would be a mistake.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    # With more to inline, GCC loses track of which member of a std::variant is alive, and warns falsely.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endif()
