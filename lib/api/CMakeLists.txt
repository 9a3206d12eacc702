set(version_script ${CMAKE_CURRENT_SOURCE_DIR}/bwledger.map)
add_library(bwl_api SHARED api.c)
set_target_properties(bwl_api PROPERTIES OUTPUT_NAME bwledger VERSION ${PROJECT_VERSION}
    SOVERSION 1 LINK_DEPENDS ${version_script})
target_include_directories(bwl_api PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(bwl_api PRIVATE bwl_referee)
target_link_options(bwl_api PRIVATE LINKER:--version-script=${version_script})

# Paths are relative to the .pc file, so that they hold under any prefix chosen when installing.
file(RELATIVE_PATH includedir_from_pc ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig
    ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(bwledger.pc.in bwledger.pc @ONLY)

install(TARGETS bwl_api)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/bwledger TYPE INCLUDE)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/bwledger.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(FILES ${PROJECT_SOURCE_DIR}/docs/examples/who_won.c
    DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples)

add_executable(who-won ${PROJECT_SOURCE_DIR}/docs/examples/who_won.c)
set_target_properties(who-won PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(who-won PRIVATE bwl_api)
