; Written by the llvm-as of LLVM 16.
declare void @a() "denormal-fp-math"="dynamic,positive-zero" "denormal-fp-math-f32"="ieee,ieee"
declare void @b() "denormal-fp-math"="ieee,ieee" "uniform-work-group-size"="true"
declare void @c() "uniform-work-group-size"="false"
declare void @d() "denormal-fp-math"="other"

define void @f() {
  call void @a() "uniform-work-group-size"="true"
  ret void
}

; 16-16: "denormal-fp-math"="ieee,ieee" "uniform-work-group-size"="true"
; 23-23: { denormal_fpenv(dynamic|positivezero, float: ieee) }
; 23-23: { denormal_fpenv(ieee) "uniform-work-group-size" }
; 23-23: { "denormal-fp-math"="other" }
; 23-23: { "uniform-work-group-size" }
; 23-23 lacks: "false"
