name: Test and build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test-and-build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu that Qt's wheels run on, since a build needs its builder's glibc.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: packaging/constraints.txt
      - name: Check, test and build
        if: runner.os == 'Linux'
        run: bash .ci/run
      - name: Test and build
        if: runner.os != 'Linux'
        run: |
          python packaging/run.py test
          python packaging/run.py build
          python packaging/run.py build --onefile
          python packaging/run.py test --dist=loadfile tests/packaging/proof_{install,bundle}.py
      - uses: actions/upload-artifact@v4
        with:
          name: yatzy-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.tar.gz
            dist/*.zip
            dist/*.deb
            dist/onefile/*
