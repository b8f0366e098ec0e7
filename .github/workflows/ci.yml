name: CI
on: [push, pull_request]
permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v6
      - run: bash .ci/run
      - run: git config --global --add safe.directory "$PWD" && scripts/package
      - uses: actions/upload-artifact@v6
        with:
          name: linux
          path: |
            build/package/*.deb
            build/package/*.tar.xz
