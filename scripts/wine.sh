#!/usr/bin/env bash
# Runs the README's Windows commands under Wine, on a copy of this checkout: the export of the example, then the tests.
#
#     bash scripts/wine.sh [ARGUMENTS FOR PYTEST]
#
# It needs micromamba, and Debian's wine, wine64 and gcc-mingw-w64-x86-64-win32. All that it makes is in build/wine.
set -euo pipefail
cd "$(dirname "$0")/.."

for tool in wine x86_64-w64-mingw32-gcc micromamba; do
  command -v "$tool" >/dev/null || { echo "$tool is missing: see the top of $0" >&2; exit 2; }
done

# Python 3.12 aborts under Wine 8.
version=3.11
export WINEPREFIX="$PWD/build/wine" WINEDEBUG=-all WINEPATH='C:\python;C:\python\Library\bin'
# No debugger, Mono or Gecko may wait for a click. numpy needs Microsoft's C library, which comes with this Python.
export WINEDLLOVERRIDES='winedbg.exe,mscoree,mshtml=d;ucrtbase=n,b'
# Wine spells file names in the locale's encoding.
export LC_ALL=C.UTF-8
drive="$WINEPREFIX/drive_c"
# This stops the programs of this prefix alone.
trap 'wineserver -k || true' EXIT

# Python can't start under Wine on a terminal's or a file's handles.
windows() { wine "$@" </dev/null 2>&1 | cat; }

if [ ! -e "$WINEPREFIX/ready" ]; then
  rm -rf "$WINEPREFIX" && mkdir -p "$WINEPREFIX"
  windows wineboot --init
  windows winecfg -v win10
  micromamba create --quiet --yes --prefix "$drive/python" --platform win-64 --channel conda-forge "python=$version" pip
  # It would hide Lib, which is the same name to Windows.
  rm -rf "$drive/python/lib"
  # Wheels that are built from Rust import this library, and Wine 8 lacks it.
  x86_64-w64-mingw32-gcc -shared -o "$drive/windows/system32/bcryptprimitives.dll" -x c - -ladvapi32 <<'C'
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }
C
  touch "$WINEPREFIX/ready"
fi

mkdir -p "$drive/playproof"
find "$drive/playproof" -mindepth 1 -maxdepth 1 ! -name .venv -exec rm -rf {} +
git ls-files -z --cached --others --exclude-standard | tar --null --ignore-failed-read -cT - | tar -xC "$drive/playproof"
cd "$drive/playproof"

# This machine's pip fetches the wheels. It reads markers as Linux does, so what only Windows needs is named here.
python3 -m pip download --quiet --dest "$drive/wheels" --platform win_amd64 --python-version "$version" \
  --only-binary :all: ".[test]" colorama setuptools
export PIP_NO_INDEX=1 PIP_FIND_LINKS='C:\wheels' PIP_COMPILE=no

[ -d .venv ] || windows python -m venv .venv
windows '.venv\Scripts\pip.exe' install --quiet .
windows '.venv\Scripts\playproof.exe' export 'examples\first-secret-file' -o out
test -s out/pack.pdf

windows '.venv\Scripts\pip.exe' install --quiet -e '.[test]'
windows '.venv\Scripts\pytest.exe' "$@"
