# Installs real tools for the scripts in this folder, which source it.
# shellcheck shell=bash

tools=${XDG_CACHE_HOME:-$HOME/.cache}/tfsense-ci

# Prints the path of a conda prefix that holds the given packages.
prefix() {
  local path
  path=$tools/$(echo "$*" | cksum | cut -d' ' -f1)
  if [ ! -e "$path/.complete" ]; then
    rm -rf "$path"
    micromamba create --yes --quiet --prefix "$path" --channel conda-forge "$@" >&2 || return
    touch "$path/.complete"
  fi
  echo "$path"
}

# Installs those of the given Debian packages that are missing.
debian() {
  local package missing=() as_root=()
  for package; do
    [ "$(dpkg-query --show --showformat '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Makes `cargo` one that can compile for any system, because it builds the standard library too.
use_cross_compiler() {
  PATH=$(prefix rust=1.95.0 rust-src=1.95.0)/bin:$PATH
  export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind
  export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target}/cross
}
