name: Windows and macOS
on: [push, pull_request]
permissions:
  contents: read
defaults:
  run:
    shell: bash

jobs:
  windows:
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.*
          modules: qtimageformats
      - name: Build
        run: |
          vcpkg install gtest:x64-windows
          cmake -S . -B build -DCMAKE_TOOLCHAIN_FILE="$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake"
          cmake --build build --config Release --parallel
      - name: Test
        env:
          QT_QPA_FONTDIR: C:\Windows\Fonts
        run: ctest --test-dir build -C Release --output-on-failure --no-tests=error
      - name: Package
        run: |
          cmake --install build --config Release --prefix memory-game
          windeployqt --release --no-translations --no-compiler-runtime -svg memory-game/memory-game.exe \
            memory-game/plugins/memory-game/*.dll
          7z a memory-game-windows.zip memory-game
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: memory-game-windows.zip

  macos:
    runs-on: macos-14
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.*
          modules: qtimageformats
      - name: Build
        run: |
          brew install googletest ninja
          cmake -S . -B build -G Ninja
          cmake --build build
      - name: Test
        run: ctest --test-dir build --output-on-failure --no-tests=error
      - name: Package
        run: |
          mkdir -p build/memory-game.app/Contents/PlugIns
          cp -R build/plugins/memory-game build/memory-game.app/Contents/PlugIns/
          macdeployqt build/memory-game.app -codesign=- -dmg \
            -executable=build/memory-game.app/Contents/PlugIns/memory-game/giphy.so
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/memory-game.dmg
