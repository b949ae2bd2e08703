# The script behind arcwalk_expect, in Testing.cmake.
execute_process(COMMAND ${COMMAND_LINE}
    RESULT_VARIABLE status OUTPUT_VARIABLE printed ERROR_VARIABLE printed)
if(NOT status STREQUAL STATUS OR NOT printed MATCHES "${REGEX}")
    message("${printed}")
    message(FATAL_ERROR "expected status ${STATUS} and \"${REGEX}\", and got status ${status}")
endif()
