#!/usr/bin/env bash
# Installs the last commit from its source archive, deletes the sources, and uses what is left.
# shellcheck source=tests/support/cli.sh
source tests/support/cli.sh

unset BUILD MAKEFLAGS
prefix=$scratch/prefix
examples=$prefix/share/doc/halfway/examples
export PKG_CONFIG_PATH=$prefix/lib/pkgconfig
printf '%s\n' 'v 0 0 0' 'v 1 0 0' 'v 0 1 0' 'f 1 2 3' >triangle.obj

compile() { # EXAMPLE PACKAGE
  local flags
  read -ra flags < <(pkg-config --cflags --libs "$2")
  cc "$examples/$1.c" "${flags[@]}" -Wl,-rpath,"$prefix/lib" -o "$1"
}

the_archive_installs() {
  make -s -C "$root" dist BUILD="$scratch"
  mkdir source
  tar -xzf halfway-*.tar.gz -C source --strip-components 1
  make -s -C source install PREFIX="$prefix"
}

uninstalling_leaves_no_file() {
  make -s -C source install PREFIX=/usr DESTDIR="$scratch/a stage"
  grep -q 'Cflags: -I/usr/include' 'a stage/usr/lib/pkgconfig/halfway.pc'
  test -f 'a stage/usr/lib/udev/rules.d/70-halfway.rules'
  make -s -C source uninstall PREFIX=/usr DESTDIR="$scratch/a stage"
  [[ -z $(find 'a stage' ! -type d) ]]
}

the_command_needs_no_sources() {
  rm -r source
  ln -s "$prefix/bin/halfway" linked
  ./linked compare triangle.obj --size 64x48
  ./linked view absent.obj 2>error.txt || grep -q 'absent.obj: No such file' error.txt
  grep -q 'crease\\-angle' "$prefix/share/man/man1/halfway.1"
}

the_libraries_export_only_their_own_names() {
  nm --defined-only --extern-only --format=just-symbols "$prefix"/lib/*.a >names.txt
  nm --defined-only --dynamic --format=just-symbols "$prefix"/lib/*.so >>names.txt
  (($(grep -c '^halfway_render$' names.txt) == 4))
  ! grep -v -e '^halfway_' -e ':$' -e '^$' names.txt
}

the_examples_compile_and_run() {
  compile own_transport halfway-core
  for example in triangle orbit lighting; do compile "$example" halfway; done
  ./triangle
  ./orbit triangle.obj | grep -c 'lit in [1-9]'
  ./lighting model
  test -s terms.png
}

the_static_library_gives_the_same_picture() {
  mv triangle.png shared.png
  rm "$prefix"/lib/*.so*
  local flags
  read -ra flags < <(pkg-config --cflags --libs --static halfway)
  cc "$examples/triangle.c" "${flags[@]}" -o static
  ./static
  cmp triangle.png shared.png
}

run_cases the_archive_installs uninstalling_leaves_no_file the_command_needs_no_sources \
  the_libraries_export_only_their_own_names the_examples_compile_and_run \
  the_static_library_gives_the_same_picture
