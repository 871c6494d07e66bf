name: Test and build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu on offer, since a Linux bundle needs a C library at least as new as its builder's.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: |
          .ci/run
          sudo apt-get install -y libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-render-util0 \
            libxcb-shape0 libxcb-xkb1 libxkbcommon-x11-0
      - if: runner.os != 'Linux'
        run: python run.py test
      - run: python packaging/build.py
      - name: Run the demo from the bundle
        shell: bash
        run: dist/Annotator/annotator${{ runner.os == 'Windows' && '-cli' || '' }} demo --terminal
      - name: Keep permissions and links
        shell: bash
        run: tar -czf Annotator.tar.gz -C dist ${{ runner.os == 'macOS' && 'Annotator.app -C Annotator THIRD-PARTY-NOTICES.txt' || 'Annotator' }}
      - uses: actions/upload-artifact@v4
        with:
          name: Annotator-${{ runner.os }}
          path: Annotator.tar.gz
