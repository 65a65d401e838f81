name: Android

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  apk:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: astral-sh/setup-uv@v10.0.1
      - name: Check the tag
        # Android's version code is made from the project's version, and has to rise with each release.
        if: github.ref_type == 'tag'
        run: |
          version=$(uv version --short)
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but pyproject.toml has version $version."
            exit 1
          fi
      - name: Unpack the signing key
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          if [ -z "$KEYSTORE" ] || [ -z "$PASSWORD" ]; then
            echo "::error::The signing key's secrets are not set. See docs/android.md."
            exit 1
          fi
          base64 --decode <<<"$KEYSTORE" >"$RUNNER_TEMP/bluffbox.p12"
          # A wrong password shows now, and not at the end of the build.
          keytool -list -keystore "$RUNNER_TEMP/bluffbox.p12" -storepass:env PASSWORD -alias bluffbox
      - name: Install buildozer and what it compiles with
        run: |
          sudo apt-get update
          sudo apt-get install -y autoconf automake autopoint cmake gettext libffi-dev libltdl-dev \
            libncurses-dev libssl-dev libtool pkg-config unzip zip zlib1g-dev
          python -m venv "$RUNNER_TEMP/buildozer"
          "$RUNNER_TEMP/buildozer/bin/pip" install buildozer==1.6.0 cython==0.29.34 setuptools
      - name: Stage the app
        run: uv run --no-dev python android/stage.py
      - name: Build the APK
        working-directory: build/android
        env:
          P4A_RELEASE_KEYSTORE: ${{ runner.temp }}/bluffbox.p12
          P4A_RELEASE_KEYSTORE_PASSWD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          P4A_RELEASE_KEYALIAS: bluffbox
          P4A_RELEASE_KEYALIAS_PASSWD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          # shellcheck disable=SC1091
          source "$RUNNER_TEMP/buildozer/bin/activate"
          buildozer android release
      - uses: actions/upload-artifact@v7
        with:
          name: bluffbox-apk
          # An unsigned one would end in -release-unsigned.apk.
          path: build/android/bin/*-release.apk
          if-no-files-found: error

  # A job of its own, so that nothing which the build downloads may write to the repository.
  release:
    if: github.ref_type == 'tag'
    needs: apk
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: bluffbox-apk
      - name: Attach the APK to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" ./*.apk --clobber
