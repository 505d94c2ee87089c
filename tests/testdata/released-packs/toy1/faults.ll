declare ptr addrspace(1) @toy_alloc(i32, i32)

define i64 @second_field() {
  %pair = call ptr addrspace(1) @toy_alloc(i32 16, i32 1)
  %address = ptrtoint ptr addrspace(1) %pair to i64
  %field = add i64 %address, 8
  ret i64 %field
}
