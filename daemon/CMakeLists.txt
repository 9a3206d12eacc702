# The three programs.
bwl_program(bwledger cli bwl_share)
