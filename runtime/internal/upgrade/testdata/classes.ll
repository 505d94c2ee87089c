; Written by the llvm-as of LLVM 17.
declare void @f([2 x i32] nofpclass(nan), [2 x float] nofpclass(nan), { float, float } nofpclass(nan), { float, i8 } nofpclass(nan))

; 17-19: ([2 x i32], [2 x float] nofpclass(nan), { float, float }, { float, i8 })
; 20-23: ([2 x i32], [2 x float] nofpclass(nan), { float, float } nofpclass(nan), { float, i8 })
