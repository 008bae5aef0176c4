# shellcheck shell=bash
# Installs packages and builds the extension. Sourced by the other scripts; writes nothing to stdout.

set -euo pipefail

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." >/dev/null && pwd)
flavour=${GASYNC_FLAVOUR:-default}

say() {
    printf 'gasync: %s\n' "$*" >&2
}

die() {
    say "$@"
    exit 1
}

have() {
    command -v "$1" >/dev/null
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif have sudo; then
        sudo "$@"
    else
        die "there is no sudo; run this as root: $*"
    fi
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    if ! output=$("$@" 2>&1 </dev/null); then
        printf '%s\n' "$output" >&2
        die "failed: $*"
    fi
}

# Runs a command or function while holding build/NAME.lock.
locked() {
    mkdir -p "$root/build"
    (
        flock 9
        "${@:2}" 9>&-
    ) 9>"$root/build/$1.lock"
}

has_apt() {
    have apt-get && have dpkg-query
}

install_missing() {
    local installed package missing=()
    installed=$'\n'$(dpkg-query -W -f '${db:Status-Status} ${Package}\n')$'\n'
    for package; do
        [[ $installed == *$'\n'"installed $package"$'\n'* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    say "installing ${missing[*]}"
    quietly as_root apt-get update
    quietly as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}"
}

# need COMMAND:PACKAGE... installs each Debian package whose command is missing; :PACKAGE has no command.
# Without apt it names them, and stops if a command is missing.
need() {
    local item packages=() lacking=
    for item; do
        if [[ $item == :* ]]; then
            packages+=("${item#:}")
        elif ! have "${item%%:*}"; then
            packages+=("${item#*:}")
            lacking+=" ${item%%:*}"
        fi
    done
    if has_apt; then
        locked apt install_missing "${packages[@]}"
    elif [[ $lacking ]]; then
        die "not found:$lacking. Install this system's equivalents of the Debian packages ${packages[*]}"
    fi
}

# Sets php_config, php, php_version (such as 8.2) and extension_dir.
# shellcheck disable=SC2034
find_php() {
    php_config=$(command -v "${PHP_CONFIG:-php-config}") || die "cannot run ${PHP_CONFIG:-php-config}"
    php_config=$(readlink -f "$php_config")
    php=$("$php_config" --php-binary)
    php_version=$("$php_config" --version | cut -d. -f1,2)
    extension_dir=$("$php_config" --extension-dir)
    (($("$php_config" --vernum) >= 80200)) || die "PHP $php_version is too old; point PHP_CONFIG at 8.2 or later"
}

need_build_tools() {
    local needs=(cc:gcc make:make autoconf:autoconf :libc6-dev)
    [[ ${PHP_CONFIG:-} ]] || needs+=(php:php-cli php-config:php-dev)
    [[ $flavour == minimal ]] || needs+=(:libev-dev :libevent-dev :libc-ares-dev)
    need "${needs[@]}"
    find_php
}

# phpize writes beside config.m4, so it gets a folder of links to the sources.
configure() {
    rm -rf "$build/source" "$build/objects" "$build/configured" "$build/compiled"
    mkdir -p "$build/source" "$build/objects"
    ln -s "$root"/{config.m4,gasync.c,php_gasync.h,src,stubs} "$build/source"
    has_apt || say "the optional libraries are libev, libevent and c-ares, each with its headers"
    quietly env -C "$build/source" "$(dirname "$php_config")/$(basename "$php_config" | sed s/php-config/phpize/)"
    quietly env -C "$build/objects" ../source/configure --with-php-config="$php_config" "$@"
}

compile() {
    local options=() files configured compiled
    case $flavour in
        default) ! has_apt || options=(--with-libev --with-libevent --with-cares) ;;
        minimal) options=(--without-libev --without-libevent --without-cares) ;;
        asan) options=("CFLAGS=-O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all") ;;
        *) die "GASYNC_FLAVOUR must be default, minimal or asan" ;;
    esac

    cd "$root"
    mapfile -t files < <(find gasync.c php_gasync.h src stubs -name '*.[ch]' | LC_ALL=C sort)
    configured=$({
        echo "$root ${options[*]} ${files[*]} ${CC:-} ${CFLAGS:-} ${CPPFLAGS:-} ${LDFLAGS:-}"
        cat config.m4 "$php_config" scripts/preload.c
    } | cksum)
    compiled=$(cat "${files[@]}" | cksum)
    if [[ -f $module && -f $build/compiled && $(<"$build/compiled") == "$configured $compiled" ]]; then
        return
    fi

    say "building for PHP $php_version in ${build#"$root"/}"
    if [[ ! -f $build/configured || $(<"$build/configured") != "$configured" ]]; then
        configure "${options[@]}"
        quietly cc -shared -fPIC -o "$build/preload.so" scripts/preload.c
        echo "$configured" >"$build/configured"
    fi
    # PHP=true disarms the rule that would rewrite the arginfo headers with this PHP's generator.
    quietly make -C "$build/objects" -s -j"$(nproc)" PHP=true
    # A rename, because a running PHP may have the old file mapped.
    cp "$build/objects/modules/gasync.so" "$module.new"
    mv "$module.new" "$module"
    echo "$configured $compiled" >"$build/compiled"
}

# Sets build, module, launcher (the words before $php), php_options (those after it), and all that find_php sets.
# shellcheck disable=SC2034
build_extension() {
    need_build_tools
    build=$root/build/php$php_version-$(cksum <<<"$php_config" | cut -d' ' -f1)-$flavour
    module=$build/gasync.so
    locked "${build##*/}" compile

    launcher=(env)
    php_options=(-d "extension=$module")
    if [[ $flavour == asan ]]; then
        # Makes PHP free what is left of the request. A release build leaves its cycles, which would count as leaks.
        php_options+=(-d report_memleaks=0)
        launcher+=(
            "LD_PRELOAD=$build/preload.so:$(cc -print-file-name=libasan.so)"
            "ASAN_OPTIONS=verify_asan_link_order=0:detect_stack_use_after_return=1:${ASAN_OPTIONS:-}"
            "UBSAN_OPTIONS=print_stacktrace=1:${UBSAN_OPTIONS:-}"
            USE_ZEND_ALLOC=0 USE_TRACKED_ALLOC=1 ZEND_DONT_UNLOAD_MODULES=1 SKIP_ASAN=1 SKIP_SLOW_TESTS=1
        )
    fi
}

# Prints "N passed, N failed, N skipped" for a file of "RESULT<tab>test" lines, and fails unless all is well.
# A test that passed only on its second try (WARNED) has failed.
summarise() {
    awk -F '\t' '
        $1 == "PASSED" { passed++; next }
        $1 == "SKIPPED" { skipped++; next }
        { failed++; print }
        END {
            printf "%d passed, %d failed, %d skipped\n", passed, failed, skipped
            exit failed || !NR
        }' "$1"
}
