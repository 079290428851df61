# The editor's page, in editor/ beside the program. esbuild takes React from Debian's packages.
find_program(ESBUILD esbuild REQUIRED)
find_path(NODE_MODULES react-dom/package.json PATHS /usr/share/nodejs /usr/lib/node_modules REQUIRED)
find_file(HEADING_FONT Quicksand-Bold.ttf PATHS /usr/share/fonts/truetype/quicksand REQUIRED)

set(web ${PROJECT_SOURCE_DIR}/app/editor/web)
set(page ${PROJECT_BINARY_DIR}/editor)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${web}/*)
add_custom_command(OUTPUT ${page}/main.js
    COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${NODE_MODULES}
        ${ESBUILD} ${web}/main.tsx --bundle --minify --target=es2020 --jsx=automatic --log-level=warning
        --tsconfig=${web}/tsconfig.json [[--define:process.env.NODE_ENV="production"]] --external:/heading.ttf --outdir=${page}
    COMMAND ${CMAKE_COMMAND} -E copy ${web}/index.html ${web}/icon.svg ${page}
    COMMAND ${CMAKE_COMMAND} -E create_symlink ${HEADING_FONT} ${page}/heading.ttf
    DEPENDS ${page_sources} VERBATIM)
add_custom_target(curio_page DEPENDS ${page}/main.js)
add_dependencies(curio curio_page)
