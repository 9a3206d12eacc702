find_package(PkgConfig REQUIRED)
pkg_check_modules(glib REQUIRED IMPORTED_TARGET glib-2.0>=2.72)
foreach(package zlib nettle jansson sqlite3 libsystemd libmicrohttpd)
    pkg_check_modules(${package} REQUIRED IMPORTED_TARGET ${package})
endforeach()
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-0.1)
# libinotifytools ships no pkg-config file.
find_library(INOTIFYTOOLS inotifytools REQUIRED)
find_program(MSGFMT msgfmt REQUIRED)
