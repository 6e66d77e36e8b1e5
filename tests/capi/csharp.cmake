# Exports the sample pack, compiles the scripts that come with it, and replays every level under Mono.
file(REMOVE_RECURSE ${WORK})
set(ENV{XDG_CACHE_HOME} ${WORK}/cache)
set(ENV{LD_LIBRARY_PATH} ${LIBRARY})
# An export leaves its record in the pack.
file(COPY ${PACK}/ DESTINATION ${WORK}/pack)
foreach(target unity json)
    execute_process(COMMAND ${CLI} export ${WORK}/pack --to ${target} --out ${WORK}/${target} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endforeach()
file(GLOB scripts ${WORK}/unity/Scripts/*.cs ${CMAKE_CURRENT_LIST_DIR}/UnityStandIns.cs)
execute_process(COMMAND mcs -warnaserror -out:${WORK}/replay.exe ${scripts} ${CMAKE_CURRENT_LIST_DIR}/Replay.cs COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND mono ${WORK}/replay.exe ${WORK} COMMAND_ERROR_IS_FATAL ANY)
include(${CMAKE_CURRENT_LIST_DIR}/platforms.cmake)
