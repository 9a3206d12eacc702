# The three programs.
bwl_program(bwledger cli bwl_share)
bwl_program(bwledgerd watch bwl_share PkgConfig::libsystemd ${INOTIFYTOOLS})
