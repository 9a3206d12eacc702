# Run by CPack on the staged files: what Debian Policy asks of a package and not of `cmake --install`.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(debian ${CMAKE_CURRENT_LIST_DIR}/../debian)

configure_file(${debian}/changelog ${share}/doc/bwledger/changelog @ONLY NO_SOURCE_PERMISSIONS)
configure_file(${debian}/lintian-overrides ${share}/lintian/overrides/bwledger
    COPYONLY NO_SOURCE_PERMISSIONS)
file(GLOB pages ${share}/man/man?/*)
execute_process(COMMAND gzip --best --no-name ${pages} ${share}/doc/bwledger/changelog
    COMMAND_ERROR_IS_FATAL ANY)
