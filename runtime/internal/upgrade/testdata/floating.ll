; Written by the llvm-as of LLVM 20.
define void @f(i1 %c, [2 x float] %a, { float, float } %s) {
  %x = select fast i1 %c, [2 x float] %a, [2 x float] %a
  %y = select nnan i1 %c, { float, float } %s, { float, float } %s
  ret void
}

; 20-23: %x = select fast i1 %c, [2 x float] %a
; 20-23: %y = select nnan i1 %c, { float, float } %s
