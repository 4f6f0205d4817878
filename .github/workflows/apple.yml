# Builds what Linux cannot: the apps with Apple's frameworks, and `genki` for a Mac.
name: Apple

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  apps:
    name: ${{ matrix.scheme }}
    # Package.swift needs Swift 6.3, which came with Xcode 26.4.
    runs-on: macos-26
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        # Devices and not simulators, since only a real Watch has an Int of 32 bits.
        include:
          - scheme: GenkiPhone
            platform: iOS
          - scheme: GenkiWatch
            platform: watchOS
    steps:
      - uses: actions/checkout@v5
      - name: Build without signing
        run: >-
          xcodebuild build
          -project Apps/Genki.xcodeproj
          -scheme ${{ matrix.scheme }}
          -destination generic/platform=${{ matrix.platform }}
          CODE_SIGNING_ALLOWED=NO

  genki:
    runs-on: macos-26
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - name: Install the libraries
        run: brew install pkgconf icu4c isa-l libmicrohttpd libsodium libzip qrencode
      # Homebrew keeps ICU's headers out of the compiler's way.
      - name: Build
        run: swift build --product genki -Xcc -I"$(brew --prefix icu4c)/include"
      - name: Make a store and read it
        env:
          GENKI_DATA: ${{ runner.temp }}/genki
        run: |
          .build/debug/genki demo
          .build/debug/genki
