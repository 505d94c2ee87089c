; ordered-22.bc is what llvm-as 22 makes of this.
@g = global i32 0
@first = global ptr @g
@second = global ptr @g
@third = global ptr @g
uselistorder ptr @g, { 1, 0, 2 }

define i32 @sum(i32 %a) {
  %x = add i32 %a, 1
  %y = add i32 %a, %x
  %z = add i32 %a, %y
  ret i32 %z
  uselistorder i32 %a, { 1, 2, 0 }
}

define void @count(i1 %c) {
entry:
  br i1 %c, label %loop, label %done
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  %twice = add i32 %next, %i
  %again = icmp ult i32 %next, %twice
  br i1 %again, label %loop, label %done
done:
  ret void
  uselistorder i32 %next, { 2, 0, 1 }
  uselistorder label %loop, { 1, 0 }
}

uselistorder_bb @count, %done, { 1, 0 }
