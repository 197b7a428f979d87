# shellcheck shell=bash
# What the scripts share. They source this file.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_folder=$root/build
cores=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}
# So ccache knows the same objects when another copy of the sources asks for them.
export CCACHE_BASEDIR=$root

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

# Prints the folder that holds a tool from conda-forge, and installs it there first if need be. $1 names the
# folder, $2 is the tool's name and $3 its size, for messages; the other arguments are the packages.
conda_folder() {
    local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/omegaboard/$1 tool=$2 size=$3
    shift 3
    # micromamba writes this file when it has finished.
    if [ ! -s "$prefix/conda-meta/history" ]; then
        if ! command -v micromamba >/dev/null; then
            echo "Install $tool (on conda-forge: $*); or install micromamba, and this will." >&2
            exit 2
        fi
        echo "Installing $tool from conda-forge into $prefix (about $size)" >&2
        micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 || exit 2
    fi
    echo "$prefix"
}

# Prints the name of a Python that has what the package's build, tests and lint need.
choose_python() {
    local prefix
    if python3 -c 'import build, ipykernel, mypy, nanobind, nbclient, pip, pytest, ruff, scikit_build_core, sympy' 2>/dev/null; then
        command -v python3
    else
        prefix=$(conda_folder python "Python with these packages" "600 MB" python=3.12 python-build ipykernel mypy \
            nanobind nbclient pip pytest ruff scikit-build-core sympy) || exit 2
        echo "$prefix/bin/python"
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
    # Changing this setting compiles everything again, so no script does, and the build folder remembers it.
    cmake -S "$root" -B "$build_folder" --log-level=WARNING ${OMEGABOARD_WERROR:+"-DOMEGABOARD_WERROR=$OMEGABOARD_WERROR"} \
        ${generator[@]+"${generator[@]}"} "$@" >&2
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

# Prints the name of the first of these versions of a tool that is there, or that apt-get can install.
choose_tool() {
    local tool=$1 version
    shift
    for version in "$@"; do
        if ! command -v "$tool-$version" >/dev/null && has_apt; then
            update_package_lists >&2
            if apt-get --simulate install "$tool-$version" >/dev/null 2>&1; then
                install_missing "$tool-$version" >&2
            fi
        fi
        if command -v "$tool-$version" >/dev/null; then
            echo "$tool-$version"
            return
        fi
    done
    if ! [[ $("$tool" --version 2>/dev/null) =~ version\ ([0-9]+) && ${BASH_REMATCH[1]} -ge 16 ]]; then
        echo "Install $tool, version 16 or newer." >&2
        exit 2
    fi
    echo "$tool"
}

# Configures build/$1 for Clang and its sanitizers, with the compiler's flags $2 and the other arguments.
configure_clang() {
    local compiler flags=$2
    build_folder=$root/build/$1
    shift 2
    compiler=$(choose_tool clang 16 17 18 19 20 21 22)
    # llvm has the program that gives names to the lines of a report.
    [[ $compiler != clang-* ]] || install_missing "libclang-rt-${compiler#clang-}-dev" "llvm-${compiler#clang-}"
    configure 'build|test' -DCMAKE_CXX_COMPILER="${compiler/clang/clang++}" -DCMAKE_BUILD_TYPE=Checked \
        -DCMAKE_CXX_FLAGS="$flags" -DOMEGABOARD_TESTS=ON -DOMEGABOARD_WERROR=ON "$@"
}

# Prepares this shell to run programs under the sanitizers.
prepare_sanitizers() {
    export LSAN_OPTIONS=suppressions=$root/scripts/leaks.txt:print_suppressions=0
    export UBSAN_OPTIONS=print_stacktrace=1 TSAN_OPTIONS=halt_on_error=1
    # The limits on nesting suit a stack of 8 MB, and ASan makes each frame several times as large.
    ulimit -s 131072
}

# The fuzzer and the tests under ASan and UBSan share one build.
configure_fuzz() {
    local sanitizers='-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS'
    configure_clang fuzz "-O1 -gline-tables-only $sanitizers -fsanitize=fuzzer-no-link" -DOMEGABOARD_FUZZER=ON
}

# Runs the program of examples/library, which was built in the folder $1.
try_countdown() {
    local printed
    printed=$(cd "$1" && ./countdown)
    [ "$printed" = $'w*3\nw*2 + 10' ] || { echo "countdown printed: $printed" >&2; exit 1; }
    grep -q '<svg' "$1/game.svg"
}
