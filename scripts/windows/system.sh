# shellcheck shell=bash
# The Debian 13 system in which the Windows packages are built and tried. It has the versions of Qt's tools, MinGW, NSIS
# and Wine that belong together, whatever this computer runs. It lives in a cache, with the libraries that it builds.

# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../common.sh"

cache=${XDG_CACHE_HOME:-$HOME/.cache}/memory-game-windows
system=$cache/system

# enter USER:GROUP COMMAND... runs a command in the system, which sees the checkout at its own path and the libraries
# at /windows. The mounts end with the command.
enter() {
    # shellcheck disable=SC2016 # the inner shell expands these
    as_root unshare --mount sh -ec 'system=$1 root=$2 cache=$3 user=$4
        shift 4
        for folder in /proc /dev /tmp "$root"; do mkdir -p "$system$folder" && mount --rbind "$folder" "$system$folder"; done
        mkdir -p "$system/windows" && mount --bind "$cache/libraries" "$system/windows"
        exec chroot --userspec="$user" "$system" env -C "$root" LC_ALL=C.UTF-8 HOME=/windows/home "$@"' \
        sh "$system" "$root" "$cache" "$@"
}

inside() {
    enter "$(id -u):$(id -g)" "$@"
}

# prepare_system PACKAGE... makes the system if there is none, and installs in it those packages that it lacks.
prepare_system() {
    is_debian || {
        echo "The Windows packages are built on Debian." >&2
        exit 1
    }
    mkdir -p "$cache/libraries/home"
    if [[ ! -d $system ]]; then
        install_missing debootstrap debian-archive-keyring
        as_root rm -rf --one-file-system "$system.draft"
        as_root debootstrap --variant=minbase trixie "$system.draft" >&2
        # To its one line are added the sources, the security fixes, and Debian 12's sources.
        local mirror
        read -r _ mirror _ <"$system.draft/etc/apt/sources.list"
        printf '%s main\n' {deb,deb-src}" $mirror"{' trixie','-security trixie-security'} "deb-src $mirror bookworm" |
            as_root tee "$system.draft/etc/apt/sources.list" >/dev/null
        as_root mv "$system.draft" "$system"
    fi
    as_root cp /etc/hosts /etc/resolv.conf "$system/etc/"
    enter 0:0 getent passwd "$(id -u)" >/dev/null || enter 0:0 useradd -M -u "$(id -u)" builder # D-Bus wants a name
    enter 0:0 bash -ec 'source scripts/common.sh; dpkg --configure -a; install_missing "$@"' bash "$@"
}

# Wine converts sound with GStreamer. Windows has fonts for every script, and these stand in for them.
prepare_wine() {
    prepare_system wine wine64 gstreamer1.0-plugins-base xvfb openbox xdotool dbus at-spi2-core python3-pyatspi procps \
        pulseaudio pulseaudio-utils python3-numpy python3-xlib python3-websocket imagemagick zstd poppler-utils \
        fonts-wine fonts-liberation fonts-dejavu-core fonts-wqy-microhei fonts-noto-color-emoji
}
