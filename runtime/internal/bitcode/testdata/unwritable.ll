; No record holds this extractvalue, so the writer leaves an unknown operation on a value that does not exist.
@a = global i8 0
@b = extern_weak global i8

define i32 @f() {
  ret i32 extractvalue ({ i32 } select (i1 icmp eq (i8* @a, i8* @b), { i32 } { i32 1 }, { i32 } { i32 2 }), 0)
}
