# The four programs.
bwl_program(bwledger cli bwl_actions)
bwl_program(bwledgerd watch bwl_actions PkgConfig::libsystemd ${INOTIFYTOOLS})
bwl_program(bwledger-web web bwl_actions PkgConfig::libsystemd PkgConfig::libmicrohttpd)
bwl_embed(bwledger-web console_css ${CMAKE_CURRENT_SOURCE_DIR}/web/console/console.css)
bwl_program(bwledger-bridge bridge bwl_actions PkgConfig::libsystemd PkgConfig::libcurl)
