define i32 @max(i32 %a, i32 %b) {
entry:
  %less = icmp slt i32 %a, %b
  br i1 %less, label %then, label %else
then:
  %big = add i32 %b, 0
  br label %done
else:
  br label %done
done:
  ret i32 %big
}
