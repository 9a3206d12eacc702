# Fills the manual page INPUT with the commands and options of PROGRAM's --help, so that the two
# cannot drift apart.
set(ENV{LC_ALL} C)

function(read_help variable)
    execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE text
        COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\\" "\\e" text "${text}")
    string(REPLACE "'" "\\(aq" text "${text}")
    set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# The table under "Options", as tagged paragraphs.
function(format_options variable help)
    string(REGEX MATCH "\nOptions((\n  -[^\n]*)+)" table "${help}")
    string(REGEX REPLACE "\n  (-[^ ]+( [A-Z]+)?)  +" "\n.TP\n.B \\1\n" text "${CMAKE_MATCH_1}")
    set(${variable} "${text}" PARENT_SCOPE)
endfunction()

read_help(overview)
format_options(OPTIONS "${overview}")
string(REGEX MATCHALL "\n  [a-z][a-z-]+ " names "${overview}")
foreach(name ${names})
    if(overview MATCHES "\n([A-Z][^\n]*)${name}")
        string(APPEND COMMANDS "\n.SS ${CMAKE_MATCH_1}")
    endif()
    string(STRIP "${name}" name)
    read_help(help ${name})
    string(REGEX REPLACE "\n  (-C|--json|--dry-run) [^\n]*" "" help "${help}")
    format_options(options "${help}")
    if(NOT help MATCHES "^Usage: bwledger ([^\n]+)\n([^\n]+)\n.*\nExample\n +([^\n]+)")
        message(WARNING "The help of \"${name}\" has no usage, summary or example.")
        continue()
    endif()
    string(APPEND COMMANDS "\n.TP\n.B ${CMAKE_MATCH_1}\n${CMAKE_MATCH_2}"
        "\n.RS${options}\n.PP\n.EX\n${CMAKE_MATCH_3}\n.EE\n.RE")
endforeach()

foreach(part COMMANDS OPTIONS)
    string(STRIP "${${part}}" ${part})
    string(REPLACE "-" "\\-" ${part} "${${part}}")
endforeach()
file(READ ${INPUT} template)
string(CONFIGURE "${template}" page @ONLY)
file(WRITE ${OUTPUT} "${page}")
