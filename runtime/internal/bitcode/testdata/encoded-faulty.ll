@tiny = common global fp128 0xL00000000000000010000000000000000

define void @tile(ptr %p) {
  %t = load x86_amx, ptr %p, align 64
  ret void
}

define void @counted() !prof !0 !prof !0 {
  ret void
}

define void @pure() {
  call void @counted() memory(none), !mmra !1
  ret void
}

!0 = !{!"function_entry_count", i64 3}
!1 = !{!"as", !"local"}
