name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test-and-build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A build needs its builder's glibc, so Linux builds in the oldest Debian that will do.
          - { system: linux, os: ubuntu-latest, container: "python:3.11-bookworm" }
          - { system: windows, os: windows-latest }
          - { system: macos-arm64, os: macos-latest }
          - { system: macos-x86_64, os: macos-15-intel }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - name: Name this repository as the homepage
        if: runner.os == 'Linux'
        run: |
          page=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY
          sed -i "s|\(<url type=\"homepage\">\)[^<]*|\1$page|" resources/desktop/metainfo.xml
      - name: Check, test and build
        if: runner.os == 'Linux'
        run: |
          git config --global --add safe.directory '*' # the container's user does not own it
          bash .ci/run
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: packaging/constraints.txt
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --no-progress --yes
      - name: Test and build
        if: runner.os != 'Linux'
        run: |
          python packaging/run.py test
          python packaging/run.py build
          python packaging/run.py build --onefile
          python packaging/run.py test --dist=loadfile tests/packaging/proof_{install,bundle}.py
      - name: Name the single file
        env:
          NAME: yatzy-onefile-${{ matrix.system }}
        run: |
          if [ "$RUNNER_OS" = Windows ]; then
            mv dist/onefile/yatzy.exe "dist/$NAME.exe"
          else
            tar -cf "dist/$NAME.tar" -C dist/onefile yatzy # an artifact would lose the run bit
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: yatzy-${{ matrix.system }}
          if-no-files-found: error
          compression-level: 0
          path: |
            dist/*.exe
            dist/*.zip
            dist/*.tar
            dist/*.tar.xz
            dist/*.deb

  draft-release:
    if: github.ref_type == 'tag'
    needs: test-and-build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          path: checkout
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      # Whoever ships Qt must keep its source available. A link to Qt's servers is not enough.
      - name: Fetch the sources of the Qt and PySide that the downloads contain
        run: |
          qt=$(sed -n 's/^PySide6_Essentials==//p' checkout/packaging/constraints.txt)
          from=https://download.qt.io/official_releases
          for module in qtbase qtsvg qttranslations qtwayland; do
            curl -fsSLO "$from/qt/${qt%.*}/$qt/submodules/$module-everywhere-src-$qt.tar.xz"
          done
          curl -fsSLO "$from/QtForPython/pyside6/PySide6-$qt-src/pyside-setup-everywhere-src-$qt.tar.xz"
      - name: Draft a release with the downloads and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          version=${GITHUB_REF_NAME#v}
          if [ ! -e "yatzy-$version-setup.exe" ]; then
            echo "The tag $GITHUB_REF_NAME is not the version in yatzy/__init__.py." >&2
            exit 1
          fi
          sha256sum yatzy* ./*-src-*.tar.xz > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes \
            --title "Yatzy $version" yatzy* ./*-src-*.tar.xz SHA256SUMS
