# shellcheck shell=bash
# What the other tools share: getting packages and building. It all talks on standard error, so
# that a tool's own output stays clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Meson asks dpkg-dev where libraries go. Without it they are installed where nothing looks.
build_packages=(gcc libc6-dev dpkg-dev meson pkg-config libsdl2-dev libsdl2-image-dev
  liblua5.4-dev libpng-dev libgif-dev zlib1g-dev libexpat1-dev libedit-dev)
python_packages=(python3-dev python3-numpy python3-pil python3-pygame python3-pytest)
# shellcheck disable=SC2034 # for the tools that source this
test_packages=("${build_packages[@]}" check g++ perl xvfb xdotool x11-xkb-utils openmsx cbios
  iverilog imagemagick tiled "${python_packages[@]}")

# Each package that the build needs, as Debian, Fedora and Arch name it. A dash means none is needed.
package_names='gcc               gcc                 gcc
libc6-dev         glibc-devel         glibc
dpkg-dev          -                   -
meson             meson               meson
pkg-config        pkgconf-pkg-config  pkgconf
libsdl2-dev       SDL2-devel          sdl2-compat
libsdl2-image-dev SDL2_image-devel    sdl2_image
liblua5.4-dev     lua-devel           lua54
libpng-dev        libpng-devel        libpng
libgif-dev        giflib-devel        giflib
zlib1g-dev        zlib-devel          zlib
libexpat1-dev     expat-devel         expat
libedit-dev       libedit-devel       libedit'

# suggest_packages PACKAGE...: says how to get these Debian packages on another system.
suggest_packages() {
  local debian fedora arch package install='' known=() unknown=()
  local -A names=()

  while read -r debian fedora arch; do
    if command -v dnf >/dev/null; then
      install="dnf install" names[$debian]=$fedora
    elif command -v pacman >/dev/null; then
      install="pacman -S --needed" names[$debian]=$arch
    fi
  done <<<"$package_names"
  for package; do
    case ${names[$package]:-} in
      '') unknown+=("$package") ;;
      -) ;;
      *) known+=("${names[$package]}") ;;
    esac
  done
  ((${#known[@]} == 0)) || echo "To get the packages that this needs, run: sudo $install ${known[*]}"
  ((${#unknown[@]} == 0)) || echo "This needs your system's versions of these Debian packages: ${unknown[*]}"
}

# need PACKAGE...: installs those that are missing, on Debian and Ubuntu.
need() {
  local package missing=() as_root=()

  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    suggest_packages "$@" >&2
    return
  fi
  for package; do
    if [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) != installed* ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]})) || return 0
  echo "Installing the missing packages: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get -qq update >&2 || true # stale lists may still do
  if ! "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get -qq install --no-install-recommends "${missing[@]}" >&2 </dev/null; then
    echo "Could not install them. As root, run: apt-get install ${missing[*]}" >&2
    exit 2
  fi
}

# need_contrib PACKAGE...: as need, for Debian's contrib, which it enables if apt knows no such package.
need_contrib() {
  local sources=/etc/apt/sources.list.d/debian.sources as_root=()

  if [[ -f $sources ]] && ! apt-cache show "$1" 2>/dev/null | grep -q '^Version:'; then
    echo "Enabling contrib in $sources" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" sed -i -E '/^Components:/ { /\bcontrib\b/! s/$/ contrib/ }' "$sources"
  fi
  need "$@"
}

# need_web_tools: puts what tools/web/package.json lists on the PATH.
need_web_tools() {
  local modules=$root/tools/web/node_modules

  command -v npm >/dev/null || need npm
  [[ $modules -nt $root/tools/web/package-lock.json ]] || quietly npm ci --prefix "$root/tools/web"
  PATH=$modules/.bin:$PATH
}

# need_ruff: puts ruff on the PATH. Debian 12 lacks it, so it comes from conda-forge if need be.
need_ruff() {
  local folder=$root/build/ruff

  command -v ruff >/dev/null && return
  if [[ ! -x $folder/bin/ruff ]] && ! command -v micromamba >/dev/null; then
    echo "This needs ruff, or micromamba to install it with" >&2
    exit 2
  fi
  [[ -x $folder/bin/ruff ]] || quietly micromamba create -y -p "$folder" -c conda-forge ruff=0.16
  PATH=$PATH:$folder/bin
}

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
  local output

  if ! output=$("$@" 2>&1 </dev/null); then
    echo "$output" >&2
    exit 2
  fi
}

# configure FOLDER OPTION...: sets up a build folder, or sets the options in one that exists.
configure() {
  local folder=$1
  shift
  if [[ -f $folder/build.ninja ]]; then
    quietly meson setup --reconfigure "$folder" "$root" "$@"
  else
    echo "Building in $folder" >&2
    quietly meson setup "$folder" "$root" "$@"
  fi
}

build_program() {
  need "${build_packages[@]}"
  [[ -x $root/build/spritechip ]] || configure "$root/build" -Dprogram=enabled
  quietly ninja -C "$root/build" spritechip spritechip-run spritechip-vice
}
