# shellcheck shell=sh
# Sourced by the other scripts. Sets $project and $bin, and installs kg into .venv when pyproject.toml has changed.

project=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
venv=$project/.venv
bin=$venv/bin
case ${OS:-} in Windows_NT) bin=$venv/Scripts ;; esac

find_python() {
    for python in ${PYTHON:-} python3 python python3.14 python3.13 python3.12 python3.11; do
        "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
    done
    echo "kg needs Python 3.11 or later; PYTHON can name one" >&2
    return 1
}

# The stamp holds the checkout's path, because an environment does not survive being moved.
is_installed() {
    stamp=$venv/$1.stamp
    # shellcheck disable=SC3013
    [ -f "$stamp" ] && [ -e "$bin/kg" ] && [ ! "$project/pyproject.toml" -nt "$stamp" ] || return 1
    read -r installed_in <"$stamp"
    [ "$installed_in" = "$project" ]
}

# Usage: set_up run|dev
set_up() {
    is_installed "$1" && return
    echo "Setting up $venv (once)..." >&2
    if ! "$bin/pip" --version 2>/dev/null | grep -qF "$venv"; then
        find_python || exit 1
        "$python" -m venv --clear "$venv" >&2 || exit 1
    fi
    extras=
    [ "$1" = dev ] && extras='[dev]'
    "$bin/python" -m pip install --quiet --disable-pip-version-check --editable "$project$extras" >&2 || exit 1
    "$bin/python" -m compileall -q "$project/kg" >&2
    echo "$project" >"$venv/run.stamp"
    echo "$project" >"$venv/$1.stamp"
}
