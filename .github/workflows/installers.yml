name: Installers

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            targets: --target deb --target AppImage --target tar.gz
          - os: windows-2025
            targets: --target nsis
          - os: macos-15
            targets: --target dmg
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      # Bash on every system: PowerShell would swallow npm's `--`.
      - run: npm run dist -- ${{ matrix.targets }}
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: ventana-${{ matrix.os }}
          path: release/ventana-*
          if-no-files-found: error
