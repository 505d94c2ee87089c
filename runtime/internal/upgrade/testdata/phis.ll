; Written by the llvm-as of LLVM 14.
define i32 @f(i1 %c) {
entry:
  br i1 %c, label %join, label %join
join:
  %r = phi i32 [ 1, %entry ], [ 2, %entry ]
  ret i32 %r
}

; 15-23: %r = phi i32 [ 1, %entry ], [ 1, %entry ]
