name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  version:
    runs-on: ubuntu-24.04
    outputs:
      number: ${{ steps.compare.outputs.number }}
    steps:
      - uses: actions/checkout@v5
      - name: The tag, the build and the chart name one version
        id: compare
        run: |
          number=${GITHUB_REF_NAME#v}
          grep -qx "  <version>$number</version>" pom.xml
          grep -qx "appVersion: $number" deploy/helm/waymark/Chart.yaml
          echo "number=$number" >>"$GITHUB_OUTPUT"

  # A tarball holds PostgreSQL and Redis, so each processor packs its own.
  tarballs:
    needs: [test, version]
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: {distribution: temurin, java-version: "21", cache: maven}
      - run: ./waymark release
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: target/*.tar.gz

  publish:
    needs: [tarballs, version]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    env:
      VERSION: ${{ needs.version.outputs.number }}
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with: {distribution: temurin, java-version: "21", cache: maven}
      - uses: azure/setup-helm@v4
      - uses: actions/download-artifact@v5
        with: {path: files, merge-multiple: true}
      - name: Build, and list what is in it
        run: |
          mvn --batch-mode --no-transfer-progress -DskipTests package cyclonedx:makeAggregateBom
          cp target/bom.json "files/waymark-$VERSION.cdx.json"
      - name: Push the images and the chart
        run: |
          repository=ghcr.io/${GITHUB_REPOSITORY,,}
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          helm registry login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$GH_TOKEN"
          platforms=-Djib.from.platforms=linux/amd64,linux/arm64
          deploy/images/build push "$repository" "$VERSION" "$platforms"
          deploy/images/build --server push "$repository" "$VERSION" "$platforms"
          helm package deploy/helm/waymark --destination files
          helm push "files/waymark-$VERSION.tgz" "oci://$repository/charts"
      - name: Make the release
        run: |
          (cd files && sha256sum -- * >../SHA256SUMS)
          gh release create "$GITHUB_REF_NAME" files/* SHA256SUMS --verify-tag --title "Waymark $VERSION" --notes "To upgrade, see docs/upgrade.md."
