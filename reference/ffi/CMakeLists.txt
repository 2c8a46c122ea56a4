# Gives the target `negg`, which cargo builds. See docs/c-library.md.
cmake_minimum_required(VERSION 3.20)

set(NEGG_TARGET "" CACHE STRING "Rust's name of the chip, such as thumbv7em-none-eabihf; empty for this computer")
set(NEGG_CARGO_DIR "${CMAKE_CURRENT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds")
option(NEGG_EXTENDED "Play an egg's newer fields, such as moving scenery and throws" ON)
if(CMAKE_CROSSCOMPILING AND NOT NEGG_TARGET)
    message(FATAL_ERROR "Set NEGG_TARGET to Rust's name of the chip, such as thumbv7em-none-eabihf")
endif()
find_program(NEGG_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" REQUIRED NO_CMAKE_FIND_ROOT_PATH)

set(archive "${NEGG_CARGO_DIR}/${NEGG_TARGET}/c-library/libnegg_ffi.a")
cmake_path(NORMAL_PATH archive)
set(command build --locked --package negg-ffi --profile c-library --target-dir "${NEGG_CARGO_DIR}")
if(NEGG_TARGET)
    list(APPEND command --target "${NEGG_TARGET}")
endif()
if(NOT NEGG_EXTENDED)
    list(APPEND command --no-default-features)
endif()
add_custom_target(negg_cargo
    COMMAND "${NEGG_CARGO}" ${command}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    BYPRODUCTS "${archive}"
    VERBATIM)

add_library(negg STATIC IMPORTED GLOBAL)
add_dependencies(negg negg_cargo)
set_target_properties(negg PROPERTIES IMPORTED_LOCATION "${archive}")
target_include_directories(negg INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}/include")
if(NOT NEGG_EXTENDED)
    target_compile_definitions(negg INTERFACE NEGG_WITHOUT_EXTENDED)
endif()
if(NEGG_TARGET MATCHES "-none")
    # The library is one object file: without this, all of it would go into the image.
    target_link_options(negg INTERFACE LINKER:--gc-sections)
    # Its objects say that the stack is not executable, and ld warns when the C library's do not.
    target_link_options(negg INTERFACE LINKER:-z,noexecstack)
else()
    target_link_libraries(negg INTERFACE pthread ${CMAKE_DL_LIBS})
endif()
