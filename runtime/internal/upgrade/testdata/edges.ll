; Written by the llvm-as of LLVM 14.
@g = global i32 0

define i64 @f(i32 %n) {
entry:
  switch i32 %n, label %join [ i32 1, label %join ]
join:
  %r = phi i64 [ udiv (i64 7, i64 ptrtoint (i32* @g to i64)), %entry ], [ udiv (i64 7, i64 ptrtoint (i32* @g to i64)), %entry ]
  ret i64 %r
}

; 21-23: i32 1, label %phi.constexpr
; 21-23: %r = phi i64 [ %constexpr, %phi.constexpr ]
; 21-23 lacks: ], [
