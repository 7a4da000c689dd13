#!/usr/bin/env bash
# Small files that claim to be vast are answered quickly, clearly, and in little memory.
# shellcheck source=tests/support/cli.sh
source tests/support/cli.sh

# The sanitizers reserve more address space than any such limit allows.
address_space_kb=500000
! grep -q __asan_init "$halfway" || address_space_kb=unlimited

expect() { # STATUS FILE MESSAGE
  local status=0
  (
    ulimit -v "$address_space_kb"
    timeout 10 "$halfway" render "$2" --device ref --size 8x8 -o out.png
  ) 2>said.txt || status=$?
  ((status == $1)) && grep -qF "$3" said.txt && return
  echo "$2: status $status: $(<said.txt)"
  false
}

json() { tr \' \" >"$1"; }

gltf() { # NODES POSITIONS BYTES: a triangle, with these nodes, this accessor and this buffer length
  head -c 36 /dev/zero >data.bin
  json mesh.gltf <<END
{'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0]}], 'nodes': [$1 {'mesh': 0}],
 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}}]}],
 'accessors': [{'componentType': 5126, 'type': 'VEC3', $2}],
 'bufferViews': [{'buffer': 0, 'byteLength': 36}], 'buffers': [{'byteLength': $3, 'uri': 'data.bin'}]}
END
}
triangle="'bufferView': 0, 'count': 3"

a_file_over_the_limit_is_not_read() {
  truncate -s 3G large.obj
  expect 2 large.obj 'limit of 2 GiB'
}

billions_of_stl_facets() {
  printf '%80s\xff\xff\xff\xff%050d' '' 0 | tr 0 '\0' >mesh.stl
  expect 2 mesh.stl 'claims 4294967295 facets'
}

billions_of_ply_vertices_faces_or_corners() {
  local counts
  for counts in '4000000000 1' '0 4000000000' '1 1'; do
    # shellcheck disable=SC2086 # two words
    printf 'ply\nformat binary_little_endian 1.0\nelement vertex %s\nproperty uchar x
property uchar y\nproperty uchar z\nelement face %s\nproperty list uint uchar vertex_indices
end_header\n\0\0\0\xf0\xff\xff\xff\0\0' $counts >mesh.ply
    expect 2 mesh.ply 'mesh.ply: '
  done
}

billions_of_gltf_vertices_or_bytes() {
  gltf '' "'count': 3000000000" 36
  expect 2 mesh.gltf 'limit of 150000000'
  gltf '' "'bufferView': 0, 'count': 90000000" 36
  expect 2 mesh.gltf 'mesh.gltf: '
  gltf '' "$triangle" 2000000000
  expect 2 mesh.gltf 'claims 2000000000 bytes'
  printf 'glTF\2\0\0\0\xf0\xff\xff\xff\0\xff\xff\xffJSON{}  ' >mesh.glb
  expect 2 mesh.glb 'ends before'
}

gltf_nodes_that_multiply_or_never_end() {
  gltf "$(for ((i = 1; i < 40; i++)); do echo "{'children': [$i, $i]},"; done)" "$triangle" 36
  expect 2 mesh.gltf 'more than one parent'
  gltf "$(seq -f "{'children': [%.0f]}," 50000)" "$triangle" 36
  expect 2 mesh.gltf 'nested more than'
}

a_scene_that_repeats_a_mesh_too_often() {
  { printf 'v 0 0 0\nv 1 0 0\nv 0 1 0\n' && seq -f 'f 1 2 3 # %.0f' 10000; } >mesh.obj
  echo "{'objects': [$(seq -f "{'mesh': 'mesh.obj', 'scale': %.0f}" -s, 5001)]}" | json scene.json
  expect 2 scene.json 'limit of 50000000 triangles'
}

billions_of_texels() {
  printf '\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\1\0\0\0\1\0\0\x08\2\0\0\0\0\0\0\0' >vast.png
  printf '\xff\xd8\xff\xc0\0\x0b\x08\xff\xff\xff\xff\1\1\x11\0\xff\xd9' >vast.jpg
  printf 'mtllib paint.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n' >mesh.obj
  for picture in vast.png vast.jpg; do
    printf 'newmtl a\nmap_Kd %s\n' "$picture" >paint.mtl
    expect 0 mesh.obj '4096x4096'
    json scene.json <<<"{'objects': [{'mesh': 'mesh.obj', 'material': {'texture': '$picture'}}]}"
    expect 2 scene.json "material: $picture"
  done
}

run_cases a_file_over_the_limit_is_not_read billions_of_stl_facets \
  billions_of_ply_vertices_faces_or_corners billions_of_gltf_vertices_or_bytes \
  gltf_nodes_that_multiply_or_never_end a_scene_that_repeats_a_mesh_too_often billions_of_texels
