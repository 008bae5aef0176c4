name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  test:
    name: PHP ${{ matrix.php }}, ${{ matrix.driver }}, ${{ matrix.flavour }} build
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        php: ['8.3', '8.4', '8.5']
        driver: [GEPOLL, GStream, GEV, GEVENT]
        flavour: [default]
        include:
          - {php: '8.4', driver: GEPOLL, flavour: minimal}
          - {php: '8.4', driver: GEPOLL, flavour: asan}
    steps:
      - uses: actions/checkout@v4
      - uses: shivammathur/setup-php@v2
        with:
          php-version: ${{ matrix.php }}
          extensions: opcache, pcntl, posix, sockets
          coverage: none
      - run: scripts/test
        env:
          GASYNC_DRIVER: ${{ matrix.driver }}
          GASYNC_FLAVOUR: ${{ matrix.flavour }}

  lint:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: shivammathur/setup-php@v2
        with:
          php-version: '8.4'
          coverage: none
      - uses: mamba-org/setup-micromamba@v2
      - run: scripts/lint
        shell: bash -el {0}
