# Shared by the tests of the files that "make release" writes.
# shellcheck disable=SC2034
load ../common

FILES=$BUILD/release
WORK=$BUILD/release-work
X86=$FILES/devinfo-linux-x86_64
ARM=$FILES/devinfo-linux-aarch64
EXE=$FILES/devinfo-windows-x86_64.exe
