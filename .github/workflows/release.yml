name: release
on:
  push:
    tags: ["v*"]
permissions:
  contents: write
jobs:
  release:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates gh git make
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
      - run: make -j"$(nproc)" deps release
      - uses: ./
        with:
          program: build/release/devinfo-linux-x86_64
          expression: works.kernel
      - run: release/publish build/release "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
