# Writes NAME.1.gz in the working folder, from NAME.1.in and the help that PROGRAM itself prints.

# Sets `result` to what PROGRAM prints for the other arguments and --help, in English, escaped for roff.
function(read_help result)
    execute_process(
        COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C.UTF-8 LANGUAGE=en QT_QPA_PLATFORM=offscreen
            XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}/no-settings ${PROGRAM} ${ARGN} --help
        OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\\" "\\e" help "${help}")
    set(${result} "${help}" PARENT_SCOPE)
endfunction()

# Turns the help's two columns into a list of tagged paragraphs.
function(format_columns variable)
    string(REGEX REPLACE "\n   +" " " text "${${variable}}")
    string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*)  +" "\n.TP\n\\\\fB\\1\\\\fR\n\\\\&" text "${text}")
    string(REPLACE "\n\n" "\n.PP\n" text "${text}")
    string(REPLACE "-" "\\-" text "${text}")
    string(STRIP "${text}" text)
    set(${variable} "${text}" PARENT_SCOPE)
endfunction()

cmake_path(GET PROGRAM FILENAME name)
read_help(help)
if(name STREQUAL "wattbench-cli")
    string(REGEX MATCHALL "\n  [a-z][a-z-]*" commands "${help}")
    list(TRANSFORM commands STRIP)
    foreach(command IN LISTS commands)
        read_help(section ${command})
        string(REGEX REPLACE "^Usage: ([^\n]*)\n" ".SS \\1\n" section "${section}")
        format_columns(section)
        string(APPEND HELP "${section}\n")
    endforeach()
else()
    string(REGEX MATCH "\nOptions:(.*)" HELP "${help}")
    set(HELP "${CMAKE_MATCH_1}")
    format_columns(HELP)
endif()
if(NOT HELP MATCHES "\\.TP")
    message(FATAL_ERROR "The help of ${name} lists no options.")
endif()

string(STRIP "${HELP}" HELP)
configure_file(${CMAKE_CURRENT_LIST_DIR}/${name}.1.in ${name}.1 @ONLY)
file(ARCHIVE_CREATE OUTPUT ${name}.1.gz PATHS ${name}.1 FORMAT raw COMPRESSION GZip)
