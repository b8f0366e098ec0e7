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
      - uses: actions/checkout@v6
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.*
          modules: qtimageformats qtmultimedia qtspeech
      - name: Build
        run: |
          vcpkg install --triplet x64-windows gtest libzip zstd pkgconf
          cmake -S . -B build -DCMAKE_TOOLCHAIN_FILE="$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake" \
            -DPKG_CONFIG_EXECUTABLE="$VCPKG_INSTALLATION_ROOT/installed/x64-windows/tools/pkgconf/pkgconf.exe"
          cmake --build build --config Release --parallel
      - name: Test
        env:
          QT_QPA_FONTDIR: C:\Windows\Fonts
        run: ctest --test-dir build -C Release --output-on-failure --no-tests=error
      - name: Package
        run: |
          cmake --install build --config Release --prefix memory-game
          windeployqt --release --translations de,es,fr,pt_BR,uk,ar,zh_CN --no-compiler-runtime -svg memory-game/memory-game.exe \
            memory-game/plugins/memory-game/*.dll
          cp "$VCPKG_INSTALLATION_ROOT"/installed/x64-windows/bin/{zip,zlib1,bz2,zstd}.dll memory-game/
          for file in memory-game/translations/qt_*.qm; do mv "$file" "${file/qt_/qtbase_}"; done
          7z a memory-game-windows.zip memory-game
      - uses: actions/upload-artifact@v6
        with:
          name: windows
          path: memory-game-windows.zip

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
          cmake -S . -B build -G Ninja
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
          name: macos
          path: build/memory-game.dmg
