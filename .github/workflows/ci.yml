name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

env:
  PYTHON: python

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
      # .ci/run installs actionlint with it.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Allow the network namespace in which Ray is tested
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run

  # It skips the tests that need onnxruntime, MNN or Ray, which have no builds for it.
  newest-python:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.15"
      - run: scripts/demo
      - run: scripts/test

  macos:
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
      - run: scripts/test
      - name: Compile the MSL variants with Apple's compiler
        if: ${{ !cancelled() }}
        run: |
          for variant in kernels/msl/*.metal; do
            echo "$variant"
            xcrun -sdk macosx metal -c "$variant" -o "$RUNNER_TEMP/variant.air"
          done

  windows:
    runs-on: windows-2025
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Install a software Vulkan driver
        shell: pwsh
        run: |
          $prefix = "$env:RUNNER_TEMP\vulkan"
          micromamba create --yes --prefix $prefix --channel conda-forge mesa-lavapipe libvulkan-loader
          Add-Content $env:GITHUB_PATH "$prefix\Library\bin"

          # A manifest of our own names the driver by its full path, wherever it was built.
          $driver = (Get-Item "$prefix\Library\bin\vulkan_lvp.dll").FullName
          $manifest = "$prefix\lavapipe.json"
          @{ file_format_version = "1.0.0"; ICD = @{ library_path = $driver; api_version = "1.3.0" } } |
            ConvertTo-Json | Set-Content $manifest
          # Jobs run as administrator, and then the loader ignores VK_DRIVER_FILES.
          reg add HKLM\SOFTWARE\Khronos\Vulkan\Drivers /v $manifest /t REG_DWORD /d 0 /f
      - run: scripts/test
