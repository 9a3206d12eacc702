set(support ${PROJECT_SOURCE_DIR}/tests/support)
add_library(bwl_fuzz_support STATIC
    ${support}/implode.c ${support}/replay_parts.c ${support}/replay_writer.c)
target_include_directories(bwl_fuzz_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(bwl_fuzz_support PUBLIC bwl_replay PkgConfig::jansson)

add_executable(make_seeds make_seeds.c)
target_link_libraries(make_seeds PRIVATE bwl_fuzz_support)

# bwl_fuzzer(NAME USES...). Without BWL_FUZZ it is only compiled, so that it is linted and kept up.
function(bwl_fuzzer name)
    if(BWL_FUZZ)
        add_executable(${name}_fuzz ${name}_fuzz.c)
        target_link_options(${name}_fuzz PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${name}_fuzz OBJECT ${name}_fuzz.c)
    endif()
    target_link_libraries(${name}_fuzz PRIVATE ${ARGN})
endfunction()

bwl_fuzzer(campaign bwl_config bwl_rules)
bwl_fuzzer(thread bwl_orders bwl_config)
bwl_fuzzer(page bwl_orders)
bwl_fuzzer(explode bwl_fuzz_support)
bwl_fuzzer(replay bwl_fuzz_support bwl_referee)
