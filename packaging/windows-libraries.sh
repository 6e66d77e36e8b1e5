#!/usr/bin/env bash
# Cross-builds what the command line and its tests link, from Debian's source packages, into the folder $1.
set -euo pipefail
prefix=$1
work=$prefix/work
toolchain=$(dirname "$(readlink -f "$0")")/mingw.cmake
mkdir -p "$work"/apt/{lists/partial,cache} "$prefix"/{include,lib}
cd "$work"

# With lists of its own, so that the machine's sources stay as they are.
apt_sources() {
    apt-get -qq -o Dir::Etc::SourceList="$work/apt/sources.list" -o Dir::Etc::SourceParts=/dev/null \
        -o Dir::State::Lists="$work/apt/lists" -o Dir::Cache="$work/apt/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}

unpack() {
    [[ ! -d $1 ]] || return 0
    if [[ ! -f apt/sources.list ]]; then
        apt-get indextargets --format "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] \$(REPO_URI) \$(RELEASE) main" \
            'Origin: Debian' | sort -u >apt/sources.list
        apt_sources update
    fi
    apt_sources source --download-only "$1"
    dpkg-source --no-check -x "$1"_*.dsc "$1" >/dev/null
}

# library PACKAGE OPTION...
library() {
    [[ ! -f $1.done ]] || return 0
    unpack "$1"
    cmake -S "$1" -B "$1.build" -G Ninja --toolchain "$toolchain" -DCMAKE_FIND_ROOT_PATH="$prefix" --install-prefix "$prefix" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE='-O1 -DNDEBUG -w' "${@:2}"
    cmake --build "$1.build" --parallel "$(nproc)"
    cmake --install "$1.build" >/dev/null
    touch "$1.done"
}

# These are headers alone, the same for every system.
cp -rL /usr/include/{rapidjson,stb,utf8.h,utf8} "$prefix/include"
# Debian's Assimp looks for Draco, and uses it only if told to.
install -D /dev/null "$prefix/lib/cmake/draco/draco-config.cmake"

if [[ ! -f $prefix/lib/libminizip.a ]]; then
    unpack minizip
    (cd minizip && x86_64-w64-mingw32-gcc-posix -O1 -w -c {ioapi,zip,unzip}.c && x86_64-w64-mingw32-ar rcs "$prefix/lib/libminizip.a" ./*.o)
    install -Dt "$prefix/include/minizip" minizip/*.h
fi
library yaml-cpp -DYAML_CPP_BUILD_{TESTS,TOOLS}=OFF
library onetbb -DTBB_{TEST,STRICT}=OFF -DTBBMALLOC_BUILD=OFF -DTBB_DISABLE_HWLOC_AUTOMATIC_SEARCH=ON
library fmtlib -DFMT_{TEST,DOC}=OFF
library nlohmann-json3 -DJSON_BuildTests=OFF
library cli11 -DCLI11_BUILD_{TESTS,EXAMPLES,DOCS}=OFF
library assimp -DBUILD_SHARED_LIBS=OFF -DASSIMP_BUILD_{ALL_IMPORTERS_BY_DEFAULT,TESTS,ZLIB,ASSIMP_TOOLS}=OFF -DASSIMP_NO_EXPORT=ON \
    -DASSIMP_BUILD_GLTF_IMPORTER=ON -DASSIMP_WARNINGS_AS_ERRORS=OFF -DCMAKE_CXX_STANDARD_INCLUDE_DIRECTORIES="$prefix/include"
unpack qt6-base
# Without the window, the offscreen platform is the only one in use, and this one would need Direct2D.
sed -i '/add_subdirectory(windows)/d' qt6-base/src/plugins/platforms/CMakeLists.txt
# Debian strips the files that sql, accessibility and tabletevent need. The rest is off because only the window uses it.
library qt6-base -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(gcc -print-multiarch)/cmake" -DINPUT_opengl=no \
    -DFEATURE_{sql,accessibility,tabletevent,dbus,pkg_config,widgets,xml,concurrent,vulkan,schannel,pdf,direct2d}=OFF
