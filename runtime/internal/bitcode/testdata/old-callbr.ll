; The argument is not the address of the indirect target.
define void @jump() {
  callbr void asm "", "X"(i8* blockaddress(@jump, %next)) to label %next [label %away]
next:
  ret void
away:
  ret void
}
