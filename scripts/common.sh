# shellcheck shell=bash
# What the scripts share: the project's root, installing what is missing, and building.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Debian and Ubuntu packages. Of "a|b", the first that the system offers is taken.
build_packages=(g++ cmake ninja-build qt6-base-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools libgl-dev
    qt6-qpa-plugins shared-mime-info qt6-image-formats-plugins 'qt6-svg-plugins|libqt6svg6' fonts-noto-color-emoji fonts-dejavu-core
    pkgconf libboost-dev libqrcodegencpp-dev libzip-dev libzstd-dev libqt6sql6-sqlite libheif-dev qt6-multimedia-dev gstreamer1.0-plugins-base
    gstreamer1.0-plugins-good gstreamer1.0-libav qt6-speech-dev qt6-declarative-dev qt6-speech-speechd-plugin
    speech-dispatcher speech-dispatcher-espeak-ng qt6-translations-l10n qt6-wayland fonts-wqy-microhei)
desktop_packages=(xvfb openbox xdotool x11-xkb-utils dbus at-spi2-core python3-pyatspi orca imagemagick fontconfig procps
    poppler-utils zstd pulseaudio pulseaudio-utils python3-numpy sway wtype chromium iproute2 zbar-tools
    python3-websocket)
# shellcheck disable=SC2034 # used by the scripts that read this file
test_packages=("${build_packages[@]}" "${desktop_packages[@]}" ccache libgtest-dev libgmock-dev)
# shellcheck disable=SC2034
lint_packages=(clang-19 clang-format-19 clang-tidy-19 shellcheck flake8 mypy g++-mingw-w64-x86-64-posix)
# shellcheck disable=SC2034
fuzz_packages=(clang-19 libclang-rt-19-dev llvm-19)

export CCACHE_BASEDIR=$root # so that build folders with the same options share their objects

is_debian() {
    command -v dpkg-query >/dev/null && command -v apt-get >/dev/null
}

as_root() {
    if [[ $(id -u) -eq 0 ]]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        echo "There is no sudo here. Ask an administrator to install those packages." >&2
        return 1
    fi
}

missing_packages() {
    local package
    for package in "$@"; do
        if [[ $package == *'|'* ]]; then
            if apt-cache show "${package%|*}" >/dev/null 2>&1; then package=${package%|*}; else package=${package#*|}; fi
        fi
        [[ $(dpkg-query -W -f '${db:Status-Status} ' "$package" 2>/dev/null) == installed* ]] || echo "$package"
    done
}

qt_on_offer() {
    LC_ALL=C apt-cache policy qt6-base-dev | sed -n 's/^ *Candidate: \([0-9][0-9.]*\).*/\1/p'
}

# Ends the script unless this version is new enough.
require_qt() {
    dpkg --compare-versions "$1" ge 6.4 && return
    echo "Memory Game needs Qt 6.4 or later, and this system offers ${1:+Qt }${1:-no Qt 6}. Nothing has been installed." >&2
    echo "It is known to build on Debian 12 and 13." >&2
    exit 1
}

# Installs those of the packages that are missing. With none missing, it uses no network.
install_missing() {
    local missing
    [[ -n $(missing_packages "$@") ]] || return 0
    as_root apt-get update -qq >&2
    mapfile -t missing < <(missing_packages "$@")
    echo "Installing what is missing: ${missing[*]}" >&2
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# The same, but it installs nothing where the system's Qt is too old.
need() {
    wanted=("$@")
    is_debian && [[ -n $(missing_packages "$@") ]] || return 0
    [[ -n $(qt_on_offer) ]] || as_root apt-get update -qq >&2 # a new system has no list of packages yet
    require_qt "$(qt_on_offer)"
    install_missing "$@"
}

# Installs what package.json lists, for testing and checking the page. With none missing, it uses no network.
need_node_modules() {
    command -v npm >/dev/null || need nodejs npm ca-certificates
    cmp -s "$root/package-lock.json" "$root/node_modules/installed-lock.json" && return
    (cd "$root" && npm ci --ignore-scripts --no-audit --no-fund >&2)
    cp "$root/package-lock.json" "$root/node_modules/installed-lock.json"
}

list_requirements() {
    cat >&2 <<END

Memory Game needs a C++20 compiler, CMake 3.22 or later, Ninja, a colour emoji font, and Qt 6.4 or later
with Qt Linguist's tools and the image format and SVG plugins. GIPHY also needs Qt Network, spreadsheets
and deck files libzip, Anki zstd and Qt SQL, and HEIC libheif, each with pkg-config. Sound needs Qt
Multimedia, the voice Qt TextToSpeech, and a room Qt Network, Boost and qrcodegen. The tests need
GoogleTest and, on Linux, Xvfb, Orca, PulseAudio, Chromium and Node.js 18 or later.
On Debian, this command would install: ${wanted[*]}
END
}

# configure NAME [CMAKE OPTION...] sets up build/NAME.
configure() {
    local folder=$root/build/$1
    shift
    cmake -S "$root" -B "$folder" -G Ninja --log-level=WARNING "$@" >&2 || {
        list_requirements
        return 1
    }
}

# build NAME [TARGET...]
build() {
    local folder=$root/build/$1
    shift
    cmake --build "$folder" --target "${@:-all}" >&2
}
