cmake_minimum_required(VERSION 3.20)
project(port C)

add_subdirectory(../../../reference/ffi negg)
find_path(CJSON_INCLUDE cJSON.h PATH_SUFFIXES cjson REQUIRED)
find_library(CJSON cjson REQUIRED)

add_executable(port main.c egg.c world.c render.c ../c/adapter/base64.c
    ../c/engine/crc32.c ../c/engine/json.c ../c/engine/json_write.c ../c/engine/verdict.c)
target_include_directories(port PRIVATE ../c/adapter ../c/engine "${CJSON_INCLUDE}")
target_compile_options(port PRIVATE -std=c99 -pedantic -Wall -Wextra -Wconversion -Wshadow -Werror)
target_link_libraries(port PRIVATE negg "${CJSON}")
