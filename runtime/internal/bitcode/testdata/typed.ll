; typed-14.bc is what llvm-as 14 makes of this file, and typed-5.bc what llvm-as 5 does
; once the types in brackets, and elementtype, are taken out of the attributes.
%pair = type { i32, %pair* }

@first = global %pair { i32 1, %pair* @second }
@second = constant %pair { i32 -2, %pair* getelementptr (%pair, %pair* @first, i64 1) }
@text = private unnamed_addr constant [3 x i8] c"hi\00"
@other = alias %pair, %pair* @first

declare i32 @print(i8*, ...)
declare i32 @personality(...)
declare void @take(%pair* byval(%pair))

define i32 @memory(%pair* %p, i32 %n) {
entry:
  %slot = alloca i32, i32 %n, align 4
  %field = getelementptr inbounds %pair, %pair* %p, i64 0, i32 0
  %old = load atomic volatile i32, i32* %field acquire, align 4
  store i32 %old, i32* %slot, align 4
  call void @take(%pair* byval(%pair) %p)
  call void asm sideeffect "", "*m"(i32* elementtype(i32) %field)
  %0 = call i32 (i8*, ...) @print(i8* null, double 1.5, i128 -18446744073709551617)
  fence seq_cst
  ret i32 %0
}

define i64 @flow(i64 %n, <2 x float> %v) personality i32 (...)* @personality {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %again ]
  %next = add nuw nsw i64 %i, 1
  %more = icmp ult i64 %next, %n
  br i1 %more, label %again, label %done
again:
  %r = invoke i32 @memory(%pair* @first, i32 7) to label %loop unwind label %caught
caught:
  %pad = landingpad { i8*, i32 } cleanup catch i8* null
  %code = extractvalue { i8*, i32 } %pad, 1
  switch i32 %code, label %done [ i32 -1, label %rethrow ]
rethrow:
  resume { i8*, i32 } %pad
done:
  %swapped = shufflevector <2 x float> %v, <2 x float> undef, <2 x i32> <i32 1, i32 0>
  %lane = extractelement <2 x float> %swapped, i32 0
  %half = fdiv nnan float %lane, 2.0
  %whole = fptosi float %half to i64
  %chosen = select i1 %more, i64 %whole, i64 %n
  ret i64 %chosen
}
