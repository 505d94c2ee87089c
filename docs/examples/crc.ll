target triple = "x86_64-unknown-linux-gnu"

define i32 @checksum(i32 %sum, i32 %word) {
  %next = call i32 @llvm.x86.sse42.crc32.32.32(i32 %sum, i32 %word)
  ret i32 %next
}
