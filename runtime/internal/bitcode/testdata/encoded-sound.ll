; Only a leading * makes a constraint indirect.
define void @star(i32 %n) {
  call void asm "", "r|*m"(i32 %n)
  ret void
}

; The older key takes the place of the newer.
declare void @framed() "no-frame-pointer-elim"="true" "frame-pointer"="some"

@zero = common global x86_fp80 0xK00000000000000000000
