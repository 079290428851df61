# With CMAKE_UNITY_BUILD, each target's sources are compiled in a few bundles. Most of the compiler's time, and nearly
# all of clang-tidy's, goes on system headers, which a bundle's files then read once between them.

# curio_bundle(DIRECTORY): groups the sources of every target in and below DIRECTORY.
function(curio_bundle directory)
    get_directory_property(targets DIRECTORY ${directory} BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
        get_property(sources TARGET ${target} PROPERTY SOURCES)
        execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/plan-bundles 6000 ${sources}
            WORKING_DIRECTORY ${directory} OUTPUT_VARIABLE plan COMMAND_ERROR_IS_FATAL ANY)
        string(REGEX MATCHALL "[^\n]+" bundles "${plan}")
        foreach(bundle IN LISTS bundles)
            list(FIND bundles "${bundle}" number)
            string(REPLACE "\t" ";" files "${bundle}")
            list(TRANSFORM files PREPEND ${directory}/ REGEX "^[^/]")
            set_source_files_properties(${files} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${target}_${number})
        endforeach()
    endforeach()

    get_directory_property(children DIRECTORY ${directory} SUBDIRECTORIES)
    foreach(child IN LISTS children)
        curio_bundle(${child})
    endforeach()
endfunction()

if(CMAKE_UNITY_BUILD)
    cmake_language(DEFER CALL curio_bundle ${PROJECT_SOURCE_DIR})
    # GCC takes a bundled source file for a header, where a type from an anonymous namespace would be a mistake.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    # With more to inline, GCC loses track of which member of a std::variant is alive, and warns falsely.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endif()
