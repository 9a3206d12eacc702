cmake_minimum_required(VERSION 3.22)
project(bwledger VERSION 1.1.0 LANGUAGES C
        DESCRIPTION "Referee and ledger for StarCraft: Brood War campaigns")

option(BUILD_TESTING "Build the tests, the benchmark and the replay generator" ON)
option(BWL_WERROR "Treat warnings as errors" OFF)
option(BWL_SANITIZE "Build with ASan and UBSan" OFF)
option(BWL_FUZZ "Build the libFuzzer targets in place of the tests; needs clang" OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_compile_definitions(_GNU_SOURCE BWL_VERSION="${PROJECT_VERSION}"
    GLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_72 GLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_72)
# COMMAND() and EVENT() give defaults that their arguments override.
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
    -Wwrite-strings -Wvla -Wno-override-init -fstack-protector-strong $<$<BOOL:${BWL_WERROR}>:-Werror>)
add_link_options(LINKER:--as-needed LINKER:-z,relro,-z,now)
if(BWL_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(BWL_SANITIZE OR BWL_FUZZ)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all
        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
    # Relocating the sanitizers' tables is a sixth of a short run, and the tests make thousands.
    string(APPEND CMAKE_EXE_LINKER_FLAGS " -no-pie")
endif()

include(GNUInstallDirs)
include(etc/cmake/dependencies.cmake)
include(etc/cmake/targets.cmake)

add_subdirectory(lib)
add_subdirectory(daemon)
include(etc/cmake/packaging.cmake)
if(BUILD_TESTING OR BWL_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
if(BUILD_TESTING AND NOT BWL_FUZZ)
    include(etc/cmake/translations.cmake)
    enable_testing()
    add_subdirectory(tests)
endif()
