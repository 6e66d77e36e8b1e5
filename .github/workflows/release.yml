# This workflow has never been run: see docs/development.md.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # The page's WebAssembly and the font, which the other systems take from Debian.
  parts:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: ./dev parts
      - uses: actions/upload-artifact@v4
        with:
          name: parts
          path: |
            build/page/playable.wasm
            build/fonts
          if-no-files-found: error

  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: ./dev package
      - name: Try the package
        run: |
          apt-get install -y ./build/stackwright_*.deb
          STUDIO=stackwright xvfb-run --auto-servernum packaging/try-package.sh stackwright-cli
      - uses: actions/upload-artifact@v4
        with: { name: screenshot-linux, path: screenshot.png }
      - uses: actions/upload-artifact@v4
        with: { name: installer-linux, path: build/stackwright_*.deb, if-no-files-found: error }

  windows:
    needs: parts
    runs-on: windows-2022
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { name: parts, path: build-parts }
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          # The runner's own npm installs esbuild.
          path-type: inherit
          pacboy: >-
            gcc:p cmake:p ninja:p nsis:p qt6-base:p qt6-declarative:p qt6-multimedia:p qt6-multimedia-wmf:p qt6-quick3d:p
            qt6-shadertools:p qt6-svg:p assimp:p cli11:p eigen3:p fmt:p minizip:p nlohmann-json:p qrencode:p rapidjson:p
            spdlog:p tbb:p yaml-cpp:p zlib:p
      - name: Build the installer
        run: |
          npm install --global esbuild
          cmake -S . -B build -G Ninja -DSTACKWRIGHT_TESTS=OFF \
            -DSTACKWRIGHT_WASM="$PWD/build-parts/page/playable.wasm" -DSTACKWRIGHT_FONTS="$PWD/build-parts/fonts"
          cmake --build build --target package
      - name: Try the installer
        env:
          MSYS2_ARG_CONV_EXCL: /S;/D=
        run: |
          build/stackwright-*.exe /S '/D=C:\Stackwright'
          # Without MSYS2's libraries, as on a designer's machine.
          PATH=/usr/bin:/c/Windows/System32 STUDIO=/c/Stackwright/bin/stackwright.exe \
            packaging/try-package.sh /c/Stackwright/bin/stackwright-cli.exe
      - uses: actions/upload-artifact@v4
        with: { name: screenshot-windows, path: screenshot.png }
      - uses: actions/upload-artifact@v4
        with: { name: installer-windows, path: build/stackwright-*.exe, if-no-files-found: error }

  macos:
    needs: parts
    runs-on: macos-15
    env:
      # For vcpkg's libraries; CMakeLists.txt has the same.
      MACOSX_DEPLOYMENT_TARGET: "13.3"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { name: parts, path: build-parts }
      - uses: jurplel/install-qt-action@v4
        with: { version: 6.8.3, modules: qtquick3d qtshadertools qtmultimedia qtquicktimeline }
      - uses: actions/checkout@v4
        with: { repository: microsoft/vcpkg, path: build-vcpkg }
      - name: Install the libraries
        run: |
          npm install --global esbuild
          build-vcpkg/bootstrap-vcpkg.sh -disableMetrics
          build-vcpkg/vcpkg install assimp cli11 eigen3 fmt libqrencode minizip nlohmann-json rapidjson spdlog tbb yaml-cpp zlib
      - name: Build the disk image
        run: |
          cmake -S . -B build -DSTACKWRIGHT_TESTS=OFF --toolchain "$PWD/build-vcpkg/scripts/buildsystems/vcpkg.cmake" \
            -DSTACKWRIGHT_WASM="$PWD/build-parts/page/playable.wasm" -DSTACKWRIGHT_FONTS="$PWD/build-parts/fonts"
          cmake --build build --parallel 3 --target package
      - name: Try the disk image
        run: |
          hdiutil attach build/stackwright-*.dmg -mountpoint build/image <<<Y
          codesign --verify --deep --strict build/image/stackwright.app
          programs=build/image/stackwright.app/Contents/MacOS
          unset QT_PLUGIN_PATH QML2_IMPORT_PATH
          STUDIO=$programs/stackwright packaging/try-package.sh $programs/stackwright-cli
      - uses: actions/upload-artifact@v4
        with: { name: screenshot-macos, path: screenshot.png }
      - uses: actions/upload-artifact@v4
        with: { name: installer-macos, path: build/stackwright-*.dmg, if-no-files-found: error }

  publish:
    # With whichever installers were built and passed.
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { pattern: installer-*, merge-multiple: true }
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft ./*
        env:
          GH_TOKEN: ${{ github.token }}
