# This workflow has never been run: see docs/development.md.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: ./dev package
      - uses: actions/upload-artifact@v4
        with: { name: installer-linux, path: build/stackwright_*.deb, if-no-files-found: error }
      # The other systems take the page's WebAssembly from here.
      - uses: actions/upload-artifact@v4
        with: { name: wasm, path: build/page/playable.wasm, if-no-files-found: error }

  desktop:
    needs: linux
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-2022, triplet: x64-windows, suffix: exe }
          - { os: macos-15, triplet: arm64-osx, suffix: dmg }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { name: wasm, path: build-wasm }
      - uses: jurplel/install-qt-action@v4
        with: { version: 6.8.3, modules: qtquick3d qtshadertools qtmultimedia qtquicktimeline }
      - uses: actions/checkout@v4
        with: { repository: microsoft/vcpkg, path: build-vcpkg }
      - name: Install the libraries
        run: |
          npm install --global esbuild
          build-vcpkg/bootstrap-vcpkg.sh -disableMetrics
          build-vcpkg/vcpkg install --triplet ${{ matrix.triplet }} \
            assimp cli11 eigen3 fmt libqrencode minizip nlohmann-json rapidjson spdlog tbb yaml-cpp zlib
      - name: Build the installer
        run: |
          cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DSTACKWRIGHT_TESTS=OFF \
            -DSTACKWRIGHT_WASM="$PWD/build-wasm/playable.wasm" \
            -DCMAKE_TOOLCHAIN_FILE="$PWD/build-vcpkg/scripts/buildsystems/vcpkg.cmake" \
            -DVCPKG_TARGET_TRIPLET=${{ matrix.triplet }} -DX_VCPKG_APPLOCAL_DEPS_INSTALL=ON
          cmake --build build --config Release --parallel
          cmake --build build --config Release --target package
      - uses: actions/upload-artifact@v4
        with:
          name: installer-${{ matrix.triplet }}
          path: build/stackwright-*.${{ matrix.suffix }}
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: desktop
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { pattern: installer-*, merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft ./*
        env:
          GH_TOKEN: ${{ github.token }}
