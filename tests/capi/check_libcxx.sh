#!/usr/bin/env bash
# Compiles, without linking, against the versions of libc++ that Xcode and Unity bring. $1 is a finished build.
set -euo pipefail
cd "$1"
rules=$PWD/rules/StackwrightRules.cpp

# Debian installs only one version at a time, so they are unpacked side by side.
headers_of() {
    local headers=$PWD/libcxx/usr/lib/llvm-$1/include/c++/v1
    if [[ ! -d $headers ]]; then
        mkdir -p libcxx
        (cd libcxx && apt-get -qq -o APT::Sandbox::User="$(id -un)" download "libc++-$1-dev" && dpkg -x "libc++-$1-dev"_*.deb .) >&2
    fi
    echo "$headers"
}

compile_rules() {
    local headers
    headers=$(headers_of "$1")
    clang++-22 -std=c++20 -fsyntax-only -w -nostdinc++ -isystem "$headers" "$rules" 2>&1
}

# Unity 2022.3's Android and WebGL compilers must give one message, and Unity 6's oldest none.
for version in 13 14; do
    errors=$(compile_rules $version | grep 'error:' || true)
    if [[ $errors != *"need Unity 6"* || $errors == *$'\n'* ]]; then
        printf 'With libc++ %s, the rules must be refused with one message, not:\n%s\n' $version "$errors" >&2
        exit 1
    fi
done
compile_rules 15

# Xcode 16's. Each batch of the product, with the flags of the real build less GCC's own.
headers=$(headers_of 19)
sed -nE 's/^ *"command": "[^ ]+ (.*) -o (core|editor)[^ ]+ -c ([^ ]+)",?$/\1 \3/p' compile_commands.json |
    grep -Ev '(/pch_[^ ]*|plugin[^ ]*|qrc_[^ ]*|_resources_[^ ]*|mocs_compilation[^ ]*)$' |
    sed -E 's/ (-fpch-preprocess|-Winvalid-pch|-Werror|--param=[^ ]+)//g; s/\\(.)/\1/g' |
    xargs -L 1 -P "$(nproc)" clang++-22 -fsyntax-only -w -fexperimental-library -nostdinc++ -isystem "$headers"
echo "The product compiles with libc++ 19."
