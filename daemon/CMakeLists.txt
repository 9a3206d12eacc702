# The three programs.
