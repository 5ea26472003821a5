# Sourced by the other scripts. `prepare EXTRAS` makes .venv, installs mnnrt there with those
# extras at the locked versions, makes sure that there is a GPU driver,
# and puts .venv first on PATH.

prepare() {
    cd "$(dirname "${BASH_SOURCE[0]}")/.."
    if [ ! -d .venv ]; then
        echo "Making a Python environment in .venv" >&2
        "${PYTHON:-python3}" -m venv .venv
    fi
    PATH="$PWD/.venv/bin:$PWD/.venv/Scripts:$PATH"
    if ! cat pyproject.toml requirements.lock | cmp -s - ".venv/installed-$1"; then
        echo "Installing mnnrt[$1]" >&2
        python -m pip install -qq --disable-pip-version-check \
            --constraint requirements.lock --editable ".[$1]"
        cat pyproject.toml requirements.lock >".venv/installed-$1"
    fi
    if command -v apt-get >/dev/null && ! python -c 'import mnnrt; exit(not mnnrt.devices())'; then
        install_debian_packages "No Vulkan driver was found" mesa-vulkan-drivers libvulkan1
    fi
}

# install_debian_packages REASON PACKAGE...
install_debian_packages() {
    echo "$1, so installing with apt-get: ${*:2}" >&2
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    [ "$(id -u)" = 0 ] || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${@:2}" >/dev/null
}

# The MSL tests compile the variants as C++.
ensure_clang() {
    command -v apt-get >/dev/null || return 0
    python -c 'from tests.msl.run_msl import find_clang; exit(not find_clang())' && return
    local package=clang
    # On these releases plain `clang` is 14, which has no float16.
    if grep -qE '_CODENAME=(bookworm|jammy)' /etc/os-release; then package=clang-15; fi
    install_debian_packages "No clang++ 15 or newer was found" "$package"
}

ensure_msl_translators() {
    command -v apt-get >/dev/null || return 0
    local packages=(gfxreconstruct mesa-vulkan-drivers spirv-cross) installed
    installed=$(dpkg-query --show --showformat '${Package} ${Status}\n')
    for package in "${packages[@]}"; do
        if ! grep -q "^$package .* installed$" <<<"$installed"; then
            install_debian_packages "$package was not found" "${packages[@]}"
            return
        fi
    done
}

# Debian 12 has no actionlint. It checks the shell in a workflow only if it finds shellcheck.
ensure_actionlint() {
    PATH="$PATH:$PWD/.venv/actionlint/bin"
    command -v actionlint >/dev/null && return
    if ! command -v micromamba >/dev/null; then
        echo "Install actionlint, or micromamba, with which this script can install it" >&2
        return 1
    fi
    echo "No actionlint was found, so installing it from conda-forge into .venv/actionlint" >&2
    micromamba create --yes --quiet --prefix "$PWD/.venv/actionlint" --channel conda-forge \
        actionlint shellcheck
}
