; Written by the llvm-as of LLVM 7.
declare void @g()

define void @f() "implicit-section-name"="own" {
  call void @g() strictfp
  ret void
}

; 7-10: { strictfp }
; 11-23: { nobuiltin }
