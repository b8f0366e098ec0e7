name: Windows and macOS
on: [push, pull_request]
permissions:
  contents: read
defaults:
  run:
    shell: bash

jobs:
  windows:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/memory-game-windows/libraries/prefix
            ~/.cache/memory-game-windows/libraries/build/*/done
          key: windows-${{ hashFiles('scripts/windows/libraries') }}-${{ github.run_id }}
          restore-keys: windows-
      - run: scripts/check-windows # which calls scripts/package-windows
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: build/package/memory-game-*-windows*

  # For Apple's own processors alone, as this runner and its libraries are.
  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v6
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.*
          modules: qtimageformats qtmultimedia qtspeech
      - name: Build
        run: |
          brew install googletest ninja pkgconf libzip zstd
          cmake -S . -B build -G Ninja -DCMAKE_OSX_ARCHITECTURES=arm64 -DCMAKE_OSX_DEPLOYMENT_TARGET=15.0 # as Homebrew's libraries
          cmake --build build
      - name: Test
        run: ctest --test-dir build --output-on-failure --no-tests=error
      - name: Package
        run: |
          mkdir -p build/memory-game.app/Contents/PlugIns
          cp -R build/plugins/memory-game build/memory-game.app/Contents/PlugIns/
          mkdir build/memory-game.app/Contents/translations
          cp "$QT_ROOT_DIR"/translations/qtbase_{de,es,fr,pt_BR,uk,ar,zh_CN}.qm build/memory-game.app/Contents/translations/
          plugins=(build/memory-game.app/Contents/PlugIns/memory-game/*.so)
          macdeployqt build/memory-game.app -codesign=- -dmg "${plugins[@]/#/-executable=}"
      - uses: actions/upload-artifact@v6
        with:
          name: macos-15-apple-silicon
          path: build/memory-game.dmg
