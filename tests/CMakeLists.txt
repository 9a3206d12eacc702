pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)
# The distribution's interpreter is the one that sees the distribution's pytest.
find_program(PYTHON python3 HINTS /usr/bin REQUIRED)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
set(SKIPPED 77)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.[ch])
add_library(bwl_test_support STATIC ${support_sources})
set_target_properties(bwl_test_support PROPERTIES LINKER_LANGUAGE C)
target_include_directories(bwl_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(bwl_test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    SKIPPED=${SKIPPED})
target_link_libraries(bwl_test_support PUBLIC bwl_actions PkgConfig::cmocka)

add_executable(make-replay tools/make_replay.c)
target_link_libraries(make-replay PRIVATE bwl_test_support)
add_library(faults MODULE tools/faults.c)
add_executable(accuracy bench/accuracy.c)
target_link_libraries(accuracy PRIVATE bwl_test_support)
add_executable(bench-read bench/read.c)
target_link_libraries(bench-read PRIVATE bwl_test_support)
add_executable(bench-pages bench/pages.c)
target_link_libraries(bench-pages PRIVATE PkgConfig::glib PkgConfig::xml)

file(GLOB unit_tests CONFIGURE_DEPENDS unit/*_test.c)
foreach(source ${unit_tests})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE bwl_test_support)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE ${SKIPPED} LABELS unit)
endforeach()
target_link_libraries(api_test PRIVATE bwl_api)

# bwl_pytest(FOLDER): one test for each test_*.py in FOLDER, labelled with the folder's name.
function(bwl_pytest folder)
    file(GLOB scripts CONFIGURE_DEPENDS ${folder}/test_*.py)
    foreach(script ${scripts})
        get_filename_component(name ${script} NAME_WE)
        add_test(NAME ${name} COMMAND ${PYTHON} -B -m pytest -q -rs -p no:cacheprovider ${script})
        set_tests_properties(${name} PROPERTIES LABELS ${folder} SKIP_RETURN_CODE ${SKIPPED}
            ENVIRONMENT BWL_BUILD=${PROJECT_BINARY_DIR})
    endforeach()
endfunction()

bwl_pytest(e2e)
# The longest start first, so that none is left to run alone.
set_tests_properties(scenario_test import_times_test test_first_game test_bulk test_crashes
    test_pages test_web_browser PROPERTIES COST 100)
# These check the tree or the installed files, so sanitizers would add only time.
if(NOT BWL_SANITIZE)
    bwl_pytest(project)
    set_tests_properties(test_install PROPERTIES COST 200)
    # CI runs all their cases here, where the crashes try five times as many steps.
    set_property(TEST test_main_job test_crashes APPEND PROPERTY ENVIRONMENT BWL_CASES=)
endif()
