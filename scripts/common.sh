# shellcheck shell=bash
# What scripts/run, scripts/test and scripts/lint share. They source this file.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_folder=$root/build
cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)

# Prints the Debian packages in scripts/packages.txt whose purpose matches the pattern $1.
packages_for() {
    awk -v purpose="^($1)\$" '$1 !~ /^#/ && $2 ~ purpose { print $1 }' "$root/scripts/packages.txt"
}

has_apt() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# Runs apt-get as root, or through sudo.
apt_get() {
    local call=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300 "$@")
    if [ "$(id -u)" = 0 ]; then
        "${call[@]}" >&2
    elif command -v sudo >/dev/null; then
        sudo "${call[@]}" >&2
    else
        echo "That needs root, and there is no sudo. Install them as root, then run this again." >&2
        exit 2
    fi
}

update_package_lists() {
    # One broken source should not stop us: if the packages cannot be had, the install says so.
    [ -n "${lists_updated:-}" ] || apt_get update || true
    lists_updated=yes
}

# Installs those of the named Debian packages that are missing, saying so first.
install_missing() {
    if ! has_apt; then
        echo "This is not Debian or Ubuntu, so nothing is installed for you." >&2
        echo "You need your system's equivalents of: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        if [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) != *"ok installed"* ]]; then
            missing+=("$package")
        fi
    done
    if [ ${#missing[@]} -gt 0 ]; then
        echo "Installing with apt-get: ${missing[*]}" >&2
        update_package_lists
        apt_get install -y --no-install-recommends "${missing[@]}"
    fi
}

# Installs what the purposes that match $1 need, and configures $build_folder with the other arguments.
configure() {
    local packages generator=()
    read -r -d '' -a packages < <(packages_for "$1") || true
    shift
    install_missing "${packages[@]}"
    if [ ! -f "$build_folder/CMakeCache.txt" ] && command -v ninja >/dev/null; then
        generator=(-G Ninja)
    fi
    cmake -S "$root" -B "$build_folder" --log-level=WARNING ${generator[@]+"${generator[@]}"} "$@" >&2
}

build() {
    cmake --build "$build_folder" --parallel "$cores" "$@" >&2
}

# Installs those of the named browser packages whose programs are missing, and then what package-lock.json
# lists. Node.js from elsewhere brings its own npm, with which Debian's would conflict.
prepare_node() {
    local package missing=()
    for package in "$@"; do
        command -v "${package/nodejs/node}" >/dev/null || missing+=("$package")
    done
    [ ${#missing[@]} -eq 0 ] || install_missing "${missing[@]}"
    if [ ! "$root/node_modules/.package-lock.json" -nt "$root/package-lock.json" ]; then
        (cd "$root" && npm ci --ignore-scripts --no-audit --no-fund >&2)
    fi
}
