# All that is installed, without the tests.
add_custom_target(programs)

# bwl_layer(NAME USES...): the static library bwl_NAME, from every C file under lib/NAME.
function(bwl_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/lib/${name}/*.[ch])
    add_library(bwl_${name} STATIC ${sources})
    set_target_properties(bwl_${name} PROPERTIES LINKER_LANGUAGE C)
    target_include_directories(bwl_${name} PUBLIC ${PROJECT_SOURCE_DIR}/lib)
    target_link_libraries(bwl_${name} PUBLIC ${ARGN})
endfunction()

# bwl_program(NAME FOLDER USES...): an installed program, from every C file under FOLDER.
function(bwl_program name folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.c)
    add_executable(${name} ${sources})
    target_include_directories(${name} PRIVATE ${folder})
    target_link_libraries(${name} PRIVATE ${ARGN})
    add_dependencies(programs ${name})
    install(TARGETS ${name})
endfunction()

# bwl_embed(TARGET SYMBOL FILE): FILE's bytes and a NUL as `const char SYMBOL[]`, and their count
# as `const size_t SYMBOL_size`. The programs then need no data files, installed or not.
function(bwl_embed target symbol file)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded/${symbol}.c)
    set(script ${PROJECT_SOURCE_DIR}/etc/cmake/embed.cmake)
    add_custom_command(OUTPUT ${output} DEPENDS ${file} ${script} VERBATIM
        COMMAND ${CMAKE_COMMAND} -DSYMBOL=${symbol} -DINPUT=${file} -DOUTPUT=${output} -P ${script})
    target_sources(${target} PRIVATE ${output})
endfunction()
