declare ptr addrspace(1) @toy_alloc(i64, i32)

define ptr addrspace(1) @second_field() {
  %pair = call ptr addrspace(1) @toy_alloc(i64 16, i32 1)
  %field = getelementptr i8, ptr addrspace(1) %pair, i64 8
  ret ptr addrspace(1) %field
}
