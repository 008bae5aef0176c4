# shellcheck shell=bash
# Other PHP versions and development tools, kept outside the checkout. Sourced in place of lib.sh.

# shellcheck source=scripts/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

cache=${GASYNC_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/gasync}
debian13=$cache/debian13
vendor=$cache/vendor-$(cksum <"$root/scripts/composer.json" | cut -d' ' -f1)
mkdir -p "$cache"

# cached FOLDER COMMAND... runs a command that fills the folder, unless it has succeeded before.
cached() {
    (
        flock 9
        [[ ! -d $1 || ! -f $1.done ]] || exit 0
        say "setting up $1"
        rm -f "$1.done"
        [[ ! -e $1 ]] || as_root rm -rf --one-file-system "$1"
        quietly "${@:2}" 9>&-
        touch "$1.done"
    ) 9>"$1.lock"
}

# conda_package FOLDER SPEC installs a conda-forge package in $cache/FOLDER.
conda_package() {
    [[ -f $cache/$1.done ]] || have micromamba || die "micromamba is needed to install $2 from conda-forge"
    cached "$cache/$1" micromamba create -y -p "$cache/$1" -c conda-forge "$2"
}

composer_packages() {
    need php:php-cli composer:composer unzip:unzip :php-xml
    mkdir -p "$cache/composer"
    cp "$root/scripts/composer.json" "$cache/composer"
    rm -f "$cache/composer/composer.lock"
    cached "$vendor" env COMPOSER_ALLOW_SUPERUSER=1 "COMPOSER_VENDOR_DIR=$vendor" \
        composer install --no-interaction --working-dir="$cache/composer"
}

# Runs a command in a minimal Debian 13, in the checkout. The mounts end with the command.
in_debian13() {
    need debootstrap:debootstrap :debian-archive-keyring
    cached "$debian13" as_root debootstrap --variant=minbase trixie "$debian13"
    # shellcheck disable=SC2016
    as_root unshare --mount bash -ec '
        system=$1 checkout=$2
        shift 2
        mkdir -p "$system$checkout"
        cp /etc/hosts /etc/resolv.conf "$system/etc"
        mount --rbind /dev "$system/dev"
        mount --rbind /proc "$system/proc"
        mount --bind "$checkout" "$system$checkout"
        exec chroot "$system" env -C "$checkout" -u PHP_CONFIG -u TMPDIR LC_ALL=C.UTF-8 \
            PATH=/usr/sbin:/usr/bin "$@"' - "$debian13" "$root" "$@"
}
