# What is installed beside the programs and the C API, and the Debian package of it all.
set(etc ${PROJECT_SOURCE_DIR}/etc)
set(units ${PROJECT_SOURCE_DIR}/systemd)

add_custom_command(OUTPUT bwledger.1 VERBATIM
    DEPENDS bwledger ${etc}/man/bwledger.1.in ${etc}/cmake/manual.cmake
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:bwledger> -DINPUT=${etc}/man/bwledger.1.in
        -DOUTPUT=bwledger.1 -P ${etc}/cmake/manual.cmake)
add_custom_target(manual ALL DEPENDS bwledger.1)
# So that `./run build` leaves all that is installed.
add_dependencies(programs manual bwl_api)
install(FILES ${PROJECT_BINARY_DIR}/bwledger.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(DIRECTORY ${etc}/man/ DESTINATION ${CMAKE_INSTALL_MANDIR}/man8 FILES_MATCHING PATTERN *.8)

set(completions ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
foreach(program bwledger bwledgerd bwledger-web bwledger-bridge)
    install(FILES ${etc}/completion/bwledger.bash DESTINATION ${completions} RENAME ${program})
endforeach()

# systemd looks in lib/, whatever the platform's folder for libraries is.
install(DIRECTORY ${units}/ DESTINATION lib/systemd/system FILES_MATCHING PATTERN *@.*)
install(FILES ${units}/bwledger.sysusers DESTINATION lib/sysusers.d RENAME bwledger.conf)
install(FILES ${units}/bwledger.tmpfiles DESTINATION lib/tmpfiles.d RENAME bwledger.conf)

install(FILES README.md ${etc}/debian/copyright TYPE DOC)
install(DIRECTORY docs TYPE DOC)
install(DIRECTORY ${etc}/example/ DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples
    PATTERN discord-notify EXCLUDE)
# Nothing may need a file under doc/. The link serves the campaigns that were set up with 1.0.0.
install(PROGRAMS ${etc}/example/discord-notify DESTINATION ${CMAKE_INSTALL_DATADIR}/bwledger)
file(CREATE_LINK ../../../bwledger/discord-notify ${PROJECT_BINARY_DIR}/discord-notify SYMBOLIC)
install(FILES ${PROJECT_BINARY_DIR}/discord-notify DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "bwledger maintainers <bwledger@localhost>" CACHE STRING
    "The package's Maintainer field")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
    GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Watches a shared folder for replays, matches each to a battle of a
turn-based campaign, works out who won, and keeps the board and the
credits in a ledger. Comes with a web console, and a bridge to a forum
topic or a Discord channel.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS tzdata graphviz librsvg2-bin
    "systemd | systemd-standalone-sysusers" "systemd | systemd-standalone-tmpfiles")
set(CPACK_DEBIAN_PACKAGE_PROVIDES
    "libbwledger1 (= ${PROJECT_VERSION}), libbwledger-dev (= ${PROJECT_VERSION})")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "samba, bash-completion")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${etc}/debian/postinst ${etc}/debian/prerm
    ${etc}/debian/postrm ${etc}/debian/triggers)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_PRE_BUILD_SCRIPTS ${etc}/cmake/debian.cmake)
include(CPack)
