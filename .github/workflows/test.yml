name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  # The tests of `mvn verify`, against the images that the Compose files name.
  containers:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: {distribution: temurin, java-version: "21", cache: maven}
      - run: mvn --batch-mode --no-transfer-progress verify -Dtestcontainers

  everything:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    container:
      image: debian:12
      # debootstrap and bubblewrap mount file systems.
      options: --init --privileged
    steps:
      - run: apt-get update -qq && apt-get install -y -qq git curl bzip2 openjdk-17-jdk-headless maven
      - uses: actions/checkout@v5
        with: {fetch-depth: 0}
      - uses: mamba-org/setup-micromamba@v2
        with: {micromamba-binary-path: /usr/local/bin/micromamba, init-shell: none}
      - run: git config --global safe.directory '*'
      # The public test data is not in the repository.
      - run: .ci/run
        env: {WAYMARK_SKIPPED_TAGS: data}
